//! Chooses between the English and the multilingual encoder.

use std::collections::HashSet;

use margin_text::english::language_detection::LanguageCounts;
use margin_text::english::{Lexicon, split_words};
use margin_text::word::is_punctuation;
use margin_types::{Language, PretrainedPack};

/// An ASCII text with fewer distinct words counts as English, since a few unknown words are more likely jargon.
const MIN_FOREIGN_ASCII_WORDS: usize = 5;

/// Returns the English encoder's pack, or the multilingual encoder's if any of `texts` is in another language.
pub fn select_encoder_pack(texts: &[&str], lexicon: &Lexicon) -> PretrainedPack {
    if texts.iter().any(|text| is_foreign(text, lexicon)) {
        PretrainedPack::MultilingualEncoder
    } else {
        PretrainedPack::EnglishEncoder
    }
}

fn is_foreign(text: &str, lexicon: &Lexicon) -> bool {
    let words = split_words(text);
    let distinct_words: HashSet<&str> =
        words.iter().map(|word| word.text.as_str()).filter(|word| !is_punctuation(word)).collect();
    (!text.is_ascii() || distinct_words.len() >= MIN_FOREIGN_ASCII_WORDS)
        && LanguageCounts::from_words(&words, lexicon)
            .detect_language()
            .is_some_and(|language| language != Language::English)
}
