//! A text as a sequence of words, for comparisons that need no model.

use std::ops::Range;

use margin_text::english::split_words;
use margin_text::word::is_punctuation;
use margin_types::{is_han, is_kana};

/// A word, or one character of Chinese or Japanese.
pub struct Token {
    /// Normalized and in lowercase.
    pub text: String,
    pub span: Range<usize>,
}

/// Returns the tokens of `text[span]` without punctuation, with byte ranges in `text`.
pub fn split_tokens(text: &str, span: Range<usize>) -> Vec<Token> {
    let mut tokens = Vec::new();
    for word in split_words(&text[span.clone()]) {
        let word_span = span.start + word.span.start..span.start + word.span.end;
        let original = &text[word_span.clone()];
        if original.contains(|character| is_han(character) || is_kana(character)) {
            tokens.extend(original.match_indices(char::is_alphanumeric).map(|(offset, character)| {
                let start = word_span.start + offset;
                Token { text: character.to_lowercase(), span: start..start + character.len() }
            }));
        } else if !is_punctuation(&word.text) {
            tokens.push(Token { text: word.text.to_lowercase(), span: word_span });
        }
    }
    tokens
}

/// Returns the text of each token of `text`.
pub fn list_words(text: &str) -> Vec<String> {
    split_tokens(text, 0..text.len()).into_iter().map(|token| token.text).collect()
}
