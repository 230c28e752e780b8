//! `margin eval similarity`: the agreement of each similarity method with gold ratings.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use margin_eval::correlation::{
    compute_best_threshold_error_rate, compute_choice_error_rate, compute_pairwise_accuracy, compute_ranks,
    compute_spearman,
};
use margin_eval::plot::render_scatter_plot;

use crate::input::tsv::TsvTable;
use crate::pair_scorer::{SimilarityMethod, SimilarityOptions, TextPair, get_text_pairs};
use crate::parallel::parallel_map;

/// The columns of a multiple-choice table. The first is the correct choice.
const CHOICE_COLUMNS: [&str; 3] = ["paraphrase", "antonym", "negated"];

#[derive(clap::Args)]
pub struct Arguments {
    /// Tab-separated. The columns are `a`, `b` and `score`; or `a`, `b` and `label`, which is 1 for a negation
    /// and 0 for a paraphrase; or `a`, `paraphrase`, `antonym` and `negated`
    #[arg(value_name = "RATED.tsv")]
    ratings_path: PathBuf,
    /// The measures to score, with commas between
    #[arg(
        long = "method",
        value_name = "METHOD",
        value_delimiter = ',',
        default_value = "default,sbert,bertscore"
    )]
    methods: Vec<SimilarityMethod>,
    /// Write each measure's scatter plot into this directory, as SVG
    #[arg(long = "plots", value_name = "DIRECTORY")]
    plot_directory: Option<PathBuf>,
    #[command(flatten)]
    options: SimilarityOptions,
}

#[derive(Clone, Copy)]
enum DatasetKind {
    /// Each pair has a numeric `score`.
    Graded,
    /// Each pair has a `label`: 1 for a negation, or 0 for a paraphrase.
    Binary,
    /// Each row gives one pair for each of `CHOICE_COLUMNS`.
    MultipleChoice,
}

struct Dataset<'a> {
    kind: DatasetKind,
    text_pairs: Vec<TextPair<'a>>,
    /// One per pair. A higher rating is more similar.
    ratings: Vec<f32>,
}

impl<'a> Dataset<'a> {
    /// Parses `table`, inferring the kind from its column names.
    fn from_table(table: &'a TsvTable) -> Result<Self> {
        if table.has_column("paraphrase") {
            let source_texts = table.get_texts("a")?;
            let columns =
                CHOICE_COLUMNS.iter().map(|name| table.get_texts(name)).collect::<Result<Vec<_>>>()?;
            let text_pairs = source_texts
                .iter()
                .enumerate()
                .flat_map(|(row_index, source)| {
                    columns.iter().map(move |column| [*source, column[row_index]])
                })
                .collect();
            let ratings = [1.0, 0.0, 0.0].repeat(source_texts.len());
            return Ok(Self { kind: DatasetKind::MultipleChoice, text_pairs, ratings });
        }
        let text_pairs = get_text_pairs(table)?;
        if table.has_column("score") || !table.has_column("label") {
            return Ok(Self {
                kind: DatasetKind::Graded,
                text_pairs,
                ratings: table.parse_numbers("score")?,
            });
        }
        let labels = table.parse_numbers("label")?;
        if let Some(label) = labels.iter().find(|label| ![0.0, 1.0].contains(*label)) {
            bail!("every label must be 0 or 1, but one is {label}");
        }
        let ratings = labels.into_iter().map(|label| 1.0 - label).collect();
        Ok(Self { kind: DatasetKind::Binary, text_pairs, ratings })
    }
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let mut table = TsvTable::read(&arguments.ratings_path)?;
    table.remove_summary_rows(&[&["a", "b"][..], &CHOICE_COLUMNS].concat());
    let Dataset { kind, text_pairs, ratings } = Dataset::from_table(&table)?;
    ensure!(
        ratings.iter().any(|rating| *rating != ratings[0]),
        "{} must have two pairs with different ratings",
        arguments.ratings_path.display()
    );
    if let Some(directory) = &arguments.plot_directory {
        std::fs::create_dir_all(directory).with_context(|| directory.display().to_string())?;
    }
    let (scorer, pairs) = arguments.options.load_scorer(text_pairs, &arguments.methods)?;
    let scores_by_pair = parallel_map(&pairs, |pair| scorer.score_pair(pair, &arguments.methods))?;

    writeln!(output, "Method\tPairs\tSpearman\tPair-of-pairs accuracy\tErrors")?;
    for (method_index, method) in arguments.methods.iter().enumerate() {
        let method_name = method.to_possible_value().expect("every method has a name").get_name().to_string();
        let scores: Vec<f32> = scores_by_pair.iter().map(|row| row[method_index]).collect();
        let spearman = compute_spearman(&ratings, &scores);
        let accuracy = compute_pairwise_accuracy(&ratings, &scores);
        let error_rate = match kind {
            DatasetKind::Graded => "-".into(),
            DatasetKind::Binary => format!("{:.4}", compute_best_threshold_error_rate(&ratings, &scores)),
            DatasetKind::MultipleChoice => format!("{:.4}", compute_choice_error_rate(&scores)),
        };
        writeln!(output, "{method_name}\t{}\t{spearman:.4}\t{accuracy:.4}\t{error_rate}", scores.len())?;
        if let Some(directory) = &arguments.plot_directory {
            let path = directory.join(format!("{method_name}.svg"));
            let title = format!("{method_name}: Spearman {spearman:.3}, accuracy {accuracy:.3}");
            let svg = render_scatter_plot(&title, &compute_ranks(&ratings), &compute_ranks(&scores));
            std::fs::write(&path, svg).with_context(|| path.display().to_string())?;
        }
    }
    Ok(())
}
