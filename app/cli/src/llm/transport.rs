//! A blocking HTTP transport for the LLM client. Its futures are always ready on the first poll.

use std::time::Duration;

use margin_llm::{LlmError, MAX_RESPONSE_BYTES, Request, Response, TIMEOUT_SECONDS, Transport};
use margin_types::Message;
use ureq::Agent;

pub struct HttpTransport {
    agent: Agent,
}

impl HttpTransport {
    /// Creates a transport that follows no redirects. If the server `is_local_network`, the environment's proxy is
    /// ignored, because it could read the unencrypted requests.
    pub fn new(is_local_network: bool) -> Self {
        let mut config = Agent::config_builder()
            .tls_config(margin_hub::build_tls_config())
            .timeout_global(Some(Duration::from_secs(TIMEOUT_SECONDS.into())))
            .max_redirects(0)
            .http_status_as_error(false);
        if is_local_network {
            config = config.proxy(None);
        }
        Self { agent: config.build().new_agent() }
    }
}

impl Transport for HttpTransport {
    async fn post(&self, Request { url, headers, body }: Request<'_>) -> Result<Response, LlmError> {
        let mut request = self.agent.post(url);
        for (name, value) in headers {
            request = request.header(*name, value);
        }
        let mut response = request.send(body).map_err(convert_error)?;
        let retry_after =
            response.headers().get("retry-after").and_then(|value| Some(value.to_str().ok()?.into()));
        let body = response
            .body_mut()
            .with_config()
            .limit(MAX_RESPONSE_BYTES as u64)
            .lossy_utf8(true)
            .read_to_string()
            .map_err(convert_error)?;
        Ok(Response { status: response.status().as_u16(), retry_after, body })
    }

    async fn wait(&self, seconds: u32) {
        std::thread::sleep(Duration::from_secs(seconds.into()));
    }
}

fn convert_error(error: ureq::Error) -> LlmError {
    match error {
        ureq::Error::Timeout(_) => LlmError::Timeout,
        ureq::Error::BodyExceedsLimit(_) => LlmError::InvalidResponse,
        _ => LlmError::Unreachable(Message::verbatim(error)),
    }
}
