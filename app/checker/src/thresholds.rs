//! Decision thresholds. Those that are tuned to a model's weights come from its pack's `thresholds.json`.

use margin_types::Sensitivity;
use serde::Deserialize;

use crate::tagger::rules::TagThresholds;

// The criteria for confirming a candidate, which the verifier and the search for uncertain corrections share.

/// The distance in words within which a new error is attributed to a candidate.
pub const NEARBY_WORD_COUNT: usize = 2;
/// The error probability from which a word's error counts as present before a candidate was applied beside it.
pub const PRIOR_ERROR_THRESHOLD: f32 = 0.3;
/// The error probability from which a candidate is not confirmed, even if it has no finding.
pub const RESIDUAL_ERROR_THRESHOLD: f32 = 0.7;

/// A probability threshold for each sensitivity.
#[derive(Clone, Copy, Deserialize)]
pub struct ThresholdBySensitivity {
    careful: f32,
    balanced: f32,
    thorough: f32,
}

impl ThresholdBySensitivity {
    pub fn get(self, sensitivity: Sensitivity) -> f32 {
        match sensitivity {
            Sensitivity::Careful => self.careful,
            Sensitivity::Balanced => self.balanced,
            Sensitivity::Thorough => self.thorough,
        }
    }
}

/// The `TagThresholds` of each sensitivity.
#[derive(Clone, Copy, Deserialize)]
pub struct TagThresholdTable {
    #[serde(rename = "tag")]
    min_tag_probability: ThresholdBySensitivity,
    #[serde(rename = "suspect")]
    min_flag_probability: ThresholdBySensitivity,
}

impl TagThresholdTable {
    pub fn get(self, sensitivity: Sensitivity) -> TagThresholds {
        TagThresholds {
            min_tag_probability: self.min_tag_probability.get(sensitivity),
            min_flag_probability: self.min_flag_probability.get(sensitivity),
        }
    }
}

/// The probabilities from which a combiner accepts a candidate.
#[derive(Clone, Copy, Deserialize)]
pub struct AcceptanceThresholds {
    /// For the first correction of a sentence, which is the most likely to be a false positive.
    #[serde(rename = "first_fix")]
    pub first_correction: ThresholdBySensitivity,
    #[serde(rename = "further_fix")]
    pub further_correction: ThresholdBySensitivity,
}

/// The content of a detector pack's `thresholds.json`.
#[derive(Deserialize)]
pub struct DetectorThresholds {
    #[serde(flatten)]
    pub tagging: TagThresholdTable,
    #[serde(flatten)]
    pub acceptance: AcceptanceThresholds,
}
