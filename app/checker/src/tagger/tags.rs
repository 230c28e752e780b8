//! The labels that a tagger predicts for each slot.

use margin_text::english::Transform;
use serde::Deserialize;

use crate::error::CheckError;

/// The lowest probability at which a tag is listed in a `SlotPrediction`, which applies where an error is probable.
pub const MIN_LISTED_TAG_PROBABILITY: f32 = 0.012;

/// An operation on one word.
#[derive(Debug, PartialEq)]
pub enum EditTag {
    Delete,
    /// Concatenates the word with the next word.
    Merge,
    /// Exchanges the word with the next word.
    Swap,
    Replace(String),
    Transform(Transform),
}

impl EditTag {
    /// Parses a tag as `tags.json` spells it, such as `DELETE` or `=has`.
    pub fn parse(name: &str) -> Result<Self, CheckError> {
        if let Some(word) = name.strip_prefix('=') {
            return Ok(Self::Replace(word.into()));
        }
        match name {
            "DELETE" => Ok(Self::Delete),
            "MERGE" => Ok(Self::Merge),
            "SWAP" => Ok(Self::Swap),
            _ => Transform::parse(name)
                .map(Self::Transform)
                .ok_or_else(|| CheckError::UnknownEditTag { name: name.into() }),
        }
    }
}

/// The ERRANT error types, merged where explanations do not distinguish them.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum ErrorType {
    Conj,
    Det,
    #[serde(alias = "ADJ:FORM")]
    Morph,
    #[serde(rename = "NOUN:NUM", alias = "NOUN:INFL")]
    NounNumber,
    #[serde(rename = "NOUN:POSS")]
    Possessive,
    Orth,
    #[serde(alias = "PART")]
    Prep,
    Pron,
    Punct,
    Spell,
    Verb,
    #[serde(rename = "VERB:FORM", alias = "VERB:INFL")]
    VerbForm,
    #[serde(rename = "VERB:SVA")]
    Agreement,
    #[serde(rename = "VERB:TENSE")]
    Tense,
    #[serde(rename = "WO")]
    WordOrder,
    #[serde(other)]
    Other,
}

impl ErrorType {
    pub fn is_verbal(self) -> bool {
        matches!(self, Self::Verb | Self::VerbForm | Self::Agreement | Self::Tense)
    }
}

/// A tagger's prediction for one word, or for the end of the sentence.
pub struct SlotPrediction<'a> {
    /// The plausible edit tags with their probabilities, most probable first.
    pub edits: Vec<(&'a EditTag, f32)>,
    /// The plausible space-separated phrases to insert before the word, with their probabilities, most probable first.
    pub insertions: Vec<(&'a str, f32)>,
    pub error_probability: f32,
    /// The most probable error type, given that there is an error.
    pub error_type: ErrorType,
    /// Whether an insertion before the word is more probable than an edit of it.
    pub is_insertion_likely: bool,
}

/// Returns the highest error probability of `slots`, or 0 if there are none.
pub(crate) fn find_max_error_probability(slots: &[SlotPrediction]) -> f32 {
    slots.iter().map(|slot| slot.error_probability).fold(0.0, f32::max)
}

/// Returns the expected number of errors in `slots`.
pub(crate) fn sum_error_probabilities(slots: &[SlotPrediction]) -> f32 {
    slots.iter().map(|slot| slot.error_probability).sum()
}
