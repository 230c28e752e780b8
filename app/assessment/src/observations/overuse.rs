//! Finds vague words and linkers that a text repeats too often for its length.
//!
//! Only listed words are counted. A repeated noun or verb is usually the topic, and has no substitute.

use std::cmp::Reverse;
use std::sync::LazyLock;

use margin_checker::english::syntax::{Relation, Tag};
use margin_text::english::word_classes::is_in_word_list;
use margin_types::observation::{Observation, ObservationRule};
use margin_types::{message, parse_tsv_rows};

use super::alternatives::{find_alternatives, report_occurrences};
use super::context::Context;
use super::frames::Frame;
use super::genre::find_phrase;
use super::occurrence::{Occurrence, group_by_key};
use crate::essay::Essay;
use crate::linkers::{Linker, find_linkers, parse_variant};
use crate::phrases::PhraseTable;

/// Linkers that have no substitute, or that are repeated for parallel structure.
const UNCOUNTED_LINKERS: &str = "or if when while after before until since once first";
/// Words that say nothing about a topic, even if the task or the title has them.
const NON_TOPIC_WORDS: [&str; 13] = [
    "very",
    "really",
    "just",
    "a lot",
    "thing",
    "things",
    "get",
    "gets",
    "got",
    "getting",
    "很",
    "非常",
    "我认为",
];

/// The columns are the forms, separated by `|`, then `Frequency`, `Frame`, and the fields of `Entry` for fixed phrases.
static VAGUE_WORDS: LazyLock<PhraseTable<Entry>> =
    LazyLock::new(|| parse_table(include_str!("vague_words.tsv")));
static CHINESE_LINKERS: LazyLock<PhraseTable<Entry>> =
    LazyLock::new(|| parse_table(include_str!("chinese_linkers.tsv")));

/// How often good prose uses a word. It selects the threshold of overuse.
#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Frequency {
    Rare,
    Common,
    VeryCommon,
    /// Grammar often requires it, as it does 很 before an adjective.
    Grammatical,
}

impl Frequency {
    fn is_exceeded(self, use_count: usize, word_count: usize) -> bool {
        let (min_use_count, max_words_per_use) = match self {
            Self::Rare => (3, 80),
            Self::Common => (4, 65),
            Self::VeryCommon => (5, 55),
            Self::Grammatical => (5, 30),
        };
        use_count >= min_use_count && use_count * max_words_per_use >= word_count
    }
}

#[derive(Clone, Copy)]
struct Entry {
    /// The first form.
    key: &'static str,
    frequency: Frequency,
    frame: Frame,
    /// A use after one of these words is part of a fixed phrase, and is not counted.
    fixed_previous_words: &'static str,
    /// The same, for the next word.
    fixed_next_words: &'static str,
}

fn parse_table(table: &'static str) -> PhraseTable<Entry> {
    let parse_row = |[forms, frequency, frame, fixed_previous_words, fixed_next_words]: [&'static str; 5]| {
        let entry = Entry {
            key: forms.split_once('|').map_or(forms, |(key, _)| key),
            frequency: parse_variant(frequency),
            frame: parse_variant(frame),
            fixed_previous_words,
            fixed_next_words,
        };
        forms.split('|').map(move |form| (form, entry))
    };
    parse_tsv_rows(table).flat_map(parse_row).collect()
}

/// One counted occurrence, with the key and the frequency of its word.
type WordUse<'a> = ((&'static str, Frequency), Occurrence<'a>);

pub fn find_overused_words(context: &Context) -> Vec<Observation> {
    let mut groups = find_overused_groups(context, find_listed_uses(context, &VAGUE_WORDS));
    groups.retain(|(key, occurrences)| !is_topic_word(key, occurrences));
    let report_group = |(key, occurrences): &(&str, Vec<Occurrence>)| {
        report_occurrences(
            ObservationRule::OverusedWord,
            occurrences,
            |occurrence| find_alternatives(context, key, occurrence),
            |occurrence| {
                let word = if context.is_chinese() { occurrence.text() } else { key };
                message!("style-overused-word", word, count = occurrences.len())
            },
        )
    };
    groups.iter().map(report_group).collect()
}

pub fn find_overused_linkers(context: &Context) -> Vec<Observation> {
    let uses = if context.is_chinese() {
        find_listed_uses(context, &CHINESE_LINKERS)
    } else {
        find_english_linker_uses(context)
    };
    let report_group = |(key, occurrences): &(&str, Vec<Occurrence>)| {
        let count = occurrences.len();
        report_occurrences(
            ObservationRule::OverusedLinker,
            occurrences,
            |occurrence| find_alternatives(context, key, occurrence),
            |occurrence| match *key {
                "and" => message!("style-repeated-opener", words = occurrence.text(), count),
                _ if context.is_chinese() => {
                    message!("style-overused-linker", word = occurrence.text(), count)
                }
                _ => message!("style-overused-linker", word = key, count),
            },
        )
    };
    find_overused_groups(context, uses).iter().map(report_group).collect()
}

/// Removes the observations on overused words that `prompt` has, since they are the topic of the task.
pub fn remove_task_words(observations: &mut Vec<Observation>, essay: &Essay, prompt: &str) {
    let prompt = prompt.to_lowercase();
    observations.retain(|observation| {
        let span =
            observation.related_spans.first().filter(|_| observation.rule == ObservationRule::OverusedWord);
        span.is_none_or(|span| {
            let word = essay.document.text[span.clone()].to_lowercase();
            NON_TOPIC_WORDS.contains(&word.as_str()) || find_phrase(&prompt, &word).is_none()
        })
    });
}

fn find_listed_uses<'a>(context: &Context<'a>, table: &PhraseTable<Entry>) -> Vec<WordUse<'a>> {
    let find_use = |word: Occurrence<'a>| {
        let (occurrence, entry) = word.iter_matches(table).next()?;
        let is_name = occurrence.get_token().is_some_and(|token| token.tag() == Tag::ProperNoun);
        let is_fixed = occurrence.is_after(entry.fixed_previous_words)
            || occurrence.is_before(entry.fixed_next_words)
            || occurrence.is_before("-");
        let is_counted = !is_fixed && (!is_name || occurrence.sentence.is_standalone_line);
        (is_counted && entry.frame.matches(occurrence, ""))
            .then_some(((entry.key, entry.frequency), occurrence))
    };
    context.iter_unquoted_words().filter_map(find_use).collect()
}

fn find_english_linker_uses<'a>(context: &Context<'a>) -> Vec<WordUse<'a>> {
    let mut uses = Vec::new();
    for sentence in &context.essay.sentences {
        for linker in find_linkers(sentence) {
            let occurrence = Occurrence::from_span(context.essay, sentence, &linker.span);
            if let Some(frequency) = get_linker_frequency(&linker, occurrence)
                && !context.is_quoted(occurrence.first_word())
            {
                uses.push(((linker.phrase, frequency), occurrence));
            }
        }
    }
    uses
}

/// Returns `None` if this use of `linker` is not counted.
fn get_linker_frequency(linker: &Linker, occurrence: Occurrence) -> Option<Frequency> {
    match linker.phrase {
        "and" => (occurrence.start == 0).then_some(Frequency::Rare),
        "also" if occurrence.is_after("but") => None,
        "but" | "because" => Some(Frequency::VeryCommon),
        "for example" | "after that" => Some(Frequency::Rare),
        phrase if is_in_word_list(UNCOUNTED_LINKERS, phrase) => None,
        _ if linker.is_basic => Some(Frequency::Common),
        _ => Some(Frequency::Rare),
    }
}

/// Returns the key and the occurrences of each overused word, most frequent first.
fn find_overused_groups<'a>(
    context: &Context,
    uses: Vec<WordUse<'a>>,
) -> Vec<(&'static str, Vec<Occurrence<'a>>)> {
    let mut groups = group_by_key(uses);
    groups
        .retain(|((_, frequency), occurrences)| frequency.is_exceeded(occurrences.len(), context.word_count));
    groups.sort_by_key(|(_, occurrences)| Reverse(occurrences.len()));
    groups.into_iter().map(|((key, _), occurrences)| (key, occurrences)).collect()
}

/// Whether the word is in the title, or nearly always modifies the same noun, as in a text about good habits.
fn is_topic_word(key: &str, occurrences: &[Occurrence]) -> bool {
    let first = occurrences[0];
    let is_in_title = first.sentence.is_standalone_line
        && first.sentence.span == first.essay.sentences[0].span
        && !first.sentence.text.ends_with(['.', '。']);
    let get_noun_stem = |occurrence: &Occurrence<'_>| {
        let noun = occurrence.get_token()?.get_head_by(Relation::AdjectiveModifier)?;
        Some(noun.lowercase().trim_end_matches('s').to_string())
    };
    let stems = Vec::from_iter(occurrences.iter().filter_map(get_noun_stem));
    // If all but one of the stems are equal, one of the first two is among them.
    let has_fixed_noun = stems
        .iter()
        .take(2)
        .any(|stem| stems.iter().filter(|other| *other == stem).count() + 1 >= occurrences.len().max(4));
    (is_in_title || has_fixed_noun) && !NON_TOPIC_WORDS.contains(&key)
}
