//! Extracts the contradiction classifier's inputs from a sentence pair.

use std::collections::BTreeMap;

use margin_models::math::{dot_product, max_by_score};
use margin_text::antonyms::{AntonymRelation, Antonyms};
use margin_text::terms::TermRole;

use super::alignment::{AlignedTerm, TermAligner, get_term_weight};
use super::feature_names::Feature;
use crate::encoded_text::EncodedSentence;

#[derive(Clone, Copy, PartialEq)]
pub enum ConflictKind {
    Negation,
    Antonyms,
    Numbers,
}

/// The terms that indicate a contradiction between two sentences.
#[derive(Clone, Copy)]
pub struct ConflictingTerms {
    pub kind: ConflictKind,
    /// A term index for each sentence. A negation has one only for the sentence with the negator.
    pub term_indices: [Option<usize>; 2],
    /// Ranks the conflicts of one sentence pair.
    strength: f32,
}

/// The feature values of a sentence pair.
#[derive(Default)]
pub struct ContradictionFeatures {
    values: BTreeMap<Feature, f32>,
    pub strongest_conflict: Option<ConflictingTerms>,
}

/// Weighted means over the source terms of one alignment direction.
struct AlignmentScores {
    /// The mean similarity to the aligned term.
    coverage: f32,
    /// The fraction that is aligned with the same term.
    overlap: f32,
}

impl ContradictionFeatures {
    pub fn extract(first: &EncodedSentence, second: &EncodedSentence, antonyms: &Antonyms) -> Self {
        let mut features = Self::default();
        let forward = features.add_alignment_features(&TermAligner::new(first, second, false), antonyms);
        let backward = features.add_alignment_features(&TermAligner::new(second, first, true), antonyms);
        let first_negator_count = count_negators(first);
        let second_negator_count = count_negators(second);
        let min_term_count = first.terms.len().min(second.terms.len());
        for (feature, value) in [
            (Feature::Cosine, dot_product(&first.embedding, &second.embedding)),
            (Feature::MinCoverage, forward.coverage.min(backward.coverage)),
            (Feature::MaxCoverage, forward.coverage.max(backward.coverage)),
            (Feature::MinOverlap, forward.overlap.min(backward.overlap)),
            (Feature::MaxOverlap, forward.overlap.max(backward.overlap)),
            (Feature::OneHasNegator, ((first_negator_count == 0) != (second_negator_count == 0)).into()),
            (Feature::BothHaveNegators, (first_negator_count.min(second_negator_count) > 0).into()),
            (Feature::NegatorCountsDiffer, (first_negator_count != second_negator_count).into()),
            (Feature::LogLength, ((1 + min_term_count) as f32).ln() / 3.0),
        ] {
            features.record_max(feature, value);
        }
        features
    }

    /// Returns the value of `feature`, which is 0 if it was never recorded.
    pub fn get_value(&self, feature: Feature) -> f32 {
        self.values.get(&feature).copied().unwrap_or(0.0)
    }

    /// Returns the recorded values by their external names.
    pub fn to_named_values(&self) -> BTreeMap<&'static str, f32> {
        self.values.iter().map(|(feature, value)| (feature.name(), *value)).collect()
    }

    /// Sets `feature` to the maximum of `value`, its current value and 0.
    fn record_max(&mut self, feature: Feature, value: f32) {
        let max_value = self.values.entry(feature).or_default();
        *max_value = max_value.max(value);
    }

    /// Keeps a conflict if it is the strongest so far. `term_indices` has the source's index first.
    fn record_conflict(
        &mut self,
        aligner: &TermAligner,
        kind: ConflictKind,
        mut term_indices: [Option<usize>; 2],
        strength: f32,
    ) {
        if aligner.is_reversed {
            term_indices.reverse();
        }
        if self.strongest_conflict.is_none_or(|conflict| strength > conflict.strength) {
            self.strongest_conflict = Some(ConflictingTerms { kind, term_indices, strength });
        }
    }

    /// Records the term-level features of one alignment direction, and returns its sentence-level scores.
    fn add_alignment_features(&mut self, aligner: &TermAligner, antonyms: &Antonyms) -> AlignmentScores {
        let mut total_weight = f32::MIN_POSITIVE;
        let mut coverage_sum = 0.0;
        let mut overlap_sum = 0.0;
        let mut polarity_mismatch_sum = 0.0;
        let source_terms = aligner.source.terms.iter().enumerate().filter(|(_, term)| !term.is_negator());
        for (source_index, source_term) in source_terms {
            let weight = get_term_weight(source_term);
            total_weight += weight;
            let Some(aligned) = aligner.align_term(source_index, antonyms) else { continue };
            let target_term = &aligner.target.terms[aligned.target_index];
            let is_polarity_mismatch = source_term.is_negated != target_term.is_negated;
            coverage_sum += weight * aligned.similarity;
            overlap_sum += weight * f32::from(aligned.is_same_term);
            if aligned.antonym_relation != AntonymRelation::None {
                self.add_antonym_features(aligner, source_index, aligned, is_polarity_mismatch);
                continue;
            }
            polarity_mismatch_sum += weight * aligned.similarity * f32::from(is_polarity_mismatch);
            if let Some(negator_index) = source_term.negator_index {
                let is_negated_in_one =
                    is_polarity_mismatch && !aligner.is_scope_negated_in_target(source_index);
                let is_match = aligned.is_same_term || antonyms.are_near_synonyms(source_term, target_term);
                let feature = match (is_negated_in_one, is_match) {
                    (true, true) => Feature::MatchingTermNegatedInOne,
                    (true, false) => Feature::NearestTermNegatedInOne,
                    (false, true) => Feature::MatchingTermNegatedInBoth,
                    (false, false) => Feature::NearestTermNegatedInBoth,
                };
                self.record_max(feature, aligned.similarity);
                if is_negated_in_one {
                    let strength = aligned.similarity + f32::from(is_match);
                    self.record_conflict(
                        aligner,
                        ConflictKind::Negation,
                        [Some(negator_index), None],
                        strength,
                    );
                }
            }
            if matches!(source_term.role, TermRole::Number(_)) && !aligned.is_same_term {
                self.add_number_features(aligner, source_index);
            } else if source_term.role == TermRole::Content
                && target_term.role == TermRole::Content
                && aligner.is_target_only[aligned.target_index]
            {
                let is_synonym = antonyms.are_near_synonyms(source_term, target_term);
                let feature = if is_synonym { Feature::SynonymSubstitution } else { Feature::Substitution };
                self.record_max(feature, aligned.similarity);
            }
        }
        self.record_max(Feature::PolarityMismatchRatio, polarity_mismatch_sum / total_weight);
        AlignmentScores { coverage: coverage_sum / total_weight, overlap: overlap_sum / total_weight }
    }

    /// Records the features of an antonym pair. It is no conflict if exactly one term is negated, as in `not cheap`
    /// and `expensive`.
    fn add_antonym_features(
        &mut self,
        aligner: &TermAligner,
        source_index: usize,
        aligned: AlignedTerm,
        is_polarity_mismatch: bool,
    ) {
        let is_direct = aligned.antonym_relation == AntonymRelation::Direct;
        let feature = match (is_polarity_mismatch, is_direct) {
            (false, true) => Feature::DirectAntonyms,
            (false, false) => Feature::IndirectAntonyms,
            (true, true) => Feature::NegatedDirectAntonyms,
            (true, false) => Feature::NegatedIndirectAntonyms,
        };
        self.record_max(feature, 1.0);
        if !is_polarity_mismatch {
            let shares_neighbor = aligner.shares_neighbor(source_index, aligned.target_index);
            self.record_max(Feature::AntonymSimilarity, aligned.similarity);
            self.record_max(Feature::AntonymsShareNeighbor, shares_neighbor.into());
            let term_indices = [Some(source_index), Some(aligned.target_index)];
            let strength = aligned.similarity + f32::from(is_direct);
            self.record_conflict(aligner, ConflictKind::Antonyms, term_indices, strength);
        }
    }

    /// Records the features of the number at `source_index`, which the target lacks, and of the best match among the
    /// numbers that only the target has.
    fn add_number_features(&mut self, aligner: &TermAligner, source_index: usize) {
        let is_candidate = |&index: &usize| {
            aligner.is_target_only[index] && matches!(aligner.target.terms[index].role, TermRole::Number(_))
        };
        let scored_candidates = (0..aligner.target.terms.len()).filter(is_candidate).map(|target_index| {
            let similarity = aligner.compute_similarity(source_index, target_index);
            (target_index, similarity + f32::from(aligner.shares_neighbor(source_index, target_index)))
        });
        if let Some((target_index, strength)) = max_by_score(scored_candidates) {
            let shares_neighbor = aligner.shares_neighbor(source_index, target_index);
            self.record_max(
                Feature::NumberSimilarity,
                aligner.compute_similarity(source_index, target_index),
            );
            self.record_max(Feature::NumbersShareNeighbor, shares_neighbor.into());
            self.record_conflict(
                aligner,
                ConflictKind::Numbers,
                [Some(source_index), Some(target_index)],
                strength,
            );
        }
    }
}

fn count_negators(sentence: &EncodedSentence) -> usize {
    sentence.terms.iter().filter(|term| term.is_negator()).count()
}
