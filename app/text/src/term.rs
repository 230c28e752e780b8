//! The unit of semantic comparison. The `terms` module extracts these from text.

use std::ops::Range;

/// The function of a term in its clause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TermRole {
    /// A content word.
    Content,
    /// A function word.
    Function,
    /// Negates the rest of its clause.
    Negator,
    /// Negates the preceding part of its clause, as in Japanese.
    PostposedNegator,
    /// A number, with its value.
    Number(f64),
    /// Ends a clause. It occurs only during extraction, which converts it to `Function`.
    ClauseBoundary,
}

/// A word or a multi-word number, with its lemmas, role and negation.
#[derive(Clone, Debug)]
pub struct Term {
    /// A byte range from `extract_terms`, or a range of word indices from `extract_english_terms`.
    pub span: Range<usize>,
    /// The surface form, in lowercase.
    pub word: String,
    /// The candidate lemmas, most frequent first. It is never empty.
    pub lemmas: Vec<String>,
    pub role: TermRole,
    /// Whether the term is in the scope of a negator.
    pub is_negated: bool,
    /// The index, among the sentence's terms, of the negator whose focus is this term.
    pub negator_index: Option<usize>,
}

impl Term {
    /// Whether the terms have a lemma in common, or are numbers with equal values.
    pub fn is_equivalent_to(&self, other: &Self) -> bool {
        match (self.role, other.role) {
            (TermRole::Number(value), TermRole::Number(other_value)) => value == other_value,
            _ => self.lemmas.iter().any(|lemma| other.lemmas.contains(lemma)),
        }
    }

    /// Whether the term is a content word or a number.
    pub fn is_content_or_number(&self) -> bool {
        matches!(self.role, TermRole::Content | TermRole::Number(_))
    }

    pub fn is_negator(&self) -> bool {
        matches!(self.role, TermRole::Negator | TermRole::PostposedNegator)
    }
}
