//! `margin ensemble`: combines several systems' corrections of the same sentences, by vote or by perplexity.

mod line;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use margin_checker::english::corrector::Corrector;
use margin_checker::ensemble::EnsembleMethod;
use margin_text::edit::Edit;
use margin_types::Language;

use crate::input::read_text;
use crate::language_model::PretrainedLanguageModel;
use crate::packs::PackOptions;
use crate::parallel::parallel_write;
use line::{LineLanguage, TokenizedLine};

/// Alignment takes quadratic time in the number of tokens.
const MAX_LINE_TOKENS: usize = 400;
const DEFAULT_CHINESE_MODEL: &str = "google-bert/bert-base-chinese";

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_enum)]
    method: MethodName,
    /// How many systems must make an edit, for `vote` [default: more than half]
    #[arg(long, value_name = "SYSTEMS")]
    threshold: Option<NonZeroUsize>,
    /// A GPT-2 or BERT model for perplexity, as a directory or a name on the Hugging Face hub [default: Margin's
    /// corrector, or google-bert/bert-base-chinese for Chinese]
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
    #[command(flatten)]
    packs: PackOptions,
    /// The sentences, one a line
    #[arg(value_name = "SOURCE")]
    source_path: PathBuf,
    /// Each system's corrections, line for line
    #[arg(required = true, value_name = "OUTPUT")]
    hypothesis_paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum MethodName {
    /// Every edit that enough systems make
    Vote,
    /// The source or the output with the lowest perplexity
    PplSentence,
    /// For each span, the edit that lowers perplexity most
    PplEdit,
    /// The best of up to 300 combinations of edits
    PplCombination,
}

impl Arguments {
    /// Returns the ensemble method, after validating `--threshold` and `--model` against it.
    fn resolve_method(&self) -> Result<EnsembleMethod> {
        let system_count = self.hypothesis_paths.len();
        let is_vote = self.method == MethodName::Vote;
        ensure!(is_vote || self.threshold.is_none(), "--threshold is only for --method vote");
        ensure!(!is_vote || self.model.is_none(), "--method vote uses no model");
        Ok(match (self.method, self.threshold.map(usize::from)) {
            (MethodName::Vote, Some(threshold)) => {
                ensure!(
                    threshold <= system_count,
                    "--threshold {threshold} is more than the number of outputs, which is {system_count}"
                );
                EnsembleMethod::Vote { threshold }
            }
            (MethodName::Vote, None) => EnsembleMethod::new_majority_vote(system_count),
            (MethodName::PplSentence, _) => EnsembleMethod::SentencePerplexity,
            (MethodName::PplEdit, _) => EnsembleMethod::EditPerplexity,
            (MethodName::PplCombination, _) => EnsembleMethod::CombinationPerplexity,
        })
    }
}

enum PerplexityModel {
    Corrector(Corrector),
    Pretrained(PretrainedLanguageModel),
}

impl PerplexityModel {
    fn load(arguments: &Arguments, language: LineLanguage) -> Result<Self> {
        let default_model_name = matches!(language, LineLanguage::Chinese).then_some(DEFAULT_CHINESE_MODEL);
        match arguments.model.as_deref().or(default_model_name) {
            Some(model_name) => PretrainedLanguageModel::load(model_name)
                .map(Self::Pretrained)
                .with_context(|| format!("the model {model_name}")),
            None => arguments.packs.load_corrector().map(Self::Corrector),
        }
    }

    fn compute_perplexities(&self, sentences: &[String]) -> Result<Vec<f32>> {
        let perplexities = match self {
            Self::Corrector(corrector) => corrector.compute_perplexities(sentences)?,
            Self::Pretrained(model) => model.compute_perplexities(sentences)?,
        };
        Ok(perplexities)
    }
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let method = arguments.resolve_method()?;
    let paths: Vec<&PathBuf> =
        [&arguments.source_path].into_iter().chain(&arguments.hypothesis_paths).collect();
    let texts: Vec<String> = paths.iter().map(|path| read_text(path)).collect::<Result<_>>()?;
    let is_chinese = Language::detect_by_script(&texts[0]) == Some(Language::Chinese);
    let lexicon = if is_chinese { None } else { Some(arguments.packs.load_lexicon()?) };
    let language = lexicon.as_ref().map_or(LineLanguage::Chinese, LineLanguage::English);
    let rows = transpose_lines(&paths, &texts, language)?;
    let perplexity_model = (arguments.method != MethodName::Vote)
        .then(|| PerplexityModel::load(arguments, language))
        .transpose()?;

    parallel_write(&rows, output, |line_index, row| {
        let source = TokenizedLine::new(row[0], language);
        let edits_by_system: Vec<_> =
            row[1..].iter().map(|hypothesis| source.extract_edits(hypothesis)).collect();
        let score_edit_sets = |edit_sets: &[Vec<&Edit>]| {
            let sentences: Vec<_> =
                edit_sets.iter().map(|edits| source.detokenize_with_edits(edits)).collect();
            let model = perplexity_model.as_ref().context("--method vote has no perplexity model")?;
            model.compute_perplexities(&sentences)
        };
        let selected_edits = method
            .select_edits(&edits_by_system, score_edit_sets)
            .with_context(|| format!("line {}", line_index + 1))?;
        Ok(source.apply_edits(&selected_edits) + "\n")
    })
}

/// Returns a row for each line of the source, `texts[0]`, with that line of every text. Trailing blank lines are
/// ignored.
fn transpose_lines<'a>(
    paths: &[&PathBuf],
    texts: &'a [String],
    language: LineLanguage,
) -> Result<Vec<Vec<&'a str>>> {
    let source_line_count = texts[0].trim_end().lines().count();
    let mut rows = vec![Vec::new(); source_line_count];
    for (path, text) in paths.iter().map(|path| path.display()).zip(texts) {
        let trimmed_line_count = text.trim_end().lines().count();
        ensure!(
            (trimmed_line_count..=text.lines().count()).contains(&source_line_count),
            "{path} has {trimmed_line_count} lines, but the source has {source_line_count}"
        );
        for (line_number, (row, line)) in (1..).zip(rows.iter_mut().zip(text.lines())) {
            ensure!(
                TokenizedLine::new(line, language).tokens.len() <= MAX_LINE_TOKENS,
                "{path}, line {line_number}: more than {MAX_LINE_TOKENS} words or Chinese characters; give one sentence a line"
            );
            row.push(line);
        }
    }
    Ok(rows)
}
