//! Finds an English narrative that changes between the past and the present tense within a paragraph.
//!
//! Only an event can drift: a listed action verb with a person as its subject. States, opinions and general truths are
//! correct in the present tense anywhere.

use std::ops::Range;

use margin_checker::english::syntax::{Relation, Tag, Token};
use margin_text::english::lexicon::Form;
use margin_text::english::word_classes::is_in_word_list;
use margin_types::observation::{Observation, ObservationRule};
use margin_types::{ErrorKind, message};

use super::alternatives::{Alternatives, inflect_verb};
use super::context::{Context, create_observation};
use super::occurrence::Occurrence;
use crate::essay::Sentence;

/// Verbs whose past form differs from their base form, and whose simple present is rarely a state.
const EVENT_VERBS: &str = "answer appear arrive ask begin break bring buy call catch climb close come cook cry dance \
    decide disappear discover drink drive drop eat enter fall find finish fly follow get give go grab hear hide invite \
    jump kill kiss knock laugh leave look lose meet move notice open order pay pick play pull push reach realise \
    realize reply return ride run say scream see send shout sing sit sleep smile spend stand start stay steal stop \
    swim take talk tell throw try turn visit wait wake walk watch win";
/// Event verbs that often state a habit with no time phrase, as in `I play tennis`.
const HABIT_VERBS: &str = "cook dance drink drive eat play ride sing sleep spend swim watch";
/// Words that mark a habit, a condition, or a time other than that of a past narrative.
const PRESENT_TIME_WORDS: &str = "now nowadays today tomorrow currently always usually often sometimes never every \
    everyday each whenever if still since normally generally days will 'll can anymore";
const PAST_TIME_WORDS: &str =
    "ago yesterday last once when before earlier previously after because first never past";
/// Words that place an event in a narrative.
const NARRATIVE_WORDS: &str = "yesterday ago last suddenly then later afterwards finally";
/// The number of consecutive main verbs that establish the tense of a narrative.
const MIN_PAST_VERB_COUNT: usize = 2;
const MIN_PRESENT_EVENT_COUNT: usize = 3;
/// A drift may start with this many verbs that are not events, as in `It is dark. He opens the door.`
const MAX_LEADING_STATE_COUNT: usize = 2;

/// The finite verb of a main clause.
struct MainVerb<'a> {
    occurrence: Occurrence<'a>,
    is_past: bool,
    /// The base form, if the verb is an event.
    event_lemma: Option<&'a str>,
    /// Whether its sentence has a phrase that justifies its tense.
    has_time_phrase: bool,
}

pub fn find_tense_drift(context: &Context) -> Vec<Observation> {
    let check_paragraph = |paragraph| {
        let verbs = find_main_verbs(context, paragraph);
        let sequences = Vec::from_iter(verbs.chunk_by(|previous, next| previous.is_past == next.is_past));
        (1..sequences.len()).find_map(|index| {
            let is_followed = index + 1 < sequences.len();
            check_shift(context, sequences[index - 1], sequences[index], index == 1, is_followed)
        })
    };
    context.essay.iter_paragraphs().filter_map(check_paragraph).collect()
}

/// Checks the change from the verbs `earlier` to the verbs `later`, which have the other tense. `is_first` is whether
/// `earlier` starts the paragraph, and `is_reverted` whether its tense returns after `later`.
fn check_shift(
    context: &Context,
    earlier: &[MainVerb],
    later: &[MainVerb],
    is_first: bool,
    is_reverted: bool,
) -> Option<Observation> {
    let unmarked = || later.iter().take_while(|verb| !verb.has_time_phrase);
    let drifted = unmarked().take(MAX_LEADING_STATE_COUNT + 1).find(|verb| verb.event_lemma.is_some())?;
    let events = Vec::from_iter(unmarked().filter(|verb| verb.event_lemma.is_some()));
    let previous = earlier.last()?.occurrence;
    let has_narrative_word = |verb: &MainVerb| {
        verb.occurrence.sentence.iter_tokens().any(|(_, token)| token.is_in(NARRATIVE_WORDS))
    };
    // A single event at the end of a paragraph may be a comment on the narrative.
    let is_sustained = is_reverted
        && !drifted.event_lemma.is_some_and(|lemma| is_in_word_list(HABIT_VERBS, lemma))
        || events.len() > 1
        || has_narrative_word(drifted)
        || previous.sentence.span == drifted.occurrence.sentence.span;
    let is_narrative = if drifted.is_past {
        let earlier_events =
            earlier.iter().filter(|verb| verb.event_lemma.is_some() && !verb.has_time_phrase);
        is_first && earlier_events.count() >= MIN_PRESENT_EVENT_COUNT
    } else {
        earlier.len() >= MIN_PAST_VERB_COUNT || events.len() > 1 && earlier.iter().any(has_narrative_word)
    };
    if !is_narrative || !is_sustained {
        return None;
    }
    let (verb, earlier) = (drifted.occurrence.text(), previous.text());
    let message = if drifted.is_past {
        message!("style-drift-to-past", verb, earlier)
    } else {
        message!("style-drift-to-present", verb, earlier)
    };
    let later_spans = events[1..].iter().map(|event| event.occurrence.span());
    let related_spans: Vec<Range<usize>> = std::iter::once(previous.span()).chain(later_spans).collect();
    let observation = Observation {
        related_spans,
        ..create_observation(ObservationRule::TenseDrift, drifted.occurrence.span(), message)
    };
    let past_form = inflect_verb(drifted.event_lemma?, Form::Past, context.essay.checker.english_lexicon()?);
    Some(match past_form.filter(|_| !drifted.is_past) {
        Some(past_form) => Alternatives::from_text(drifted.occurrence, past_form).add_to(observation),
        None => observation,
    })
}

/// Returns the main verbs of the statements in `paragraph`, without those that are quoted or have a finding.
fn find_main_verbs<'a>(context: &Context<'a>, paragraph: &'a [Sentence<'a>]) -> Vec<MainVerb<'a>> {
    let mut verbs = Vec::new();
    for sentence in paragraph.iter().filter(|sentence| !sentence.text.ends_with('?')) {
        let Some(parse) = sentence.get_parse() else { continue };
        for head in parse.iter_tokens().filter(|&token| is_main_clause_head(token)) {
            let Some(finite) = head.find_finite_verb().filter(|verb| verb.tag() != Tag::Modal) else {
                continue;
            };
            let occurrence = Occurrence::from_word(context.essay, sentence, finite.index);
            if context.is_quoted(occurrence.first_word()) || context.has_word_finding(&occurrence.span()) {
                continue;
            }
            let is_past = finite.tag() == Tag::PastVerb;
            let has_time_phrase = parse.iter_tokens().any(|token| match is_past {
                true => token.is_in(PAST_TIME_WORDS) || token.tag() == Tag::Number,
                false => token.is_in(PRESENT_TIME_WORDS),
            });
            // A tense finding in the sentence already tells the learner about the drift.
            let findings = context.essay.get_findings_in(&sentence.span);
            let is_explained = findings.iter().any(|finding| finding.kind == ErrorKind::VerbTense);
            let event_lemma = find_event_lemma(context, head).filter(|_| finite == head && !is_explained);
            verbs.push(MainVerb { occurrence, is_past, event_lemma, has_time_phrase });
        }
    }
    verbs
}

fn is_main_clause_head(token: Token) -> bool {
    let first_conjunct = token.iter_ancestry().find(|ancestor| ancestor.relation() != Relation::Conjunct);
    token.tag().is_verb() && first_conjunct.is_some_and(|verb| verb.relation() == Relation::Root)
}

fn find_event_lemma<'a>(context: &Context<'a>, verb: Token<'a>) -> Option<&'a str> {
    let subject = verb.find_subject()?;
    let is_specific = subject.is_in("i we he she they")
        || subject.tag() == Tag::ProperNoun
        || subject.is_in("man woman boy girl friend mother father brother sister driver")
            && subject.iter_children().any(|child| child.is_in("the my his her our"));
    // `They say that…`, `I see why…` and `She looks happy` are not events.
    let is_state = verb.iter_children().any(|child| match child.relation() {
        Relation::Predicate => true,
        Relation::ComplementClause => !subject.is_in("he she"),
        _ => child.is_in("forward like"),
    });
    let lemmas = context.essay.checker.english_lexicon()?.get_lemmas(verb.lowercase());
    lemmas.into_iter().find(|lemma| is_specific && !is_state && is_in_word_list(EVENT_VERBS, lemma))
}
