//! The results of correcting one passage, before they are converted to findings.

use std::ops::Range;

use margin_text::document::Passage;
use margin_text::edit::Edit;

use crate::document_range::DocumentRange;
use crate::tagger::tags::ErrorType;
use crate::tagger::{Correction, FlaggedWord};

/// The final result for a passage. Word indices are relative to the passage.
#[derive(Debug, Default)]
pub struct Corrections {
    /// The corrections that are offered, in order and without conflicts.
    pub accepted: Vec<Correction>,
    /// Low-confidence corrections for some of `flagged_words`, in order and disjoint from `accepted`.
    pub uncertain: Vec<Correction>,
    pub flagged_words: Vec<FlaggedWord>,
}

impl Corrections {
    pub fn from_accepted(accepted: Vec<Correction>) -> Self {
        Self { accepted, ..Self::default() }
    }

    /// Returns the best edit of each accepted correction.
    pub fn to_edits(&self) -> Vec<Edit> {
        self.accepted.iter().map(Correction::to_edit).collect()
    }
}

/// A `Correction` whose range indexes the words of the document instead of those of its passage.
pub struct DocumentCorrection {
    pub word_range: DocumentRange,
    /// The word sequences that could replace `word_range`, best first. There is at least one.
    pub replacements: Vec<Vec<String>>,
    pub confidence: f32,
    pub error_type: ErrorType,
}

impl DocumentCorrection {
    pub fn from_passage_correction(correction: &Correction, passage: &Passage) -> Self {
        Self {
            word_range: DocumentRange::from_passage_range(&correction.word_range, passage),
            replacements: correction.replacements.clone(),
            confidence: correction.confidence,
            error_type: correction.error_type,
        }
    }

    pub fn best_replacement(&self) -> &[String] {
        &self.replacements[0]
    }
}

/// The result of a request for rewrites of some words.
pub enum RewriteOutcome {
    /// The models find no error in the words.
    NoError,
    /// The rewrites, best first, each as its corrections. Empty if an error is likely but no rewrite was found.
    Rewrites(Vec<Vec<Correction>>),
    /// The passage exceeds the input of the model that generates rewrites.
    PassageTooLong,
}

/// A request for rewrites of some words of a passage.
pub struct RewriteRequest<'a> {
    pub word_range: Range<usize>,
    /// The corrections that are already offered for the passage.
    pub offered_corrections: &'a [Correction],
}
