//! Generates a corrected sentence, and rejects degenerate output.

use anyhow::Result;
use margin_models::decoding::{PrefixCache, TokenId};
use margin_models::t5::{ConditionedDecoder, EOS_TOKEN_ID};
use margin_text::english::detokenizer::detokenize;
use margin_text::english::split_words;
use margin_text::word::is_punctuation;

use super::Corrector;

/// A correction may be this many words shorter than its source. If it keeps the last word, it may instead be up to
/// a quarter shorter.
const MAX_DROPPED_WORDS: usize = 3;
/// The longest phrase that is checked for consecutive repetition.
const MAX_REPEATED_PHRASE_WORDS: usize = 6;

impl Corrector {
    /// Decodes greedily, with `source_words` as the draft for speculative decoding. Returns `None` if the output is
    /// repetitive, truncated or empty, or contains a special token.
    pub fn generate_correction(
        &self,
        prefix_cache: &mut PrefixCache<ConditionedDecoder>,
        source_words: &[&str],
    ) -> Result<Option<Vec<String>>> {
        let draft_ids = self.tokenize(&detokenize(source_words))?;
        let max_tokens = draft_ids.len() * 5 / 4 + 8;
        let Some(mut token_ids) = prefix_cache.decode_speculatively(&draft_ids, EOS_TOKEN_ID, max_tokens)?
        else {
            return Ok(None);
        };
        // The last token is the end-of-sequence token.
        token_ids.pop();
        let generated_words = self.decode_words(&token_ids);
        let is_valid = token_ids.into_iter().all(Self::is_text_token)
            && is_valid_generation(
                source_words,
                &generated_words.iter().map(String::as_str).collect::<Vec<_>>(),
            );
        Ok(is_valid.then_some(generated_words))
    }

    /// Decodes `token_ids`, and splits the text into words.
    pub fn decode_words(&self, token_ids: &[TokenId]) -> Vec<String> {
        split_words(&self.decode_tokens(token_ids)).into_iter().map(|word| word.text).collect()
    }
}

/// Whether `generated_words` are not empty, truncated or more repetitive than `source_words`.
fn is_valid_generation(source_words: &[&str], generated_words: &[&str]) -> bool {
    let normalize_words = |words: &[&str]| -> Vec<String> {
        words.iter().filter(|word| !is_punctuation(word)).map(|word| word.to_lowercase()).collect()
    };
    let source = normalize_words(source_words);
    let target = normalize_words(generated_words);
    let dropped_count = source.len().saturating_sub(target.len());
    let is_truncated = dropped_count > MAX_DROPPED_WORDS
        && (dropped_count > source.len() / 4 || target.last() != source.last());
    !target.is_empty()
        && !is_truncated
        && count_max_repetitions(generated_words) <= count_max_repetitions(source_words).max(2)
}

/// Returns the highest number of consecutive occurrences of any short phrase in `words`.
fn count_max_repetitions(words: &[&str]) -> usize {
    let count_repetitions = |(start, length): (usize, usize)| {
        words[start..].chunks_exact(length).take_while(|phrase| words[start..].starts_with(phrase)).count()
    };
    (0..words.len())
        .flat_map(|start| (1..=MAX_REPEATED_PHRASE_WORDS).map(move |length| (start, length)))
        .map(count_repetitions)
        .max()
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    fn is_valid(source: &str, generated: &str) -> bool {
        let source_words: Vec<_> = source.split_whitespace().collect();
        let generated_words: Vec<_> = generated.split_whitespace().collect();
        super::is_valid_generation(&source_words, &generated_words)
    }

    #[test]
    fn repetitive_truncated_and_empty_generations_are_invalid() {
        let source =
            "We goes to the park and after that we plays a long game of chess with our old friends .";
        assert!(is_valid(
            source,
            "We go to the park and then we play a long game of chess with our old friends ."
        ));
        assert!(!is_valid(source, "We go to the park and after that we play a long game of chess ."));
        assert!(!is_valid(source, "We go with our old friends ."));
        assert!(!is_valid(
            source,
            "We go to the park to the park to the park and play chess with our old friends ."
        ));
        assert!(!is_valid("Hello .", ""));
        assert!(!is_valid("Hello .", "."));
        assert!(is_valid("It was very very very goood .", "It was very very very good ."));
    }
}
