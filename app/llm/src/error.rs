//! The errors of LLM requests, their classification from HTTP responses, and their localized messages.

use margin_types::{Message, message};
use serde_json::Value;

use crate::http::{Response, TIMEOUT_SECONDS};

const MAX_SERVER_MESSAGE_CHARACTERS: usize = 600;
/// A shorter API key is a placeholder such as `x`, and redacting it would corrupt the server's message.
const MIN_REDACTED_KEY_BYTES: usize = 8;
/// Substrings of an error's `type` or `code` that indicate an exhausted quota.
const QUOTA_ERROR_CODES: [&str; 5] = ["insufficient_quota", "credit", "spend", "usage_limit", "billing"];

/// The reason why an LLM request has no result. `Display` is for logs, and `to_message` is for users.
///
/// A `server_message` may be empty. It contains no API key and no control characters.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LlmError {
    /// The endpoint URL, the model name or the API key is unusable, so no request was sent.
    #[error("invalid endpoint configuration: {0}")]
    InvalidConfiguration(Message),
    #[error("the connection to the endpoint failed: {0}")]
    Unreachable(Message),
    #[error("the endpoint's CORS policy blocked the request")]
    Cors,
    #[error("the browser blocked an HTTP request from an HTTPS page")]
    MixedContent,
    #[error("the request timed out after {} seconds", TIMEOUT_SECONDS)]
    Timeout,
    #[error("the endpoint responded with a redirect")]
    Redirected,
    #[error("the endpoint rejected the API key")]
    InvalidApiKey,
    #[error("the endpoint does not have the requested model")]
    UnknownModel,
    #[error("the URL has no chat completion endpoint")]
    EndpointNotFound,
    #[error("the quota is exhausted: {server_message}")]
    QuotaExceeded { server_message: String },
    #[error("the rate limit is exceeded: {server_message}")]
    RateLimited { server_message: String },
    #[error("the server failed with status {status}: {server_message}")]
    ServerError { status: u16, server_message: String },
    /// Any error response that no other variant describes.
    #[error("the server rejected the request with status {status}: {server_message}")]
    Rejected { status: u16, server_message: String },
    #[error("the response is not a chat completion")]
    InvalidResponse,
    #[error("the model or a content filter refused the prompt")]
    Refusal,
    #[error("the completion is empty")]
    EmptyCompletion,
    #[error("the completion does not contain the requested answer")]
    NoValidAnswer,
    #[error("the text is too short to classify")]
    TextTooShort,
    #[error("the text is not English")]
    TextNotEnglish,
}

impl LlmError {
    /// Returns the message for users, which says how to resolve the error.
    pub fn to_message(&self) -> Message {
        match self {
            Self::InvalidConfiguration(advice) => advice.clone(),
            Self::Unreachable(cause) => message!("llm-unreachable", cause),
            Self::Cors => message!("llm-cors"),
            Self::MixedContent => message!("llm-mixed-content"),
            Self::Timeout => message!("llm-timeout", seconds = TIMEOUT_SECONDS as usize),
            Self::Redirected => message!("llm-redirected"),
            Self::InvalidApiKey => message!("llm-bad-key"),
            Self::UnknownModel => message!("llm-unknown-model"),
            Self::EndpointNotFound => message!("llm-wrong-address"),
            Self::QuotaExceeded { server_message } if server_message.is_empty() => message!("llm-quota"),
            Self::QuotaExceeded { server_message } => {
                message!("llm-quota").with_cause(Message::verbatim(server_message))
            }
            Self::RateLimited { server_message } if server_message.is_empty() => message!("llm-busy"),
            Self::RateLimited { server_message } => message!("llm-limited", said = server_message),
            Self::ServerError { status, server_message } => {
                message!("llm-server-fault", status = usize::from(*status), said = server_message)
            }
            Self::Rejected { status, server_message } => {
                let details = format!("{status} {server_message}");
                message!("llm-rejected", said = details.trim())
            }
            Self::InvalidResponse => message!("llm-not-an-endpoint"),
            Self::Refusal => message!("llm-refusal"),
            Self::EmptyCompletion => message!("llm-empty-reply"),
            Self::NoValidAnswer => message!("llm-no-answer"),
            Self::TextTooShort => message!("llm-too-short"),
            Self::TextNotEnglish => message!("llm-not-english"),
        }
    }

    /// Whether the same request may succeed after a delay.
    pub(crate) fn is_transient(&self) -> bool {
        matches!(self, Self::RateLimited { .. } | Self::ServerError { .. })
    }

    /// Classifies a response that is not a successful completion. Depending on the server, the error is an object, a
    /// string or an array of one object.
    pub(crate) fn from_response(response: &Response, api_key: &str) -> Self {
        let status = response.status;
        let body: Value = serde_json::from_str(&response.body).unwrap_or_default();
        let envelope = body.get(0).unwrap_or(&body);
        let error = envelope.get("error").unwrap_or(envelope);
        let raw_message = error.as_str().or(error["message"].as_str()).unwrap_or_default();
        let server_message = sanitize_message(raw_message, api_key);
        let lowercase_message = server_message.to_lowercase();
        let error_codes = format!("{} {}", error["type"], error["code"]);
        match status {
            300..400 => Self::Redirected,
            402 => Self::QuotaExceeded { server_message },
            _ if contains_any(&error_codes, &QUOTA_ERROR_CODES) => Self::QuotaExceeded { server_message },
            400 if lowercase_message.contains("credit balance") => Self::QuotaExceeded { server_message },
            // Gemini names the quota period only in the `quotaId` of the error's details.
            429 if response.body.contains("PerDay") => Self::QuotaExceeded { server_message },
            429 => Self::RateLimited { server_message },
            401 => Self::InvalidApiKey,
            400 | 403 if contains_any(&lowercase_message, &["api key", "api_key"]) => Self::InvalidApiKey,
            _ if error_codes.contains("model_not_found") => Self::UnknownModel,
            404 if lowercase_message.contains("model") => Self::UnknownModel,
            400 if lowercase_message.contains("model")
                && contains_any(&lowercase_message, &["not found", "does not exist", "invalid model"]) =>
            {
                Self::UnknownModel
            }
            404 | 405 => Self::EndpointNotFound,
            408 | 500.. => Self::ServerError { status, server_message },
            ..300 if server_message.is_empty() => Self::InvalidResponse,
            _ => Self::Rejected { status, server_message },
        }
    }
}

/// Redacts `api_key` from `raw_message`, replaces its control characters and limits its length.
fn sanitize_message(raw_message: &str, api_key: &str) -> String {
    let redacted_message = if api_key.len() < MIN_REDACTED_KEY_BYTES {
        raw_message.into()
    } else {
        raw_message.replace(api_key, "[key]")
    };
    redacted_message.replace(char::is_control, " ").chars().take(MAX_SERVER_MESSAGE_CHARACTERS).collect()
}

fn contains_any(text: &str, patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| text.contains(pattern))
}
