//! Applies word-level edits to the original text, and preserves its spaces, line breaks and characters.

use std::ops::Range;

use margin_text::document::Document;
use margin_text::english::is_clitic;
use margin_text::word::{Attachment, count_line_breaks};

use super::characters::get_corrected_word;

/// A range of document word indices, and the words that replace it.
pub type WordReplacement<'a> = (Range<usize>, &'a [String]);

struct OutputWord {
    text: String,
    attachment: Attachment,
    /// The index of the document word that it replaces, or that it is inserted before.
    source_index: usize,
}

/// Renders alternative edits of one range of words as replacement text.
pub struct TextRewriter<'a> {
    document: &'a Document,
    sentence_range: Range<usize>,
    /// The indices of the words that are rewritten. The whitespace on both sides of them may change too.
    rewrite_range: Range<usize>,
}

impl<'a> TextRewriter<'a> {
    /// Both ranges hold document word indices. `rewrite_range` must be non-empty and within `sentence_range`.
    pub fn new(document: &'a Document, sentence_range: Range<usize>, rewrite_range: Range<usize>) -> Self {
        Self { document, sentence_range, rewrite_range }
    }

    /// Returns one byte range of the text, and its replacement under each list of edits in `alternatives`.
    pub fn build_replacements(&self, alternatives: &[Vec<WordReplacement>]) -> (Range<usize>, Vec<String>) {
        let words = &self.document.words;
        let Range { start, end } = self.rewrite_range;
        let inner_span = words[start].span.start..words[end - 1].span.end;
        let leading_gap = if self.has_left_neighbor() { self.document.get_gap_before(start) } else { "" };
        let trailing_gap = if self.has_right_neighbor() { self.document.get_gap_before(end) } else { "" };
        let mut replacements: Vec<String> =
            alternatives.iter().map(|edits| self.render_edits(edits)).collect();
        let mut span = inner_span.start - leading_gap.len()..inner_span.end + trailing_gap.len();

        // Whitespace that every alternative preserves is not part of the finding.
        if replacements.iter().all(|replacement| replacement.starts_with(leading_gap)) {
            span.start = inner_span.start;
            for replacement in &mut replacements {
                replacement.replace_range(..leading_gap.len(), "");
            }
        }
        if replacements.iter().all(|replacement| replacement.ends_with(trailing_gap)) {
            span.end = inner_span.end;
            for replacement in &mut replacements {
                replacement.truncate(replacement.len() - trailing_gap.len());
            }
        }
        (span, replacements)
    }

    fn has_left_neighbor(&self) -> bool {
        self.rewrite_range.start > self.sentence_range.start
    }

    fn has_right_neighbor(&self) -> bool {
        self.rewrite_range.end < self.sentence_range.end
    }

    /// Returns the text between the two unchanged neighbors after `edits`, including the outer whitespace.
    fn render_edits(&self, edits: &[WordReplacement]) -> String {
        let words = &self.document.words;
        let Range { start, end } = self.rewrite_range;
        let mut output_words = self.build_output_words(edits);
        respell_negated_modals(&mut output_words);
        if self.has_right_neighbor() {
            // An empty word represents the right neighbor, so that the gap before it is rendered.
            output_words.push(OutputWord {
                text: String::new(),
                attachment: words[end].attachment,
                source_index: end,
            });
        }

        let mut text = String::new();
        let mut left_attachment = self.has_left_neighbor().then(|| words[start - 1].attachment);
        let mut next_gap_index = start.max(self.sentence_range.start + 1);
        for word in output_words {
            let gap_indices = next_gap_index..(word.source_index + 1).min(self.sentence_range.end);
            let gap = left_attachment
                .map_or("", |left| self.select_gap(left, word.attachment, gap_indices.clone()));
            if !gap.is_empty() || left_attachment.is_none() {
                next_gap_index = next_gap_index.max(gap_indices.end);
            }
            text.extend([gap, &word.text]);
            left_attachment = Some(word.attachment);
        }
        text
    }

    /// Returns the whitespace between two output words with the attachments `left` and `right`. It may reuse the
    /// original gap before any document word in `gap_indices`, and prefers one with a line break.
    fn select_gap(&self, left: Attachment, right: Attachment, gap_indices: Range<usize>) -> &'a str {
        let words = &self.document.words;
        let mut original_gaps = gap_indices.clone().map(|index| self.document.get_gap_before(index));
        // If the attachments are unchanged, a missing or extra space is preserved, since it has a separate finding.
        let equivalent_gap_index = gap_indices
            .last()
            .filter(|&index| words[index - 1].attachment == left && words[index].attachment == right);
        let default_gap = match equivalent_gap_index {
            Some(index) if original_gaps.len() == 1 => self.document.get_gap_before(index),
            _ if Attachment::is_spaced(left, right) => " ",
            _ => "",
        };
        if default_gap.is_empty() {
            return default_gap;
        }
        original_gaps.find(|gap| count_line_breaks(gap) > 0).unwrap_or(default_gap)
    }

    /// Applies `edits` to the words of `rewrite_range`. An unchanged or moved word keeps its original characters.
    fn build_output_words(&self, edits: &[WordReplacement]) -> Vec<OutputWord> {
        let Document { words, apostrophe, .. } = self.document;
        let copy_word = |source_index: usize| OutputWord {
            text: get_corrected_word(self.document, source_index),
            attachment: words[source_index].attachment,
            source_index,
        };
        let mut output_words = Vec::new();
        let mut next_index = self.rewrite_range.start;
        for (source_range, target_words) in edits {
            output_words.extend((next_index..source_range.start).map(copy_word));
            let max_source_index = source_range.end.saturating_sub(1).max(source_range.start);
            for (target_index, word) in target_words.iter().enumerate() {
                let source_index = (source_range.start + target_index).min(max_source_index);
                output_words.push(match source_range.clone().find(|&index| words[index].text == *word) {
                    Some(original_index) => OutputWord { source_index, ..copy_word(original_index) },
                    None => OutputWord {
                        text: word.replace('\'', apostrophe),
                        attachment: self.infer_attachment(word, source_range.start),
                        source_index,
                    },
                });
            }
            next_index = source_range.end;
        }
        output_words.extend((next_index..self.rewrite_range.end).map(copy_word));
        output_words
    }

    /// Returns the attachment of `word` when it is inserted at `index`. A double quotation mark opens a quotation,
    /// unless one is already open or the sentence ends there.
    fn infer_attachment(&self, word: &str, index: usize) -> Attachment {
        let is_quotation_open = self.document.words[self.sentence_range.start..index]
            .iter()
            .rfind(|preceding_word| preceding_word.text == word)
            .is_some_and(|preceding_word| preceding_word.attachment == Attachment::Right);
        let is_sentence_end = index + 1 >= self.sentence_range.end;
        match word {
            "\"" if !is_quotation_open && !is_sentence_end => Attachment::Right,
            "\"" | "'" => Attachment::Left,
            _ => Attachment::from_word(word),
        }
    }
}

/// Respells `can` and `will` as `ca` and `wo` before `n't`, and restores them where `n't` does not follow.
fn respell_negated_modals(words: &mut [OutputWord]) {
    for index in 0..words.len() {
        let is_negated = words.get(index + 1).is_some_and(|next_word| {
            next_word.text.starts_with('n') && is_clitic(&next_word.text.replace('’', "'"))
        });
        let text = &mut words[index].text;
        let suffix = match (text.to_lowercase().as_str(), is_negated) {
            ("can", true) => "a",
            ("will", true) => "o",
            ("ca", false) if text.ends_with('a') => "an",
            ("wo", false) if text.ends_with('o') => "ill",
            _ => continue,
        };
        text.replace_range(1.., suffix);
    }
}
