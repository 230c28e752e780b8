//! Replacements of byte ranges in a text. Every slice of edits that this module takes must be sorted and
//! disjoint.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Replaces one byte range of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextEdit {
    /// Byte range in the text before the edit.
    pub span: Range<usize>,
    pub replacement: String,
}

impl TextEdit {
    pub fn new(span: Range<usize>, replacement: impl Into<String>) -> Self {
        Self { span, replacement: replacement.into() }
    }

    /// Returns the single edit that replaces everything between the common prefix and the common suffix of
    /// `old_text` and `new_text`.
    pub fn between(old_text: &str, new_text: &str) -> Self {
        let is_equal = |(left, right): &(u8, u8)| left == right;
        let start =
            old_text.floor_char_boundary(old_text.bytes().zip(new_text.bytes()).take_while(is_equal).count());
        let suffixes = old_text[start..].bytes().rev().zip(new_text[start..].bytes().rev());
        let end = old_text.ceil_char_boundary(old_text.len() - suffixes.take_while(is_equal).count());
        Self::new(start..end, &new_text[start..new_text.len() - (old_text.len() - end)])
    }

    /// Returns the byte range of the replacement in the edited text, assuming that this is the only edit.
    pub fn new_span(&self) -> Range<usize> {
        self.span.start..self.span.start + self.replacement.len()
    }

    pub fn apply(&self, text: &str) -> String {
        apply_edits(text, std::slice::from_ref(self))
    }
}

/// Returns `text` with `edits` applied.
pub fn apply_edits(text: &str, edits: &[TextEdit]) -> String {
    let mut result = String::with_capacity(text.len());
    let mut copied_end = 0;
    for edit in edits {
        result.extend([&text[copied_end..edit.span.start], &edit.replacement]);
        copied_end = edit.span.end;
    }
    result + &text[copied_end..]
}

/// Returns the edits that transform `apply_edits(text, edits)` back into `text`.
pub fn invert_edits(text: &str, edits: &[TextEdit]) -> Vec<TextEdit> {
    let offsets = OffsetMap::new(edits);
    let invert = |(index, edit): (usize, &TextEdit)| {
        let start = offsets.shift_by_edits(edit.span.start, index);
        TextEdit::new(start..start + edit.replacement.len(), &text[edit.span.clone()])
    };
    edits.iter().enumerate().map(invert).collect()
}

/// Maps byte ranges of a text to the edited text, in logarithmic time.
pub struct OffsetMap<'a> {
    edits: &'a [TextEdit],
    /// `shifts[n]` is the change in length after the first `n` edits.
    shifts: Vec<isize>,
}

impl<'a> OffsetMap<'a> {
    pub fn new(edits: &'a [TextEdit]) -> Self {
        let mut shifts = vec![0];
        for (index, edit) in edits.iter().enumerate() {
            shifts.push(shifts[index] + edit.replacement.len() as isize - edit.span.len() as isize);
        }
        Self { edits, shifts }
    }

    /// Shifts `offset` by the change in length of the first `edit_count` edits.
    fn shift_by_edits(&self, offset: usize, edit_count: usize) -> usize {
        offset.strict_add_signed(self.shifts[edit_count])
    }

    /// Returns the range of `span` in the edited text, or `None` if an edit changes a byte inside it.
    pub fn map_unchanged(&self, span: &Range<usize>) -> Option<Range<usize>> {
        let index = self.edits.partition_point(|edit| edit.span.end <= span.start);
        let is_unchanged = self.edits.get(index).is_none_or(|edit| edit.span.start >= span.end);
        is_unchanged.then(|| self.shift_by_edits(span.start, index)..self.shift_by_edits(span.end, index))
    }

    /// Returns the edits that overlap `span` or are adjacent to it.
    pub fn find_touching(&self, span: &Range<usize>) -> &'a [TextEdit] {
        &self.edits[self.find_touching_indices(span)]
    }

    /// Expands `span` to cover the edits that overlap it or are adjacent to it. Returns the expanded range in the
    /// original text and in the edited text.
    pub fn map_expanded(&self, span: &Range<usize>) -> (Range<usize>, Range<usize>) {
        let indices = self.find_touching_indices(span);
        let touching = &self.edits[indices.clone()];
        let start = touching.first().map_or(span.start, |edit| edit.span.start.min(span.start));
        let end = touching.last().map_or(span.end, |edit| edit.span.end.max(span.end));
        (start..end, self.shift_by_edits(start, indices.start)..self.shift_by_edits(end, indices.end))
    }

    fn find_touching_indices(&self, span: &Range<usize>) -> Range<usize> {
        let start = self.edits.partition_point(|edit| edit.span.end < span.start);
        start..self.edits.partition_point(|edit| edit.span.start <= span.end)
    }
}

pub fn spans_overlap(left: &Range<usize>, right: &Range<usize>) -> bool {
    left.start < right.end && right.start < left.end
}

#[cfg(test)]
mod tests {
    use super::*;

    fn generate_text(random: &mut fastrand::Rng, max_length: usize) -> String {
        (0..random.usize(..=max_length)).filter_map(|_| random.choice(['a', 'é', 'è', '学', '🍣'])).collect()
    }

    #[test]
    fn the_edit_between_two_texts_transforms_the_old_into_the_new() {
        let mut random = fastrand::Rng::with_seed(40);
        for _ in 0..2000 {
            let old_text = generate_text(&mut random, 6);
            let new_text = generate_text(&mut random, 6);
            assert_eq!(TextEdit::between(&old_text, &new_text).apply(&old_text), new_text);
        }
    }

    #[test]
    fn edits_invert_and_map_unchanged_spans_to_the_same_content() {
        let mut random = fastrand::Rng::with_seed(41);
        for _ in 0..500 {
            let mut text = String::new();
            let mut edits = Vec::new();
            let mut unchanged_spans = Vec::new();
            for _ in 0..5 {
                unchanged_spans.push(text.len()..text.len() + 2);
                text += "xy";
                let start = text.len();
                text += &generate_text(&mut random, 3);
                edits.push(TextEdit::new(start..text.len(), generate_text(&mut random, 3)));
            }
            let edited = apply_edits(&text, &edits);
            assert_eq!(apply_edits(&edited, &invert_edits(&text, &edits)), text);
            let offsets = OffsetMap::new(&edits);
            for span in unchanged_spans {
                assert_eq!(&edited[offsets.map_unchanged(&span).unwrap()], "xy");
                assert!(edited[offsets.map_expanded(&span).1].contains("xy"));
            }
        }
    }
}
