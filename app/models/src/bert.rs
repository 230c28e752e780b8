//! BERT and DistilBERT encoders, with a task head that the caller supplies.

use margin_infer::{Activation, Input, Model, Output, Value};

use crate::decoding::TokenId;
use crate::{LayerBuilder, ModelError, TransformerConfig};

/// The names of an encoder layer's modules in a checkpoint.
struct ModuleNames {
    layer_prefix: &'static str,
    qkv_projections: [&'static str; 3],
    output_projection: &'static str,
    attention_norm: &'static str,
    up_projection: &'static str,
    down_projection: &'static str,
    feed_forward_norm: &'static str,
}

const BERT_NAMES: ModuleNames = ModuleNames {
    layer_prefix: "encoder.layer",
    qkv_projections: ["attention.self.query", "attention.self.key", "attention.self.value"],
    output_projection: "attention.output.dense",
    attention_norm: "attention.output.LayerNorm",
    up_projection: "intermediate.dense",
    down_projection: "output.dense",
    feed_forward_norm: "output.LayerNorm",
};

const DISTILBERT_NAMES: ModuleNames = ModuleNames {
    layer_prefix: "transformer.layer",
    qkv_projections: ["attention.q_lin", "attention.k_lin", "attention.v_lin"],
    output_projection: "attention.out_lin",
    attention_norm: "sa_layer_norm",
    up_projection: "ffn.lin1",
    down_projection: "ffn.lin2",
    feed_forward_norm: "output_layer_norm",
};

/// A BERT or DistilBERT encoder and its head.
pub struct Bert(Model);

impl Bert {
    /// Builds the model. `add_head` computes the output from the last hidden states, and may declare one more input.
    pub fn new(
        safetensors: &[u8],
        config: &TransformerConfig,
        add_head: impl FnOnce(&mut LayerBuilder, Value) -> Result<Value, ModelError>,
    ) -> Result<Self, ModelError> {
        let mut builder = LayerBuilder::new(safetensors, config.layer_norm_eps)?;
        let is_distilbert = config.model_type == "distilbert";

        let token_ids = builder.graph.add_i32_input(&["1", "tokens"])?;
        let word_embeddings = builder.add_embedding("embeddings.word_embeddings", token_ids)?;
        let position_ids = builder.graph.add_i32_input(&["1", "tokens"])?;
        let mut position_embeddings =
            builder.add_embedding("embeddings.position_embeddings", position_ids)?;
        if !is_distilbert {
            // Every token has type 0, so its type embedding is a constant.
            let mut type_embedding =
                builder.checkpoint.load_f32("embeddings.token_type_embeddings.weight")?;
            type_embedding.truncate(config.hidden_size);
            position_embeddings = builder.graph.add_bias(position_embeddings, &type_embedding)?;
        }
        let mut states = builder.add_norm("embeddings.LayerNorm", &[word_embeddings, position_embeddings])?;

        let names = if is_distilbert { DISTILBERT_NAMES } else { BERT_NAMES };
        for layer_index in 0..config.num_hidden_layers {
            let qualify_name = |module: &str| format!("{}.{layer_index}.{module}", names.layer_prefix);
            let qkv =
                builder.add_concatenated_linear(&names.qkv_projections.map(qualify_name), states, 1.0)?;
            let context = builder.graph.add_self_attention(&[qkv], config.num_attention_heads)?;
            states = builder.add_linear(
                &qualify_name(names.output_projection),
                &[context, states],
                Activation::None,
            )?;
            states = builder.add_norm(&qualify_name(names.attention_norm), &[states])?;
            let intermediate =
                builder.add_linear(&qualify_name(names.up_projection), &[states], Activation::Gelu)?;
            states = builder.add_linear(
                &qualify_name(names.down_projection),
                &[intermediate, states],
                Activation::None,
            )?;
            states = builder.add_norm(&qualify_name(names.feed_forward_norm), &[states])?;
        }
        let output = add_head(&mut builder, states)?;
        Ok(Self(builder.graph.build(&[output])?))
    }

    /// Returns the head's output for `token_ids`, which must include the special tokens. `head_input` is the input
    /// that the head declared, if any.
    pub fn run(&self, token_ids: &[TokenId], head_input: Option<Input>) -> anyhow::Result<Output> {
        let shape = [1, token_ids.len()];
        let position_ids: Vec<i32> = (0..token_ids.len() as i32).collect();
        let mut inputs = vec![Input::I32(&shape, token_ids), Input::I32(&shape, &position_ids)];
        inputs.extend(head_input);
        Ok(self.0.run(&inputs)?.remove(0))
    }
}
