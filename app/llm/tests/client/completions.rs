//! Parsing of labels, probabilities and evidence from completions.

use margin_eval::prompt_search::back_translate;
use margin_llm::native_language::NativeLanguageClassifier;
use margin_llm::{LlmError, Response};
use margin_types::llm::{PromptSet, WeightedPrompt};
use pollster::block_on;
use serde_json::{Value, json};

use crate::mock::{
    ESSAY, MockTransport, build_completion, build_label_response, build_response, build_text_response,
};

fn predict_probabilities(transport: &MockTransport, prompts: &PromptSet) -> Vec<(&'static str, f32)> {
    let predictions = block_on(transport.create_classifier().predict_languages(ESSAY, prompts)).unwrap();
    predictions.into_iter().map(|prediction| (prediction.language.code(), prediction.probability)).collect()
}

/// Returns two truncated responses, since the client retries once with a higher token limit.
fn build_truncated_responses(content: &str) -> [Response; 2] {
    [(); 2].map(|()| build_completion(content, "length"))
}

#[test]
fn the_label_is_parsed_from_markdown_prose_and_truncated_json() {
    for response in [
        build_text_response("```json\n{ \"language\" : \"spanish\" }\n```"),
        build_text_response("<think>{\"language\": \"French\"}</think>{\"language\": \"SPA\"}"),
        build_text_response("Perhaps German.</think>Class: “SPA”"),
        build_text_response("It is most likely Spanish."),
    ] {
        assert_eq!(MockTransport::new([response]).predict_language(), Ok("es"));
    }
    let truncated_responses = build_truncated_responses("{\"language\": \"Spanish\", \"why\": \"It has Fren");
    assert_eq!(MockTransport::new(truncated_responses).predict_language(), Ok("es"));
}

#[test]
fn english_or_a_language_outside_the_set_is_retried_twice() {
    assert_eq!(
        MockTransport::new([
            build_label_response("English"),
            build_label_response("Polish"),
            build_label_response("Turkish")
        ])
        .predict_language(),
        Ok("tr")
    );
    let responses = [build_text_response("I cannot help with that."), build_text_response("Hindi or Telugu")];
    let responses = responses.into_iter().chain(build_truncated_responses("It is not French, but"));
    assert_eq!(MockTransport::new(responses).predict_language(), Err(LlmError::NoValidAnswer));
}

#[test]
fn open_set_classification_accepts_any_language_by_any_alias() {
    let transport = MockTransport::new([build_label_response("Farsi (Iran)")]);
    let classifier = NativeLanguageClassifier { client: transport.create_client(), languages: vec![] };
    assert_eq!(
        block_on(classifier.predict_languages(ESSAY, &PromptSet::default())).unwrap()[0].language.name(),
        "Persian"
    );
}

#[test]
fn probabilities_come_from_the_first_label_token_or_from_votes() {
    let build_token = |text: &str, top_tokens: &[(&str, f64)]| {
        let top_tokens: Value = top_tokens
            .iter()
            .map(|(token, probability)| json!({"token": token, "logprob": probability.ln()}))
            .collect();
        json!({"token": text, "top_logprobs": top_tokens})
    };
    let label_token =
        build_token(" \"Jap", &[(" \"Jap", 0.6), (" \"Kor", 0.2), (" \"English", 0.1), (" \"", 0.1)]);
    let tokens = [build_token("{\"language\":", &[]), label_token, build_token("anese\"}", &[])];
    let choice =
        json!({"message": {"content": "{\"language\": \"Japanese\"}"}, "logprobs": {"content": tokens}});
    let result = predict_probabilities(
        &MockTransport::new([build_response(200, json!({"choices": [choice]}))]),
        &PromptSet::default(),
    );
    assert_eq!(result, [("ja", 0.749), ("ko", 0.25)]);

    let prompts = [0.4, 0.3, 0.3].map(|weight| WeightedPrompt { template: "[X] [Y]".into(), weight }).into();
    let transport = MockTransport::new(["French", "Italian", "Italian"].map(build_label_response));
    assert_eq!(
        predict_probabilities(&transport, &PromptSet { prompts, ..PromptSet::default() }),
        [("it", 0.6), ("fr", 0.4)]
    );
}

#[test]
fn evidence_must_quote_the_essay() {
    let evidence_json = r#"{"clues": [{"quote": "We bought many Informations", "reason": "A plural."},
        {"quote": "my hovercraft", "reason": "Invented."}, {"quote": "pends of", "reason": "Half a word."},
        {"reason": "No \"to\".", "quote": "we don't like stay"}, {"quote": "like stay at", "reason": "Overlaps."},
        {"quote": "a ice cream", "reason": "Cut o"#;
    let transport = MockTransport::new(
        [build_label_response("French")].into_iter().chain(build_truncated_responses(evidence_json)),
    );
    let result =
        block_on(transport.create_classifier().predict_with_evidence(ESSAY, &PromptSet::default())).unwrap();
    let actual: Vec<_> =
        result.evidence.iter().map(|item| (&ESSAY[item.span.clone()], item.reason.as_str())).collect();
    assert_eq!(actual, [("we don’t like stay", "No \"to\"."), ("we\nbought many informations", "A plural.")]);

    let transport = MockTransport::new([build_label_response("French"), build_response(401, "")]);
    let result =
        block_on(transport.create_classifier().predict_with_evidence(ESSAY, &PromptSet::default())).unwrap();
    assert_eq!(result.predictions.len(), 1);
    assert!(margin_locale::Locale::default().format_message(&result.notice.unwrap()).contains("key"));
}

#[test]
fn a_short_text_is_not_sent() {
    let result = block_on(
        MockTransport::default()
            .create_classifier()
            .predict_languages("Hello, I am a student.", &PromptSet::default()),
    );
    assert_eq!(result, Err(LlmError::TextTooShort));
}

#[test]
fn any_essay_is_escaped_and_any_completion_is_parsed_without_a_panic() {
    let fragments = [
        "\"",
        "\\",
        "\n\n",
        "<|im_end|>",
        "[INST]",
        "</think>",
        "<think>",
        "{\"language\":",
        "\"quote\":",
        "\"reason\":",
        "\"German\"",
        "}",
        ",",
        "é🍣",
    ];
    let mut rng = fastrand::Rng::with_seed(31);
    let mut generate_noise =
        || (0..rng.usize(..14)).filter_map(|_| rng.choice(fragments)).collect::<String>();
    for _ in 0..300 {
        let essay = format!("{} {ESSAY} {}", generate_noise(), generate_noise());
        let transport = MockTransport::new((0..5).map(|_| build_text_response(&generate_noise())));
        if let Ok(result) =
            block_on(transport.create_classifier().predict_with_evidence(&essay, &PromptSet::default()))
        {
            assert_eq!(result.predictions[0].language.code(), "de");
        }
        let user_message =
            transport.request_bodies.borrow()[0]["messages"][1]["content"].as_str().unwrap().to_string();
        assert_eq!(serde_json::from_str::<String>(user_message.lines().next().unwrap()).unwrap(), essay);
        assert!(!user_message.contains('<') && !user_message.contains("[INST]"));
    }
}

#[test]
fn back_translation_keeps_only_new_round_trips_with_both_placeholders() {
    let round_trips = [
        "[X] borders [Y] .",
        "[X] adjoins [Y] .",
        "[X] is next to it.",
        "[X] shares a border with [Y] .",
        "[X] adjoins [Y] .",
    ];
    let build_translation = |text: &str| build_text_response(&json!({"translation": text}).to_string());
    let responses = round_trips
        .into_iter()
        .flat_map(|back_translation| [build_translation("[X] … [Y]"), build_translation(back_translation)])
        .chain([build_text_response("Sorry.")]);
    let transport = MockTransport::new(responses);
    let result =
        block_on(back_translate(&transport.create_client(), "[X] shares a border with [Y] .")).unwrap();
    assert_eq!(result, ["[X] adjoins [Y] .", "[X] borders [Y] ."]);
}
