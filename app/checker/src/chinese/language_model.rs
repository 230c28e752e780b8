//! Pseudo-perplexity from a masked language model, which predicts each token from a local context window.

use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard};

use anyhow::Result;
use lru::LruCache;
use margin_models::decoding::{TokenId, compute_perplexity};
use margin_models::{MaskedBert, tokenizer};

/// The number of context tokens on each side of the masked token. Variants of a sentence share the cached
/// predictions for all tokens that are further than this from their differences.
const CONTEXT_RADIUS_TOKENS: usize = 7;
const MAX_CACHE_ENTRIES: NonZeroUsize = NonZeroUsize::new(8192).unwrap();

/// A window of tokens, and the position in it of the token to predict.
#[derive(PartialEq, Eq, Hash)]
struct MaskedWindow {
    token_ids: Vec<TokenId>,
    mask_position: usize,
}

/// A masked language model with an LRU cache of its predictions.
pub struct LanguageModel {
    model: MaskedBert,
    log_probability_cache: Mutex<LruCache<MaskedWindow, f32>>,
}

impl LanguageModel {
    pub fn new(model: MaskedBert) -> Self {
        Self { model, log_probability_cache: Mutex::new(LruCache::new(MAX_CACHE_ENTRIES)) }
    }

    /// Returns the pseudo-perplexity of the sentence that consists of `units`.
    pub fn compute_perplexity(&self, units: &[&str]) -> Result<f32> {
        let token_ids = tokenizer::encode_text(&self.model.tokenizer, &units.join(" "))?;
        let mut log_probability_sum = 0.0;
        for index in 0..token_ids.len() {
            let start = index.saturating_sub(CONTEXT_RADIUS_TOKENS);
            let end = token_ids.len().min(index + CONTEXT_RADIUS_TOKENS + 1);
            let window =
                MaskedWindow { token_ids: token_ids[start..end].to_vec(), mask_position: index - start };
            log_probability_sum += self.get_or_compute_log_probability(window)?;
        }
        Ok(compute_perplexity(log_probability_sum, token_ids.len()))
    }

    /// Returns the log probability of the masked token. The cache is not locked while the model runs, so that
    /// threads can run it concurrently.
    fn get_or_compute_log_probability(&self, window: MaskedWindow) -> Result<f32> {
        if let Some(&log_probability) = self.lock_cache().get(&window) {
            return Ok(log_probability);
        }
        let log_probability = self.model.compute_log_probability(&window.token_ids, window.mask_position)?;
        self.lock_cache().put(window, log_probability);
        Ok(log_probability)
    }

    fn lock_cache(&self) -> MutexGuard<'_, LruCache<MaskedWindow, f32>> {
        self.log_probability_cache.lock().expect("log_probability_cache is never locked during a panic")
    }
}
