//! Explains edits that change a noun's number.

use margin_text::english::lexicon::{Form, PartOfSpeech};

use super::EditContext;
use super::word_lists::{UNCOUNTABLE_NOUNS, VEHICLES};
use crate::english::syntax::{Relation, Tag, Token};
use crate::explanation::{Explanation, explain};
use crate::tagger::tags::ErrorType;

const IRREGULAR_PLURALS: &str = "people children men women feet teeth mice";
const INVARIANT_NOUNS: &str = "sheep fish deer aircraft";
const SINGULAR_DETERMINERS: &str = "a an each every another one this that";
const PLURAL_QUANTIFIERS: &str = "many several few both these those various numerous all some most fewer";
/// Nouns that form a plural quantifier with `of`.
const QUANTITY_NOUNS: &str =
    "lot lots number plenty couple variety range hundreds thousands millions many most some all";

pub fn explain_noun_number(edit: &EditContext) -> Option<Explanation> {
    let (old_word, noun) = edit.as_substitution()?;
    let new = noun.lowercase();
    if matches!(new, "other" | "others") {
        return None;
    }
    let adds_suffix = matches!(old_word.strip_prefix(new), Some("s" | "es"));
    if adds_suffix && noun.is_in(IRREGULAR_PLURALS) {
        return Some(explain!("irregular-plural", "already", new));
    }
    if edit.lexicon.get_irregular_plural(old_word) == Some(new) || (old_word, new) == ("persons", "people") {
        let singular = if new == "people" { "person" } else { edit.get_lemma(new, PartOfSpeech::Noun) };
        return Some(explain!("irregular-plural", singular, new));
    }
    if adds_suffix && noun.tag().is_adjective() {
        let head = noun.find_head_noun().map(|head| head.index);
        return Some(explain!("no-plural-adjective", new).with_evidence(head));
    }
    if !noun.tag().is_noun() && !(noun.tag() == Tag::Other && edit.error_type == ErrorType::NounNumber) {
        return None;
    }
    let lemma = edit.find_inflection(PartOfSpeech::Noun).map(|inflection| inflection.lemma);
    if adds_suffix || lemma == Some(new) || (old_word, new) == ("people", "person") {
        return Some(explain_singular(edit, noun));
    }
    let singular = if (old_word, new) == ("person", "people") { old_word } else { lemma? };
    if edit.lexicon.is_unknown(old_word) || old_word != singular {
        let is_regular = new.strip_suffix('s') == Some(singular) || new.strip_suffix("es") == Some(singular);
        return (!is_regular).then(|| explain!("irregular-plural", singular, new));
    }
    Some(explain_plural(edit, noun))
}

fn explain_singular(edit: &EditContext, noun: Token) -> Explanation {
    let new = noun.lowercase();
    let has_plural = edit.lexicon.get_paradigms(new).any(|paradigm| {
        paradigm.part_of_speech == PartOfSpeech::Noun && paradigm.get_form(Form::S).is_some()
    });
    let is_listed_noun = edit.is_form(new, PartOfSpeech::Noun, Form::Base);
    let determiner = noun.iter_children().find(|child| {
        child.index < noun.index
            && child.is_in(SINGULAR_DETERMINERS)
            && child.relation() != Relation::Subordinator
    });
    if new == "police" {
        explain!("uncountable-noun", "police")
    } else if noun.is_in(INVARIANT_NOUNS) {
        explain!("irregular-plural", "invariant", new)
    } else if noun.is_in(UNCOUNTABLE_NOUNS)
        || is_listed_noun && !has_plural && edit.lexicon.is_unknown(&edit.old)
    {
        explain!("uncountable-noun", new)
    } else if let Some(head) =
        noun.find_head_noun().filter(|head| *head != noun && noun.relation() != Relation::Possessor)
    {
        explain!("no-plural-adjective", "noun", phrase = edit.quote_span(noun, head))
            .with_evidence([head.index])
    } else if let Some(by) = noun
        .get_head_by(Relation::PrepositionObject)
        .filter(|token| token.lowercase() == "by" && noun.is_in(VEHICLES))
    {
        explain!("noun-number", "transport", phrase = edit.quote_span(by, noun)).with_evidence([by.index])
    } else if let Some(determiner) = determiner {
        explain!(
            "singular-after-determiner",
            word = determiner.lowercase(),
            phrase = edit.quote_span(determiner, noun)
        )
        .with_evidence([determiner.index])
    } else {
        explain!("noun-number", "singular", phrase = edit.quote_noun_phrase(noun))
    }
}

fn is_plural_owner(token: &Token) -> bool {
    token.is_in("our their") || token.relation() == Relation::Possessor && token.tag() == Tag::PluralNoun
}

/// Returns the plural subject that the predicate `noun` describes.
fn find_plural_subject(noun: Token) -> Option<Token> {
    let verb = noun.get_head_by(Relation::Predicate)?;
    let subject = verb.get_head_by(Relation::OpenComplement).unwrap_or(verb).find_subject()?;
    (subject.tag() == Tag::PluralNoun || subject.is_in("we they both")).then_some(subject)
}

fn explain_plural(edit: &EditContext, noun: Token) -> Explanation {
    let phrase = edit.quote_noun_phrase(noun);
    let modifiers = noun.iter_children().filter(|child| child.index < noun.index);
    let is_quantity = |token: &Token| {
        token.is_in(PLURAL_QUANTIFIERS) && !token.next().is_some_and(|next| next.lowercase() == "the")
            || token.tag() == Tag::Number
                && token.relation() == Relation::NumberModifier
                && !token.is_in("one 1")
    };
    let partitive = noun
        .get_head_by(Relation::PrepositionObject)
        .filter(|token| token.lowercase() == "of")
        .and_then(Token::previous);
    let determiner = modifiers
        .clone()
        .find(|token| matches!(token.relation(), Relation::Determiner | Relation::Possessor));
    if let Some(head) =
        noun.find_head_noun().filter(|head| *head != noun && noun.relation() == Relation::NounModifier)
    {
        explain!("noun-number", "modifier", phrase = edit.quote_span(noun, head)).with_evidence([head.index])
    } else if let Some(one) = partitive.filter(|token| token.is_in("one each")) {
        explain!("one-of-plural", word = one.lowercase(), phrase = edit.quote_span(one, noun))
            .with_evidence([one.index, one.index + 1])
    } else if let Some(quantity) = modifiers.clone().find(is_quantity) {
        explain!(
            "plural-after-quantity",
            quantity = quantity.lowercase(),
            phrase = edit.quote_span(quantity, noun)
        )
        .with_evidence([quantity.index])
    } else if let Some(quantity) =
        partitive.filter(|token| token.is_in(QUANTITY_NOUNS) || token.tag() == Tag::Number)
    {
        let range = quantity.find_noun_phrase().start..quantity.index + 2;
        explain!(
            "plural-after-quantity",
            quantity = edit.quote_range(range.clone()),
            phrase = edit.quote_range(range.start..noun.index + 1)
        )
        .with_evidence(range)
    } else if let Some(owner) = determiner.filter(is_plural_owner).or_else(|| find_plural_subject(noun)) {
        explain!("plural-for-each-person", owner = owner.lowercase(), phrase).with_evidence([owner.index])
    } else if determiner.is_none() && noun.tag() == Tag::PluralNoun {
        explain!("plural-in-general", phrase)
    } else {
        explain!("noun-number", "plural", phrase)
    }
}
