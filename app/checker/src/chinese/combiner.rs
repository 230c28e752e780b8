//! The Chinese combiner: scores each candidate with a logistic model, and selects the probable, compatible ones.

use anyhow::Result;
use margin_text::chinese::idioms::find_idiom_edits;
use margin_text::chinese::lexicon::units_to_characters;

use super::edit_filter;
use super::passage_analysis::{PassageAnalysis, create_correction};
use crate::correction::Corrections;
use crate::tagger::tags::ErrorType;
use crate::tagger::{Correction, FlaggedWord};

/// The probability that an alternative needs, relative to the best replacement's.
const MIN_ALTERNATIVE_RATIO: f32 = 0.75;
/// The distance in units within which two insertions of the same text are alternative positions for it.
const MAX_DUPLICATE_INSERTION_DISTANCE: usize = 6;
const IDIOM_CONFIDENCE: f32 = 0.9;

/// Whether two corrections should not both be offered. That includes adjacent ones: each was scored without the
/// other, and they are seldom compatible.
pub fn corrections_conflict(left: &Correction, right: &Correction) -> bool {
    let is_same_insertion = left.word_range.is_empty()
        && right.word_range.is_empty()
        && left.best_replacement() == right.best_replacement();
    let max_distance = if is_same_insertion { MAX_DUPLICATE_INSERTION_DISTANCE } else { 0 };
    left.word_range.start <= right.word_range.end + max_distance
        && right.word_range.start <= left.word_range.end + max_distance
}

fn is_compatible(correction: &Correction, accepted: &[Correction]) -> bool {
    !accepted.iter().any(|accepted_correction| corrections_conflict(correction, accepted_correction))
}

impl PassageAnalysis<'_> {
    /// Accepts idiom corrections, then the candidates that reach the thresholds, then pattern corrections.
    pub fn select_corrections(&self) -> Result<Corrections> {
        let candidates = self.combiner.model.rank_candidates(self.generate_candidates()?)?;
        let thresholds = self.combiner.thresholds;
        let mut accepted = self.correct_idioms();
        for candidate in &candidates {
            let threshold =
                if accepted.is_empty() { thresholds.first_correction } else { thresholds.further_correction };
            if candidate.confidence >= threshold.get(self.input.sensitivity)
                && is_compatible(candidate, &accepted)
            {
                let is_alternative = |alternative: &&Correction| {
                    alternative.word_range == candidate.word_range
                        && alternative.confidence >= MIN_ALTERNATIVE_RATIO * candidate.confidence
                };
                let replacements = candidates
                    .iter()
                    .filter(is_alternative)
                    .map(|alternative| alternative.best_replacement().to_vec())
                    .collect();
                accepted.push(self.rerank_measure_words(Correction { replacements, ..candidate.clone() }));
            }
        }
        for correction in self.find_pattern_corrections()? {
            if is_compatible(&correction, &accepted) {
                accepted.push(correction);
            }
        }
        accepted.sort_by_key(|correction| correction.word_range.start);
        Ok(Corrections { accepted, uncertain: vec![], flagged_words: self.find_flagged_words()? })
    }

    /// Corrects misspelled idioms from the lexicon alone, since the tagger was trained on few idioms.
    fn correct_idioms(&self) -> Vec<Correction> {
        let mut corrections: Vec<Correction> = Vec::new();
        for edit in find_idiom_edits(&units_to_characters(&self.units), self.lexicon) {
            let correction = create_correction(edit.clone(), IDIOM_CONFIDENCE);
            if self.is_edit_allowed(&[edit]) && is_compatible(&correction, &corrections) {
                corrections.push(correction);
            }
        }
        corrections
    }

    fn find_flagged_words(&self) -> Result<Vec<FlaggedWord>> {
        let slots = self.predict_slots()?;
        let is_flagged = |&index: &usize| {
            slots[index].error_probability >= self.tag_thresholds.min_flag_probability
                && edit_filter::is_flaggable(self.input, index, self.lexicon)
        };
        let to_flagged_word = |word_index: usize| FlaggedWord {
            word_index,
            confidence: slots[word_index].error_probability,
            error_type: ErrorType::Other,
            is_insertion_likely: slots[word_index].is_insertion_likely,
        };
        Ok((0..self.units.len()).filter(is_flagged).map(to_flagged_word).collect())
    }
}
