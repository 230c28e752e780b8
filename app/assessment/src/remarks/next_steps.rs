//! Finds what the learner can work on next.

use std::collections::BTreeMap;
use std::ops::Range;

use margin_checker::english::syntax::{Relation, Tag};
use margin_types::level::Skill;
use margin_types::observation::ObservationRule;
use margin_types::{Finding, Message, message};

use super::{Candidate, FALLBACK_SALIENCE, RemarkContext, has_subordinate_clause};
use crate::essay::Sentence;
use crate::linkers::{LinkerFunction, find_linkers};

const MAX_SHORT_SENTENCE_WORDS: usize = 11;
const MIN_UNLINKED_SENTENCE_COUNT: usize = 3;
/// Adjectives that nearly always have a more exact alternative.
const VAGUE_ADJECTIVES: &str = "good bad nice big great beautiful interesting";

pub(super) fn list_candidates(context: &RemarkContext) -> Vec<Candidate> {
    let finders = [
        find_repeated_rule,
        find_short_sentences,
        find_basic_linkers,
        find_vague_words,
        find_shortest_sentence,
        find_unlinked_sentences,
        find_repeated_noun,
    ];
    let mut candidates =
        Vec::from_iter(finders.into_iter().filter_map(|find_candidate| find_candidate(context)));
    candidates.extend(summarize_observations(context));
    candidates
}

/// Finds the rule with the most findings, weighted by their confidence. A specific rule is preferred, since its lesson
/// is more useful.
fn find_repeated_rule(context: &RemarkContext) -> Option<Candidate> {
    let corrections = || context.essay.findings.iter().filter(|finding| finding.correction().is_some());
    let mut findings_by_rule = BTreeMap::<&str, Vec<&Finding>>::new();
    for finding in corrections() {
        findings_by_rule.entry(finding.rule.id()).or_default().push(finding);
    }
    let sum_confidences = |findings: &[&Finding]| {
        let weight = if findings[0].rule.is_general() { 0.5 } else { 1.0 };
        weight * findings.iter().map(|finding| finding.confidence).sum::<f32>()
    };
    let findings = findings_by_rule
        .into_values()
        .max_by(|left, right| sum_confidences(left).total_cmp(&sum_confidences(right)))?;
    let finding_rate = corrections().count() as f32 / context.sentences.len().max(1) as f32;
    let salience = sum_confidences(&findings) + 2.0 * finding_rate.min(1.0) - 1.0;
    let (rule, count) = (findings[0].rule, findings.len());
    let spans = findings.iter().map(|finding| finding.span.clone()).collect();
    let message = message!("step-rule", title = rule.title(), count);
    let mut candidate = Candidate::new(Skill::Grammar, salience, message, spans);
    candidate.remark.rule = Some(rule);
    Some(candidate)
}

fn summarize_observations(context: &RemarkContext) -> Vec<Candidate> {
    let summarize = |rule: ObservationRule, skill: Skill, build_message: fn(usize) -> Message| {
        let mut observations = context.observations.iter().filter(|observation| observation.rule == rule);
        let first = observations.next()?;
        let mut spans = vec![first.span.clone()];
        if matches!(rule, ObservationRule::OverusedWord | ObservationRule::OverusedLinker) {
            spans.extend(first.related_spans.iter().cloned());
            spans.sort_by_key(|span| span.start);
        } else {
            spans.extend(observations.map(|observation| observation.span.clone()));
        }
        Some(Candidate::new(skill, 1.5, build_message(spans.len()), spans))
    };
    [
        summarize(ObservationRule::MissingParagraphs, Skill::Linking, |_| message!("step-paragraphs")),
        summarize(ObservationRule::LongSentence, Skill::Sentences, |count| {
            message!("step-long-sentences", count)
        }),
        summarize(ObservationRule::Fragment, Skill::Sentences, |count| message!("step-fragments", count)),
        summarize(ObservationRule::OverusedWord, Skill::Vocabulary, |count| {
            message!("step-overused-word", count)
        }),
        summarize(ObservationRule::OverusedLinker, Skill::Linking, |count| {
            message!("step-overused-linker", count)
        }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// Finds the first two adjacent short sentences of one clause each, if such sentences are frequent.
fn find_short_sentences(context: &RemarkContext) -> Option<Candidate> {
    let is_short = |sentence: &Sentence| {
        sentence.text.ends_with('.')
            && sentence.count_words() <= MAX_SHORT_SENTENCE_WORDS
            && sentence.iter_tokens().filter(|(_, token)| token.is_full_clause()).count() == 1
    };
    let (count, total) =
        (context.sentences.iter().filter(|sentence| is_short(sentence)).count(), context.sentences.len());
    let [first, second] = context.sentences.array_windows().find(|[first, second]| {
        first.paragraph_index == second.paragraph_index && is_short(first) && is_short(second)
    })?;
    (3 * count >= total).then(|| {
        let message = message!("step-join-sentences", count, total);
        let spans = vec![first.span.clone(), second.span.clone()];
        Candidate::new(Skill::Sentences, 3.0 * count as f32 / total as f32, message, spans)
    })
}

/// Finds a relation that the essay expresses several times, and only with a basic linker.
fn find_basic_linkers(context: &RemarkContext) -> Option<Candidate> {
    let linkers = Vec::from_iter(context.sentences.iter().flat_map(|sentence| find_linkers(sentence)));
    [
        (LinkerFunction::Contrast, "but", message!("step-linker-but")),
        (LinkerFunction::Result, "so", message!("step-linker-so")),
        (LinkerFunction::Cause, "because", message!("step-linker-because")),
        (LinkerFunction::Addition, "and", message!("step-linker-and")),
    ]
    .into_iter()
    .find_map(|(function, phrase, message)| {
        let uses = Vec::from_iter(linkers.iter().filter(|linker| linker.function == function));
        (uses.len() >= 2 && uses.iter().all(|linker| linker.phrase == phrase)).then(|| {
            Candidate::new(
                Skill::Linking,
                0.8,
                message,
                uses.iter().map(|linker| linker.span.clone()).collect(),
            )
        })
    })
}

fn find_vague_words(context: &RemarkContext) -> Option<Candidate> {
    let spans: Vec<Range<usize>> = context
        .sentences
        .iter()
        .flat_map(|sentence| sentence.iter_tokens())
        .filter(|(_, token)| {
            // A following preposition or infinitive marks a fixed phrase, such as `good at` or `nice to`.
            let is_in_phrase = token.next().is_some_and(|next| {
                matches!(next.tag(), Tag::Preposition | Tag::To | Tag::ProperNoun)
                    || next.is_in("morning afternoon evening night luck bye deal")
            });
            token.is_in(VAGUE_ADJECTIVES)
                && matches!(token.relation(), Relation::AdjectiveModifier | Relation::Predicate)
                && !is_in_phrase
        })
        .map(|(word, _)| word.span.clone())
        .collect();
    let (_, examples) = context.quote_distinct(spans.clone())?;
    let salience = (2.0 * spans.len() as f32 / context.sentences.len() as f32).min(1.2);
    Some(Candidate::new(Skill::Vocabulary, salience, message!("step-vague-words", examples), spans))
}

/// Finds the most frequent common noun, if it occurs at least three times.
fn find_repeated_noun(context: &RemarkContext) -> Option<Candidate> {
    let mut spans_by_noun = BTreeMap::<&str, Vec<Range<usize>>>::new();
    for (word, token) in context.sentences.iter().flat_map(|sentence| sentence.iter_tokens()) {
        if matches!(token.tag(), Tag::Noun | Tag::PluralNoun) && context.has_no_findings(&word.span) {
            spans_by_noun.entry(token.lowercase()).or_default().push(word.span.clone());
        }
    }
    let (word, spans) = spans_by_noun.into_iter().max_by_key(|(_, spans)| spans.len())?;
    let count = spans.len();
    (count >= 3).then(|| {
        Candidate::new(
            Skill::Vocabulary,
            FALLBACK_SALIENCE,
            message!("step-repeated-noun", word, count),
            spans,
        )
    })
}

/// Finds the shortest statement without a subordinate clause, other than the first and the last sentence.
fn find_shortest_sentence(context: &RemarkContext) -> Option<Candidate> {
    let [_, body @ .., _] = &context.sentences[..] else { return None };
    let sentence = body
        .iter()
        .filter(|sentence| sentence.text.ends_with('.') && !has_subordinate_clause(sentence))
        .min_by_key(|sentence| sentence.count_words())?;
    Some(Candidate::new(
        Skill::Sentences,
        FALLBACK_SALIENCE,
        message!("step-develop"),
        vec![sentence.span.clone()],
    ))
}

/// Finds the longest run of sentences in a paragraph that have no linker.
fn find_unlinked_sentences(context: &RemarkContext) -> Option<Candidate> {
    let run = context
        .sentences
        .chunk_by(|previous, next| previous.paragraph_index == next.paragraph_index)
        .flat_map(|paragraph| paragraph.split(|sentence| !find_linkers(sentence).is_empty()))
        .filter(|run| run.len() >= MIN_UNLINKED_SENTENCE_COUNT)
        .max_by_key(|run| run.len())?;
    let count = run.len();
    let spans = run.iter().map(|sentence| sentence.span.clone()).collect();
    Some(Candidate::new(Skill::Linking, 0.2 * count.min(6) as f32, message!("step-unlinked", count), spans))
}
