//! Runs the Chinese systems: three ways to apply the tagger, their ensembles, and the combiner.

use anyhow::Result;
use margin_text::chinese::confusion_edits::find_confusion_edits;
use margin_text::chinese::lexicon::units_to_characters;
use margin_text::edit::{Edit, apply_edits};
use margin_text::word::WordKind;
use margin_types::{Language, System};

use super::language_model::LanguageModel;
use super::passage_analysis::{EditGroup, PassageAnalysis, create_correction};
use crate::correction::Corrections;
use crate::ensemble::EnsembleMethod;
use crate::error::CheckError;
use crate::passage::PassageInput;
use crate::tagger::tags::find_max_error_probability;
use crate::trace::{TraceRow, build_trace_rows};

/// The systems whose outputs the ensembles combine.
const BASE_SYSTEMS: [System; 3] = [System::Detector, System::Clauses, System::Sounds];
/// The amount by which `System::Sounds` lowers the tag threshold.
const SOUNDS_THRESHOLD_DISCOUNT: f32 = 0.1;
/// A shorter clause is tagged together with the adjacent one.
const MIN_CLAUSE_UNITS: usize = 8;
/// The gain in n-gram log probability from which a confusion is corrected before tagging, provided that this also
/// halves the tagger's error probability.
const MIN_CONFUSION_GAIN: f32 = 6.0;

/// A passage together with the language model, if that is loaded.
pub struct SystemRunner<'a> {
    pub analysis: PassageAnalysis<'a>,
    pub language_model: Option<&'a LanguageModel>,
}

impl SystemRunner<'_> {
    pub fn run_system(&self, system: System) -> Result<Corrections> {
        let edits = match EnsembleMethod::from_system(system) {
            Some(method) => method
                .select_edits(&self.run_base_systems()?, |edit_sets| self.compute_perplexities(edit_sets))?
                .into_iter()
                .cloned()
                .collect(),
            None if system == System::Combiner => return self.analysis.select_corrections(),
            None => self.run_base_system(system)?,
        };
        // No combiner has scored these edits, so the confidence of each is the tagger's error probability there.
        let slots = self.analysis.predict_slots()?;
        let to_correction = |edit: Edit| {
            let confidence = find_max_error_probability(&slots[edit.source_slots()]);
            create_correction(edit, confidence)
        };
        Ok(Corrections::from_accepted(edits.into_iter().map(to_correction).collect()))
    }

    /// Returns a row for the original text and for every system. The perplexity ensembles need the language model.
    pub fn trace_systems(&self, combiner_edits: Vec<Edit>) -> Result<Vec<TraceRow>> {
        let compute_perplexities = self
            .language_model
            .is_some()
            .then_some(|edit_sets: &[Vec<&Edit>]| self.compute_perplexities(edit_sets));
        build_trace_rows(&BASE_SYSTEMS, &self.run_base_systems()?, combiner_edits, compute_perplexities)
    }

    fn run_base_systems(&self) -> Result<Vec<Vec<Edit>>> {
        BASE_SYSTEMS.into_iter().map(|system| self.run_base_system(system)).collect()
    }

    fn run_base_system(&self, system: System) -> Result<Vec<Edit>> {
        let groups = match system {
            System::Clauses => self.tag_by_clause()?,
            System::Sounds => self.tag_after_confusions()?,
            _ => self.analysis.find_tagger_edits(self.analysis.tag_thresholds.min_tag_probability)?,
        };
        Ok(groups.iter().map(|edits| self.analysis.merge_edits(edits)).collect())
    }

    /// Tags each clause as a separate sentence, with a full stop instead of its final comma or semicolon.
    fn tag_by_clause(&self) -> Result<Vec<EditGroup>> {
        let analysis = &self.analysis;
        let units = &analysis.input.words;
        let mut corrected_units = Vec::new();
        let mut start = 0;
        for end in 1..=units.len() {
            let last_unit = &units[end - 1];
            let is_clause_boundary =
                "，；".contains(last_unit) && (end - start).min(units.len() - end) >= MIN_CLAUSE_UNITS;
            if !is_clause_boundary && end < units.len() {
                continue;
            }
            let mut clause = PassageInput {
                words: units[start..end].into(),
                word_kinds: analysis.input.word_kinds[start..end].into(),
                target_range: 0..end - start,
                ..*analysis.input
            };
            if is_clause_boundary {
                // The substitute must not be edited or followed by an insertion, so that it can be restored.
                let last_index = end - start - 1;
                clause.words[last_index] = "。".into();
                clause.word_kinds[last_index] = WordKind::Foreign;
                clause.is_fragment = true;
            }
            corrected_units
                .extend(analysis.apply_tags(&clause, analysis.tag_thresholds.min_tag_probability)?);
            if is_clause_boundary && let Some(full_stop) = corrected_units.last_mut() {
                full_stop.clone_from(last_unit);
            }
            start = end;
        }
        Ok(analysis.diff_allowed_edits(&corrected_units))
    }

    /// Corrects the clear character confusions first, so that they do not mislead the tagger, and then tags the result.
    fn tag_after_confusions(&self) -> Result<Vec<EditGroup>> {
        let analysis = &self.analysis;
        let slots = analysis.predict_slots()?;
        let mut corrected_input = analysis.input.clone();
        for (edit, gain) in find_confusion_edits(&units_to_characters(&analysis.units), analysis.lexicon) {
            let index = edit.word_range.start;
            let edits = std::slice::from_ref(&edit);
            let window = index.saturating_sub(1)..analysis.units.len().min(index + 2);
            let is_window_unedited = corrected_input.words[window.clone()] == analysis.input.words[window];
            if gain >= MIN_CONFUSION_GAIN
                && is_window_unedited
                && analysis.is_edit_allowed(edits)
                && let Some(residual) = analysis.predict_residual_errors(edits)?
                && 2.0 * residual.slots[index].error_probability < slots[index].error_probability
            {
                corrected_input.words[index].clone_from(&edit.replacement[0]);
            }
        }
        let min_tag_probability = analysis.tag_thresholds.min_tag_probability - SOUNDS_THRESHOLD_DISCOUNT;
        Ok(analysis.diff_allowed_edits(&analysis.apply_tags(&corrected_input, min_tag_probability)?))
    }

    /// Returns the pseudo-perplexity of the passage after each of `edit_sets`.
    fn compute_perplexities(&self, edit_sets: &[Vec<&Edit>]) -> Result<Vec<f32>> {
        let model =
            self.language_model.ok_or(CheckError::OptionalModelNotLoaded { language: Language::Chinese })?;
        edit_sets
            .iter()
            .map(|edits| model.compute_perplexity(&apply_edits(&self.analysis.units, edits.iter().copied())))
            .collect()
    }
}
