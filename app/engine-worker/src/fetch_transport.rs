//! The `fetch` transport of the LLM client.

use gloo_net::http::Request as Fetch;
use margin_llm::{LlmError, MAX_RESPONSE_BYTES, Request, Response, TIMEOUT_SECONDS, Transport};
use margin_types::message;
use web_sys::{
    AbortSignal, ReferrerPolicy, RequestCredentials, RequestMode, RequestRedirect, ResponseType, Url,
};

const PROBE_TIMEOUT_MILLISECONDS: u32 = 5000;

pub struct FetchTransport;

impl Transport for FetchTransport {
    async fn post(&self, Request { url, headers, body }: Request<'_>) -> Result<Response, LlmError> {
        let timeout = AbortSignal::timeout_with_u32(1000 * TIMEOUT_SECONDS);
        let request =
            headers.iter().fold(Fetch::post(url), |request, (name, value)| request.header(name, value));
        let request = request
            .redirect(RequestRedirect::Manual)
            .credentials(RequestCredentials::Omit)
            .referrer_policy(ReferrerPolicy::NoReferrer)
            .abort_signal(Some(&timeout))
            .body(body)
            .map_err(|_| LlmError::InvalidConfiguration(message!("llm-unusable-address")))?;
        let get_read_error = || {
            if timeout.aborted() { LlmError::Timeout } else { LlmError::Unreachable(message!("llm-cut-off")) }
        };
        let response = match request.send().await {
            Ok(response) if response.type_() == ResponseType::Opaqueredirect => {
                return Err(LlmError::Redirected);
            }
            Ok(response) => response,
            Err(_) if timeout.aborted() => return Err(LlmError::Timeout),
            Err(_) => return Err(diagnose_network_error(url).await),
        };
        let body = response.text().await.map_err(|_| get_read_error())?;
        if body.len() > MAX_RESPONSE_BYTES {
            return Err(LlmError::InvalidResponse);
        }
        Ok(Response { status: response.status(), retry_after: response.headers().get("retry-after"), body })
    }

    async fn wait(&self, seconds: u32) {
        gloo_timers::future::TimeoutFuture::new(1000 * seconds).await;
    }
}

/// Finds out why a request to `url` failed, since `fetch` reports every cause alike. It sends an empty `no-cors`
/// probe, which succeeds if only CORS blocked the request.
async fn diagnose_network_error(url: &str) -> LlmError {
    let timeout = AbortSignal::timeout_with_u32(PROBE_TIMEOUT_MILLISECONDS);
    let probe = Fetch::get(url).mode(RequestMode::NoCors).credentials(RequestCredentials::Omit);
    if probe.referrer_policy(ReferrerPolicy::NoReferrer).abort_signal(Some(&timeout)).send().await.is_ok() {
        return LlmError::Cors;
    }
    let is_mixed_content =
        crate::get_global_scope().origin().starts_with("https:") && url.starts_with("http:");
    let is_loopback =
        Url::new(url).is_ok_and(|url| matches!(url.hostname().as_str(), "localhost" | "127.0.0.1" | "[::1]"));
    match (is_mixed_content, is_loopback) {
        (true, false) => LlmError::MixedContent,
        (true, true) => LlmError::Unreachable(message!("llm-loopback")),
        _ => LlmError::Unreachable(message!("llm-check-address")),
    }
}
