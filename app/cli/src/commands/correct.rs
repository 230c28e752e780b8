//! `margin correct`: writes a text with the first replacement of every finding applied.

use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use margin_files::has_document_extension;
use margin_text::english::split_words;
use margin_types::edit::spans_overlap;
use margin_types::validate_text_length;

use crate::checkers::CheckerSet;
use crate::input::{read_essay, read_text};
use crate::options::CheckerOptions;
use crate::parallel::parallel_write;

#[derive(clap::Args)]
pub struct Arguments {
    /// Take and write words split by spaces, one sentence a line, as M2 scorers do
    #[arg(long = "tokenized")]
    is_tokenized: bool,
    #[command(flatten)]
    options: CheckerOptions,
    #[arg(value_name = "FILE")]
    path: PathBuf,
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let Arguments { is_tokenized, path, .. } = arguments;
    if has_document_extension(&path.to_string_lossy()) {
        ensure!(!is_tokenized, "{}: --tokenized takes a plain text file, not a document", path.display());
        correct_document(arguments, output)
    } else {
        correct_lines(arguments, output)
    }
}

/// Corrects the file as one essay, extracting its text as `margin check` does.
fn correct_document(Arguments { options, path, .. }: &Arguments, output: &mut impl Write) -> Result<()> {
    let text = read_essay(path).with_context(|| path.display().to_string())?;
    let mut checkers = CheckerSet::new(options)?;
    checkers.load_for_texts([text.as_str()])?;
    let corrected = checkers.select_checker(&text).correct(&text, &checkers.settings)?;
    write!(output, "{corrected}{}", if corrected.ends_with('\n') { "" } else { "\n" })?;
    Ok(())
}

/// Corrects each line independently, preserving line endings and fenced code blocks.
fn correct_lines(
    Arguments { is_tokenized, options, path }: &Arguments,
    output: &mut impl Write,
) -> Result<()> {
    let text = read_text(path)?;
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    for (index, line) in lines.iter().enumerate() {
        validate_text_length(strip_line_ending(line))
            .with_context(|| format!("{}, line {}", path.display(), index + 1))?;
    }
    let code_blocks = if *is_tokenized { vec![] } else { find_code_blocks(&text) };
    let is_code = |line: &str| {
        let span: Range<usize> = text.substr_range(line).expect("each line is a slice of the text").into();
        let index = code_blocks.partition_point(|block| block.end <= span.start);
        code_blocks.get(index).is_some_and(|block| spans_overlap(block, &span))
    };

    let mut checkers = CheckerSet::new(options)?;
    checkers.load_for_texts(lines.iter().copied())?;
    parallel_write(&lines, output, |_, line| {
        let content = strip_line_ending(line);
        let checker = checkers.select_checker(line);
        let corrected = if *is_tokenized {
            checker.correct_tokenized(content, &checkers.settings)?
        } else if is_code(line) {
            content.into()
        } else {
            checker.correct(content, &checkers.settings)?
        };
        let line_ending = if line.ends_with('\n') { &line[content.len()..] } else { "\n" };
        Ok(corrected + line_ending)
    })
}

/// Returns the byte ranges of the fenced code blocks, which the checker's tokenizer treats as one word each.
fn find_code_blocks(text: &str) -> Vec<Range<usize>> {
    if !text.contains("```") {
        return vec![];
    }
    split_words(text)
        .into_iter()
        .map(|word| word.span)
        .filter(|span| text[span.clone()].contains('\n'))
        .collect()
}

fn strip_line_ending(line: &str) -> &str {
    line.trim_end_matches(['\r', '\n'])
}
