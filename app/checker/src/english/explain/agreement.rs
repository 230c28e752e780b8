//! Explains edits that make a finite verb agree with its subject.

use margin_text::english::lexicon::{Form, PartOfSpeech};

use super::EditContext;
use super::edit_context::expand_clitic;
use crate::english::syntax::{ErrorCategory, Relation, Tag, Token};
use crate::explanation::{Explanation, explain};
use crate::tagger::tags::ErrorType;

const INDEFINITE_SUBJECTS: &str = "everyone everybody everything someone somebody something anyone anybody anything \
    nobody nothing each";

#[derive(Clone, Copy, PartialEq)]
enum Agreement {
    /// The form for `he`, `she` and `it`.
    Singular,
    /// The form for `you`, `we` and `they`.
    Plural,
    FirstPerson,
}

pub fn explain_agreement(edit: &EditContext) -> Option<Explanation> {
    let (old_word, verb) = edit.as_substitution()?;
    let agreement = classify_change(edit, expand_clitic(old_word), verb)?;
    let new = edit.quote_span(verb, verb);
    let subject = verb.find_main_verb().find_subject();
    // Without a subject, a word that can also be a plural noun may be one.
    if subject.is_none() && verb.tag() != Tag::Other && edit.is_predicted(ErrorCategory::Number) {
        return None;
    }
    let explanation = subject.and_then(|subject| explain_subject(edit, verb, subject, agreement));
    Some(explanation.unwrap_or_else(|| explain!("agreement", new)))
}

/// Returns the agreement of `verb`, if it differs from `old_word` only in that.
fn classify_change(edit: &EditContext, old_word: &str, verb: Token) -> Option<Agreement> {
    let new_word = expand_clitic(verb.lowercase());
    let is_present_be = |word: &str| matches!(word, "am" | "is" | "are" | "'s");
    match (old_word, new_word) {
        ("were", "was") => return Some(Agreement::Singular),
        // After `if` or `wish`, a singular `were` is the subjunctive.
        ("was", "were") => {
            let is_subjunctive =
                verb.find_main_verb().find_subject().is_some_and(|subject| subject.is_in("i he she it"));
            return (!is_subjunctive).then_some(Agreement::Plural);
        }
        (_, "am") if is_present_be(old_word) => return Some(Agreement::FirstPerson),
        (_, "are") if is_present_be(old_word) => return Some(Agreement::Plural),
        ("am" | "are", "is" | "'s") => return Some(Agreement::Singular),
        _ => {}
    }
    let lemma = edit.find_inflection(PartOfSpeech::Verb).filter(|inflection| inflection.lemma != "be")?.lemma;
    let is_third_person = |word| edit.is_form(word, PartOfSpeech::Verb, Form::S);
    let is_predicted = verb.tag() == Tag::Other && edit.error_type == ErrorType::Agreement;
    if old_word == lemma && is_third_person(new_word) && (verb.tag().is_verb() || is_predicted) {
        Some(Agreement::Singular)
    } else if new_word == lemma
        && is_third_person(old_word)
        && (verb.tag() == Tag::PresentVerb || is_predicted)
    {
        Some(Agreement::Plural)
    } else {
        None
    }
}

/// Names the subject, if its number is the one that the corrected verb has.
fn explain_subject(
    edit: &EditContext,
    verb: Token,
    subject: Token,
    agreement: Agreement,
) -> Option<Explanation> {
    let main_verb = verb.find_main_verb();
    let new = edit.quote_span(verb, verb);
    let is_existential = subject.lowercase() == "there";
    let is_relative = subject.is_in("who which that") && subject.tag() == Tag::WhPronoun;
    let noun = if is_existential {
        main_verb.find_child(Relation::Predicate)?
    } else if is_relative {
        main_verb
            .iter_ancestry()
            .find(|token| token.relation() != Relation::Conjunct)?
            .get_head_by(Relation::NounClause)?
    } else {
        subject
    };
    let is_first_person = noun.lowercase() == "i" && !is_conjoined(noun);
    let is_singular = agreement == Agreement::Singular;
    if is_first_person && !is_existential && !is_relative {
        return Some(explain!("plural-subject", "i", new).with_evidence([noun.index]));
    }
    if is_singular != is_singular_noun(noun)? {
        return None;
    }
    let range = if is_conjoined(noun) || noun.tag().is_verb() {
        noun.find_subtree_range()
    } else {
        noun.find_noun_phrase()
    };
    let subject_text = edit.quote_range(range);
    let has_every = noun.find_child(Relation::Determiner).is_some_and(|token| token.is_in("every each"));
    let explanation = match is_singular {
        true if is_existential => explain!("there-agreement", "singular", subject = subject_text, new),
        false if is_existential => explain!("there-agreement", "plural", subject = subject_text, new),
        // After `the area of the hills`, either noun may be the antecedent.
        _ if is_relative
            && noun
                .get_head_by(Relation::PrepositionObject)
                .and_then(Token::head)
                .is_some_and(|head| head.tag().is_noun()) =>
        {
            explain!("relative-clause-agreement", "unnamed", word = subject.lowercase(), new)
        }
        _ if is_relative => {
            explain!("relative-clause-agreement", word = subject.lowercase(), subject = subject_text, new)
        }
        true if noun.is_in(INDEFINITE_SUBJECTS) || has_every => {
            explain!("indefinite-subject", subject = subject_text, new)
        }
        true if noun.tag().is_verb() => explain!("singular-subject", "action", subject = subject_text, new),
        true if edit.is_verb_in(verb, "be have") => {
            explain!("singular-subject", "irregular", subject = subject_text, new)
        }
        true => explain!("singular-subject", subject = subject_text, new),
        false if is_conjoined(noun) => explain!("plural-subject", "and", subject = subject_text, new),
        false if noun.lowercase() == "you" => explain!("plural-subject", "you", new),
        false => explain!("plural-subject", subject = subject_text, new),
    };
    Some(explanation.with_evidence([noun.index]))
}

fn is_conjoined(noun: Token) -> bool {
    let mut conjuncts = std::iter::successors(Some(noun), |token| {
        token.find_child(Relation::Conjunct).filter(|conjunct| conjunct.index > token.index)
    });
    conjuncts
        .any(|token| token.find_child(Relation::Coordinator).is_some_and(|word| word.lowercase() == "and"))
}

/// Whether `noun` takes a third person singular verb, or `None` if its form does not determine that.
fn is_singular_noun(noun: Token) -> Option<bool> {
    let is_quantity = noun.is_in("lot number majority couple rest half percent plenty group");
    match noun.tag() {
        _ if is_conjoined(noun) || noun.is_in("you we they these those people police many both several") => {
            Some(false)
        }
        _ if noun.is_in("he she it this that one") || noun.is_in(INDEFINITE_SUBJECTS) => Some(true),
        Tag::PluralNoun => Some(false),
        Tag::Noun if is_quantity => None,
        Tag::Noun | Tag::ProperNoun | Tag::Gerund => Some(true),
        _ => None,
    }
}
