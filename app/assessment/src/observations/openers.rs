//! Finds English sentences that start with the same words.

use margin_text::english::word_classes::is_in_word_list;
use margin_types::message;
use margin_types::observation::{Observation, ObservationRule};

use super::alternatives::{find_alternatives, report_occurrences};
use super::context::Context;
use super::occurrence::{Occurrence, group_by_key};
use crate::phrases::match_phrase;

/// First words that are monotonous in consecutive sentences. Linkers are counted by `overuse`.
const SUBJECT_WORDS: &str = "i we he she it they you my there this";
const MIN_CONSECUTIVE_COUNT: usize = 5;
/// Openers that are monotonous even if the sentences are not consecutive.
const FORMULAIC_OPENERS: [&str; 9] = [
    "i think",
    "i believe",
    "i like",
    "i want",
    "i hope",
    "i would like",
    "in my opinion",
    "there is",
    "there are",
];
const MIN_FORMULA_COUNT: usize = 4;
const MAX_SENTENCES_PER_FORMULA: usize = 4;

pub fn find_repeated_openers(context: &Context) -> Vec<Observation> {
    let sentences = context.essay.sentences.iter();
    let first_words =
        Vec::from_iter(sentences.map(|sentence| Occurrence::from_word(context.essay, sentence, 0)));
    let mut groups = find_repeated_formulas(context, &first_words);
    if groups.is_empty() {
        groups.extend(find_longest_sequence(context, &first_words).map(|sequence| ("", sequence.to_vec())));
    }
    let report_group = |(key, occurrences): &(&str, Vec<Occurrence>)| {
        report_occurrences(
            ObservationRule::RepeatedOpener,
            occurrences,
            |occurrence| find_alternatives(context, key, occurrence),
            |occurrence| {
                message!("style-repeated-opener", words = occurrence.text(), count = occurrences.len())
            },
        )
    };
    groups.iter().map(report_group).collect()
}

fn find_repeated_formulas<'a>(
    context: &Context,
    first_words: &[Occurrence<'a>],
) -> Vec<(&'static str, Vec<Occurrence<'a>>)> {
    let unquoted_words = first_words.iter().filter(|word| !context.is_quoted(word.first_word()));
    let mut groups = group_by_key(unquoted_words.filter_map(|&word| {
        FORMULAIC_OPENERS.into_iter().find_map(|opener| {
            Some((opener, Occurrence { end: match_phrase(word.sentence.words, opener)?, ..word }))
        })
    }));
    let min_count = MIN_FORMULA_COUNT.max(first_words.len().div_ceil(MAX_SENTENCES_PER_FORMULA));
    groups.retain(|(_, occurrences)| occurrences.len() >= min_count);
    groups
}

/// Returns the first words of the longest sequence of sentences that start with the same subject.
fn find_longest_sequence<'a, 'b>(
    context: &Context,
    first_words: &'b [Occurrence<'a>],
) -> Option<&'b [Occurrence<'a>]> {
    let sequences = first_words.chunk_by(|previous, next| {
        previous.first_word().text.eq_ignore_ascii_case(&next.first_word().text)
            && !context.is_quoted(next.first_word())
    });
    sequences
        .filter(|sequence| sequence.len() >= MIN_CONSECUTIVE_COUNT)
        .filter(|sequence| is_in_word_list(SUBJECT_WORDS, &sequence[0].first_word().text))
        .max_by_key(|sequence| sequence.len())
}
