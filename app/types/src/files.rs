//! Size limits, file name parsing and records that the page, the file worker and the command line share.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Maximum size of a document, and of the text inside it after decompression.
pub const MAX_FILE_MEGABYTES: usize = 50;
/// Maximum total size of a zip archive's entries after decompression.
pub const MAX_UNPACKED_MEGABYTES: usize = 1000;
pub const MAX_ZIP_ENTRIES: usize = 5000;

/// Returns the extension of `file_name` in lower case and without the dot, or an empty string if it has none.
pub fn get_file_extension(file_name: &str) -> String {
    file_name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default()
}

/// Returns whether the HTML element with the lower-case `tag_name` separates paragraphs.
pub fn is_block_element(tag_name: &str) -> bool {
    const BLOCK_TAG_NAMES: &str = "p div li h1 h2 h3 h4 h5 h6 blockquote pre td th dt dd hr section article header footer figcaption caption";
    BLOCK_TAG_NAMES.split(' ').any(|block_tag_name| block_tag_name == tag_name)
}

/// An entry of `files.json`, the manifest of every file that the site serves.
#[derive(Serialize, Deserialize)]
pub struct SiteFile {
    pub path: String,
    /// In bytes.
    pub size: usize,
    pub sha256: String,
}

/// A comment on the byte range `span` of an exported document.
#[derive(Serialize, Deserialize)]
pub struct Comment {
    pub span: Range<usize>,
    pub text: String,
}
