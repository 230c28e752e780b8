//! The tagger's view of one English passage: its candidates, and the error probabilities before and after an edit.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use margin_text::edit::{Edit, apply_edits};
use margin_text::english::{Lexicon, alignment};

use super::constraints;
use super::patterns::find_pattern_corrections;
use super::semantic_filter::SemanticFilter;
use crate::correction::Corrections;
use crate::passage::PassageInput;
use crate::passage_context::PassageContext;
use crate::tagger::cache::CachedTagger;
use crate::tagger::iterative::MIN_CANDIDATE_PROBABILITY;
use crate::tagger::rules::{TagRules, TagThresholds};
use crate::tagger::{Correction, ErrorPrediction, MAX_INPUT_WORDS, TaggerOutput};

/// A correction has high confidence if its tag has this probability and leaves less than `MAX_RESIDUAL_PROBABILITY`.
const HIGH_CONFIDENCE_TAG_THRESHOLD: f32 = 0.9;
const MAX_RESIDUAL_PROBABILITY: f32 = 0.1;
/// A word that is in no list is incorrect in any case, so its correction has high confidence from this probability.
const HIGH_CONFIDENCE_SPELLING_THRESHOLD: f32 = 0.35;
/// The error probability from which a slot is flagged in the corrector's template.
const TEMPLATE_FLAG_THRESHOLD: f32 = 0.7;

/// A tagged passage. All later stages share one, so the alignment and each forward pass are computed once.
pub struct PassageAnalysis<'a> {
    context: PassageContext<'a>,
    pub lexicon: &'a Lexicon,
    tagger: CachedTagger<'a>,
    pub tag_thresholds: TagThresholds,
    pub tagger_output: Arc<TaggerOutput>,
    /// The tagger's corrections, aligned like the corrector's, so that the same change is the same `Edit`.
    pub tagger_corrections: Vec<Correction>,
}

/// The tagger's prediction for a sentence after an edit.
pub struct ResidualErrors {
    /// The error probability of each slot of the edited sentence.
    pub probabilities: Vec<f32>,
    /// The slots that the edit occupies in that sentence.
    pub edit_slots: Range<usize>,
}

impl<'a> PassageAnalysis<'a> {
    pub fn new(
        context: PassageContext<'a>,
        lexicon: &'a Lexicon,
        tagger: CachedTagger<'a>,
        tagger_output: Arc<TaggerOutput>,
        tag_thresholds: TagThresholds,
    ) -> Self {
        let tagger_corrections = realign_corrections(context.input, &tagger_output, lexicon);
        Self { context, lexicon, tagger, tag_thresholds, tagger_output, tagger_corrections }
    }

    pub fn input(&self) -> &'a PassageInput {
        self.context.input
    }

    /// Returns the prediction for each slot of the unedited passage.
    pub fn error_predictions(&self) -> &[ErrorPrediction] {
        &self.tagger_output.error_predictions
    }

    pub fn list_tagger_edits(&self) -> Vec<Edit> {
        self.tagger_corrections.iter().map(Correction::to_edit).collect()
    }

    /// Returns whether each slot is flagged in the corrector's template.
    pub fn compute_template_flags(&self) -> Vec<bool> {
        self.error_predictions()
            .iter()
            .map(|prediction| prediction.probability >= TEMPLATE_FLAG_THRESHOLD)
            .collect()
    }

    pub fn create_semantic_filter(&self) -> SemanticFilter<'_> {
        SemanticFilter {
            words: self.input().to_model_words(),
            error_predictions: self.error_predictions(),
            tagger: self.context.tagger,
            lexicon: self.lexicon,
        }
    }

    /// Removes the replacements that the constraints or the semantic filter reject, and the flags near foreign text.
    ///
    /// If the best replacement is rejected, so is its correction, since the alternatives never reached a threshold.
    pub fn filter_corrections(&self, mut corrections: Corrections) -> Result<Corrections> {
        let input = self.input();
        corrections.flagged_words.retain(|word| !constraints::is_near_foreign_phrase(word.word_index, input));
        let semantic_filter = self.create_semantic_filter();
        let all_edits = corrections.to_edits();
        let is_allowed = |edit: &Edit| {
            anyhow::Ok(
                constraints::satisfies_constraints(edit, &all_edits, input, self.lexicon)
                    && (!self.context.settings.uses_semantic_filter
                        || semantic_filter.is_edit_allowed(edit, &all_edits)?),
            )
        };
        for correction in std::mem::take(&mut corrections.accepted) {
            if !is_allowed(&correction.to_edit())? {
                continue;
            }
            let mut filtered_correction = correction.with_replacement(correction.best_replacement());
            for alternative in correction.replacements.into_iter().skip(1) {
                let edit = Edit { word_range: correction.word_range.clone(), replacement: alternative };
                if is_allowed(&edit)? {
                    filtered_correction.replacements.push(edit.replacement);
                }
            }
            corrections.accepted.push(filtered_correction);
        }
        Ok(corrections)
    }

    /// Returns the corrections that are shown before the corrector has run, and are therefore never retracted.
    pub fn find_high_confidence_corrections(&self) -> Vec<Correction> {
        let tagger_edits = self.list_tagger_edits();
        let pattern_edits: Vec<Edit> =
            find_pattern_corrections(self.input(), self.lexicon).iter().map(Correction::to_edit).collect();
        let leaves_no_error = |edit: &Edit| {
            let probabilities = self.tagger_output.residual_probabilities.as_ref();
            probabilities
                .and_then(|probabilities| probabilities.get(edit.find_target_slots(&tagger_edits)))
                .is_some_and(|residuals| {
                    residuals.iter().all(|residual| *residual < MAX_RESIDUAL_PROBABILITY)
                })
        };
        let has_high_confidence = |correction: &&Correction| {
            let edit = correction.to_edit();
            let is_respelling = self.input().words[edit.word_range.clone()]
                .iter()
                .any(|word| self.lexicon.is_misspelled(word));
            is_respelling && correction.confidence >= HIGH_CONFIDENCE_SPELLING_THRESHOLD
                || correction.confidence >= HIGH_CONFIDENCE_TAG_THRESHOLD && leaves_no_error(&edit)
                || self.is_required_form(&edit)
                || pattern_edits.contains(&edit)
        };
        self.tagger_corrections.iter().filter(has_high_confidence).cloned().collect()
    }

    /// Whether `edit` gives one word the form that the next original word requires.
    fn is_required_form(&self, edit: &Edit) -> bool {
        let Some([word, next_word]) = self.input().words.get(edit.word_range.start..=edit.word_range.end)
        else {
            return false;
        };
        self.lexicon
            .find_required_form(word, next_word, edit.word_range.start == 0)
            .is_some_and(|form| edit.replacement == [form.word])
    }

    /// Returns the tagger's corrections, their alternatives and its low-confidence candidates, as distinct corrections
    /// with one replacement each. An alternative has confidence 0.
    pub fn list_proposals(&self) -> Vec<Correction> {
        let mut proposals: Vec<Correction> = Vec::new();
        let low_confidence_candidates = self
            .tagger_output
            .low_confidence_candidates
            .iter()
            .filter(|candidate| candidate.confidence >= MIN_CANDIDATE_PROBABILITY);
        for correction in self.tagger_corrections.iter().chain(low_confidence_candidates) {
            for (rank, replacement) in correction.replacements.iter().enumerate() {
                let confidence = if rank == 0 { correction.confidence } else { 0.0 };
                let proposal = Correction { confidence, ..correction.with_replacement(replacement) };
                if proposals.iter().all(|existing| existing.to_edit() != proposal.to_edit()) {
                    proposals.push(proposal);
                }
            }
        }
        proposals
    }

    /// Returns the highest error probability among the slots of `edit`, before any edit.
    pub fn get_error_probability(&self, edit: &Edit) -> f32 {
        self.error_predictions()[edit.source_slots()]
            .iter()
            .map(|prediction| prediction.probability)
            .fold(0.0, f32::max)
    }

    /// Returns the highest error probability among the slots of `edit`, as `predict_residual_errors` predicts them.
    pub fn predict_residual_probability(&self, edit: &Edit, other_edits: &[Edit]) -> Result<f32> {
        let ResidualErrors { probabilities, edit_slots } = self.predict_residual_errors(edit, other_edits)?;
        Ok(probabilities[edit_slots].iter().copied().fold(0.0, f32::max))
    }

    /// Tags the sentence after `edit` and those of `other_edits` that do not conflict with it. If that exceeds the
    /// tagger's input, every probability is 1.
    pub fn predict_residual_errors(&self, edit: &Edit, other_edits: &[Edit]) -> Result<ResidualErrors> {
        let mut edits: Vec<&Edit> =
            other_edits.iter().filter(|other_edit| !other_edit.conflicts_with(edit)).chain([edit]).collect();
        edits.sort_by_key(|edit| edit.sort_key());
        let edit_slots = edit.find_target_slots(edits.iter().copied());
        let equals_tagger_output = self.list_tagger_edits().iter().eq(edits.iter().copied());
        let original_words = self.input().to_model_words();
        let words = apply_edits(&original_words, edits);
        let probabilities = match &self.tagger_output.residual_probabilities {
            Some(probabilities) if equals_tagger_output && probabilities.len() == words.len() + 1 => {
                probabilities.clone()
            }
            _ if words.len() > MAX_INPUT_WORDS => vec![1.0; words.len() + 1],
            _ => self.tagger.predict(&words)?.iter().map(|slot| slot.error_probability).collect(),
        };
        Ok(ResidualErrors { probabilities, edit_slots })
    }

    /// Converts `edit` to a correction, with the error type of the slot that most probably has an error.
    pub fn create_correction(&self, edit: Edit, confidence: f32) -> Correction {
        let top_prediction = self.error_predictions()[edit.source_slots()]
            .iter()
            .max_by(|left, right| left.probability.total_cmp(&right.probability))
            .expect("Edit::slots is never empty");
        Correction::from_edit(edit, confidence, top_prediction.error_type)
    }
}

/// Splits the tagger's changes into edits by ERRANT alignment. A new edit takes the confidence and error type of the
/// nearest correction. If any new edit is not editable, the corrections are returned unchanged.
fn realign_corrections(input: &PassageInput, output: &TaggerOutput, lexicon: &Lexicon) -> Vec<Correction> {
    let tagger_edits = output.to_edits();
    let to_correction = |edit: Edit| {
        if let Some(index) = tagger_edits.iter().position(|tagger_edit| *tagger_edit == edit) {
            return Some(output.corrections[index].clone());
        }
        let measure_distance = |Correction { word_range, .. }: &Correction| {
            word_range
                .start
                .saturating_sub(edit.word_range.end)
                .max(edit.word_range.start.saturating_sub(word_range.end))
        };
        let nearest = output.corrections.iter().min_by(|left, right| {
            measure_distance(left)
                .cmp(&measure_distance(right))
                .then(left.confidence.total_cmp(&right.confidence))
        })?;
        input
            .is_editable(&edit.word_range)
            .then(|| Correction::from_edit(edit, nearest.confidence, nearest.error_type))
    };
    alignment::extract_edits(
        &apply_edits(&input.words, []),
        &apply_edits(&input.words, &tagger_edits),
        lexicon,
    )
    .into_iter()
    .map(to_correction)
    .collect::<Option<_>>()
    .unwrap_or_else(|| output.corrections.clone())
}
