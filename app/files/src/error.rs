//! The errors of reading and writing files, and their localizable messages.

use margin_types::{MAX_TEXT_CHARACTERS, Message, message};

/// The reason that a file cannot be read or written.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    /// The underlying reader or writer failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// An archive cannot be written.
    #[error(transparent)]
    ArchiveWrite(zip::result::ZipError),
    /// The ZIP, XML or PDF parser rejected the file.
    #[error("the file is malformed: {detail}")]
    Malformed { detail: String },
    /// A part of a .docx or .odt file is missing, or cannot be decompressed or decoded.
    #[error("the document part {part_name:?} is missing or unreadable")]
    UnreadablePart { part_name: String },
    /// An archive entry or a PDF needs a password.
    #[error("the file is encrypted")]
    Encrypted,
    /// An archive entry has an extension for which there is no reader.
    #[error("the file {path:?} has an unsupported extension")]
    UnsupportedFormat { path: String },
    /// The file is in a word processor format that is recognized, but has no reader.
    #[error("the word processor format .{extension} is unsupported")]
    UnsupportedWordProcessor { extension: String },
    /// The file is Canvas's wrapper for a submitted URL.
    #[error("the Canvas submission is a link")]
    LinkSubmission,
    /// The bytes are invalid in the detected encoding, or decode to a NUL character.
    #[error("the file is not text in {encoding}")]
    NotText { encoding: &'static str },
    /// The file exceeds its size limit.
    #[error("the file size exceeds {max_megabytes} MB")]
    FileTooLarge { max_megabytes: usize },
    /// An archive, or one part of a document, exceeds its size limit after decompression.
    #[error("the uncompressed size exceeds {max_megabytes} MB")]
    UncompressedTooLarge { max_megabytes: usize },
    /// An archive has too many files.
    #[error("the archive has {file_count} files, but the maximum is {max_file_count}")]
    TooManyFiles { file_count: usize, max_file_count: usize },
    /// Extraction stopped because the text must exceed the checker's limit.
    #[error("the text exceeds {MAX_TEXT_CHARACTERS} characters")]
    TextTooLong,
    /// A PDF has too many pages.
    #[error("the PDF has {page_count} pages, but the maximum is {max_page_count}")]
    TooManyPages { page_count: usize, max_page_count: usize },
    /// A PDF page has an undecodable content stream or an unsupported font.
    #[error("page {page_number} of the PDF has an undecodable content stream or an unsupported font")]
    UnreadablePage { page_number: usize },
    /// A PDF page is an image with almost no text.
    #[error("page {page_number} of the PDF is a scanned image")]
    ScannedPage { page_number: usize },
    /// A PDF has almost no text on any page.
    #[error("the PDF has no text layer")]
    NoTextLayer,
    /// The fonts of a PDF map too few glyphs to Unicode.
    #[error("{unmapped_count} of the PDF's {glyph_count} glyphs have no Unicode mapping")]
    UnmappedGlyphs { unmapped_count: usize, glyph_count: usize },
    /// The PDF parser panicked.
    #[error("the PDF parser panicked")]
    PdfParserPanicked,
}

impl FileError {
    /// Wraps a parser's `error` in `Malformed`.
    pub fn from_parse_error(error: impl ToString) -> Self {
        Self::Malformed { detail: error.to_string() }
    }
}

impl From<FileError> for Message {
    fn from(error: FileError) -> Self {
        match error {
            FileError::Io(error) => Message::verbatim(error),
            FileError::ArchiveWrite(error) => Message::verbatim(error),
            FileError::Malformed { detail } => message!("file-damaged", detail),
            FileError::UnreadablePart { part_name } => message!("file-damaged", detail = part_name),
            FileError::Encrypted => message!("file-locked"),
            FileError::UnsupportedFormat { .. } => message!("file-other-type"),
            FileError::UnsupportedWordProcessor { extension } => {
                message!("file-other-program", ending = extension)
            }
            FileError::LinkSubmission => message!("file-is-link"),
            FileError::NotText { .. } => message!("file-not-text"),
            FileError::FileTooLarge { max_megabytes } => message!("file-too-large", size = max_megabytes),
            FileError::UncompressedTooLarge { max_megabytes } => {
                message!("file-unpacks-too-large", size = max_megabytes)
            }
            FileError::TooManyFiles { max_file_count, .. } => {
                message!("zip-too-many", count = max_file_count)
            }
            FileError::TextTooLong => message!("too-long"),
            FileError::TooManyPages { max_page_count, .. } => {
                message!("pdf-too-long", pages = max_page_count)
            }
            FileError::UnreadablePage { page_number } => message!("pdf-page-unreadable", page = page_number),
            FileError::ScannedPage { page_number } => message!("pdf-page-scanned", page = page_number),
            FileError::NoTextLayer => message!("pdf-scanned"),
            FileError::UnmappedGlyphs { .. } => message!("pdf-no-unicode"),
            FileError::PdfParserPanicked => message!("file-unreadable"),
        }
    }
}
