//! `margin verify`: classifies candidate corrections by rechecking each sentence with its candidate applied.

use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use margin_types::offsets::ScalarOffset;
use margin_types::{get_json_name, validate_text_length};
use serde::Deserialize;
use serde_json::json;

use crate::checkers::CheckerSet;
use crate::input::read_json_lines;
use crate::options::CheckerOptions;
use crate::parallel::parallel_write;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_enum, default_value = "text")]
    format: OutputFormat,
    #[command(flatten)]
    options: CheckerOptions,
    /// JSON lines, each with "text", "start" and "end" in Unicode scalars, and the "answer" for that span
    #[arg(value_name = "CASES.jsonl")]
    cases_path: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OutputFormat {
    /// The verdict alone
    Text,
    /// One object per line
    Json,
}

/// An input line, with offsets in Unicode scalar values.
#[derive(Deserialize)]
struct CaseRecord {
    text: String,
    start: usize,
    end: usize,
    answer: String,
}

/// A validated `CaseRecord`, with `span` in bytes.
struct Case {
    text: String,
    span: Range<usize>,
    answer: String,
}

fn parse_case(line: &str) -> Result<Case> {
    let CaseRecord { text, start, end, answer } = serde_json::from_str(line)?;
    validate_text_length(&text)?;
    validate_text_length(&answer)?;
    ensure!(start <= end, "start {start} is greater than end {end}");
    let to_byte_offset = |offset| {
        ScalarOffset(offset).to_bytes(&text).with_context(|| {
            format!("end {end} is greater than the text's length of {} Unicode scalars", text.chars().count())
        })
    };
    let span = to_byte_offset(start)?..to_byte_offset(end)?;
    Ok(Case { text, span, answer })
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let cases = read_json_lines(&arguments.cases_path, parse_case)?;
    let mut checkers = CheckerSet::new(&arguments.options)?;
    checkers.load_for_texts(cases.iter().map(|case| case.text.as_str()))?;
    parallel_write(&cases, output, |_, Case { text, span, answer }| {
        let checker = checkers.select_checker(text);
        let verdict = checker.verify_answer(text, span.clone(), answer, &checkers.settings)?.verdict;
        Ok(match arguments.format {
            OutputFormat::Text => format!("{}\n", get_json_name(verdict)),
            OutputFormat::Json => format!("{}\n", json!({ "verdict": verdict })),
        })
    })
}
