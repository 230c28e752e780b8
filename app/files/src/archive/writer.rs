//! Builds a ZIP archive in memory.

use std::io::{Cursor, Write};

use margin_types::Message;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::error::FileError;

const DEFLATE_LEVEL: i64 = 2;

/// An in-memory ZIP archive to which files are appended.
pub struct ArchiveWriter(ZipWriter<Cursor<Vec<u8>>>);

impl Default for ArchiveWriter {
    fn default() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }
}

impl ArchiveWriter {
    /// Compresses `content`, and appends it as the file `path`.
    pub fn add_file(&mut self, path: &str, content: &[u8]) -> Result<(), Message> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(DEFLATE_LEVEL));
        self.0.start_file(path, options).map_err(FileError::ArchiveWrite)?;
        self.0.write_all(content).map_err(FileError::Io)?;
        Ok(())
    }

    /// Writes the central directory, and returns the archive's bytes.
    pub fn finish(self) -> Result<Vec<u8>, Message> {
        Ok(self.0.finish().map_err(FileError::ArchiveWrite)?.into_inner())
    }
}
