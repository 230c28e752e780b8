//! `--format json`: one object per file, with offsets in Unicode scalar values. The field names are public.

use std::io::Write;
use std::ops::Range;

use anyhow::Result;
use margin_types::offsets::ScalarOffset;
use margin_types::{ErrorKind, GrammarRule, Language};
use serde::Serialize;

use super::{Arguments, CheckedEssay};

/// Confidence is rounded to three decimal places.
const CONFIDENCE_ROUNDING_SCALE: f32 = 1000.0;

#[derive(Serialize)]
struct JsonReport<'a> {
    file: &'a str,
    language: Language,
    findings: Vec<JsonFinding<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<String>,
}

#[derive(Serialize)]
struct JsonFinding<'a> {
    start: ScalarOffset,
    end: ScalarOffset,
    text: &'a str,
    kind: ErrorKind,
    rule: GrammarRule,
    evidence: Vec<Range<usize>>,
    confidence: f32,
    replacements: &'a [String],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    uncertain: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pinyin: &'a [String],
    explanation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tip: Option<String>,
}

pub(super) fn write_report(
    file_name: &str,
    CheckedEssay { text, report }: &CheckedEssay,
    arguments: &Arguments,
    output: &mut impl Write,
) -> Result<()> {
    let mut to_scalar_offset = ScalarOffset::create_converter(text);
    let findings = report.findings.iter().map(|finding| {
        let start = to_scalar_offset(finding.span.start);
        JsonFinding {
            start,
            end: to_scalar_offset(finding.span.end),
            text: &text[finding.span.clone()],
            kind: finding.kind,
            rule: finding.rule,
            evidence: finding.convert_evidence(text, start.0, |part| part.chars().count()),
            confidence: (finding.confidence * CONFIDENCE_ROUNDING_SCALE).round() / CONFIDENCE_ROUNDING_SCALE,
            replacements: &finding.replacements,
            uncertain: finding.is_uncertain,
            pinyin: &finding.pinyin,
            explanation: arguments.locale.format_message(&finding.explanation),
            tip: arguments.format_tip(finding, text),
        }
    });
    let json_report = JsonReport {
        file: file_name,
        language: report.coverage.language,
        findings: findings.collect(),
        notice: report.coverage.notice().map(|notice| arguments.locale.format_message(&notice)),
    };
    writeln!(output, "{}", serde_json::to_string(&json_report)?)?;
    Ok(())
}
