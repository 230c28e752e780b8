//! Splits text into the Chinese detector's units: single characters and punctuation marks, and whole Latin words and
//! numbers.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use margin_types::{is_han, normalize_cjk_character};
use regex::Regex;

use crate::word::{Attachment, Word, WordKind, is_emoji, is_invisible, is_punctuation};

/// The punctuation that may be edited. Quotation marks and brackets are excluded, because the model does not keep them
/// paired.
pub const EDITABLE_PUNCTUATION: &str = "，。、；：？！";
pub(super) const CLOSING_PUNCTUATION: &str = "”’」』）》】〉)]";
/// Longer entries of the learner's dictionary are not matched.
const MAX_DICTIONARY_ENTRY_UNITS: usize = 12;

static UNIT_PATTERN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x)
        (?<code> ```(?s:.*?)``` | `[^`\n]+` | (?i-u: https?://|www\. ) [!-~]* [A-Za-z0-9/]
               | (?-u: [\w.+-]{1,64} @ [\w-]+ (?:\.[\w-]+)+ ) )
        | \d+ (?:[.,:]\d+)* | [\pL--\p{Han}] [[\pL--\p{Han}]\pM]* (?: ['’._-] [\pL--\p{Han}]+ )*
        | [\p{Extended_Pictographic}\p{Regional_Indicator}]
          [\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u200d\ufe0f]*
        | \S \pM*";
    Regex::new(pattern).expect("the pattern is valid")
});

/// Tokenizes `text`. Whitespace, control characters and invisible characters produce no unit.
pub fn split_units(text: &str) -> Vec<Word> {
    UNIT_PATTERN.captures_iter(text).filter_map(|captures| build_unit(&captures)).collect()
}

/// Converts a match of `UNIT_PATTERN` to a unit. Returns `None` if it has no visible character.
fn build_unit(captures: &regex::Captures) -> Option<Word> {
    let unit_match = captures.get_match();
    let is_visible = |character: &char| !is_invisible(*character) && !character.is_control();
    let text: String = unit_match.as_str().chars().filter(is_visible).map(normalize_cjk_character).collect();
    let first = text.chars().next()?;
    let kind = if captures.name("code").is_some() {
        WordKind::Literal
    } else if is_emoji(&text) {
        WordKind::Emoji
    } else if text.len() == first.len_utf8() && (is_han(first) || EDITABLE_PUNCTUATION.contains(first)) {
        WordKind::Prose
    } else {
        WordKind::Foreign
    };
    let attaches_left = EDITABLE_PUNCTUATION.contains(first) || CLOSING_PUNCTUATION.contains(first);
    let attachment = if attaches_left { Attachment::Left } else { Attachment::Neither };
    Some(Word { text, span: unit_match.range(), kind, attachment })
}

/// Whether `unit` is a Han character.
pub fn is_han_unit(unit: &str) -> bool {
    unit.starts_with(is_han)
}

/// Whether `unit` is a number, or a word in a script other than Han.
pub fn is_non_han_word(unit: &str) -> bool {
    !is_han_unit(unit) && !is_punctuation(unit)
}

/// Returns the character that represents `unit` in the lexicon: its first, or `A` for any Latin word or number.
pub(super) fn unit_to_character(unit: &str) -> char {
    let first = unit.chars().next().unwrap_or(' ');
    if first.is_ascii_alphanumeric() { 'A' } else { first }
}

/// Sets the kind of each sequence of `units` that spells an entry of the learner's `dictionary` to `Foreign`, so that
/// it is not edited.
pub fn protect_dictionary_words(units: &mut [Word], dictionary: &BTreeSet<String>) {
    if dictionary.is_empty() {
        return;
    }
    for start in 0..units.len() {
        let mut prefix = String::new();
        for end in start..units.len().min(start + MAX_DICTIONARY_ENTRY_UNITS) {
            prefix += &units[end].text;
            match dictionary.range::<String, _>(&prefix..).next() {
                Some(entry) if *entry == prefix => {
                    for unit in &mut units[start..=end] {
                        unit.kind = WordKind::Foreign;
                    }
                }
                Some(entry) if entry.starts_with(&prefix) => (),
                _ => break,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_words_numbers_and_addresses_are_single_units_that_are_not_prose() {
        let text = "\u{feff}我在YouTube看了3.5小时，见https://example.org/a?b=1。写给a_b@example.org吧👍🏾";
        let non_prose_units = split_units(text).into_iter().filter(|unit| unit.kind != WordKind::Prose);
        let actual: Vec<_> = non_prose_units.map(|unit| &text[unit.span]).collect();
        assert_eq!(actual, ["YouTube", "3.5", "https://example.org/a?b=1", "a_b@example.org", "👍🏾"]);
    }

    #[test]
    fn radicals_from_a_pdf_are_normalized_to_their_characters() {
        let units = split_units("\u{2f24}\u{2f08}\u{2ed3}");
        assert_eq!(units.iter().map(|unit| unit.text.as_str()).collect::<String>(), "大人长");
    }
}
