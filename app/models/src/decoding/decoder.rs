//! The interface between a decoder model and the KV cache.

use margin_infer::Output;

use super::TokenId;

/// The attention bias of a masked pair of tokens.
pub const MASK_BIAS: f32 = -1e4;

/// An autoregressive model that takes and returns its KV cache.
pub trait Decoder {
    /// Returns the token that precedes every sequence.
    fn start_token_id(&self) -> TokenId;

    fn layer_count(&self) -> usize;

    /// Runs one forward pass. The first output holds the next-token log-probabilities after each new token. It is
    /// followed by one output per layer, with the keys and values of all tokens, past and new.
    fn run(&self, input: &DecoderInput) -> anyhow::Result<Vec<Output>>;
}

/// The input of one forward pass. Its tokens are the cached ones that it attends to, followed by the new ones.
pub struct DecoderInput {
    /// The new tokens only.
    pub(crate) token_ids: Vec<TokenId>,
    /// The position of each token, past and new, in its own sequence.
    pub(crate) positions: Vec<usize>,
    /// A row-major matrix of new tokens by all tokens. It is `true` where attention is allowed.
    pub(crate) attention_mask: Vec<bool>,
    /// For each layer, the keys and values of the past tokens.
    pub(crate) past_key_values: Vec<Vec<f32>>,
}

impl DecoderInput {
    pub(crate) fn past_token_count(&self) -> usize {
        self.positions.len() - self.token_ids.len()
    }
}
