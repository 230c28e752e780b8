//! Text processing that needs no neural model: tokenization, sentence splitting, word lists and edit alignment.
//!
//! The modules form three layers, and each imports only from those before it:
//!
//! 1. Shared data types and functions: [`word`], [`edit`], [`document`], [`numbers`] and [`antonyms`].
//! 2. [`english`] and [`chinese`], which do not import each other.
//! 3. [`terms`], which extracts terms from text in either language for semantic comparison.

pub mod antonyms;
pub mod chinese;
pub mod document;
pub mod edit;
pub mod english;
mod error;
mod function_words;
pub mod numbers;
mod script;
mod term;
pub mod terms;
pub mod word;

pub use error::LexiconError;
