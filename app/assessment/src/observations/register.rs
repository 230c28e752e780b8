//! Finds language that is too informal or too formal for the genre.

use std::sync::LazyLock;

use margin_types::observation::{Genre, Observation, ObservationRule};
use margin_types::{message, parse_tsv_rows};

use super::alternatives::{Alternatives, find_alternatives, report_occurrences};
use super::context::{Context, create_observation};
use super::contractions::{expand_contraction, match_contraction};
use super::frames::Frame;
use super::occurrence::{Occurrence, group_by_key};
use crate::linkers::parse_variant;
use crate::phrases::PhraseTable;

const EMOTICONS: [&str; 7] = [":)", ":-)", ";)", ";-)", ":(", ":-(", "^_^"];

/// The columns are `informal` or `formal`, a `Frame`, its collocates, and phrases separated by `|`.
static MARKED_PHRASES: LazyLock<PhraseTable<Entry>> = LazyLock::new(|| {
    let parse_row = |[register, frame, collocates, phrases]: [&'static str; 4]| {
        let (is_formal, frame) = (register == "formal", parse_variant(frame));
        phrases.split('|').map(move |phrase| (phrase, Entry { phrase, is_formal, frame, collocates }))
    };
    parse_tsv_rows(include_str!("register.tsv")).flat_map(parse_row).collect()
});

struct Entry {
    phrase: &'static str,
    is_formal: bool,
    frame: Frame,
    collocates: &'static str,
}

/// Reports each listed phrase of the wrong register once.
pub fn find_unsuitable_words(context: &Context) -> Vec<Observation> {
    let is_formal_genre = match context.genre {
        Some(Genre::FormalLetter | Genre::Essay) => true,
        Some(Genre::InformalMessage) => false,
        Some(Genre::Story) | None => return vec![],
    };
    let mut previous_end = 0;
    let uses = iter_body_words(context).filter_map(|word| {
        let (occurrence, entry) = word.iter_matches(&MARKED_PHRASES).find(|(occurrence, entry)| {
            entry.is_formal != is_formal_genre && entry.frame.matches(*occurrence, entry.collocates)
        })?;
        let span = occurrence.span();
        let is_overlapping = span.start < previous_end;
        previous_end = previous_end.max(span.end);
        let is_in_dictionary = context.settings.dictionary.contains(entry.phrase);
        (!is_overlapping && !is_in_dictionary && !context.has_word_finding(&span))
            .then_some((entry.phrase, occurrence))
    });
    let rule = if is_formal_genre { ObservationRule::TooInformal } else { ObservationRule::TooFormal };
    let build_message = |occurrence: Occurrence| match (context.genre, occurrence.text()) {
        (Some(Genre::FormalLetter), words) => message!("style-informal-in-letter", words),
        (Some(Genre::Essay), words) => message!("style-informal-in-essay", words),
        (_, words) => message!("style-too-formal", words),
    };
    let report_group = |(phrase, occurrences): &(&str, Vec<Occurrence>)| {
        report_occurrences(
            rule,
            occurrences,
            |occurrence| find_alternatives(context, phrase, occurrence),
            build_message,
        )
    };
    group_by_key(uses).iter().map(report_group).collect()
}

/// Reports contractions, emoji, repeated marks and the informal pronoun 你, each once per text.
pub fn find_informal_habits(context: &Context) -> Vec<Observation> {
    if !matches!(context.genre, Some(Genre::FormalLetter | Genre::Essay)) {
        return vec![];
    }
    let report = |match_habit: fn(Occurrence) -> Option<Occurrence>,
                  find_alternatives: fn(Occurrence) -> Option<Alternatives>,
                  build_message: fn(Occurrence) -> _| {
        let mut occurrences = Vec::from_iter(iter_body_words(context).filter_map(match_habit));
        occurrences.retain(|occurrence| !context.has_word_finding(&occurrence.span()));
        occurrences.dedup_by(|next, previous| next.span().start < previous.span().end);
        (!occurrences.is_empty()).then(|| {
            report_occurrences(ObservationRule::TooInformal, &occurrences, find_alternatives, build_message)
        })
    };
    let mut observations = vec![
        report(match_contraction, expand_contraction, |found| {
            message!("style-contraction", words = found.text())
        }),
        report_emoji(context),
        report(
            match_repeated_marks,
            |_| None,
            |found| message!("style-repeated-marks", marks = found.text()),
        ),
    ];
    if context.genre == Some(Genre::FormalLetter) {
        let use_polite_pronoun = |pronoun: Occurrence| Some(Alternatives::from_text(pronoun, "您"));
        observations
            .push(report(match_informal_pronoun, use_polite_pronoun, |_| message!("style-polite-pronoun")));
    }
    observations.into_iter().flatten().collect()
}

/// Iterates over the words that are not quoted, and not in the greeting or the closing of a letter.
fn iter_body_words<'a>(context: &Context<'a>) -> impl Iterator<Item = Occurrence<'a>> {
    let is_letter = matches!(context.genre, Some(Genre::FormalLetter | Genre::InformalMessage));
    context
        .iter_unquoted_words()
        .filter(move |word| !is_letter || !context.letter_parts.contains(word.first_word()))
}

/// Reads the words of the document, because an emoji between two sentences belongs to neither.
fn report_emoji(context: &Context) -> Option<Observation> {
    let document = context.essay.document;
    let mut spans = document.words.iter().filter(|word| !context.is_quoted(word)).filter_map(|word| {
        let following_text = &document.text[word.span.start..];
        let emoticon = EMOTICONS.iter().find(|emoticon| following_text.starts_with(*emoticon));
        // The other symbols, such as arrows and check marks, are not informal.
        let is_emoji = following_text
            .starts_with(|first| matches!(first, '☹' | '☺' | '♥' | '❤' | '\u{1f300}'..='\u{1faff}'));
        emoticon
            .map(|text| word.span.start..word.span.start + text.len())
            .or(is_emoji.then(|| word.span.clone()))
    });
    let observation =
        create_observation(ObservationRule::TooInformal, spans.next()?, message!("style-emoji"));
    Some(Observation { related_spans: spans.collect(), ..observation })
}

/// Matches two or more exclamation or question marks that start with `word`.
fn match_repeated_marks(word: Occurrence<'_>) -> Option<Occurrence<'_>> {
    let is_marks = |text: &str| text.chars().all(|character| "!?！？".contains(character));
    if !is_marks(&word.first_word().text)
        || word.previous_word().is_some_and(|previous| is_marks(&previous.text))
    {
        return None;
    }
    let end = word.end + word.following_words().iter().take_while(|next| is_marks(&next.text)).count();
    Some(Occurrence { end, ..word }).filter(|marks| marks.text().chars().count() > 1)
}

fn match_informal_pronoun(word: Occurrence<'_>) -> Option<Occurrence<'_>> {
    (word.first_word().text == "你" && !word.is_before("们") && !word.is_after("迷")).then_some(word)
}
