//! The categories of error that findings report.

use serde::{Deserialize, Serialize};

use crate::Message;

/// The category of an error. The serialized names appear in stored data, JSON output and Fluent ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorKind {
    Spelling,
    SpellingVariant,
    Capitalisation,
    Spacing,
    Punctuation,
    SentenceBoundary,
    Apostrophe,
    Article,
    Determiner,
    Preposition,
    Pronoun,
    LinkingWord,
    NounNumber,
    Agreement,
    VerbTense,
    VerbForm,
    WordForm,
    WordOrder,
    WordChoice,
    MissingWord,
    ExtraWord,
    /// `Redundant`, `Missing`, `WrongWord` and `WordOrder` are the categories that teachers of Chinese use.
    Redundant,
    Missing,
    WrongWord,
}

impl ErrorKind {
    pub const ALL: [Self; 24] = [
        Self::Spelling,
        Self::SpellingVariant,
        Self::Capitalisation,
        Self::Spacing,
        Self::Punctuation,
        Self::SentenceBoundary,
        Self::Apostrophe,
        Self::Article,
        Self::Determiner,
        Self::Preposition,
        Self::Pronoun,
        Self::LinkingWord,
        Self::NounNumber,
        Self::Agreement,
        Self::VerbTense,
        Self::VerbForm,
        Self::WordForm,
        Self::WordOrder,
        Self::WordChoice,
        Self::MissingWord,
        Self::ExtraWord,
        Self::Redundant,
        Self::Missing,
        Self::WrongWord,
    ];

    /// Returns the category's display name.
    pub fn title(self) -> Message {
        Message::from_variant("kind", self)
    }
}
