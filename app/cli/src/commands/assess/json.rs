//! `--format json`: one object per file, with offsets in Unicode scalar values. The field names are public.

use std::io::Write;
use std::ops::Range;

use anyhow::Result;
use margin_locale::Locale;
use margin_types::assessment::Remark;
use margin_types::level::LevelEstimate;
use margin_types::observation::{Genre, ObservationRule};
use margin_types::offsets::ScalarOffset;
use serde::Serialize;

use super::AssessedEssay;

#[derive(Serialize)]
struct JsonReport<'a> {
    file: &'a str,
    word_count: usize,
    level: Option<&'a LevelEstimate>,
    /// Why `level` is null.
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<String>,
    strengths: Vec<JsonRemark>,
    next_steps: Vec<JsonRemark>,
    genre: Option<Genre>,
    points: Vec<JsonPoint<'a>>,
    observations: Vec<JsonObservation<'a>>,
}

#[derive(Serialize)]
struct JsonRemark {
    message: String,
    spans: Vec<Range<ScalarOffset>>,
}

#[derive(Serialize)]
struct JsonPoint<'a> {
    text: &'a str,
    status: &'static str,
}

#[derive(Serialize)]
struct JsonObservation<'a> {
    rule: ObservationRule,
    #[serde(flatten)]
    span: Range<ScalarOffset>,
    message: String,
    alternatives: &'a [String],
}

/// Returns a function that converts byte ranges of `text` in one pass. Their starts must not decrease.
fn create_span_converter(text: &str) -> impl FnMut(&Range<usize>) -> Range<ScalarOffset> {
    let mut to_scalar_offset = ScalarOffset::create_converter(text);
    move |span| {
        let start = to_scalar_offset(span.start);
        start..ScalarOffset(start.0 + text[span.clone()].chars().count())
    }
}

pub(super) fn write_report(
    file_name: &str,
    AssessedEssay { text, assessment, key_points }: &AssessedEssay,
    locale: &Locale,
    output: &mut impl Write,
) -> Result<()> {
    let convert_remark = |remark: &Remark| JsonRemark {
        message: locale.format_message(&remark.message),
        spans: remark.spans.iter().map(create_span_converter(text)).collect(),
    };
    let mut convert_span = create_span_converter(text);
    let observations = assessment.observations.iter().map(|observation| JsonObservation {
        rule: observation.rule,
        span: convert_span(&observation.span),
        message: locale.format_message(&observation.message),
        alternatives: &observation.alternatives,
    });
    let report = JsonReport {
        file: file_name,
        word_count: assessment.word_count,
        level: assessment.level.as_ref().ok(),
        notice: assessment.level.as_ref().err().map(|reason| locale.format_message(reason)),
        strengths: assessment.strengths.iter().map(convert_remark).collect(),
        next_steps: assessment.next_steps.iter().map(convert_remark).collect(),
        genre: assessment.genre,
        points: key_points
            .iter()
            .map(|point| JsonPoint { text: &point.text, status: point.status.name() })
            .collect(),
        observations: observations.collect(),
    };
    writeln!(output, "{}", serde_json::to_string(&report)?)?;
    Ok(())
}
