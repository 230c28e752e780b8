//! The `LanguagePipeline` for English, which orders the stages that the other modules implement.

use std::any::Any;
use std::sync::Arc;

use anyhow::Result;
use margin_infer::InstructionSet;
use margin_pack::Pack;
use margin_text::document::Document;
use margin_text::edit::{Edit, apply_edits};
use margin_text::english::detokenizer::detokenize;
use margin_text::english::{Lexicon, alignment, document, split_words};
use margin_types::suggestions::Trace;
use margin_types::{Finding, Language, Settings, System};

use super::combiner::Selection;
use super::corrector::Corrector;
use super::corrector::template::format_readable_template;
use super::explain::ExplainedEdit;
use super::findings::FindingBuilder;
use super::grouping::convert_to_dialect;
use super::homophones::find_homophone_corrections;
use super::passage_analysis::PassageAnalysis;
use super::patterns::find_pattern_corrections;
use super::pretokenized::{TokenizedLine, convert_token_edits, shift_to_passage};
use super::semantic_filter::SemanticFilter;
use super::spelling_ranker::SpellingRanker;
use super::syntax::{EditFeatures, SentenceAnalysis, SyntaxHeads};
use super::systems::SystemRunner;
use crate::annotation::PassageAnnotation;
use crate::cache::Stage;
use crate::correction::{Corrections, RewriteOutcome, RewriteRequest};
use crate::document_range::DocumentRange;
use crate::error::CheckError;
use crate::labeled_candidate::LabeledCandidate;
use crate::logistic_model::{Candidate, CombinerParameters, LogisticModel};
use crate::pack_json::take_json;
use crate::passage::PassageInput;
use crate::passage_context::PassageContext;
use crate::pipeline::{
    CandidateGenerator, LanguagePipeline, MeaningComparison, PassageLocation, PipelineHost, SentencePair,
};
use crate::tagger::cache::CachedTagger;
use crate::tagger::iterative::apply_tags_iteratively;
use crate::tagger::rules::TagRules;
use crate::tagger::{Correction, ErrorPrediction, Tagger, TaggerOutput};
use crate::thresholds::{DetectorThresholds, TagThresholdTable};
use crate::trace::TraceRow;

/// The probability from which a spelling candidate is substituted before the tags are applied.
const MIN_SPELLING_PROBABILITY: f32 = 0.25;

pub struct EnglishPipeline {
    lexicon: Lexicon,
    corrector: Option<Corrector>,
    /// Selects among the tagger's candidates when the corrector does not run.
    detector_combiner: CombinerParameters,
    tag_thresholds: TagThresholdTable,
    spelling_model: LogisticModel,
    /// `None` if the tagger is not the detector, whose states the heads read.
    syntax_heads: Option<SyntaxHeads>,
}

impl EnglishPipeline {
    /// Loads the syntax heads only if `instruction_set` is given.
    pub fn load(pack: &mut Pack, instruction_set: Option<InstructionSet>) -> Result<Self> {
        let syntax_heads =
            instruction_set.map(|instruction_set| SyntaxHeads::load(pack, instruction_set)).transpose()?;
        let thresholds: DetectorThresholds = take_json(pack, "thresholds.json")?;
        let detector_combiner = CombinerParameters::load(pack, thresholds.acceptance)?;
        let spelling_model = take_json(pack, "spelling.json")?;
        // The first call of the tokenizer compiles its patterns, so that is done in parallel with loading.
        let (lexicon, _) = rayon::join(|| Lexicon::load(pack), || split_words("Ready."));
        Ok(Self {
            lexicon: lexicon?,
            corrector: None,
            detector_combiner,
            tag_thresholds: thresholds.tagging,
            spelling_model,
            syntax_heads,
        })
    }

    fn analyze_edits(
        &self,
        words: &[&str],
        edits: &[Edit],
        tagger: &dyn Tagger,
    ) -> Result<(SentenceAnalysis, Vec<EditFeatures>)> {
        match &self.syntax_heads {
            Some(heads) if !edits.is_empty() => heads.analyze_edits(words, edits, tagger, &self.lexicon),
            _ => Ok((SentenceAnalysis::from_edits(words, edits), vec![])),
        }
    }

    /// Returns the analysis of the passage after `corrections`, which must be in order.
    fn get_analysis(
        &self,
        context: &PassageContext,
        corrections: &[Correction],
    ) -> Result<Arc<SentenceAnalysis>> {
        let mut edits: Vec<Edit> = corrections.iter().map(Correction::to_edit).collect();
        for edit in &mut edits {
            convert_to_dialect(&mut edit.replacement, context.settings.dialect, &self.lexicon);
        }
        let analyze = || {
            let (mut analysis, _) =
                self.analyze_edits(&context.input.to_model_words(), &edits, context.tagger)?;
            // Explanations quote the learner's addresses and code, not their placeholder.
            analysis.sentence.set_words(&apply_edits(&context.input.words, &edits));
            Ok(analysis)
        };
        if edits.is_empty() {
            return analyze().map(Arc::new);
        }
        context
            .cache
            .get_or_compute(context.create_cache_key(Stage::Analysis { edits: edits.clone() }), analyze)
    }

    fn create_tagger<'a>(&'a self, context: &PassageContext<'a>) -> CachedTagger<'a> {
        CachedTagger::new(context.tagger, &self.lexicon, context.inference_mode)
    }

    /// Returns the tagger output that every system starts from. It is cached independently of the system.
    fn get_tagger_output(
        &self,
        context: &PassageContext,
        tagger: &CachedTagger,
    ) -> Result<Arc<TaggerOutput>> {
        context.cache.get_or_compute(context.create_tagging_key(), || {
            let input = context.input;
            let ranker = SpellingRanker { input, tagger, lexicon: &self.lexicon };
            let (mut initial_corrections, improbable_respellings): (Vec<_>, Vec<_>) = ranker
                .rank_corrections(&self.spelling_model)?
                .into_iter()
                .partition(|correction| correction.confidence >= MIN_SPELLING_PROBABILITY);
            initial_corrections.extend(find_pattern_corrections(input, &self.lexicon));
            initial_corrections.extend(find_homophone_corrections(input, tagger)?);
            let thresholds = self.tag_thresholds.get(input.sensitivity);
            let mut output = apply_tags_iteratively(input, tagger, thresholds, &initial_corrections)?;
            output.low_confidence_candidates.splice(..0, improbable_respellings);
            Ok(output)
        })
    }

    fn analyze_passage<'a>(&'a self, context: &PassageContext<'a>) -> Result<PassageAnalysis<'a>> {
        let tagger = self.create_tagger(context);
        let tagger_output = self.get_tagger_output(context, &tagger)?;
        let tag_thresholds = self.tag_thresholds.get(context.input.sensitivity);
        Ok(PassageAnalysis::new(*context, &self.lexicon, tagger, tagger_output, tag_thresholds))
    }

    /// Returns `None` for a passage that the corrector cannot process. Fails if the corrector is not loaded.
    fn create_system_runner<'a>(
        &'a self,
        analysis: &'a PassageAnalysis<'a>,
    ) -> Result<Option<SystemRunner<'a>>> {
        let corrector = self
            .corrector
            .as_ref()
            .ok_or(CheckError::OptionalModelNotLoaded { language: Language::English })?;
        SystemRunner::new(corrector, analysis)
    }

    fn select_without_corrector(&self, analysis: &PassageAnalysis) -> Result<Selection> {
        analysis.select_candidates(analysis.generate_candidates()?, &self.detector_combiner)
    }
}

impl LanguagePipeline for EnglishPipeline {
    fn language(&self) -> Language {
        Language::English
    }

    fn tag_rules(&self) -> &dyn TagRules {
        &self.lexicon
    }

    fn english_lexicon(&self) -> Option<&Lexicon> {
        Some(&self.lexicon)
    }

    fn has_optional_model(&self) -> bool {
        self.corrector.is_some()
    }

    fn set_optional_model(&mut self, model: Box<dyn Any>) -> Result<(), Box<dyn Any>> {
        self.corrector = Some(*model.downcast::<Corrector>()?);
        Ok(())
    }

    fn parse_document(&self, text: String, settings: &Settings) -> Document {
        document::parse_document(text, settings, &self.lexicon)
    }

    fn correct_passage(&self, context: &PassageContext) -> Result<Corrections> {
        let system = context.settings.system;
        let analysis = self.analyze_passage(context)?;
        let runner = if system == System::Detector { None } else { self.create_system_runner(&analysis)? };
        let selection = match runner {
            Some(runner) => runner.run_system(system)?,
            None => self.select_without_corrector(&analysis)?,
        };
        let mut corrections = analysis.filter_corrections(selection.corrections)?;
        if matches!(system, System::Detector | System::Combiner) {
            corrections.uncertain =
                analysis.find_uncertain_corrections(&corrections, &selection.rejected_candidates)?;
        }
        Ok(corrections)
    }

    fn find_early_corrections(&self, context: &PassageContext) -> Result<Corrections> {
        let analysis = self.analyze_passage(context)?;
        analysis.filter_corrections(Corrections::from_accepted(analysis.find_high_confidence_corrections()))
    }

    fn annotate_passage(
        &self,
        input: &PassageInput,
        tagger: &dyn Tagger,
    ) -> Result<Option<PassageAnnotation>> {
        self.syntax_heads
            .as_ref()
            .map_or(Ok(None), |heads| heads.annotate_passage(input, tagger, &self.lexicon))
    }

    fn predict_errors(&self, context: &PassageContext) -> Result<Vec<ErrorPrediction>> {
        if context.input.has_prose() {
            Ok(self.get_tagger_output(context, &self.create_tagger(context))?.error_predictions.clone())
        } else {
            context.predict_errors(&self.lexicon)
        }
    }

    fn is_tagging_fixed_point(&self, context: &PassageContext, edits: &[Edit]) -> Result<bool> {
        let output = self.get_tagger_output(context, &self.create_tagger(context))?;
        let words = &context.input.words;
        Ok(output.residual_probabilities.is_some()
            && apply_edits(words, &output.to_edits()) == apply_edits(words, edits))
    }

    fn suggest_rewrites(&self, context: &PassageContext, request: &RewriteRequest) -> Result<RewriteOutcome> {
        let analysis = self.analyze_passage(context)?;
        match self.create_system_runner(&analysis)? {
            Some(runner) => runner.suggest_rewrites(request),
            None => Ok(RewriteOutcome::PassageTooLong),
        }
    }

    fn trace_passage(
        &self,
        context: &PassageContext,
        _location: PassageLocation,
        host: &dyn PipelineHost,
    ) -> Result<Trace> {
        let analysis = self.analyze_passage(context)?;
        let runner = if self.has_optional_model() { self.create_system_runner(&analysis)? } else { None };
        let rows = match runner {
            Some(runner) => runner.trace_systems(host.get_combiner_edits(context)?)?,
            None => {
                let edits = self.select_without_corrector(&analysis)?.corrections.to_edits();
                vec![TraceRow::new(System::Detector, edits)]
            }
        };
        // Joined after a dummy word, so that each segment includes its leading space if it has one.
        let detokenize =
            |words: &[String]| detokenize(&[&["_".to_string()], words].concat())[1..].to_string();
        let words = &context.input.words;
        let flags = analysis.compute_template_flags();
        Ok(Trace {
            error_probabilities: analysis
                .error_predictions()
                .iter()
                .map(|prediction| prediction.probability)
                .collect(),
            template: Some(format_readable_template(words, &flags)),
            words: words.clone(),
            flags,
            system_outputs: rows.into_iter().map(|row| row.into_system_output(words, detokenize)).collect(),
        })
    }

    fn build_findings(
        &self,
        location: PassageLocation,
        corrections: &Corrections,
        context: &PassageContext,
    ) -> Result<Vec<Finding>> {
        let analyze = |corrections: &[Correction]| self.get_analysis(context, corrections);
        FindingBuilder::new(location, &self.lexicon, context.settings.dialect, &analyze)
            .build_findings(corrections)
    }

    fn build_rewrite_finding(
        &self,
        location: PassageLocation,
        word_range: DocumentRange,
        rewrites: &[Vec<Correction>],
        context: &PassageContext,
    ) -> Result<Option<Finding>> {
        let analyze = |corrections: &[Correction]| self.get_analysis(context, corrections);
        FindingBuilder::new(location, &self.lexicon, context.settings.dialect, &analyze)
            .build_rewrite_finding(word_range, rewrites)
    }

    fn explain_edit(&self, words: &[&str], edit: &Edit, tagger: &dyn Tagger) -> Result<ExplainedEdit> {
        let (analysis, mut features) = self.analyze_edits(words, std::slice::from_ref(edit), tagger)?;
        Ok(ExplainedEdit::new(words, edit, &analysis, features.pop(), &self.lexicon))
    }

    fn compare_meaning(&self, sentences: SentencePair, tagger: &dyn Tagger) -> Result<MeaningComparison> {
        let edits = alignment::extract_edits(&sentences.source_words, &sentences.target_words, &self.lexicon);
        let filter = SemanticFilter {
            words: sentences.source_words,
            error_predictions: sentences.source_predictions,
            tagger,
            lexicon: &self.lexicon,
        };
        let mut comparison = MeaningComparison { passes_semantic_filter: true, preserves_content: true };
        for edit in &edits {
            comparison.passes_semantic_filter =
                comparison.passes_semantic_filter && filter.is_edit_allowed(edit, &edits)?;
            comparison.preserves_content =
                comparison.preserves_content && filter.preserves_content(edit, &edits)?;
        }
        Ok(comparison)
    }

    fn correct_tokenized(&self, line: &str, settings: &Settings, host: &dyn PipelineHost) -> Result<String> {
        TokenizedLine::parse(line, settings, &self.lexicon)?.apply_corrections(|_, input| {
            Ok(host.get_corrections(&host.create_context(input, settings))?.to_edits())
        })
    }

    fn generate_candidates(&self, context: &PassageContext) -> Result<Vec<Candidate>> {
        let analysis = self.analyze_passage(context)?;
        if context.settings.system == System::Detector {
            return analysis.generate_candidates();
        }
        self.create_system_runner(&analysis)?.map_or(Ok(vec![]), |runner| runner.generate_candidates())
    }

    fn label_candidates(
        &self,
        line: &str,
        annotations: &[Vec<Edit>],
        settings: &Settings,
        generate_candidates: CandidateGenerator,
    ) -> Result<Vec<LabeledCandidate>> {
        let gold_edits: Vec<Edit> =
            annotations.iter().flat_map(|edits| convert_token_edits(line, edits)).collect();
        let mut examples = Vec::new();
        for (passage, input) in TokenizedLine::parse(line, settings, &self.lexicon)?.iter_passages() {
            for candidate in generate_candidates(&input)? {
                examples.push(LabeledCandidate::new(candidate, &passage, |edit| gold_edits.contains(edit)));
            }
        }
        Ok(examples)
    }

    fn generate_spelling_candidates(&self, context: &PassageContext) -> Result<Vec<Candidate>> {
        let tagger = self.create_tagger(context);
        let ranker = SpellingRanker { input: context.input, tagger: &tagger, lexicon: &self.lexicon };
        Ok(ranker.generate_candidates()?.into_iter().flatten().collect())
    }

    fn correct_with_gold_template(
        &self,
        line: &str,
        gold_edits: &[Edit],
        settings: &Settings,
        host: &dyn PipelineHost,
    ) -> Result<String> {
        let gold_edits = convert_token_edits(line, gold_edits);
        TokenizedLine::parse(line, settings, &self.lexicon)?.apply_corrections(|passage, input| {
            let analysis = self.analyze_passage(&host.create_context(input, settings))?;
            let Some(runner) = self.create_system_runner(&analysis)? else {
                return Ok(analysis.tagger_output.to_edits());
            };
            let slot_ranges: Vec<_> =
                shift_to_passage(&gold_edits, passage).map(|edit| edit.source_slots()).collect();
            runner.run_corrector(&runner.session.create_flags(&slot_ranges))
        })
    }
}
