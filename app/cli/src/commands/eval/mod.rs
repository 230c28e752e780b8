//! `margin eval`: runs the evaluations that the docs report. The metrics are in `margin_eval`.

mod answers;
mod corrections;
mod explanations;
mod l1;
mod lama;
mod levels;
mod points;
mod similarity;
mod spelling;

use std::io::Write;

use anyhow::Result;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Arguments {
    #[command(subcommand)]
    evaluation: Option<Evaluation>,
    #[command(flatten)]
    corrections: corrections::CorrectionArguments,
}

#[derive(clap::Subcommand)]
enum Evaluation {
    /// Score `margin verify` on correct and incorrect answers to Margin's own findings
    Answers(answers::Arguments),
    /// Score the error type and the evidence words for each annotated correction
    Explanations(explanations::Arguments),
    /// Score the estimated levels of rated essays
    Levels(levels::Arguments),
    /// Score the first suggestion for each annotated misspelling
    Spelling(spelling::Arguments),
    /// Score the similarity measures against rated pairs
    Similarity(similarity::Arguments),
    /// Score the verdicts on key points, in exam letters that cover or omit them
    Points(points::Arguments),
    /// Score an endpoint's guesses of first languages. This sends the essays to it
    L1(l1::Arguments),
    /// Score the prompt selection methods, on facts that BERT must recall
    Lama(lama::Arguments),
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    match &arguments.evaluation {
        Some(Evaluation::Similarity(arguments)) => similarity::run(arguments, output),
        Some(Evaluation::Answers(arguments)) => answers::run(arguments, output),
        Some(Evaluation::Explanations(arguments)) => explanations::run(arguments, output),
        Some(Evaluation::Levels(arguments)) => levels::run(arguments, output),
        Some(Evaluation::Spelling(arguments)) => spelling::run(arguments, output),
        Some(Evaluation::Points(arguments)) => points::run(arguments, output),
        Some(Evaluation::L1(arguments)) => l1::run(arguments, output),
        Some(Evaluation::Lama(arguments)) => lama::run(arguments, output),
        None => corrections::run(&arguments.corrections, output),
    }
}
