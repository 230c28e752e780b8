//! Rule-based detection of missing and extra spaces around punctuation. The model input has no spacing information.

use std::ops::Range;

use margin_text::english::sentences::is_abbreviation;
use margin_text::english::word_classes::get_word_class;
use margin_text::english::{Lexicon, is_clitic};
use margin_text::word::{Word, WordKind, count_line_breaks, is_punctuation};
use margin_types::Finding;

use super::explain::{SpacingError, explain_spacing};
use crate::explanation::explain;

const CONFIDENCE: f32 = 0.95;

/// Returns the spacing findings for the `words` of `text` whose indices are in `word_range`.
pub fn find_spacing_errors(
    text: &str,
    words: &[Word],
    word_range: Range<usize>,
    lexicon: &Lexicon,
) -> Vec<Finding> {
    word_range
        .filter_map(|index| {
            check_contraction_spacing(text, words, index)
                .or_else(|| check_punctuation_spacing(text, words, index, lexicon))
        })
        .collect()
}

/// Whether `gap` contains whitespace but no line break.
fn has_inline_space(gap: &str) -> bool {
    gap.contains(char::is_whitespace) && count_line_breaks(gap) == 0
}

/// Whether a space is missing after the punctuation at `index`, as in `end.Start`.
pub fn is_space_missing_after(words: &[Word], index: usize, lexicon: &Lexicon) -> bool {
    let punctuation = &words[index];
    let Some(previous) = words[..index].last() else { return false };
    let Some(next) = words.get(index + 1) else { return false };
    if punctuation.span.end != next.span.start
        || next.kind != WordKind::Prose
        || !next.text.starts_with(char::is_alphabetic)
    {
        return false;
    }
    let is_known_word =
        |word: &Word| word.text.len() > 1 && !lexicon.is_unknown(&word.text) || word.text == "I";
    match punctuation.text.as_str() {
        "," | ";" | "!" | "?" => previous.kind == WordKind::Prose,
        ":" => previous.text.ends_with(char::is_alphabetic) && is_known_word(next),
        ")" => index > 1 && words[index - 2].text != "(" && is_known_word(next),
        // Excludes `Ph.D`, `J.Smith` and `example.de`.
        "." if next.text.starts_with(char::is_uppercase) => {
            (is_known_word(next) || next.text.len() > 2 || next.text == "A")
                && !(previous.text.len() == 1 && is_abbreviation(previous, next))
        }
        "." => {
            is_known_word(previous)
                && is_known_word(next)
                && (next.text.len() > 2 || get_word_class(&next.text).is_some())
        }
        _ => false,
    }
}

/// Returns a finding if the word at `index` is punctuation with a missing, extra or misplaced space.
fn check_punctuation_spacing(text: &str, words: &[Word], index: usize, lexicon: &Lexicon) -> Option<Finding> {
    let punctuation = words[index].text.as_str();
    let previous = words[..index].last()?;
    let next = words.get(index + 1);
    let mut span = words[index].span.clone();
    let preceding_gap = &text[previous.span.end..span.start];

    let has_extra_space;
    let is_space_missing;
    let replacement = if punctuation == "(" {
        let next = next.filter(|next| !is_punctuation(&next.text))?;
        // Excludes `friend(s)` and `f(x)`.
        let is_suffix = next.text.len() <= 2 && words.get(index + 2).is_some_and(|word| word.text == ")");
        let follows_word =
            previous.kind == WordKind::Prose && previous.text.len() > 1 && !is_punctuation(&previous.text);
        has_extra_space = has_inline_space(&text[span.end..next.span.start]) && previous.text != ":";
        is_space_missing = preceding_gap.is_empty() && follows_word && !is_suffix;
        span.end = if has_extra_space { next.span.start } else { span.end };
        String::from(if is_space_missing { " (" } else { "(" })
    } else if matches!(punctuation, "," | "." | ";" | ":" | "!" | "?" | ")")
        && !starts_symbol(words, index, lexicon)
    {
        let follows_word = !is_punctuation(&previous.text) || matches!(previous.text.as_str(), "\"" | ")");
        has_extra_space = has_inline_space(preceding_gap) && follows_word;
        is_space_missing = is_space_missing_after(words, index, lexicon);
        span.start = if has_extra_space { previous.span.end } else { span.start };
        if is_space_missing { format!("{punctuation} ") } else { punctuation.to_string() }
    } else {
        return None;
    };
    let error = match (has_extra_space, is_space_missing) {
        (true, true) => SpacingError::Misplaced,
        (true, false) => SpacingError::Extra,
        (false, true) => SpacingError::Missing,
        (false, false) => return None,
    };
    Some(explain_spacing(punctuation, error).into_finding(span, CONFIDENCE, vec![replacement]))
}

/// Whether the punctuation at `index` starts a symbol, such as `:)`, `;-)`, `.5` or `.NET`.
fn starts_symbol(words: &[Word], index: usize, lexicon: &Lexicon) -> bool {
    let Some(next) = words.get(index + 1).filter(|next| next.span.start == words[index].span.end) else {
        return false;
    };
    let is_uppercase = next.text.len() > 1 && !next.text.contains(char::is_lowercase);
    let starts_sentence =
        !is_uppercase && (is_punctuation(&next.text) || is_space_missing_after(words, index, lexicon));
    match words[index].text.as_str() {
        ":" | ";" => is_punctuation(&next.text) || next.text.len() == 1,
        "." => next.kind != WordKind::Prose || !starts_sentence,
        _ => false,
    }
}

/// Returns a finding if the word at `index` starts a contraction that contains a space: `don' t`, `I 'm`, `do n't`.
fn check_contraction_spacing(text: &str, words: &[Word], index: usize) -> Option<Finding> {
    let stem = words
        .get(index)
        .filter(|word| word.kind == WordKind::Prose && word.text.ends_with(char::is_alphabetic))?;
    let last_word = match &words[index + 1..] {
        [clitic, ..] if is_clitic(&clitic.text) => clitic,
        [apostrophe, suffix, remaining_words @ ..] if apostrophe.text == "'" => {
            let is_contraction_suffix =
                is_clitic(&format!("'{}", suffix.text)) || suffix.text == "t" && stem.text.ends_with('n');
            // Excludes a quoted character, as in `the letter 's'`.
            let is_word_final =
                remaining_words.first().is_none_or(|word| !matches!(word.text.as_str(), "'" | "-"));
            (is_contraction_suffix && is_word_final).then_some(suffix)?
        }
        _ => return None,
    };
    let span = stem.span.start..last_word.span.end;
    let replacement: String = text[span.clone()].split_whitespace().collect();
    has_inline_space(&text[span.clone()]).then(|| {
        explain!("contraction-apostrophe", "space", new = replacement).into_finding(
            span,
            CONFIDENCE,
            vec![replacement],
        )
    })
}
