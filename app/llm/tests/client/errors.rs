//! Error classification, retries and the adaptation to server capabilities.

use margin_llm::{Client, LlmError, Response};
use margin_types::llm::Endpoint;
use serde_json::json;

use crate::mock::{API_KEY, MockTransport, build_completion, build_label_response, build_response};

#[test]
fn permanent_errors_are_classified_without_a_retry() {
    let build_error = |status, error| build_response(status, json!({"error": error}));
    let cases = [
        (build_error(401, json!({"message": "Incorrect API key"})), LlmError::InvalidApiKey),
        (build_response(400, json!([{"error": {"message": "API key not valid."}}])), LlmError::InvalidApiKey),
        (build_error(404, json!({"code": "model_not_found"})), LlmError::UnknownModel),
        (build_error(404, json!("model \"m\" not found, try pulling it first")), LlmError::UnknownModel),
        (
            build_error(429, json!({"type": "insufficient_quota"})),
            LlmError::QuotaExceeded { server_message: String::new() },
        ),
        (build_response(404, "<html>Not Found</html>"), LlmError::EndpointNotFound),
        (build_response(200, "<!doctype html><title>Sign in</title>"), LlmError::InvalidResponse),
        (build_response(200, r#"{"choices": [{"message": {"cont"#), LlmError::InvalidResponse),
        (build_response(307, ""), LlmError::Redirected),
        (
            build_response(200, json!({"choices": [{"message": {"content": null, "refusal": "No."}}]})),
            LlmError::Refusal,
        ),
        (build_completion("", "content_filter"), LlmError::Refusal),
        (
            build_error(422, json!(format!("bad {API_KEY}\u{1b}[2J"))),
            LlmError::Rejected { status: 422, server_message: "bad [key] [2J".into() },
        ),
    ];
    for (response, expected) in cases {
        assert_eq!(MockTransport::new([response]).predict_language(), Err(expected));
    }
}

#[test]
fn transient_errors_are_retried_at_most_three_times() {
    let build_rate_limit =
        |seconds: &str| Response { retry_after: Some(seconds.into()), ..build_response(429, "") };
    let transport = MockTransport::new([
        build_rate_limit("7"),
        build_response(503, ""),
        build_label_response("Thai or so"),
        build_label_response("Korean"),
    ]);
    assert_eq!(transport.predict_language(), Ok("ko"));
    assert_eq!(transport.delays_seconds.take(), [7, 4]);

    let transport = MockTransport::new((0..4).map(|_| build_rate_limit("Fri, 01 Jan 2027 10:00:00 GMT")));
    assert_eq!(transport.predict_language(), Err(LlmError::RateLimited { server_message: String::new() }));
    assert_eq!(transport.delays_seconds.take(), [1, 4, 15]);
    assert_eq!(
        MockTransport::new([build_rate_limit("3600")]).predict_language(),
        Err(LlmError::RateLimited { server_message: String::new() })
    );
    assert!(matches!(
        MockTransport::new((0..4).map(|_| build_response(502, "<html>"))).predict_language(),
        Err(LlmError::ServerError { status: 502, .. })
    ));
}

#[test]
fn a_rejected_parameter_is_renamed_or_omitted() {
    let build_rejection = |parameter: &str| {
        build_response(400, json!({"error": {"message": format!("Unsupported parameter: '{parameter}'")}}))
    };
    let transport = MockTransport::new([
        build_rejection("max_tokens"),
        build_rejection("logprobs"),
        build_rejection("response_format"),
        build_label_response("Hindi"),
    ]);
    assert_eq!(transport.predict_language(), Ok("hi"));
    let last_body = transport.request_bodies.take().pop().unwrap();
    assert!(
        last_body.as_object().unwrap().keys().eq(["max_completion_tokens", "messages", "model"]),
        "{last_body}"
    );
    assert!(matches!(
        MockTransport::new([build_rejection("logprobs"), build_rejection("logprobs")]).predict_language(),
        Err(LlmError::Rejected { .. })
    ));
}

#[test]
fn the_token_limit_is_raised_for_a_reasoning_model() {
    let transport = MockTransport::new([
        build_completion("<think>It may be French, or", "length"),
        build_label_response("Italian"),
    ]);
    assert_eq!(transport.predict_language(), Ok("it"));
    assert!(transport.request_bodies.borrow()[1]["max_tokens"].as_u64() > Some(8000));
}

#[test]
fn the_token_limit_is_raised_after_a_limit_error_or_a_truncated_completion() {
    let message = "Could not finish the message because max_tokens or model output limit was reached.";
    for first_response in [
        build_response(400, json!({"error": {"message": message}})),
        build_completion(r#"{"langu"#, "length"),
    ] {
        let transport = MockTransport::new([first_response, build_label_response("Italian")]);
        assert_eq!(transport.predict_language(), Ok("it"));
        assert!(transport.request_bodies.borrow()[1]["max_tokens"].as_u64() > Some(8000));
    }
}

#[test]
fn the_token_limit_is_not_raised_for_a_model_that_spends_it_on_visible_text() {
    let verbose_text = format!("Italian, {}", "and so on, ".repeat(20));
    let transport =
        MockTransport::new([build_completion(&verbose_text, "length"), build_label_response("Italian")]);
    assert_eq!(transport.predict_language(), Ok("it"));
    for body in transport.request_bodies.borrow().iter() {
        assert!(body["max_tokens"].as_u64() < Some(8000), "{body}");
    }
}

#[test]
fn an_answer_in_the_reasoning_field_is_retried_without_the_schema() {
    let build_reasoning_response = || {
        let message = json!({"content": "", "reasoning_content": r#"{"language": "Italian"}"#});
        build_response(200, json!({"choices": [{"message": message, "finish_reason": "stop"}]}))
    };
    let transport = MockTransport::new([build_reasoning_response(), build_label_response("Italian")]);
    assert_eq!(transport.predict_language(), Ok("it"));
    assert!(transport.request_bodies.borrow()[1].get("response_format").is_none());

    let transport = MockTransport::new([build_reasoning_response(), build_reasoning_response()]);
    assert_eq!(
        pollster::block_on(transport.create_client().test_connection()),
        Err(LlmError::EmptyCompletion)
    );
}

#[test]
fn status_429_errors_include_the_server_message() {
    let build_quota_error = |quota_id: &str| {
        let details = json!([{"violations": [{"quotaId": quota_id}]}]);
        build_response(
            429,
            json!([{"error": {"code": 429, "message": "Quota exceeded.", "details": details}}]),
        )
    };
    let daily_limit = MockTransport::new([build_quota_error("GenerateRequestsPerDayPerProjectPerModel")]);
    assert_eq!(
        daily_limit.predict_language(),
        Err(LlmError::QuotaExceeded { server_message: "Quota exceeded.".into() })
    );
    let minute_limit =
        MockTransport::new((0..4).map(|_| build_quota_error("GenerateRequestsPerMinutePerProjectPerModel")));
    assert_eq!(
        minute_limit.predict_language(),
        Err(LlmError::RateLimited { server_message: "Quota exceeded.".into() })
    );
}

#[test]
fn the_llama_cpp_preset_has_its_default_port() {
    assert!(margin_types::llm::ENDPOINT_PRESETS.contains(&("llama.cpp", "http://localhost:9931/v1")));
}

#[test]
fn an_api_key_requires_a_secure_connection_and_valid_characters() {
    let transport = MockTransport::default();
    let is_allowed = |base: &str, api_key| {
        Client::new(&transport, &Endpoint { base_url: base.into(), model: "m".into() }, api_key).is_ok()
    };
    assert!(is_allowed("http://localhost:8080/v1", API_KEY));
    assert!(is_allowed("http://llm.example/v1", " "));
    assert!(!is_allowed("http://llm.example/v1", API_KEY));
    assert!(!is_allowed("https://llm.example/v1", "a\r\nHost: b"));
}

#[test]
fn the_message_for_a_rejection_includes_the_status() {
    for (server_message, expected) in [("Bad input. ", "422 Bad input."), ("", "422")] {
        let error = LlmError::Rejected { status: 422, server_message: server_message.into() };
        assert_eq!(error.to_message(), margin_types::message!("llm-rejected", said = expected));
    }
}
