//! Extracts the text of a PDF: its glyphs are collected into lines, and the lines are joined into paragraphs.

mod extraction;
mod headers;
mod paragraphs;

use std::panic::catch_unwind;

use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};
use margin_types::is_han;

use crate::error::FileError;

/// A text at the checker's length limit has far fewer pages.
const MAX_PAGE_COUNT: usize = 200;

/// One line of text. Positions and sizes are in points.
struct Line {
    text: String,
    /// Counted from 1.
    page_number: usize,
    left: f64,
    right: f64,
    /// Distance of the baseline from the top of the page.
    baseline: f64,
    font_size: f64,
}

/// Whether `character` is whitespace or a full-width CJK character, beside which no space is inserted.
fn is_wide_or_space(character: char) -> bool {
    character.is_whitespace()
        || is_han(character)
        || matches!(character, '\u{2e80}'..='\u{30ff}' | '\u{ff00}'..='\u{ff60}')
}

pub fn extract_text(bytes: &[u8]) -> Result<String, FileError> {
    // A panic on one malformed file must not terminate a command that reads many.
    catch_unwind(|| parse_pdf(bytes)).unwrap_or(Err(FileError::PdfParserPanicked))
}

fn parse_pdf(bytes: &[u8]) -> Result<String, FileError> {
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => FileError::Encrypted,
        LoadPdfError::Invalid => FileError::from_parse_error(error),
    })?;
    let page_count = pdf.pages().len();
    if page_count > MAX_PAGE_COUNT {
        return Err(FileError::TooManyPages { page_count, max_page_count: MAX_PAGE_COUNT });
    }
    let mut lines = extraction::extract_lines(&pdf)?;
    let line_spacing = paragraphs::estimate_line_spacing(&lines);
    headers::remove_running_headers(&mut lines, page_count, line_spacing);
    Ok(paragraphs::join_lines(&lines, line_spacing))
}
