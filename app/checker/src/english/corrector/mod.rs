//! The corrector: a T5 model that generates a corrected sentence from a detection template. With an empty template,
//! it serves as a language model.

mod generation;
mod session;
pub mod template;

use anyhow::Result;
use margin_infer::{InstructionSet, Model};
use margin_models::decoding::{PrefixCache, TokenId};
use margin_models::t5::{ConditionedDecoder, T5};
use margin_pack::Pack;
use margin_text::english::detokenizer::detokenize;
use margin_text::english::split_words;
use margin_text::word::is_punctuation;
use tokenizers::Tokenizer;

use crate::error::CheckError;
use crate::logistic_model::CombinerParameters;
use crate::pack_json::take_json;
use crate::passage::PLACEHOLDER_WORD;

pub(crate) use session::CorrectorSession;

const UNKNOWN_TOKEN_ID: TokenId = 2;
/// The ids from this one on are the template's sentinel tokens, and unused rows of the embedding table.
const FIRST_SENTINEL_TOKEN_ID: TokenId = 32_000;
/// No English word is longer, and a longer string would cost one token for every one or two characters.
const MAX_WORD_BYTES: usize = 40;
/// The maximum length of a sentence whose perplexity is computed, including the end-of-sequence token.
const MAX_SCORED_TOKENS: usize = 512;

/// The T5 model, its tokenizer, and the combiner that is fitted to it.
pub struct Corrector {
    t5: T5,
    tokenizer: Tokenizer,
    pub(crate) combiner: CombinerParameters,
}

impl Corrector {
    pub fn load(pack: &mut Pack, instruction_set: InstructionSet) -> Result<Self> {
        let embedding_table = pack.take("pieces.bin")?;
        let decoder =
            Model::load_with_external_data(pack.take("decoder.onnx")?, &embedding_table, instruction_set)?;
        let encoder =
            Model::load_with_external_data(pack.take("encoder.onnx")?, &embedding_table, instruction_set)?;
        drop(embedding_table);
        let t5 = T5::new(encoder, decoder, take_json(pack, "config.json")?)?;
        let tokenizer =
            Tokenizer::from_bytes(pack.take("tokenizer.json")?).map_err(anyhow::Error::from_boxed)?;
        let thresholds = take_json(pack, "thresholds.json")?;
        Ok(Self { t5, tokenizer, combiner: CombinerParameters::load(pack, thresholds)? })
    }

    /// Returns the token ids of `text`, followed by the end-of-sequence token.
    pub fn tokenize(&self, text: &str) -> Result<Vec<TokenId>> {
        let encoding = self.tokenizer.encode_fast(text, true).map_err(anyhow::Error::from_boxed)?;
        Ok(encoding.get_ids().iter().map(|&id| id as TokenId).collect())
    }

    /// Converts `token_ids` to text. Each word keeps its leading space.
    pub fn decode_tokens(&self, token_ids: &[TokenId]) -> String {
        let tokens = token_ids.iter().filter_map(|&token_id| self.tokenizer.id_to_token(token_id as u32));
        tokens.collect::<String>().replace('▁', " ")
    }

    /// Whether `token_id` is a subword, and not a sentinel, padding, end-of-sequence or unknown token.
    pub fn is_text_token(token_id: TokenId) -> bool {
        (UNKNOWN_TOKEN_ID + 1..FIRST_SENTINEL_TOKEN_ID).contains(&token_id)
    }

    /// Returns `word` if the tokenizer can encode it. Otherwise returns an empty string for a symbol, and
    /// `PLACEHOLDER_WORD` for anything else.
    fn replace_unencodable_word<'a>(&self, word: &'a str) -> Result<&'a str> {
        let is_encodable = word.len() <= MAX_WORD_BYTES
            && (word.bytes().all(|byte| byte.is_ascii_alphanumeric())
                || self
                    .tokenize(word)?
                    .split_last()
                    .is_some_and(|(_, token_ids)| token_ids.iter().copied().all(Self::is_text_token)));
        Ok(match is_encodable {
            true => word,
            false if is_punctuation(word) => "",
            false => PLACEHOLDER_WORD,
        })
    }

    /// Encodes `template`, and returns an empty KV cache for decoding from it.
    pub fn create_prefix_cache(&self, template: &str) -> Result<PrefixCache<ConditionedDecoder<'_>>> {
        self.encode(template).map(PrefixCache::new)
    }

    /// Runs the encoder on `template`, and returns the decoder that is conditioned on it.
    pub fn encode(&self, template: &str) -> Result<ConditionedDecoder<'_>> {
        let decoder = self.t5.encode(&self.tokenize(template)?)?;
        Ok(decoder)
    }

    /// Returns the decoder for an empty template, which scores sentences unconditionally.
    pub fn create_language_model(&self) -> Result<PrefixCache<ConditionedDecoder<'_>>> {
        self.create_prefix_cache(template::SEPARATOR)
    }

    /// Returns the perplexity of each of `sentences`. Fails if one has more than `MAX_SCORED_TOKENS` tokens.
    pub fn compute_perplexities(&self, sentences: &[String]) -> Result<Vec<f32>> {
        let sequences = sentences
            .iter()
            .map(|sentence| self.tokenize_for_scoring(sentence))
            .collect::<Result<Vec<_>>>()?;
        let perplexities = self.create_language_model()?.compute_perplexities(&sequences)?;
        Ok(perplexities)
    }

    fn tokenize_for_scoring(&self, sentence: &str) -> Result<Vec<TokenId>> {
        let words = split_words(sentence);
        let model_words =
            words.iter().map(|word| self.replace_unencodable_word(&word.text)).collect::<Result<Vec<_>>>()?;
        let token_ids = self.tokenize(&detokenize(&model_words))?;
        if token_ids.len() > MAX_SCORED_TOKENS {
            return Err(CheckError::TooManyTokens {
                token_count: token_ids.len(),
                max_token_count: MAX_SCORED_TOKENS,
            }
            .into());
        }
        Ok(token_ids)
    }
}
