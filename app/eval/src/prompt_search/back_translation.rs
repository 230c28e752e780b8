//! Paraphrases a template by translating it into pivot languages and back.

use std::cmp::Reverse;

use margin_llm::{Client, LlmError, Prompt, Transport, quote_as_json};
use serde_json::json;

use super::is_template;

/// A chat endpoint has no beam search, so the variety comes from using several pivots.
const PIVOT_LANGUAGES: [&str; 6] = ["German", "French", "Spanish", "Russian", "Japanese", "Chinese"];
const MAX_TRANSLATION_CHARACTERS: usize = 200;
const MAX_TRANSLATION_TOKENS: u32 = 120;

struct Paraphrase {
    template: String,
    round_trip_count: usize,
}

/// Returns the distinct paraphrases of `template`, the most frequent first. A round trip that loses a placeholder
/// is discarded.
pub async fn back_translate(
    client: &Client<impl Transport>,
    template: &str,
) -> Result<Vec<String>, LlmError> {
    let mut paraphrases: Vec<Paraphrase> = Vec::new();
    for pivot_language in PIVOT_LANGUAGES {
        let Some(translation) = translate_template(client, template, pivot_language).await? else { continue };
        let Some(round_trip) = translate_template(client, &translation, "English").await? else { continue };
        if round_trip == template {
            continue;
        }
        match paraphrases.iter_mut().find(|paraphrase| paraphrase.template == round_trip) {
            Some(paraphrase) => paraphrase.round_trip_count += 1,
            None => paraphrases.push(Paraphrase { template: round_trip, round_trip_count: 1 }),
        }
    }
    paraphrases.sort_by_key(|paraphrase| Reverse(paraphrase.round_trip_count));
    Ok(paraphrases.into_iter().map(|paraphrase| paraphrase.template).collect())
}

/// Translates `template` into `language`. Returns `None` if the response is too long or is not a template.
async fn translate_template(
    client: &Client<impl Transport>,
    template: &str,
    language: &str,
) -> Result<Option<String>, LlmError> {
    let prompt = Prompt {
        system: format!(
            "Translate the text into {language}. Keep [X] and [Y] exactly as they are. \
             Reply with only JSON: {{\"translation\": \"...\"}}"
        ),
        turns: vec![quote_as_json(template)],
        field_schemas: json!({"translation": {"type": "string"}}),
        max_tokens: MAX_TRANSLATION_TOKENS,
    };
    let completion = client.complete(&prompt).await?;
    let translation =
        completion.find_string_values("translation").next().map(|(_, text)| text.trim().to_string());
    Ok(translation.filter(|text| is_template(text) && text.chars().count() <= MAX_TRANSLATION_CHARACTERS))
}
