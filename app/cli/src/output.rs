//! Output formats, error reporting, and validation of output paths.

use std::io::{Write, stderr};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

/// The `--format` of a report.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

/// Returns a function that converts byte offsets of `text` to a line and a column, both from 1, in one pass. The
/// offsets must not decrease.
pub fn create_position_converter(text: &str) -> impl FnMut(usize) -> (usize, usize) {
    let (mut line, mut column, mut previous_offset) = (1, 1, 0);
    move |offset| {
        for character in text[previous_offset..offset].chars() {
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        previous_offset = offset;
        (line, column)
    }
}

/// Replaces control characters by spaces, because file names and server messages can contain terminal escape
/// sequences.
pub fn escape_control_characters(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Writes `message` to standard error. Unlike `eprintln!`, it does not panic when that is a closed pipe.
pub fn report_error(message: &str) -> std::io::Result<()> {
    writeln!(stderr(), "margin: {}", escape_control_characters(message))
}

/// Fails if `output_path`, the value of the option `flag`, is one of `input_paths`, even through a link.
pub fn validate_output_path<'a>(
    flag: &str,
    output_path: &Path,
    input_paths: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<()> {
    for input_path in input_paths {
        ensure!(
            !same_file::is_same_file(output_path, input_path).unwrap_or(false),
            "{flag} {} would overwrite the input file {}",
            output_path.display(),
            input_path.display()
        );
    }
    Ok(())
}
