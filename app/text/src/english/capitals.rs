//! Handles sentences in all caps. The models receive them in sentence case, and the checker converts the corrections
//! back to uppercase.

use std::ops::Range;

use super::casing::capitalize;
use super::{Lexicon, names};
use crate::word::{Word, WordKind, is_punctuation};

/// Fewer uppercase words may be an abbreviation or emphasis.
const MIN_ALL_CAPS_WORDS: usize = 3;
/// An unknown word up to this length is taken for an abbreviation.
const MAX_ABBREVIATION_BYTES: usize = 4;

/// Whether the original `text` of a sentence has no lowercase letter, and at least `MIN_ALL_CAPS_WORDS` words.
pub fn is_all_caps_sentence(text: &str) -> bool {
    !text.contains(char::is_lowercase)
        && text.split_whitespace().filter(|word| word.contains(char::is_uppercase)).count()
            >= MIN_ALL_CAPS_WORDS
}

/// Returns the byte range from the start of the first of `words` to the end of the last, or `0..0` if there are none.
pub fn find_span(words: &[Word]) -> Range<usize> {
    words.first().map_or(0, |first| first.span.start)..words.last().map_or(0, |last| last.span.end)
}

/// Converts the prose words of the all-caps `sentence` to sentence case. Abbreviations stay in uppercase.
pub fn convert_to_sentence_case(sentence: &mut [Word], lexicon: &Lexicon) {
    let mut is_first_word = true;
    for word in sentence {
        if word.kind == WordKind::Prose {
            let truecased = truecase_word(&word.text, lexicon);
            word.text =
                if is_first_word && truecased != word.text { capitalize(&truecased) } else { truecased };
        }
        is_first_word &= is_punctuation(&word.text);
    }
}

/// Returns the uppercase `word` in the case that it most probably has in the middle of a sentence.
fn truecase_word(word: &str, lexicon: &Lexicon) -> String {
    let lowercase = word.to_lowercase();
    let is_misspelling = || {
        let corrections = lexicon.speller.suggest_corrections(&lowercase);
        corrections.iter().any(|correction| {
            names::is_unambiguous_misspelling(&lowercase, &[correction.to_string()], lexicon)
        })
    };
    let is_unknown = lexicon.is_unknown(&lowercase) && !is_misspelling();
    let has_vowel = lowercase.contains(['a', 'e', 'i', 'o', 'u', 'y', '\'']);
    if matches!(word, "MR" | "MRS" | "MS" | "DR" | "MR." | "MRS." | "MS." | "DR.") {
        capitalize(&lowercase)
    } else if word == "I" || !has_vowel || is_unknown && lowercase.len() <= MAX_ABBREVIATION_BYTES {
        word.into()
    } else if is_unknown || lexicon.is_proper_noun(&lowercase) {
        capitalize(&lowercase)
    } else {
        lowercase
    }
}
