//! The output of tokenization, and predicates on words and characters that apply to every language.

use std::ops::Range;

/// One unit of the detector's input: a word, a clitic, a punctuation mark or a Chinese character.
#[derive(Clone, Debug)]
pub struct Word {
    /// The normalized form that the models receive, with ASCII quotes and Latin letters, or Simplified characters.
    pub text: String,
    /// The byte range in the original text.
    pub span: Range<usize>,
    pub kind: WordKind,
    pub attachment: Attachment,
}

/// Whether a word may be edited, and how it is presented to the models.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WordKind {
    /// Ordinary text, which may be edited.
    Prose,
    /// An address, code, a symbol, another script or an entry of the learner's dictionary. It is part of the model
    /// input, but is never edited.
    Literal,
    /// A word that the model receives verbatim and never edits, such as a Latin word, a number or a rare character in
    /// Chinese text.
    Foreign,
    /// A literal that can substitute for any word or punctuation mark, so no insertion is proposed beside it.
    Emoji,
}

/// The sides on which a word is written with no space before its neighbor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attachment {
    Neither,
    Left,
    Right,
    Both,
}

impl Attachment {
    /// Whether a space separates two adjacent words with the attachments `left` and `right`.
    pub fn is_spaced(left: Self, right: Self) -> bool {
        !matches!(left, Self::Right | Self::Both) && !matches!(right, Self::Left | Self::Both)
    }
}

/// The suffixes of English contractions, which are tokenized as separate words. They are defined here because no
/// range of a `Document` may separate one from its stem.
pub(crate) const CLITICS: [&str; 7] = ["n't", "'s", "'m", "'d", "'re", "'ve", "'ll"];

/// Whether `word`, in any case, is the suffix of a contraction, such as `n't`.
pub fn is_clitic(word: &str) -> bool {
    CLITICS.iter().any(|clitic| clitic.eq_ignore_ascii_case(word))
}

/// Whether `word` has no alphanumeric character. This includes symbols and the empty string.
pub fn is_punctuation(word: &str) -> bool {
    !word.chars().any(char::is_alphanumeric)
}

/// Whether `word` starts with a character of the Unicode blocks for pictographs and symbols.
pub(crate) fn is_emoji(word: &str) -> bool {
    word.starts_with(|character| matches!(character, '\u{2600}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}'))
}

/// Whether `character` has no glyph: a soft hyphen, joiner, directional mark, variation selector or tag.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{e0020}'..='\u{e01ef}'
    )
}

/// Counts the line breaks in `gap`. CRLF counts as one, and a form feed or a paragraph separator as two.
pub fn count_line_breaks(gap: &str) -> usize {
    gap.matches(['\n', '\r', '\u{b}', '\u{2028}']).count() - gap.matches("\r\n").count()
        + 2 * gap.matches(['\u{c}', '\u{2029}']).count()
}
