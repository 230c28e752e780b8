//! The syntactic analysis of a corrected sentence, from small heads on the detector's lower hidden states.
//!
//! The parser head gives each word a part of speech and a dependency arc. The edit classifier gives each edit an error
//! category and its evidence words. The explanation rules match on both.

mod clauses;
mod features;
mod heads;
mod labels;
mod sentence;

pub use features::EditFeatures;
pub use heads::{EditPrediction, SentenceAnalysis, SyntaxHeads};
pub use labels::{ErrorCategory, Relation, Tag};
pub use sentence::{ParsedSentence, Token};
