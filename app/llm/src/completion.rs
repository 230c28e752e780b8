//! Parses a chat completion response.
//!
//! The body is traversed as a `Value`, since compatible servers omit fields, set them to null or give them other
//! types. Each such field counts as absent, where a derived struct would reject the entire response.

use serde_json::Value;

use crate::error::LlmError;
use crate::http::Response;

/// The first choice of a response.
pub struct Completion {
    /// The generated text, without any reasoning block.
    pub text: String,
    /// Whether generation stopped at the token limit.
    pub is_truncated: bool,
    /// Empty if the server returns no log probabilities.
    tokens: Vec<GeneratedToken>,
}

struct GeneratedToken {
    text: String,
    /// The most probable tokens at this position, with their probabilities.
    top_tokens: Vec<(String, f32)>,
}

impl GeneratedToken {
    fn from_json(token: &Value) -> Self {
        let get_text = |entry: &Value| entry["token"].as_str().unwrap_or_default().to_string();
        let parse_top_token = |entry: &Value| {
            let probability = entry["logprob"].as_f64()?.min(0.0).exp() as f32;
            Some((get_text(entry), probability))
        };
        let top_tokens = get_elements(&token["top_logprobs"]).iter().filter_map(parse_top_token).collect();
        Self { text: get_text(token), top_tokens }
    }
}

impl Completion {
    /// Parses `response`, or classifies its error. `api_key` is redacted from the server's error message.
    pub(crate) fn from_response(response: &Response, api_key: &str) -> Result<Self, LlmError> {
        let body: Value = serde_json::from_str(&response.body).unwrap_or_default();
        let choice = &body["choices"][0];
        if response.status != 200 || !choice.is_object() {
            return Err(LlmError::from_response(response, api_key));
        }
        let message = &choice["message"];
        let finish_reason = &choice["finish_reason"];
        let has_refusal = message["refusal"].as_str().is_some_and(|refusal| !refusal.is_empty());
        if finish_reason == "content_filter" || has_refusal {
            return Err(LlmError::Refusal);
        }
        Ok(Self {
            text: strip_reasoning(message["content"].as_str().unwrap_or_default()).into(),
            is_truncated: finish_reason == "length",
            tokens: get_elements(&choice["logprobs"]["content"])
                .iter()
                .map(GeneratedToken::from_json)
                .collect(),
        })
    }

    /// Returns each complete string value of the JSON field `field_name`, after the byte offset in `self.text` at
    /// which its content starts. The JSON may be truncated or surrounded by prose.
    pub fn find_string_values<'a>(
        &'a self,
        field_name: &str,
    ) -> impl Iterator<Item = (usize, String)> + use<'a> {
        let key = format!("\"{field_name}\"");
        let key_ends: Vec<usize> =
            self.text.match_indices(&key).map(|(offset, _)| offset + key.len()).collect();
        key_ends.into_iter().filter_map(|key_end| {
            let remainder = self.text[key_end..].trim_start().strip_prefix(':')?.trim_start();
            let value = serde_json::Deserializer::from_str(remainder).into_iter().next()?.ok()?;
            Some((self.text.len() - remainder.len() + 1, value))
        })
    }

    /// Returns the most probable continuations of `self.text[..offset]`, with their probabilities. They come from
    /// the `top_logprobs` of the token that contains `offset`, so the list is empty if the server returned none.
    pub(crate) fn get_top_continuations(&self, offset: usize) -> Vec<(&str, f32)> {
        let generated_text: String = self.tokens.iter().map(|token| token.text.as_str()).collect();
        let Some(text_start) = generated_text.rfind(&self.text) else { return vec![] };
        let target_offset = text_start + offset;
        let mut token_start = 0;
        for token in &self.tokens {
            // The token may start before `offset`, for example with the opening quotation mark.
            if let Some(prefix) = token.text.get(..target_offset - token_start)
                && prefix.len() < token.text.len()
            {
                return token
                    .top_tokens
                    .iter()
                    .filter_map(|(text, probability)| Some((text.strip_prefix(prefix)?, *probability)))
                    .collect();
            }
            token_start = target_offset.min(token_start + token.text.len());
        }
        vec![]
    }
}

/// Returns the elements of `value`, or none if it is not an array.
fn get_elements(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Removes the `<think>` block from `text`. Either tag may be absent: some chat templates open the block
/// themselves, and a truncated completion never closes it.
fn strip_reasoning(text: &str) -> &str {
    let answer = text.rsplit("</think>").next().unwrap_or(text);
    answer.split("<think>").next().unwrap_or(answer)
}
