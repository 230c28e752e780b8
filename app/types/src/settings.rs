//! The options of a check.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Language, Message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The text's language, or `None` to detect it.
    pub language: Option<Language>,
    pub system: System,
    pub sensitivity: Sensitivity,
    pub dialect: Dialect,
    /// Lowercase words that are never flagged.
    pub dictionary: BTreeSet<String>,
    /// Whether corrections that change the meaning are filtered out. It is disabled only to measure the filter's
    /// effect.
    pub uses_semantic_filter: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            system: System::default(),
            sensitivity: Sensitivity::default(),
            dialect: Dialect::default(),
            dictionary: BTreeSet::new(),
            uses_semantic_filter: true,
        }
    }
}

impl Settings {
    /// Returns the language whose checker handles `text`: the configured one, or else the detected one.
    pub fn resolve_language(&self, text: &str) -> Language {
        self.language.or_else(|| Language::detect_by_script(text)).unwrap_or_default()
    }
}

/// Selects the confidence thresholds for reporting a finding. `Careful` has the highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sensitivity {
    Careful,
    #[default]
    Balanced,
    Thorough,
}

/// The accepted variety of English spelling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    #[default]
    Any,
    British,
    American,
}

/// The correction system whose output is reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    #[default]
    Combiner,
    Detector,
    Corrector,
    CorrectorPlain,
    /// Chinese only: the detector, run on each clause separately.
    Clauses,
    /// Chinese only: homophone corrections first, then the detector with lower thresholds.
    Sounds,
    Vote,
    /// The `Ppl*` ensembles select among the other systems' outputs by perplexity.
    PplSentence,
    PplEdit,
    PplCombination,
}

impl System {
    pub const ALL: [Self; 10] = [
        Self::Combiner,
        Self::Detector,
        Self::Corrector,
        Self::CorrectorPlain,
        Self::Clauses,
        Self::Sounds,
        Self::Vote,
        Self::PplSentence,
        Self::PplEdit,
        Self::PplCombination,
    ];
    pub const ENSEMBLES: [Self; 4] = [Self::Vote, Self::PplSentence, Self::PplEdit, Self::PplCombination];

    /// Returns the system's display name.
    pub fn title(self) -> Message {
        Message::from_variant("system", self)
    }

    pub fn supports_language(self, language: Language) -> bool {
        match self {
            Self::Corrector | Self::CorrectorPlain => language == Language::English,
            Self::Clauses | Self::Sounds => language == Language::Chinese,
            _ => true,
        }
    }

    /// Returns whether this system uses the optional model: the corrector for English, or the language model for
    /// Chinese.
    pub fn needs_optional_model(self, language: Language) -> bool {
        match language {
            Language::Chinese => matches!(self, Self::PplSentence | Self::PplEdit | Self::PplCombination),
            _ => self != Self::Detector,
        }
    }
}
