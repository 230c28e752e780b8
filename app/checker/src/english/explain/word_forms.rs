//! Explains edits within a word family: comparison, and changes of part of speech.

use margin_text::english::lexicon::{Form, PartOfSpeech};
use margin_text::english::word_classes::{get_word_class, is_in_word_list};

use super::EditContext;
use crate::english::syntax::{ErrorCategory, Relation, Tag, Token};
use crate::explanation::{Explanation, explain};

/// Verbs whose participles are adjectives for a feeling and for its cause.
const FEELING_VERBS: &str = "amaze amuse annoy astonish bore confuse depress disappoint embarrass excite exhaust \
    fascinate frighten frustrate interest please relax satisfy shock surprise terrify thrill tire worry";
/// Word families whose root changes, separated by commas.
const IRREGULAR_FAMILIES: &str = "choice choose chose,life live alive,dead die death died,loss lose lost,sale sell,\
    proof prove,speech speak,song sing,strong strength,long length,high height,hot heat,food feed,flight fly,\
    advice advise,practice practise,belief believe,complaint complain,breath breathe,weight weigh,success succeed";
/// Two words have the same root if their common prefix has at least this length.
const MIN_ROOT_CHARACTERS: usize = 4;
/// The shorter of two words with the same root extends their common prefix by at most this length.
const MAX_SUFFIX_CHARACTERS: usize = 3;

pub fn explain_feeling_adjective(edit: &EditContext) -> Option<Explanation> {
    let (old_word, adjective) = edit.as_substitution()?;
    let lemma = edit.find_inflection(PartOfSpeech::Verb)?.lemma;
    let new = adjective.lowercase();
    let is_adjectival = adjective.tag().is_adjective()
        || adjective
            .find_previous_non_adverb()
            .is_some_and(|verb| edit.is_verb_in(verb, "be feel get become"));
    if !is_adjectival || !is_in_word_list(FEELING_VERBS, lemma) {
        return None;
    }
    match (new.ends_with("ed"), new.ends_with("ing")) {
        (true, _) if old_word.ends_with("ing") => {
            Some(explain!("ed-or-ing-adjective", "feeling", old = old_word, new))
        }
        (_, true) if old_word.ends_with("ed") => {
            Some(explain!("ed-or-ing-adjective", "cause", old = old_word, new))
        }
        (true, _) => Some(explain!("ed-or-ing-adjective", new)),
        _ => None,
    }
}

pub fn explain_comparison(edit: &EditContext) -> Option<Explanation> {
    let is_form = |token: Token, form| {
        edit.is_form(token.lowercase(), PartOfSpeech::Adjective, form) && !token.is_in("more most")
    };
    match edit.as_texts() {
        ("more", "") if let Some(word) = edit.next().filter(|token| is_form(*token, Form::Er)) => {
            return Some(explain!("comparative", "double", word = word.text()).with_evidence([word.index]));
        }
        ("most", "") if let Some(word) = edit.next().filter(|token| is_form(*token, Form::Est)) => {
            return Some(explain!("superlative", "double", word = word.text()).with_evidence([word.index]));
        }
        ("more", "most") => return Some(explain!("superlative", new = edit.quote_context(1))),
        ("most", "more") => return Some(explain!("comparative", new = edit.quote_context(1))),
        ("", "more")
            if let Some(word) = edit
                .next()
                .filter(|token| matches!(token.tag(), Tag::Adjective | Tag::Comparative | Tag::Adverb)) =>
        {
            return Some(explain!("comparative", "long", new = format!("more {}", word.text())));
        }
        ("that" | "as" | "of" | "from" | "to" | "like" | "", "than") => {
            let word = edit.iter_preceding().find(|token| token.tag() == Tag::Comparative)?;
            return Some(explain!("comparative", "than", word = word.text()).with_evidence([word.index]));
        }
        _ => {}
    }
    let inflection =
        edit.find_inflection(PartOfSpeech::Adjective).filter(|inflection| inflection.lemma != "much")?;
    let is_only_comparison = edit
        .iter_old()
        .chain(edit.iter_new().map(Token::lowercase))
        .filter(|word| !matches!(*word, "more" | "most" | "the"))
        .count()
        == 2;
    let (base, new, token) = (inflection.lemma, &edit.new, inflection.token);
    let is_irregular = matches!(base, "good" | "bad" | "far" | "well");
    let had_analytic_form = edit.has_old_word("more most");
    Some(match edit.iter_new().next().filter(|_| is_only_comparison)?.lowercase() {
        "more" => explain!("comparative", "long", new),
        "most" => explain!("superlative", "long", new),
        _ if is_form(token, Form::Er) && is_irregular => explain!("comparative", "irregular", base, new),
        _ if is_form(token, Form::Er) && had_analytic_form => explain!("comparative", "short", base, new),
        _ if is_form(token, Form::Er) && !token.tag().is_noun() => explain!("comparative", new),
        _ if is_form(token, Form::Est) && had_analytic_form && !is_irregular => {
            explain!("superlative", "short", base, new)
        }
        _ if is_form(token, Form::Est) => explain!("superlative", new),
        _ => return None,
    })
}

/// Explains the substitution of a related word, by the part of speech that its position requires.
pub fn explain_word_family(edit: &EditContext) -> Option<Explanation> {
    let (old, token) = edit.as_substitution()?;
    let new = token.lowercase();
    if !is_same_family(edit, old, new) {
        return None;
    }
    let head = token.head();
    let can_be = |part_of_speech| {
        edit.lexicon
            .get_paradigms(old)
            .next()
            .is_some_and(|paradigm| paradigm.part_of_speech == part_of_speech)
    };
    let was_adverb = edit.is_form(old, PartOfSpeech::Adjective, Form::Ly);
    let becomes_adverb = !was_adverb && (new.ends_with("ly") || new == "well");
    let was_adjective = can_be(PartOfSpeech::Adjective) && !was_adverb;
    let is_inflection = |part_of_speech| edit.find_inflection(part_of_speech).is_some();
    let (explanation, governor) = match (token.tag(), head) {
        (Tag::Adverb, Some(head))
            if becomes_adverb
                && head.tag().is_verb()
                && !edit.is_verb_in(head, "be")
                && head.index.abs_diff(token.index) < 6 =>
        {
            (explain!("adverb-form", "verb", word = head.text(), new), Some(head))
        }
        (Tag::Adverb, Some(head)) if becomes_adverb && head.tag().is_adjective() => {
            (explain!("adverb-form", "adjective", word = head.text(), new), Some(head))
        }
        (Tag::Adverb, _) if becomes_adverb => (explain!("adverb-form", new), None),
        (Tag::Adjective, Some(head)) if !was_adjective && token.relation() == Relation::AdjectiveModifier => {
            (explain!("adjective-form", "noun", word = head.text(), new), Some(head))
        }
        (Tag::Adjective, Some(head)) if !was_adjective && token.relation() == Relation::Predicate => {
            (explain!("adjective-form", "verb", word = edit.get_verb_lemma(head), new), Some(head))
        }
        (Tag::Adjective, _) if !was_adjective => (explain!("adjective-form", new), None),
        (Tag::Noun | Tag::PluralNoun, _)
            if (can_be(PartOfSpeech::Verb) || can_be(PartOfSpeech::Adjective))
                && !edit.is_form(old, PartOfSpeech::Noun, Form::S)
                && !(is_inflection(PartOfSpeech::Verb) && edit.is_form(new, PartOfSpeech::Verb, Form::S))
                && token.find_head_noun() == Some(token)
                && (edit.is_trusted() || !edit.is_form(new, PartOfSpeech::Verb, Form::Base)) =>
        {
            (explain!("noun-form", new, phrase = edit.quote_noun_phrase(token)), None)
        }
        (tag, _) if tag.is_verb() && is_inflection(PartOfSpeech::Verb) => return None,
        (tag, _) if tag.is_verb() && !can_be(PartOfSpeech::Verb) => {
            (explain!("verb-from-word-family", old, new), None)
        }
        _ if is_inflection(PartOfSpeech::Noun)
            || is_inflection(PartOfSpeech::Verb) && !token.tag().is_noun() =>
        {
            return None;
        }
        _ => (explain!("word-form", old, phrase = edit.quote_context(1)), None),
    };
    Some(explanation.with_evidence(governor.map(|token| token.index)))
}

pub fn is_listed_family(old: &str, new: &str) -> bool {
    IRREGULAR_FAMILIES.split(',').any(|family| is_in_word_list(family, old) && is_in_word_list(family, new))
}

fn is_same_family(edit: &EditContext, old: &str, new: &str) -> bool {
    if get_word_class(old).is_some() || get_word_class(new).is_some() {
        return false;
    }
    let prefix_length = old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count();
    let shorter_length = old.chars().count().min(new.chars().count());
    !edit.lexicon.find_shared_paradigms(old, new).is_empty()
        || prefix_length >= MIN_ROOT_CHARACTERS && shorter_length - prefix_length <= MAX_SUFFIX_CHARACTERS
        || is_listed_family(old, new)
        || prefix_length >= 2 && edit.is_predicted(ErrorCategory::PartOfSpeech)
}
