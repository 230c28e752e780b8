//! Feedback on a whole essay, from the checker's annotation of it: level, vocabulary and style.

mod assessor;
mod essay;
mod level;
mod linkers;
mod observations;
mod phrases;
mod remarks;
mod word_levels;

pub use assessor::Assessor;
pub use level::SentenceFeatures;
