//! The hyperparameters in a checkpoint's `config.json`.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::ModelError;
use crate::decoding::TokenId;

/// The configuration of BERT, DistilBERT or GPT-2. Fields have BERT's names, with the others' as aliases.
#[derive(Deserialize)]
pub struct TransformerConfig {
    pub(crate) model_type: String,
    #[serde(alias = "n_embd", alias = "dim")]
    pub hidden_size: usize,
    #[serde(alias = "n_layer", alias = "n_layers")]
    pub(crate) num_hidden_layers: usize,
    #[serde(alias = "n_head", alias = "n_heads")]
    pub(crate) num_attention_heads: usize,
    #[serde(alias = "n_positions")]
    pub max_position_embeddings: usize,
    #[serde(alias = "layer_norm_epsilon", default = "get_distilbert_epsilon")]
    pub(crate) layer_norm_eps: f32,
    #[serde(alias = "activation_function", alias = "activation")]
    pub hidden_act: String,
    pub bos_token_id: Option<TokenId>,
}

/// DistilBERT's configuration omits the epsilon of its layer norms.
fn get_distilbert_epsilon() -> f32 {
    1e-12
}

pub(crate) fn parse_config<T: DeserializeOwned>(json: &[u8]) -> Result<T, ModelError> {
    serde_json::from_slice(json).map_err(|error| ModelError::InvalidConfig(error.into()))
}
