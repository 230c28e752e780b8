//! Runs a language pipeline over the passages of a text.

use std::sync::Arc;

use anyhow::Result;
use margin_infer::InstructionSet;
use margin_pack::Pack;
use margin_text::document::Document;
use margin_text::english::Lexicon;
use margin_types::{Coverage, Finding, Language, Settings, System, apply_findings, validate_text_length};
use rayon::prelude::*;

use crate::cache::PassageCache;
use crate::chinese::ChinesePipeline;
use crate::correction::Corrections;
use crate::english::EnglishPipeline;
use crate::error::CheckError;
use crate::findings::set_sentence;
use crate::optional_model::OptionalModel;
use crate::passage::PassageInput;
use crate::passage_context::PassageContext;
use crate::pipeline::{LanguagePipeline, PassageLocation, PipelineHost};
use crate::reversal::remove_reversible_corrections;
use crate::tagger::Tagger;
use crate::tagger::detector::Detector;

/// The grammar checker of one language. Threads can share it.
pub struct Checker {
    pub(crate) tagger: Box<dyn Tagger>,
    pub(crate) pipeline: Box<dyn LanguagePipeline>,
    pub(crate) cache: PassageCache,
}

/// The result of checking a text.
pub struct Report {
    pub coverage: Coverage,
    /// The findings, in order and without overlaps.
    pub findings: Vec<Finding>,
}

impl Checker {
    /// Loads the detector and the pipeline of `language` from its detector pack, in parallel.
    pub fn load(language: Language, mut pack: Pack, instruction_set: InstructionSet) -> Result<Self> {
        let mut detector_pack = pack.split_off(Detector::is_required_file);
        let (detector, pipeline) = rayon::join(
            || Detector::load(&mut detector_pack, instruction_set),
            || load_pipeline(language, &mut pack, Some(instruction_set)),
        );
        Ok(Self { tagger: Box::new(detector?), pipeline: pipeline?, cache: PassageCache::new() })
    }

    /// Loads the pipeline of `language`, and uses `tagger` instead of the detector. `pack` needs no ONNX graphs.
    pub fn load_with_tagger(language: Language, mut pack: Pack, tagger: Box<dyn Tagger>) -> Result<Self> {
        Ok(Self { tagger, pipeline: load_pipeline(language, &mut pack, None)?, cache: PassageCache::new() })
    }

    pub fn language(&self) -> Language {
        self.pipeline.language()
    }

    /// Enables the systems that need `optional_model`. Fails if it is for another language.
    pub fn add_optional_model(&mut self, optional_model: OptionalModel) -> Result<()> {
        let OptionalModel { language: model_language, model } = optional_model;
        let checker_language = self.language();
        self.pipeline
            .set_optional_model(model)
            .map_err(|_| CheckError::OptionalModelMismatch { model_language, checker_language }.into())
    }

    pub fn has_optional_model(&self) -> bool {
        self.pipeline.has_optional_model()
    }

    /// Returns the English word lists, or `None` for the checker of another language.
    pub fn english_lexicon(&self) -> Option<&Lexicon> {
        self.pipeline.english_lexicon()
    }

    /// Returns the Chinese word lists, or `None` for the checker of another language.
    pub fn chinese_lexicon(&self) -> Option<&margin_text::chinese::lexicon::Lexicon> {
        self.pipeline.chinese_lexicon()
    }

    /// Checks the passages of `text` in parallel.
    pub fn check(&self, text: &str, settings: &Settings) -> Result<Report> {
        self.check_passages(text, settings, |document, passage_index| {
            self.check_passage(document, passage_index, settings)
        })
    }

    /// Checks `text` like `check`, and caches the annotations that `annotate_document` returns.
    pub fn check_and_annotate(&self, text: &str, settings: &Settings) -> Result<Report> {
        self.check_passages(text, settings, |document, passage_index| {
            let findings = self.check_passage(document, passage_index, settings)?;
            self.annotate_passage(document, passage_index, settings)?;
            Ok(findings)
        })
    }

    fn check_passages(
        &self,
        text: &str,
        settings: &Settings,
        check_passage: impl Fn(&Document, usize) -> Result<Vec<Finding>> + Sync,
    ) -> Result<Report> {
        let document = self.parse_document(text.into(), settings)?;
        let findings_by_passage: Vec<_> = (0..document.passages.len())
            .into_par_iter()
            .map(|passage_index| check_passage(&document, passage_index))
            .collect::<Result<_>>()?;
        Ok(Report { coverage: document.compute_coverage(), findings: findings_by_passage.concat() })
    }

    /// Returns `text` with the first replacement of every finding applied, except those of uncertain findings.
    pub fn correct(&self, text: &str, settings: &Settings) -> Result<String> {
        Ok(apply_findings(text, 0..text.len(), &self.check(text, settings)?.findings))
    }

    /// Converts the checker to a function that corrects a text with the detector alone.
    pub fn into_proofreader(self) -> impl Fn(&str) -> Result<String> + Send + Sync {
        let settings = Settings { system: System::Detector, ..Settings::default() };
        move |text| self.correct(text, &settings)
    }

    /// Corrects a sentence of space-separated tokens, and returns it in the same form, as M2 scorers require.
    pub fn correct_tokenized(&self, line: &str, settings: &Settings) -> Result<String> {
        self.validate_system(settings.system)?;
        self.pipeline.correct_tokenized(line, settings, self)
    }

    /// Frees the cached results, for callers that will not check the same passages again.
    pub fn clear_cache(&self) {
        self.cache.clear();
    }

    pub(crate) fn validate_system(&self, system: System) -> Result<(), CheckError> {
        let language = self.language();
        if system.supports_language(language) {
            Ok(())
        } else {
            Err(CheckError::UnsupportedSystem { system, language })
        }
    }

    /// Validates and parses `text`, and reserves cache capacity for its passages.
    pub(crate) fn parse_document(&self, text: String, settings: &Settings) -> Result<Document> {
        validate_text_length(&text)?;
        self.validate_system(settings.system)?;
        let document = self.pipeline.parse_document(text, settings);
        self.cache.reserve(document.passages.len());
        Ok(document)
    }

    /// Returns the final findings of one passage.
    pub(crate) fn check_passage(
        &self,
        document: &Document,
        passage_index: usize,
        settings: &Settings,
    ) -> Result<Vec<Finding>> {
        self.build_findings(document, passage_index, settings, |context| self.get_corrections(context))
    }

    /// Returns the findings that can be shown before the optional model has run, because it never retracts them.
    pub(crate) fn find_early_findings(
        &self,
        document: &Document,
        passage_index: usize,
        settings: &Settings,
    ) -> Result<Vec<Finding>> {
        self.build_findings(document, passage_index, settings, |context| {
            self.pipeline.find_early_corrections(context).map(Arc::new)
        })
    }

    /// Whether `check_passage` would run no model.
    pub(crate) fn is_cached(&self, document: &Document, passage_index: usize, settings: &Settings) -> bool {
        if !document.is_checked(passage_index) {
            return true;
        }
        let input = PassageInput::new(&document.words, &document.passages[passage_index], settings);
        self.cache.contains(&self.create_context(&input, settings).create_correction_key())
    }

    fn build_findings(
        &self,
        document: &Document,
        passage_index: usize,
        settings: &Settings,
        correct_passage: impl FnOnce(&PassageContext) -> Result<Arc<Corrections>>,
    ) -> Result<Vec<Finding>> {
        if !document.is_checked(passage_index) {
            return Ok(vec![]);
        }
        let passage = &document.passages[passage_index];
        let input = PassageInput::new(&document.words, passage, settings);
        let context = self.create_context(&input, settings);
        let corrections = correct_passage(&context)?;
        let location = PassageLocation { document, passage };
        let mut findings = self.pipeline.build_findings(location, &corrections, &context)?;
        // Passages are checked independently, so a finding must not extend into the text of an adjacent one.
        let region = document.get_passage_span(passage_index);
        findings.retain(|finding| region.start <= finding.span.start && finding.span.end <= region.end);
        for finding in &mut findings {
            set_sentence(finding, location);
        }
        Ok(findings)
    }
}

impl PipelineHost for Checker {
    fn create_context<'a>(&'a self, input: &'a PassageInput, settings: &'a Settings) -> PassageContext<'a> {
        PassageContext::new(input, settings, &*self.tagger, &self.cache)
    }

    fn get_corrections(&self, context: &PassageContext) -> Result<Arc<Corrections>> {
        self.cache.get_or_compute(context.create_correction_key(), || {
            let mut corrections = self.pipeline.correct_passage(context)?;
            // The other systems exist for comparison, so their output is not post-processed.
            if matches!(context.settings.system, System::Combiner | System::Detector) {
                remove_reversible_corrections(&mut corrections, context, &*self.pipeline)?;
            }
            Ok(corrections)
        })
    }

    fn correct_text(&self, text: &str, settings: &Settings) -> Result<String> {
        self.correct(text, settings)
    }
}

/// Loads no ONNX graph if `instruction_set` is `None`.
fn load_pipeline(
    language: Language,
    pack: &mut Pack,
    instruction_set: Option<InstructionSet>,
) -> Result<Box<dyn LanguagePipeline>> {
    match language {
        Language::English => Ok(Box::new(EnglishPipeline::load(pack, instruction_set)?)),
        Language::Chinese => Ok(Box::new(ChinesePipeline::load(pack)?)),
        Language::Other => Err(CheckError::UnsupportedLanguage { language }.into()),
    }
}
