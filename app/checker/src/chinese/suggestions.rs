//! Ranks rewrites of a span that the learner selects, from the tags, the confusion sets and reorderings.

use std::ops::Range;

use anyhow::Result;
use margin_text::chinese::lexicon::units_to_characters;
use margin_text::edit::{Edit, apply_edits};

use super::combiner::corrections_conflict;
use super::features::Proposal;
use super::passage_analysis::PassageAnalysis;
use crate::correction::{RewriteOutcome, RewriteRequest};
use crate::findings::MAX_REPLACEMENT_COUNT;
use crate::tagger::Correction;
use crate::tagger::tags::find_max_error_probability;

/// A span of at most this many lexical words is also tried in rotated orders.
const MAX_REORDERED_WORDS: usize = 4;
// A span without an offered correction has no error unless a candidate or a slot reaches one of these probabilities.
const MIN_CANDIDATE_PROBABILITY: f32 = 0.24;
const MIN_ERROR_PROBABILITY: f32 = 0.5;
/// The probability that an alternative needs, relative to the best candidate's.
const MIN_ALTERNATIVE_RATIO: f32 = 0.3;

impl PassageAnalysis<'_> {
    /// Returns the offered corrections in the span as the first rewrite, followed by the combiner's best candidates.
    pub fn suggest_rewrites(&self, request: &RewriteRequest) -> Result<RewriteOutcome> {
        let span = &request.word_range;
        let offered_corrections: Vec<Correction> = request
            .offered_corrections
            .iter()
            .filter(|correction| correction.to_edit().is_within(span))
            .cloned()
            .collect();
        let mut proposals = self.list_proposals(0.0)?;
        proposals.retain(|proposal| self.merge_edits(&proposal.edits).is_within(span));
        proposals.extend(self.list_reorderings(span));
        let mut candidates = self.combiner.model.rank_candidates(self.compute_features(&proposals)?)?;
        let best_probability = candidates.first().map_or(0.0, |candidate| candidate.confidence);
        if offered_corrections.is_empty()
            && best_probability < MIN_CANDIDATE_PROBABILITY
            && find_max_error_probability(&self.predict_slots()?[span.clone()]) < MIN_ERROR_PROBABILITY
        {
            return Ok(RewriteOutcome::NoError);
        }

        let apply_corrections = |corrections: &[Correction]| {
            apply_edits(&self.units, &corrections.iter().map(Correction::to_edit).collect::<Vec<_>>())
                .concat()
        };
        let mut rewrites: Vec<Vec<Correction>> = Vec::new();
        if !offered_corrections.is_empty() {
            rewrites.push(offered_corrections.clone());
        }
        candidates.retain(|candidate| candidate.confidence >= MIN_ALTERNATIVE_RATIO * best_probability);
        for candidate in candidates {
            let mut corrections = offered_corrections.clone();
            corrections.retain(|correction| !corrections_conflict(correction, &candidate));
            corrections.push(candidate);
            corrections.sort_by_key(|correction| correction.word_range.start);
            if rewrites.iter().all(|existing| apply_corrections(existing) != apply_corrections(&corrections))
            {
                rewrites.push(corrections);
            }
        }
        rewrites.truncate(MAX_REPLACEMENT_COUNT);
        Ok(RewriteOutcome::Rewrites(rewrites))
    }

    /// Proposes each rotation of the lexical words in `span`. Tags can move only one or two characters.
    fn list_reorderings(&self, span: &Range<usize>) -> Vec<Proposal> {
        let original_units = &self.input.words[span.clone()];
        let (word_ranges, _) = self.lexicon.segment(&units_to_characters(original_units));
        if word_ranges.len() > MAX_REORDERED_WORDS {
            return vec![];
        }
        let move_prefix_to_end = |prefix_length: usize| {
            vec![
                Edit { word_range: span.start..span.start + prefix_length, replacement: vec![] },
                Edit { word_range: span.end..span.end, replacement: original_units[..prefix_length].into() },
            ]
        };
        let rotations = word_ranges.iter().skip(1).map(|word_range| move_prefix_to_end(word_range.start));
        rotations.filter(|edits| self.is_edit_allowed(edits)).map(Proposal::new).collect()
    }
}
