//! The candidates of the Chinese combiner, and their features. The feature names are part of the pack format.

use std::ops::Range;

use anyhow::Result;
use margin_text::chinese::confusion_edits::find_confusion_edits;
use margin_text::chinese::lexicon::units_to_characters;
use margin_text::edit::{Edit, apply_edits};
use margin_text::word::is_punctuation;

use super::passage_analysis::{EditGroup, PassageAnalysis, create_correction, get_extent};
use crate::logistic_model::{Candidate, Features, to_log_odds};
use crate::tagger::tags::{EditTag, SlotPrediction, find_max_error_probability, sum_error_probabilities};

// Iterative tagging runs at each of these two thresholds.
const HIGH_TAG_THRESHOLD: f32 = 0.4;
const LOW_TAG_THRESHOLD: f32 = 0.2;
/// The probability from which a single tag is a candidate of the combiner.
const MIN_SINGLE_TAG_PROBABILITY: f32 = 0.08;

/// An edit group, and the sources that proposed it.
pub struct Proposal {
    pub edits: EditGroup,
    sources: Vec<ProposalSource>,
}

#[derive(Clone, Copy, PartialEq)]
enum ProposalSource {
    HighThresholdTagging,
    LowThresholdTagging,
    SingleTag,
    ConfusionSet,
}

impl Proposal {
    /// Creates a proposal that none of the combiner's sources made.
    pub fn new(edits: EditGroup) -> Self {
        Self { edits, sources: vec![] }
    }
}

/// Returns the edit of each insertion, deletion and replacement tag of the slot at `index`, with its probability.
fn list_tag_edits<'s>(index: usize, slot: &'s SlotPrediction) -> impl Iterator<Item = (Edit, f32)> + 's {
    let insertions = slot.insertions.iter().map(move |(phrase, probability)| {
        (
            Edit { word_range: index..index, replacement: phrase.split(' ').map(String::from).collect() },
            *probability,
        )
    });
    let edits = slot.edits.iter().filter_map(move |(tag, probability)| {
        let replacement = match tag {
            EditTag::Delete => vec![],
            EditTag::Replace(unit) => vec![unit.clone()],
            _ => return None,
        };
        Some((Edit { word_range: index..index + 1, replacement }, *probability))
    });
    insertions.chain(edits)
}

/// Returns, for each slot of `edit`, the highest probability of a tag that performs a part of it.
fn compute_tag_support(edit: &Edit, slots: &[SlotPrediction]) -> Vec<f32> {
    if edit.word_range.is_empty() {
        let inserted_phrase = edit.replacement.join(" ");
        let matching_tags = slots[edit.word_range.start]
            .insertions
            .iter()
            .filter(|(phrase, _)| inserted_phrase.starts_with(phrase));
        return vec![matching_tags.map(|(_, probability)| *probability).fold(0.0, f32::max)];
    }
    let supports_edit = |tag: &EditTag| match tag {
        EditTag::Delete => edit.replacement.len() < edit.word_range.len(),
        EditTag::Replace(unit) => edit.replacement.contains(unit),
        _ => true,
    };
    let find_support = |slot: &SlotPrediction| {
        slot.edits
            .iter()
            .filter(|(tag, _)| supports_edit(tag))
            .map(|(_, probability)| *probability)
            .fold(0.0, f32::max)
    };
    slots[edit.word_range.clone()].iter().map(find_support).collect()
}

impl PassageAnalysis<'_> {
    /// Returns the candidates that the combiner scores.
    pub fn generate_candidates(&self) -> Result<Vec<Candidate>> {
        self.compute_features(&self.list_proposals(MIN_SINGLE_TAG_PROBABILITY)?)
    }

    /// Returns the distinct, allowed edits from iterative tagging, from single tags with at least
    /// `min_tag_probability`, and from the confusion sets.
    pub fn list_proposals(&self, min_tag_probability: f32) -> Result<Vec<Proposal>> {
        let mut proposals: Vec<Proposal> = Vec::new();
        let mut add_proposal = |edits: EditGroup, source: ProposalSource| {
            // Proposals are compared by their result, since deleting either of two equal characters is the same.
            let edited_units = apply_edits(&self.units, &edits);
            match proposals
                .iter()
                .position(|proposal| apply_edits(&self.units, &proposal.edits) == edited_units)
            {
                Some(index) => proposals[index].sources.push(source),
                None if self.is_edit_allowed(&edits) => {
                    proposals.push(Proposal { edits, sources: vec![source] })
                }
                None => (),
            }
        };
        for edits in self.find_tagger_edits(HIGH_TAG_THRESHOLD)? {
            add_proposal(edits, ProposalSource::HighThresholdTagging);
        }
        for edits in self.find_tagger_edits(LOW_TAG_THRESHOLD)? {
            add_proposal(edits, ProposalSource::LowThresholdTagging);
        }
        let slots = self.predict_slots()?;
        for (edit, probability) in
            slots.iter().enumerate().flat_map(|(index, slot)| list_tag_edits(index, slot))
        {
            if probability >= min_tag_probability && edit.word_range.end <= self.units.len() {
                add_proposal(vec![edit], ProposalSource::SingleTag);
            }
        }
        for (edit, _) in find_confusion_edits(&units_to_characters(&self.units), self.lexicon) {
            add_proposal(vec![edit], ProposalSource::ConfusionSet);
        }
        Ok(proposals)
    }

    /// Converts `proposals` to candidates, with one forward pass each. Omits those that exceed the tagger's input.
    pub fn compute_features(&self, proposals: &[Proposal]) -> Result<Vec<Candidate>> {
        let lexicon = self.lexicon;
        let slots = self.predict_slots()?;
        let sentence = units_to_characters(&self.units);
        let (word_ranges, segmentation_score) = lexicon.segment(&sentence);
        let ngram_score = lexicon.ngram_model.score_sentence(&sentence);
        let mut candidates = Vec::new();
        for Proposal { edits, sources } in proposals {
            let Some(residual) = self.predict_residual_errors(edits)? else { continue };
            let merged_edit = self.merge_edits(edits);
            let removed: Vec<char> =
                edits.iter().flat_map(|edit| &sentence[edit.word_range.clone()]).copied().collect();
            let added: Vec<char> =
                edits.iter().flat_map(|edit| units_to_characters(&edit.replacement)).collect();
            let corrected_sentence = units_to_characters(&apply_edits(&self.units, edits));
            let (corrected_word_ranges, corrected_segmentation_score) = lexicon.segment(&corrected_sentence);
            let ngram_gain =
                ((lexicon.ngram_model.score_sentence(&corrected_sentence) - ngram_score) / 3.0).asinh();

            let tag_supports: Vec<f32> =
                edits.iter().flat_map(|edit| compute_tag_support(edit, &slots)).collect();
            let max_tag_support = tag_supports.iter().copied().fold(0.0, f32::max);
            let min_tag_support = tag_supports.iter().copied().fold(1.0, f32::min);
            let edit_slots = &slots[merged_edit.source_slots()];
            let min_error_probability =
                edit_slots.iter().map(|slot| slot.error_probability).fold(1.0, f32::min);
            let get_probability = |index: usize| slots.get(index).map_or(0.0, |slot| slot.error_probability);
            let adjacent_probability = get_probability(merged_edit.word_range.start.wrapping_sub(1))
                .max(get_probability(merged_edit.source_slots().end));

            let residual_window = residual.edit_slots.start.saturating_sub(2)
                ..residual.slots.len().min(residual.edit_slots.end + 3);
            let residual_error_count = sum_error_probabilities(&residual.slots);
            let reversal_probability = residual
                .edit_slots
                .clone()
                .flat_map(|index| list_tag_edits(index, &residual.slots[index]))
                .filter(|(edit, _)| units_to_characters(&edit.replacement).first() == removed.first())
                .map(|(_, probability)| probability)
                .fold(0.0, f32::max);

            let is_nearby = |range: Range<usize>| {
                range.start <= merged_edit.word_range.end && merged_edit.word_range.start <= range.end
            };
            let nearby_proposal_count =
                proposals.iter().filter(|proposal| is_nearby(get_extent(&proposal.edits))).count();
            let is_substitution_within = |character_set: &str| {
                !removed.is_empty()
                    && !added.is_empty()
                    && removed.iter().chain(&added).all(|character| character_set.contains(*character))
            };
            let is_confusion = sources.contains(&ProposalSource::ConfusionSet);
            let is_near_homophone = lexicon.confusion_sets.are_near_homophones(&removed, &added);
            let is_single_character_word =
                word_ranges.contains(&merged_edit.word_range) && removed.len() == 1;
            let features = Features::new(&[
                ("bias", 1.0),
                ("sure_tags", sources.contains(&ProposalSource::HighThresholdTagging).into()),
                ("bold_tags", sources.contains(&ProposalSource::LowThresholdTagging).into()),
                ("slip", is_confusion.into()),
                ("only_a_slip", (is_confusion && max_tag_support == 0.0).into()),
                ("most_tag_odds", to_log_odds(max_tag_support)),
                ("least_tag_odds", to_log_odds(min_tag_support)),
                ("most_error_odds", to_log_odds(find_max_error_probability(edit_slots))),
                ("least_error_odds", to_log_odds(min_error_probability)),
                ("error_chance_beside", adjacent_probability),
                ("error_odds_after", to_log_odds(residual.find_max_probability())),
                (
                    "error_odds_around_after",
                    to_log_odds(find_max_error_probability(&residual.slots[residual_window])),
                ),
                ("errors_mended", sum_error_probabilities(&slots) - residual_error_count),
                ("errors_left", (0.1 + residual_error_count).ln()),
                ("undoing_odds", to_log_odds(reversal_probability)),
                ("crowding", (nearby_proposal_count as f32).ln()),
                ("length", (sentence.len() as f32 / 30.0).ln()),
                ("inserts", removed.is_empty().into()),
                ("deletes", added.is_empty().into()),
                ("moves", (edits.len() > 1).into()),
                ("size", (removed.len().max(added.len()) as f32).ln()),
                ("growth", added.len() as f32 - removed.len() as f32),
                ("only_marks", is_punctuation(&removed.iter().chain(&added).collect::<String>()).into()),
                ("de", is_substitution_within("的地得").into()),
                ("ta", is_substitution_within("他她它").into()),
                ("sounds_alike", is_near_homophone.into()),
                ("listed", lexicon.confusion_sets.is_listed_confusion(&removed, &added).into()),
                ("words_gained", corrected_word_ranges.len() as f32 - word_ranges.len() as f32),
                ("word_gain", ((corrected_segmentation_score - segmentation_score) / 3.0).asinh()),
                ("run_gain", ngram_gain),
                ("run_gain_deleting", ngram_gain * f32::from(added.is_empty())),
                ("run_gain_by_sound", ngram_gain * f32::from(is_near_homophone)),
                ("run_gain_making_a_word", ngram_gain * f32::from(is_confusion && is_single_character_word)),
            ]);
            candidates.push(Candidate { correction: create_correction(merged_edit, 0.0), features });
        }
        Ok(candidates)
    }
}
