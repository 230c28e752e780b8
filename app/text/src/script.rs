//! The Chinese script of a document. Detection and conversion need the lexicon, and are in `chinese::script`.

/// Whether a text uses Simplified characters (the default) or Traditional ones, and which regional variants.
#[derive(Clone, Default)]
pub struct Script {
    pub(crate) is_traditional: bool,
    /// The characters for which the writer prefers the alternative form.
    pub(crate) variants: Vec<CharacterVariant>,
}

/// Two Traditional forms of one character.
#[derive(Clone, Copy)]
pub(crate) struct CharacterVariant {
    /// The standard form in Taiwan.
    pub standard: char,
    /// The form that is usual in Hong Kong or in print.
    pub alternative: char,
}
