//! Aligns each term of a source sentence with a term of a target sentence.

use margin_models::math::{dot_product, max_by_score};
use margin_text::antonyms::{AntonymRelation, Antonyms};
use margin_text::terms::{Term, TermRole};

use crate::encoded_text::EncodedSentence;

const CONTENT_WORD_WEIGHT: f32 = 1.0;
const FUNCTION_WORD_WEIGHT: f32 = 0.2;

/// The target term that a source term is aligned with.
#[derive(Clone, Copy)]
pub struct AlignedTerm {
    pub target_index: usize,
    /// The cosine of the two terms' embeddings.
    pub similarity: f32,
    /// Whether the terms are forms of one word, or spellings of one number.
    pub is_same_term: bool,
    pub antonym_relation: AntonymRelation,
}

/// One direction of the alignment of a sentence pair.
pub struct TermAligner<'a> {
    pub source: &'a EncodedSentence,
    pub target: &'a EncodedSentence,
    /// Whether `source` is the second sentence of the pair.
    pub is_reversed: bool,
    /// For each term of `target`, whether it is absent from `source`.
    pub is_target_only: Vec<bool>,
}

/// Returns the weight of `term` in averages over a sentence.
pub fn get_term_weight(term: &Term) -> f32 {
    match term.role {
        TermRole::Content | TermRole::Number(_) => CONTENT_WORD_WEIGHT,
        TermRole::Function => FUNCTION_WORD_WEIGHT,
        _ => 0.0,
    }
}

impl<'a> TermAligner<'a> {
    pub fn new(source: &'a EncodedSentence, target: &'a EncodedSentence, is_reversed: bool) -> Self {
        let is_absent_from_source = |target_term: &Term| {
            !source.terms.iter().any(|source_term| source_term.is_equivalent_to(target_term))
        };
        let is_target_only = target.terms.iter().map(is_absent_from_source).collect();
        Self { source, target, is_reversed, is_target_only }
    }

    /// Aligns the term at `source_index` with the same term, or else with an antonym that only the target has, or
    /// else with the most similar term. Returns `None` if the target has only negators.
    pub fn align_term(&self, source_index: usize, antonyms: &Antonyms) -> Option<AlignedTerm> {
        let source_term = &self.source.terms[source_index];
        let candidates = self.target.terms.iter().enumerate().filter(|(_, term)| !term.is_negator());
        let scored_candidates = candidates.map(|(target_index, target_term)| {
            let are_content_words =
                get_term_weight(source_term).min(get_term_weight(target_term)) == CONTENT_WORD_WEIGHT;
            let may_be_antonyms = self.is_target_only[target_index]
                && (are_content_words || self.shares_neighbor(source_index, target_index));
            let antonym_relation = if may_be_antonyms {
                antonyms.classify_relation(source_term, target_term)
            } else {
                AntonymRelation::None
            };
            let is_same_term = source_term.is_equivalent_to(target_term);
            let similarity = self.compute_similarity(source_index, target_index);
            // Among several occurrences of the same term, the one with the same polarity has priority.
            let has_same_polarity = is_same_term && source_term.is_negated == target_term.is_negated;
            let priority = 3 * u8::from(is_same_term) + u8::from(has_same_polarity) + antonym_relation as u8;
            let candidate = AlignedTerm { target_index, similarity, is_same_term, antonym_relation };
            (candidate, f32::from(priority) + similarity)
        });
        max_by_score(scored_candidates).map(|(candidate, _)| candidate)
    }

    pub fn compute_similarity(&self, source_index: usize, target_index: usize) -> f32 {
        dot_product(&self.source.term_embeddings[source_index], &self.target.term_embeddings[target_index])
    }

    /// Whether the target also negates a content word from the negation scope around `source_index`, as in
    /// `no air pollution` and `not any pollution`.
    pub fn is_scope_negated_in_target(&self, source_index: usize) -> bool {
        let (preceding_terms, following_terms) = self.source.terms.split_at(source_index);
        let is_negated = |term: &&Term| term.is_negated;
        let mut scope = preceding_terms
            .iter()
            .rev()
            .take_while(is_negated)
            .chain(following_terms.iter().take_while(is_negated));
        let is_negated_in_target = |source_term: &Term| {
            self.target
                .terms
                .iter()
                .any(|target_term| target_term.is_negated && target_term.is_equivalent_to(source_term))
        };
        scope.any(|term| term.role == TermRole::Content && is_negated_in_target(term))
    }

    /// Whether the two terms have the same preceding term or the same following term, ignoring negators.
    pub fn shares_neighbor(&self, source_index: usize, target_index: usize) -> bool {
        let source_neighbors = find_neighbors(&self.source.terms, source_index);
        let target_neighbors = find_neighbors(&self.target.terms, target_index);
        source_neighbors.into_iter().zip(target_neighbors).any(|neighbors| {
            matches!(neighbors, (Some(source_term), Some(target_term)) if source_term.is_equivalent_to(target_term))
        })
    }
}

/// Returns the nearest term that is not a negator on each side of `index`.
fn find_neighbors(sentence_terms: &[Term], index: usize) -> [Option<&Term>; 2] {
    let is_not_negator = |term: &&Term| !term.is_negator();
    [
        sentence_terms[..index].iter().rfind(is_not_negator),
        sentence_terms[index + 1..].iter().find(is_not_negator),
    ]
}
