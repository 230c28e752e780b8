//! Scores error categories and evidence words against the EXPECT corpus (Fei et al., 2023).

use std::ops::Range;

use margin_checker::english::syntax::ErrorCategory;
use margin_text::edit::Edit;
use serde::{Deserialize, Serialize};

use crate::EvalError;
use crate::gec_metrics::EditCounts;

/// A sentence with one annotated error: `words[start..end]` becomes `replacement`.
#[derive(Deserialize)]
pub struct AnnotatedError {
    pub words: Vec<String>,
    start: usize,
    end: usize,
    replacement: Vec<String>,
    #[serde(rename = "type")]
    pub category: ErrorCategory,
    /// Indices into `words`.
    #[serde(rename = "evidence")]
    pub evidence_indices: Vec<usize>,
}

impl AnnotatedError {
    /// Fails if the edit or an evidence index is outside the sentence.
    pub fn validate(&self) -> Result<(), EvalError> {
        let Self { start, end, .. } = *self;
        let word_count = self.words.len();
        if start > end || end > word_count {
            return Err(EvalError::EditOutOfRange { start, end, word_count });
        }
        match self.evidence_indices.iter().find(|index| **index >= word_count) {
            Some(&index) => Err(EvalError::EvidenceOutOfRange { index, word_count }),
            None => Ok(()),
        }
    }

    fn word_range(&self) -> Range<usize> {
        self.start..self.end
    }

    pub fn to_edit(&self) -> Edit {
        Edit { word_range: self.word_range(), replacement: self.replacement.clone() }
    }

    /// Returns the indices of the evidence words in the corrected sentence, without those that the edit replaces.
    pub fn list_corrected_evidence_indices(&self) -> Vec<usize> {
        let retained_indices =
            self.evidence_indices.iter().filter(|index| !self.word_range().contains(index));
        retained_indices
            .map(|&index| {
                if index < self.start {
                    index
                } else {
                    index - self.word_range().len() + self.replacement.len()
                }
            })
            .collect()
    }
}

/// Both scores, as percentages.
#[derive(Debug, PartialEq, Serialize)]
pub struct ExplanationScores {
    pub type_accuracy: f64,
    /// F0.5 over word indices, summed across the set.
    pub evidence_f05: f64,
}

/// Scores one predicted category and list of evidence indices for each of `errors`.
pub fn score_explanations<'a>(
    errors: &[AnnotatedError],
    predictions: impl IntoIterator<Item = (Option<ErrorCategory>, &'a [usize])>,
) -> ExplanationScores {
    let mut correct_category_count = 0;
    let mut counts = EditCounts::default();
    for (error, (category, evidence_indices)) in errors.iter().zip(predictions) {
        correct_category_count += usize::from(category == Some(error.category));
        let match_count =
            evidence_indices.iter().filter(|index| error.evidence_indices.contains(index)).count();
        counts.true_positives += match_count;
        counts.false_positives += evidence_indices.len() - match_count;
        counts.false_negatives += error.evidence_indices.len() - match_count;
    }
    ExplanationScores {
        type_accuracy: 100.0 * correct_category_count as f64 / errors.len() as f64,
        evidence_f05: 100.0 * counts.f05_score(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_error(start: usize, end: usize, evidence: &[usize]) -> AnnotatedError {
        let json = serde_json::json!({
            "words": ["The", "dogs", "barks", "loudly"], "start": start, "end": end, "replacement": ["are", "barking"],
            "type": "Subject-Verb Agreement", "evidence": evidence,
        });
        serde_json::from_value(json).unwrap()
    }

    #[test]
    fn evidence_is_summed_across_the_set() {
        let errors = [parse_error(2, 3, &[0, 1]), parse_error(2, 3, &[1, 3])];
        let predictions =
            [(Some(ErrorCategory::SubjectVerbAgreement), &[0, 1][..]), (Some(ErrorCategory::Number), &[])];
        let scores = score_explanations(&errors, predictions);
        assert_eq!(scores.type_accuracy, 50.0);
        // Precision is 1, and recall 0.5.
        assert!((scores.evidence_f05 - 250.0 / 3.0).abs() < 1e-9, "{scores:?}");
    }

    #[test]
    fn evidence_after_the_edit_is_shifted() {
        assert_eq!(parse_error(2, 3, &[1, 2, 3]).list_corrected_evidence_indices(), [1, 4]);
    }

    #[test]
    fn an_index_outside_the_sentence_is_reported() {
        assert_eq!(
            parse_error(3, 5, &[]).validate(),
            Err(EvalError::EditOutOfRange { start: 3, end: 5, word_count: 4 })
        );
        assert_eq!(
            parse_error(2, 3, &[4]).validate(),
            Err(EvalError::EvidenceOutOfRange { index: 4, word_count: 4 })
        );
    }
}
