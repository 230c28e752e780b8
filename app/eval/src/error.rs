//! The error type of this crate.

/// Invalid evaluation data. Line and sentence numbers start at 1. The caller adds the file name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EvalError {
    /// An M2 line is not a sentence, an edit that follows a sentence, or a ChERRANT target.
    #[error("line {line_number} is not M2: a sentence starts with `S `, and its edits with `A `")]
    InvalidM2Line { line_number: usize },
    /// An `A` line lacks one of its six fields, or its span is not two integers.
    #[error("line {line_number} is not an M2 edit")]
    InvalidM2Edit { line_number: usize },
    #[error("line {line_number} has an edit at {start}..{end}, outside its sentence of {token_count} tokens")]
    M2EditOutOfRange { line_number: usize, start: usize, end: usize, token_count: usize },
    #[error("the M2 file contains no sentences")]
    EmptyM2File,
    /// A system's output does not have one line per gold sentence.
    #[error("the output has {line_count} lines, but the M2 file has {sentence_count} sentences")]
    LineCountMismatch { line_count: usize, sentence_count: usize },

    #[error("the edit at {start}..{end} is outside its sentence of {word_count} words")]
    EditOutOfRange { start: usize, end: usize, word_count: usize },
    #[error("evidence index {index} is outside its sentence of {word_count} words")]
    EvidenceOutOfRange { index: usize, word_count: usize },

    /// The next characters of an essay differ from the next M2 token.
    #[error("the essay lacks {token:?}, from M2 sentence {sentence_number}")]
    EssayTokenMismatch { token: String, sentence_number: usize },
    #[error("the essay continues at byte {offset}, after the M2 file's last sentence")]
    UnalignedEssayText { offset: usize },
    #[error("the M2 file continues at sentence {sentence_number}, after the last essay")]
    UnalignedM2Sentence { sentence_number: usize },

    #[error("cefr must be a level from A1 to C2, optionally with .i, .ii or +, but is {label:?}")]
    InvalidLevel { label: String },
    #[error("the essay has none of the labels cefr, level, score and scores.overall")]
    MissingRating,
    #[error("none of the {essay_count} essays has a level; each needs at least 50 words of English prose")]
    NoEstimates { essay_count: usize },

    #[error("line {line_number} has {field_count} fields, but CoNLL-U has 10")]
    InvalidConlluFieldCount { line_number: usize, field_count: usize },
    #[error("line {line_number} has HEAD {head:?}, which is not a token number")]
    InvalidConlluHead { line_number: usize, head: String },
    /// The heads of the sentence that starts at `line_number` form a cycle or point outside it.
    #[error("the sentence at line {line_number} is not a tree")]
    InvalidDependencyTree { line_number: usize },
}
