//! The English combiner: scores each candidate with a logistic model, and selects the probable, compatible ones.
//! The same algorithm runs with and without the corrector's candidates and features.

use anyhow::Result;
use margin_text::edit::Edit;

use super::passage_analysis::PassageAnalysis;
use crate::correction::Corrections;
use crate::logistic_model::{Candidate, CombinerParameters};
use crate::tagger::rules::TagRules;
use crate::tagger::{COMPETING_CANDIDATE_WEIGHT, Correction, FlaggedWord};

/// From this error probability, a slot shows that its sentence has an error, so a correction of it needs only the
/// threshold for further corrections.
const CERTAIN_ERROR_THRESHOLD: f32 = 0.88;
/// The tagger corrects adjacent words jointly, and half of such a correction leaves the phrase ungrammatical. So the
/// threshold for the second half is lower by this amount.
const ADJACENT_EDIT_DISCOUNT: f32 = 0.2;
/// The probability that an alternative needs, relative to the best replacement's.
const MIN_ALTERNATIVE_RATIO: f32 = 0.125;

/// The output of a system, before the filters.
pub struct Selection {
    pub corrections: Corrections,
    /// The combiner's candidates at words that have no accepted correction, most probable first.
    pub rejected_candidates: Vec<Correction>,
}

struct ScoredCandidate {
    correction: Correction,
    edit: Edit,
    is_tagger_edit: bool,
}

impl ScoredCandidate {
    /// Whether the two cannot both be applied. That includes two models that add the same word in different ways:
    /// before a word, and as part of its replacement.
    fn conflicts_with(&self, other: &Self) -> bool {
        let adds_same_word = self.edit.replacement.iter().any(|word| {
            other.edit.replacement.iter().any(|other_word| other_word.eq_ignore_ascii_case(word))
        });
        self.edit.conflicts_with(&other.edit)
            || self.edit.is_adjacent_to(&other.edit)
                && adds_same_word
                && !(self.is_tagger_edit && other.is_tagger_edit)
    }

    /// Returns the other corrections of the same words.
    fn find_competitors<'a>(&'a self, candidates: &'a [Self]) -> impl Iterator<Item = &'a Correction> {
        candidates
            .iter()
            .filter(|candidate| {
                candidate.edit.word_range == self.edit.word_range && candidate.edit != self.edit
            })
            .map(|candidate| &candidate.correction)
    }

    /// Returns the value that is compared with the thresholds: the confidence, plus a part of the competitors'.
    fn compute_support(&self, candidates: &[Self]) -> f32 {
        let confidence = self.correction.confidence;
        let competing_confidence: f32 =
            self.find_competitors(candidates).map(|competitor| competitor.confidence).sum();
        confidence + COMPETING_CANDIDATE_WEIGHT * competing_confidence.min(confidence)
    }

    fn to_correction_with_alternatives(&self, candidates: &[Self]) -> Correction {
        let min_confidence = MIN_ALTERNATIVE_RATIO * self.correction.confidence;
        let alternatives =
            self.find_competitors(candidates).filter(|competitor| competitor.confidence >= min_confidence);
        let mut correction = self.correction.clone();
        correction
            .replacements
            .extend(alternatives.map(|alternative| alternative.best_replacement().to_vec()));
        correction
    }
}

impl PassageAnalysis<'_> {
    /// Scores `candidates`, and accepts those that reach the thresholds of the passage's sensitivity.
    pub fn select_candidates(
        &self,
        candidates: Vec<Candidate>,
        combiner: &CombinerParameters,
    ) -> Result<Selection> {
        let tagger_edits = self.list_tagger_edits();
        let to_scored_candidate = |correction: Correction| {
            let edit = correction.to_edit();
            ScoredCandidate { is_tagger_edit: tagger_edits.contains(&edit), correction, edit }
        };
        let candidates: Vec<_> =
            combiner.model.rank_candidates(candidates)?.into_iter().map(to_scored_candidate).collect();

        // The words of an early finding keep a correction, though another candidate for them may rank first.
        let mut eligible_candidates: Vec<&ScoredCandidate> = self
            .find_high_confidence_corrections()
            .iter()
            .filter_map(|correction| {
                candidates.iter().find(|candidate| candidate.edit.word_range == correction.word_range)
            })
            .collect();
        let first_threshold = combiner.thresholds.first_correction.get(self.input().sensitivity);
        let further_threshold = combiner.thresholds.further_correction.get(self.input().sensitivity);
        let qualifies_as_first = |candidate: &ScoredCandidate| {
            let is_certain_error = self.get_error_probability(&candidate.edit) >= CERTAIN_ERROR_THRESHOLD;
            candidate.compute_support(&candidates)
                >= if is_certain_error { further_threshold } else { first_threshold }
        };
        if !eligible_candidates.is_empty() || candidates.iter().any(qualifies_as_first) {
            eligible_candidates.extend(
                candidates
                    .iter()
                    .filter(|candidate| candidate.compute_support(&candidates) >= further_threshold),
            );
        }
        let completes_adjacent_edit = |candidate: &&ScoredCandidate| {
            candidate.is_tagger_edit
                && candidate.compute_support(&candidates) >= further_threshold - ADJACENT_EDIT_DISCOUNT
                && eligible_candidates
                    .iter()
                    .any(|eligible| eligible.is_tagger_edit && eligible.edit.is_adjacent_to(&candidate.edit))
        };
        let mut selected_candidates: Vec<&ScoredCandidate> = Vec::new();
        for candidate in
            eligible_candidates.iter().copied().chain(candidates.iter().filter(completes_adjacent_edit))
        {
            if selected_candidates.iter().all(|selected| !candidate.conflicts_with(selected)) {
                selected_candidates.push(candidate);
            }
        }
        selected_candidates.sort_by_key(|candidate| candidate.edit.sort_key());

        let accepted: Vec<Correction> = selected_candidates
            .into_iter()
            .map(|candidate| candidate.to_correction_with_alternatives(&candidates))
            .collect();
        let rejected_candidates = candidates
            .into_iter()
            .map(|candidate| candidate.correction)
            .filter(|correction| !has_same_range(&accepted, correction))
            .collect();
        let flagged_words = self.find_flagged_words(&accepted);
        Ok(Selection {
            corrections: Corrections { accepted, uncertain: vec![], flagged_words },
            rejected_candidates,
        })
    }

    /// Returns the tagger's flagged words, and the probably incorrect words whose correction was rejected.
    fn find_flagged_words(&self, accepted: &[Correction]) -> Vec<FlaggedWord> {
        let mut flagged_words = self.tagger_output.flagged_words.clone();
        let rejected_corrections =
            self.tagger_corrections.iter().filter(|correction| !has_same_range(accepted, correction));
        for word_index in rejected_corrections.flat_map(|correction| correction.word_range.clone()) {
            let prediction = self.error_predictions()[word_index];
            if self.lexicon.should_flag(
                &self.input().words[word_index],
                prediction.probability,
                self.tag_thresholds,
            ) {
                flagged_words.push(FlaggedWord {
                    word_index,
                    confidence: prediction.probability,
                    error_type: prediction.error_type,
                    is_insertion_likely: false,
                });
            }
        }
        flagged_words.sort_by_key(|word| word.word_index);
        flagged_words.dedup_by_key(|word| word.word_index);
        flagged_words
    }
}

/// Whether one of `accepted` replaces exactly the words of `correction`.
fn has_same_range(accepted: &[Correction], correction: &Correction) -> bool {
    accepted.iter().any(|accepted_correction| accepted_correction.word_range == correction.word_range)
}
