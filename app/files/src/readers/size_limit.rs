//! The size limits that bound the memory used to read a file.

use std::io::{self, Read};

use margin_types::MAX_TEXT_CHARACTERS;
use margin_types::files::MAX_FILE_MEGABYTES;

pub(crate) const BYTES_PER_MEGABYTE: usize = 1_000_000;
/// The maximum size of a document, and of each of its parts after decompression.
pub(super) const MAX_FILE_BYTES: usize = MAX_FILE_MEGABYTES * BYTES_PER_MEGABYTE;
/// A longer text exceeds `MAX_TEXT_CHARACTERS` in every encoding, even if it has a byte order mark.
pub(super) const MAX_TEXT_BYTES: usize = 4 * (MAX_TEXT_CHARACTERS + 1);

/// Reads all of `file`. Returns `None` as soon as it exceeds `max_bytes`.
pub(super) fn read_with_limit(file: impl Read, max_bytes: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    file.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= max_bytes).then_some(bytes))
}
