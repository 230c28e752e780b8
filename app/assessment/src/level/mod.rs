//! Estimates the CEFR level of an English essay: `sample` selects its sentences, `features` describes each,
//! `relatedness` weights them, and `model` scores their weighted mean.

mod features;
mod layer;
mod model;
mod relatedness;
mod sample;

pub use features::SentenceFeatures;
pub use model::LevelModel;
pub use sample::select_sample;
