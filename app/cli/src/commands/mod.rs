//! The commands. Each module has the command's clap `Arguments` and a `run` function that writes to `output`.
//!
//! Doc comments on clap items are the `--help` text, which `tests/snapshots/help` records.

mod assess;
mod check;
mod compare;
mod correct;
mod ensemble;
mod eval;
mod guess;
mod prompts;
mod verify;

use std::io::Write;

use anyhow::Result;

/// Writing feedback for learners of English and Chinese. A FILE of `-` is standard input.
#[derive(clap::Parser)]
#[command(name = "margin", version)]
pub enum Command {
    /// List the suspected errors in essays, or in directories and zip archives of them
    Check(check::Arguments),
    /// Give feedback on whole essays: an estimated level, the task's key points, and style
    Assess(assess::Arguments),
    /// Write each line with every correction applied
    Correct(correct::Arguments),
    /// Verify answers to errors, by checking each sentence again with its answer
    Verify(verify::Arguments),
    /// Combine several systems' corrections of the same sentences
    Ensemble(ensemble::Arguments),
    /// Score the semantic similarity of each pair of texts
    Compare(compare::Arguments),
    /// Ask an LLM which first language each essay suggests. This sends the essays to the endpoint
    Guess(guess::Arguments),
    /// Search for the prompts that guess best on labelled essays. This sends them to the endpoint
    Prompts(prompts::Arguments),
    /// Score corrections against an M2 file, or else what a subcommand names
    Eval(eval::Arguments),
}

impl Command {
    pub fn run(&self, output: &mut impl Write) -> Result<()> {
        match self {
            Self::Check(arguments) => check::run(arguments, output),
            Self::Assess(arguments) => assess::run(arguments, output),
            Self::Correct(arguments) => correct::run(arguments, output),
            Self::Verify(arguments) => verify::run(arguments, output),
            Self::Ensemble(arguments) => ensemble::run(arguments, output),
            Self::Compare(arguments) => compare::run(arguments, output),
            Self::Guess(arguments) => guess::run(arguments, output),
            Self::Prompts(arguments) => prompts::run(arguments, output),
            Self::Eval(arguments) => eval::run(arguments, output),
        }
    }
}
