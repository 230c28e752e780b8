//! `margin eval explanations`: the error types and evidence words that Margin gives for annotated corrections.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use margin_eval::explanations::{AnnotatedError, score_explanations};
use margin_types::Language;
use serde_json::json;

use crate::input::read_json_lines;
use crate::output::TextOrJson;
use crate::packs::PackOptions;
use crate::parallel::{parallel_map, parallel_write};

#[derive(clap::Args)]
pub struct Arguments {
    /// One English error per line: {"words", "start", "end", "replacement", "type", "evidence"}
    #[arg(value_name = "SET.jsonl")]
    set_path: PathBuf,
    /// The format of the scores, which are percentages
    #[arg(long, value_enum, default_value = "text")]
    format: TextOrJson,
    /// Write the edit classifier's labelled features as JSON lines, to fit it to, instead of the scores
    #[arg(long, conflicts_with = "format")]
    examples: bool,
    #[command(flatten)]
    packs: PackOptions,
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let errors = read_json_lines(&arguments.set_path, |line| {
        let error: AnnotatedError = serde_json::from_str(line)?;
        error.validate()?;
        Ok(error)
    })?;
    ensure!(!errors.is_empty(), "{} has no annotated error", arguments.set_path.display());
    let checker = arguments.packs.load_checker(Language::English)?;
    let explain_error = |error: &AnnotatedError| checker.explain_edit(&error.words, &error.to_edit());
    if arguments.examples {
        return parallel_write(&errors, output, |_, error| {
            let Some(features) = explain_error(error)?.features else { return Ok(String::new()) };
            let evidence_indices = error.list_corrected_evidence_indices();
            Ok(format!(
                "{}\n",
                json!({"input": features, "category": error.category, "evidence": evidence_indices})
            ))
        });
    }
    let results = parallel_map(&errors, explain_error)?;
    let scores = score_explanations(
        &errors,
        results.iter().map(|result| (result.category, &result.evidence_indices[..])),
    );
    match arguments.format {
        TextOrJson::Json => writeln!(output, "{}", serde_json::to_string(&scores)?)?,
        TextOrJson::Text => {
            writeln!(output, "Errors\tType accuracy %\tEvidence F0.5")?;
            writeln!(output, "{}\t{:.1}\t{:.1}", errors.len(), scores.type_accuracy, scores.evidence_f05)?;
        }
    }
    Ok(())
}
