//! Native-language identification: an LLM predicts the first language of an essay's author, and cites evidence.

mod classifier;
mod distribution;
mod evidence;
mod prompts;
pub mod template;

pub use classifier::NativeLanguageClassifier;
pub use distribution::LabelDistribution;
