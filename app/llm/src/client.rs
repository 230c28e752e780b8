//! The chat completion client. It retries transient errors, and adapts its parameters to what the server supports.

use std::cell::Cell;
use std::iter;

use margin_types::llm::Endpoint;
use margin_types::message;
use serde_json::{Value, json};

use crate::completion::Completion;
use crate::error::LlmError;
use crate::http::{Request, Response};
use crate::prompt::{Prompt, build_object_schema};

/// The delay before each retry, unless the response has a `Retry-After` header.
const RETRY_DELAYS_SECONDS: [u32; 3] = [1, 4, 15];
/// If the server requests a longer delay, the request fails without a retry.
const MAX_RETRY_DELAY_SECONDS: u32 = 30;
/// Added to the token limit for a reasoning model, whose reasoning counts against that limit.
const REASONING_BUDGET_TOKENS: u32 = 8000;
/// The number of alternatives that are requested for each generated token.
const TOP_LOGPROB_COUNT: u32 = 20;

/// The platform's HTTP client and timer.
pub trait Transport {
    /// Sends `request`. It must not follow redirects, since the text and the API key are for one host only.
    fn post(&self, request: Request) -> impl Future<Output = Result<Response, LlmError>>;
    fn wait(&self, seconds: u32) -> impl Future<Output = ()>;
}

/// What the responses so far have shown about a server. Each optional parameter is sent until the server rejects it.
#[derive(Clone, Copy, PartialEq)]
struct ServerCapabilities {
    /// If false, the token limit is sent as `max_completion_tokens`.
    supports_max_tokens: bool,
    supports_logprobs: bool,
    supports_json_schema: bool,
    is_reasoning_model: bool,
}

impl ServerCapabilities {
    const INITIAL: Self = Self {
        supports_max_tokens: true,
        supports_logprobs: true,
        supports_json_schema: true,
        is_reasoning_model: false,
    };

    /// Records what `result` shows about the server. No flag ever returns to its initial value.
    fn update(&mut self, result: &Result<Completion, LlmError>, max_tokens: u32) {
        match result {
            // Gemini counts hidden reasoning against the token limit, and then returns a fragment.
            // A longer text spent the limit on visible tokens, and a larger limit would only prolong it.
            Ok(completion)
                if completion.is_truncated
                    && !self.is_reasoning_model
                    && completion.text.len() < max_tokens as usize =>
            {
                self.is_reasoning_model = true;
            }
            // Given a schema, LM Studio puts a reasoning model's entire answer in `reasoning_content`.
            Ok(completion) => self.supports_json_schema &= !completion.text.trim().is_empty(),
            Err(LlmError::Rejected { server_message, .. }) => self.update_from_rejection(server_message),
            Err(_) => (),
        }
    }

    fn update_from_rejection(&mut self, server_message: &str) {
        if server_message.contains("output limit was reached") {
            self.is_reasoning_model = true;
            return;
        }
        self.supports_max_tokens &= !server_message.contains("max_tokens");
        self.supports_logprobs &= !server_message.to_lowercase().contains("logprobs");
        self.supports_json_schema &=
            !server_message.contains("response_format") && !server_message.contains("schema");
    }
}

/// A client for one model at one endpoint.
pub struct Client<T> {
    transport: T,
    url: String,
    model: String,
    headers: Vec<(&'static str, String)>,
    api_key: String,
    capabilities: Cell<ServerCapabilities>,
}

impl<T: Transport> Client<T> {
    /// Validates the configuration without sending a request. `api_key` may be empty. A non-empty key is an error
    /// if the connection to `endpoint` is not secure.
    pub fn new(transport: T, endpoint: &Endpoint, api_key: &str) -> Result<Self, LlmError> {
        let endpoint_url = endpoint.parse_url().map_err(LlmError::InvalidConfiguration)?;
        let model = endpoint.model.trim();
        let api_key = api_key.trim();
        if model.is_empty() {
            return Err(LlmError::InvalidConfiguration(message!("llm-name-a-model")));
        }
        if !api_key.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(LlmError::InvalidConfiguration(message!("llm-odd-key")));
        }
        if !api_key.is_empty() && !endpoint_url.is_secure() {
            return Err(LlmError::InvalidConfiguration(message!("llm-exposed-key")));
        }

        let mut headers = vec![("Content-Type", "application/json".into())];
        if !api_key.is_empty() {
            headers.push(("Authorization", format!("Bearer {api_key}")));
        }
        // The CORS policy of any other server may reject this header.
        if endpoint_url.host == "api.anthropic.com" {
            headers.push(("anthropic-dangerous-direct-browser-access", "true".into()));
        }
        Ok(Self {
            transport,
            url: endpoint_url.url,
            model: model.into(),
            headers,
            api_key: api_key.into(),
            capabilities: Cell::new(ServerCapabilities::INITIAL),
        })
    }

    /// Checks that the model answers a fixed prompt. No learner text is sent.
    pub async fn test_connection(&self) -> Result<(), LlmError> {
        let prompt = Prompt {
            system: r#"Reply with only this JSON: {"ok": true}"#.into(),
            turns: vec!["Hello".into()],
            field_schemas: json!({"ok": {"type": "boolean"}}),
            max_tokens: 20,
        };
        let completion = self.complete(&prompt).await?;
        if completion.text.trim().is_empty() { Err(LlmError::EmptyCompletion) } else { Ok(()) }
    }

    /// Requests a completion of `prompt`. Retries with backoff after a rate limit or a server error, and immediately
    /// after a response that changes the known server capabilities.
    pub async fn complete(&self, prompt: &Prompt) -> Result<Completion, LlmError> {
        let mut default_delays = RETRY_DELAYS_SECONDS.into_iter();
        // The loop terminates, since each retry consumes a delay or changes a capability irreversibly.
        loop {
            let mut capabilities = self.capabilities.get();
            let body = self.build_request_body(prompt, capabilities).to_string();
            let request = Request { url: &self.url, headers: &self.headers, body };
            let response = self.transport.post(request).await?;
            let result = Completion::from_response(&response, &self.api_key);
            if result.as_ref().is_err_and(LlmError::is_transient)
                && let Some(default_delay) = default_delays.next()
                && let Some(delay_seconds) = get_retry_delay(&response, default_delay)
            {
                self.transport.wait(delay_seconds).await;
                continue;
            }
            capabilities.update(&result, prompt.max_tokens);
            if self.capabilities.replace(capabilities) == capabilities {
                return result;
            }
        }
    }

    fn build_request_body(&self, prompt: &Prompt, capabilities: ServerCapabilities) -> Value {
        let roles = iter::once("system").chain(["user", "assistant"].into_iter().cycle());
        let contents = iter::once(&prompt.system).chain(&prompt.turns);
        let messages: Value =
            roles.zip(contents).map(|(role, content)| json!({"role": role, "content": content})).collect();
        let mut body = json!({"model": self.model, "messages": messages});

        let limit_parameter =
            if capabilities.supports_max_tokens { "max_tokens" } else { "max_completion_tokens" };
        let reasoning_tokens = if capabilities.is_reasoning_model { REASONING_BUDGET_TOKENS } else { 0 };
        body[limit_parameter] = (prompt.max_tokens + reasoning_tokens).into();
        if capabilities.supports_logprobs {
            body["logprobs"] = true.into();
            body["top_logprobs"] = TOP_LOGPROB_COUNT.into();
        }
        if capabilities.supports_json_schema {
            let schema = build_object_schema(&prompt.field_schemas);
            body["response_format"] = json!({
                "type": "json_schema",
                "json_schema": {"name": "answer", "strict": true, "schema": schema},
            });
        }
        body
    }
}

/// Returns the seconds in the `Retry-After` header, or `default_seconds` if it is absent or a date. Returns `None` if
/// the delay exceeds `MAX_RETRY_DELAY_SECONDS`.
fn get_retry_delay(response: &Response, default_seconds: u32) -> Option<u32> {
    let requested_seconds = response.retry_after.as_ref().and_then(|header| header.trim().parse().ok());
    let delay_seconds = requested_seconds.unwrap_or(default_seconds);
    (delay_seconds <= MAX_RETRY_DELAY_SECONDS).then_some(delay_seconds)
}
