//! The contradiction classifier: a multilayer perceptron with one hidden ReLU layer. `margin-export reversal` fits
//! its weights.

use std::collections::BTreeMap;

use margin_models::math::{dot_product, max_by_score, sigmoid};
use margin_text::antonyms::Antonyms;
use margin_types::PretrainedPack;
use margin_types::semantics::Contradiction;
use serde::Deserialize;

use super::feature_names::Feature;
use super::features::{ConflictKind, ConflictingTerms, ContradictionFeatures};
use crate::encoded_text::{EncodedSentence, EncodedText};
use crate::error::{SemanticsError, parse_json};

const DECISION_THRESHOLD: f32 = 0.5;

/// The format of a weight file.
#[derive(Deserialize)]
struct WeightFile {
    features: BTreeMap<String, Vec<f32>>,
    hidden_bias: Vec<f32>,
    output: Vec<f32>,
    output_bias: f32,
}

pub struct ContradictionClassifier {
    /// Each feature with its weight in every hidden unit, sorted by feature name.
    input_weights: Vec<(Feature, Vec<f32>)>,
    hidden_bias: Vec<f32>,
    output_weights: Vec<f32>,
    output_bias: f32,
}

pub struct ContradictionPrediction {
    pub probability: f32,
    /// The conflicting words of the most probable sentence pair, if that pair is classified as a contradiction.
    pub conflict: Option<Contradiction>,
}

impl ContradictionPrediction {
    pub fn is_contradiction(&self) -> bool {
        self.probability >= DECISION_THRESHOLD
    }
}

/// Conflicting terms, and the sentences that their indices refer to.
struct SentenceConflict<'a> {
    conflicting_terms: ConflictingTerms,
    sentences: [&'a EncodedSentence; 2],
}

impl ContradictionClassifier {
    /// Loads the embedded weights for `encoder_pack`. Each encoder has separate weights, since their similarities are
    /// on different scales.
    pub fn load(encoder_pack: PretrainedPack) -> Result<Self, SemanticsError> {
        match encoder_pack {
            PretrainedPack::MultilingualEncoder => {
                Self::from_json("multilingual.json", include_bytes!("weights/multilingual.json"))
            }
            _ => Self::from_json("english.json", include_bytes!("weights/english.json")),
        }
    }

    /// Parses a weight file. An unknown feature name is an error, since its input would always be 0.
    fn from_json(file_name: &'static str, contents: &[u8]) -> Result<Self, SemanticsError> {
        let file: WeightFile = parse_json(file_name, contents)?;
        let resolve_feature =
            |(feature_name, weights): (String, Vec<f32>)| match Feature::from_name(&feature_name) {
                Some(feature) => Ok((feature, weights)),
                None => Err(SemanticsError::UnknownFeature { feature_name }),
            };
        Ok(Self {
            input_weights: file.features.into_iter().map(resolve_feature).collect::<Result<_, _>>()?,
            hidden_bias: file.hidden_bias,
            output_weights: file.output,
            output_bias: file.output_bias,
        })
    }

    /// Classifies each sentence against the most similar sentence of the opposite text. The probability for a text
    /// is the mean over its sentences, weighted by term count, and the result has the higher of the two.
    pub fn classify_texts(
        &self,
        texts: [&str; 2],
        encodings: [&EncodedText; 2],
        antonyms: &Antonyms,
    ) -> ContradictionPrediction {
        let mut max_probability = 0.0f32;
        let mut conflicts = Vec::new();
        // Two single sentences form the same pair in both directions.
        let is_single_pair = encodings.iter().all(|encoding| encoding.sentences().count() == 1);
        let direction_count = if is_single_pair { 1 } else { 2 };
        for source_index in 0..direction_count {
            let mut probability_sum = 0.0;
            let mut total_weight = f32::MIN_POSITIVE;
            for (source, target) in align_sentences(encodings[source_index], encodings[1 - source_index]) {
                let sentences = if source_index == 0 { [source, target] } else { [target, source] };
                let features = ContradictionFeatures::extract(sentences[0], sentences[1], antonyms);
                let probability =
                    if has_same_words(source, target) { 0.0 } else { self.predict_probability(&features) };
                let weight = source.terms.len() as f32;
                probability_sum += probability * weight;
                total_weight += weight;
                if let Some(conflicting_terms) = features.strongest_conflict {
                    conflicts.push((SentenceConflict { conflicting_terms, sentences }, probability));
                }
            }
            max_probability = max_probability.max(probability_sum / total_weight);
        }
        let conflict = max_by_score(conflicts)
            .filter(|(_, probability)| *probability >= DECISION_THRESHOLD)
            .map(|(conflict, _)| conflict.quote_words(texts));
        ContradictionPrediction { probability: max_probability, conflict }
    }

    fn predict_probability(&self, features: &ContradictionFeatures) -> f32 {
        let mut activations = self.hidden_bias.clone();
        for (feature, weights) in &self.input_weights {
            let value = features.get_value(*feature);
            for (activation, weight) in activations.iter_mut().zip(weights) {
                *activation += value * weight;
            }
        }
        for activation in &mut activations {
            *activation = activation.max(0.0);
        }
        sigmoid(self.output_bias + dot_product(&activations, &self.output_weights))
    }
}

impl SentenceConflict<'_> {
    /// Returns the conflicting words as they are spelled in `texts`.
    fn quote_words(&self, texts: [&str; 2]) -> Contradiction {
        let words = [0, 1].map(|text_index| {
            let Some(index) = self.conflicting_terms.term_indices[text_index] else { return String::new() };
            let terms = &self.sentences[text_index].terms;
            // `n't` is quoted with its verb.
            let first_index = if terms[index].word == "n't" { index.saturating_sub(1) } else { index };
            texts[text_index][terms[first_index].span.start..terms[index].span.end].to_string()
        });
        match self.conflicting_terms.kind {
            ConflictKind::Negation => Contradiction::Negation(words),
            ConflictKind::Antonyms => Contradiction::Antonyms(words),
            ConflictKind::Numbers => Contradiction::Numbers(words),
        }
    }
}

/// Pairs each sentence of `source` with the most similar sentence in the nearest windows of `target`, if any.
fn align_sentences<'a>(
    source: &'a EncodedText,
    target: &'a EncodedText,
) -> Vec<(&'a EncodedSentence, &'a EncodedSentence)> {
    let mut sentence_pairs = Vec::new();
    for window in &source.windows {
        let target_windows = target.find_nearest_windows(window);
        for sentence in &window.sentences {
            let scored_candidates = target_windows
                .iter()
                .flat_map(|target_window| &target_window.sentences)
                .map(|candidate| (candidate, dot_product(&sentence.embedding, &candidate.embedding)));
            if let Some((nearest_sentence, _)) = max_by_score(scored_candidates) {
                sentence_pairs.push((sentence, nearest_sentence));
            }
        }
    }
    sentence_pairs
}

fn has_same_words(first: &EncodedSentence, second: &EncodedSentence) -> bool {
    first.terms.iter().map(|term| &term.word).eq(second.terms.iter().map(|term| &term.word))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_embedded_weights_name_every_feature() {
        let expected: BTreeSet<Feature> = Feature::ALL.iter().copied().collect();
        for encoder_pack in [PretrainedPack::EnglishEncoder, PretrainedPack::MultilingualEncoder] {
            let classifier = ContradictionClassifier::load(encoder_pack).unwrap();
            let actual: BTreeSet<Feature> =
                classifier.input_weights.iter().map(|(feature, _)| *feature).collect();
            assert_eq!(actual, expected);
        }
    }

    #[test]
    fn an_unknown_feature_name_fails_at_load() {
        let contents = br#"{
            "features": {"cosine": [1], "cosines": [1]}, "hidden_bias": [0], "output": [1], "output_bias": 0
        }"#;
        let result = ContradictionClassifier::from_json("test.json", contents);
        assert!(
            matches!(result, Err(SemanticsError::UnknownFeature { feature_name }) if feature_name == "cosines")
        );
    }
}
