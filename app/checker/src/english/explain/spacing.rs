//! Explains edits to the spaces and hyphens between words, and to the spaces around punctuation.

use super::EditContext;
use super::edit_context::is_only_punctuation;
use super::punctuation::{describe_punctuation, explain_hyphen};
use crate::explanation::{Explanation, explain};

const COMPOUND_PREFIXES: [&str; 4] = ["every", "some", "any", "no"];
const COMPOUND_SUFFIXES: [&str; 4] = ["one", "body", "thing", "where"];

pub fn explain_word_separators(edit: &EditContext) -> Option<Explanation> {
    let (old_text, new_text) = edit.as_texts();
    let remove_separators = |text: &str| text.replace([' ', '-'], "");
    // In `a ten-year-old boy`, the noun also loses its plural.
    if new_text.contains('-')
        && !old_text.contains('-')
        && remove_separators(old_text).strip_suffix('s') == Some(&remove_separators(new_text))
    {
        return Some(explain_hyphen(edit));
    }
    if is_only_punctuation(&[old_text, new_text].concat())
        || remove_separators(old_text) != remove_separators(new_text)
    {
        return None;
    }
    let new = &edit.new;
    let is_indefinite_pronoun = COMPOUND_PREFIXES
        .iter()
        .filter_map(|prefix| new_text.strip_prefix(prefix))
        .any(|suffix| COMPOUND_SUFFIXES.contains(&suffix));
    Some(match new_text {
        _ if new_text.contains('-') => explain_hyphen(edit),
        "every day" => explain!("separate-words", "every-day"),
        "maybe" => explain!("one-word", "maybe"),
        "another" | "cannot" => explain!("one-word", "grammar-word", new),
        _ if edit.range.len() > 1
            && !old_text.contains('-')
            && edit.iter_new().next()?.is_in("a in at of as for on no each") =>
        {
            explain!("separate-words", "phrase", new)
        }
        "everyday" => explain!("one-word", "everyday"),
        _ if new_text.contains(' ') && old_text.contains('-') => explain!("hyphen", "drop", phrase = new),
        _ if new_text.contains(' ') => explain!("separate-words", new),
        _ if is_indefinite_pronoun => explain!("one-word", "pronoun", new),
        _ if new_text.ends_with("self") || new_text.ends_with("selves") => {
            explain!("one-word", "reflexive", new)
        }
        _ if edit.get_new_token().is_some_and(|token| token.tag().is_noun()) => {
            explain!("one-word", "noun", new)
        }
        _ => explain!("one-word", new),
    })
}

/// An error in the spaces around punctuation.
pub enum SpacingError {
    Missing,
    Extra,
    /// The space is on the wrong side of the punctuation.
    Misplaced,
}

pub fn explain_spacing(symbol: &str, error: SpacingError) -> Explanation {
    let name = describe_punctuation(symbol);
    match (symbol, error) {
        ("(", _) => explain!("spacing", "opening-bracket"),
        (_, SpacingError::Missing) => explain!("spacing", "missing", name),
        (_, SpacingError::Extra) => explain!("spacing", "extra", name),
        (_, SpacingError::Misplaced) => explain!("spacing", "misplaced", name),
    }
}
