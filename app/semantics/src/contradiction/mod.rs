//! Contradiction detection: a small classifier over negation, antonym and number features of aligned sentences.

mod alignment;
mod classifier;
mod feature_names;
mod features;

pub use classifier::{ContradictionClassifier, ContradictionPrediction};
pub use features::ContradictionFeatures;
