//! Pretrained GPT-2 and BERT models from the Hugging Face hub or a directory, quantized at load time.

use anyhow::{Context, Result, bail, ensure};
use margin_eval::prompt_search::TemplateScorer;
use margin_llm::native_language::template::{OBJECT_PLACEHOLDER, SUBJECT_PLACEHOLDER};
use margin_models::decoding::{PrefixCache, TokenId};
use margin_models::gpt2::Gpt2;
use margin_models::{MaskedBert, TransformerConfig, tokenizer};
use serde::Deserialize;
use tokenizers::Tokenizer;

/// The positions reserved for the start and end tokens.
const SPECIAL_TOKEN_COUNT: usize = 2;

enum Network {
    Causal(Box<Gpt2>),
    Masked(Box<MaskedBert>),
}

pub struct PretrainedLanguageModel {
    network: Network,
    tokenizer: Tokenizer,
    /// Excludes the special tokens.
    max_input_tokens: usize,
}

impl PretrainedLanguageModel {
    /// Loads `model_name`, which is a directory or else a repository on the hub.
    pub fn load(model_name: &str) -> Result<Self> {
        let read_file = |file_name| margin_hub::read_model_file(model_name, file_name);
        let config_json: serde_json::Value =
            serde_json::from_slice(&read_file("config.json")?).context("config.json")?;
        let is_causal = match config_json["model_type"].as_str() {
            Some("gpt2") => true,
            Some("bert") => false,
            model_type => bail!(
                "model_type in config.json is {}, but only gpt2 and bert are supported",
                model_type.unwrap_or("missing")
            ),
        };
        let config = TransformerConfig::deserialize(config_json).context("config.json")?;
        ensure!(
            config.hidden_act.starts_with("gelu"),
            "the activation in config.json is {}, but only GELU is supported",
            config.hidden_act
        );
        let tokenizer = tokenizer::load_tokenizer(&read_file("tokenizer.json")?)?;
        let safetensors = read_file("model.safetensors")?;
        let network = if is_causal {
            let bos_id = tokenizer
                .token_to_id("[CLS]")
                .map(|id| id as TokenId)
                .or(config.bos_token_id)
                .context("config.json has no bos_token_id")?;
            Network::Causal(Gpt2::new(&safetensors, &config, bos_id)?.into())
        } else {
            Network::Masked(MaskedBert::new(&safetensors, &config, &tokenizer)?.into())
        };
        let max_input_tokens = config.max_position_embeddings.saturating_sub(SPECIAL_TOKEN_COUNT);
        Ok(Self { network, tokenizer, max_input_tokens })
    }

    fn encode_text(&self, text: &str) -> Result<Vec<TokenId>> {
        let token_ids = tokenizer::encode_text(&self.tokenizer, text)?;
        self.validate_token_count(token_ids.len())?;
        Ok(token_ids)
    }

    fn validate_token_count(&self, token_count: usize) -> Result<()> {
        ensure!(
            token_count <= self.max_input_tokens,
            "the input has {token_count} tokens, but the model's limit is {}",
            self.max_input_tokens
        );
        Ok(())
    }

    /// Returns the vocabulary index of `word`, or `None` if it is not a single token.
    pub fn get_token_id(&self, word: &str) -> Option<usize> {
        self.tokenizer.token_to_id(word).map(|id| id as usize)
    }

    /// Returns the perplexity of each sentence, or its pseudo-perplexity under a masked model.
    pub fn compute_perplexities(&self, sentences: &[String]) -> Result<Vec<f32>> {
        let sequences: Vec<Vec<TokenId>> =
            sentences.iter().map(|sentence| self.encode_text(sentence)).collect::<Result<_>>()?;
        let perplexities = match &self.network {
            Network::Causal(model) => PrefixCache::new(&**model).compute_perplexities(&sequences)?,
            Network::Masked(model) => sequences
                .iter()
                .map(|token_ids| model.compute_pseudo_perplexity(token_ids))
                .collect::<Result<Vec<_>, _>>()?,
        };
        Ok(perplexities)
    }
}

impl TemplateScorer for PretrainedLanguageModel {
    type Error = anyhow::Error;

    /// Masks `[Y]`, and returns the log probability of every vocabulary token there.
    fn score_labels(&self, template: &str, subject: &str) -> Result<Vec<f32>> {
        let Network::Masked(model) = &self.network else {
            bail!("masked token prediction needs a bert model, but model_type is gpt2")
        };
        let (prefix, suffix) = template
            .split_once(OBJECT_PLACEHOLDER)
            .with_context(|| format!("the template {template:?} has no [Y]"))?;
        let prefix_ids = self.encode_text(&prefix.replace(SUBJECT_PLACEHOLDER, subject))?;
        let suffix_ids = self.encode_text(&suffix.replace(SUBJECT_PLACEHOLDER, subject))?;
        self.validate_token_count(prefix_ids.len() + 1 + suffix_ids.len())?;
        Ok(model.predict_masked_token(&prefix_ids, &suffix_ids)?.values()?.to_vec())
    }
}

#[cfg(test)]
mod model_quality {
    use super::*;

    /// The tolerance for quantization error, as the absolute log of the ratio of two perplexities.
    const MAX_LOG_RATIO: f32 = 0.12;

    /// Each case is a sentence and its perplexity from the Python `transformers` library, in 32-bit floats.
    fn assert_perplexities(model_name: &str, cases: [(&str, f32); 2]) {
        let sentences = cases.map(|(sentence, _)| sentence.to_string());
        let model = PretrainedLanguageModel::load(model_name).unwrap();
        let perplexities = model.compute_perplexities(&sentences).unwrap();
        for (actual, (sentence, expected)) in perplexities.into_iter().zip(cases) {
            assert!(
                (actual / expected).ln().abs() < MAX_LOG_RATIO,
                "{sentence}: {actual}, expected {expected}"
            );
        }
    }

    #[test]
    fn causal_perplexity_matches_transformers() {
        assert_perplexities(
            "distilbert/distilgpt2",
            [
                ("The train was late, so we walked to the museum.", 48.56),
                ("The train were late, so we walks to museum.", 392.7),
            ],
        );
    }

    #[test]
    fn masked_pseudo_perplexity_matches_transformers() {
        assert_perplexities(
            "google-bert/bert-base-chinese",
            [("我每天在学校看比赛。", 1.921), ("我每天再学效看比塞。", 576.8)],
        );
    }
}
