//! Finds uncertain corrections: verified candidates for flagged words whose candidates are all below the thresholds.

use std::ops::Range;

use anyhow::Result;
use margin_text::edit::Edit;
use margin_text::english::names;

use super::passage_analysis::{PassageAnalysis, ResidualErrors};
use super::{constraints, edit_filter};
use crate::correction::Corrections;
use crate::findings::group_flagged_words;
use crate::tagger::Correction;
use crate::thresholds::{NEARBY_WORD_COUNT, PRIOR_ERROR_THRESHOLD, RESIDUAL_ERROR_THRESHOLD};

/// The number of candidates that are verified for one flagged span. Each costs a forward pass.
const MAX_CANDIDATE_COUNT: usize = 4;
const MIN_RESPELLING_PROBABILITY: f32 = 0.04;
/// The upper bound of an uncertain correction's confidence, whatever the probability of its tag.
const MAX_CONFIDENCE: f32 = 0.45;

impl PassageAnalysis<'_> {
    /// Returns the most probable candidate that passes verification for each flagged span of `corrections`, and the
    /// respellings that were not accepted. The candidates are the combiner's `rejected_candidates` and the tagger's
    /// low-confidence candidates.
    pub fn find_uncertain_corrections(
        &self,
        corrections: &Corrections,
        rejected_candidates: &[Correction],
    ) -> Result<Vec<Correction>> {
        let accepted = &corrections.accepted;
        let mut uncertain = self.find_uncertain_respellings(accepted);
        let corrected_ranges: Vec<_> =
            accepted.iter().chain(&uncertain).map(|correction| correction.word_range.clone()).collect();
        for flagged_span in group_flagged_words(&corrections.flagged_words, &corrected_ranges) {
            let mut candidates = self.list_span_candidates(rejected_candidates, &flagged_span.word_range);
            candidates.retain(|candidate| {
                let edit = candidate.to_edit();
                let mut existing_edits = accepted.iter().chain(&uncertain).map(Correction::to_edit);
                !existing_edits
                    .any(|existing| existing.conflicts_with(&edit) || existing.is_adjacent_to(&edit))
                    && constraints::satisfies_constraints(&edit, &[], self.input(), self.lexicon)
            });
            for candidate in candidates.into_iter().take(MAX_CANDIDATE_COUNT) {
                if self.is_verified(&candidate.to_edit(), &corrections.to_edits())? {
                    uncertain.push(limit_confidence(candidate));
                    break;
                }
            }
        }
        uncertain.sort_by_key(|correction| correction.to_edit().sort_key());
        Ok(uncertain)
    }

    /// Returns the spelling ranker's corrections that do not conflict with `accepted`. They need no verification,
    /// since the ranker has scored each in its sentence.
    fn find_uncertain_respellings(&self, accepted: &[Correction]) -> Vec<Correction> {
        let mut respellings: Vec<Correction> = Vec::new();
        for correction in
            self.tagger_output.corrections.iter().chain(&self.tagger_output.low_confidence_candidates)
        {
            let [original_word] = &self.input().words[correction.word_range.clone()] else { continue };
            let Some(corrected_word) = correction.best_replacement().first() else { continue };
            // Replacing one name with another is not a correction.
            let is_misspelled = self.lexicon.is_misspelled(original_word)
                && !edit_filter::is_compound(original_word, self.lexicon)
                && !(names::is_possible_name(original_word, self.lexicon)
                    && self.lexicon.is_proper_noun(corrected_word));
            let is_compatible =
                |existing: &Correction| !existing.to_edit().conflicts_with(&correction.to_edit());
            if is_misspelled
                && correction.confidence >= MIN_RESPELLING_PROBABILITY
                && accepted.iter().chain(&respellings).all(is_compatible)
            {
                respellings.push(limit_confidence(correction.clone()));
            }
        }
        respellings
    }

    /// Returns distinct candidates with one replacement each, in `word_range` or at its edges, most probable first.
    fn list_span_candidates(
        &self,
        rejected_candidates: &[Correction],
        word_range: &Range<usize>,
    ) -> Vec<Correction> {
        let is_at_span = |correction: &&Correction| {
            let Range { start, end } = correction.word_range;
            if start == end {
                (word_range.start..=word_range.end).contains(&start)
            } else {
                start < word_range.end && word_range.start < end
            }
        };
        let mut corrections: Vec<&Correction> = rejected_candidates
            .iter()
            .chain(&self.tagger_output.low_confidence_candidates)
            .filter(is_at_span)
            .collect();
        corrections.sort_by(|left, right| right.confidence.total_cmp(&left.confidence));
        let mut candidates: Vec<Correction> = Vec::new();
        for correction in corrections {
            for replacement in &correction.replacements {
                let candidate = correction.with_replacement(replacement);
                if candidates.iter().all(|existing| existing.to_edit() != candidate.to_edit()) {
                    candidates.push(candidate);
                }
            }
        }
        candidates
    }

    /// Applies the verifier's criteria with one forward pass: `edit` preserves the meaning, leaves no error at its
    /// words, and causes none nearby, when it is applied together with `accepted_edits`.
    fn is_verified(&self, edit: &Edit, accepted_edits: &[Edit]) -> Result<bool> {
        if !self.create_semantic_filter().is_edit_allowed(edit, accepted_edits)? {
            return Ok(false);
        }
        let ResidualErrors { probabilities, edit_slots } =
            self.predict_residual_errors(edit, accepted_edits)?;
        let has_error = |probability: &f32| *probability >= RESIDUAL_ERROR_THRESHOLD;
        let priors = self.error_predictions();
        let left_slots =
            probabilities[..edit_slots.start].iter().rev().zip(priors[..edit.word_range.start].iter().rev());
        let right_slots = probabilities[edit_slots.start + edit.replacement.len()..]
            .iter()
            .zip(&priors[edit.word_range.end..]);
        let causes_error = left_slots
            .take(NEARBY_WORD_COUNT)
            .chain(right_slots.take(NEARBY_WORD_COUNT))
            .any(|(probability, prior)| has_error(probability) && prior.probability < PRIOR_ERROR_THRESHOLD);
        Ok(!probabilities[edit_slots].iter().any(has_error) && !causes_error)
    }
}

fn limit_confidence(correction: Correction) -> Correction {
    Correction { confidence: correction.confidence.min(MAX_CONFIDENCE), ..correction }
}
