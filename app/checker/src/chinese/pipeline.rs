//! The `LanguagePipeline` for Chinese, which orders the stages that the other modules implement.

use std::any::Any;

use anyhow::Result;
use margin_models::MaskedBert;
use margin_pack::Pack;
use margin_text::chinese::lexicon::Lexicon;
use margin_text::chinese::script::{self, Script};
use margin_text::chinese::{language_detection, protection, split_sentences, split_units, tokenizer};
use margin_text::document::{Document, build_passages};
use margin_text::edit::{Edit, diff_edits};
use margin_types::suggestions::Trace;
use margin_types::{Finding, Language, Settings};

use super::findings::FindingBuilder;
use super::language_model::LanguageModel;
use super::passage_analysis::PassageAnalysis;
use super::systems::SystemRunner;
use super::{edit_filter, pretokenized};
use crate::correction::{Corrections, RewriteOutcome, RewriteRequest};
use crate::document_range::DocumentRange;
use crate::labeled_candidate::LabeledCandidate;
use crate::logistic_model::{Candidate, CombinerParameters};
use crate::pack_json::take_json;
use crate::passage_context::PassageContext;
use crate::pipeline::{
    CandidateGenerator, LanguagePipeline, MeaningComparison, PassageLocation, PipelineHost, SentencePair,
};
use crate::tagger::rules::TagRules;
use crate::tagger::{Correction, ErrorPrediction, Tagger};
use crate::thresholds::{DetectorThresholds, TagThresholdTable};

/// The number of characters that an edit may remove while the sentence's content counts as preserved.
const MAX_REMOVED_CHARACTERS: usize = 2;

pub struct ChinesePipeline {
    lexicon: Lexicon,
    combiner: CombinerParameters,
    tag_thresholds: TagThresholdTable,
    language_model: Option<LanguageModel>,
}

impl ChinesePipeline {
    pub fn load(pack: &mut Pack) -> Result<Self> {
        let thresholds: DetectorThresholds = take_json(pack, "thresholds.json")?;
        let combiner = CombinerParameters::load(pack, thresholds.acceptance)?;
        Ok(Self {
            lexicon: Lexicon::load(pack)?,
            combiner,
            tag_thresholds: thresholds.tagging,
            language_model: None,
        })
    }

    fn analyze_passage<'a>(&'a self, context: &PassageContext<'a>) -> PassageAnalysis<'a> {
        PassageAnalysis::new(
            context,
            &self.lexicon,
            &self.combiner,
            self.tag_thresholds.get(context.input.sensitivity),
        )
    }

    fn create_system_runner<'a>(&'a self, context: &PassageContext<'a>) -> SystemRunner<'a> {
        SystemRunner { analysis: self.analyze_passage(context), language_model: self.language_model.as_ref() }
    }
}

impl LanguagePipeline for ChinesePipeline {
    fn language(&self) -> Language {
        Language::Chinese
    }

    fn tag_rules(&self) -> &dyn TagRules {
        &self.lexicon
    }

    fn chinese_lexicon(&self) -> Option<&Lexicon> {
        Some(&self.lexicon)
    }

    fn has_optional_model(&self) -> bool {
        self.language_model.is_some()
    }

    fn set_optional_model(&mut self, model: Box<dyn Any>) -> Result<(), Box<dyn Any>> {
        self.language_model = Some(LanguageModel::new(*model.downcast::<MaskedBert>()?));
        Ok(())
    }

    fn parse_document(&self, text: String, settings: &Settings) -> Document {
        let mut words = split_units(&text);
        let sentences = split_sentences(&text, &words);
        let passages = build_passages(
            &sentences,
            &words,
            Language::Chinese,
            settings,
            language_detection::detect_language,
        );
        tokenizer::protect_dictionary_words(&mut words, &settings.dictionary);
        let script = Script::detect(&words, &self.lexicon);
        script::convert_to_simplified(&mut words, &self.lexicon);
        protection::protect_names(&mut words, &self.lexicon);
        Document { language: Language::Chinese, text, words, passages, apostrophe: "'", script }
    }

    fn correct_passage(&self, context: &PassageContext) -> Result<Corrections> {
        if !context.input.has_prose() {
            return Ok(Corrections::default());
        }
        self.create_system_runner(context).run_system(context.settings.system)
    }

    /// Returns no corrections, since a perplexity ensemble may reject any of them.
    fn find_early_corrections(&self, _context: &PassageContext) -> Result<Corrections> {
        Ok(Corrections::default())
    }

    fn predict_errors(&self, context: &PassageContext) -> Result<Vec<ErrorPrediction>> {
        context.predict_errors(&self.lexicon)
    }

    /// Returns `false`, since the Chinese tagger output is not cached.
    fn is_tagging_fixed_point(&self, _context: &PassageContext, _edits: &[Edit]) -> Result<bool> {
        Ok(false)
    }

    fn suggest_rewrites(&self, context: &PassageContext, request: &RewriteRequest) -> Result<RewriteOutcome> {
        self.analyze_passage(context).suggest_rewrites(request)
    }

    fn trace_passage(
        &self,
        context: &PassageContext,
        location: PassageLocation,
        host: &dyn PipelineHost,
    ) -> Result<Trace> {
        let runner = self.create_system_runner(context);
        let builder = FindingBuilder::new(location, &self.lexicon);
        let units = builder.list_original_units();
        let mut system_outputs = Vec::new();
        for mut row in runner.trace_systems(host.get_combiner_edits(context)?)? {
            row.edits = row.edits.iter().map(|edit| builder.convert_to_original_script(edit)).collect();
            system_outputs.push(row.into_system_output(&units, <[String]>::concat));
        }
        let slots = runner.analysis.predict_slots()?;
        Ok(Trace {
            flags: vec![false; slots.len()],
            error_probabilities: slots.iter().map(|slot| slot.error_probability).collect(),
            words: units,
            template: None,
            system_outputs,
        })
    }

    fn build_findings(
        &self,
        location: PassageLocation,
        corrections: &Corrections,
        _context: &PassageContext,
    ) -> Result<Vec<Finding>> {
        Ok(FindingBuilder::new(location, &self.lexicon).build_findings(corrections))
    }

    fn build_rewrite_finding(
        &self,
        location: PassageLocation,
        word_range: DocumentRange,
        rewrites: &[Vec<Correction>],
        _context: &PassageContext,
    ) -> Result<Option<Finding>> {
        let word_range = word_range.to_passage_range(location.passage);
        Ok(FindingBuilder::new(location, &self.lexicon).build_finding(word_range, rewrites, &[]))
    }

    fn compare_meaning(&self, sentences: SentencePair, _tagger: &dyn Tagger) -> Result<MeaningComparison> {
        let SentencePair { source_words, target_words, .. } = sentences;
        let edits = diff_edits(&source_words, &target_words);
        let removed_count = source_words.iter().filter(|word| !target_words.contains(word)).count();
        Ok(MeaningComparison {
            passes_semantic_filter: edit_filter::preserves_meaning(&source_words, &edits, &self.lexicon),
            preserves_content: removed_count <= MAX_REMOVED_CHARACTERS,
        })
    }

    fn correct_tokenized(&self, line: &str, settings: &Settings, host: &dyn PipelineHost) -> Result<String> {
        let corrected_text = host.correct_text(&pretokenized::split_characters(line).concat(), settings)?;
        Ok(pretokenized::restore_token_boundaries(line, &corrected_text))
    }

    fn generate_candidates(&self, context: &PassageContext) -> Result<Vec<Candidate>> {
        self.analyze_passage(context).generate_candidates()
    }

    fn label_candidates(
        &self,
        line: &str,
        annotations: &[Vec<Edit>],
        settings: &Settings,
        generate_candidates: CandidateGenerator,
    ) -> Result<Vec<LabeledCandidate>> {
        let document = self.parse_document(pretokenized::split_characters(line).concat(), settings);
        pretokenized::label_candidates(&document, line, annotations, settings, generate_candidates)
    }
}
