//! The forward pass of the level model, which `margin-export level` fits and has in PyTorch.

use anyhow::Result;
use margin_models::math::sum_vectors;
use margin_types::level::{CefrLevel, LevelEstimate, Profile};
use serde::Deserialize;

use super::features::SentenceFeatures;
use super::layer::{LinearLayer, scale_vector};
use super::relatedness::RelatednessModel;

/// Related tokens beyond the maximum add nothing to the level.
const MIN_TOKEN_COUNT: f32 = 20.0;
const MAX_TOKEN_COUNT: f32 = 300.0;
/// Scores are rounded to two decimal places, which hides the differences between platforms' `exp` and `ln`.
const ROUNDING_SCALE: f32 = 100.0;

#[derive(Deserialize)]
pub struct LevelModel {
    relatedness: RelatednessModel,
    /// Reduces the mean state to a few values.
    state: LinearLayer,
    hidden: LinearLayer,
    /// Reads the input of `hidden`, followed by its activations.
    score: LinearLayer,
    /// Maps the mean state and the rates to each skill's difference from the score.
    profile: LinearLayer,
    /// The shown range has the levels nearest to the scores within this distance.
    range_radius: f32,
}

impl LevelModel {
    /// `sentences` must not be empty.
    pub fn estimate_level(&self, sentences: &[SentenceFeatures]) -> Result<LevelEstimate> {
        let probabilities = self.relatedness.predict_probabilities(sentences)?;
        let token_counts = || sentences.iter().map(|sentence| sentence.token_count as f32);
        let weights =
            Vec::from_iter(token_counts().zip(probabilities).map(|(count, probability)| count * probability));
        let related_count: f32 = weights.iter().sum();
        let compute_mean = |get_vector: fn(&SentenceFeatures) -> &[f32]| {
            let weighted = sentences.iter().zip(&weights);
            let vectors = Vec::from_iter(
                weighted.map(|(sentence, weight)| scale_vector(get_vector(sentence), weight / related_count)),
            );
            sum_vectors(vectors.iter().map(Vec::as_slice))
        };
        let state = compute_mean(|sentence| &sentence.state);
        let rates = Vec::from_iter(compute_mean(|sentence| &sentence.rates).into_iter().map(f32::sqrt));
        let length = related_count.clamp(MIN_TOKEN_COUNT, MAX_TOKEN_COUNT);
        let length_features = [length.ln(), length, related_count / token_counts().sum::<f32>()];
        let mut features = [&self.state.apply(&state)?, &rates, &length_features[..]].concat();
        features.extend(self.hidden.apply(&features)?.into_iter().map(f32::tanh));
        let score = self.score.apply_exact(&features).map(|[score]| round_score(score))?;
        let [grammar, vocabulary, sentences, linking] = self
            .profile
            .apply_exact(&[state, rates].concat())?
            .map(|difference| round_score(score + difference));
        Ok(LevelEstimate {
            score,
            low: CefrLevel::from_score(score - self.range_radius),
            high: CefrLevel::from_score(score + self.range_radius),
            profile: Profile { grammar, vocabulary, sentences, linking },
        })
    }
}

fn round_score(score: f32) -> f32 {
    (score.clamp(0.0, CefrLevel::MAX_SCORE) * ROUNDING_SCALE).round() / ROUNDING_SCALE
}
