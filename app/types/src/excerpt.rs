//! The learner's sentence as a note quotes it: with the change, the evidence, and an ellipsis for distant context.

use std::fmt;
use std::ops::Range;

use crate::edit::TextEdit;
use crate::{Finding, is_han};

/// A sentence of up to this length is quoted whole. Lengths are in bytes, which suits Chinese: a character has three.
const MAX_COMPLETE_SENTENCE_BYTES: usize = 100;
/// The context on each side of the error in a longer sentence.
const ERROR_CONTEXT_BYTES: usize = 36;
/// The context on each side of the evidence in a longer sentence.
const EVIDENCE_CONTEXT_BYTES: usize = 12;
/// A shorter gap is quoted, since an ellipsis would save little.
const MIN_OMITTED_BYTES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum ExcerptSegment {
    Context(String),
    Evidence(String),
    /// The error, where its correction is unknown or hidden.
    Flagged(String),
    /// The correction. One of the two strings may be empty.
    Change {
        removed: String,
        inserted: String,
    },
}

/// The segments of one sentence. It displays as plain text, such as `My *aunt* [live → lives] here.`
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Excerpt {
    pub segments: Vec<ExcerptSegment>,
}

impl Excerpt {
    /// Quotes the sentence of `finding` with its correction, or with its span flagged if it has none.
    pub fn with_correction(text: &str, finding: &Finding) -> Self {
        Self::build(text, &finding.sentence, &finding.evidence, finding.span.clone(), finding.correction())
    }

    /// Quotes the sentence of `finding` with its span flagged. The result does not depend on the replacements.
    pub fn without_correction(text: &str, finding: &Finding) -> Self {
        Self::build(text, &finding.sentence, &finding.evidence, finding.span.clone(), None)
    }

    /// Quotes all of `sentence`, with `edit` as its correction.
    pub fn from_edit(sentence: &str, edit: &TextEdit) -> Self {
        let (span, error_segments) =
            build_error_segments(sentence, edit.span.clone(), Some(&edit.replacement));
        let mut excerpt = Self::default();
        excerpt.push_context(&sentence[..span.start]);
        excerpt.extend(error_segments);
        excerpt.push_context(&sentence[span.end..]);
        excerpt
    }

    fn build(
        text: &str,
        sentence: &Range<usize>,
        evidence: &[Range<usize>],
        span: Range<usize>,
        correction: Option<&str>,
    ) -> Self {
        // The span of a removed word includes a space, which may be outside the sentence.
        let sentence = sentence.start.min(span.start)..sentence.end.max(span.end);
        let (span, error_segments) = build_error_segments(text, span, correction);
        let mut highlights = vec![(span, error_segments, ERROR_CONTEXT_BYTES)];
        highlights.extend(evidence.iter().map(|range| {
            let segment = ExcerptSegment::Evidence(collapse_whitespace(&text[range.clone()]));
            (range.clone(), vec![segment], EVIDENCE_CONTEXT_BYTES)
        }));
        highlights.sort_by_key(|(range, ..)| (range.start, range.end));

        let mut excerpt = Self::default();
        let push_gap = |excerpt: &mut Self, gap: Range<usize>, head_length: usize, tail_length: usize| {
            let gap_text = text.get(gap).unwrap_or_default();
            if sentence.len() <= MAX_COMPLETE_SENTENCE_BYTES {
                excerpt.push_context(gap_text);
            } else {
                excerpt.push_context(&shorten_context(gap_text, head_length, tail_length));
            }
        };
        let mut offset = sentence.start;
        let mut previous_context_length = 0;
        for (range, segments, context_length) in highlights {
            push_gap(&mut excerpt, offset..range.start, previous_context_length, context_length);
            excerpt.extend(segments);
            offset = range.end;
            previous_context_length = context_length;
        }
        push_gap(&mut excerpt, offset..sentence.end, previous_context_length, 0);
        excerpt
    }

    fn extend(&mut self, segments: Vec<ExcerptSegment>) {
        for segment in segments {
            match segment {
                ExcerptSegment::Context(text) => self.push_context(&text),
                _ => self.segments.push(segment),
            }
        }
    }

    fn push_context(&mut self, text: &str) {
        match self.segments.last_mut() {
            _ if text.is_empty() => (),
            Some(ExcerptSegment::Context(context)) => {
                *context = collapse_whitespace(&format!("{context}{text}"))
            }
            _ => self.segments.push(ExcerptSegment::Context(collapse_whitespace(text))),
        }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.segments.iter().try_for_each(|segment| match segment {
            ExcerptSegment::Context(text) => formatter.write_str(text),
            ExcerptSegment::Evidence(text) => write!(formatter, "*{text}*"),
            ExcerptSegment::Flagged(text) => write!(formatter, "[{text}]"),
            ExcerptSegment::Change { removed, inserted } => match (removed.is_empty(), inserted.is_empty()) {
                (true, _) => write!(formatter, "[+ {inserted}]"),
                (_, true) => write!(formatter, "[− {removed}]"),
                _ => write!(formatter, "[{removed} → {inserted}]"),
            },
        })
    }
}

/// Returns the smallest edit of whole words that transforms `original` into `corrected`. Each Chinese character and
/// each punctuation mark is a word.
pub fn find_minimal_change(original: &str, corrected: &str) -> TextEdit {
    let is_equal = |(left, right): &(u8, u8)| left == right;
    let mut start = original.bytes().zip(corrected.bytes()).take_while(is_equal).count();
    while !is_word_boundary(original, start) || !is_word_boundary(corrected, start) {
        start -= 1;
    }
    let suffixes = original[start..].bytes().rev().zip(corrected[start..].bytes().rev());
    let mut suffix_length = suffixes.take_while(is_equal).count();
    while ![original, corrected].iter().all(|text| is_word_boundary(text, text.len() - suffix_length)) {
        suffix_length -= 1;
    }
    TextEdit::new(start..original.len() - suffix_length, &corrected[start..corrected.len() - suffix_length])
}

/// Returns the range of `text` that the error occupies, and the segments that replace it. The whitespace around
/// changed words becomes context.
fn build_error_segments(
    text: &str,
    span: Range<usize>,
    correction: Option<&str>,
) -> (Range<usize>, Vec<ExcerptSegment>) {
    let change = correction.map(|correction| find_minimal_change(&text[span.clone()], correction));
    let span = change
        .as_ref()
        .map_or(span.clone(), |change| span.start + change.span.start..span.start + change.span.end);
    let removed = &text[span.clone()];
    let inserted = change.as_ref().map_or("", |change| &change.replacement);
    let has_word = [removed, inserted].iter().any(|side| side.contains(char::is_alphanumeric));
    let format_side = |side: &str| {
        if has_word { collapse_whitespace(side.trim()) } else { side.replace(char::is_whitespace, "␣") }
    };
    let segment = match change {
        Some(_) => ExcerptSegment::Change { removed: format_side(removed), inserted: format_side(inserted) },
        None => ExcerptSegment::Flagged(format_side(removed)),
    };
    let build_padding = |has_space: fn(&str) -> bool| {
        let is_padded = has_word && (has_space(removed) || has_space(inserted));
        ExcerptSegment::Context(if is_padded { " " } else { "" }.into())
    };
    let leading_padding = build_padding(|side| side.starts_with(char::is_whitespace));
    let trailing_padding = build_padding(|side| side.ends_with(char::is_whitespace));
    (span, vec![leading_padding, segment, trailing_padding])
}

/// Replaces the middle of `context` with an ellipsis. It keeps the whole words within the first `head_length` bytes
/// and the last `tail_length` bytes.
fn shorten_context(context: &str, head_length: usize, tail_length: usize) -> String {
    if context.len() < head_length + MIN_OMITTED_BYTES + tail_length {
        return context.into();
    }
    let is_boundary = |offset: &usize| is_word_boundary(context, *offset);
    let head_end = (0..=head_length).rfind(is_boundary).unwrap_or(0);
    let tail_start = (context.len() - tail_length..context.len()).find(is_boundary).unwrap_or(context.len());
    let space = if context.contains(is_han) { "" } else { " " };
    let leading_space = if head_length > 0 { space } else { "" };
    let trailing_space = if tail_length > 0 { space } else { "" };
    format!(
        "{}{leading_space}…{trailing_space}{}",
        context[..head_end].trim_end(),
        context[tail_start..].trim_start()
    )
}

fn is_word_boundary(text: &str, offset: usize) -> bool {
    let is_word_character = |character: char| {
        character.is_alphanumeric() && !is_han(character)
            || matches!(character, '\'' | '’' | '\u{300}'..='\u{36f}')
    };
    text.split_at_checked(offset).is_some_and(|(left, right)| {
        !(left.ends_with(is_word_character) && right.starts_with(is_word_character))
    })
}

/// Replaces each sequence of whitespace with one space, since a hard-wrapped sentence contains line breaks.
fn collapse_whitespace(text: &str) -> String {
    let mut collapsed = String::with_capacity(text.len());
    for character in text.chars() {
        if !character.is_whitespace() {
            collapsed.push(character);
        } else if !collapsed.ends_with(' ') {
            collapsed.push(' ');
        }
    }
    collapsed
}
