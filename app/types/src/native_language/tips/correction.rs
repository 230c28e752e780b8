//! The token-level and letter-level difference that a finding's correction makes, which tips are matched against.

use crate::Finding;
use crate::edit::TextEdit;

/// Number of whitespace-separated words that are read on each side of a finding's span.
const CONTEXT_WORD_COUNT: usize = 4;

/// What a correction removes and inserts. Each side is empty if there is nothing.
pub struct Difference {
    pub removed: Vec<String>,
    pub inserted: Vec<String>,
}

/// A correction and its context, in lowercase.
pub struct Correction {
    /// The tokens between the common prefix and the common suffix.
    pub tokens: Difference,
    /// The characters between the common prefix and the common suffix, as at most one string per side.
    pub letters: Difference,
    /// The unchanged tokens before `tokens`, nearest first.
    pub preceding_tokens: Vec<String>,
    /// The unchanged tokens after `tokens`, nearest first.
    pub following_tokens: Vec<String>,
}

impl Correction {
    /// Returns `None` if `finding` has no certain correction, or if its span is not a valid range of `text`.
    pub fn from_finding(finding: &Finding, text: &str) -> Option<Self> {
        let new_text = normalize_text(finding.correction()?);
        let old_text = normalize_text(text.get(finding.span.clone())?);
        let mut removed = split_tokens(&old_text);
        let mut inserted = split_tokens(&new_text);

        let prefix_length = removed.iter().zip(&inserted).take_while(|(old, new)| old == new).count();
        inserted.drain(..prefix_length);
        let mut preceding_tokens: Vec<String> = removed.drain(..prefix_length).rev().collect();
        for word in text[..finding.span.start].split_whitespace().rev().take(CONTEXT_WORD_COUNT) {
            preceding_tokens.extend(split_tokens(&normalize_text(word)).into_iter().rev());
        }

        let suffix_length =
            removed.iter().rev().zip(inserted.iter().rev()).take_while(|(old, new)| old == new).count();
        inserted.truncate(inserted.len() - suffix_length);
        let mut following_tokens = removed.split_off(removed.len() - suffix_length);
        for word in text[finding.span.end..].split_whitespace().take(CONTEXT_WORD_COUNT) {
            following_tokens.extend(split_tokens(&normalize_text(word)));
        }

        let edit = TextEdit::between(&old_text, &new_text);
        let to_side = |letters: &str| Vec::from_iter((!letters.is_empty()).then(|| letters.to_string()));
        let letters =
            Difference { removed: to_side(&old_text[edit.span]), inserted: to_side(&edit.replacement) };
        Some(Self { tokens: Difference { removed, inserted }, letters, preceding_tokens, following_tokens })
    }
}

fn normalize_text(text: &str) -> String {
    text.to_lowercase().replace('’', "'")
}

/// Splits `text` into words and punctuation marks. An apostrophe starts a token: `i've` gives `i` and `'ve`.
fn split_tokens(text: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let mut is_in_word = false;
    for character in text.chars() {
        match tokens.last_mut() {
            Some(token) if is_in_word && character.is_alphanumeric() => token.push(character),
            _ if character.is_whitespace() => {}
            _ => tokens.push(character.into()),
        }
        is_in_word = character.is_alphanumeric() || character == '\'';
    }
    tokens
}
