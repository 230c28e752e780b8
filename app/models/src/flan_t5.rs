//! Builds FLAN-T5 from a checkpoint, with the same graph inputs and outputs as the corrector's encoder and decoder.

use margin_infer::{Activation, Model, Value};
use serde::Deserialize;

use crate::config::parse_config;
use crate::t5::{T5, T5Config};
use crate::{LayerBuilder, ModelError};

/// The fields of the checkpoint's `config.json`, under their names there.
#[derive(Deserialize)]
struct FlanT5Config {
    /// The width of one attention head.
    d_kv: usize,
    num_heads: usize,
    num_layers: usize,
    num_decoder_layers: usize,
    layer_norm_epsilon: f32,
    relative_attention_max_distance: usize,
}

/// Builds the model from the contents of its `config.json` and `model.safetensors`.
pub fn load_flan_t5(config_json: &[u8], safetensors: &[u8]) -> Result<T5, ModelError> {
    let config: FlanT5Config = parse_config(config_json)?;
    let encoder_builder = StackBuilder::new(safetensors, &config)?;
    let decoder_builder = StackBuilder::new(safetensors, &config)?;
    let t5_config = T5Config {
        decoder_layer_count: config.num_decoder_layers,
        key_width: config.d_kv * config.num_heads,
        encoder_bias: encoder_builder.load_position_bias("encoder")?,
        decoder_bias: decoder_builder.load_position_bias("decoder")?,
    };
    T5::new(encoder_builder.build_encoder()?, decoder_builder.build_decoder()?, t5_config)
}

/// Returns T5's bucket for `relative_position`, which is the key's position minus the query's. Short distances have
/// a bucket each, and longer ones share buckets on a logarithmic scale up to `max_distance`.
fn get_relative_position_bucket(
    relative_position: isize,
    is_bidirectional: bool,
    bucket_count: usize,
    max_distance: usize,
) -> usize {
    let buckets_per_direction = if is_bidirectional { bucket_count / 2 } else { bucket_count };
    let distance = if is_bidirectional { relative_position } else { relative_position.min(0) }.unsigned_abs();
    let exact_count = buckets_per_direction / 2;
    let log_fraction =
        (distance as f64 / exact_count as f64).log2() / (max_distance as f64 / exact_count as f64).log2();
    let log_bucket =
        (exact_count + (log_fraction * exact_count as f64) as usize).min(buckets_per_direction - 1);
    let direction_offset = buckets_per_direction * usize::from(is_bidirectional && relative_position > 0);
    direction_offset + if distance < exact_count { distance } else { log_bucket }
}

/// Builds the graph of one stack: the encoder or the decoder.
struct StackBuilder<'a> {
    layers: LayerBuilder<'a>,
    config: &'a FlanT5Config,
}

impl<'a> StackBuilder<'a> {
    fn new(safetensors: &'a [u8], config: &'a FlanT5Config) -> Result<Self, ModelError> {
        Ok(Self { layers: LayerBuilder::new(safetensors, config.layer_norm_epsilon)?, config })
    }

    /// Expands the bucketed bias of `stack_name` to one table per head, indexed by relative position.
    fn load_position_bias(&self, stack_name: &str) -> Result<Vec<Vec<f32>>, ModelError> {
        let name = format!("{stack_name}.block.0.layer.0.SelfAttention.relative_attention_bias.weight");
        let bias_by_bucket = self.layers.checkpoint.load_f32(&name)?;
        let head_count = self.config.num_heads;
        let max_distance = self.config.relative_attention_max_distance;
        let get_bias = |head: usize, relative_position: isize| {
            let bucket_count = bias_by_bucket.len() / head_count;
            let bucket = get_relative_position_bucket(
                relative_position,
                stack_name == "encoder",
                bucket_count,
                max_distance,
            );
            bias_by_bucket[bucket * head_count + head]
        };
        let build_table = |head| {
            let relative_positions = -(max_distance as isize)..=max_distance as isize;
            relative_positions.map(|relative_position| get_bias(head, relative_position)).collect()
        };
        Ok((0..head_count).map(build_table).collect())
    }

    /// Adds the concatenated `projections` of the module `attention_name`. They are among `q`, `k` and `v`, in order.
    fn add_projections(
        &mut self,
        input: Value,
        attention_name: &str,
        projections: &[&str],
    ) -> Result<Value, ModelError> {
        let names: Vec<String> =
            projections.iter().map(|projection| format!("{attention_name}.{projection}")).collect();
        // The attention kernel divides the scores by √d_kv and T5 does not, so the queries are scaled to cancel it.
        let first_layer_scale = if projections[0] == "q" { (self.config.d_kv as f32).sqrt() } else { 1.0 };
        self.layers.add_concatenated_linear(&names, input, first_layer_scale)
    }

    /// Adds the output projection of the module `attention_name` to `residual`.
    fn add_attention_output(
        &mut self,
        residual: Value,
        context: Value,
        attention_name: &str,
    ) -> Result<Value, ModelError> {
        self.layers.add_linear(&format!("{attention_name}.o"), &[context, residual], Activation::None)
    }

    /// Adds a gated-GELU feed-forward sublayer, with its norm and its residual connection.
    fn add_feed_forward(&mut self, states: Value, sublayer_name: &str) -> Result<Value, ModelError> {
        let normalized = self.layers.add_norm(&format!("{sublayer_name}.layer_norm"), &[states])?;
        let qualify_name = |module: &str| format!("{sublayer_name}.DenseReluDense.{module}");
        let gate = self.layers.add_linear(&qualify_name("wi_0"), &[normalized], Activation::Gelu)?;
        let intermediate = self.layers.add_linear(&qualify_name("wi_1"), &[normalized], Activation::None)?;
        let gated = self.layers.graph.multiply_elementwise(gate, intermediate)?;
        self.layers.add_linear(&qualify_name("wo"), &[gated, states], Activation::None)
    }

    fn build_encoder(mut self) -> Result<Model, ModelError> {
        let head_count = self.config.num_heads;
        let token_ids = self.layers.graph.add_i32_input(&["1", "source"])?;
        let position_bias =
            self.layers.graph.add_f32_input(&["1", &head_count.to_string(), "source", "source"])?;
        let mut states = self.layers.add_embedding("shared", token_ids)?;
        for layer_index in 0..self.config.num_layers {
            let prefix = format!("encoder.block.{layer_index}.layer");
            let attention_name = format!("{prefix}.0.SelfAttention");
            let normalized = self.layers.add_norm(&format!("{prefix}.0.layer_norm"), &[states])?;
            let qkv = self.add_projections(normalized, &attention_name, &["q", "k", "v"])?;
            let context = self.layers.graph.add_self_attention(&[qkv, position_bias], head_count)?;
            states = self.add_attention_output(states, context, &attention_name)?;
            states = self.add_feed_forward(states, &format!("{prefix}.1"))?;
        }
        states = self.layers.add_norm("encoder.final_layer_norm", &[states])?;

        // The cross-attention keys and values depend only on the source, so they are computed once, here.
        let mut outputs = Vec::new();
        for layer_index in 0..self.config.num_decoder_layers {
            let attention_name = format!("decoder.block.{layer_index}.layer.1.EncDecAttention");
            outputs.push(self.add_projections(states, &attention_name, &["k", "v"])?);
        }
        self.layers.graph.build(&outputs)
    }

    fn build_decoder(mut self) -> Result<Model, ModelError> {
        let FlanT5Config { num_heads: head_count, num_decoder_layers: layer_count, d_kv, .. } = *self.config;
        let graph = &mut self.layers.graph;
        let token_ids = graph.add_i32_input(&["1", "new"])?;
        let attention_bias = graph.add_f32_input(&["1", &head_count.to_string(), "new", "past+new"])?;
        let key_value_width = (2 * head_count * d_kv).to_string();
        let mut add_key_value_inputs = |length_symbol: &str| -> Result<Vec<Value>, ModelError> {
            (0..layer_count).map(|_| graph.add_f32_input(&["1", length_symbol, &key_value_width])).collect()
        };
        let past_key_values = add_key_value_inputs("past")?;
        let source_key_values = add_key_value_inputs("source")?;

        let mut states = self.layers.add_embedding("shared", token_ids)?;
        let mut outputs = Vec::new();
        for layer_index in 0..layer_count {
            let prefix = format!("decoder.block.{layer_index}.layer");

            let attention_name = format!("{prefix}.0.SelfAttention");
            let normalized = self.layers.add_norm(&format!("{prefix}.0.layer_norm"), &[states])?;
            let queries = self.add_projections(normalized, &attention_name, &["q"])?;
            let new_key_values = self.add_projections(normalized, &attention_name, &["k", "v"])?;
            let key_values = self.layers.graph.concat_rows(past_key_values[layer_index], new_key_values)?;
            outputs.push(key_values);
            let context =
                self.layers.graph.add_attention(&[queries, key_values, attention_bias], head_count)?;
            states = self.add_attention_output(states, context, &attention_name)?;

            let attention_name = format!("{prefix}.1.EncDecAttention");
            let normalized = self.layers.add_norm(&format!("{prefix}.1.layer_norm"), &[states])?;
            let queries = self.add_projections(normalized, &attention_name, &["q"])?;
            let context =
                self.layers.graph.add_attention(&[queries, source_key_values[layer_index]], head_count)?;
            states = self.add_attention_output(states, context, &attention_name)?;

            states = self.add_feed_forward(states, &format!("{prefix}.2"))?;
        }
        states = self.layers.add_norm("decoder.final_layer_norm", &[states])?;
        let logits = self.layers.add_linear("lm_head", &[states], Activation::None)?;
        outputs.insert(0, self.layers.graph.add_log_softmax(logits)?);
        self.layers.graph.build(&outputs)
    }
}

#[cfg(test)]
mod tests {
    use super::get_relative_position_bucket;

    /// The expected values are from `T5Attention._relative_position_bucket` in transformers.
    #[test]
    fn relative_position_buckets_match_transformers() {
        let encoder_buckets = [-128, -64, -16, -8, -7, 0, 1, 11, 12, 90, 91]
            .map(|position| get_relative_position_bucket(position, true, 32, 128));
        assert_eq!(encoder_buckets, [15, 14, 10, 8, 7, 0, 17, 24, 25, 30, 31]);
        let decoder_buckets = [-128, -112, -64, -19, -18, -16, -15, 0, 5]
            .map(|position| get_relative_position_bucket(position, false, 32, 128));
        assert_eq!(decoder_buckets, [31, 30, 26, 17, 16, 16, 15, 0, 0]);
    }
}
