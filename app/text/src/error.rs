//! Errors in the contents of a pack's lexicon files.

/// A lexicon file is malformed.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LexiconError {
    /// A cell of a numeric column cannot be parsed.
    #[error("{file_name}: {column} must be a number, but is {value:?}")]
    InvalidNumber { file_name: &'static str, column: &'static str, value: String },
    /// A row of the English paradigm table has an unsupported part of speech.
    #[error("forms.tsv: the part of speech must be \"noun\", \"verb\" or \"adj\", but is {value:?}")]
    UnknownPartOfSpeech { value: String },
    /// A substring in the table of spelling edits is longer than the error model supports.
    #[error("spelling-edits.tsv: substring {substring:?} exceeds {max_bytes} bytes")]
    SubstringTooLong { substring: String, max_bytes: usize },
    /// A Chinese word cannot be packed into a lookup key.
    #[error("vocabulary.tsv: word {word:?} must have at most {max_characters} characters, all below U+10000")]
    UnsupportedWord { word: String, max_characters: usize },
    /// The n-gram file ends before its table of bucket sizes does.
    #[error("grams.bin has {byte_count} bytes, but its header and bucket sizes need {min_byte_count}")]
    TruncatedNgramTable { byte_count: usize, min_byte_count: usize },
    /// The bucket sizes in the n-gram file do not sum to its number of entries.
    #[error("grams.bin has {actual} entries, but its bucket sizes sum to {expected}")]
    NgramEntryCountMismatch { expected: usize, actual: usize },
}

/// Parses `value`, a cell in `column` of the table `file_name`.
pub(crate) fn parse_numeric_cell<T: std::str::FromStr>(
    file_name: &'static str,
    column: &'static str,
    value: &str,
) -> Result<T, LexiconError> {
    value.parse().map_err(|_| LexiconError::InvalidNumber { file_name, column, value: value.into() })
}
