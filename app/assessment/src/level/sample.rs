//! Selects the sentences that the level is estimated from. Repeated and copied sentences and lists of words are
//! omitted, so that they cannot change it.

use std::collections::{BTreeMap, HashSet};

use margin_text::english::split_words;
use margin_text::english::word_classes::get_word_class;
use margin_text::word::{Word, is_punctuation};
use margin_types::level::MIN_LEVEL_WORDS;
use margin_types::statistics::count_words;
use margin_types::{Message, message};

use crate::essay::{Essay, Sentence};

/// Sentences are compared by their sequences of this many words.
const NGRAM_LENGTH: usize = 4;
/// A sentence is a copy if this share of its n-grams has occurred before.
const MIN_COPIED_SHARE: f32 = 0.7;
/// A shorter sentence is a signature or a list item, or else too short to show a level.
const MIN_SENTENCE_WORDS: usize = 3;
/// In prose, the share of function words is near 0.5.
const MIN_FUNCTION_WORD_SHARE: f32 = 0.1;
/// The lengths from which prose has that share, three distinct function words, and some repeated word.
const FUNCTION_WORD_SHARE_LENGTH: usize = 6;
const VARIED_FUNCTION_WORD_LENGTH: usize = 20;
const REPEATED_WORD_LENGTH: usize = 45;

/// Why words of the essay are not in the sample.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exclusion {
    OtherLanguage,
    List,
    CopiedFromPrompt,
    Repeated,
}

impl Exclusion {
    fn to_message(self) -> Message {
        match self {
            Self::OtherLanguage => message!("level-not-english"),
            Self::List => message!("level-word-list"),
            Self::CopiedFromPrompt => message!("level-copied"),
            Self::Repeated => message!("level-repeated"),
        }
    }
}

/// Returns the sentences that count, or the reason that they are too few.
pub fn select_sample<'a>(essay: &'a Essay, prompt: &str) -> Result<Vec<&'a Sentence<'a>>, Message> {
    let word_count = count_words(&essay.document.text);
    let foreign_word_count =
        word_count.saturating_sub(essay.sentences.iter().map(Sentence::count_words).sum());
    if 2 * foreign_word_count > word_count {
        return Err(Exclusion::OtherLanguage.to_message());
    }
    if word_count < MIN_LEVEL_WORDS {
        return Err(message!("level-too-short", minimum = MIN_LEVEL_WORDS, count = word_count));
    }
    let prompt_ngrams: HashSet<String> =
        list_ngrams(&to_lowercase_words(&split_words(prompt))).into_iter().collect();
    let mut seen_ngrams = HashSet::new();
    let mut excluded_word_counts = BTreeMap::from([(Exclusion::OtherLanguage, foreign_word_count)]);
    let mut sample = Vec::new();
    for sentence in &essay.sentences {
        let words = to_lowercase_words(sentence.words);
        let ngrams = list_ngrams(&words);
        let is_copy = |copied_count: usize| copied_count as f32 >= MIN_COPIED_SHARE * ngrams.len() as f32;
        let exclusion = if is_list(sentence, &words) {
            Exclusion::List
        } else if is_copy(ngrams.iter().filter(|ngram| prompt_ngrams.contains(*ngram)).count()) {
            Exclusion::CopiedFromPrompt
        } else if is_copy(ngrams.iter().filter(|ngram| !seen_ngrams.insert(ngram.to_string())).count()) {
            Exclusion::Repeated
        } else {
            sample.push(sentence);
            continue;
        };
        *excluded_word_counts.entry(exclusion).or_default() += sentence.count_words();
    }
    let sample_word_count: usize = sample.iter().map(|sentence| sentence.count_words()).sum();
    // A greeting, a signature or one repeated line must not deny a level to a text of the stated minimum length.
    if sample_word_count >= MIN_LEVEL_WORDS || 3 * sample_word_count >= 2 * word_count {
        return Ok(sample);
    }
    let main_exclusion = excluded_word_counts.into_iter().max_by_key(|&(_, count)| count);
    Err(main_exclusion.map_or(Exclusion::List, |(exclusion, _)| exclusion).to_message())
}

/// Whether `sentence`, whose lowercase words are `words`, lacks the statistics of prose.
fn is_list(sentence: &Sentence, words: &[String]) -> bool {
    let length = words.len();
    let function_words = Vec::from_iter(words.iter().filter(|word| get_word_class(word).is_some()));
    let comma_count = sentence.words.iter().filter(|word| word.text == ",").count();
    length < MIN_SENTENCE_WORDS
        || sentence.iter_tokens().next().is_none()
        || length >= FUNCTION_WORD_SHARE_LENGTH
            && (function_words.len() as f32) < MIN_FUNCTION_WORD_SHARE * length as f32
        || length >= VARIED_FUNCTION_WORD_LENGTH
            && (HashSet::<_>::from_iter(function_words).len() < 3 || 3 * comma_count > 2 * length)
        || length >= REPEATED_WORD_LENGTH && HashSet::<_>::from_iter(words).len() == length
}

fn to_lowercase_words(words: &[Word]) -> Vec<String> {
    words.iter().filter(|word| !is_punctuation(&word.text)).map(|word| word.text.to_lowercase()).collect()
}

/// Returns the n-grams of `words`, or the whole sequence if it is shorter than one.
fn list_ngrams(words: &[String]) -> Vec<String> {
    words.windows(words.len().clamp(1, NGRAM_LENGTH)).map(|ngram| ngram.join(" ")).collect()
}
