//! BERT as a masked language model, which scores a sentence by masking and predicting each token in turn.

use margin_infer::{Activation, Input, Output, Value};
use margin_pack::Pack;
use tokenizers::Tokenizer;

use crate::config::parse_config;
use crate::decoding::{TokenId, compute_perplexity};
use crate::tokenizer::load_tokenizer;
use crate::{Bert, LayerBuilder, ModelError, TransformerConfig};

/// BERT with its masked language modeling head. Its methods take token ids without special tokens.
pub struct MaskedBert {
    model: Bert,
    pub tokenizer: Tokenizer,
    cls_id: TokenId,
    sep_id: TokenId,
    mask_id: TokenId,
}

impl MaskedBert {
    /// Loads the model from a pack's `config.json`, `model.safetensors` and `tokenizer.json`.
    pub fn load(mut pack: Pack) -> Result<Self, ModelError> {
        let config = parse_config(&pack.take("config.json")?)?;
        Self::new(&pack.take("model.safetensors")?, &config, &load_tokenizer(&pack.take("tokenizer.json")?)?)
    }

    pub fn new(
        safetensors: &[u8],
        config: &TransformerConfig,
        tokenizer: &Tokenizer,
    ) -> Result<Self, ModelError> {
        let model = Bert::new(safetensors, config, add_prediction_head)?;
        let get_token_id = |token| {
            tokenizer.token_to_id(token).map(|id| id as TokenId).ok_or(ModelError::MissingToken { token })
        };
        Ok(Self {
            model,
            tokenizer: tokenizer.clone(),
            cls_id: get_token_id("[CLS]")?,
            sep_id: get_token_id("[SEP]")?,
            mask_id: get_token_id("[MASK]")?,
        })
    }

    /// Returns the log-probability of each vocabulary token at a mask between `prefix_ids` and `suffix_ids`.
    pub fn predict_masked_token(
        &self,
        prefix_ids: &[TokenId],
        suffix_ids: &[TokenId],
    ) -> anyhow::Result<Output> {
        let input_ids = [&[self.cls_id], prefix_ids, &[self.mask_id], suffix_ids, &[self.sep_id]].concat();
        let mask_position = 1 + prefix_ids.len() as i32;
        self.model.run(&input_ids, Some(Input::I32(&[1], &[mask_position])))
    }

    /// Returns the log-probability of `token_ids[index]` when it is masked.
    pub fn compute_log_probability(&self, token_ids: &[TokenId], index: usize) -> anyhow::Result<f32> {
        let log_probabilities = self.predict_masked_token(&token_ids[..index], &token_ids[index + 1..])?;
        Ok(log_probabilities.values()?[token_ids[index] as usize])
    }

    /// Returns the pseudo-perplexity of `token_ids`, at the cost of one forward pass per token.
    pub fn compute_pseudo_perplexity(&self, token_ids: &[TokenId]) -> anyhow::Result<f32> {
        let mut log_likelihood = 0.0;
        for index in 0..token_ids.len() {
            log_likelihood += self.compute_log_probability(token_ids, index)?;
        }
        Ok(compute_perplexity(log_likelihood, token_ids.len()))
    }
}

/// Adds the head, which runs only on the masked position. That position becomes an input of the model.
fn add_prediction_head(builder: &mut LayerBuilder, states: Value) -> Result<Value, ModelError> {
    let mask_position = builder.graph.add_i32_input(&["1"])?;
    let mut state = builder.graph.gather_rows(states, mask_position)?;
    state = builder.add_linear("cls.predictions.transform.dense", &[state], Activation::Gelu)?;
    state = builder.add_norm("cls.predictions.transform.LayerNorm", &[state])?;
    let tied_weights = builder.checkpoint.load_linear_weights("embeddings.word_embeddings.weight")?;
    let bias = builder.checkpoint.load_f32("cls.predictions.bias")?;
    let logits = builder.graph.add_linear(&[state], tied_weights, Some(bias), Activation::None)?;
    builder.graph.add_log_softmax(logits)
}
