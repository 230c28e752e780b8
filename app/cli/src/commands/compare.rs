//! `margin compare`: scores the semantic similarity of each pair of texts.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::input::tsv::TsvTable;
use crate::pair_scorer::{SimilarityMethod, SimilarityOptions, get_text_pairs};
use crate::parallel::parallel_write;

#[derive(clap::Args)]
pub struct Arguments {
    /// Tab-separated, with a first line that names the columns `a` and `b`
    #[arg(value_name = "PAIRS.tsv")]
    pairs_path: PathBuf,
    #[arg(long, default_value = "default")]
    method: SimilarityMethod,
    #[arg(long, default_value = "text")]
    format: OutputFormat,
    #[command(flatten)]
    options: SimilarityOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OutputFormat {
    /// The score alone
    Text,
    /// Every part of the score, with the word alignment or the questions
    Json,
    /// The reversal check's inputs, to fit it to
    Features,
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let table = TsvTable::read(&arguments.pairs_path)?;
    let methods = [arguments.method];
    let (scorer, pairs) = arguments.options.load_scorer(get_text_pairs(&table)?, &methods)?;
    parallel_write(&pairs, output, |_, pair| {
        let line = match (arguments.format, arguments.method) {
            (OutputFormat::Text, _) => format!("{:.4}", scorer.score_pair(pair, &methods)?[0]),
            (_, SimilarityMethod::Qga) => serde_json::to_string(&scorer.qga_scorer().compute_qga(
                pair.texts,
                &scorer.lexicon,
                || (),
            )?)?,
            (OutputFormat::Json, _) => serde_json::to_string(&scorer.encode_pair(pair)?.build_comparison())?,
            (OutputFormat::Features, _) => {
                serde_json::to_string(&scorer.encode_pair(pair)?.extract_features())?
            }
        };
        Ok(line + "\n")
    })
}
