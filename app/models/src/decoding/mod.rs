//! Generation and scoring with any autoregressive [`Decoder`].
//!
//! `prefix_cache` holds the KV cache, and `search` implements speculative decoding and beam search on it.

mod decoder;
mod prefix_cache;
mod search;

pub(crate) use decoder::MASK_BIAS;
pub use decoder::{Decoder, DecoderInput};
pub use prefix_cache::PrefixCache;

/// The index of a subword in a tokenizer's vocabulary.
pub type TokenId = i32;

/// Returns the perplexity of `token_count` tokens from their total `log_probability`. An empty sequence has infinite
/// perplexity, so that it never ranks best.
pub fn compute_perplexity(log_probability: f32, token_count: usize) -> f32 {
    if token_count == 0 { f32::INFINITY } else { (-log_probability / token_count as f32).exp() }
}
