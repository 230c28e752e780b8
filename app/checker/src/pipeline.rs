//! The interface between the checker and the language-specific stages.

use std::any::Any;
use std::sync::Arc;

use anyhow::Result;
use margin_text::document::{Document, Passage};
use margin_text::edit::Edit;
use margin_text::english::Lexicon;
use margin_types::suggestions::Trace;
use margin_types::{Finding, Language, Settings, System};

use crate::annotation::PassageAnnotation;
use crate::correction::{Corrections, RewriteOutcome, RewriteRequest};
use crate::document_range::DocumentRange;
use crate::english::ExplainedEdit;
use crate::error::CheckError;
use crate::labeled_candidate::LabeledCandidate;
use crate::logistic_model::Candidate;
use crate::passage::PassageInput;
use crate::passage_context::PassageContext;
use crate::tagger::rules::TagRules;
use crate::tagger::{Correction, ErrorPrediction, Tagger};

/// A passage in its document, which findings are built for.
#[derive(Clone, Copy)]
pub struct PassageLocation<'a> {
    pub document: &'a Document,
    pub passage: &'a Passage,
}

/// A sentence before and after a candidate correction.
pub struct SentencePair<'a> {
    pub source_words: Vec<&'a str>,
    /// One prediction for each of `source_words`, and one for the end of the sentence.
    pub source_predictions: &'a [ErrorPrediction],
    pub target_words: Vec<&'a str>,
}

pub struct MeaningComparison {
    /// Whether the semantic filter accepts every edit between the two sentences.
    pub passes_semantic_filter: bool,
    /// Whether the content words of the source remain in the target.
    pub preserves_content: bool,
}

/// Generates the candidates of one passage, for evaluation.
pub type CandidateGenerator<'a> = &'a dyn Fn(&PassageInput) -> Result<Vec<Candidate>>;

/// The stages of checking that differ by language. Implementations share this interface, not their algorithms.
pub trait LanguagePipeline: Send + Sync {
    fn language(&self) -> Language;

    fn tag_rules(&self) -> &dyn TagRules;

    /// Returns the English word lists, which only the English pipeline has.
    fn english_lexicon(&self) -> Option<&Lexicon> {
        None
    }

    /// Returns the Chinese word lists, which only the Chinese pipeline has.
    fn chinese_lexicon(&self) -> Option<&margin_text::chinese::lexicon::Lexicon> {
        None
    }

    fn has_optional_model(&self) -> bool;

    /// Stores `model`, or returns it as the error if it is not of this language's optional model type.
    fn set_optional_model(&mut self, model: Box<dyn Any>) -> Result<(), Box<dyn Any>>;

    /// Tokenizes `text`, splits it into passages, and protects the words that must not change.
    fn parse_document(&self, text: String, settings: &Settings) -> Document;

    /// Runs the system that the context's settings select.
    fn correct_passage(&self, context: &PassageContext) -> Result<Corrections>;

    /// Returns the corrections that can be shown before the optional model has run, because it never retracts them.
    fn find_early_corrections(&self, context: &PassageContext) -> Result<Corrections>;

    /// Annotates an unedited passage that has prose. Returns `None` if the language has no parser.
    fn annotate_passage(
        &self,
        _input: &PassageInput,
        _tagger: &dyn Tagger,
    ) -> Result<Option<PassageAnnotation>> {
        Ok(None)
    }

    /// Returns the tagger's error prediction for each slot of the unedited passage.
    fn predict_errors(&self, context: &PassageContext) -> Result<Vec<ErrorPrediction>>;

    /// Whether it is known, without another forward pass, that the tagger changes nothing more after `edits`.
    fn is_tagging_fixed_point(&self, context: &PassageContext, edits: &[Edit]) -> Result<bool>;

    /// Generates rewrites of the requested words. The passage must have prose.
    fn suggest_rewrites(&self, context: &PassageContext, request: &RewriteRequest) -> Result<RewriteOutcome>;

    /// Returns the output of every system whose models are loaded. The passage must have prose.
    fn trace_passage(
        &self,
        context: &PassageContext,
        location: PassageLocation,
        host: &dyn PipelineHost,
    ) -> Result<Trace>;

    /// Converts `corrections` to findings, and adds those of the rules. They are in order and do not overlap.
    fn build_findings(
        &self,
        location: PassageLocation,
        corrections: &Corrections,
        context: &PassageContext,
    ) -> Result<Vec<Finding>>;

    /// Converts `rewrites` of `word_range`, best first, to one finding with a replacement for each.
    fn build_rewrite_finding(
        &self,
        location: PassageLocation,
        word_range: DocumentRange,
        rewrites: &[Vec<Correction>],
        context: &PassageContext,
    ) -> Result<Option<Finding>>;

    fn compare_meaning(&self, sentences: SentencePair, tagger: &dyn Tagger) -> Result<MeaningComparison>;

    /// Corrects a `line` of space-separated tokens, and returns it in the same form.
    fn correct_tokenized(&self, line: &str, settings: &Settings, host: &dyn PipelineHost) -> Result<String>;

    /// Returns the candidates that the combiner of the selected system scores, with their features.
    fn generate_candidates(&self, context: &PassageContext) -> Result<Vec<Candidate>>;

    /// Labels the candidates of each passage of the tokenized `line`. Each of `annotations` holds the edits of one
    /// annotator to the line's tokens.
    fn label_candidates(
        &self,
        line: &str,
        annotations: &[Vec<Edit>],
        settings: &Settings,
        generate_candidates: CandidateGenerator,
    ) -> Result<Vec<LabeledCandidate>>;

    /// Returns the candidates that the spelling ranker scores. Fails if the language has no spelling ranker.
    fn generate_spelling_candidates(&self, _context: &PassageContext) -> Result<Vec<Candidate>> {
        Err(CheckError::UnsupportedOperation { operation: "spelling ranking", language: self.language() }
            .into())
    }

    /// Classifies `edit` of `words`. Fails if the language has no edit classifier.
    fn explain_edit(&self, _words: &[&str], _edit: &Edit, _tagger: &dyn Tagger) -> Result<ExplainedEdit> {
        Err(CheckError::UnsupportedOperation { operation: "edit classification", language: self.language() }
            .into())
    }

    /// Corrects the tokenized `line` with the spans of `gold_edits` as the corrector's template. Fails if the
    /// language has no corrector.
    fn correct_with_gold_template(
        &self,
        _line: &str,
        _gold_edits: &[Edit],
        _settings: &Settings,
        _host: &dyn PipelineHost,
    ) -> Result<String> {
        Err(CheckError::UnsupportedOperation { operation: "gold templates", language: self.language() }
            .into())
    }
}

/// The operations of the checker that a pipeline may call, without a dependency on `Checker`.
pub trait PipelineHost {
    fn create_context<'a>(&'a self, input: &'a PassageInput, settings: &'a Settings) -> PassageContext<'a>;

    /// Returns the corrections that are offered for a passage, from the cache if possible.
    fn get_corrections(&self, context: &PassageContext) -> Result<Arc<Corrections>>;

    /// Returns `text` with the first replacement of every finding applied.
    fn correct_text(&self, text: &str, settings: &Settings) -> Result<String>;

    /// Returns the combiner's edits for a passage, whichever system `context` selects.
    fn get_combiner_edits(&self, context: &PassageContext) -> Result<Vec<Edit>> {
        let settings = Settings { system: System::Combiner, ..context.settings.clone() };
        Ok(self.get_corrections(&PassageContext { settings: &settings, ..*context })?.to_edits())
    }
}
