//! Explains edits to the form of a verb that another word governs: infinitives, gerunds and participles.

use margin_text::english::lexicon::{Form, PartOfSpeech};
use margin_text::english::word_classes::{WordClass, get_word_class, is_in_word_list};

use super::EditContext;
use super::edit_context::expand_clitic;
use super::word_lists::{BE_FORMS, DO_FORMS, HAVE_FORMS, MODALS};
use crate::english::syntax::{Relation, Tag, Token};
use crate::explanation::{Explanation, explain};

/// Verbs whose complement can be a to-infinitive.
const INFINITIVE_VERBS: &str = "advise afford agree allow appear arrange ask attempt begin choose continue decide \
    enable encourage expect fail force forget hate have help hope intend invite learn like love manage mean need offer \
    order persuade plan prefer prepare pretend promise refuse remember remind seem start teach tell tend try want wish";
/// Verbs whose complement can be a gerund.
const GERUND_VERBS: &str = "admit appreciate avoid begin consider continue delay deny dislike enjoy finish hate imagine \
    include involve keep like love mean mind miss practice practise prefer quit recommend regret remember risk start \
    stop suggest try";

/// Words after which `to` is a preposition.
const PREPOSITIONAL_TO_GOVERNORS: &str = "forward used accustomed addicted addition committed dedicated devoted \
    contribute contributes lead leads led comes key due thanks prior object opposed compared related similar alternative";

pub fn explain_verb_form(edit: &EditContext) -> Option<Explanation> {
    if edit.as_texts() == ("of", "have") {
        return Some(explain!("verb-after-modal", "of"));
    }
    explain_overregularization(edit).or_else(|| explain_do_support(edit)).or_else(|| {
        let verb = find_governed_verb(edit)?;
        match verb.tag() {
            Tag::BaseVerb => explain_infinitive(edit, verb),
            Tag::Gerund => explain_gerund(edit, verb),
            Tag::Noun if edit.contains(verb) => explain_gerund(edit, verb),
            Tag::Participle => explain_participle(edit, verb),
            _ => None,
        }
        .or_else(|| explain_parallel_form(edit, verb))
    })
}

/// Returns the verb that the edit reinflects, or else the verb after it. Any other word that the edit changes must be
/// an auxiliary or a preposition.
fn find_governed_verb<'a>(edit: &'a EditContext) -> Option<Token<'a>> {
    let inflection = edit
        .find_inflection(PartOfSpeech::Verb)
        .filter(|inflection| inflection.token.tag().is_verb() || is_bare_gerund(inflection.token));
    let is_explained = |word: &str| {
        matches!(get_word_class(word), Some(WordClass::Auxiliary | WordClass::Preposition))
            || inflection
                .is_some_and(|inflection| word == inflection.old_word || word == inflection.token.lowercase())
            || edit.iter_old().any(|old_word| old_word == word)
                && edit.iter_new().any(|token| token.lowercase() == word)
    };
    if !edit.iter_old().chain(edit.iter_new().map(Token::lowercase)).all(is_explained) {
        return None;
    }
    let next_verb = || {
        edit.iter_following()
            .find(|token| !matches!(token.tag(), Tag::Adverb | Tag::To))
            .filter(|token| token.tag().is_verb())
    };
    inflection.map(|inflection| inflection.token).or_else(next_verb)
}

/// Whether `token` is an -ing form without modifiers that is tagged as a noun, as in `swimming is fun`.
fn is_bare_gerund(token: Token) -> bool {
    token.tag() == Tag::Noun
        && token.lowercase().ends_with("ing")
        && token.find_noun_phrase().len() == 1
        && token.find_head_noun() == Some(token)
}

/// Explains a regular suffix on an irregular verb.
fn explain_overregularization(edit: &EditContext) -> Option<Explanation> {
    let (old_word, verb) = edit.as_substitution()?;
    let base = edit.find_inflection(PartOfSpeech::Verb)?.lemma;
    let paradigm =
        edit.lexicon.get_paradigms(base).find(|paradigm| paradigm.part_of_speech == PartOfSpeech::Verb)?;
    let past = paradigm.get_form(Form::Past)?;
    let participle = paradigm.get_form(Form::Participle)?;
    let is_irregular = [past, participle].contains(&verb.lowercase()) && !verb.lowercase().ends_with("ed");
    (is_irregular && old_word.ends_with("ed") && old_word != past && old_word != participle)
        .then(|| explain!("irregular-verb", base, past, participle))
}

/// Explains a form of `do` that a negation or a question requires.
fn explain_do_support(edit: &EditContext) -> Option<Explanation> {
    let auxiliary = edit.iter_new().next().filter(|token| token.is_in(DO_FORMS) && token.is_auxiliary())?;
    if !edit.iter_old().all(|word| {
        is_in_word_list(BE_FORMS, word)
            || is_in_word_list("no not n't have has", word)
            || edit
                .find_inflection(PartOfSpeech::Verb)
                .is_some_and(|inflection| inflection.old_word == word && inflection.token != auxiliary)
    }) {
        return None;
    }
    let verb = auxiliary.head()?;
    let phrase = edit.quote_span(auxiliary, verb);
    let explanation = if auxiliary.next()?.is_in("not n't") {
        explain!("do-support", "negative", phrase)
    } else if verb.find_subject()?.index > auxiliary.index {
        explain!("do-support", "question", phrase)
    } else {
        return None;
    };
    Some(explanation.with_evidence([verb.index]))
}

fn explain_infinitive(edit: &EditContext, verb: Token) -> Option<Explanation> {
    let auxiliary = verb.find_main_verb().iter_auxiliaries().rfind(|token| token.index < verb.index);
    let Some(auxiliary) = auxiliary else {
        let governor = verb
            .head()
            .filter(|token| edit.is_verb_in(*token, "make let help") && token.index < verb.index)?;
        let is_complement = matches!(verb.relation(), Relation::ComplementClause | Relation::OpenComplement);
        let explanation = explain!(
            "verb-after-make-or-let",
            verb = edit.get_verb_lemma(governor),
            phrase = edit.quote_span(governor, verb)
        );
        return is_complement.then(|| explanation.with_evidence([governor.index]));
    };
    let phrase = edit.quote_span(auxiliary, verb);
    if edit.contains(auxiliary) || edit.as_deletion() == Some("for") && edit.next() == Some(auxiliary) {
        return (auxiliary.tag() == Tag::To).then(|| explain_added_to(edit, auxiliary, verb))?;
    }
    // The verb or a `to` must have changed, and not merely an auxiliary before this one.
    if edit.range.start <= auxiliary.index || !edit.contains(verb) && !edit.range.is_empty() {
        return None;
    }
    if edit.has_old_word(BE_FORMS) && !verb.is_in(BE_FORMS) {
        let was_continuous = edit.iter_old().any(|word| word.ends_with("ing"));
        return Some(if was_continuous {
            explain!("verb-form", "simple", phrase)
        } else {
            explain!("passive", "active", phrase)
        });
    }
    let word = expand_clitic(auxiliary.lowercase());
    let explanation = if auxiliary.is_in(MODALS) {
        explain!("verb-after-modal", word, phrase)
    } else if auxiliary.is_in(DO_FORMS) {
        explain!("verb-after-do", word, phrase)
    } else if auxiliary.tag() == Tag::To {
        explain!("verb-after-to", phrase)
    } else {
        return None;
    };
    Some(explanation.with_evidence([auxiliary.index]))
}

/// Explains why the infinitive of `verb` needs `to`, by the word that governs it.
fn explain_added_to(edit: &EditContext, to: Token, verb: Token) -> Option<Explanation> {
    let previous = to.iter_preceding().find(|token| !token.is_in("not never"))?;
    let infinitive = edit.quote_span(to, verb);
    let verb = verb.find_main_verb();
    let head = verb.head().filter(|head| head.index < to.index);
    let adjective = Some(previous).filter(|token| token.tag().is_adjective()).or_else(|| {
        head?
            .find_child(Relation::Predicate)
            .filter(|token| token.tag().is_adjective() && verb.relation() != Relation::AdverbialClause)
    });
    let (explanation, governor) = match (head, verb.relation()) {
        _ if let Some(adjective) = adjective.filter(|token| token.index < to.index) => {
            (explain!("adjective-with-to", adjective = adjective.lowercase(), phrase = edit.quote_span(adjective, verb)), adjective)
        }
        (Some(head), Relation::OpenComplement | Relation::ComplementClause) if edit.is_verb_in(head, INFINITIVE_VERBS) => {
            (explain!("verb-with-to", verb = edit.get_verb_lemma(head), phrase = edit.quote_span(head, verb)), head)
        }
        _ if previous.is_in("how what where when whether") => {
            (explain!("verb-with-to", "question-word", phrase = edit.quote_span(previous, verb)), previous)
        }
        (Some(head), Relation::AdverbialClause) if head.tag().is_verb() => (explain!("purpose", infinitive), head),
        (Some(head), _) if head.is_in("way ways chance opportunity opportunities time ability decision need right place reason wish plan") => {
            (explain!("verb-with-to", "noun", noun = head.lowercase(), phrase = edit.quote_span(head, verb)), head)
        }
        (Some(head), _) if edit.has_old_word("for") => (explain!("purpose", infinitive), head),
        _ => return Some(explain!("verb-form", "infinitive", phrase = edit.quote_span(previous, verb))),
    };
    Some(explanation.with_evidence([governor.index]))
}

fn explain_gerund(edit: &EditContext, verb: Token) -> Option<Explanation> {
    let previous = verb.find_previous_non_adverb();
    if let Some(preposition) = previous.filter(|token| {
        matches!(token.tag(), Tag::Preposition | Tag::To | Tag::Particle)
            && !token.is_in("while that because if although though whether than")
    }) {
        let is_preposition = preposition.lowercase() != "to"
            || preposition.previous().is_some_and(|token| token.is_in(PREPOSITIONAL_TO_GOVERNORS));
        return (edit.contains(verb)
            && is_preposition
            && verb.find_head_noun().is_none_or(|noun| noun == verb))
        .then(|| explain_prepositional_gerund(edit, preposition, verb));
    }
    if !edit.contains(verb) && edit.as_deletion() != Some("to") {
        return None;
    }

    let head = verb.find_main_verb().head();
    let (explanation, governor) = match (head, verb.find_main_verb().relation()) {
        (Some(head), Relation::Subject) => (explain!("verb-as-subject", new = verb.text()), head),
        _ if let Some(linker) = previous.filter(|token| token.is_in("when while")) => {
            (explain!("verb-form", "reduced-clause", phrase = edit.quote_span(linker, verb)), linker)
        }
        (Some(head), Relation::OpenComplement | Relation::Object) if edit.is_verb_in(head, GERUND_VERBS) => (
            explain!("verb-with-ing", verb = edit.get_verb_lemma(head), phrase = edit.quote_span(head, verb)),
            head,
        ),
        (Some(head), _) if edit.is_verb_in(head, "go") && previous == Some(head) => {
            (explain!("verb-with-ing", "go", phrase = edit.quote_span(head, verb)), head)
        }
        (Some(head), Relation::OpenComplement | Relation::AdverbialClause)
            if edit.is_verb_in(head, "spend waste") =>
        {
            (explain!("verb-with-ing", "spend", phrase = edit.quote_span(head, verb)), head)
        }
        _ => return None,
    };
    Some(explanation.with_evidence([governor.index]))
}

/// Names the pattern with the word that selects `preposition`, such as `interested in`.
fn explain_prepositional_gerund(edit: &EditContext, preposition: Token, verb: Token) -> Explanation {
    let selects_preposition = |token: &Token| {
        preposition.head() == Some(*token) && !preposition.is_in("by without after before like than")
    };
    let governor = match preposition.previous() {
        Some(token) if token.lowercase() == "forward" => token.previous().unwrap_or(token),
        Some(token) if token.is_in("instead") || selects_preposition(&token) => token,
        _ => preposition,
    };
    let pattern = edit.quote_span(governor, preposition);
    let phrase = edit.quote_span(governor, verb);
    let explanation = if preposition.lowercase() == "to" {
        explain!("verb-after-preposition", "to", pattern, phrase)
    } else {
        explain!("verb-after-preposition", pattern, phrase)
    };
    explanation.with_evidence(governor.index..=preposition.index)
}

fn explain_participle(edit: &EditContext, verb: Token) -> Option<Explanation> {
    let auxiliary = verb.find_main_verb().iter_auxiliaries().rfind(|token| token.index < verb.index)?;
    let phrase = edit.quote_span(auxiliary, verb);
    let base = edit.get_verb_lemma(verb);
    let is_passive = auxiliary.relation() == Relation::PassiveAuxiliary;
    let had_be = edit.has_old_word(BE_FORMS);
    let explanation = if is_passive && (edit.contains(verb) || edit.contains(auxiliary) && !had_be) {
        explain!("passive", phrase)
    } else if auxiliary.is_in(HAVE_FORMS) && edit.contains(verb) && !edit.contains(auxiliary) {
        explain!(
            "verb-after-have",
            word = expand_clitic(auxiliary.lowercase()),
            base,
            new = verb.lowercase(),
            phrase
        )
    } else {
        return None;
    };
    Some(explanation.with_evidence([auxiliary.index]))
}

/// Explains a non-finite verb that takes the form of the verb that it is conjoined with.
fn explain_parallel_form(edit: &EditContext, verb: Token) -> Option<Explanation> {
    let earlier_conjuncts = std::iter::successors(verb.get_head_by(Relation::Conjunct), |token| {
        token.get_head_by(Relation::Conjunct).filter(|head| head.index < token.index)
    });
    let first = earlier_conjuncts
        .filter(|token| token.tag().is_verb() || token.lowercase().ends_with("ing"))
        .last()?;
    let is_parallel = edit.contains(verb)
        && !verb.tag().is_finite()
        && (first.tag() == verb.tag()
            || [first, verb].iter().all(|token| token.lowercase().ends_with("ing")))
        && verb.iter_auxiliaries().all(|token| token.tag() == Tag::To);
    is_parallel.then(|| {
        explain!("parallel-verbs", first = first.text(), new = verb.text()).with_evidence([first.index])
    })
}
