//! Generates and filters questions, answers them, and computes the QGA score.

use std::ops::ControlFlow;

use anyhow::Result;
use margin_models::math::harmonic_mean;
use margin_pack::Pack;
use margin_text::english::word_classes::is_in_word_list;
use margin_text::english::{Lexicon, split_words};
use margin_types::semantics::{QgaResult, QuestionAnswerResult};

use super::answer_extractor::AnswerExtractor;
use super::answer_type::match_question_word;
use super::question_generator::QuestionGenerator;
use super::word_overlap::{compute_answer_f1, extract_keywords};
use crate::segmentation::{find_sentence_spans, split_into_windows};

const MAX_QUESTIONS_PER_PASSAGE: usize = 3;
/// The keywords that a question may contain although its passage does not.
const GENERIC_QUESTION_WORDS: &str = "how why where main reason time kind type thing happen long old use cause \
    purpose way good important help price";
/// A longer sentence is split into several passages.
const MAX_PASSAGE_WORDS: usize = 80;
/// The number of passages of the opposite text that a question is answered from.
const MAX_CONTEXT_PASSAGES: usize = 4;
/// A question is a duplicate if its answer has at least this F1 score with the answer to an earlier question.
const MIN_DUPLICATE_ANSWER_F1: f32 = 0.6;

/// Corrects the grammar of a generated question.
type Proofreader = Box<dyn Fn(&str) -> Result<String> + Send + Sync>;

/// The question generation and question answering models. They support only English.
pub struct QgaScorer {
    question_generator: QuestionGenerator,
    answer_extractor: AnswerExtractor,
    proofreader: Proofreader,
}

/// A generated question, and the answer in the passage that it was generated from.
#[derive(Clone)]
pub struct Question {
    pub text: String,
    pub answer: String,
}

/// A passage of the text that questions are answered from.
struct IndexedPassage<'a> {
    text: &'a str,
    keywords: Vec<String>,
}

impl QgaScorer {
    /// Loads both models from `pack`. `proofread` corrects each question, since learners read the questions and the
    /// generator makes grammatical errors.
    pub fn load(
        mut pack: Pack,
        proofread: impl Fn(&str) -> Result<String> + Send + Sync + 'static,
    ) -> Result<Self> {
        Ok(Self {
            question_generator: QuestionGenerator::load(&mut pack)?,
            answer_extractor: AnswerExtractor::load(&mut pack)?,
            proofreader: Box::new(proofread),
        })
    }

    /// Generates questions about each sentence of `text`. It keeps those that use only the sentence's keywords, and
    /// whose answers consist mostly of words that are not in the question.
    pub fn generate_questions(&self, text: &str, lexicon: &Lexicon) -> Result<Vec<Question>> {
        let mut questions = Vec::new();
        for passage in split_into_passages(text) {
            questions.extend(self.generate_passage_questions(passage, lexicon)?);
        }
        Ok(questions)
    }

    /// Answers `question` from `context`, and scores that answer against the expected one.
    pub fn answer_question(
        &self,
        question: &Question,
        context: &str,
        lexicon: &Lexicon,
    ) -> Result<QuestionAnswerResult> {
        let actual_answer = self.answer_extractor.extract_answer(&question.text, context)?.text;
        Ok(QuestionAnswerResult {
            question: question.text.clone(),
            expected_answer: question.answer.clone(),
            answer_f1: compute_answer_f1(&question.answer, &actual_answer, lexicon),
            actual_answer,
        })
    }

    /// Computes the QGA score of two texts. `on_progress` is called after each sentence.
    pub fn compute_qga(
        &self,
        texts: [&str; 2],
        lexicon: &Lexicon,
        mut on_progress: impl FnMut(),
    ) -> Result<QgaResult> {
        let [first_text, second_text] = texts;
        let results = [
            self.ask_and_answer(first_text, second_text, lexicon, &mut on_progress)?,
            self.ask_and_answer(second_text, first_text, lexicon, &mut on_progress)?,
        ];
        let [first_score, second_score] = results.each_ref().map(|text_results| match text_results.len() {
            // A text that yields no questions is itself scored as an answer.
            0 => compute_answer_f1(first_text, second_text, lexicon),
            count => text_results.iter().map(|result| result.answer_f1).sum::<f32>() / count as f32,
        });
        Ok(QgaResult { score: harmonic_mean(first_score, second_score), question_results: results })
    }

    fn generate_passage_questions(&self, passage: &str, lexicon: &Lexicon) -> Result<Vec<Question>> {
        let passage_keywords = extract_keywords(passage, lexicon);
        let mut questions: Vec<Question> = Vec::new();
        self.question_generator.generate_candidates(passage, |candidate| {
            let question_keywords = extract_keywords(&candidate, lexicon);
            if !is_grounded(&question_keywords, &passage_keywords) {
                return Ok(ControlFlow::Continue(()));
            }
            let answer = self.answer_extractor.extract_answer(&candidate, passage)?;
            let answer_keywords = extract_keywords(&answer.text, lexicon);
            let new_keyword_count =
                answer_keywords.iter().filter(|word| !question_keywords.contains(word)).count();
            let is_informative = 2 * new_keyword_count > answer_keywords.len();
            let is_distinct = questions.iter().all(|question| {
                compute_answer_f1(&question.answer, &answer.text, lexicon) < MIN_DUPLICATE_ANSWER_F1
            });
            if answer.is_confident()
                && is_informative
                && is_distinct
                && let Some(question) = match_question_word(&candidate, &answer.text, passage, lexicon)
            {
                questions.push(Question { text: (self.proofreader)(&question)?, answer: answer.text });
            }
            let is_complete = questions.len() >= MAX_QUESTIONS_PER_PASSAGE;
            Ok(if is_complete { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(questions)
    }

    /// Generates questions from `source_text`, and answers them from `target_text`.
    fn ask_and_answer(
        &self,
        source_text: &str,
        target_text: &str,
        lexicon: &Lexicon,
        on_progress: &mut impl FnMut(),
    ) -> Result<Vec<QuestionAnswerResult>> {
        let target_passages: Vec<_> = split_into_passages(target_text)
            .into_iter()
            .map(|text| IndexedPassage { text, keywords: extract_keywords(text, lexicon) })
            .collect();
        let mut results = Vec::new();
        for span in find_sentence_spans(source_text) {
            for question in self.generate_questions(&source_text[span], lexicon)? {
                let context = retrieve_context(&question, &target_passages, lexicon);
                results.push(self.answer_question(&question, &context, lexicon)?);
            }
            on_progress();
        }
        Ok(results)
    }
}

/// Whether a question shares a keyword with its passage, and has no other keywords except generic ones.
fn is_grounded(question_keywords: &[String], passage_keywords: &[String]) -> bool {
    question_keywords
        .iter()
        .all(|word| passage_keywords.contains(word) || is_in_word_list(GENERIC_QUESTION_WORDS, word))
        && question_keywords.iter().any(|word| passage_keywords.contains(word))
}

/// Joins, in text order, the `passages` that share the most keywords with `question` and its answer.
fn retrieve_context(question: &Question, passages: &[IndexedPassage], lexicon: &Lexicon) -> String {
    let query_keywords = extract_keywords(&format!("{} {}", question.text, question.answer), lexicon);
    let mut indices: Vec<usize> = (0..passages.len()).collect();
    indices.sort_by_cached_key(|&index| {
        query_keywords.iter().filter(|word| !passages[index].keywords.contains(word)).count()
    });
    indices.truncate(MAX_CONTEXT_PASSAGES);
    indices.sort_unstable();
    indices.into_iter().map(|index| passages[index].text).collect::<Vec<_>>().join(" ")
}

/// Splits `text` into sentences, and each sentence into passages of at most `MAX_PASSAGE_WORDS` words.
fn split_into_passages(text: &str) -> Vec<&str> {
    let mut passages = Vec::new();
    for span in find_sentence_spans(text) {
        let sentence = &text[span];
        let words = split_words(sentence);
        for window in split_into_windows(words.len(), MAX_PASSAGE_WORDS, &[]) {
            passages.push(&sentence[words[window.start].span.start..words[window.end - 1].span.end]);
        }
    }
    passages
}
