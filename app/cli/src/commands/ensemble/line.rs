//! Tokenizes a line of the source or of a system's output, and applies token edits to it.

use std::ops::Range;
use std::sync::LazyLock;

use margin_text::edit::{Edit, apply_edits, diff_edits};
use margin_text::english::detokenizer::detokenize;
use margin_text::english::{Lexicon, alignment};
use regex::Regex;

static CHINESE_TOKEN_PATTERN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[A-Za-z]+|[0-9]+|\S").expect("the pattern is valid"));
static ENGLISH_TOKEN_PATTERN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\S+").expect("the pattern is valid"));

/// The language of the lines. English is aligned by word, and Chinese by character.
#[derive(Clone, Copy)]
pub enum LineLanguage<'a> {
    English(&'a Lexicon),
    Chinese,
}

pub struct TokenizedLine<'a> {
    text: &'a str,
    pub tokens: Vec<&'a str>,
    /// The byte range of each token in `text`.
    token_spans: Vec<Range<usize>>,
    language: LineLanguage<'a>,
}

impl<'a> TokenizedLine<'a> {
    pub fn new(text: &'a str, language: LineLanguage<'a>) -> Self {
        let pattern = match language {
            LineLanguage::English(_) => &ENGLISH_TOKEN_PATTERN,
            LineLanguage::Chinese => &CHINESE_TOKEN_PATTERN,
        };
        let (tokens, token_spans) =
            pattern.find_iter(text).map(|token| (token.as_str(), token.range())).unzip();
        Self { text, tokens, token_spans, language }
    }

    /// Returns the edits that transform this line into `hypothesis`. A blank `hypothesis` gives none: it is a system
    /// that produced no output, not one that deleted the sentence.
    pub fn extract_edits(&self, hypothesis: &str) -> Vec<Edit> {
        if hypothesis.trim().is_empty() {
            return vec![];
        }
        let target_tokens = TokenizedLine::new(hypothesis, self.language).tokens;
        match self.language {
            LineLanguage::English(lexicon) => alignment::extract_edits(&self.tokens, &target_tokens, lexicon),
            LineLanguage::Chinese => diff_edits(&self.tokens, &target_tokens),
        }
    }

    /// Applies `edits` and returns language model input, with no spaces before punctuation or between Chinese
    /// characters.
    pub fn detokenize_with_edits(&self, edits: &[&Edit]) -> String {
        let tokens = apply_edits(&self.tokens, edits.iter().copied());
        match self.language {
            LineLanguage::English(_) => detokenize(&tokens),
            LineLanguage::Chinese => join_chinese_segments(&tokens),
        }
    }

    /// Applies `edits`, which must be sorted, preserving the original spacing of the text between them.
    pub fn apply_edits(&self, edits: &[&Edit]) -> String {
        if edits.is_empty() {
            return self.text.into();
        }
        let mut segments = Vec::new();
        let mut next_index = 0;
        for edit in edits {
            segments.extend(self.slice_text(next_index..edit.word_range.start));
            segments.extend(edit.replacement.iter().map(String::as_str));
            next_index = edit.word_range.end;
        }
        segments.extend(self.slice_text(next_index..self.tokens.len()));
        if self.is_space_separated() { segments.join(" ") } else { join_chinese_segments(&segments) }
    }

    /// Returns the text that `token_range` covers, or `None` if the range is empty.
    fn slice_text(&self, token_range: Range<usize>) -> Option<&str> {
        (!token_range.is_empty()).then(|| {
            &self.text[self.token_spans[token_range.start].start..self.token_spans[token_range.end - 1].end]
        })
    }

    /// Whether the line is English, or has a space at most of its token boundaries.
    fn is_space_separated(&self) -> bool {
        let unspaced_count = self.token_spans.windows(2).filter(|pair| pair[0].end == pair[1].start).count();
        matches!(self.language, LineLanguage::English(_)) || 2 * unspaced_count + 1 < self.token_spans.len()
    }
}

/// Concatenates `segments`, with a space only between two ASCII alphanumeric characters.
fn join_chinese_segments(segments: &[&str]) -> String {
    let is_latin = |character: char| character.is_ascii_alphanumeric();
    let mut text = String::new();
    for segment in segments {
        if text.ends_with(is_latin) && segment.starts_with(is_latin) {
            text.push(' ');
        }
        text.push_str(segment);
    }
    text
}
