//! A word or phrase at one position of a sentence, and queries about its neighbors.

use std::ops::Range;

use margin_checker::english::syntax::Token;
use margin_text::chinese::lexicon::units_to_characters;
use margin_text::english::word_classes::is_in_word_list;
use margin_text::word::{Word, is_punctuation};

use crate::essay::{Essay, Sentence};
use crate::phrases::{PhraseTable, get_span, match_phrase};

/// The number of characters on each side of a Chinese phrase that are segmented with it.
const SEGMENTATION_CONTEXT_CHARACTERS: usize = 4;

/// A non-empty range of the words of a sentence.
#[derive(Clone, Copy)]
pub struct Occurrence<'a> {
    pub essay: &'a Essay<'a>,
    pub sentence: &'a Sentence<'a>,
    pub start: usize,
    pub end: usize,
}

impl<'a> Occurrence<'a> {
    pub fn from_word(essay: &'a Essay<'a>, sentence: &'a Sentence<'a>, index: usize) -> Self {
        Self { essay, sentence, start: index, end: index + 1 }
    }

    /// `span` must cover whole words of `sentence`.
    pub fn from_span(essay: &'a Essay<'a>, sentence: &'a Sentence<'a>, span: &Range<usize>) -> Self {
        let find_index = |offset| sentence.words.partition_point(|word| word.span.start < offset);
        Self { essay, sentence, start: find_index(span.start), end: find_index(span.end) }
    }

    /// Iterates over every word of `essay`.
    pub fn iter_words(essay: &'a Essay<'a>) -> impl DoubleEndedIterator<Item = Self> {
        essay.sentences.iter().flat_map(move |sentence| {
            (0..sentence.words.len()).map(move |index| Self::from_word(essay, sentence, index))
        })
    }

    /// Iterates over the phrases of `table` that start here, longest first. None starts or ends inside a Chinese word.
    pub fn iter_matches<T>(self, table: &PhraseTable<T>) -> impl Iterator<Item = (Self, &T)> {
        let matches = table.iter_matches(&self.sentence.words[self.start..]);
        matches
            .map(move |(word_count, value)| (Self { end: self.start + word_count, ..self }, value))
            .filter(|(occurrence, _)| occurrence.is_on_word_boundaries())
    }

    /// The end of a single character is not checked, because the vocabulary has phrases such as 很好 as words.
    fn is_on_word_boundaries(self) -> bool {
        let Some(lexicon) = self.essay.checker.chinese_lexicon() else { return true };
        let offset = self.start.saturating_sub(SEGMENTATION_CONTEXT_CHARACTERS);
        let units = self.sentence.words[offset..self.end].iter();
        let units = units.chain(self.following_words().iter().take(SEGMENTATION_CONTEXT_CHARACTERS));
        let characters = units_to_characters(&Vec::from_iter(units.map(|unit| &unit.text)));
        let (words, _) = lexicon.segment(&characters);
        words.iter().any(|word| offset + word.start == self.start)
            && (self.words().len() == 1 || words.iter().any(|word| offset + word.end == self.end))
    }

    /// Returns this occurrence together with `phrase`, if `phrase` follows it.
    pub fn extend_over(self, phrase: &str) -> Option<Self> {
        Some(Self { end: self.end + match_phrase(self.following_words(), phrase)?, ..self })
    }

    pub fn words(self) -> &'a [Word] {
        &self.sentence.words[self.start..self.end]
    }

    pub fn first_word(self) -> &'a Word {
        &self.sentence.words[self.start]
    }

    pub fn previous_word(self) -> Option<&'a Word> {
        self.sentence.words[..self.start].last()
    }

    pub fn following_words(self) -> &'a [Word] {
        &self.sentence.words[self.end..]
    }

    pub fn span(self) -> Range<usize> {
        get_span(self.words())
    }

    /// Returns the text as the learner wrote it.
    pub fn text(self) -> &'a str {
        &self.essay.document.text[self.span()]
    }

    /// Returns the first word's token, if the sentence has a parse.
    pub fn get_token(self) -> Option<Token<'a>> {
        self.sentence.get_parse()?.get_token(self.start)
    }

    /// Returns the token after the last word, if the sentence has a parse.
    pub fn get_next_token(self) -> Option<Token<'a>> {
        self.sentence.get_parse()?.get_token(self.end)
    }

    /// Whether the previous word, or the previous Chinese character, is in the whitespace-separated `word_list`.
    pub fn is_after(self, word_list: &str) -> bool {
        self.previous_word().is_some_and(|word| is_in_word_list(word_list, &word.text))
    }

    /// Whether an entry of the whitespace-separated `word_list` follows.
    pub fn is_before(self, word_list: &str) -> bool {
        word_list.split_whitespace().any(|entry| self.extend_over(entry).is_some())
    }

    /// Whether only punctuation, or the start of the sentence, directly precedes.
    pub fn is_after_punctuation(self) -> bool {
        self.previous_word().is_none_or(|word| is_punctuation(&word.text))
    }

    /// Whether punctuation other than a hyphen, or the end of the sentence, directly follows.
    pub fn is_before_punctuation(self) -> bool {
        self.following_words().first().is_none_or(|word| is_punctuation(&word.text) && word.text != "-")
    }
}

/// Groups `items` by key. The groups are in the order of their first items. There must be few distinct keys.
pub fn group_by_key<K: PartialEq, T>(items: impl IntoIterator<Item = (K, T)>) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for (key, item) in items {
        match groups.iter_mut().find(|(group_key, _)| *group_key == key) {
            Some((_, group)) => group.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}
