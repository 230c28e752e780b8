//! `margin check`: lists the findings of each essay.

mod json;
mod text;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use margin_checker::Report;
use margin_files::{build_csv, extract_student_names};
use margin_locale::Locale;
use margin_types::Finding;
use margin_types::native_language::NativeLanguage;
use margin_types::statistics::{ErrorCounts, EssaySummary, build_class_table};

use crate::checkers::CheckerSet;
use crate::essay_batches::{EssayProcessor, process_essays};
use crate::input::essays::list_essays;
use crate::messages::format_in_english;
use crate::options::CheckerOptions;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_enum, default_value = "text")]
    format: OutputFormat,
    /// Add tips for speakers of this language, given as a name or a code
    #[arg(long, value_name = "LANGUAGE", value_parser = parse_first_language)]
    first_language: Option<NativeLanguage>,
    /// The language of the explanations, as a tag such as zh-Hans
    #[arg(long, value_name = "TAG", default_value = "en")]
    locale: Locale,
    #[command(flatten)]
    options: CheckerOptions,
    /// Essays, or directories or zip archives of them
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OutputFormat {
    Text,
    /// One line per file
    Json,
    /// A row for each file, with its findings counted by kind
    Csv,
}

fn parse_first_language(name: &str) -> Result<NativeLanguage, String> {
    NativeLanguage::parse(name).map_err(|message| format_in_english(&message))
}

impl Arguments {
    /// Returns the localized tip about `finding` for speakers of `--first-language`, if there is one.
    fn format_tip(&self, finding: &Finding, text: &str) -> Option<String> {
        let tip = self.first_language?.get_tip_for_finding(finding, text)?;
        Some(self.locale.format_message(&tip))
    }
}

pub struct CheckedEssay {
    text: String,
    report: Report,
}

impl EssayProcessor for CheckerSet<'_> {
    type Output = CheckedEssay;

    fn prepare_batch(&mut self, texts: &[&str]) -> Result<()> {
        self.clear_caches();
        self.load_for_texts(texts.iter().copied())
    }

    fn process_essay(&self, text: String) -> Result<CheckedEssay> {
        let report = self.select_checker(&text).check(&text, &self.settings)?;
        Ok(CheckedEssay { text, report })
    }
}

/// Checks every essay. A file that fails is reported on standard error, and the rest are still checked.
pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let mut checkers = CheckerSet::new(&arguments.options)?;
    let entries = list_essays(&arguments.paths);
    let students = extract_student_names(&Vec::from_iter(entries.iter().map(|entry| entry.name.as_str())));
    let mut summaries = Vec::new();
    let counts = process_essays(entries, &mut checkers, |index, name, essay| {
        match arguments.format {
            OutputFormat::Text => text::write_report(&name, &essay, arguments, output)?,
            OutputFormat::Json => json::write_report(&name, &essay, arguments, output)?,
            OutputFormat::Csv => summaries.push(EssaySummary {
                student: students[index].clone(),
                file_path: name,
                language: essay.report.coverage.language,
                error_counts: Some(ErrorCounts::from_findings(&essay.text, &essay.report.findings)),
                notice: essay.report.coverage.notice(),
            }),
        }
        Ok(output.flush()?)
    })?;
    if let OutputFormat::Csv = arguments.format {
        output.write_all(&build_csv(&build_class_table(&summaries, |message| {
            arguments.locale.format_message(message)
        })))?;
    }
    counts.ensure_no_failure("checked")
}
