//! The candidates of the English combiners, and their features. The feature names are part of the pack format.

use anyhow::Result;
use margin_models::decoding::PrefixCache;
use margin_models::t5::ConditionedDecoder;
use margin_text::edit::Edit;
use margin_text::english::spelling::compute_edit_distance;
use margin_text::word::is_punctuation;

use super::passage_analysis::PassageAnalysis;
use super::systems::SystemRunner;
use crate::logistic_model::{Candidate, Features, to_log_odds};
use crate::tagger::Correction;

/// If no slot has this error probability, no candidate of the corrector could be accepted, so it does not run.
const MIN_ERROR_PROBABILITY: f32 = 0.1;
/// Below this log-likelihood ratio from the corrector, an edit that the tagger did not make is not a candidate.
const MIN_LOG_LIKELIHOOD_RATIO: f32 = -2.0;
/// The upper bound of the feature for the edit distance of a respelling.
const MAX_SPELLING_DISTANCE: usize = 4;

/// The corrector's output for one template.
struct Generation<'a> {
    prefix_cache: PrefixCache<ConditionedDecoder<'a>>,
    edits: Vec<Edit>,
}

impl SystemRunner<'_> {
    /// Returns the tagger's proposals and the corrector's edits, with the features of both models.
    pub fn generate_candidates(&self) -> Result<Vec<Candidate>> {
        let Self { analysis, session } = self;
        let tagger_edits = analysis.list_tagger_edits();
        if tagger_edits.is_empty()
            && analysis
                .error_predictions()
                .iter()
                .all(|prediction| prediction.probability < MIN_ERROR_PROBABILITY)
        {
            return Ok(vec![]);
        }
        // If no slot is flagged, the detection template equals the plain one, and the corrector runs once.
        let mut template_flags = vec![analysis.compute_template_flags(), session.create_flags(&[])];
        template_flags.dedup();
        let mut corrections = analysis.list_proposals();
        let mut generations = Vec::new();
        for flags in template_flags {
            let mut prefix_cache = session.encode_template(&flags)?;
            let edits = session.generate_edits(&mut prefix_cache)?;
            for edit in &edits {
                if corrections.iter().all(|correction| correction.to_edit() != *edit) {
                    corrections.push(analysis.create_correction(edit.clone(), 0.0));
                }
            }
            generations.push(Generation { prefix_cache, edits });
        }
        let candidate_edits: Vec<Edit> = corrections.iter().map(Correction::to_edit).collect();
        let mut ratios_by_template = Vec::new();
        let mut edits_by_template = Vec::new();
        for Generation { mut prefix_cache, edits } in generations {
            ratios_by_template.push(session.compute_log_likelihood_ratios(
                &mut prefix_cache,
                &edits,
                &candidate_edits,
            )?);
            edits_by_template.push(edits);
        }
        let plain_index = ratios_by_template.len() - 1;
        let ratios = &ratios_by_template[0];

        let mut candidates = Vec::new();
        for (index, (correction, edit)) in corrections.into_iter().zip(&candidate_edits).enumerate() {
            let is_tagger_edit = tagger_edits.contains(edit);
            let ratio = ratios[index];
            if !is_tagger_edit && ratio < MIN_LOG_LIKELIHOOD_RATIO {
                continue;
            }
            let best_competing_ratio = candidate_edits
                .iter()
                .zip(ratios)
                .filter(|(other_edit, _)| other_edit.conflicts_with(edit))
                .map(|(_, other_ratio)| *other_ratio)
                .fold(ratio, f32::max);
            let nearby_candidate_count = candidate_edits
                .iter()
                .filter(|other_edit| other_edit.conflicts_with(edit) || other_edit.is_adjacent_to(edit))
                .count();
            let mut features = analysis.compute_features(&correction, &tagger_edits)?;
            features.extend([
                ("tagged", is_tagger_edit.into()),
                ("no_tag", (correction.confidence == 0.0).into()),
                ("written", edits_by_template[0].contains(edit).into()),
                ("written_plain", edits_by_template[plain_index].contains(edit).into()),
                ("corrector_odds", ratio.asinh()),
                ("corrector_odds_plain", ratios_by_template[plain_index][index].asinh()),
                ("behind_a_rival", (best_competing_ratio - ratio).asinh()),
                ("crowding", (nearby_candidate_count as f32).ln()),
            ]);
            candidates.push(Candidate { correction, features: Features::new(&features) });
        }
        Ok(candidates)
    }
}

impl PassageAnalysis<'_> {
    /// Returns the tagger's corrections with their features. Its low-confidence candidates are omitted: without the
    /// corrector, each would cost a forward pass and gain no accuracy.
    pub fn generate_candidates(&self) -> Result<Vec<Candidate>> {
        let tagger_edits = self.list_tagger_edits();
        let to_candidate = |correction: &Correction| {
            let features = Features::new(&self.compute_features(correction, &tagger_edits)?);
            Ok(Candidate { correction: correction.clone(), features })
        };
        self.tagger_corrections.iter().map(to_candidate).collect()
    }

    /// Computes the features of `correction` that come from the tagger and the lexicon.
    fn compute_features(
        &self,
        correction: &Correction,
        tagger_edits: &[Edit],
    ) -> Result<Vec<(&'static str, f32)>> {
        let edit = correction.to_edit();
        let predictions = self.error_predictions();
        let original_words = &self.input().words[edit.word_range.clone()];
        let has_unknown_word = original_words.iter().any(|word| self.lexicon.is_unknown(word));
        let get_probability =
            |slot_index: usize| predictions.get(slot_index).map_or(0.0, |prediction| prediction.probability);
        let adjacent_probability = get_probability(edit.word_range.start.wrapping_sub(1))
            .max(get_probability(edit.source_slots().end));
        let mean_probability = predictions.iter().map(|prediction| prediction.probability).sum::<f32>()
            / predictions.len() as f32;
        let original_text = original_words.concat().to_lowercase();
        let corrected_text = edit.replacement.concat().to_lowercase();
        let spelling_distance = if has_unknown_word {
            compute_edit_distance(&original_text, &corrected_text).min(MAX_SPELLING_DISTANCE)
        } else {
            0
        };
        Ok(vec![
            ("bias", 1.0),
            ("tag_odds", to_log_odds(correction.confidence)),
            ("error_odds", to_log_odds(self.get_error_probability(&edit))),
            ("error_odds_after", to_log_odds(self.predict_residual_probability(&edit, tagger_edits)?)),
            ("error_chance_beside", adjacent_probability),
            ("mean_error_chance", mean_probability),
            (
                "touches_a_tag",
                tagger_edits.iter().any(|tagger_edit| tagger_edit.is_adjacent_to(&edit)).into(),
            ),
            ("inserts", original_words.is_empty().into()),
            ("deletes", edit.replacement.is_empty().into()),
            ("several_words", (original_words.len().max(edit.replacement.len()) > 1).into()),
            ("only_marks", (is_punctuation(&original_text) && is_punctuation(&corrected_text)).into()),
            ("same_letters", (original_text == corrected_text).into()),
            ("unknown_word", has_unknown_word.into()),
            ("letters_mended", spelling_distance as f32),
        ])
    }
}
