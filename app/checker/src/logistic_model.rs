//! Logistic regression over named features, which scores candidates in the combiners and the spelling ranker.
//! `margin-export combiner` fits the weights.

use std::collections::BTreeMap;

use anyhow::Result;
use margin_models::math::sigmoid;
use margin_pack::Pack;
use serde::{Deserialize, Serialize};

use crate::error::CheckError;
use crate::pack_json::take_json;
use crate::tagger::Correction;
use crate::thresholds::AcceptanceThresholds;

/// Feature values by name. The names are part of the pack format, and include the constant `bias`.
#[derive(Default, Serialize)]
pub struct Features(BTreeMap<String, f32>);

impl Features {
    pub fn new(named_values: &[(&str, f32)]) -> Self {
        Self(named_values.iter().map(|&(name, value)| (name.into(), value)).collect())
    }
}

/// A proposed correction, with the features that a `LogisticModel` scores it by.
pub struct Candidate {
    pub correction: Correction,
    pub features: Features,
}

/// The weight of each feature, by name.
#[derive(Deserialize)]
pub struct LogisticModel(BTreeMap<String, f32>);

impl LogisticModel {
    /// Returns the candidate's correction, with the predicted probability as its confidence.
    pub fn score_candidate(&self, candidate: Candidate) -> Result<Correction, CheckError> {
        Ok(Correction { confidence: self.predict_probability(&candidate.features)?, ..candidate.correction })
    }

    /// Scores `candidates`, and sorts them by descending confidence.
    pub fn rank_candidates(&self, candidates: Vec<Candidate>) -> Result<Vec<Correction>, CheckError> {
        let mut corrections: Vec<Correction> = candidates
            .into_iter()
            .map(|candidate| self.score_candidate(candidate))
            .collect::<Result<_, _>>()?;
        corrections.sort_by(|left, right| right.confidence.total_cmp(&left.confidence));
        Ok(corrections)
    }

    fn predict_probability(&self, features: &Features) -> Result<f32, CheckError> {
        if !features.0.keys().eq(self.0.keys()) {
            return Err(CheckError::FeatureMismatch {
                weight_names: self.0.keys().cloned().collect(),
                feature_names: features.0.keys().cloned().collect(),
            });
        }
        let logit: f32 = features.0.values().zip(self.0.values()).map(|(value, weight)| value * weight).sum();
        Ok(sigmoid(logit))
    }
}

/// The model and thresholds with which a combiner selects candidates.
pub struct CombinerParameters {
    pub model: LogisticModel,
    pub thresholds: AcceptanceThresholds,
}

impl CombinerParameters {
    pub fn load(pack: &mut Pack, thresholds: AcceptanceThresholds) -> Result<Self> {
        Ok(Self { model: take_json(pack, "combiner.json")?, thresholds })
    }
}

/// Returns the log odds of `probability`, clamped so that no single feature can dominate the others.
pub fn to_log_odds(probability: f32) -> f32 {
    let probability = probability.clamp(0.02, 0.98);
    (probability / (1.0 - probability)).ln()
}
