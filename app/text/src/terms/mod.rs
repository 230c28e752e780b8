//! Extracts the terms of a sentence: assigns each word a role, merges multi-word numbers and resolves negation scope.

mod cjk;
mod english;
mod negation;

use std::ops::Range;

use crate::english::Lexicon;
use crate::numbers::combine_number_words;
use crate::word::{Word, is_punctuation};

pub use crate::term::{Term, TermRole};
pub use english::is_negator_word;

/// A word with its role, before numbers are merged and negation is resolved.
struct TaggedWord {
    span: Range<usize>,
    lowercase: String,
    role: TermRole,
}

/// Extracts the terms of `words`, with byte spans in `text`.
///
/// `token_ends` has the end offsets of the encoder's subword tokens, in ascending order. They segment Chinese and
/// Japanese, which have no spaces.
pub fn extract_terms(text: &str, words: &[Word], token_ends: &[usize], lexicon: &Lexicon) -> Vec<Term> {
    let word_texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
    let mut tagged_words = Vec::new();
    for (index, word) in words.iter().enumerate() {
        if word.text.contains(cjk::is_cjk) {
            tagged_words.extend(cjk::segment_and_tag(text, word.span.clone(), token_ends));
        } else {
            tagged_words.push(english::tag_word(&word_texts, index, word.span.clone(), lexicon));
        }
    }
    build_terms(tagged_words, lexicon)
}

/// Extracts the terms of English `words`. Their spans are ranges of indices into `words`.
pub fn extract_english_terms(words: &[&str], lexicon: &Lexicon) -> Vec<Term> {
    let tagged_words =
        (0..words.len()).map(|index| english::tag_word(words, index, index..index + 1, lexicon));
    build_terms(tagged_words.collect(), lexicon)
}

/// Drops punctuation, merges the words of each number, and resolves the negation of each clause.
fn build_terms(tagged_words: Vec<TaggedWord>, lexicon: &Lexicon) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    let mut clause_start = 0;
    for TaggedWord { span, lowercase: word, role } in tagged_words {
        // Each half of `neither … nor` is a separate clause.
        if role == TermRole::ClauseBoundary || word == "nor" {
            negation::resolve_scope(&mut terms, clause_start);
            clause_start = terms.len();
        }
        if let TermRole::Number(value) = role
            && let Some(previous) = terms[clause_start..].last_mut()
            && let TermRole::Number(previous_value) = previous.role
            && let Some(combined_value) = combine_number_words(previous_value, value)
            && !word.starts_with(char::is_numeric)
        {
            previous.span.end = span.end;
            previous.role = TermRole::Number(combined_value);
        } else if !is_punctuation(&word) {
            terms.push(Term {
                span,
                lemmas: lexicon.get_lemmas(&word).into_iter().map(String::from).collect(),
                word,
                role: if role == TermRole::ClauseBoundary { TermRole::Function } else { role },
                is_negated: false,
                negator_index: None,
            });
        }
    }
    negation::resolve_scope(&mut terms, clause_start);
    terms
}
