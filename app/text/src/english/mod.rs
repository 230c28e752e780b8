//! English text processing: tokenization, sentence splitting, the lexicon, spelling correction and edit alignment.
//!
//! [`document`] runs the stages in order: normalization and tokenization, abbreviation expansion, sentence splitting,
//! language detection, conversion of all-caps text, and protection of words that must not be edited.

mod abbreviations;
pub mod alignment;
pub mod articles;
mod borrowed_phrases;
pub mod capitals;
pub mod casing;
pub mod detokenizer;
mod dialects;
pub mod dialogue;
pub mod document;
pub mod language_detection;
pub mod lexicon;
pub mod names;
pub mod normalization;
pub mod protection;
pub mod sentences;
pub mod spelling;
mod tokenizer;
pub mod transforms;
pub mod word_classes;
mod word_set;

pub use crate::word::is_clitic;
pub use lexicon::{Lexicon, PartOfSpeech};
pub use tokenizer::split_words;
pub use transforms::Transform;
