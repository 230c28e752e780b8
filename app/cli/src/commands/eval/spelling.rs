//! `margin eval spelling`: how often the first suggestion for a misspelling is the annotator's correction.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use margin_checker::Checker;
use margin_eval::detokenized::DetokenizedSentence;
use margin_eval::m2::AnnotatedSentence;
use margin_eval::spelling::{SpellingResult, is_spelling_edit, score_misspelling};
use margin_types::{Language, Settings};

use crate::input::read_m2;
use crate::options::CheckerOptions;
use crate::parallel::{parallel_map, parallel_write};

#[derive(clap::Args)]
pub struct Arguments {
    /// Annotated English sentences
    #[arg(value_name = "GOLD.m2")]
    gold_path: PathBuf,
    /// Write the spelling ranker's labelled candidates as JSON lines, to fit it to, instead of a score
    #[arg(long)]
    examples: bool,
    /// List each miss before the score
    #[arg(long, conflicts_with = "examples")]
    misses: bool,
    #[command(flatten)]
    options: CheckerOptions,
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let sentences = read_m2(&arguments.gold_path)?;
    let settings = arguments.options.load_settings()?;
    let checker = arguments.options.load_checker(Language::English, &[settings.system])?;
    if arguments.examples {
        return parallel_write(&sentences, output, |_, AnnotatedSentence { text, annotations }| {
            let candidates = checker.list_spelling_examples(text, annotations, &settings)?;
            Ok(serde_json::to_string(&candidates)? + "\n")
        });
    }
    let results_by_sentence =
        parallel_map(&sentences, |sentence| score_sentence(sentence, &checker, &settings))?;
    let results: Vec<SpellingResult> = results_by_sentence.into_iter().flatten().collect();
    ensure!(!results.is_empty(), "{} has no annotated misspelling", arguments.gold_path.display());
    if arguments.misses {
        for result in results.iter().filter(|result| result.rank != Some(0)) {
            writeln!(output, "{:?}\t{:?}\t{:?}", result.misspelling, result.expected, result.suggestions)?;
        }
    }
    let compute_percentage = |predicate: fn(&&SpellingResult) -> bool| {
        100.0 * results.iter().filter(predicate).count() as f32 / results.len() as f32
    };
    writeln!(output, "Misspellings\tFirst suggestion %\tAny suggestion %\tNo suggestion %")?;
    writeln!(
        output,
        "{}\t{:.1}\t{:.1}\t{:.1}",
        results.len(),
        compute_percentage(|result| result.rank == Some(0)),
        compute_percentage(|result| result.rank.is_some()),
        compute_percentage(|result| result.suggestions.is_empty()),
    )?;
    Ok(())
}

/// Scores each annotated misspelling. A sentence that has none is not checked.
fn score_sentence(
    sentence: &AnnotatedSentence,
    checker: &Checker,
    settings: &Settings,
) -> Result<Vec<SpellingResult>> {
    let lexicon = checker.english_lexicon().context("the English checker has no lexicon")?;
    let detokenized = DetokenizedSentence::new(sentence);
    let mut gold_edits = sentence.select_gold_edits();
    gold_edits.retain(|edit| is_spelling_edit(edit, &detokenized.tokens, lexicon));
    if gold_edits.is_empty() {
        return Ok(vec![]);
    }
    let findings = checker.check(&detokenized.text, settings)?.findings;
    Ok(gold_edits.into_iter().map(|edit| score_misspelling(edit, &detokenized, &findings)).collect())
}
