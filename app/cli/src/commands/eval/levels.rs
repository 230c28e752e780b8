//! `margin eval levels`: the estimated levels of rated essays.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use margin_eval::levels::{LevelScores, RatedEssay, score_levels};
use margin_types::Language;
use serde_json::json;

use crate::input::read_json_lines;
use crate::output::{TextOrJson, escape_control_characters};
use crate::packs::PackOptions;
use crate::parallel::{parallel_map, parallel_write};

#[derive(clap::Args)]
pub struct Arguments {
    /// One English essay per line: {"text"} with a "cefr" or "level" such as B1, or a "score", and optionally "l1"
    #[arg(value_name = "SET.jsonl")]
    set_path: PathBuf,
    /// The format of the scores
    #[arg(long, value_enum, default_value = "text")]
    format: TextOrJson,
    /// Write the level model's labelled features as JSON lines, to fit it to, instead of the scores
    #[arg(long, conflicts_with = "format")]
    examples: bool,
    #[command(flatten)]
    packs: PackOptions,
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let essays = read_json_lines(&arguments.set_path, |line| {
        let essay: RatedEssay = serde_json::from_str(line)?;
        essay.parse_rating()?;
        Ok(essay)
    })?;
    let checker = arguments.packs.load_checker(Language::English)?;
    let assessor = arguments.packs.load_assessor(Language::English)?;
    if arguments.examples {
        return parallel_write(&essays, output, |_, essay| {
            let Ok(sentences) = assessor.extract_level_features(&checker, &essay.text)? else {
                return Ok(String::new());
            };
            let example = json!({"sentences": sentences, "rating": essay.parse_rating()?.value, "scores": essay.scores});
            Ok(format!("{example}\n"))
        });
    }
    let estimates = parallel_map(&essays, |essay| Ok(assessor.estimate_level(&checker, &essay.text)?.ok()))?;
    let scores = score_levels(&essays, &estimates)?;
    match arguments.format {
        TextOrJson::Json => writeln!(output, "{}", serde_json::to_string(&scores)?)?,
        TextOrJson::Text => write_tables(&scores, output)?,
    }
    Ok(())
}

fn write_tables(scores: &LevelScores, output: &mut impl Write) -> Result<()> {
    let mut columns = vec![
        ("Essays", scores.essay_count.to_string()),
        ("With a level", scores.estimated_count.to_string()),
        ("Spearman", format!("{:.3}", scores.spearman)),
    ];
    if let Some(agreement) = &scores.agreement {
        columns.extend([
            ("Quadratic weighted kappa", format!("{:.3}", agreement.quadratic_weighted_kappa)),
            ("Within one level %", format!("{:.1}", 100.0 * agreement.within_one_level)),
            ("In the range %", format!("{:.1}", 100.0 * agreement.range_coverage)),
        ]);
    }
    let (headers, cells): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
    writeln!(output, "{}\n{}", headers.join("\t"), cells.join("\t"))?;
    if !scores.errors_by_first_language.is_empty() {
        writeln!(output, "\nFirst language\tEssays\tMean error in levels")?;
    }
    for (language, group) in &scores.errors_by_first_language {
        writeln!(
            output,
            "{}\t{}\t{:+.2}",
            escape_control_characters(language),
            group.essay_count,
            group.mean_error
        )?;
    }
    Ok(())
}
