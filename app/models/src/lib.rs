//! Transformer architectures, assembled from the named tensors of a Hugging Face checkpoint, and decoding.

mod bert;
mod config;
pub mod decoding;
pub mod flan_t5;
pub mod gpt2;
mod layer_builder;
mod masked_lm;
pub mod math;
pub mod t5;
pub mod tokenizer;

pub use bert::Bert;
pub use config::TransformerConfig;
pub use layer_builder::LayerBuilder;
pub use margin_infer::ModelError;
pub use masked_lm::MaskedBert;
