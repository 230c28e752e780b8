//! Evaluation metrics, corpus formats and prompt search for the command line.
//!
//! Nothing here loads a model or reads a file: callers pass in text and predictions.

pub mod calibration;
pub mod correlation;
pub mod detokenized;
mod error;
pub mod essay_alignment;
pub mod explanations;
pub mod gec_metrics;
pub mod key_points;
pub mod lama;
pub mod levels;
pub mod m2;
pub mod native_language;
pub mod plot;
pub mod prompt_search;
pub mod spelling;

pub use error::EvalError;
