//! Distinguishes English, even with many misspellings, from other languages by its vocabulary.

use margin_types::{Language, is_han, is_kana};

use super::Lexicon;
use super::word_classes::get_word_class;
use crate::word::{Word, WordKind, is_clitic};

/// English function words that are also frequent in other languages, and so are not evidence.
const AMBIGUOUS_WORDS: [&str; 18] = [
    "a", "i", "an", "am", "as", "at", "do", "he", "in", "is", "me", "no", "on", "so", "to", "was", "we", "ca",
];
/// The most frequent words of other languages. The lexicon contains them because they occur in names.
const FOREIGN_FUNCTION_WORDS: [&str; 36] = [
    "al", "au", "che", "con", "da", "das", "de", "del", "dem", "den", "der", "des", "di", "du", "ein", "el",
    "en", "er", "es", "est", "et", "ich", "il", "ist", "je", "la", "las", "le", "les", "los", "os", "que",
    "se", "un", "und", "y",
];

/// The numbers of words in a text that are evidence for or against English.
#[derive(Clone, Copy, Default)]
pub struct LanguageCounts {
    function_word_count: usize,
    content_word_count: usize,
    /// Words in Latin script that are not English.
    foreign_word_count: usize,
    han_character_count: usize,
    other_script_word_count: usize,
}

impl LanguageCounts {
    /// Counts `words` by category. Code, ambiguous words and possible names are not counted.
    pub fn from_words(words: &[Word], lexicon: &Lexicon) -> Self {
        let mut counts = Self::default();
        let is_all_caps = !words.iter().any(|word| word.text.contains(char::is_lowercase));
        for Word { text, kind, .. } in words.iter().filter(|word| word.text.contains(char::is_alphabetic)) {
            let lowercase = text.to_lowercase();
            let han_count = text.chars().filter(|character| is_han(*character)).count();
            let is_code = *kind == WordKind::Literal && text.is_ascii();
            let may_be_name =
                text.starts_with(|first: char| first.is_uppercase() || first.is_numeric()) && !is_all_caps;
            if text.contains(is_kana) {
                counts.other_script_word_count += text.chars().count().div_ceil(2);
            } else if han_count > 0 {
                counts.han_character_count += han_count;
            } else if text.contains(is_non_latin_letter) {
                counts.other_script_word_count += 1;
            } else if is_code || AMBIGUOUS_WORDS.contains(&lowercase.as_str()) && text != "I" {
                continue;
            } else if FOREIGN_FUNCTION_WORDS.contains(&text.as_str()) {
                counts.foreign_word_count += 1;
            } else if get_word_class(&lowercase).is_some() || is_clitic(text) {
                counts.function_word_count += 1;
            } else if let Some(corpus_count) = lexicon.get_count(&lowercase) {
                counts.content_word_count += usize::from(corpus_count >= get_min_corpus_count(&lowercase));
            } else if lowercase.len() > 3 && !lexicon.speller.get_known_corrections(&lowercase).is_empty() {
                counts.content_word_count += 1;
            } else if !may_be_name {
                counts.foreign_word_count += 1;
            }
        }
        counts
    }

    /// Returns the language that the counts indicate, or `None` if there are too few words to decide.
    pub fn detect_language(self) -> Option<Language> {
        let english_score = 3 * self.function_word_count + self.content_word_count;
        let other_word_count = self.foreign_word_count + self.other_script_word_count;
        let foreign_score = other_word_count + self.han_character_count.div_ceil(2);
        if english_score >= foreign_score.max(3) {
            Some(Language::English)
        } else if foreign_score <= english_score
            || foreign_score == self.foreign_word_count && foreign_score < english_score + 2
        {
            None
        } else if self.han_character_count > 2 * other_word_count {
            Some(Language::Chinese)
        } else {
            Some(Language::Other)
        }
    }
}

fn is_non_latin_letter(character: char) -> bool {
    character.is_alphabetic() && !matches!(character, ..'\u{370}' | 'Ḁ'..='ỿ')
}

/// Returns the corpus count from which `word` is evidence of English. A short, infrequent word of the lexicon is often
/// a frequent word of another language.
fn get_min_corpus_count(word: &str) -> u32 {
    match word.len() {
        ..4 => 2000,
        4..7 => 100,
        _ => 0,
    }
}
