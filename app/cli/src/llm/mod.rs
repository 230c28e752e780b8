//! The endpoint options, HTTP transport and response cache of the commands that call an LLM.

mod response_cache;
mod transport;

use anyhow::Result;
use margin_llm::Client;
use margin_types::llm::{ENDPOINT_PRESETS, Endpoint};

pub use response_cache::ResponseCache;
pub use transport::HttpTransport;

#[derive(clap::Args)]
pub struct EndpointOptions {
    /// An OpenAI-compatible base address, or one of openai, gemini, anthropic, ollama, lmstudio and llama.cpp. A key is
    /// read from MARGIN_API_KEY
    #[arg(long = "endpoint", value_name = "URL")]
    url_or_preset: String,
    #[arg(long, value_name = "NAME")]
    model: String,
}

impl EndpointOptions {
    pub fn new(url_or_preset: &str, model: &str) -> Self {
        Self { url_or_preset: url_or_preset.into(), model: model.into() }
    }

    /// Returns the endpoint, with a preset's name replaced by its URL.
    pub fn resolve_endpoint(&self) -> Endpoint {
        let base_url = ENDPOINT_PRESETS
            .iter()
            .find(|(name, _)| name.replace(' ', "").eq_ignore_ascii_case(&self.url_or_preset))
            .map_or(self.url_or_preset.as_str(), |(_, base_url)| base_url);
        Endpoint { base_url: base_url.into(), model: self.model.clone() }
    }

    /// Creates a client that authenticates with `MARGIN_API_KEY`, if that is set.
    pub fn create_client(&self) -> Result<Client<HttpTransport>> {
        let endpoint = self.resolve_endpoint();
        let transport = HttpTransport::new(endpoint.parse_url().is_ok_and(|url| url.is_local_network));
        let api_key = std::env::var("MARGIN_API_KEY").unwrap_or_default();
        let client = Client::new(transport, &endpoint, &api_key)?;
        Ok(client)
    }
}
