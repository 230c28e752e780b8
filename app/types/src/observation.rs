//! Observations on style and structure. Unlike a finding, an observation does not claim that the text is wrong.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Message;

/// The type of text, which determines its register and its conventions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Genre {
    FormalLetter,
    InformalMessage,
    Essay,
    Story,
}

impl Genre {
    pub const ALL: [Self; 4] = [Self::FormalLetter, Self::InformalMessage, Self::Essay, Self::Story];

    /// Parses the serialized name of a genre, such as `formal-letter`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|genre| crate::get_json_name(genre) == name)
    }

    pub fn title(self) -> Message {
        Message::from_variant("genre", self)
    }
}

/// It serializes as the `rule` of an observation in `margin assess` and in the widget's event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ObservationRule {
    OverusedWord,
    OverusedLinker,
    RepeatedOpener,
    Fragment,
    LongSentence,
    MissingParagraphs,
    TenseDrift,
    TooInformal,
    TooFormal,
    Greeting,
    Closing,
}

impl ObservationRule {
    pub const ALL: [Self; 11] = [
        Self::OverusedWord,
        Self::OverusedLinker,
        Self::RepeatedOpener,
        Self::Fragment,
        Self::LongSentence,
        Self::MissingParagraphs,
        Self::TenseDrift,
        Self::TooInformal,
        Self::TooFormal,
        Self::Greeting,
        Self::Closing,
    ];

    pub fn title(self) -> Message {
        Message::from_variant("observation", self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Observation {
    pub rule: ObservationRule,
    /// A non-empty byte range.
    pub span: Range<usize>,
    /// Other byte ranges that the message refers to, such as the other uses of an overused word, in order.
    pub related_spans: Vec<Range<usize>>,
    /// It names the `alternatives`, if there are any.
    pub message: Message,
    /// Up to three replacements for the whole span that fit its sentence.
    pub alternatives: Vec<String>,
}
