//! Reads a stored `Submission`, including one from a release whose findings had no rule, sentence or evidence.

use std::ops::Range;

use margin_types::statistics::EssaySummary;
use margin_types::{ErrorKind, Finding, GrammarRule, Language};
use serde::Deserialize;
use serde_json::{Value, json};

use super::batch::Submission;
use crate::assessment_report::AssessmentReport;

#[derive(Deserialize)]
pub struct StoredSubmission {
    row: EssaySummary,
    text: String,
    findings: Vec<Value>,
    assessment: Option<AssessmentReport>,
}

impl TryFrom<StoredSubmission> for Submission {
    type Error = serde_json::Error;

    fn try_from(
        StoredSubmission { row, text, findings, assessment }: StoredSubmission,
    ) -> serde_json::Result<Self> {
        let findings =
            findings.into_iter().map(|finding| parse_finding(finding, &text)).collect::<Result<_, _>>()?;
        Ok(Self { summary: row, text, findings, assessment })
    }
}

/// A finding without a rule gets the general rule of its kind, and its paragraph as its sentence. The rule's hint
/// replaces its explanation, whose message id may not exist in this release.
fn parse_finding(mut finding: Value, text: &str) -> serde_json::Result<Finding> {
    if finding["rule"].is_null() {
        let span = Range::<usize>::deserialize(&finding["span"])?;
        let rule = GrammarRule::from_kind(
            Language::deserialize(&finding["language"])?,
            ErrorKind::deserialize(&finding["kind"])?,
        );
        let start =
            text.get(..span.start).and_then(|before| before.rfind('\n')).map_or(0, |offset| offset + 1);
        let end = text
            .get(span.end..)
            .and_then(|after| after.find('\n'))
            .map_or(text.len(), |offset| span.end + offset);
        finding["rule"] = json!(rule);
        finding["sentence"] = json!(start..end);
        finding["evidence"] = json!([]);
        finding["explanation"] = json!(rule.hint());
    }
    Finding::deserialize(finding)
}
