//! Formats observations for comparison.

use margin_types::assessment::AssessmentRequest;
use margin_types::observation::{Genre, Observation, ObservationRule};

pub use crate::support::{add_findings, assess_request};

/// Creates a request with no findings, so that a test of a rule does not depend on what the detector flags.
pub fn create_request(text: &str, genre: Option<Genre>) -> AssessmentRequest {
    AssessmentRequest { genre, ..crate::support::create_unchecked_request(text) }
}

pub fn find_by_rule(request: &AssessmentRequest, rule: ObservationRule) -> Vec<Observation> {
    assess_request(request).observations.into_iter().filter(|observation| observation.rule == rule).collect()
}

/// Returns the text with each observation of `rule` written as `[span]`, or as `[span>first|second]` if it has
/// alternatives.
pub fn annotate_observations(request: &AssessmentRequest, rule: ObservationRule) -> String {
    let mut annotated_text = request.text.clone();
    for Observation { span, alternatives, .. } in find_by_rule(request, rule).into_iter().rev() {
        let separator = if alternatives.is_empty() { "" } else { ">" };
        let annotation = format!("[{}{separator}{}]", &request.text[span.clone()], alternatives.join("|"));
        annotated_text.replace_range(span, &annotation);
    }
    annotated_text
}

/// Asserts that `annotate_observations` returns each of `cases` for the original text that the case shows.
#[track_caller]
pub fn assert_observations(rule: ObservationRule, genre: Option<Genre>, cases: &[&str]) {
    let mut failures = Vec::new();
    for expected in cases {
        let text: String = expected.split(['[', ']']).filter_map(|part| part.split('>').next()).collect();
        let actual = annotate_observations(&create_request(&text, genre), rule);
        if actual != *expected {
            failures.push((actual, expected));
        }
    }
    assert!(failures.is_empty(), "(actual, expected): {failures:#?}");
}
