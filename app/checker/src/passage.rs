//! A passage as input to the models, and the ranges of it that may be edited.

use std::ops::Range;

use margin_text::document::Passage;
use margin_text::edit::{Edit, apply_edits};
use margin_text::word::{Word, WordKind, is_punctuation};
use margin_types::{Sensitivity, Settings};

/// Replaces addresses and code in the model input, where they would be tagged as sequences of misspellings.
pub const PLACEHOLDER_WORD: &str = "Sam";

/// Whether `word` is an address or code, which the models see as `PLACEHOLDER_WORD`.
pub fn is_code(word: &str, word_kind: WordKind) -> bool {
    word_kind == WordKind::Literal && !is_punctuation(word) && !word.chars().all(char::is_alphabetic)
}

/// The part of a document that the corrections of one passage depend on. It is part of their cache key.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PassageInput {
    /// The passage's words, including the context on both sides.
    pub words: Vec<String>,
    /// The kind of each of `words`.
    pub word_kinds: Vec<WordKind>,
    /// The indices of the `words` that are checked. The others are context.
    pub target_range: Range<usize>,
    /// Whether the passage is a title, list item or greeting, which needs no final punctuation.
    pub is_fragment: bool,
    pub sensitivity: Sensitivity,
}

impl PassageInput {
    pub fn new(document_words: &[Word], passage: &Passage, settings: &Settings) -> Self {
        let context_words = &document_words[passage.context_range.clone()];
        let offset = passage.context_range.start;
        Self {
            words: context_words.iter().map(|word| word.text.clone()).collect(),
            word_kinds: context_words.iter().map(|word| word.kind).collect(),
            target_range: passage.target_range.start - offset..passage.target_range.end - offset,
            is_fragment: passage.is_fragment,
            sensitivity: settings.sensitivity,
        }
    }

    /// Returns the input after `edits`, which must be in order, or `None` if its target range would be empty.
    pub fn apply_edits(&self, edits: &[Edit]) -> Option<Self> {
        let words: Vec<String> = apply_edits(&self.words, edits).into_iter().map(String::from).collect();
        let mut word_kinds = self.word_kinds.clone();
        for edit in edits.iter().rev() {
            word_kinds.splice(edit.word_range.clone(), edit.replacement.iter().map(|_| WordKind::Prose));
        }
        let target_end = (self.target_range.end + words.len()).checked_sub(self.words.len())?;
        let target_range = self.target_range.start..target_end;
        (!target_range.is_empty()).then_some(Self { words, word_kinds, target_range, ..*self })
    }

    /// Whether any word is prose with an alphabetic character.
    pub fn has_prose(&self) -> bool {
        let mut words = self.words.iter().zip(&self.word_kinds);
        words.any(|(word, word_kind)| *word_kind == WordKind::Prose && word.contains(char::is_alphabetic))
    }

    /// Returns the words as the models see them, with `PLACEHOLDER_WORD` for addresses and code.
    pub fn to_model_words(&self) -> Vec<&str> {
        let words = self.words.iter().zip(&self.word_kinds);
        words
            .map(|(word, word_kind)| if is_code(word, *word_kind) { PLACEHOLDER_WORD } else { word })
            .collect()
    }

    /// Whether `word_range`, which is empty for an insertion, lies in the target range and holds only prose.
    pub fn is_editable(&self, word_range: &Range<usize>) -> bool {
        self.target_range.start <= word_range.start
            && word_range.end <= self.target_range.end
            && (word_range.start < self.target_range.end || word_range.start == self.words.len())
            && self.word_kinds[word_range.clone()].iter().all(|word_kind| *word_kind == WordKind::Prose)
    }

    /// Whether `edit` has an editable range, inserts nothing and changes no punctuation beside an emoji, and adds
    /// no final punctuation to a fragment.
    pub fn is_edit_allowed(&self, edit: &Edit) -> bool {
        let Range { start, end } = edit.word_range;
        let is_beside_emoji = self.word_kinds[start.saturating_sub(1)..self.words.len().min(end + 1)]
            .contains(&WordKind::Emoji);
        let is_only_punctuation =
            self.words[start..end].iter().chain(&edit.replacement).all(|word| is_punctuation(word));
        let terminates_fragment = self.is_fragment && start == self.words.len() && is_only_punctuation;
        self.is_editable(&edit.word_range)
            && !(is_beside_emoji && (start == end || is_only_punctuation))
            && !terminates_fragment
    }
}
