//! Explains the choice, insertion or deletion of a content word.

use margin_text::english::lexicon::{Form, PartOfSpeech};
use margin_text::english::word_classes::is_in_word_list;
use margin_text::word::is_punctuation;

use super::EditContext;

use super::prepositions::FIXED_PHRASES;
use super::word_lists::BE_FORMS;
use crate::english::syntax::{Relation, Tag, Token};
use crate::explanation::{Explanation, explain};

/// Verbs with little meaning of their own, which their object selects.
const LIGHT_VERBS: &str = "make do take have get give pay play spend keep catch practise practice";

pub fn explain_repetition(edit: &EditContext) -> Option<Explanation> {
    let old = edit.as_deletion().filter(|word| !is_punctuation(word))?;
    let copy = edit.previous().into_iter().chain(edit.next()).find(|token| token.lowercase() == old)?;
    Some(explain!("repeated-word", old).with_evidence([copy.index]))
}

pub fn explain_word_choice(edit: &EditContext) -> Option<Explanation> {
    explain_missing_be(edit).or_else(|| explain_listed_pair(edit)).or_else(|| explain_verb_choice(edit))
}

fn explain_missing_be(edit: &EditContext) -> Option<Explanation> {
    let verb = edit
        .as_insertion()
        .filter(|token| token.is_in(BE_FORMS) && token.tag().is_verb() && !token.is_auxiliary())?;
    let predicate = verb.find_child(Relation::Predicate);
    if !edit.is_trusted() && predicate.is_none_or(|token| token.tag().is_verb()) {
        return None;
    }
    let phrase = edit.quote_context(1);
    let precedes_verb_form = edit
        .next()
        .is_some_and(|token| edit.is_form(token.lowercase(), PartOfSpeech::Verb, Form::Participle));
    let explanation = if precedes_verb_form {
        explain!("missing-be", "state", phrase)
    } else {
        explain!("missing-be", phrase)
    };
    Some(explanation.with_evidence(predicate.map(|token| token.index)))
}

fn explain_listed_pair(edit: &EditContext) -> Option<Explanation> {
    let phrase = edit.quote_context(1);
    Some(match edit.as_texts() {
        ("faithfully", "sincerely") | ("sincerely", "faithfully") => {
            explain!("word-choice", "letter-closing")
        }
        ("so" | "very" | "so much", "such" | "such a") => {
            explain!("degree-word", "such", phrase = edit.quote_context(2))
        }
        ("such" | "too" | "very", "so") => explain!("degree-word", "so", phrase),
        ("too" | "so", "very") => explain!("degree-word", "very", phrase),
        ("very" | "so", "too") => explain!("degree-word", "too", phrase),
        ("very", "really") if edit.next()?.tag().is_verb() => explain!("degree-word", "really", phrase),
        ("very", "much") if edit.next()?.tag() == Tag::Comparative => explain!("degree-word", "much", phrase),
        ("at last" | "at the end", "finally" | "lastly" | "in the end") => explain!("word-choice", "finally"),
        _ if edit.as_substitution().is_some_and(|(_, token)| token.tag().is_noun())
            && let Some(range) = edit.find_phrase(FIXED_PHRASES) =>
        {
            explain!("word-choice", "fixed-phrase", phrase = edit.quote_range(range.clone()))
                .with_evidence(range)
        }
        ("how", "what") if edit.iter_following().any(|token| token.lowercase() == "like") => {
            explain!("word-choice", "what-like")
        }
        _ => return None,
    })
}

fn explain_verb_choice(edit: &EditContext) -> Option<Explanation> {
    let (old_word, verb) =
        edit.as_substitution().filter(|(_, token)| token.tag().is_verb() && !token.is_auxiliary())?;
    let old = edit.get_lemma(old_word, PartOfSpeech::Verb);
    let new = edit.get_verb_lemma(verb);
    let is_age = |token: &Token| token.is_in("old years") || token.tag() == Tag::Number;
    match (old, new) {
        _ if old == new || !edit.is_form(old, PartOfSpeech::Verb, Form::Base) => None,
        ("have", "be") => {
            let age = edit.iter_following().take(3).find(is_age)?;
            Some(explain!("be-for-age").with_evidence([age.index]))
        }
        ("say", "tell") => Some(explain!("say-or-tell", "tell", phrase = edit.quote_context(1))),
        ("tell", "say") => Some(explain!("say-or-tell", "say", phrase = edit.quote_context(1))),
        _ => {
            let is_activity = |token: &Token| new == "go" && token.lowercase().ends_with("ing");
            let object = verb.next().filter(is_activity).or_else(|| {
                let object = verb.iter_children().rfind(|token| token.relation() == Relation::Object)?;
                (object.tag() != Tag::Pronoun && object.index > verb.index).then_some(object)
            })?;
            let light_verb_count =
                [old, new].iter().filter(|lemma| is_in_word_list(LIGHT_VERBS, lemma)).count();
            let is_collocation = (light_verb_count == 2 || light_verb_count == 1 && edit.is_trusted())
                && (old, new) != ("take", "bring")
                && (old, new) != ("bring", "take");
            is_collocation.then(|| {
                explain!(
                    "verb-collocation",
                    old,
                    new,
                    noun = object.text(),
                    phrase = edit.quote_span(verb, object)
                )
                .with_evidence([object.index])
            })
        }
    }
}
