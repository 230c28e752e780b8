//! Grammatical error detection and correction: text in, findings out.
//!
//! The stages depend on each other in one direction:
//!
//! 1. [`tagger`] predicts edit tags and error probabilities for a passage, and applies the tags iteratively.
//! 2. [`english`] and [`chinese`] implement `LanguagePipeline`, which selects corrections and builds findings.
//! 3. [`Checker`] runs one pipeline over a document, and caches the results by passage.
//! 4. [`Job`], `annotation`, `verification`, `rewrite` and `evaluation` are built on the checker.

mod annotation;
mod cache;
mod checker;
pub mod chinese;
mod correction;
mod document_range;
pub mod english;
pub mod ensemble;
mod error;
mod evaluation;
mod explanation;
mod findings;
mod job;
mod labeled_candidate;
mod logistic_model;
mod optional_model;
mod pack_json;
pub mod passage;
mod passage_context;
mod pipeline;
mod reversal;
mod rewrite;
pub mod tagger;
mod thresholds;
mod trace;
mod verification;

pub use annotation::{AnnotatedDocument, PassageAnnotation};
pub use checker::{Checker, Report};
pub use error::CheckError;
pub use job::Job;
pub use labeled_candidate::LabeledCandidate;
pub use optional_model::OptionalModel;
