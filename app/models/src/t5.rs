//! Runs a T5 whose relative position biases are graph inputs, so that one decoder pass can hold several
//! continuations, each with its own positions.

use margin_infer::{Input, Model, Output};
use serde::Deserialize;

use crate::ModelError;
use crate::decoding::{Decoder, DecoderInput, MASK_BIAS, TokenId};

const DECODER_START_TOKEN_ID: TokenId = 0;
/// The end-of-sequence token of T5's vocabulary.
pub const EOS_TOKEN_ID: TokenId = 1;

/// What [`T5`] needs to know about its two graphs. For the corrector, it is the pack's `config.json`.
#[derive(Deserialize)]
pub struct T5Config {
    #[serde(rename = "layers")]
    pub(crate) decoder_layer_count: usize,
    /// The width of a key, over all heads.
    #[serde(rename = "width")]
    pub(crate) key_width: usize,
    /// For each head, the bias by relative position (the key's minus the query's), with 0 in the middle.
    pub(crate) encoder_bias: Vec<Vec<f32>>,
    /// As `encoder_bias`.
    pub(crate) decoder_bias: Vec<Vec<f32>>,
}

/// An encoder-decoder model. The encoder's outputs are the cross-attention keys and values of each decoder layer.
pub struct T5 {
    encoder: Model,
    decoder: Model,
    config: T5Config,
}

/// The decoder of a [`T5`], conditioned on one encoded source.
pub struct ConditionedDecoder<'a> {
    t5: &'a T5,
    encoder_outputs: Vec<Output>,
}

impl T5 {
    pub fn new(encoder: Model, decoder: Model, config: T5Config) -> Result<Self, ModelError> {
        if config.encoder_bias.iter().chain(&config.decoder_bias).any(Vec::is_empty) {
            return Err(ModelError::EmptyPositionBias);
        }
        Ok(Self { encoder, decoder, config })
    }

    /// Runs the encoder on `token_ids`, and returns the decoder for that source.
    pub fn encode(&self, token_ids: &[TokenId]) -> anyhow::Result<ConditionedDecoder<'_>> {
        let token_count = token_ids.len();
        let positions: Vec<usize> = (0..token_count).collect();
        let bias_tables = &self.config.encoder_bias;
        let position_bias = compute_position_bias(bias_tables, &positions, &positions);
        let encoder_outputs = self.encoder.run(&[
            Input::I32(&[1, token_count], token_ids),
            Input::F32(&[1, bias_tables.len(), token_count, token_count], &position_bias),
        ])?;
        Ok(ConditionedDecoder { t5: self, encoder_outputs })
    }
}

/// Returns the bias of shape heads by queries by keys. Relative positions are clamped to the range of each table.
fn compute_position_bias(
    bias_tables: &[Vec<f32>],
    query_positions: &[usize],
    key_positions: &[usize],
) -> Vec<f32> {
    let mut bias = Vec::with_capacity(bias_tables.len() * query_positions.len() * key_positions.len());
    for table in bias_tables {
        for &query_position in query_positions {
            bias.extend(key_positions.iter().map(|key_position| {
                table[(table.len() / 2 + key_position).saturating_sub(query_position).min(table.len() - 1)]
            }));
        }
    }
    bias
}

impl Decoder for ConditionedDecoder<'_> {
    fn start_token_id(&self) -> TokenId {
        DECODER_START_TOKEN_ID
    }

    fn layer_count(&self) -> usize {
        self.t5.config.decoder_layer_count
    }

    fn run(&self, input: &DecoderInput) -> anyhow::Result<Vec<Output>> {
        let T5 { decoder, config, .. } = self.t5;
        let past_count = input.past_token_count();
        let new_count = input.token_ids.len();
        let mut attention_bias =
            compute_position_bias(&config.decoder_bias, &input.positions[past_count..], &input.positions);
        // The mask is the same for every head.
        for (bias, &is_visible) in attention_bias.iter_mut().zip(input.attention_mask.iter().cycle()) {
            if !is_visible {
                *bias = MASK_BIAS;
            }
        }
        let token_shape = [1, new_count];
        let bias_shape = [1, config.decoder_bias.len(), new_count, past_count + new_count];
        let past_shape = [1, past_count, 2 * config.key_width];
        let mut inputs =
            vec![Input::I32(&token_shape, &input.token_ids), Input::F32(&bias_shape, &attention_bias)];
        inputs.extend(input.past_key_values.iter().map(|past| Input::F32(&past_shape, past)));
        inputs.extend(self.encoder_outputs.iter().map(Input::Output));
        decoder.run(&inputs)
    }
}
