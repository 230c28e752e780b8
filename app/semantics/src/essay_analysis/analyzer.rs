//! Runs the models for an essay analysis through the cache, and assembles the result.

use std::rc::Rc;

use anyhow::Result;
use margin_types::semantics::{
    EssayAnalysis, EssaySentence, KeyPointResult, KeyPointStatus, MarkResult, SentenceMark, Task,
};
use margin_types::validate_text_length;

use super::cache::{AnalysisCache, AnswerKey};
use super::copying::find_original_spans;
use super::coverage::{KeyPointMatcher, WindowMatch, is_phrase_mentioned};
use super::essay::{EncodedEssay, Segment};
use super::instruction::PointForm;
use super::key_points::{KeyPoint, parse_key_points};
use super::marks::{find_mark_refusal, locate_mark};
use super::repetition::find_repetitions;
use super::scoring::{CoverageFeatures, CoverageModel, EncodedKeyPoint};
use super::topic::analyze_topic;
use crate::encoded_text::EncodedText;
use crate::qga::{QgaScorer, Question};
use crate::segmentation::find_sentence_spans;
use crate::similarity::SimilarityScorer;

/// An answer is correct if it has at least this F1 score with the expected answer.
const MIN_ANSWER_F1: f32 = 0.5;
/// An answer with a lower F1 score is still correct if it has at least this similarity to the expected answer.
const MIN_ANSWER_SIMILARITY: f32 = 0.5;

/// An essay and what it is analyzed against.
#[derive(Clone, Copy)]
pub struct EssayInput<'a> {
    pub text: &'a str,
    pub task: &'a Task,
    pub marks: &'a [SentenceMark],
}

impl SimilarityScorer<'_> {
    /// Analyzes an essay against its task. Given `qga_scorer`, it also lists the questions about the key points that
    /// the essay does not answer. `on_progress` is called after each encoder run and after each question.
    pub fn analyze_essay(
        self,
        input: EssayInput,
        qga_scorer: Option<&QgaScorer>,
        cache: &mut AnalysisCache,
        on_progress: impl FnMut(),
    ) -> Result<EssayAnalysis> {
        for text in [input.text, &input.task.prompt, &input.task.key_points] {
            validate_text_length(text)?;
        }
        cache.start_generation();
        let result = EssayAnalyzer { scorer: self, cache, on_progress }.run_analysis(input, qga_scorer);
        cache.evict_unused();
        result
    }

    /// Returns the features of each window of `essay_text` for each query of the key points, to fit the models to.
    pub fn extract_coverage_features(
        self,
        essay_text: &str,
        task: &Task,
        cache: &mut AnalysisCache,
    ) -> Result<Vec<(CoverageModel, Vec<CoverageFeatures>)>> {
        let mut analyzer = EssayAnalyzer { scorer: self, cache, on_progress: || () };
        let key_points = parse_key_points(&task.key_points);
        let essay = analyzer.encode_essay(essay_text, &task.prompt, &key_points)?;
        let mut features = Vec::new();
        for key_point in &key_points {
            for query in analyzer.encode_key_point(key_point)?.build_queries(&essay, self.lexicon) {
                let windows = query.select_windows(&essay).into_iter();
                features.push((query.model, windows.map(|window| query.extract_features(window)).collect()));
            }
        }
        Ok(features)
    }
}

struct EssayAnalyzer<'a, F> {
    scorer: SimilarityScorer<'a>,
    cache: &'a mut AnalysisCache,
    on_progress: F,
}

impl<F: FnMut()> EssayAnalyzer<'_, F> {
    fn run_analysis(mut self, input: EssayInput, qga_scorer: Option<&QgaScorer>) -> Result<EssayAnalysis> {
        let EssayInput { text, task, marks } = input;
        let parsed_points = parse_key_points(&task.key_points);
        let essay = self.encode_essay(text, &task.prompt, &parsed_points)?;
        let key_points: Vec<_> =
            parsed_points.iter().map(|point| self.encode_key_point(point)).collect::<Result<_>>()?;
        let prompt = self.encode_text(task.prompt.trim())?;
        let mut key_point_results = Vec::new();
        let mut unanswered_questions = Vec::new();
        for key_point in &key_points {
            let matcher = KeyPointMatcher::new(self.scorer, &essay, key_point);
            let matches = matcher.find_matches();
            let mark = marks.iter().find(|mark| mark.key_point == key_point.source.text);
            let mark =
                mark.and_then(|mark| locate_mark(&mark.sentence, &essay.quotes)).map(|sentence| MarkResult {
                    refusal: find_mark_refusal(sentence, &essay, &matcher),
                    sentence: sentence.clone(),
                });
            let status = match &mark {
                Some(MarkResult { sentence, refusal: None }) => KeyPointStatus::Covered(sentence.clone()),
                _ => matcher.classify(&matches, |text| self.encode_text(text))?,
            };
            if let Some(qga_scorer) = qga_scorer
                && !key_point.form.is_instruction()
            {
                for question in self.find_unanswered_questions(qga_scorer, key_point, &status, &matches)? {
                    if !unanswered_questions.contains(&question) {
                        unanswered_questions.push(question);
                    }
                }
            }
            key_point_results.push(KeyPointResult { text: key_point.source.text.into(), status, mark });
        }
        Ok(EssayAnalysis {
            topic: analyze_topic(&essay, &prompt, &key_points),
            key_points: key_point_results,
            repeated_sentences: find_repetitions(self.scorer, &essay.sentences),
            unanswered_questions: qga_scorer.map(|_| unanswered_questions),
            has_copied_text: essay.has_copied_text(),
            sentences: if key_points.is_empty() { Vec::new() } else { essay.quotes },
        })
    }

    fn encode_text(&mut self, text: &str) -> Result<Rc<EncodedText>> {
        self.cache.encodings.get_or_compute(text.into(), || {
            let mut encoding = self.scorer.encode_text(text)?;
            // Only BERTScore needs the token embeddings, and they take half of the memory.
            for window in &mut encoding.windows {
                window.token_embeddings = Vec::new();
            }
            (self.on_progress)();
            Ok(Rc::new(encoding))
        })
    }

    /// Encodes the parts of `text` that are not copied from `prompt` or `key_points`.
    fn encode_essay<'t>(
        &mut self,
        text: &'t str,
        prompt: &str,
        key_points: &[KeyPoint],
    ) -> Result<EncodedEssay<'t>> {
        let mut sentence_spans = find_sentence_spans(text);
        sentence_spans.retain(|span| text[span.clone()].contains(char::is_alphanumeric));
        let mut segments = Vec::new();
        for span in find_original_spans(text, &sentence_spans, prompt, key_points, self.scorer.lexicon) {
            let segment_text = &text[span.clone()];
            segments.push(Segment { text: segment_text, span, encoding: self.encode_text(segment_text)? });
        }
        let quotes =
            sentence_spans.into_iter().map(|span| EssaySentence { text: text[span.clone()].into(), span });
        Ok(EncodedEssay::new(text, quotes.collect(), segments))
    }

    fn encode_key_point<'t>(&mut self, source: &'t KeyPoint<'t>) -> Result<EncodedKeyPoint<'t>> {
        let form = PointForm::detect(source.text, self.scorer.lexicon);
        Ok(EncodedKeyPoint {
            source,
            form,
            encoding: self.encode_text(&form.rewrite_as_answer(source.text))?,
            examples: source
                .examples
                .iter()
                .map(|example| self.encode_text(example))
                .collect::<Result<_>>()?,
        })
    }

    /// Returns the questions about `key_point` that the sentences in `matches` do not answer.
    fn find_unanswered_questions(
        &mut self,
        qga_scorer: &QgaScorer,
        key_point: &EncodedKeyPoint,
        status: &KeyPointStatus,
        matches: &[WindowMatch],
    ) -> Result<Vec<String>> {
        let questions = self.cache.questions.get_or_compute(key_point.source.text.into(), || {
            Ok(qga_scorer.generate_questions(key_point.source.text, self.scorer.lexicon)?.into())
        })?;
        let is_covered = matches!(status, KeyPointStatus::Covered(_));
        let mut sentences: Vec<&Segment> = matches.iter().flat_map(|candidate| candidate.window).collect();
        sentences.sort_by_key(|sentence| sentence.span.start);
        sentences.dedup_by_key(|sentence| sentence.span.start);
        let context = sentences.iter().map(|sentence| sentence.text).collect::<Vec<_>>().join(" ");
        let mut unanswered_questions = Vec::new();
        for question in questions.iter() {
            // The extractor often misses a paraphrased answer, so a covered point is checked only for absent details.
            if is_covered && is_phrase_mentioned(&question.answer, key_point, &sentences) {
                continue;
            }
            if !self.is_answered(qga_scorer, question, &context)? {
                unanswered_questions.push(question.text.clone());
            }
            (self.on_progress)();
        }
        Ok(unanswered_questions)
    }

    fn is_answered(&mut self, qga_scorer: &QgaScorer, question: &Question, context: &str) -> Result<bool> {
        let key = AnswerKey {
            question: question.text.clone(),
            expected_answer: question.answer.clone(),
            context: context.into(),
        };
        self.cache.is_answered.get_or_compute(key, || {
            let result = qga_scorer.answer_question(question, context, self.scorer.lexicon)?;
            let similarity = self
                .scorer
                .encode_pair(&result.expected_answer, &result.actual_answer)?
                .compute_default_score();
            Ok(result.answer_f1 >= MIN_ANSWER_F1 || similarity >= MIN_ANSWER_SIMILARITY)
        })
    }
}
