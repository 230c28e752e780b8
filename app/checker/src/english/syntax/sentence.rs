//! A dependency parse, and a cursor that navigates it.

use std::ops::Range;

use margin_text::english::word_classes::is_in_word_list;
use margin_text::word::is_punctuation;

use super::labels::{Relation, Tag};

/// Each word's head is predicted independently, so arcs may form a cycle. Walks stop after this many arcs.
const MAX_TREE_DEPTH: usize = 16;

#[derive(Debug)]
pub(super) struct ParsedWord {
    pub text: String,
    pub lowercase: String,
    pub tag: Tag,
    pub relation: Relation,
    /// The index of the head, or `None` for the root and for an uncertain arc.
    pub head: Option<usize>,
}

/// The words of a passage with their tags and dependency arcs.
#[derive(Debug)]
pub struct ParsedSentence {
    pub(super) words: Vec<ParsedWord>,
}

impl ParsedSentence {
    /// Creates a sentence with no tags or arcs, on which only lexical rules match.
    pub fn from_words(words: &[&str]) -> Self {
        let to_parsed_word = |word: &&str| ParsedWord {
            text: word.to_string(),
            lowercase: word.to_lowercase(),
            tag: Tag::Other,
            relation: Relation::Other,
            head: None,
        };
        Self { words: words.iter().map(to_parsed_word).collect() }
    }

    /// Replaces the text of each word, and keeps its tag and arc.
    pub fn set_words(&mut self, words: &[&str]) {
        for (word, text) in self.words.iter_mut().zip(words) {
            word.text = text.to_string();
            word.lowercase = text.to_lowercase();
        }
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    pub fn get_token(&self, index: usize) -> Option<Token<'_>> {
        (index < self.words.len()).then_some(Token { sentence: self, index })
    }

    /// Iterates over the tokens in `range`, which is clamped to the sentence.
    pub fn iter_range(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = Token<'_>> + Clone {
        (range.start..range.end.min(self.words.len())).map(|index| Token { sentence: self, index })
    }

    pub fn iter_tokens(&self) -> impl DoubleEndedIterator<Item = Token<'_>> + Clone {
        self.iter_range(0..self.words.len())
    }
}

/// One word of a `ParsedSentence`.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    sentence: &'a ParsedSentence,
    pub index: usize,
}

impl PartialEq for Token<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Token<'a> {
    fn word(self) -> &'a ParsedWord {
        &self.sentence.words[self.index]
    }

    /// Returns the word with its case.
    pub fn text(self) -> &'a str {
        &self.word().text
    }

    pub fn lowercase(self) -> &'a str {
        &self.word().lowercase
    }

    pub fn tag(self) -> Tag {
        self.word().tag
    }

    pub fn relation(self) -> Relation {
        self.word().relation
    }

    /// Whether the whitespace-separated `word_list` contains the word, in any case.
    pub fn is_in(self, word_list: &str) -> bool {
        is_in_word_list(word_list, self.lowercase())
    }

    pub fn is_punctuation(self) -> bool {
        is_punctuation(self.text())
    }

    pub fn previous(self) -> Option<Self> {
        self.sentence.get_token(self.index.checked_sub(1)?)
    }

    pub fn next(self) -> Option<Self> {
        self.sentence.get_token(self.index + 1)
    }

    /// Iterates over the earlier words, nearest first.
    pub fn iter_preceding(self) -> impl Iterator<Item = Self> + Clone {
        self.sentence.iter_range(0..self.index).rev()
    }

    pub fn iter_following(self) -> impl Iterator<Item = Self> + Clone {
        self.sentence.iter_range(self.index + 1..usize::MAX)
    }

    pub fn head(self) -> Option<Self> {
        self.sentence.get_token(self.word().head?)
    }

    /// Returns the head if this word depends on it by `relation`.
    pub fn get_head_by(self, relation: Relation) -> Option<Self> {
        self.head().filter(|_| self.relation() == relation)
    }

    /// Iterates over this word and its ancestors, nearest first.
    pub fn iter_ancestry(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |token| token.head()).take(MAX_TREE_DEPTH)
    }

    pub fn iter_children(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.sentence.iter_tokens().filter(move |token| token.word().head == Some(self.index))
    }

    pub fn find_child(self, relation: Relation) -> Option<Self> {
        self.iter_children().find(|child| child.relation() == relation)
    }

    /// Iterates over this word and its descendants in sentence order, without punctuation.
    pub fn iter_subtree(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.sentence.iter_tokens().filter(move |token| {
            *token == self
                || !token.is_punctuation() && token.iter_ancestry().any(|ancestor| ancestor == self)
        })
    }

    /// Returns the indices from the first to the last word of the subtree.
    pub fn find_subtree_range(self) -> Range<usize> {
        let mut subtree = self.iter_subtree();
        let start = subtree.next().unwrap_or(self).index;
        start..subtree.next_back().map_or(start, |token| token.index) + 1
    }

    /// Returns the head of the largest phrase that starts with this word.
    pub fn find_phrase_starting_here(self) -> Self {
        let starts_here = |ancestor: &Self| ancestor.find_subtree_range().start == self.index;
        self.iter_ancestry().take_while(starts_here).last().unwrap_or(self)
    }

    /// Iterates over the heads of the phrases that end with this word, smallest first.
    pub fn iter_phrases_ending_here(self) -> impl Iterator<Item = Self> + Clone {
        self.iter_ancestry().take_while(move |ancestor| ancestor.find_subtree_range().end == self.index + 1)
    }
}
