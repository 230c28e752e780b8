//! Runs the English systems that need the corrector: the corrector itself, the ensembles and the combiner.

use anyhow::Result;
use margin_text::edit::Edit;
use margin_types::System;

use super::combiner::Selection;
use super::corrector::{Corrector, CorrectorSession};
use super::passage_analysis::PassageAnalysis;
use crate::correction::Corrections;
use crate::ensemble::EnsembleMethod;
use crate::tagger::Correction;
use crate::trace::{TraceRow, build_trace_rows};

/// The systems whose outputs the ensembles combine.
const BASE_SYSTEMS: [System; 3] = [System::Detector, System::Corrector, System::CorrectorPlain];

/// A tagged passage together with the corrector.
pub struct SystemRunner<'a> {
    pub analysis: &'a PassageAnalysis<'a>,
    pub session: CorrectorSession<'a>,
}

impl<'a> SystemRunner<'a> {
    /// Returns `None` if the passage has no prose, or exceeds the corrector's input.
    pub fn new(corrector: &'a Corrector, analysis: &'a PassageAnalysis<'a>) -> Result<Option<Self>> {
        let session = CorrectorSession::new(corrector, analysis.lexicon, analysis.input())?;
        Ok(session.map(|session| Self { analysis, session }))
    }

    /// Returns the corrector's edits for the template in which the slots of `flags` are flagged.
    pub fn run_corrector(&self, flags: &[bool]) -> Result<Vec<Edit>> {
        self.session.generate_edits(&mut self.session.encode_template(flags)?)
    }

    pub fn run_system(&self, system: System) -> Result<Selection> {
        let Self { analysis, session } = self;
        let edits = match (system, EnsembleMethod::from_system(system)) {
            (_, Some(method)) => {
                let compute_perplexities = |edit_sets: &[Vec<&Edit>]| {
                    session.compute_perplexities(&mut session.corrector.create_language_model()?, edit_sets)
                };
                method
                    .select_edits(&self.run_base_systems()?, compute_perplexities)?
                    .into_iter()
                    .cloned()
                    .collect()
            }
            (System::Corrector, _) => self.run_corrector(&analysis.compute_template_flags())?,
            (System::CorrectorPlain, _) => self.run_corrector(&session.create_flags(&[]))?,
            _ => return analysis.select_candidates(self.generate_candidates()?, &session.corrector.combiner),
        };
        let corrections = Corrections::from_accepted(self.convert_to_corrections(edits));
        Ok(Selection { corrections, rejected_candidates: vec![] })
    }

    /// Returns a row for the original text and for every system.
    pub fn trace_systems(&self, combiner_edits: Vec<Edit>) -> Result<Vec<TraceRow>> {
        let mut language_model = self.session.corrector.create_language_model()?;
        let compute_perplexities =
            |edit_sets: &[Vec<&Edit>]| self.session.compute_perplexities(&mut language_model, edit_sets);
        build_trace_rows(&BASE_SYSTEMS, &self.run_base_systems()?, combiner_edits, Some(compute_perplexities))
    }

    /// Converts `edits` that no combiner has scored. The confidence of each is the tagger's error probability there.
    pub fn convert_to_corrections(&self, edits: Vec<Edit>) -> Vec<Correction> {
        let to_correction = |edit| {
            let confidence = self.analysis.get_error_probability(&edit);
            self.analysis.create_correction(edit, confidence)
        };
        edits.into_iter().map(to_correction).collect()
    }

    /// Returns the edits of each of `BASE_SYSTEMS`.
    fn run_base_systems(&self) -> Result<Vec<Vec<Edit>>> {
        let flags = self.analysis.compute_template_flags();
        let template_edits = self.run_corrector(&flags)?;
        let plain_edits = if flags.contains(&true) {
            self.run_corrector(&self.session.create_flags(&[]))?
        } else {
            template_edits.clone()
        };
        Ok(vec![self.analysis.list_tagger_edits(), template_edits, plain_edits])
    }
}
