//! Results of requests about a selected span: rewrites, answer verification and traces.

use serde::{Deserialize, Serialize};

use crate::edit::TextEdit;
use crate::{Finding, Message, System, message};

/// Whether a candidate correction removes the error, adds none and keeps the meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnswerVerdict {
    Correct,
    Incorrect,
    Unsure,
}

/// The result of verifying a learner's answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verification {
    pub verdict: AnswerVerdict,
    /// The edit that was verified: the answer, with the whitespace that its position requires.
    pub edit: TextEdit,
}

/// The result of a request to correct a selected span.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RewriteResult {
    NoErrorFound,
    /// The finding's explanation describes its first replacement.
    Rewrites(Box<Finding>),
    /// The span is flagged, but no better wording was found.
    NoCorrection,
    /// The span cannot be rewritten, for the given reason.
    Rejected(Message),
}

impl RewriteResult {
    pub fn message(&self) -> Message {
        match self {
            Self::NoErrorFound => message!("nothing-found"),
            Self::Rewrites(finding) => finding.explanation.clone(),
            Self::NoCorrection => message!("no-fix"),
            Self::Rejected(reason) => reason.clone(),
        }
    }
}

/// The intermediate results of checking one sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub words: Vec<String>,
    /// One value per word, followed by one for the end of the sentence.
    pub error_probabilities: Vec<f32>,
    /// Whether each position of `error_probabilities` is flagged in the template.
    pub flags: Vec<bool>,
    /// The corrector's input template, or `None` if the language has no corrector.
    pub template: Option<String>,
    pub system_outputs: Vec<SystemOutput>,
}

/// One system's corrected sentence, as a diff against the original.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SystemOutput {
    /// `None` for the original sentence.
    pub system: Option<System>,
    pub segments: Vec<DiffSegment>,
    pub perplexity: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiffSegment {
    pub text: String,
    pub operation: DiffOperation,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DiffOperation {
    Equal,
    Delete,
    Insert,
}
