//! Requests the evidence for a prediction. Each item must quote the essay, since a model can hallucinate examples.

use std::ops::Range;

use margin_text::english::split_words;
use margin_text::word::is_punctuation;
use margin_types::llm::Evidence;
use margin_types::native_language::NativeLanguage;

use super::prompts::{MAX_EVIDENCE_COUNT, build_evidence_prompt};
use crate::client::{Client, Transport};
use crate::completion::Completion;
use crate::error::LlmError;

const MAX_QUOTE_WORDS: usize = 30;
const MAX_REASON_CHARACTERS: usize = 400;

/// Returns disjoint spans of `essay` that indicate `language`, in text order, each with the model's reason.
pub async fn request_evidence(
    client: &Client<impl Transport>,
    essay: &str,
    language: NativeLanguage,
) -> Result<Vec<Evidence>, LlmError> {
    let completion = client.complete(&build_evidence_prompt(essay, language)).await?;
    Ok(parse_evidence(&completion, essay))
}

fn parse_evidence(completion: &Completion, essay: &str) -> Vec<Evidence> {
    let reasons: Vec<_> = completion.find_string_values("reason").collect();
    let mut evidence: Vec<Evidence> = Vec::new();
    for (quote_offset, quote) in completion.find_string_values("quote") {
        let matching_reason = reasons
            .iter()
            .find(|(reason_offset, _)| are_in_same_object(&completion.text, quote_offset, *reason_offset));
        if let Some(span) = find_quote(essay, &quote)
            && let Some((_, reason)) = matching_reason
            && evidence.len() < MAX_EVIDENCE_COUNT
            && evidence.iter().all(|item| item.span.end <= span.start || span.end <= item.span.start)
        {
            let reason =
                reason.trim().replace(char::is_control, " ").chars().take(MAX_REASON_CHARACTERS).collect();
            evidence.push(Evidence { span, reason });
        }
    }
    evidence.sort_by_key(|item| item.span.start);
    evidence
}

/// Whether no object boundary lies between two byte offsets of `json`, which may be truncated.
fn are_in_same_object(json: &str, first_offset: usize, second_offset: usize) -> bool {
    let text_between = &json[first_offset.min(second_offset)..first_offset.max(second_offset)];
    !text_between.split('}').skip(1).any(|after_brace| after_brace.trim_start().starts_with([',', '{']))
}

/// Returns the byte range of the first occurrence of `quote` in `essay`. It matches whole words, and ignores case,
/// whitespace and punctuation.
fn find_quote(essay: &str, quote: &str) -> Option<Range<usize>> {
    let essay_words = split_lowercase_words(essay);
    let quote_words = split_lowercase_words(quote);
    let word_count = quote_words.len();
    if !(1..=MAX_QUOTE_WORDS).contains(&word_count) {
        return None;
    }
    let matched_words = essay_words.windows(word_count).find(|window| {
        window.iter().zip(&quote_words).all(|(essay_word, quote_word)| essay_word.text == quote_word.text)
    })?;
    Some(matched_words[0].span.start..matched_words[word_count - 1].span.end)
}

struct LowercaseWord {
    text: String,
    span: Range<usize>,
}

fn split_lowercase_words(text: &str) -> Vec<LowercaseWord> {
    split_words(text)
        .into_iter()
        .filter(|word| !is_punctuation(&word.text))
        .map(|word| LowercaseWord { text: word.text.to_lowercase(), span: word.span })
        .collect()
}
