//! Finds sentences that are hard to follow, by their length and by the number of clauses that they chain.

use std::cmp::Reverse;
use std::ops::Range;

use margin_checker::english::syntax::{Relation, Token};
use margin_text::word::{Word, count_line_breaks, is_punctuation};
use margin_types::observation::{Observation, ObservationRule};
use margin_types::statistics::count_words;
use margin_types::{ErrorKind, Message, message};

use super::context::{Context, create_observation};
use crate::essay::Sentence;
use crate::linkers::find_linkers;
use crate::phrases::get_span;

/// The lowest word count in any limit.
const MIN_LONG_WORD_COUNT: usize = 34;
/// Pairs of a word count and a chain link count. An English sentence that reaches both numbers of a pair is too long.
const ENGLISH_LIMITS: [(usize, usize); 4] = [(60, 0), (50, 1), (40, 2), (MIN_LONG_WORD_COUNT, 4)];
/// A sentence of this many words is too long if it has no comma, or at least `MIN_DENSE_VERB_COUNT` finite verbs.
const MIN_DENSE_WORD_COUNT: usize = 40;
const MIN_DENSE_VERB_COUNT: usize = 5;
/// Pairs of a character count and a comma count, for Chinese.
const CHINESE_LIMITS: [(usize, usize); 3] = [(130, 0), (100, 6), (70, 8)];
/// A long Chinese sentence with this many commas is reported as a comma chain (一逗到底).
const MIN_CHAIN_COMMA_COUNT: usize = 6;
const MAX_UNPUNCTUATED_CHARACTERS: usize = 50;

pub fn find_long_sentences(context: &Context) -> Vec<Observation> {
    let sentences =
        context.essay.sentences.iter().filter(|sentence| sentence.words.len() >= MIN_LONG_WORD_COUNT);
    let mut observations = Vec::from_iter(sentences.flat_map(|sentence| check_sentence(context, sentence)));
    observations
        .sort_by_cached_key(|observation| Reverse(count_words(context.get_text(observation.span.clone()))));
    observations
}

/// Checks each part of `sentence` between two strong pauses.
fn check_sentence(context: &Context, sentence: &Sentence) -> Vec<Observation> {
    let chain_links = find_chain_links(sentence);
    let finite_verbs = collect_offsets(sentence, |token| token.tag().is_finite());
    let explain_length = |words: &[Word]| {
        let span = get_span(words);
        let count = count_words(context.get_text(span.clone()));
        if 2 * words.iter().filter(|word| context.is_quoted(word)).count() > words.len() {
            None
        } else if context.is_chinese() {
            explain_chinese_length(words, count)
        } else {
            is_long_in_english(words, count, count_in(&chain_links, &span), count_in(&finite_verbs, &span))
                .then(|| message!("style-long-sentence", count))
        }
    };
    let check_part = |words: &[Word]| {
        let message = explain_length(words)?;
        let mut corrected_parts = words.chunk_by(|previous, _| !is_split_by_finding(context, previous));
        corrected_parts
            .any(|part| explain_length(part).is_some())
            .then(|| create_observation(ObservationRule::LongSentence, get_span(words), message))
    };
    sentence
        .words
        .chunk_by(|previous, next| !is_pause(context, previous, next))
        .filter_map(check_part)
        .collect()
}

/// Whether a reader pauses between two words as between sentences.
fn is_pause(context: &Context, previous: &Word, next: &Word) -> bool {
    let gap = context.get_text(previous.span.end.min(next.span.start)..next.span.start);
    let is_new_line =
        count_line_breaks(gap) > 0 && next.text.starts_with(char::is_uppercase) && next.text != "I";
    let is_strong_mark = matches!(previous.text.as_str(), ";" | ":" | "." | "!" | "?" | "；" | "：");
    is_strong_mark && next.text.starts_with(char::is_alphabetic) || is_new_line
}

fn is_split_by_finding(context: &Context, word: &Word) -> bool {
    context.essay.get_findings_in(&word.span).iter().any(|finding| {
        finding.kind == ErrorKind::SentenceBoundary
            || finding.correction().is_some_and(|text| text.contains('。'))
    })
}

/// Returns the sorted offsets at which `sentence` adds a clause with a basic linker, or a verb with a conjunction.
fn find_chain_links(sentence: &Sentence) -> Vec<usize> {
    let mut offsets = collect_offsets(sentence, |token| {
        let joins_verbs = token.relation() == Relation::Coordinator
            && token.iter_following().take(2).any(|next| next.tag().is_finite());
        let joins_clauses_by_comma = token.text() == ","
            && token.next().is_some_and(|next| next.is_in("i we he she it they"))
            && token
                .iter_preceding()
                .any(|verb| verb.relation() != Relation::AdverbialClause && verb.is_full_clause());
        joins_verbs || joins_clauses_by_comma
    });
    let linkers = find_linkers(sentence).into_iter().filter(|linker| {
        matches!(linker.phrase, "and" | "but" | "or" | "so" | "because")
            && linker.span.start > sentence.span.start
    });
    offsets.extend(linkers.map(|linker| linker.span.start));
    offsets.sort_unstable();
    offsets.dedup();
    offsets
}

fn collect_offsets(sentence: &Sentence, predicate: impl Fn(Token) -> bool) -> Vec<usize> {
    sentence.iter_tokens().filter(|&(_, token)| predicate(token)).map(|(word, _)| word.span.start).collect()
}

fn count_in(sorted_offsets: &[usize], span: &Range<usize>) -> usize {
    let find_index = |bound: usize| sorted_offsets.partition_point(|&offset| offset < bound);
    find_index(span.end) - find_index(span.start)
}

fn is_long_in_english(words: &[Word], word_count: usize, link_count: usize, verb_count: usize) -> bool {
    let is_dense = verb_count >= MIN_DENSE_VERB_COUNT || words.iter().all(|word| word.text != ",");
    let exceeds_limit = ENGLISH_LIMITS
        .iter()
        .any(|&(min_words, min_links)| word_count >= min_words && link_count >= min_links);
    // With a single verb, the length comes from a list.
    verb_count > 1 && (exceeds_limit || word_count >= MIN_DENSE_WORD_COUNT && is_dense)
}

fn explain_chinese_length(words: &[Word], count: usize) -> Option<Message> {
    let commas = words.iter().filter(|word| matches!(word.text.as_str(), "，" | ",")).count();
    let has_unpunctuated_part =
        words.split(|word| is_punctuation(&word.text)).any(|part| part.len() > MAX_UNPUNCTUATED_CHARACTERS);
    let exceeds_limit = CHINESE_LIMITS
        .iter()
        .any(|&(min_characters, min_commas)| count >= min_characters && commas >= min_commas);
    if exceeds_limit && commas >= MIN_CHAIN_COMMA_COUNT {
        Some(message!("style-comma-chain", commas))
    } else {
        (exceeds_limit || has_unpunctuated_part).then(|| message!("style-long-sentence-chinese", count))
    }
}
