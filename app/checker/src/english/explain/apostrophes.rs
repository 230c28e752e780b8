//! Explains edits that add, remove or move an apostrophe.

use super::EditContext;
use super::edit_context::expand_clitic;
use super::prepositions::is_time_word;
use crate::english::syntax::{Tag, Token};
use crate::explanation::{Explanation, explain};
use crate::tagger::tags::ErrorType;

pub fn explain_apostrophe(edit: &EditContext) -> Option<Explanation> {
    let (old_text, new_text) = edit.as_texts();
    let remove_apostrophes = |text: &str| text.replace(['\'', ' '], "");
    let has_same_letters = remove_apostrophes(old_text) == remove_apostrophes(new_text);
    if let Some(suffix) = edit.iter_new().find(|token| is_possessive_suffix(edit, *token)) {
        let owner = suffix.previous()?;
        // Only the suffix and the owner's number may change.
        let is_owner_edit = edit.range.start + 1 >= suffix.index && edit.range.end == suffix.index + 1;
        return is_owner_edit.then(|| explain_possessive(edit, owner, suffix));
    }
    if old_text.contains('\'') && !new_text.contains('\'') {
        let word = edit.get_new_token().or(edit.previous())?;
        return match word.tag() {
            Tag::PluralNoun if old_text.ends_with("'s") || old_text.ends_with('\'') => {
                Some(explain!("plural-no-apostrophe", new = word.text()))
            }
            _ if has_same_letters && !new_text.is_empty() => {
                Some(explain!("apostrophe", "drop", new = edit.new))
            }
            tag if tag.is_noun() && matches!((old_text, new_text), ("'s" | "'", "")) => {
                Some(match edit.next().and_then(Token::find_head_noun) {
                    Some(noun) => {
                        explain!("plural-no-apostrophe", "compound", phrase = edit.quote_span(word, noun))
                    }
                    None => explain!("apostrophe", "drop", new = word.text()),
                })
            }
            _ => None,
        };
    }
    let clitic = edit.iter_new().find(|token| token.text().contains('\''))?;
    if !has_same_letters || clitic.is_punctuation() {
        return None;
    }
    let new = edit.quote_span(clitic, clitic);
    let full_word = match clitic.lowercase() {
        "n't" => "not",
        "'m" | "'re" | "'ve" | "'ll" => expand_clitic(clitic.lowercase()),
        _ => return Some(explain!("contraction-apostrophe", "ambiguous", new)),
    };
    let stem = expand_clitic(clitic.previous()?.text());
    Some(explain!("contraction-apostrophe", new, full = format!("{stem} {full_word}")))
}

fn is_possessive_suffix(edit: &EditContext, token: Token) -> bool {
    let is_unparsed_possessive = token.tag() == Tag::Other && edit.error_type == ErrorType::Possessive;
    token.is_in("'s '") && (token.tag() == Tag::PossessiveSuffix || is_unparsed_possessive)
}

fn explain_possessive(edit: &EditContext, owner: Token, suffix: Token) -> Explanation {
    let noun = owner.head().filter(|noun| noun.index > suffix.index && noun.tag().is_noun());
    let phrase = edit.quote_span(owner, noun.unwrap_or(suffix));
    let explanation = if is_time_word(owner) {
        explain!("possessive-apostrophe", "time", phrase)
    } else if suffix.text() == "'" {
        explain!("possessive-apostrophe", "plural", phrase)
    } else {
        explain!("possessive-apostrophe", phrase)
    };
    explanation.with_evidence(noun.map(|noun| noun.index))
}
