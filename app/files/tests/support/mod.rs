//! Helpers that the integration tests share.

use margin_files::{ArchiveWriter, read_essay};

/// Extracts the text of a file with `content`. An error is returned as its message id.
pub fn extract_text(file_name: &str, content: &[u8]) -> Result<String, String> {
    read_essay(file_name, content).map_err(|message| message.id.into())
}

/// Builds a ZIP archive from pairs of path and content.
pub fn build_zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ArchiveWriter::default();
    for (path, content) in files {
        writer.add_file(path, content).unwrap();
    }
    writer.finish().unwrap()
}
