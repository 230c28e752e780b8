//! An estimate of the CEFR level of an English essay.

use serde::{Deserialize, Serialize};

use crate::Message;

/// The word count from which a level is estimated.
pub const MIN_LEVEL_WORDS: usize = 50;

/// A level of the Common European Framework of Reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum CefrLevel {
    A1,
    A2,
    B1,
    B2,
    C1,
    C2,
}

impl CefrLevel {
    /// Each level's index is its score.
    pub const ALL: [Self; 6] = [Self::A1, Self::A2, Self::B1, Self::B2, Self::C1, Self::C2];
    pub const MAX_SCORE: f32 = 5.0;

    /// Returns the level nearest to `score`.
    pub fn from_score(score: f32) -> Self {
        Self::ALL[score.clamp(0.0, Self::MAX_SCORE).round() as usize]
    }

    pub fn to_score(self) -> f32 {
        f32::from(self as u8)
    }

    /// Formats the range from this level to `high` as `B1–B2`, or as `B1` if they are equal.
    pub fn format_range_to(self, high: Self) -> String {
        if self == high { self.to_string() } else { format!("{self}–{high}") }
    }
}

impl std::fmt::Display for CefrLevel {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{self:?}")
    }
}

/// A dimension of the profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Grammar,
    Vocabulary,
    Sentences,
    Linking,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::Grammar, Self::Vocabulary, Self::Sentences, Self::Linking];

    pub fn title(self) -> Message {
        Message::from_variant("skill", self)
    }
}

/// The score of each skill, on the scale of `LevelEstimate::score`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub grammar: f32,
    pub vocabulary: f32,
    pub sentences: f32,
    pub linking: f32,
}

impl Profile {
    pub fn get_score(&self, skill: Skill) -> f32 {
        match skill {
            Skill::Grammar => self.grammar,
            Skill::Vocabulary => self.vocabulary,
            Skill::Sentences => self.sentences,
            Skill::Linking => self.linking,
        }
    }
}

/// It serializes as the `level` of `margin assess` and of the widget's event.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelEstimate {
    /// From 0 (A1) to 5 (C2).
    pub score: f32,
    /// The bounds of the range that is shown, inclusive.
    pub low: CefrLevel,
    pub high: CefrLevel,
    pub profile: Profile,
}

impl LevelEstimate {
    pub fn format_range(&self) -> String {
        self.low.format_range_to(self.high)
    }
}
