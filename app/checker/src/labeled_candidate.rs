//! The training and evaluation examples of the logistic models.

use std::ops::Range;

use margin_text::document::Passage;
use margin_text::edit::Edit;
use serde::Serialize;

use crate::logistic_model::{Candidate, Features};

/// A candidate correction of an annotated sentence, labeled by whether an annotator made the same edit.
#[derive(Serialize)]
pub struct LabeledCandidate {
    /// Indices of the sentence's words.
    #[serde(rename = "words")]
    pub word_range: Range<usize>,
    #[serde(rename = "new")]
    pub replacement: Vec<String>,
    #[serde(skip)]
    pub confidence: f32,
    pub features: Features,
    #[serde(rename = "is_right")]
    pub is_correct: bool,
}

impl LabeledCandidate {
    /// Labels a candidate of `passage`. `is_gold_edit` receives its edit with indices of the sentence's words.
    pub(crate) fn new(candidate: Candidate, passage: &Passage, is_gold_edit: impl Fn(&Edit) -> bool) -> Self {
        let edit = candidate.correction.to_edit().shift_by(passage.context_range.start);
        Self {
            is_correct: is_gold_edit(&edit),
            word_range: edit.word_range,
            replacement: edit.replacement,
            confidence: candidate.correction.confidence,
            features: candidate.features,
        }
    }
}
