//! Explains edits of demonstratives, quantifiers and possessive determiners.

use margin_text::english::word_classes::is_in_word_list;

use super::EditContext;
use super::word_lists::{NEGATIONS, POSSESSIVE_DETERMINERS};
use crate::english::syntax::{Tag, Token};
use crate::explanation::{Explanation, explain};

const QUANTIFIERS: &str = "most some all many both several any few";

pub fn explain_determiner(edit: &EditContext) -> Option<Explanation> {
    let (old, new) = edit.as_texts();
    let noun = edit.next().and_then(Token::find_head_noun);
    let phrase = edit
        .iter_new()
        .next()
        .zip(noun)
        .map_or(edit.new.clone(), |(first, noun)| edit.quote_span(first, noun));
    let is_plural = noun.is_some_and(|noun| noun.tag() == Tag::PluralNoun);
    let explanation = match (old, new) {
        ("this" | "that", "these" | "those") => explain!("this-or-these", "plural", phrase),
        ("these" | "those", "this" | "that") => explain!("this-or-these", "singular", phrase),
        ("this", "that") | ("these", "those") | ("that", "this") | ("those", "these") => {
            explain!("this-or-these", "distance", phrase)
        }
        ("much", "many") | ("little", "few") | ("less", "fewer") | ("amount", "number") => {
            explain!("much-or-many", "countable", old, new, phrase = edit.quote_context(1))
        }
        ("many", "much") | ("few", "little") | ("fewer", "less") | ("number", "amount") => {
            explain!("much-or-many", "uncountable", old, new, phrase = edit.quote_context(1))
        }
        ("much" | "many", "a lot of" | "lots of" | "a lot") => explain!("much-or-many", "a-lot", phrase),
        ("other" | "others" | "an other", "another") => explain!("other-or-another", "another", phrase),
        ("another" | "others", "other") => explain!("other-or-another", "other", phrase),
        ("other" | "another", "others") => explain!("other-or-another", "others"),
        ("no", "not" | "n't") => explain!("no-or-not", "not", phrase = edit.quote_context(1)),
        ("not" | "n't", "no") if noun.is_some() => explain!("no-or-not", "no", phrase),
        ("all" | "all the", "every" | "each") | ("every" | "each", "all")
            if noun.is_some() && (new == "all") == is_plural =>
        {
            explain!("determiner", "every", phrase)
        }
        _ => {
            return explain_polarity(edit)
                .or_else(|| explain_partitive(edit))
                .or_else(|| explain_possessive(edit, phrase));
        }
    };
    Some(explanation.with_evidence(noun.map(|noun| noun.index)))
}

/// Explains `some` and `any`, alone or in a compound.
fn explain_polarity(edit: &EditContext) -> Option<Explanation> {
    let (old, new) = edit.as_texts();
    let negation = edit
        .iter_preceding()
        .take_while(|token| !token.is_in(", . but"))
        .find(|token| token.is_in(NEGATIONS));
    let replaces_prefix = |old_prefix: &str, new_prefix: &str| {
        old.strip_prefix(old_prefix).is_some_and(|suffix| new.strip_prefix(new_prefix) == Some(suffix))
    };
    let is_negative_word = replaces_prefix("no", "any")
        || matches!((old, new), ("never", "ever") | ("no one", "anyone") | ("neither", "either"));
    let explanation = match negation {
        Some(negation) if is_negative_word => {
            explain!("double-negative", negation = edit.quote_span(negation, negation), old, new)
        }
        _ if replaces_prefix("some", "any") && (negation.is_some() || edit.is_in_question()) => {
            explain!("some-or-any", "any", new)
        }
        None if replaces_prefix("any", "some") => explain!("some-or-any", "some", new),
        _ => return None,
    };
    Some(explanation.with_evidence(negation.map(|token| token.index)))
}

/// Explains `of` after a quantifier.
fn explain_partitive(edit: &EditContext) -> Option<Explanation> {
    let quantifier = edit.previous().filter(|token| token.is_in(QUANTIFIERS))?;
    let next = edit.next()?;
    let phrase = edit.quote_span(quantifier, next.find_head_noun().unwrap_or(next));
    let explanation = match edit.as_texts() {
        ("of" | "of the", "") if !matches!(next.tag(), Tag::Determiner | Tag::PossessiveDeterminer) => {
            explain!("quantity-with-of", word = quantifier.lowercase(), phrase)
        }
        ("", "of") => explain!("quantity-with-of", "group", word = quantifier.lowercase(), phrase),
        _ => return None,
    };
    Some(explanation.with_evidence([quantifier.index]))
}

fn explain_possessive(edit: &EditContext, phrase: String) -> Option<Explanation> {
    let token = edit.get_new_token().filter(|token| token.tag() == Tag::PossessiveDeterminer)?;
    let old = edit.as_texts().0;
    let noun_index = token.find_head_noun().map(|noun| noun.index);
    let explanation = match old {
        "" | "the" | "a" | "an" => explain!("possessive-determiner", "owner", phrase),
        _ if old.strip_suffix('s') == Some(token.lowercase())
            || (old, token.lowercase()) == ("mine", "my") =>
        {
            explain!("possessive-pronoun", "before-noun", old, phrase)
        }
        _ if is_in_word_list(POSSESSIVE_DETERMINERS, old) => return None,
        _ if is_in_word_list("i me you he him she it we us they them", old) => {
            explain!("possessive-determiner", old = edit.old, phrase)
        }
        _ => return None,
    };
    Some(explanation.with_evidence(noun_index))
}
