//! The notation of the catalogue's examples and the lessons' exercises.

use std::ops::Range;

use crate::Example;

/// A sentence with one error, written as `My aunt [live>lives] here.` One side of the `>` may be empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MarkedSentence<'a> {
    pub before: &'a str,
    pub incorrect: &'a str,
    pub correct: &'a str,
    pub after: &'a str,
}

impl<'a> MarkedSentence<'a> {
    /// Returns `None` unless `text` has exactly one mark.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (before, remainder) = text.split_once('[')?;
        let (mark, after) = remainder.split_once(']')?;
        let (incorrect, correct) = mark.split_once('>')?;
        (!remainder.contains('[')).then_some(Self { before, incorrect, correct, after })
    }

    pub fn to_incorrect_text(self) -> String {
        [self.before, self.incorrect, self.after].concat()
    }

    pub fn to_correct_text(self) -> String {
        [self.before, self.correct, self.after].concat()
    }

    /// Returns the byte range of the error in the incorrect text. It is empty for a missing word.
    pub fn error_span(self) -> Range<usize> {
        self.before.len()..self.before.len() + self.incorrect.len()
    }
}

impl From<MarkedSentence<'_>> for Example {
    fn from(sentence: MarkedSentence) -> Self {
        Self { incorrect: sentence.to_incorrect_text(), correct: sentence.to_correct_text() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_gives_both_sentences_and_the_error_span() {
        let sentence = MarkedSentence::parse("She is [>a ]doctor.").unwrap();
        assert_eq!(sentence.to_incorrect_text(), "She is doctor.");
        assert_eq!(sentence.to_correct_text(), "She is a doctor.");
        assert_eq!(sentence.error_span(), 7..7);
    }

    #[test]
    fn a_sentence_needs_exactly_one_complete_mark() {
        for text in ["No mark.", "An [open>mark.", "No [arrow].", "[a>b] and [c>d]"] {
            assert_eq!(MarkedSentence::parse(text), None, "{text:?}");
        }
    }
}
