//! The protocol of the LLM service. Terminating its worker is what cancels a request.

use serde::{Deserialize, Serialize};

use super::{Protocol, Service};
use crate::llm::{Endpoint, NativeLanguageResult, PromptSet};

pub struct LlmProtocol;

impl Protocol for LlmProtocol {
    const SERVICE: Service = Service::Llm;
    type Request = LlmRequest;
    type Response = LlmResponse;
}

#[derive(Serialize, Deserialize)]
pub enum LlmRequest {
    TestConnection {
        endpoint: Endpoint,
        api_key: String,
    },
    /// Predicts the native language of the writer of `text`. If `prompts` lists no languages, the set is open.
    PredictNativeLanguage {
        endpoint: Endpoint,
        api_key: String,
        text: String,
        prompts: PromptSet,
    },
}

#[derive(Serialize, Deserialize)]
pub enum LlmResponse {
    Connected,
    Predicted(NativeLanguageResult),
}
