//! The `margin` executable: checks files with the same checker as the web page, and evaluates it.

mod checkers;
mod commands;
mod essay_batches;
mod input;
mod language_model;
mod llm;
mod messages;
mod options;
mod output;
mod packs;
mod pair_scorer;
mod parallel;
mod pretrained;
mod task_analyzer;
mod template_sources;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use commands::Command;

/// Loading a model is dominated by page faults. This allocator reserves pages in bulk and reuses them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let mut output = BufWriter::new(io::stdout());
    let command_result = Command::parse().run(&mut output);
    let flush_result = output.flush();
    match command_result.and(flush_result.map_err(Into::into)) {
        Ok(()) => ExitCode::SUCCESS,
        // `margin check essay.txt | head` is not a failure.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::report_error(&messages::format_error(&error)).ok();
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|io_error| io_error.kind() == io::ErrorKind::BrokenPipe)
}
