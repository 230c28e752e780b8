//! Finds what an essay does well. Only sentences without accepted corrections, and words without findings, count.

use std::cmp::Reverse;
use std::ops::Range;

use margin_checker::english::syntax::{Relation, Tag, Token};
use margin_text::word::WordKind;
use margin_types::assessment::GradedWord;
use margin_types::level::{CefrLevel, Skill};
use margin_types::{Message, message};

use super::{Candidate, FALLBACK_SALIENCE, RemarkContext, has_subordinate_clause};
use crate::essay::Sentence;
use crate::linkers::find_linkers;

/// One occurrence is not a strength.
const MIN_OCCURRENCE_COUNT: usize = 2;
const MIN_LONG_WORD_LENGTH: usize = 7;
/// A word with this count in the lexicon's corpus is no achievement, although the list has `sometimes` at B1.
const MAX_ADVANCED_WORD_COUNT: u32 = 5000;

pub(super) fn list_candidates(context: &RemarkContext) -> Vec<Candidate> {
    let sentences: Vec<&Sentence> = context
        .sentences
        .iter()
        .copied()
        .filter(|sentence| context.unassisted_sentences.contains(sentence.text))
        .collect();
    let finders = [
        find_correct_sentences,
        find_verb_forms,
        find_complex_sentences,
        find_advanced_words,
        find_long_words,
        find_varied_linkers,
    ];
    finders.into_iter().filter_map(|find_candidate| find_candidate(context, &sentences)).collect()
}

/// Returns `count` relative to that of an ordinary essay of the same number of sentences.
fn compute_salience(context: &RemarkContext, count: usize, ordinary_count_per_sentence: f32) -> f32 {
    (count as f32 / (ordinary_count_per_sentence * context.sentences.len() as f32)).min(2.0)
}

/// Like `RemarkContext::quote_distinct`, but returns `None` for fewer than `MIN_OCCURRENCE_COUNT` texts.
fn quote_several(
    context: &RemarkContext,
    spans: impl IntoIterator<Item = Range<usize>>,
) -> Option<(usize, Message)> {
    context.quote_distinct(spans).filter(|(count, _)| *count >= MIN_OCCURRENCE_COUNT)
}

fn find_correct_sentences(context: &RemarkContext, sentences: &[&Sentence]) -> Option<Candidate> {
    let spans: Vec<_> = sentences
        .iter()
        .map(|sentence| sentence.span.clone())
        .filter(|span| context.has_no_findings(span))
        .collect();
    let (count, total) = (spans.len(), context.sentences.len());
    (count >= MIN_OCCURRENCE_COUNT && 2 * count >= total).then(|| {
        let message = message!("strength-correct-sentences", count, total);
        Candidate::new(Skill::Grammar, compute_salience(context, count, 0.55), message, spans)
    })
}

fn find_verb_forms(context: &RemarkContext, sentences: &[&Sentence]) -> Option<Candidate> {
    let spans: Vec<_> = sentences
        .iter()
        .filter(|sentence| sentence.get_parse().is_some())
        .flat_map(|sentence| {
            sentence.iter_tokens().filter_map(|(word, token)| {
                Some(sentence.words[find_compound_verb_start(token)?].span.start..word.span.end)
            })
        })
        .filter(|span| context.has_no_findings(span))
        .collect();
    let (count, examples) = quote_several(context, spans.clone())?;
    let message = message!("strength-verb-forms", count, examples);
    Some(Candidate::new(Skill::Grammar, compute_salience(context, count, 0.35), message, spans))
}

/// Returns the index of the first auxiliary, if `verb` ends a contiguous perfect or passive form.
fn find_compound_verb_start(verb: Token) -> Option<usize> {
    if verb.tag() != Tag::Participle
        || verb.is_in("got born")
        || !verb.find_previous_non_adverb()?.is_in("have has had am is are was were be been being")
    {
        return None;
    }
    let first = verb.iter_auxiliaries().next().filter(|first| first.tag().is_finite())?;
    let is_contiguous = verb.iter_preceding().take(verb.index - first.index).all(|token| {
        token.is_auxiliary() && token.text().starts_with(char::is_alphabetic)
            || token.relation() == Relation::Negation
    });
    is_contiguous.then_some(first.index)
}

fn find_complex_sentences(context: &RemarkContext, sentences: &[&Sentence]) -> Option<Candidate> {
    let spans: Vec<_> = sentences
        .iter()
        .filter(|sentence| context.has_no_findings(&sentence.span) && has_subordinate_clause(sentence))
        .map(|sentence| sentence.span.clone())
        .collect();
    let count = spans.len();
    (count >= MIN_OCCURRENCE_COUNT).then(|| {
        let message = message!("strength-complex-sentences", count);
        Candidate::new(Skill::Sentences, compute_salience(context, count, 0.2), message, spans)
    })
}

/// Finds words above the essay's level, or at B2 or above in a stronger essay.
fn find_advanced_words(context: &RemarkContext, sentences: &[&Sentence]) -> Option<Candidate> {
    let lexicon = context.essay.checker.english_lexicon()?;
    let is_uncommon = |word: &GradedWord| {
        let lowercase = context.essay.document.text[word.span.clone()].to_lowercase();
        lexicon.get_count(&lowercase).is_none_or(|count| count < MAX_ADVANCED_WORD_COUNT)
    };
    let min_level = CefrLevel::from_score(context.level.score + 1.0).min(CefrLevel::B2);
    let mut words: Vec<&GradedWord> = sentences
        .iter()
        .flat_map(|sentence| context.get_graded_words_in(sentence))
        .filter(|word| {
            word.level > min_level as u8 && context.has_no_findings(&word.span) && is_uncommon(word)
        })
        .collect();
    let spans = words.iter().map(|word| word.span.clone()).collect();
    words.sort_by_key(|word| Reverse((word.level, word.span.len())));
    let (count, examples) = quote_several(context, words.iter().map(|word| word.span.clone()))?;
    let message = message!("strength-advanced-words", count, level = min_level.to_string(), examples);
    Some(Candidate::new(Skill::Vocabulary, compute_salience(context, count, 0.7), message, spans))
}

fn find_long_words(context: &RemarkContext, sentences: &[&Sentence]) -> Option<Candidate> {
    let lexicon = context.essay.checker.english_lexicon()?;
    let spans: Vec<Range<usize>> = sentences
        .iter()
        .flat_map(|sentence| sentence.words)
        .filter(|word| word.kind == WordKind::Prose && word.text.len() >= MIN_LONG_WORD_LENGTH)
        .filter(|word| lexicon.get_count(&word.text).is_some() && context.has_no_findings(&word.span))
        .map(|word| word.span.clone())
        .collect();
    let (count, examples) = quote_several(context, spans.clone())?;
    Some(Candidate::new(
        Skill::Vocabulary,
        FALLBACK_SALIENCE,
        message!("strength-long-words", count, examples),
        spans,
    ))
}

fn find_varied_linkers(context: &RemarkContext, sentences: &[&Sentence]) -> Option<Candidate> {
    let mut linkers: Vec<_> = sentences
        .iter()
        .flat_map(|sentence| find_linkers(sentence))
        .filter(|linker| context.has_no_findings(&linker.span))
        .collect();
    let spans = linkers.iter().map(|linker| linker.span.clone()).collect();
    linkers.sort_by_key(|linker| linker.is_basic);
    let (count, examples) = quote_several(context, linkers.iter().map(|linker| linker.span.clone()))?;
    let has_only_basic = linkers[0].is_basic;
    let salience = compute_salience(context, count, 0.55) - f32::from(has_only_basic);
    Some(Candidate::new(Skill::Linking, salience, message!("strength-linkers", count, examples), spans))
}
