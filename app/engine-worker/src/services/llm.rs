//! The LLM service: sends requests to the endpoint that the learner named.

use anyhow::Result;
use margin_llm::Client;
use margin_llm::native_language::NativeLanguageClassifier;
use margin_types::protocol::llm::{LlmRequest, LlmResponse};

use crate::fetch_transport::FetchTransport;

pub async fn handle_request(request: LlmRequest) -> Result<LlmResponse> {
    match request {
        LlmRequest::TestConnection { endpoint, api_key } => {
            Client::new(FetchTransport, &endpoint, &api_key)?.test_connection().await?;
            Ok(LlmResponse::Connected)
        }
        LlmRequest::PredictNativeLanguage { endpoint, api_key, text, prompts } => {
            let client = Client::new(FetchTransport, &endpoint, &api_key)?;
            let classifier = NativeLanguageClassifier { client, languages: prompts.languages.clone() };
            Ok(LlmResponse::Predicted(classifier.predict_with_evidence(&text, &prompts).await?))
        }
    }
}
