//! A tokenized text and its passages, which are the units that are checked, cached and reported.

use std::cell::LazyCell;
use std::ops::Range;

use margin_types::{Coverage, Language, Settings};

use crate::script::Script;
use crate::word::{Attachment, Word, is_clitic};

/// A longer sentence is split into windows. The limit leaves model capacity for subwords and inserted words.
const MAX_UNSPLIT_SENTENCE_WORDS: usize = 100;
/// The maximum length of a window's target range. The last window may exceed it by `CONTEXT_WORDS`.
const WINDOW_WORDS: usize = 56;
/// The number of context words on each side of a window, so that the window boundary causes no finding.
const CONTEXT_WORDS: usize = 18;

/// The output of sentence splitting.
pub struct Sentence {
    /// Indices into the text's words.
    pub word_range: Range<usize>,
    /// Whether it is a title, list item, greeting or signature, which needs no final punctuation.
    pub is_fragment: bool,
}

/// A sentence, or one window of a long sentence.
pub struct Passage {
    /// The indices of the words for which findings are reported.
    pub target_range: Range<usize>,
    /// The indices of the words in the model input. It contains `target_range`.
    pub context_range: Range<usize>,
    /// The sentence's `is_fragment`.
    pub is_fragment: bool,
    /// The detected language of the sentence.
    pub language: Language,
}

/// A text with its words and passages.
pub struct Document {
    /// The language of the checker that parsed the text.
    pub language: Language,
    pub text: String,
    pub words: Vec<Word>,
    pub passages: Vec<Passage>,
    /// The apostrophe, straight or curly, that predominates in `text`.
    pub apostrophe: &'static str,
    /// The Chinese script that predominates in `text`.
    pub script: Script,
}

impl Document {
    /// Whether the passage is in the checker's language. Other passages are skipped.
    pub fn is_checked(&self, passage_index: usize) -> bool {
        self.passages[passage_index].language == self.language
    }

    /// Returns a word as it appears in `text`, before normalization.
    pub fn get_original_word(&self, word_index: usize) -> &str {
        &self.text[self.words[word_index].span.clone()]
    }

    /// Returns the byte range from the passage's first word to the next passage's first word. The first range starts
    /// at 0 and the last ends with `text`, so the ranges partition the text.
    pub fn get_passage_span(&self, passage_index: usize) -> Range<usize> {
        let get_start = |passage: &Passage| self.words[passage.target_range.start].span.start;
        let start = if passage_index == 0 { 0 } else { get_start(&self.passages[passage_index]) };
        start..self.passages.get(passage_index + 1).map_or(self.text.len(), get_start)
    }

    /// Returns the indices of the words that overlap the byte range `span`, extended to complete contractions.
    /// The result is `0..0` if there are none.
    pub fn find_overlapping_words(&self, span: Range<usize>) -> Range<usize> {
        let start = self.words.partition_point(|word| word.span.end <= span.start);
        let end = self.words.partition_point(|word| word.span.start < span.end);
        if start < end { self.extend_to_contractions(start..end, &(0..self.words.len())) } else { 0..0 }
    }

    /// Extends `word_range`, within `bounds`, so that it separates no clitic from its stem.
    pub fn extend_to_contractions(&self, word_range: Range<usize>, bounds: &Range<usize>) -> Range<usize> {
        let Range { mut start, mut end } = word_range;
        let is_clitic_at = |index: usize| is_clitic(&self.words[index].text);
        while start > bounds.start && is_clitic_at(start) {
            start -= 1;
        }
        while end < bounds.end && is_clitic_at(end) {
            end += 1;
        }
        start..end
    }

    /// Computes the language with the most bytes, and whether any passages are checked or skipped. The checker's
    /// language wins a tie.
    pub fn compute_coverage(&self) -> Coverage {
        let passage_indices = || 0..self.passages.len();
        let count_bytes = |language: Language| -> usize {
            passage_indices()
                .filter(|&index| self.passages[index].language == language)
                .map(|index| self.get_passage_span(index).len())
                .sum()
        };
        let dominant_language = [Language::Other, Language::Chinese, Language::English]
            .into_iter()
            .max_by_key(|&language| (count_bytes(language), language == self.language));
        Coverage {
            language: dominant_language.unwrap_or_default(),
            checker_language: self.language,
            has_checked_text: passage_indices().any(|index| self.is_checked(index)),
            has_skipped_text: passage_indices().any(|index| !self.is_checked(index)),
        }
    }

    /// Returns the original text between a word and the previous word. `word_index` must be at least 1.
    pub fn get_gap_before(&self, word_index: usize) -> &str {
        &self.text[self.words[word_index - 1].span.end..self.words[word_index].span.start]
    }
}

/// Detects the language of each of `sentences`, and splits them into passages.
///
/// `detect_language` returns `None` if it has too few words. Such a sentence falls back to `settings.language`, then to
/// the language of the whole text, and then to `checker_language`.
pub fn build_passages(
    sentences: &[Sentence],
    words: &[Word],
    checker_language: Language,
    settings: &Settings,
    detect_language: impl Fn(&[Word]) -> Option<Language>,
) -> Vec<Passage> {
    let fallback_language =
        LazyCell::new(|| settings.language.or_else(|| detect_language(words)).unwrap_or(checker_language));
    let mut languages: Vec<Language> = sentences
        .iter()
        .map(|sentence| {
            detect_language(&words[sentence.word_range.clone()]).unwrap_or_else(|| *fallback_language)
        })
        .collect();
    // An explicit language setting overrides the detector if no sentence was detected as that language.
    if settings.language.is_some() && !languages.contains(&checker_language) {
        for language in languages.iter_mut().filter(|language| **language == Language::Other) {
            *language = checker_language;
        }
    }
    sentences
        .iter()
        .zip(languages)
        .flat_map(|(sentence, language)| split_into_passages(sentence, words, language))
        .collect()
}

/// Returns one passage for `sentence`, or several with overlapping context if it exceeds
/// `MAX_UNSPLIT_SENTENCE_WORDS`.
pub fn split_into_passages(sentence: &Sentence, words: &[Word], language: Language) -> Vec<Passage> {
    let Range { mut start, end } = sentence.word_range;
    let fits_one_passage = end - start <= MAX_UNSPLIT_SENTENCE_WORDS;
    // A boundary between two unattached words separates no clitic or punctuation mark from its word.
    let is_safe_boundary = |index: &usize| {
        words[index - 1].attachment == Attachment::Neither && words[*index].attachment == Attachment::Neither
    };
    let mut passages = Vec::new();
    while start < end {
        let window_end = if fits_one_passage || end - start <= WINDOW_WORDS + CONTEXT_WORDS {
            end
        } else {
            let max_end = start + WINDOW_WORDS;
            (start + WINDOW_WORDS / 2..=max_end).rev().find(is_safe_boundary).unwrap_or(max_end)
        };
        let context_start = start.saturating_sub(CONTEXT_WORDS).max(sentence.word_range.start);
        passages.push(Passage {
            target_range: start..window_end,
            context_range: context_start..end.min(window_end + CONTEXT_WORDS),
            is_fragment: sentence.is_fragment,
            language,
        });
        start = window_end;
    }
    passages
}
