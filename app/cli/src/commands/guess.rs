//! `margin guess`: predicts the first language of each essay's writer with an LLM.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use margin_llm::LlmError;
use margin_llm::native_language::NativeLanguageClassifier;
use margin_types::llm::{LanguagePrediction, NativeLanguageResult, PromptSet, get_short_essay_notice};
use margin_types::message;
use margin_types::native_language::NativeLanguage;
use margin_types::offsets::ScalarOffset;
use serde::Serialize;

use crate::input::{read_essay, read_prompt_set};
use crate::llm::{EndpointOptions, HttpTransport};
use crate::messages::{format_error, format_in_english};
use crate::output::{escape_control_characters, report_error};

/// The number of languages that `--format text` names.
const MAX_LISTED_LANGUAGES: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    endpoint: EndpointOptions,
    /// Let the model name any language
    #[arg(long, conflicts_with = "languages")]
    open_set: bool,
    /// The languages to choose from, as names or codes with commas between [default: the prompt set's, or TOEFL11's]
    #[arg(long, value_name = "LIST")]
    languages: Option<String>,
    /// A prompt set from `margin prompts`
    #[arg(long = "prompts", value_name = "FILE")]
    prompts_path: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "text")]
    format: OutputFormat,
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OutputFormat {
    Text,
    /// One line per file
    Json,
}

/// The output for one file. The field names are those of `--format json`.
#[derive(Serialize)]
struct FileReport<'a> {
    file: &'a str,
    guesses: &'a [LanguagePrediction],
    evidence: Vec<EvidenceRecord<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<String>,
}

#[derive(Serialize)]
struct EvidenceRecord<'a> {
    start: ScalarOffset,
    end: ScalarOffset,
    text: &'a str,
    reason: &'a str,
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let prompts = read_prompt_set(arguments.prompts_path.as_deref())?;
    let languages = match &arguments.languages {
        Some(list) => NativeLanguage::parse_set(list).context("--languages")?,
        None if arguments.open_set => vec![],
        None => prompts.languages.clone(),
    };
    let classifier = NativeLanguageClassifier { client: arguments.endpoint.create_client()?, languages };
    let mut failure_count = 0;
    for path in &arguments.paths {
        match classify_file(path, &classifier, &prompts) {
            Ok((text, result)) => {
                let file_name = path.to_string_lossy();
                let report = FileReport::new(&file_name, &text, &result);
                match arguments.format {
                    OutputFormat::Text => report.write_text(output)?,
                    OutputFormat::Json => writeln!(output, "{}", serde_json::to_string(&report)?)?,
                }
                output.flush()?;
            }
            Err(error) if is_endpoint_error(&error) => return Err(error.context(path.display().to_string())),
            Err(error) => {
                report_error(&format!("{}: {}", path.display(), format_error(&error)))?;
                failure_count += 1;
            }
        }
    }
    ensure!(failure_count == 0, "{failure_count} of {} files got no guess", arguments.paths.len());
    Ok(())
}

/// Returns the essay's text and its predictions. An essay that is too short or not English gets only a notice.
fn classify_file(
    path: &Path,
    classifier: &NativeLanguageClassifier<HttpTransport>,
    prompts: &PromptSet,
) -> Result<(String, NativeLanguageResult)> {
    let text = read_essay(path)?;
    let result = match pollster::block_on(classifier.predict_with_evidence(&text, prompts)) {
        Ok(result) => {
            NativeLanguageResult { notice: result.notice.or(get_short_essay_notice(&text)), ..result }
        }
        Err(error @ (LlmError::TextTooShort | LlmError::TextNotEnglish)) => NativeLanguageResult {
            predictions: vec![],
            evidence: vec![],
            notice: Some(message!("no-guess", why = error.to_message())),
        },
        Err(error) => return Err(error.into()),
    };
    Ok((text, result))
}

/// Whether `error` is independent of the essay, so that every remaining file would fail too.
fn is_endpoint_error(error: &anyhow::Error) -> bool {
    error
        .downcast_ref()
        .is_some_and(|llm_error| !matches!(llm_error, LlmError::NoValidAnswer | LlmError::Refusal))
}

impl<'a> FileReport<'a> {
    fn new(file_name: &'a str, text: &'a str, result: &'a NativeLanguageResult) -> Self {
        let mut to_scalar_offset = ScalarOffset::create_converter(text);
        let evidence = result.evidence.iter().map(|evidence| EvidenceRecord {
            start: to_scalar_offset(evidence.span.start),
            end: to_scalar_offset(evidence.span.end),
            text: &text[evidence.span.clone()],
            reason: &evidence.reason,
        });
        Self {
            file: file_name,
            guesses: &result.predictions,
            evidence: evidence.collect(),
            notice: result.notice.as_ref().map(format_in_english),
        }
    }

    fn write_text(&self, output: &mut impl Write) -> Result<()> {
        let file_name = escape_control_characters(self.file);
        let language_names: Vec<&str> = self
            .guesses
            .iter()
            .take(MAX_LISTED_LANGUAGES)
            .map(|prediction| prediction.language.name())
            .collect();
        if !language_names.is_empty() {
            writeln!(output, "{file_name}: The writing may suggest {}.", language_names.join(", or else "))?;
        }
        for EvidenceRecord { text, reason, .. } in &self.evidence {
            writeln!(output, "    {text:?}: {reason}")?;
        }
        if let Some(notice) = &self.notice {
            writeln!(output, "{file_name}: {notice}")?;
        }
        Ok(())
    }
}
