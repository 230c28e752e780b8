//! Converts an M2 sentence to untokenized text, so that findings can be compared with gold edits.

use std::ops::Range;

use margin_text::edit::{Edit, apply_edits};
use margin_text::english::detokenizer::detokenize;
use margin_types::edit::{TextEdit, spans_overlap};

use crate::m2::AnnotatedSentence;

/// An English M2 sentence with natural spacing.
pub struct DetokenizedSentence<'a> {
    pub tokens: Vec<&'a str>,
    pub text: String,
    /// The byte range of each token in `text`.
    pub token_spans: Vec<Range<usize>>,
}

impl<'a> DetokenizedSentence<'a> {
    pub fn new(sentence: &'a AnnotatedSentence) -> Self {
        let tokens: Vec<&str> = sentence.tokens().collect();
        let locate_token = |index: usize| {
            let end = detokenize(&tokens[..=index]).len();
            end - tokens[index].len()..end
        };
        Self { text: detokenize(&tokens), token_spans: (0..tokens.len()).map(locate_token).collect(), tokens }
    }

    /// Merges the `gold_edits` that touch `finding_span` into one replacement. Returns `None` if there are none.
    pub fn find_gold_answer(&self, finding_span: &Range<usize>, gold_edits: &[&Edit]) -> Option<TextEdit> {
        let start = self.token_spans.iter().position(|span| spans_overlap(span, finding_span))?;
        let end = self.token_spans.iter().rposition(|span| spans_overlap(span, finding_span))? + 1;
        let touches_finding = |edit: &&Edit| {
            if edit.word_range.is_empty() {
                (start..=end).contains(&edit.word_range.start)
            } else {
                spans_overlap(&edit.word_range, &(start..end))
            }
        };
        let edits: Vec<&Edit> = gold_edits.iter().copied().filter(touches_finding).collect();
        let token_range = edits.first()?.word_range.start.min(start)..edits.last()?.word_range.end.max(end);
        let corrected_tokens = apply_edits(&self.tokens[..token_range.end], edits);
        let span = self.token_spans[token_range.start].start..self.token_spans[token_range.end - 1].end;
        Some(TextEdit::new(span, detokenize(&corrected_tokens[token_range.start..])))
    }
}
