//! Extracts the text of an essay from a file. The file's name selects the reader.

mod html;
mod office;
mod paragraph_builder;
mod pdf;
mod size_limit;
mod text;

use std::io::{Cursor, Read};

use margin_types::files::{MAX_FILE_MEGABYTES, get_file_extension};
use margin_types::{Message, validate_text_length};

use crate::error::FileError;
use crate::file_names::UNSUPPORTED_WORD_PROCESSOR_EXTENSIONS;
use crate::student_name::parse_canvas_name;
use size_limit::{MAX_FILE_BYTES, MAX_TEXT_BYTES, read_with_limit};

pub(crate) use size_limit::BYTES_PER_MEGABYTE;
pub use text::decode_text;
pub(crate) use text::detect_encoding;

/// Extracts the text of `file`. If `file_name` has an unknown extension, the file is read as plain text. Reading stops
/// as soon as the size limit of the format is exceeded.
pub fn read_essay(file_name: &str, file: impl Read) -> Result<String, Message> {
    let text = extract_text(file_name, file)?;
    validate_text_length(&text)?;
    Ok(text)
}

fn extract_text(file_name: &str, file: impl Read) -> Result<String, FileError> {
    let extension = get_file_extension(file_name);
    let parse_bytes: fn(&[u8]) -> Result<String, FileError> = match extension.as_str() {
        "docx" => |bytes| office::docx::extract_text(Cursor::new(bytes)),
        "odt" => |bytes| office::odt::extract_text(Cursor::new(bytes)),
        "pdf" => pdf::extract_text,
        "html" => match parse_canvas_name(file_name).map(|submission| submission.file_name) {
            Some("link.html") => return Err(FileError::LinkSubmission),
            Some("text.html") => |bytes| Ok(html::extract_text_after_heading(&text::decode_bytes(bytes)?)),
            _ => |bytes| Ok(html::extract_text(&text::decode_bytes(bytes)?)),
        },
        "htm" => |bytes| Ok(html::extract_text(&text::decode_bytes(bytes)?)),
        _ if UNSUPPORTED_WORD_PROCESSOR_EXTENSIONS.contains(&extension.as_str()) => {
            return Err(FileError::UnsupportedWordProcessor { extension });
        }
        _ => {
            return text::decode_bytes(
                &read_with_limit(file, MAX_TEXT_BYTES)?.ok_or(FileError::TextTooLong)?,
            );
        }
    };
    let bytes = read_with_limit(file, MAX_FILE_BYTES)?
        .ok_or(FileError::FileTooLarge { max_megabytes: MAX_FILE_MEGABYTES })?;
    parse_bytes(&bytes)
}
