//! Chinese text processing: tokenization, sentence splitting, the lexicon and the edits that it proposes.
//!
//! The tokenizer's output is called a unit: one character or punctuation mark, or a whole Latin word or number. A word
//! is a sequence of units, as segmented by the lexicon.

mod antonyms;
pub mod confusion_edits;
pub mod confusion_sets;
pub mod idioms;
pub mod language_detection;
pub mod lexicon;
mod ngram_model;
pub mod parts_of_speech;
pub mod pinyin;
pub mod protection;
pub mod script;
mod sentences;
pub mod tokenizer;

pub use sentences::split_sentences;
pub use tokenizer::split_units;
