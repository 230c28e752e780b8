//! Sequence tagging: the `Tagger` interface, its neural implementation, and the iterative application of tags.
//!
//! A sentence of n words has n + 1 slots, the last for its end. For each slot, a tagger predicts an edit of the word,
//! an insertion before the word, and the type of error. Early exit is implemented in [`network`].

pub mod cache;
mod candidates;
pub mod detector;
pub mod iterative;
pub mod network;
mod output;
pub mod rules;
mod source_position;
pub mod tags;

use std::sync::Arc;

use anyhow::Result;

pub(crate) use candidates::COMPETING_CANDIDATE_WEIGHT;
use network::InferenceMode;
pub use output::{Correction, ErrorPrediction, FlaggedWord, TaggerOutput};
use tags::SlotPrediction;

/// The length of the longest training input, including the two special tokens. The model has no later positions.
const MAX_INPUT_TOKENS: usize = 128;
/// The maximum number of words in one forward pass, at one token per word.
pub const MAX_INPUT_WORDS: usize = MAX_INPUT_TOKENS - 2;

/// What the lower graph computes for each slot of a sentence. Both matrices are in row-major order.
pub struct SlotStates {
    pub hidden_states: Vec<f32>,
    /// The exit head's probability of each error type. Column 0 means "no error".
    pub error_type_probabilities: Vec<f32>,
}

/// A model that predicts edit tags. [`detector::Detector`] is the neural implementation, and tests use a stub.
pub trait Tagger: Send + Sync {
    /// Returns one prediction for each of `words`, and one for the end of the sentence.
    ///
    /// `token_type_ids` has one entry per word. There must be at most [`MAX_INPUT_WORDS`] words.
    fn predict(
        &self,
        words: &[&str],
        token_type_ids: &[u8],
        inference_mode: InferenceMode,
    ) -> Result<Vec<SlotPrediction<'_>>>;

    /// Returns the state of each slot that `predict` has, or `None` if the model has none.
    fn compute_slot_states(
        &self,
        _words: &[&str],
        _token_type_ids: &[u8],
    ) -> Result<Option<Arc<SlotStates>>> {
        Ok(None)
    }

    /// Returns the context-independent embedding of each subword token of `words`.
    fn embed(&self, words: &[&str]) -> Result<Vec<Vec<f32>>>;
}
