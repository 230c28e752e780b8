//! Explains edits of conjunctions.

use margin_text::english::word_classes::is_in_word_list;
use margin_types::message;

use super::EditContext;
use super::confusions::contrast_meanings;
use crate::english::syntax::{Relation, Tag};
use crate::explanation::{Explanation, explain};

/// The linking words that `meaning-of` defines.
const DEFINED_LINKERS: &str = "and but or so because although if when while however";

pub fn explain_linking_word(edit: &EditContext) -> Option<Explanation> {
    let (old, new) = edit.as_texts();
    let previous = edit.previous();
    let follows = |word_list: &str| previous.is_some_and(|token| token.is_in(word_list));
    let phrase = edit.quote_context(2);
    Some(match (old, new) {
        ("", "of") if follows("because") => {
            explain!("because-or-because-of", "noun", linker = "because of", phrase)
        }
        ("of", "") if follows("because") => {
            explain!("because-or-because-of", "clause", linker = "because", phrase)
        }
        ("of", "") if follows("despite") => explain!("because-or-because-of", "despite"),
        (
            "because" | "for" | "although" | "though" | "even though",
            "because of" | "despite" | "in spite of",
        ) => {
            explain!("because-or-because-of", "noun", linker = new, phrase)
        }
        (
            "despite" | "in spite of" | "because of" | "due to",
            "although" | "though" | "even though" | "because",
        ) => {
            explain!("because-or-because-of", "clause", linker = new, phrase)
        }
        ("but" | "so" | "yet" | "but ,", "" | ",") => {
            let partners = if old == "so" { "because since as" } else { "although though even despite" };
            let first = edit.iter_preceding().find(|token| token.is_in(partners))?;
            explain!("double-linker", first = first.lowercase(), old).with_evidence([first.index])
        }
        ("" | ",", "and" | ", and" | "or") if is_before_last_item(edit) => {
            explain!("and-before-last", new = edit.iter_new().next_back()?.text())
        }
        ("", "that") | ("that", "") => return None,
        _ if is_in_word_list(DEFINED_LINKERS, new) && is_in_word_list(DEFINED_LINKERS, old) => {
            explain!("linking-word", "contrast", contrast = contrast_meanings(old, new))
        }
        ("" | ",", _) if is_in_word_list(DEFINED_LINKERS, new) => {
            explain!("linking-word", "missing", new, meaning = message!("meaning-of", word = new))
        }
        _ => return None,
    })
}

/// Whether the phrase after the edit is a conjunct that is not a clause of its own.
fn is_before_last_item(edit: &EditContext) -> bool {
    edit.next().is_some_and(|next| {
        let item = next.find_phrase_starting_here();
        item.relation() == Relation::Conjunct && !item.is_full_clause() && next.tag() != Tag::Adverb
    })
}
