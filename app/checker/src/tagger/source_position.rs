//! Positions in the original sentence, which tokens keep while tags insert and delete words around them.

use std::ops::Range;

/// A word of the original sentence, or a gap between words. Positions are ordered as in the sentence.
///
/// The gap before word `i` is stored as `2i`, and the word as `2i + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SourcePosition(usize);

impl SourcePosition {
    pub fn from_word(word_index: usize) -> Self {
        Self(2 * word_index + 1)
    }

    /// Returns the gap before `word_index`. With the word count as index, that is the end of the sentence.
    pub fn from_gap_before(word_index: usize) -> Self {
        Self(2 * word_index)
    }

    /// Returns the positions of the words in `word_range`, and of the gap before each.
    pub fn from_word_range(word_range: &Range<usize>) -> Range<Self> {
        Self::from_gap_before(word_range.start)..Self::from_gap_before(word_range.end)
    }

    pub fn is_word(self) -> bool {
        self.0 % 2 == 1
    }

    /// Returns the index of this word, or of the word after this gap.
    pub fn word_index(self) -> usize {
        self.0 / 2
    }

    /// Returns the gap before this word. A gap is returned unchanged.
    pub fn to_gap(self) -> Self {
        Self::from_gap_before(self.word_index())
    }

    /// Returns the indices of the words from this position to `last_position`, inclusive.
    pub fn to_word_range(self, last_position: Self) -> Range<usize> {
        self.word_index()..last_position.0.div_ceil(2)
    }
}
