//! Word indices that are relative to a document, as opposed to a passage.

use std::ops::Range;

use margin_text::document::Passage;

/// A range of indices into `Document::words`.
///
/// A plain `Range<usize>` of words in this crate indexes the words of one passage, including its context.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DocumentRange {
    pub start: usize,
    pub end: usize,
}

impl DocumentRange {
    /// Wraps `indices`, which must already index the document's words.
    pub fn new(indices: Range<usize>) -> Self {
        Self { start: indices.start, end: indices.end }
    }

    pub fn from_passage_range(passage_range: &Range<usize>, passage: &Passage) -> Self {
        let offset = passage.context_range.start;
        Self { start: passage_range.start + offset, end: passage_range.end + offset }
    }

    /// Converts a range that lies within `passage` to indices of the passage's words.
    pub fn to_passage_range(self, passage: &Passage) -> Range<usize> {
        let offset = passage.context_range.start;
        self.start - offset..self.end - offset
    }

    /// Returns the range as an index for `Document::words`.
    pub fn indices(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn is_empty(self) -> bool {
        self.start >= self.end
    }

    /// Returns the words in both ranges. The result is empty if they do not overlap.
    pub fn intersect(self, other: Self) -> Self {
        Self { start: self.start.max(other.start), end: self.end.min(other.end) }
    }

    /// Returns the smallest range that contains both ranges.
    pub fn extend_to(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}
