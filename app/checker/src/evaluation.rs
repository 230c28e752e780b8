//! The methods of `Checker` that only training and evaluation use.
//!
//! A `line` consists of space-separated tokens. Each of `annotations` holds one annotator's edits to those tokens.

use anyhow::Result;
use margin_text::edit::Edit;
use margin_types::Settings;

use crate::checker::Checker;
use crate::english::ExplainedEdit;
use crate::labeled_candidate::LabeledCandidate;
use crate::logistic_model::{Candidate, Features};
use crate::pipeline::PipelineHost;
use crate::tagger::Correction;

impl Checker {
    /// Returns the training examples for the combiner of `settings.system`.
    pub fn list_combiner_examples(
        &self,
        line: &str,
        annotations: &[Vec<Edit>],
        settings: &Settings,
    ) -> Result<Vec<LabeledCandidate>> {
        self.pipeline.label_candidates(line, annotations, settings, &|input| {
            self.pipeline.generate_candidates(&self.create_context(input, settings))
        })
    }

    /// Returns the training examples for the English spelling ranker.
    pub fn list_spelling_examples(
        &self,
        line: &str,
        annotations: &[Vec<Edit>],
        settings: &Settings,
    ) -> Result<Vec<LabeledCandidate>> {
        self.pipeline.label_candidates(line, annotations, settings, &|input| {
            self.pipeline.generate_spelling_candidates(&self.create_context(input, settings))
        })
    }

    /// Returns the corrections that a learner would be offered, with their confidence and no features.
    pub fn list_offered_examples(
        &self,
        line: &str,
        annotations: &[Vec<Edit>],
        settings: &Settings,
    ) -> Result<Vec<LabeledCandidate>> {
        self.validate_system(settings.system)?;
        let to_candidate = |correction: &Correction| Candidate {
            correction: correction.clone(),
            features: Features::default(),
        };
        self.pipeline.label_candidates(line, annotations, settings, &|input| {
            let corrections = self.get_corrections(&self.create_context(input, settings))?;
            Ok(corrections.accepted.iter().map(to_candidate).collect())
        })
    }

    /// Classifies `edit` of the English `words`, and finds its evidence as a finding does.
    pub fn explain_edit(&self, words: &[String], edit: &Edit) -> Result<ExplainedEdit> {
        self.pipeline.explain_edit(&Vec::from_iter(words.iter().map(String::as_str)), edit, &*self.tagger)
    }

    /// Runs the English corrector with the spans of `gold_edits` as its template, which simulates a perfect detector.
    pub fn correct_with_gold_template(
        &self,
        line: &str,
        gold_edits: &[Edit],
        settings: &Settings,
    ) -> Result<String> {
        self.pipeline.correct_with_gold_template(line, gold_edits, settings, self)
    }
}
