//! Reads the XML parts of a document's ZIP container.

use std::io::{Read, Seek};

use margin_types::files::MAX_FILE_MEGABYTES;
use zip::ZipArchive;

use crate::error::FileError;
use crate::readers::size_limit::{MAX_FILE_BYTES, read_with_limit};
use crate::readers::text::decode_bytes;

/// Decompresses and decodes the part `name`. Both its declared size and its actual size must be within the limit.
pub fn read_part(zip: &mut ZipArchive<impl Read + Seek>, name: &str) -> Result<String, FileError> {
    let build_read_error = || FileError::UnreadablePart { part_name: name.into() };
    let size_error = FileError::UncompressedTooLarge { max_megabytes: MAX_FILE_MEGABYTES };
    let entry = zip.by_name(name).map_err(|_| build_read_error())?;
    if entry.size() > MAX_FILE_BYTES as u64 {
        return Err(size_error);
    }
    let bytes = read_with_limit(entry, MAX_FILE_BYTES).map_err(|_| build_read_error())?.ok_or(size_error)?;
    decode_bytes(&bytes).map_err(|_| build_read_error())
}

/// Like `read_part`, but returns an empty string if `zip` has no part `name`.
pub fn read_optional_part(zip: &mut ZipArchive<impl Read + Seek>, name: &str) -> Result<String, FileError> {
    if zip.index_for_name(name).is_some() { read_part(zip, name) } else { Ok(String::new()) }
}
