//! GPT-2 as a [`Decoder`] with a KV cache.

use std::ops::Range;

use margin_infer::{Activation, Input, Model, Output, Value};
use margin_pack::QuantizedMatrix;

use crate::decoding::{Decoder, DecoderInput, MASK_BIAS, TokenId};
use crate::{LayerBuilder, ModelError, TransformerConfig};

/// A causal language model, quantized from an f32 checkpoint.
pub struct Gpt2 {
    model: Model,
    start_token_id: TokenId,
    layer_count: usize,
    hidden_size: usize,
}

impl Gpt2 {
    /// Builds the model. Every sequence is conditioned on `start_token_id`.
    pub fn new(
        safetensors: &[u8],
        config: &TransformerConfig,
        start_token_id: TokenId,
    ) -> Result<Self, ModelError> {
        let mut builder = LayerBuilder::new(safetensors, config.layer_norm_eps)?;
        let layer_count = config.num_hidden_layers;
        let hidden_size = config.hidden_size;
        let token_ids = builder.graph.add_i32_input(&["1", "new"])?;
        let position_ids = builder.graph.add_i32_input(&["1", "new"])?;
        let attention_bias = builder.graph.add_f32_input(&["1", "1", "new", "past+new"])?;
        let token_embeddings = builder.add_embedding("wte", token_ids)?;
        let position_embeddings = builder.add_embedding("wpe", position_ids)?;
        let mut states = builder.graph.add_elementwise(token_embeddings, position_embeddings)?;

        let mut outputs = Vec::new();
        for layer_index in 0..layer_count {
            let qualify_name = |module: &str| format!("h.{layer_index}.{module}");

            let normalized = builder.add_norm(&qualify_name("ln_1"), &[states])?;
            let mut project_qkv = |output_range| {
                add_conv1d(
                    &mut builder,
                    &qualify_name("attn.c_attn"),
                    output_range,
                    &[normalized],
                    Activation::None,
                )
            };
            let queries = project_qkv(0..hidden_size)?;
            let new_key_values = project_qkv(hidden_size..3 * hidden_size)?;
            let past_key_values =
                builder.graph.add_f32_input(&["1", "past", &(2 * hidden_size).to_string()])?;
            let key_values = builder.graph.concat_rows(past_key_values, new_key_values)?;
            outputs.push(key_values);
            let context = builder
                .graph
                .add_attention(&[queries, key_values, attention_bias], config.num_attention_heads)?;
            let name = qualify_name("attn.c_proj");
            states = add_conv1d(&mut builder, &name, 0..hidden_size, &[context, states], Activation::None)?;

            let normalized = builder.add_norm(&qualify_name("ln_2"), &[states])?;
            let intermediate_size = builder.checkpoint.load_f32(&qualify_name("mlp.c_fc.bias"))?.len();
            let name = qualify_name("mlp.c_fc");
            let intermediate =
                add_conv1d(&mut builder, &name, 0..intermediate_size, &[normalized], Activation::Gelu)?;
            let name = qualify_name("mlp.c_proj");
            states =
                add_conv1d(&mut builder, &name, 0..hidden_size, &[intermediate, states], Activation::None)?;
        }
        outputs.insert(0, add_language_model_head(&mut builder, config, states)?);
        Ok(Self { model: builder.graph.build(&outputs)?, start_token_id, layer_count, hidden_size })
    }
}

/// Adds the outputs `output_range` of a `Conv1D`: GPT-2's linear layer, whose weights have one row per input.
fn add_conv1d(
    builder: &mut LayerBuilder,
    name: &str,
    output_range: Range<usize>,
    inputs: &[Value],
    activation: Activation,
) -> Result<Value, ModelError> {
    let input_major_weights = builder.checkpoint.load_f32(&format!("{name}.weight"))?;
    let bias = builder.checkpoint.load_f32(&format!("{name}.bias"))?;
    let selected_bias =
        bias.get(output_range.clone()).ok_or_else(|| ModelError::LayerOutputCountMismatch {
            layer: name.into(),
            expected_count: output_range.end,
            actual_count: bias.len(),
        })?;
    let get_column =
        |output_index: usize| input_major_weights.iter().skip(output_index).step_by(bias.len()).copied();
    let output_major_weights: Vec<f32> = output_range.flat_map(get_column).collect();
    let weights = QuantizedMatrix::from_linear_weights(&output_major_weights, selected_bias.len())?;
    builder.graph.add_linear(inputs, weights, Some(selected_bias.into()), activation)
}

/// Adds the final norm and the tied output projection, and returns the log-probabilities.
///
/// A few of GPT-2's final features are very large, but nearly the same for every token. They would take up the
/// quantization range and change perplexities by half. So the embedding columns are standardized: their means only
/// shift all logits equally, and their standard deviations are folded into the norm.
fn add_language_model_head(
    builder: &mut LayerBuilder,
    config: &TransformerConfig,
    states: Value,
) -> Result<Value, ModelError> {
    let mut embeddings = builder.checkpoint.load_f32("wte.weight")?;
    let mut norm_weight = builder.checkpoint.load_f32("ln_f.weight")?;
    let mut norm_bias = builder.checkpoint.load_f32("ln_f.bias")?;
    for (column, deviation) in
        standardize_columns(&mut embeddings, config.hidden_size).into_iter().enumerate()
    {
        norm_weight[column] *= deviation;
        norm_bias[column] *= deviation;
    }
    let normalized =
        builder.graph.add_norm(&[states], norm_weight, Some(norm_bias), config.layer_norm_eps)?;
    let weights = QuantizedMatrix::from_linear_weights(&embeddings, embeddings.len() / config.hidden_size)?;
    let logits = builder.graph.add_linear(&[normalized], weights, None, Activation::None)?;
    builder.graph.add_log_softmax(logits)
}

/// Gives each column of `matrix` a mean of 0 and a standard deviation of 1. Returns the original deviations.
fn standardize_columns(matrix: &mut [f32], column_count: usize) -> Vec<f32> {
    let row_count = (matrix.len() / column_count) as f32;
    let compute_column_means = |matrix: &[f32], map: fn(f32) -> f32| {
        let mut means = vec![0.0; column_count];
        for row in matrix.chunks_exact(column_count) {
            for (mean, &value) in means.iter_mut().zip(row) {
                *mean += map(value) / row_count;
            }
        }
        means
    };
    let means = compute_column_means(matrix, |value| value);
    for (value, mean) in matrix.iter_mut().zip(means.iter().cycle()) {
        *value -= mean;
    }
    let variances = compute_column_means(matrix, |value| value * value);
    let deviations: Vec<f32> = variances.into_iter().map(|variance| variance.sqrt().max(1e-8)).collect();
    for (value, deviation) in matrix.iter_mut().zip(deviations.iter().cycle()) {
        *value /= deviation;
    }
    deviations
}

impl Decoder for &Gpt2 {
    fn start_token_id(&self) -> TokenId {
        self.start_token_id
    }

    fn layer_count(&self) -> usize {
        self.layer_count
    }

    fn run(&self, input: &DecoderInput) -> anyhow::Result<Vec<Output>> {
        let past_count = input.past_token_count();
        let new_count = input.token_ids.len();
        let position_ids: Vec<i32> =
            input.positions[past_count..].iter().map(|&position| position as i32).collect();
        let attention_bias: Vec<f32> =
            input.attention_mask.iter().map(|&is_visible| if is_visible { 0.0 } else { MASK_BIAS }).collect();
        let token_shape = [1, new_count];
        let bias_shape = [1, 1, new_count, past_count + new_count];
        let past_shape = [1, past_count, 2 * self.hidden_size];
        let mut inputs = vec![
            Input::I32(&token_shape, &input.token_ids),
            Input::I32(&token_shape, &position_ids),
            Input::F32(&bias_shape, &attention_bias),
        ];
        inputs.extend(input.past_key_values.iter().map(|past| Input::F32(&past_shape, past)));
        self.model.run(&inputs)
    }
}
