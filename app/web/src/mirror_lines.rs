//! Splits the annotated text into the lines that the mirror renders. Each line is a separate block, so an edit
//! re-renders only its own line.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use margin_types::{ErrorKind, Finding};

use crate::annotated_text::{Annotation, AnnotationId};

/// The key of a line in a keyed list. It changes whenever the line would render differently.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LineKey {
    content_hash: u64,
    /// The number of earlier lines with the same `content_hash`.
    occurrence_index: usize,
}

#[derive(Clone, PartialEq)]
pub struct Line {
    pub key: LineKey,
    pub segments: Vec<Segment>,
}

/// A part of a line that has one underline, or none.
#[derive(Clone, PartialEq, Hash)]
pub struct Segment {
    pub text: String,
    /// The annotation's id, and the underline's CSS class.
    pub underline: Option<(AnnotationId, &'static str)>,
    pub highlight: Option<Highlight>,
}

/// The reason that a range of the text has a background.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Highlight {
    /// Words that the open note or observation refers to.
    Evidence,
    /// What the open strength, next step or observation is about.
    Subject,
    /// A word of this `GradedWord::level`.
    WordLevel(u8),
}

impl Highlight {
    /// Returns the CSS class, which is also the key in `HIGHLIGHT_STYLES` of `host.js`.
    pub fn get_class(self) -> String {
        match self {
            Self::Evidence => "evidence".into(),
            Self::Subject => "subject".into(),
            Self::WordLevel(level) => format!("word-level-{level}"),
        }
    }
}

/// Returns the CSS class of the underline of `finding`. The classes differ in line style as well as in colour.
pub fn get_underline_class(finding: &Finding) -> &'static str {
    match finding.kind {
        _ if finding.correction().is_none() => "unsure",
        ErrorKind::Spelling | ErrorKind::SpellingVariant | ErrorKind::WrongWord => "spelling",
        ErrorKind::Capitalisation
        | ErrorKind::Spacing
        | ErrorKind::Punctuation
        | ErrorKind::SentenceBoundary
        | ErrorKind::Apostrophe
        | ErrorKind::Redundant => "punctuation",
        _ => "grammar",
    }
}

/// Returns the span of `finding` without surrounding whitespace, unless the error is the spacing itself. The span
/// of a deleted word includes a space, which is not underlined.
fn get_underline_span(text: &str, finding: &Finding) -> Range<usize> {
    let Range { start, end } = finding.span;
    let span_text = &text[start..end];
    if finding.kind == ErrorKind::Spacing {
        start..end
    } else {
        end - span_text.trim_start().len()..start + span_text.trim_end().len()
    }
}

/// Splits `text` at line breaks, and each line at the boundaries of the underlines of `annotations` and of
/// `highlights`, which are sorted by their start. Evidence does not split an underline, and covers all of it.
pub fn build_lines(
    text: &str,
    annotations: &[Annotation],
    highlights: &[(Range<usize>, Highlight)],
) -> Vec<Line> {
    let mut highlights = highlights.iter().peekable();
    let mut underlines = annotations
        .iter()
        .map(|annotation| (get_underline_span(text, &annotation.finding), annotation))
        .peekable();
    let mut occurrence_counts = HashMap::<u64, usize>::new();
    let mut lines = Vec::new();
    let mut offset = 0;
    for line_text in text.split('\n') {
        let line_end = offset + line_text.len();
        let mut segments = Vec::new();
        while offset < line_end {
            while underlines.next_if(|(span, _)| span.end <= offset).is_some() {}
            let (boundary, underline) = match underlines.peek() {
                Some((span, annotation)) if span.start <= offset => {
                    (span.end, Some((annotation.id, get_underline_class(&annotation.finding))))
                }
                Some((span, _)) => (span.start, None),
                None => (line_end, None),
            };
            let boundary = boundary.min(line_end);
            while highlights.next_if(|(span, _)| span.end <= offset).is_some() {}
            let (segment_end, highlight) = match highlights.peek() {
                Some((span, Highlight::Evidence)) if underline.is_some() && span.start < boundary => {
                    (boundary, Some(Highlight::Evidence))
                }
                Some((span, highlight)) if span.start <= offset => (boundary.min(span.end), Some(*highlight)),
                Some((span, _)) => (boundary.min(span.start), None),
                None => (boundary, None),
            };
            segments.push(Segment { text: text[offset..segment_end].into(), underline, highlight });
            offset = segment_end;
        }
        offset = line_end + 1;

        let mut hasher = DefaultHasher::new();
        segments.hash(&mut hasher);
        let content_hash = hasher.finish();
        let occurrence_count = occurrence_counts.entry(content_hash).or_default();
        lines.push(Line { key: LineKey { content_hash, occurrence_index: *occurrence_count }, segments });
        *occurrence_count += 1;
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::annotated_text::tests::build_annotated_text;

    #[test]
    fn the_segments_concatenate_to_the_text_and_every_key_is_unique() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..200 {
            let text: String = (0..20).filter_map(|_| random.choice(["bad", " ", "🍣", "\n"])).collect();
            let annotated_text = build_annotated_text(&text);
            let first_id = annotated_text.annotations().first().map(|annotation| annotation.id);
            let evidence = annotated_text.get_evidence(first_id);
            let highlight = random.choice([Highlight::Evidence, Highlight::WordLevel(1)]).unwrap();
            let highlights = Vec::from_iter(evidence.iter().map(|span| (span.clone(), highlight)));
            let lines = build_lines(&text, annotated_text.annotations(), &highlights);
            let evidence_segments = lines
                .iter()
                .flat_map(|line| &line.segments)
                .filter(|segment| segment.highlight == Some(highlight));
            assert!(evidence_segments.map(|segment| segment.text.as_str()).eq(evidence.iter().map(|_| "🍣")));
            let join_segments =
                |line: &Line| line.segments.iter().map(|segment| segment.text.as_str()).collect::<String>();
            assert_eq!(lines.iter().map(join_segments).collect::<Vec<_>>().join("\n"), text);
            let underlined_segments =
                lines.iter().flat_map(|line| &line.segments).filter(|segment| segment.underline.is_some());
            assert!(underlined_segments.map(|segment| segment.text.as_str()).eq(text.matches("bad")));
            assert_eq!(
                lines.iter().map(|line| line.key).collect::<std::collections::HashSet<_>>().len(),
                lines.len()
            );
        }
    }
}
