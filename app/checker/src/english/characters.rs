//! Rule-based detection of mistyped characters. The models receive normalized text, so they cannot detect these.

use std::ops::Range;

use margin_text::document::Document;
use margin_text::english::is_clitic;
use margin_text::english::normalization::{get_latin_homoglyph, is_full_width};
use margin_text::word::{Attachment, Word, WordKind, count_line_breaks, is_punctuation};
use margin_types::{ErrorKind, Finding};

use crate::explanation::{Explanation, explain};

const CONFIDENCE: f32 = 0.97;
const APOSTROPHES: [char; 3] = ['\'', '’', 'ʼ'];

#[derive(Clone, Copy)]
enum CharacterError {
    /// A similar character, such as an accent, in place of an apostrophe.
    WrongApostrophe,
    /// An apostrophe at the wrong offset in a contraction.
    MisplacedApostrophe,
    /// A character from another alphabet that looks like a Latin one.
    Homoglyph,
    FullWidth,
    /// A hyphen and a space that remain from the end of a printed line.
    Hyphenation,
}

/// Classifies the difference between the original and the normalized text of the word at `index`, if it is an error.
fn classify_error(document: &Document, index: usize) -> Option<CharacterError> {
    let original_text = document.get_original_word(index);
    let word = &document.words[index];
    let is_foreign = |neighbor: Option<&Word>| {
        neighbor.is_some_and(|word| {
            !word.text.is_ascii() && word.kind != WordKind::Prose && !is_punctuation(&word.text)
        })
    };
    if original_text == word.text || word.kind != WordKind::Prose {
        None
    } else if original_text.contains(is_full_width) {
        let quotes_foreign_text = is_foreign(document.words[..index].last())
            || word.attachment == Attachment::Right && is_foreign(document.words.get(index + 1));
        (!quotes_foreign_text).then_some(CharacterError::FullWidth)
    } else if original_text.contains(|character| get_latin_homoglyph(character).is_some()) {
        Some(CharacterError::Homoglyph)
    } else if is_punctuation(original_text) {
        None
    } else if word.text.contains('\'') && !original_text.contains(APOSTROPHES) {
        Some(CharacterError::WrongApostrophe)
    } else if is_clitic(&word.text) && original_text.find(APOSTROPHES) != word.text.find('\'') {
        Some(CharacterError::MisplacedApostrophe)
    } else {
        (original_text.contains(' ') && count_line_breaks(original_text) == 0)
            .then_some(CharacterError::Hyphenation)
    }
}

/// Returns the original text of the word at `index`, or its normalized text if it has a mistyped character.
pub fn get_corrected_word(document: &Document, index: usize) -> String {
    match classify_error(document, index) {
        Some(_) => document.words[index].text.replace('\'', document.apostrophe),
        None => document.get_original_word(index).into(),
    }
}

/// Returns a finding for each word in `target_range` that has a mistyped character. `restore_case` is applied to
/// each replacement.
pub fn find_character_errors(
    document: &Document,
    target_range: &Range<usize>,
    restore_case: impl Fn(String) -> String,
) -> Vec<Finding> {
    let build_finding = |index: usize| {
        let error = classify_error(document, index)?;
        let indices = document.extend_to_contractions(index..index + 1, target_range);
        let span = document.words[indices.start].span.start..document.words[indices.end - 1].span.end;
        let corrected_text = restore_case(indices.map(|index| get_corrected_word(document, index)).collect());
        let explanation = explain_error(error, &corrected_text);
        let (span, replacement) = if is_punctuation(&corrected_text) {
            adjust_punctuation_spacing(document, index, corrected_text)
        } else {
            (span, corrected_text)
        };
        let finding = explanation.into_finding(span, CONFIDENCE, vec![replacement]);
        Some(if is_punctuation(&finding.replacements[0]) {
            Finding { kind: ErrorKind::Punctuation, ..finding }
        } else {
            finding
        })
    };
    target_range.clone().filter_map(build_finding).collect()
}

/// Returns the byte range to replace and the replacement for the full-width punctuation at `index`. A full-width
/// character includes its spacing, whereas its ASCII `replacement` needs explicit spaces.
fn adjust_punctuation_spacing(
    document: &Document,
    index: usize,
    mut replacement: String,
) -> (Range<usize>, String) {
    let Word { span, attachment, .. } = &document.words[index];
    let mut span = span.clone();
    let previous = document.words[..index].last();
    let next = document.words.get(index + 1);
    if next.is_some_and(|next| {
        next.span.start == span.end && Attachment::is_spaced(*attachment, next.attachment)
    }) {
        replacement.push(' ');
    }
    if let Some(previous) = previous {
        let gap = document.get_gap_before(index);
        let needs_space = Attachment::is_spaced(previous.attachment, *attachment);
        if needs_space && gap.is_empty() && !document.get_original_word(index - 1).contains(is_full_width) {
            replacement.insert(0, ' ');
        } else if *attachment == Attachment::Left && count_line_breaks(gap) == 0 {
            span.start = previous.span.end;
        }
    }
    (span, replacement)
}

fn explain_error(error: CharacterError, new: &str) -> Explanation {
    match error {
        CharacterError::WrongApostrophe => explain!("apostrophe", "wrong-mark", new),
        CharacterError::MisplacedApostrophe => explain!("contraction-apostrophe", "ambiguous", new),
        CharacterError::Homoglyph => explain!("keyboard-characters", "alphabet", new),
        CharacterError::FullWidth => explain!("keyboard-characters", "full-width", new),
        CharacterError::Hyphenation => explain!("one-word", "line-break", new),
    }
}
