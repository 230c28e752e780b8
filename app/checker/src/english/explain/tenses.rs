//! Explains edits to the tense, aspect or modality of a clause.

use margin_text::english::lexicon::{Form, PartOfSpeech};
use margin_text::english::word_classes::{WordClass, get_word_class, is_in_word_list};

use super::EditContext;
use super::confusions::contrast_meanings;
use super::edit_context::expand_clitic;
use super::prepositions::is_time_word;
use super::word_lists::{BE_FORMS, DO_FORMS, FINITE_BE_FORMS, HAVE_FORMS};
use crate::english::syntax::{Relation, Tag, Token};
use crate::explanation::{Explanation, explain};

const STATE_VERBS: &str = "agree believe belong contain cost depend hate have know like love mean need own prefer remember \
    seem understand want";
const REPORTING_VERBS: &str = "answer ask believe decide discover explain hope know notice promise realise realize say \
    tell think wonder";
/// Subordinators whose clause takes a present tense for the future.
const PRESENT_SUBORDINATORS: &str = "if when unless until before after as once while";
/// The modals that `meaning-of` defines.
const DEFINED_MODALS: &str = "can could will would should must may might";

#[derive(Clone, Copy, PartialEq)]
enum Tense {
    Present,
    Past,
    PresentPerfect,
    PastPerfect,
    /// `will`.
    Future,
    /// `would` or `could`.
    Remote,
    OtherModal,
}

/// The finite clause that an edit changes.
#[derive(Clone, Copy)]
struct Clause<'a> {
    verb: Token<'a>,
    /// The first word of the verb group.
    finite_verb: Token<'a>,
    tense: Tense,
}

impl<'a> Clause<'a> {
    fn from_verb(verb: Token<'a>) -> Option<Self> {
        // The tagger takes a conjoined present-tense verb for an infinitive.
        let is_conjoined_present = verb.tag() == Tag::BaseVerb
            && verb.iter_auxiliaries().next().is_none()
            && verb.get_head_by(Relation::Conjunct).is_some_and(|first| first.tag() == Tag::PresentVerb);
        let finite_verb = verb.find_finite_verb().or(is_conjoined_present.then_some(verb))?;
        let is_perfect = finite_verb != verb && finite_verb.is_in(HAVE_FORMS) && {
            let second_verb = verb.iter_auxiliaries().nth(1).unwrap_or(verb);
            second_verb.tag() == Tag::Participle && finite_verb.relation() == Relation::Auxiliary
        };
        let tense = match (finite_verb.tag(), expand_clitic(finite_verb.lowercase())) {
            (Tag::Modal, "will") => Tense::Future,
            (Tag::Modal, "would" | "could" | "'d") => Tense::Remote,
            (Tag::Modal, _) => Tense::OtherModal,
            (Tag::PastVerb, _) if is_perfect => Tense::PastPerfect,
            (Tag::PastVerb, _) => Tense::Past,
            _ if is_perfect => Tense::PresentPerfect,
            _ => Tense::Present,
        };
        Some(Self { verb, finite_verb, tense })
    }

    fn is_past(self) -> bool {
        matches!(self.tense, Tense::Past | Tense::PastPerfect)
    }

    /// Whether the verb has a present-tense form other than the base, which learners also write for the past.
    fn is_marked_present(self) -> bool {
        self.tense == Tense::Present
            && (self.finite_verb.tag() == Tag::ThirdPersonVerb || self.finite_verb.is_in(FINITE_BE_FORMS))
    }

    fn has_subordinator(self, word_list: &str) -> bool {
        self.verb.find_subordinator().is_some_and(|token| token.is_in(word_list))
    }

    /// Iterates over the words of this clause, without those of its nested finite clauses.
    fn iter_clause_words(self) -> impl Iterator<Item = Token<'a>> + Clone {
        let is_finite_clause = |token: &Token| !token.is_auxiliary() && token.find_finite_verb().is_some();
        self.verb
            .iter_subtree()
            .filter(move |token| token.iter_ancestry().find(is_finite_clause) == Some(self.verb))
    }
}

pub fn explain_tense(edit: &EditContext) -> Option<Explanation> {
    let clause = find_edited_clause(edit)?;
    if clause.finite_verb.tag() == Tag::Modal && !edit.contains(clause.finite_verb) {
        let old = edit.as_deletion().filter(|word| is_in_word_list(FINITE_BE_FORMS, word));
        if let Some(old) = old {
            return Some(explain!("no-be-before-verb", "modal", old, word = clause.finite_verb.lowercase()));
        }
    }
    let phrase = edit.quote_span(clause.finite_verb, clause.verb);
    if let Some(explanation) =
        explain_be(edit, clause, &phrase).or_else(|| explain_unreal(edit, clause, &phrase))
    {
        return Some(explanation);
    }
    let (old, new) = edit.as_texts();
    let changes_only_the_modal =
        [old, new].iter().all(|word| is_in_word_list(DEFINED_MODALS, expand_clitic(word)));
    let explanation = match clause.tense {
        Tense::Past | Tense::Remote if let Some(explanation) = explain_backshift(edit, clause, &phrase) => {
            Some(explanation)
        }
        Tense::Past => explain_past(edit, clause, &phrase),
        Tense::Remote if edit.has_old_word("can ca") && new == "could" => {
            explain_past_context(edit, clause, &phrase)
        }
        Tense::PastPerfect => Some(explain!("past-perfect", phrase)),
        Tense::PresentPerfect => Some(explain_present_perfect(edit, clause, &phrase)),
        Tense::Present if edit.as_insertion().is_some_and(|token| token.is_in(HAVE_FORMS)) => None,
        Tense::Present
            if clause.finite_verb.lowercase() != "be" && !edit.has_only_old_words("am is are")
                || old.is_empty() =>
        {
            Some(explain_present(edit, clause, &phrase))
        }
        Tense::Future if !changes_only_the_modal && edit.contains(clause.finite_verb) => {
            let cue = find_time_phrase(clause, "tomorrow soon future", "next");
            Some(explain!("future-will", phrase).with_evidence(cue.unwrap_or_default()))
        }
        _ => None,
    };
    explanation.or_else(|| match clause.tense {
        _ if changes_only_the_modal => Some(explain!(
            "verb-tense",
            "modals",
            contrast = contrast_meanings(expand_clitic(old), expand_clitic(new))
        )),
        Tense::Past
            if clause.finite_verb.is_in(FINITE_BE_FORMS)
                || edit.is_form(clause.finite_verb.lowercase(), PartOfSpeech::Verb, Form::Past) =>
        {
            Some(explain!("verb-tense", "past", phrase))
        }
        _ if edit.contains(clause.finite_verb) && clause.finite_verb.is_in(DEFINED_MODALS) => {
            let word = clause.finite_verb.lowercase();
            Some(explain!(
                "verb-tense",
                "modal",
                word,
                meaning = margin_types::message!("meaning-of", word),
                phrase
            ))
        }
        _ => None,
    })
}

/// Returns the clause whose verb group the edit changes, unless it also changes the main verb's lemma or another word.
fn find_edited_clause<'a>(edit: &'a EditContext) -> Option<Clause<'a>> {
    let anchor = match edit.iter_new().rfind(|token| token.tag().is_verb()) {
        Some(verb) => verb,
        None if edit.range.is_empty() => edit
            .iter_following()
            .find(|token| token.tag() != Tag::Adverb && token.relation() != Relation::Subject)?,
        None => return None,
    };
    let clause = Clause::from_verb(anchor.find_main_verb())?;
    let lemma = edit.get_verb_lemma(clause.verb);
    let is_form_of_verb = |word: &str| {
        word == lemma
            || !edit.lexicon.find_shared_paradigms(expand_clitic(word), lemma).is_empty()
            || word == "'s" && clause.verb.is_in(BE_FORMS)
    };
    let is_kept = |word: &str| {
        edit.iter_old().any(|old| old == word) && edit.iter_new().any(|new| new.lowercase() == word)
    };
    let is_in_verb_group = |word: &str| {
        get_word_class(word) == Some(WordClass::Auxiliary)
            || word == "'s"
            || is_form_of_verb(word)
            || is_kept(word)
    };
    let keeps_lemma = !edit.contains(clause.verb) || edit.iter_old().any(is_form_of_verb);
    (keeps_lemma && edit.iter_old().chain(edit.iter_new().map(Token::lowercase)).all(is_in_verb_group))
        .then_some(clause)
}

/// Explains a form of `be` that is missing before a gerund, or superfluous before a finite verb.
fn explain_be(edit: &EditContext, clause: Clause, phrase: &str) -> Option<Explanation> {
    let verb = edit.get_verb_lemma(clause.verb);
    let had_gerund = edit.iter_old().any(|word| edit.is_form(word, PartOfSpeech::Verb, Form::Ing));
    if let Some(auxiliary) = clause.verb.iter_auxiliaries().next_back().filter(|token| token.is_in(BE_FORMS))
    {
        let completes_group = edit.contains(clause.verb)
            || edit.as_insertion() == Some(auxiliary) && auxiliary == clause.finite_verb;
        return (clause.verb.tag() == Tag::Gerund && completes_group && !had_gerund)
            .then(|| explain!("continuous", phrase).with_evidence([auxiliary.index]));
    }
    if clause.finite_verb != clause.verb || verb == "be" {
        return None;
    }
    match (edit.has_old_word(FINITE_BE_FORMS), had_gerund) {
        (true, false) => Some(
            explain!("no-be-before-verb", verb, old = edit.iter_old().next()?)
                .with_evidence([clause.verb.index]),
        ),
        (true, true) if is_in_word_list(STATE_VERBS, verb) => Some(explain!("state-verb", verb, phrase)),
        (false, true) => Some(explain!("verb-form", "finite", old = edit.old, phrase)),
        _ => None,
    }
}

/// Explains polite, wished-for and conditional forms.
fn explain_unreal(edit: &EditContext, clause: Clause, phrase: &str) -> Option<Explanation> {
    let had_will = edit.has_old_word("will 'll wo");
    let adds_remote = clause.tense == Tense::Remote && edit.contains(clause.finite_verb);
    let is_polite = edit.is_verb_in(clause.verb, "like love appreciate prefer")
        && clause.finite_verb.is_in("would 'd")
        || clause.verb.iter_children().any(|token| token.lowercase() == "grateful");
    if adds_remote && is_polite {
        return Some(explain!("polite-would", phrase).with_evidence([clause.verb.index]));
    }
    let head = clause.verb.head();
    if let Some(wish) =
        head.filter(|token| edit.is_verb_in(*token, "wish") && (clause.is_past() || adds_remote))
    {
        return Some(explain!("conditional", "wish", phrase).with_evidence([wish.index]));
    }
    if let Some(linker) =
        clause.verb.find_subordinator().filter(|_| clause.verb.relation() == Relation::AdverbialClause)
    {
        let main_clause = head.and_then(Clause::from_verb);
        let is_unreal =
            linker.lowercase() == "if" && main_clause.is_some_and(|main| main.tense == Tense::Remote);
        let explanation = match clause.tense {
            Tense::Present if had_will && linker.is_in(PRESENT_SUBORDINATORS) => {
                explain!("present-after-if", linker = linker.lowercase(), phrase)
            }
            Tense::PastPerfect if is_unreal || linker.lowercase() == "if" && edit.is_trusted() => {
                explain!("conditional", "past-condition", phrase)
            }
            Tense::Past if is_unreal => explain!("conditional", "condition", phrase),
            Tense::Remote if is_unreal && clause.finite_verb.lowercase() == "could" => {
                explain!("conditional", "condition", phrase)
            }
            _ => return None,
        };
        return Some(explanation.with_evidence([linker.index]));
    }
    let is_condition = |token: &Token| token.relation() == Relation::AdverbialClause;
    let condition = clause
        .verb
        .iter_children()
        .filter(is_condition)
        .filter_map(Clause::from_verb)
        .find(|clause| clause.has_subordinator("if"))?;
    let explanation = match (clause.tense, condition.tense) {
        (Tense::Remote, Tense::PastPerfect) if edit.iter_new().any(|token| token.lowercase() == "have") => {
            explain!("conditional", "past-result", phrase)
        }
        (Tense::Remote, Tense::Past | Tense::PastPerfect | Tense::Remote) if adds_remote => {
            explain!("conditional", phrase)
        }
        (Tense::Future, Tense::Present) if edit.has_old_word("would 'd") => {
            explain!("conditional", "real", phrase)
        }
        _ => return None,
    };
    Some(explanation.with_evidence([condition.verb.find_subordinator()?.index, condition.finite_verb.index]))
}

fn explain_backshift(edit: &EditContext, clause: Clause, phrase: &str) -> Option<Explanation> {
    let reporting_clause = Clause::from_verb(clause.verb.get_head_by(Relation::ComplementClause)?)?;
    let verb = reporting_clause.verb;
    let is_reported = reporting_clause.is_past()
        && verb.index < clause.verb.index
        && edit.is_verb_in(verb, REPORTING_VERBS);
    (is_reported && had_present_form(edit)).then(|| {
        explain!("reported-speech", verb = edit.quote_span(reporting_clause.finite_verb, verb), phrase)
            .with_evidence([verb.index])
    })
}

/// Whether the original verb group started with a word that is not a past form.
fn had_present_form(edit: &EditContext) -> bool {
    edit.iter_old().next().is_some_and(|word| {
        !is_in_word_list("were would could", word) && !edit.is_form(word, PartOfSpeech::Verb, Form::Past)
    })
}

fn explain_past(edit: &EditContext, clause: Clause, phrase: &str) -> Option<Explanation> {
    let is_year = |token: &Token| {
        token.text().len() == 4 && token.text().starts_with(['1', '2']) && token.tag() == Tag::Number
    };
    let year = clause
        .iter_clause_words()
        .filter(is_year)
        .find(|year| year.previous().is_some_and(|token| token.lowercase() == "in"));
    let past = clause.iter_clause_words().find(|token| {
        token.lowercase() == "past"
            && token.relation() == Relation::PrepositionObject
            && token.head().is_some_and(|head| head.lowercase() == "in")
    });
    let time_range = find_time_phrase(clause, "yesterday ago", "last")
        .or(past.and_then(Token::head).map(Token::find_subtree_range))
        .or(year.map(|year| year.index - 1..year.index + 1));
    if let Some(range) = time_range {
        return Some(
            explain!("past-time", time = edit.quote_range(range.clone()), phrase).with_evidence(range),
        );
    }
    if edit.has_old_word("had") && clause.verb.lowercase() != "had"
        || edit.has_old_word(DO_FORMS) && edit.range.is_empty()
    {
        return None;
    }
    explain_past_context(edit, clause, phrase)
}

/// Explains a past form by the nearest other past verb that the learner wrote.
fn explain_past_context(edit: &EditContext, clause: Clause, phrase: &str) -> Option<Explanation> {
    let other_verb = find_other_clause(edit, clause, Clause::is_past)?.finite_verb;
    Some(
        explain!("past-story", verb = edit.quote_span(other_verb, other_verb), phrase)
            .with_evidence([other_verb.index]),
    )
}

fn find_other_clause<'a>(
    edit: &EditContext<'a>,
    clause: Clause,
    predicate: fn(Clause<'a>) -> bool,
) -> Option<Clause<'a>> {
    let verbs =
        edit.sentence.iter_tokens().filter(|token| !token.is_auxiliary() && token.index != clause.verb.index);
    let clauses = verbs.filter_map(Clause::from_verb).filter(|other| {
        predicate(*other) && !edit.is_corrected(other.finite_verb) && other.verb.find_subject().is_some()
    });
    clauses.min_by_key(|other| other.verb.index.abs_diff(clause.verb.index))
}

/// Returns the time phrase of `clause` that has one of `adverbs`, or one of `adjectives` before a time noun.
fn find_time_phrase(clause: Clause, adverbs: &str, adjectives: &str) -> Option<std::ops::Range<usize>> {
    clause.iter_clause_words().find_map(|token| {
        let is_deictic = token.previous().is_none_or(|previous| !previous.is_in("the since my"));
        if token.is_in(adjectives) && is_deictic && token.next().is_some_and(is_time_word) {
            Some(token.index..token.index + 2)
        } else {
            (token.is_in(adverbs) && token.previous().is_none_or(|previous| previous.lowercase() != "since"))
                .then(|| token.find_subtree_range())
        }
    })
}

fn explain_present_perfect(edit: &EditContext, clause: Clause, phrase: &str) -> Explanation {
    let is_duration = |token: &Token| {
        token.lowercase() == "since"
            || token.lowercase() == "for"
                && token.find_child(Relation::PrepositionObject).is_some_and(is_time_word)
    };
    if let Some(cue) = clause.verb.iter_subtree().find(is_duration) {
        explain!("present-perfect", "duration", cue = cue.lowercase(), phrase).with_evidence([cue.index])
    } else if let Some(cue) =
        clause.iter_clause_words().find(|token| token.is_in("ever never already yet just recently"))
    {
        explain!("present-perfect", "adverb", cue = cue.lowercase(), phrase).with_evidence([cue.index])
    } else if edit.has_old_word(FINITE_BE_FORMS) && edit.get_new_token() == Some(clause.finite_verb) {
        explain!("present-perfect", "auxiliary", phrase)
    } else {
        explain!("present-perfect", phrase)
    }
}

fn explain_present(edit: &EditContext, clause: Clause, phrase: &str) -> Explanation {
    let is_cue = |token: &Token| {
        token.is_in("nowadays now today usually always often sometimes every normally currently")
    };
    if edit.has_old_word(DO_FORMS) && edit.range.is_empty() {
        explain!("do-support", "positive", phrase)
    } else if clause.finite_verb != clause.verb && clause.verb.tag() == Tag::Gerund {
        explain!("continuous", "present", phrase)
    } else if let Some(cue) = clause.iter_clause_words().find(is_cue) {
        let range = cue.index..cue.index + 1 + usize::from(cue.lowercase() == "every");
        explain!("present-simple", "cue", cue = edit.quote_range(range.clone()), phrase).with_evidence(range)
    } else if let Some(other) = find_other_clause(edit, clause, Clause::is_marked_present) {
        let verb = other.finite_verb;
        explain!("present-simple", "context", verb = edit.quote_span(verb, verb), phrase)
            .with_evidence([verb.index])
    } else {
        explain!("present-simple", phrase)
    }
}
