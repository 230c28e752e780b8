//! The errors that originate in this crate. Errors from packs and models are propagated unchanged.

use serde::de::DeserializeOwned;

/// An invalid model file, or a tokenizer failure.
#[derive(Debug, thiserror::Error)]
pub enum SemanticsError {
    #[error("cannot parse {file_name}")]
    InvalidJson { file_name: &'static str, source: serde_json::Error },
    /// The encoder's window has no capacity for text, or exceeds its position embeddings.
    #[error(
        "max_seq_length ({max_seq_length}) must be from 3 to max_position_embeddings ({max_position_embeddings})"
    )]
    InvalidMaxSequenceLength { max_seq_length: usize, max_position_embeddings: usize },
    #[error("the tokenizer must add 2 special tokens to a sequence, but it adds {token_count}")]
    UnexpectedSpecialTokenCount { token_count: usize },
    #[error("the tokenizer's vocabulary does not contain the special token {token}")]
    MissingSpecialToken { token: &'static str },
    #[error("tokenization failed")]
    Tokenization(#[source] tokenizers::Error),
    /// The contradiction classifier has weights for a feature that is never extracted.
    #[error("the contradiction weights name the unknown feature {feature_name:?}")]
    UnknownFeature { feature_name: String },
}

/// Parses `contents`, and names `file_name` in the error.
pub fn parse_json<T: DeserializeOwned>(
    file_name: &'static str,
    contents: &[u8],
) -> Result<T, SemanticsError> {
    serde_json::from_slice(contents).map_err(|source| SemanticsError::InvalidJson { file_name, source })
}
