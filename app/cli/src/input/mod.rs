//! Reads input files. A path of `-` is standard input.

pub mod essays;
pub mod labeled_essays;
pub mod tsv;

use std::fs::File;
use std::io::{Read, stdin};
use std::path::Path;

use anyhow::{Context, Result};
use margin_eval::m2::{AnnotatedSentence, parse_sentences};
use margin_types::llm::PromptSet;

fn open_input(path: &Path) -> Result<Box<dyn Read>> {
    Ok(if path == "-" { Box::new(stdin()) } else { Box::new(File::open(path)?) })
}

/// Reads one essay from a file of any supported type. The error does not include `path`.
pub fn read_essay(path: &Path) -> Result<String> {
    let text = margin_files::read_essay(&path.to_string_lossy(), open_input(path)?)?;
    Ok(text)
}

/// Reads and decodes plain text of any length.
pub fn read_text(path: &Path) -> Result<String> {
    let read_and_decode = || {
        let mut bytes = Vec::new();
        open_input(path)?.read_to_end(&mut bytes)?;
        anyhow::Ok(margin_files::decode_text(&bytes)?)
    };
    read_and_decode().with_context(|| path.display().to_string())
}

/// Applies `parse_line` to each non-blank line, and adds the path and the line number to its error.
pub fn read_json_lines<T>(path: &Path, mut parse_line: impl FnMut(&str) -> Result<T>) -> Result<Vec<T>> {
    let text = read_text(path)?;
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(line_number, line)| {
            parse_line(line).with_context(|| format!("{}, line {line_number}", path.display()))
        })
        .collect()
}

pub fn read_m2(path: &Path) -> Result<Vec<AnnotatedSentence>> {
    parse_sentences(&read_text(path)?).with_context(|| path.display().to_string())
}

/// Reads a prompt set that `margin prompts` wrote. Returns the built-in one if `path` is `None`.
pub fn read_prompt_set(path: Option<&Path>) -> Result<PromptSet> {
    let Some(path) = path else { return Ok(PromptSet::default()) };
    PromptSet::parse(&read_text(path)?).with_context(|| path.display().to_string())
}
