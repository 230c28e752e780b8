//! The result of tagging a passage. All word indices are relative to the passage.

use std::ops::Range;

use margin_text::edit::Edit;

use super::tags::{ErrorType, SlotPrediction};

/// A replacement of some words of a passage, with its alternatives.
#[derive(Clone, Debug)]
pub struct Correction {
    /// Indices of the passage's words. The range is empty for an insertion.
    pub word_range: Range<usize>,
    /// The word sequences that could replace `word_range`, best first. There is at least one.
    pub replacements: Vec<Vec<String>>,
    pub confidence: f32,
    pub error_type: ErrorType,
}

impl Correction {
    pub fn from_edit(edit: Edit, confidence: f32, error_type: ErrorType) -> Self {
        Self { word_range: edit.word_range, replacements: vec![edit.replacement], confidence, error_type }
    }

    pub fn best_replacement(&self) -> &[String] {
        &self.replacements[0]
    }

    /// Returns the edit that applies the best replacement.
    pub fn to_edit(&self) -> Edit {
        Edit { word_range: self.word_range.clone(), replacement: self.best_replacement().to_vec() }
    }

    /// Returns a copy whose only replacement is `replacement`.
    pub fn with_replacement(&self, replacement: &[String]) -> Self {
        Self { word_range: self.word_range.clone(), replacements: vec![replacement.to_vec()], ..*self }
    }
}

/// The error probability and type of one slot, without its tags.
#[derive(Clone, Copy, Debug)]
pub struct ErrorPrediction {
    pub probability: f32,
    pub error_type: ErrorType,
}

impl ErrorPrediction {
    pub fn from_slot(slot: &SlotPrediction) -> Self {
        Self { probability: slot.error_probability, error_type: slot.error_type }
    }
}

/// A word that is probably incorrect, but has no confident correction.
#[derive(Clone, Debug)]
pub struct FlaggedWord {
    pub word_index: usize,
    pub confidence: f32,
    pub error_type: ErrorType,
    /// Whether an insertion before the word is more probable than an edit of it.
    pub is_insertion_likely: bool,
}

/// The result of iterative tagging, before any combiner or filter.
#[derive(Debug, Default)]
pub struct TaggerOutput {
    /// The applied tags as corrections, in order and without conflicts.
    pub corrections: Vec<Correction>,
    pub flagged_words: Vec<FlaggedWord>,
    /// Corrections that were too improbable to apply. They may conflict with each other.
    pub low_confidence_candidates: Vec<Correction>,
    /// One prediction for each slot of the original words. Empty if the passage has no prose.
    pub error_predictions: Vec<ErrorPrediction>,
    /// The error probability of each slot after all `corrections`, or `None` if that text had no forward pass.
    pub residual_probabilities: Option<Vec<f32>>,
}

impl TaggerOutput {
    /// Returns the best edit of each correction.
    pub fn to_edits(&self) -> Vec<Edit> {
        self.corrections.iter().map(Correction::to_edit).collect()
    }
}
