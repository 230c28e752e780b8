//! Analyzes an essay against its task: topic relevance, key point coverage and repeated sentences.

mod analyzer;
mod answer_type;
mod approximate_search;
mod cache;
mod copying;
mod coverage;
mod essay;
mod instruction;
mod key_points;
mod marks;
mod repetition;
mod scoring;
mod tokens;
mod topic;

pub use analyzer::EssayInput;
pub use cache::AnalysisCache;
pub use scoring::{CoverageFeatures, CoverageModel, CoverageWeights};
