//! Lists and reads the essays in a ZIP archive.

use std::io::{Read, Seek};

use margin_types::Message;
use margin_types::files::{MAX_UNPACKED_MEGABYTES, MAX_ZIP_ENTRIES};
use zip::ZipArchive;

use crate::error::FileError;
use crate::file_names::{has_essay_extension, is_ignored_path};
use crate::readers::{BYTES_PER_MEGABYTE, detect_encoding, read_essay};

/// A ZIP archive of essays. It decompresses one entry at a time, and never writes to disk.
pub struct ArchiveReader<R>(ZipArchive<R>);

impl<R: Read + Seek> ArchiveReader<R> {
    /// Reads the central directory of `file`. Fails if it has too many files, excluding directories and ignored paths.
    pub fn open(file: R) -> Result<Self, Message> {
        let zip = ZipArchive::new(file).map_err(FileError::from_parse_error)?;
        let is_file =
            |name: &&[u8]| !name.ends_with(b"/") && !is_ignored_path(&String::from_utf8_lossy(name));
        let file_count = zip.file_names_raw().filter(is_file).count();
        if file_count > MAX_ZIP_ENTRIES {
            return Err(FileError::TooManyFiles { file_count, max_file_count: MAX_ZIP_ENTRIES }.into());
        }
        Ok(Self(zip))
    }

    /// Returns the entry index and path of each file, excluding directories and ignored paths. Fails if the total
    /// uncompressed size exceeds the limit.
    pub fn list_files(&mut self) -> Result<Vec<(usize, String)>, Message> {
        let legacy_names: Vec<&[u8]> =
            self.0.file_names_raw().filter(|name| is_legacy_non_latin(name)).collect();
        let legacy_encoding = detect_encoding(&legacy_names.join(&b'\n'));
        let mut files = Vec::new();
        let mut total_bytes = 0_u64;
        for index in 0..self.0.len() {
            let entry = self.0.by_index_raw(index).map_err(FileError::from_parse_error)?;
            // The format specifies CP437 or flagged UTF-8, but macOS omits the flag and Windows uses the system code page.
            let path: String = match str::from_utf8(entry.name_raw()) {
                Ok(path) => path.into(),
                Err(_) if is_legacy_non_latin(entry.name_raw()) => {
                    legacy_encoding.decode(entry.name_raw()).0.into()
                }
                Err(_) => entry.name().map_err(FileError::from_parse_error)?.into(),
            };
            total_bytes = total_bytes.saturating_add(entry.size());
            if !entry.is_dir() && !is_ignored_path(&path) {
                files.push((index, path));
            }
        }
        if total_bytes > MAX_UNPACKED_MEGABYTES as u64 * BYTES_PER_MEGABYTE as u64 {
            return Err(FileError::UncompressedTooLarge { max_megabytes: MAX_UNPACKED_MEGABYTES }.into());
        }
        Ok(files)
    }

    /// Extracts the text of the entry at `index`. `path` determines its format.
    pub fn read_essay(&mut self, index: usize, path: &str) -> Result<String, Message> {
        if !has_essay_extension(path) {
            return Err(FileError::UnsupportedFormat { path: path.into() }.into());
        }
        if self.0.by_index_raw(index).map_err(FileError::from_parse_error)?.encrypted() {
            return Err(FileError::Encrypted.into());
        }
        let entry = self.0.by_index(index).map_err(FileError::from_parse_error)?;
        // The declared size bounds the read, so an entry cannot bypass the total size limit by understating it.
        let declared_size = entry.size();
        read_essay(path, entry.take(declared_size + 1))
    }
}

/// Whether `name` is in a legacy encoding of a non-Latin script. Latin names have at most two consecutive accented
/// characters, so three consecutive non-ASCII bytes indicate another script.
fn is_legacy_non_latin(name: &[u8]) -> bool {
    str::from_utf8(name).is_err()
        && name.split(u8::is_ascii).any(|non_ascii_bytes| non_ascii_bytes.len() >= 3)
}
