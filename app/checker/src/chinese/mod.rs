//! The Chinese pipeline: tagger, confusion sets, combiner, filters and explanations.
//!
//! The "words" of a Chinese document and of the tagger are units: single characters, or runs of Latin letters and
//! digits. The lexicon segments them into lexical words where a stage needs those.

mod combiner;
mod edit_filter;
mod explain;
mod features;
mod findings;
mod language_model;
mod passage_analysis;
mod patterns;
mod pipeline;
mod pretokenized;
mod suggestions;
mod systems;
mod tag_rules;

pub(crate) use pipeline::ChinesePipeline;
pub use pretokenized::{build_references, split_characters};
