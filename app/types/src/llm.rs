//! LLM endpoint configuration, and the input and output of native language identification.

use std::net::IpAddr;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::native_language::NativeLanguage;
use crate::{Message, message};

/// The name and base URL of each known service.
pub const ENDPOINT_PRESETS: [(&str, &str); 6] = [
    ("OpenAI", "https://api.openai.com/v1"),
    ("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai"),
    ("Anthropic", "https://api.anthropic.com/v1"),
    ("Ollama", "http://localhost:11434/v1"),
    ("LM Studio", "http://localhost:1234/v1"),
    ("llama.cpp", "http://localhost:9931/v1"),
];
/// Minimum length of an essay for native language identification.
pub const MIN_ESSAY_WORDS: usize = 50;
/// The accuracy reported in the paper increases with essay length up to this value.
const RECOMMENDED_ESSAY_CHARACTERS: usize = 1250;
/// Maximum length of the text sent to the LLM. More would not improve accuracy, and would exceed a small model's
/// context size.
pub const MAX_SENT_CHARACTERS: usize = 4000;
pub const MAX_PROMPT_COUNT: usize = 5;
pub const MAX_TEMPLATE_CHARACTERS: usize = 300;
/// The default prompt template. `[X]` is the placeholder for the essay, and `[Y]` for the language.
pub const MANUAL_TEMPLATE: &str = "The closest native language of [X] is [Y].";
const PROMPT_SET_FORMAT_VERSION: u32 = 1;
const CHAT_COMPLETIONS_PATH: &str = "/chat/completions";

/// Returns the prefix of `essay` that is sent to the LLM: at most `MAX_SENT_CHARACTERS`, cut at whitespace if
/// possible.
pub fn truncate_essay(essay: &str) -> &str {
    let Some((end, _)) = essay.char_indices().nth(MAX_SENT_CHARACTERS) else { return essay };
    &essay[..essay[..end].rfind(char::is_whitespace).unwrap_or(end)]
}

/// Returns whether `essay` has fewer than `MIN_ESSAY_WORDS` words.
pub fn is_too_short(essay: &str) -> bool {
    essay.split_whitespace().nth(MIN_ESSAY_WORDS - 1).is_none()
}

/// Returns a warning if `essay` is short enough to reduce accuracy.
pub fn get_short_essay_notice(essay: &str) -> Option<Message> {
    (essay.chars().count() < RECOMMENDED_ESSAY_CHARACTERS).then(|| message!("guess-short"))
}

/// An OpenAI-compatible service and model, as the user entered them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Endpoint {
    #[serde(rename = "base")]
    pub base_url: String,
    pub model: String,
}

/// The validated URL of an `Endpoint`.
#[derive(Debug, PartialEq)]
pub struct EndpointUrl {
    /// The URL of the chat completions API.
    pub url: String,
    /// The host name, with the port if there is one.
    pub host: String,
    /// The scheme and `host`. An API key is bound to one origin.
    pub origin: String,
    /// Whether the host is on this device or its local network.
    pub is_local_network: bool,
}

impl EndpointUrl {
    /// Returns whether the traffic is encrypted or stays on the local network.
    pub fn is_secure(&self) -> bool {
        self.is_local_network || self.url.starts_with("https:")
    }
}

impl Endpoint {
    /// Validates and normalizes `base_url`. It must use HTTP or HTTPS, and have no user info or query, which
    /// could contain a secret.
    pub fn parse_url(&self) -> Result<EndpointUrl, Message> {
        let uri: http::Uri = self.base_url.trim().parse().map_err(|_| message!("not-an-address"))?;
        let (Some(scheme @ ("http" | "https")), Some(authority)) = (uri.scheme_str(), uri.authority()) else {
            return Err(message!("not-an-address"));
        };
        if authority.as_str().contains('@') || uri.query().is_some() {
            return Err(message!("address-has-secret"));
        }
        let hostname = authority.host().to_lowercase();
        let is_local_network = match hostname.trim_matches(['[', ']']).parse() {
            Ok(IpAddr::V4(ip)) => ip.is_loopback() || ip.is_private(),
            Ok(IpAddr::V6(ip)) => ip.is_loopback() || ip.is_unique_local(),
            Err(_) => hostname == "localhost" || hostname.ends_with(".local"),
        };
        let host = authority.as_str().to_lowercase();
        let origin = format!("{scheme}://{host}");
        let base_path = uri.path().trim_end_matches('/').trim_end_matches(CHAT_COMPLETIONS_PATH);
        let url = format!("{origin}{base_path}{CHAT_COMPLETIONS_PATH}");
        Ok(EndpointUrl { url, host, origin, is_local_network })
    }
}

/// Weighted prompt templates and their candidate languages. `margin prompts` writes this format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PromptSet {
    #[serde(rename = "format")]
    pub format_version: u32,
    pub languages: Vec<NativeLanguage>,
    pub prompts: Vec<WeightedPrompt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeightedPrompt {
    pub template: String,
    pub weight: f32,
}

impl Default for PromptSet {
    fn default() -> Self {
        let prompts = vec![WeightedPrompt { template: MANUAL_TEMPLATE.into(), weight: 1.0 }];
        Self { format_version: PROMPT_SET_FORMAT_VERSION, languages: NativeLanguage::toefl11(), prompts }
    }
}

impl PromptSet {
    /// Parses and validates a prompt set. Its languages are sorted and deduplicated.
    pub fn parse(json: &str) -> Result<Self, Message> {
        let prompt_set: Self = serde_json::from_str(json)
            .map_err(|error| message!("not-a-prompt-set", error = error.to_string()))?;
        let is_valid = |prompt: &WeightedPrompt| {
            (1e-6..=1e6).contains(&prompt.weight)
                && prompt.template.chars().count() <= MAX_TEMPLATE_CHARACTERS
        };
        if prompt_set.format_version != PROMPT_SET_FORMAT_VERSION {
            return Err(message!("prompt-set-format", format = prompt_set.format_version as usize));
        }
        if !(1..=MAX_PROMPT_COUNT).contains(&prompt_set.prompts.len())
            || !prompt_set.prompts.iter().all(is_valid)
        {
            return Err(message!(
                "prompt-set-limits",
                prompts = MAX_PROMPT_COUNT,
                characters = MAX_TEMPLATE_CHARACTERS
            ));
        }
        Ok(Self { languages: NativeLanguage::normalize_set(prompt_set.languages)?, ..prompt_set })
    }
}

/// One candidate native language.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LanguagePrediction {
    pub language: NativeLanguage,
    /// The model's probability, or the fraction of the prompts' votes. It is not calibrated.
    pub probability: f32,
}

/// A byte range of the essay that the model cites for its prediction, with its explanation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub span: Range<usize>,
    pub reason: String,
}

/// The result of native language identification.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NativeLanguageResult {
    /// Sorted by descending probability.
    #[serde(rename = "guesses")]
    pub predictions: Vec<LanguagePrediction>,
    /// Sorted by span, and disjoint.
    pub evidence: Vec<Evidence>,
    pub notice: Option<Message>,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_base_url(base_url: &str) -> Result<EndpointUrl, Message> {
        Endpoint { base_url: base_url.into(), model: String::new() }.parse_url()
    }

    #[test]
    fn a_base_url_is_normalized() {
        for base_url in
            ["https://llm.example/v1", " https://LLM.example/v1/ ", "https://llm.example/v1/chat/completions"]
        {
            assert_eq!(parse_base_url(base_url).unwrap().url, "https://llm.example/v1/chat/completions");
        }
    }

    #[test]
    fn only_https_and_local_network_urls_are_secure() {
        let is_secure = |base_url| parse_base_url(base_url).unwrap().is_secure();
        assert!(ENDPOINT_PRESETS.iter().all(|(_, base_url)| is_secure(base_url)));
        assert!(is_secure("http://192.168.1.5:8080"));
        assert!(is_secure("http://[::1]:80"));
        assert!(!is_secure("http://localhost.example/v1"));
    }

    #[test]
    fn a_url_that_is_ambiguous_or_contains_credentials_is_rejected() {
        for base_url in [
            "",
            "llm.example/v1",
            "ftp://llm.example",
            "https://a.example@b.example",
            "https://a.example\\.b.example",
            "https://a.example/v1?key=k",
        ] {
            assert!(parse_base_url(base_url).is_err(), "{base_url}");
        }
    }

    #[test]
    fn an_essay_is_truncated_at_a_word_boundary_within_the_limit() {
        let essay = "naïve 学生 ".repeat(600);
        let truncated = truncate_essay(&essay);
        assert!(truncated.ends_with("学生"));
        assert!((MAX_SENT_CHARACTERS - 9..=MAX_SENT_CHARACTERS).contains(&truncated.chars().count()));
        assert_eq!(truncate_essay("Short."), "Short.");
    }
}
