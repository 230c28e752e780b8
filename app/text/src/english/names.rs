//! Distinguishes names from misspellings.

use super::Lexicon;
use super::spelling::compute_edit_distance;
use crate::word::is_clitic;

/// Whether `word` is unknown, and is capitalized or has non-ASCII characters, as an accented loanword does.
pub fn is_possible_name(word: &str, lexicon: &Lexicon) -> bool {
    (word.starts_with(char::is_uppercase) || !word.is_ascii()) && lexicon.is_unknown(word)
}

/// Whether `word` is capitalized, and is either a proper noun or an unknown word that is not a known misspelling.
pub fn is_name(word: &str, lexicon: &Lexicon) -> bool {
    word.starts_with(char::is_uppercase)
        && (lexicon.is_proper_noun(word)
            || lexicon.is_unknown(word)
                && lexicon.speller.get_known_corrections(&word.to_lowercase()).is_empty())
}

/// Whether `original` is a misspelling of `replacement` and not a name: `Becuase` and `Wensday`, but not `Xiuying`.
/// The replacement must be a known correction, an inflection, or frequent words within a small edit distance.
pub fn is_unambiguous_misspelling(original: &str, replacement: &[String], lexicon: &Lexicon) -> bool {
    let original = original.to_lowercase();
    let corrected = replacement.concat().to_lowercase();
    // Few names are one edit from a long word, even an infrequent one.
    let min_count =
        if original.len() > 8 && compute_edit_distance(&original, &corrected) == 1 { 10 } else { 200 };
    let is_frequent =
        |word: &String| lexicon.get_count(&word.to_lowercase()).is_some_and(|count| count >= min_count);
    let max_distance = match original.chars().count() {
        ..=5 => usize::from(replacement.iter().any(|word| is_clitic(word))),
        6..=8 => 1,
        _ => 2,
    };
    is_known_correction(&original, &corrected, lexicon)
        || !lexicon.find_shared_paradigms(&original, &corrected).is_empty()
        || replacement.iter().all(is_frequent) && compute_edit_distance(&original, &corrected) <= max_distance
}

/// Whether the training corpus corrects `misspelling` to `word`. Both are lowercase.
pub fn is_known_correction(misspelling: &str, word: &str, lexicon: &Lexicon) -> bool {
    lexicon.speller.get_known_corrections(misspelling).iter().any(|correction| correction == word)
}
