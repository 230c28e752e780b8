//! Embedding Margin in other sites: as a widget, in a frame, and in a SCORM package.

pub mod course;
pub mod frame;
pub mod scorm;
mod suspend_data;
mod widget;

use leptos::prelude::*;
use margin_locale::Locale;
use margin_types::Coverage;
use margin_types::observation::Observation;
use margin_types::semantics::KeyPointResult;
use margin_types::statistics::count_words;
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

use crate::annotated_text::AnnotatedText;
use crate::assessment_report::AssessmentReport;
use crate::state::{AssessmentController, CheckController, CheckStatus, EditorState, PreferencesController};

fn to_js_value(value: &Value) -> JsValue {
    js_sys::JSON::parse(&value.to_string()).expect("a serialized Value must be valid JSON")
}

/// Calls `on_checked` with the summary of each finished check, once it is assessed. It is called again if a result
/// arrives later than that.
fn watch_checks(on_checked: impl Fn(Value) + 'static) {
    let editor: EditorState = expect_context();
    let preferences: PreferencesController = expect_context();
    let checking: CheckController = expect_context();
    let assessment: AssessmentController = expect_context();
    let results = Memo::new(move |_| {
        let CheckStatus::Checked(coverage) = checking.status.get() else { return None };
        let is_awaited = assessment.is_assessment_awaited() || assessment.are_key_points_awaited();
        (!is_awaited).then(|| CheckResults {
            coverage,
            report: assessment.build_report(),
            key_points: assessment.get_key_points(),
        })
    });
    Effect::new(move || {
        let Some(results) = results.get() else { return };
        let locale = preferences.locale.get_untracked();
        let summary = build_check_summary(&editor.annotated_text.read_untracked(), results, locale);
        on_checked(summary);
    });
}

/// What is known about a checked text, besides its findings.
#[derive(Clone, PartialEq)]
struct CheckResults {
    coverage: Coverage,
    report: Option<AssessmentReport>,
    key_points: Option<Vec<KeyPointResult>>,
}

/// Returns a function that converts byte offsets of `text` to UTF-16 offsets in one pass. They must not decrease.
fn create_utf16_converter(text: &str) -> impl FnMut(usize) -> usize {
    let mut byte_offset = 0;
    let mut utf16_offset = 0;
    move |offset| {
        utf16_offset += text[byte_offset..offset].encode_utf16().count();
        byte_offset = offset;
        utf16_offset
    }
}

fn summarize_observations(text: &str, observations: &[Observation], locale: Locale) -> Vec<Value> {
    let mut to_utf16_offset = create_utf16_converter(text);
    let summarize = |observation: &Observation| {
        let start = to_utf16_offset(observation.span.start);
        json!({
            "rule": observation.rule,
            "start": start,
            "end": start + text[observation.span.clone()].encode_utf16().count(),
            "message": locale.format_message(&observation.message),
        })
    };
    observations.iter().map(summarize).collect()
}

/// Builds the summary that the host page receives. Its offsets count UTF-16 code units, like JavaScript strings.
fn build_check_summary(annotated_text: &AnnotatedText, results: CheckResults, locale: Locale) -> Value {
    let CheckResults { coverage, report, key_points } = results;
    let text = annotated_text.text();
    let word_count = count_words(text);
    // `json!` would widen each score to an `f64`, which adds digits that the command's output does not have.
    let level = report
        .as_ref()
        .and_then(|report| serde_json::to_string(report.level.as_ref().ok()?).ok()?.parse::<Value>().ok());
    let observations = report.map(|report| summarize_observations(text, &report.observations, locale));
    let summarize_point =
        |point: &KeyPointResult| json!({ "text": point.text, "status": point.status.name() });
    let mut to_utf16_offset = create_utf16_converter(text);
    let findings = annotated_text.annotations().iter().map(|annotation| &annotation.finding).map(|finding| {
        let start = to_utf16_offset(finding.span.start);
        json!({
            "start": start,
            "end": to_utf16_offset(finding.span.end),
            "text": text[finding.span.clone()],
            "kind": finding.kind,
            "rule": finding.rule,
            "evidence": finding.convert_evidence(text, start, |part| part.encode_utf16().count()),
            "replacements": finding.replacements,
            "uncertain": finding.is_uncertain,
            "explanation": locale.format_message(&finding.explanation),
        })
    });
    json!({
        "findings": findings.collect::<Vec<_>>(),
        "language": coverage.language,
        "words": word_count,
        "word_count": word_count,
        "level": level,
        "points": key_points.map(|points| Vec::from_iter(points.iter().map(summarize_point))),
        "observations": observations.unwrap_or_default(),
        "value": text,
    })
}
