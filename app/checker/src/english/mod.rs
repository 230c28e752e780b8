//! The English pipeline: spelling ranker, tagger, T5 corrector, combiner, filters and explanations.

mod characters;
mod combiner;
mod constraints;
pub mod corrector;
mod edit_filter;
mod explain;
mod features;
mod findings;
mod grouping;
mod homophones;
mod passage_analysis;
mod patterns;
mod pipeline;
mod pretokenized;
pub mod semantic_filter;
mod spacing;
mod spelling_ranker;
mod suggestions;
pub mod syntax;
mod systems;
mod tag_rules;
mod text_rewriter;
mod uncertain;

pub use explain::ExplainedEdit;
pub(crate) use pipeline::EnglishPipeline;
