//! A mock transport, and builders for its responses.

use std::cell::RefCell;
use std::collections::VecDeque;

use margin_llm::native_language::NativeLanguageClassifier;
use margin_llm::{Client, LlmError, Request, Response, Transport};
use margin_types::llm::{Endpoint, PromptSet};
use margin_types::native_language::NativeLanguage;
use serde_json::{Value, json};

pub const API_KEY: &str = "secret-123";
pub const ESSAY: &str = "Yesterday I have went to the centre with my brother. It depends of the weather, but we don’t like \
    stay at home. The people is very kind there, and we\nbought many informations books for the school. After that we \
    ate a ice cream and came back at home very late, so my mother was angry with us.";

/// Returns queued responses in order, and records each request body and retry delay.
#[derive(Default)]
pub struct MockTransport {
    responses: RefCell<VecDeque<Response>>,
    pub request_bodies: RefCell<Vec<Value>>,
    pub delays_seconds: RefCell<Vec<u32>>,
}

impl Transport for &MockTransport {
    async fn post(&self, request: Request<'_>) -> Result<Response, LlmError> {
        assert!(!request.url.contains(API_KEY) && !request.body.contains(API_KEY));
        self.request_bodies.borrow_mut().push(serde_json::from_str(&request.body).unwrap());
        Ok(self.responses.borrow_mut().pop_front().expect("there are more requests than queued responses"))
    }

    async fn wait(&self, seconds: u32) {
        self.delays_seconds.borrow_mut().push(seconds);
    }
}

impl MockTransport {
    pub fn new(responses: impl IntoIterator<Item = Response>) -> Self {
        Self { responses: RefCell::new(responses.into_iter().collect()), ..Self::default() }
    }

    pub fn create_client(&self) -> Client<&Self> {
        let endpoint = Endpoint { base_url: "https://llm.example/v1".into(), model: "m".into() };
        Client::new(self, &endpoint, API_KEY).unwrap()
    }

    pub fn create_classifier(&self) -> NativeLanguageClassifier<&Self> {
        NativeLanguageClassifier { client: self.create_client(), languages: NativeLanguage::toefl11() }
    }

    /// Classifies `ESSAY`, and returns the code of the most probable language.
    pub fn predict_language(&self) -> Result<&'static str, LlmError> {
        let predictions =
            pollster::block_on(self.create_classifier().predict_languages(ESSAY, &PromptSet::default()))?;
        Ok(predictions[0].language.code())
    }
}

pub fn build_response(status: u16, body: impl ToString) -> Response {
    Response { status, retry_after: None, body: body.to_string() }
}

pub fn build_completion(content: &str, finish_reason: &str) -> Response {
    build_response(
        200,
        json!({"choices": [{"message": {"content": content}, "finish_reason": finish_reason}]}),
    )
}

pub fn build_text_response(content: &str) -> Response {
    build_completion(content, "stop")
}

pub fn build_label_response(language: &str) -> Response {
    build_text_response(&json!({"language": language}).to_string())
}
