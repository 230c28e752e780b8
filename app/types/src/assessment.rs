//! Feedback on a whole essay: its estimated level, the levels of its words, and observations on its style.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::level::LevelEstimate;
use crate::observation::{Genre, Observation};
use crate::{Finding, Message, Settings};

/// A checked text to assess.
#[derive(Clone, Serialize, Deserialize)]
pub struct AssessmentRequest {
    pub text: String,
    /// The findings of `text`, in order.
    pub findings: Vec<Finding>,
    /// `text` without the corrections that the learner accepted, if there are any.
    pub unassisted_text: Option<String>,
    /// The task prompt. Sentences that are copied from it do not count towards the level.
    pub prompt: String,
    /// The genre, or `None` to infer it from `prompt` and `text`.
    pub genre: Option<Genre>,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub word_count: usize,
    /// The estimate, or the reason that there is none. It is computed from `unassisted_text` if that is given.
    pub level: Result<LevelEstimate, Message>,
    /// Up to two measured strengths.
    pub strengths: Vec<Remark>,
    /// Up to two things to work on, most useful first.
    pub next_steps: Vec<Remark>,
    /// The requested or inferred genre.
    pub genre: Option<Genre>,
    /// Sorted by the start of their spans, which may overlap.
    pub observations: Vec<Observation>,
    /// The words that are in the language's graded list, in order.
    pub graded_words: Vec<GradedWord>,
}

/// A strength or a next step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub message: Message,
    /// The byte ranges that the message refers to, in order. There is at least one.
    pub spans: Vec<Range<usize>>,
    /// The rule whose lesson helps with a next step.
    pub rule: Option<crate::GrammarRule>,
}

/// A word with its level in a graded word list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradedWord {
    pub span: Range<usize>,
    /// From 1. In English, 1 to 6 are A1 to C2. In Chinese they are HSK 3.0 levels, and 7 stands for 7 to 9.
    pub level: u8,
}
