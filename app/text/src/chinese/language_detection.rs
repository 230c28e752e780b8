//! Distinguishes Chinese from Japanese and from languages with an alphabet.

use margin_types::{Language, is_kana};

use super::tokenizer::is_han_unit;
use crate::function_words::get_word_class;
use crate::word::{Word, WordKind};

/// Detects the language of `units`. Returns `None` if there are too few to decide.
pub fn detect_language(units: &[Word]) -> Option<Language> {
    let han_count = units.iter().filter(|unit| is_han_unit(&unit.text)).count();
    let kana_count: usize = units.iter().map(|unit| unit.text.matches(is_kana).count()).sum();
    let mut alphabetic_words = units.iter().filter(|unit| is_alphabetic_word(unit));
    let word_count = alphabetic_words.clone().count();
    if 3 * kana_count > han_count.max(3) {
        Some(Language::Other)
    } else if han_count > word_count {
        Some(Language::Chinese)
    } else if word_count < 3 {
        None
    } else if alphabetic_words.any(|word| get_word_class(&word.text.to_lowercase()).is_some()) {
        Some(Language::English)
    } else {
        Some(Language::Other)
    }
}

fn is_alphabetic_word(unit: &Word) -> bool {
    unit.kind == WordKind::Foreign && unit.text.starts_with(char::is_alphabetic) && !is_han_unit(&unit.text)
}
