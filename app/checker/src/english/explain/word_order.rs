//! Explains edits that reorder words.

use super::EditContext;
use crate::english::syntax::{Relation, Tag, Token};
use crate::explanation::{Explanation, explain};

/// Adverbs whose usual position is before the main verb.
const MID_POSITION_ADVERBS: &str = "always also often usually never sometimes already still just really even ever \
    rarely seldom normally probably definitely hardly recently finally only all both";

pub fn explain_word_order(edit: &EditContext) -> Option<Explanation> {
    let mut old_words: Vec<&str> = edit.iter_old().filter(|word| *word != ",").collect();
    let mut new_words: Vec<&str> =
        edit.iter_new().map(Token::lowercase).filter(|word| *word != ",").collect();
    if old_words == new_words {
        let moves_comma = edit.has_old_word(",") && edit.iter_new().any(|token| token.text() == ",");
        return moves_comma.then(|| explain!("punctuation", "add-comma", phrase = edit.quote_context(1)));
    }
    old_words.sort_unstable();
    new_words.sort_unstable();
    (old_words == new_words).then(|| {
        explain_inversion(edit)
            .or_else(|| explain_moved_word(edit))
            .unwrap_or_else(|| explain!("word-order", phrase = edit.quote_context(1)))
    })
}

/// Whether the original has `first` after `second`, and the correction before it.
fn is_swapped(edit: &EditContext, first: Token, second: Token) -> bool {
    let find_old_index = |token: Token| edit.iter_old().position(|word| word == token.lowercase());
    first.index < second.index
        && edit.contains(first)
        && edit.contains(second)
        && find_old_index(first) > find_old_index(second)
}

/// Explains an exchange of a subject and its finite verb.
fn explain_inversion(edit: &EditContext) -> Option<Explanation> {
    let subject = edit.iter_new().find(|token| token.relation() == Relation::Subject)?;
    let verb = subject.head()?;
    let finite_verb = verb.find_finite_verb()?;
    let phrase = &edit.new;
    if is_swapped(edit, finite_verb, subject) {
        return edit.is_in_question().then(|| explain!("question-order", phrase));
    }
    if !is_swapped(edit, subject, finite_verb) {
        return None;
    }
    let is_question_word =
        |token: &Token| matches!(token.tag(), Tag::WhAdverb | Tag::WhPronoun) || token.is_in("if whether");
    Some(
        match edit
            .iter_preceding()
            .take(4)
            .find(is_question_word)
            .filter(|_| verb.relation() != Relation::Root)
        {
            Some(word) => {
                explain!("indirect-question", word = word.lowercase(), phrase).with_evidence([word.index])
            }
            None => explain!("word-order", "subject", phrase),
        },
    )
}

fn explain_moved_word(edit: &EditContext) -> Option<Explanation> {
    let phrase = edit.quote_context(1);
    let is_mid_position = |adverb: &Token| {
        let precedes_verb =
            adverb.next().is_some_and(|next| next.tag().is_verb() && next.tag() != Tag::Modal);
        let follows_be = adverb
            .previous()
            .is_some_and(|previous| edit.is_verb_in(previous, "be") && previous.tag().is_finite());
        adverb.is_in(MID_POSITION_ADVERBS) && (precedes_verb || follows_be)
    };
    if let Some(adverb) = edit.iter_new().find(is_mid_position) {
        return Some(explain!("adverb-position", adverb = adverb.lowercase(), phrase));
    }
    if edit.iter_new().all(|token| token.relation() == Relation::AdjectiveModifier) {
        return Some(explain!("adjective-position", "order", phrase = edit.new));
    }
    if edit.iter_new().any(|token| {
        token.lowercase() == "not"
            && token.previous().is_some_and(|verb| verb.tag().is_finite() && edit.contains(verb))
    }) {
        return Some(explain!("word-order", "negation", phrase));
    }
    if edit.iter_new().any(|token| token.lowercase() == "enough") {
        return Some(explain!("word-order", "enough", phrase));
    }
    if let Some(word) = edit.iter_new().next().filter(|token| {
        token.is_in("such quite all both")
            && token.next().is_some_and(|next| {
                next.relation() != Relation::Subject
                    && matches!(next.tag(), Tag::Determiner | Tag::PossessiveDeterminer)
            })
    }) {
        return Some(explain!("word-order", "predeterminer", word = word.lowercase(), phrase));
    }
    if let Some(pronoun) = edit
        .iter_new()
        .next()
        .filter(|token| token.is_in("something anything nothing someone anyone somewhere"))
        && let Some(adjective) = pronoun.next().filter(|token| token.tag().is_adjective())
    {
        return Some(explain!("adjective-position", "pronoun", phrase = edit.quote_span(pronoun, adjective)));
    }
    edit.iter_new().find_map(|token| {
        let head = token.head()?;
        let follows_verb = || token.find_subtree_range().start == head.index + 1;
        match token.relation() {
            Relation::AdjectiveModifier if token.tag().is_adjective() && is_swapped(edit, token, head) => {
                Some(explain!("adjective-position", phrase = edit.quote_span(token, head)))
            }
            Relation::NounModifier if is_swapped(edit, token, head) => {
                Some(explain!("adjective-position", "noun", phrase = edit.quote_span(token, head)))
            }
            Relation::Object if follows_verb() && edit.range.start <= head.index + 1 => Some(
                explain!("verb-object-order", phrase = edit.quote_span(head, token))
                    .with_evidence([head.index]),
            ),
            _ => None,
        }
    })
}
