//! The probability that each sentence belongs to its essay. Unrelated sentences get little weight, so that padding
//! raises neither the measured quality nor the measured length.

use std::collections::HashMap;

use anyhow::Result;
use margin_models::math::{dot_product, normalized_sum, sigmoid, sum_vectors};
use serde::Deserialize;

use super::features::SentenceFeatures;
use super::layer::{LinearLayer, scale_vector};

/// Each iteration compares a sentence with the others as the previous iteration weighted them.
const ITERATION_COUNT: usize = 2;
/// No sentence weighs more in the essay's topic than one of this length.
const MAX_TOPIC_TOKENS: usize = 30;

#[derive(Deserialize)]
pub struct RelatednessModel {
    /// Maps a mean state to a vector that is similar among the sentences of one essay.
    topic: LinearLayer,
    classifier: LinearLayer,
}

impl RelatednessModel {
    pub fn predict_probabilities(&self, sentences: &[SentenceFeatures]) -> Result<Vec<f32>> {
        let topics: Vec<Vec<f32>> = sentences
            .iter()
            .map(|sentence| self.topic.apply(&sentence.state).map(|topic| normalized_sum([topic.as_slice()])))
            .collect::<Result<_>>()?;
        let weight_topics = |probabilities: &[f32]| -> Vec<Vec<f32>> {
            let weights = sentences.iter().zip(probabilities).map(|(sentence, probability)| {
                probability * sentence.token_count.min(MAX_TOPIC_TOKENS) as f32
            });
            topics.iter().zip(weights).map(|(topic, weight)| scale_vector(topic, weight)).collect()
        };
        let overlap_features = compute_overlap_features(sentences);
        let mut probabilities = vec![1.0; sentences.len()];
        for _ in 0..ITERATION_COUNT {
            let weighted_topics = weight_topics(&probabilities);
            let preceding_sums = compute_prefix_sums(weighted_topics.iter());
            let mut following_sums = compute_prefix_sums(weighted_topics.iter().rev());
            following_sums.reverse();
            for (index, topic) in topics.iter().enumerate() {
                let (preceding, following) = (&preceding_sums[index][..], &following_sums[index][..]);
                let preceding_topic = normalized_sum([preceding]);
                let similarities = [
                    dot_product(topic, &normalized_sum([preceding, following])),
                    dot_product(topic, &preceding_topic),
                    dot_product(&preceding_topic, &normalized_sum([&weighted_topics[index][..], following])),
                ];
                let [logit] =
                    self.classifier.apply_exact(&[&similarities[..], &overlap_features[index]].concat())?;
                probabilities[index] = sigmoid(logit);
            }
        }
        Ok(probabilities)
    }
}

/// Describes the topic words that each sentence shares with the others.
fn compute_overlap_features(sentences: &[SentenceFeatures]) -> Vec<[f32; 5]> {
    let mut indices_by_word = HashMap::<&str, Vec<usize>>::new();
    for (index, sentence) in sentences.iter().enumerate() {
        for word in &sentence.topic_words {
            indices_by_word.entry(word).or_default().push(index);
        }
    }
    let describe_sentence = |(index, sentence): (usize, &SentenceFeatures)| {
        let occurrences = || sentence.topic_words.iter().map(|word| &indices_by_word[word.as_str()]);
        let counts = [
            sentence.topic_words.len(),
            occurrences().filter(|indices| indices.len() > 1).count(),
            occurrences().filter(|indices| indices[0] < index).count(),
            occurrences().map(|indices| indices.len() - 1).max().unwrap_or(0),
            usize::from(index == 0),
        ];
        counts.map(|count| (count as f32).ln_1p())
    };
    sentences.iter().enumerate().map(describe_sentence).collect()
}

/// Returns the sum of the vectors before each of `vectors`.
fn compute_prefix_sums<'a>(vectors: impl Iterator<Item = &'a Vec<f32>>) -> Vec<Vec<f32>> {
    let mut sum = Vec::new();
    vectors
        .map(|vector| {
            sum.resize(vector.len(), 0.0);
            let next_sum = sum_vectors([sum.as_slice(), vector]);
            std::mem::replace(&mut sum, next_sum)
        })
        .collect()
}
