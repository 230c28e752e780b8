//! The level model's input for one sentence.

use std::collections::BTreeSet;

use margin_models::math::sum_vectors;
use margin_text::english::Lexicon;
use margin_types::assessment::GradedWord;
use serde::Serialize;

use crate::essay::Sentence;
use crate::linkers::find_linkers;

/// A word with this count in the lexicon's corpus is too common to indicate a topic.
const MAX_TOPIC_WORD_COUNT: u32 = 15_000;
const MIN_TOPIC_WORD_LENGTH: usize = 3;
/// The corpus count that stands for that of a token outside the vocabulary, such as a punctuation mark.
const DEFAULT_CORPUS_COUNT: u32 = 1000;
/// Below this error probability, a word is clearly correct.
const CLEAN_WORD_PROBABILITY: f32 = 0.03;
const MIN_ERROR_PROBABILITY: f32 = 1e-4;
const SHORT_SENTENCE_TOKENS: usize = 12;
const LONG_SENTENCE_TOKENS: usize = 40;

/// `margin eval levels --examples` writes these for `margin-export level`.
#[derive(Serialize)]
pub struct SentenceFeatures {
    pub(super) token_count: usize,
    /// The mean hidden state.
    pub(super) state: Vec<f32>,
    /// Non-negative measurements per token. The model reads the square roots of their means.
    pub(super) rates: Vec<f32>,
    /// The lemmas that may indicate a topic.
    pub(super) topic_words: BTreeSet<String>,
}

impl SentenceFeatures {
    /// `sentence` must have an annotation, and `graded_words` must be those of `sentence`.
    pub(crate) fn new(sentence: &Sentence, graded_words: &[GradedWord], lexicon: &Lexicon) -> Self {
        let annotations = || sentence.passages.iter().filter_map(|(_, annotation)| *annotation);
        let error_probabilities = || annotations().flat_map(|annotation| &annotation.error_probabilities);
        let tokens = || sentence.iter_tokens().map(|(_, token)| token);
        let token_count = error_probabilities().count();
        let count_graded = |min_level: u8| graded_words.iter().filter(|word| word.level >= min_level).count();
        let linkers = find_linkers(sentence);
        let counts = [
            error_probabilities().filter(|&&probability| probability < CLEAN_WORD_PROBABILITY).count(),
            count_graded(2),
            count_graded(3),
            count_graded(4),
            tokens().filter(|token| lexicon.is_misspelled(token.text())).count(),
            tokens().filter(|token| token.is_full_clause()).count(),
            linkers.iter().filter(|linker| linker.is_basic).count(),
            linkers.iter().filter(|linker| !linker.is_basic).count(),
            token_count * usize::from(token_count < SHORT_SENTENCE_TOKENS),
            token_count * usize::from(token_count > LONG_SENTENCE_TOKENS),
        ];
        let get_log_count =
            |word: &str| (lexicon.get_count(word).unwrap_or(DEFAULT_CORPUS_COUNT) as f32).ln_1p();
        let mut sums = sum_vectors(annotations().map(|annotation| annotation.error_type_sums.as_slice()));
        sums.extend(counts.map(|count| count as f32));
        sums.extend([
            error_probabilities().sum(),
            error_probabilities().map(|probability| -probability.max(MIN_ERROR_PROBABILITY).ln()).sum(),
            tokens().map(|token| get_log_count(token.lowercase())).sum(),
            token_count as f32 * (token_count as f32).ln(),
        ]);
        let divide = |sums: Vec<f32>| sums.into_iter().map(|sum| sum / token_count as f32).collect();
        Self {
            token_count,
            state: divide(sum_vectors(annotations().map(|annotation| annotation.state_sum.as_slice()))),
            rates: divide(sums),
            topic_words: list_topic_words(sentence, lexicon),
        }
    }
}

fn list_topic_words(sentence: &Sentence, lexicon: &Lexicon) -> BTreeSet<String> {
    let is_specific = |word: &str| lexicon.get_count(word).is_none_or(|count| count < MAX_TOPIC_WORD_COUNT);
    sentence
        .words
        .iter()
        .filter(|word| word.text.len() >= MIN_TOPIC_WORD_LENGTH)
        .filter(|word| word.text.chars().all(char::is_alphabetic))
        .filter_map(|word| {
            let lowercase = word.text.to_lowercase();
            let lemma = lexicon.get_lemmas(&lowercase)[0];
            (is_specific(&lowercase) && is_specific(lemma)).then(|| lemma.to_string())
        })
        .collect()
}
