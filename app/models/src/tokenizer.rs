//! Loads and runs subword tokenizers.

use tokenizers::Tokenizer;

use crate::ModelError;
use crate::decoding::TokenId;

/// Parses a `tokenizer.json`. The tokenizer never pads or truncates, and it encodes a special token that occurs in
/// its input, such as `[MASK]`, as ordinary text.
pub fn load_tokenizer(json: &[u8]) -> Result<Tokenizer, ModelError> {
    let mut tokenizer = Tokenizer::from_bytes(json).map_err(ModelError::InvalidTokenizer)?;
    tokenizer.with_padding(None).with_truncation(None).map_err(ModelError::InvalidTokenizer)?;
    tokenizer.set_encode_special_tokens(true);
    Ok(tokenizer)
}

/// Returns the token ids of `text`, without special tokens.
pub fn encode_text(tokenizer: &Tokenizer, text: &str) -> anyhow::Result<Vec<TokenId>> {
    let encoding = tokenizer.encode_fast(text, false).map_err(ModelError::Tokenization)?;
    Ok(encoding.get_ids().iter().map(|&id| id as TokenId).collect())
}
