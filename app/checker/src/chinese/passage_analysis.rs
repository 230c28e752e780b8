//! The tagger's view of one Chinese passage: its edits, and the error probabilities before and after an edit.

use std::ops::Range;

use anyhow::Result;
use margin_text::chinese::lexicon::Lexicon;
use margin_text::edit::{Edit, apply_edits, diff_edits};

use super::edit_filter;
use crate::logistic_model::CombinerParameters;
use crate::passage::PassageInput;
use crate::passage_context::PassageContext;
use crate::tagger::cache::{CachedTagger, SlotPredictions};
use crate::tagger::iterative::apply_tags_iteratively;
use crate::tagger::network::InferenceMode;
use crate::tagger::rules::TagThresholds;
use crate::tagger::tags::{ErrorType, find_max_error_probability};
use crate::tagger::{Correction, MAX_INPUT_WORDS};

/// The maximum distance in units between a deletion and an insertion of the same characters that form one move.
const MAX_MOVE_DISTANCE: usize = 8;

/// Edits that are only valid together, in order: one edit, or the deletion and insertion of a move.
pub type EditGroup = Vec<Edit>;

/// A passage with a memoized tagger. All stages share one, so each forward pass is computed once.
pub struct PassageAnalysis<'a> {
    pub input: &'a PassageInput,
    /// The units of `input` as the model sees them.
    pub units: Vec<&'a str>,
    pub lexicon: &'a Lexicon,
    pub combiner: &'a CombinerParameters,
    pub tag_thresholds: TagThresholds,
    tagger: CachedTagger<'a>,
    has_semantic_filter: bool,
}

/// The tagger's prediction for a sentence after an edit group.
pub struct ResidualErrors<'a> {
    pub slots: SlotPredictions<'a>,
    /// The slots that the edits occupy in the edited sentence.
    pub edit_slots: Range<usize>,
}

impl ResidualErrors<'_> {
    /// Returns the highest error probability in `edit_slots`.
    pub fn find_max_probability(&self) -> f32 {
        find_max_error_probability(&self.slots[self.edit_slots.clone()])
    }
}

impl<'a> PassageAnalysis<'a> {
    pub fn new(
        context: &PassageContext<'a>,
        lexicon: &'a Lexicon,
        combiner: &'a CombinerParameters,
        tag_thresholds: TagThresholds,
    ) -> Self {
        Self {
            input: context.input,
            units: context.input.to_model_words(),
            lexicon,
            combiner,
            tag_thresholds,
            // Every Chinese system tags with early exit, whatever the context's inference mode.
            tagger: CachedTagger::new(context.tagger, lexicon, InferenceMode::EarlyExit),
            has_semantic_filter: context.settings.uses_semantic_filter,
        }
    }

    /// Returns the prediction for each slot of the unedited passage.
    pub fn predict_slots(&self) -> Result<SlotPredictions<'a>> {
        self.tagger.predict(&self.units)
    }

    /// Tags the passage after `edits`. Returns `None` if the result exceeds the tagger's input.
    pub fn predict_residual_errors(&self, edits: &[Edit]) -> Result<Option<ResidualErrors<'a>>> {
        let edited_units = apply_edits(&self.units, edits);
        if edited_units.len() > MAX_INPUT_WORDS {
            return Ok(None);
        }
        let Range { start, end } = get_extent(edits);
        let edit_slots = start..(end + edited_units.len() - self.units.len()).max(start + 1);
        Ok(Some(ResidualErrors { slots: self.tagger.predict(&edited_units)?, edit_slots }))
    }

    /// Returns the units of `input`, which is a version or part of the passage, after iterative tagging.
    pub fn apply_tags(&self, input: &PassageInput, min_tag_probability: f32) -> Result<Vec<String>> {
        let thresholds = TagThresholds { min_tag_probability, min_flag_probability: 1.0 };
        let edits = apply_tags_iteratively(input, &self.tagger, thresholds, &[])?.to_edits();
        Ok(apply_edits(&input.words, &edits).into_iter().map(String::from).collect())
    }

    /// Returns the allowed edits that result from iterative tagging of the passage.
    pub fn find_tagger_edits(&self, min_tag_probability: f32) -> Result<Vec<EditGroup>> {
        Ok(self.diff_allowed_edits(&self.apply_tags(self.input, min_tag_probability)?))
    }

    /// Returns the allowed edits between the passage and `target_units`.
    pub fn diff_allowed_edits(&self, target_units: &[String]) -> Vec<EditGroup> {
        let mut groups =
            self.group_moves(diff_edits(&apply_edits(&self.input.words, []), &apply_edits(target_units, [])));
        groups.retain(|edits| self.is_edit_allowed(edits));
        groups
    }

    /// Groups the deletion and insertion of each move. Every other edit forms a group of one.
    fn group_moves(&self, edits: Vec<Edit>) -> Vec<EditGroup> {
        let mut groups: Vec<EditGroup> = Vec::new();
        for edit in edits {
            let forms_move = |group: &&mut EditGroup| {
                let [earlier_edit] = &group[..] else { return false };
                edit.word_range.start - earlier_edit.word_range.end <= MAX_MOVE_DISTANCE
                    && self.input.words[earlier_edit.word_range.clone()] == edit.replacement
                    && self.input.words[edit.word_range.clone()] == earlier_edit.replacement
            };
            match groups.last_mut().filter(forms_move) {
                Some(group) => group.push(edit),
                None => groups.push(vec![edit]),
            }
        }
        groups
    }

    /// Whether the group `edits` changes the passage, and passes the edit filter and the semantic filter.
    pub fn is_edit_allowed(&self, edits: &[Edit]) -> bool {
        edits.iter().all(|edit| edit_filter::is_edit_allowed(self.input, edit, self.lexicon))
            && apply_edits(&self.units, edits) != self.units
            && !edit_filter::breaks_word(&self.units, edits, self.lexicon)
            && (!self.has_semantic_filter || edit_filter::preserves_meaning(&self.units, edits, self.lexicon))
    }

    /// Merges the group `edits` into one edit, so that a move is accepted or rejected as a unit.
    pub fn merge_edits(&self, edits: &[Edit]) -> Edit {
        Edit::merge_within(&self.input.words, &get_extent(edits), edits)
    }
}

/// Returns the range from the first to the last unit of the group `edits`.
pub fn get_extent(edits: &[Edit]) -> Range<usize> {
    edits[0].word_range.start..edits[edits.len() - 1].word_range.end
}

/// Converts `edit` to a correction of type `Other`, since the Chinese detector does not classify errors.
pub fn create_correction(edit: Edit, confidence: f32) -> Correction {
    Correction::from_edit(edit, confidence, ErrorType::Other)
}
