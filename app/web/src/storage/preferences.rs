//! The learner's settings, dictionary and dismissals.

use std::collections::BTreeSet;

use margin_types::llm::{Endpoint, PromptSet};
use margin_types::native_language::NativeLanguage;
use margin_types::{Dialect, Language, Sensitivity, Settings, System};
use serde::{Deserialize, Serialize};

/// The learner's settings. Optional fields are omitted from storage while they have their default value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    #[serde(rename = "level")]
    pub sensitivity: Sensitivity,
    pub dialect: Dialect,
    /// Whether a finding shows a hint before its correction.
    #[serde(rename = "hints")]
    pub shows_hints: bool,
    /// Whether the English corrector model is enabled.
    #[serde(rename = "corrector", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_corrector_enabled: bool,
    /// Whether question generation and answering (QGA) is enabled.
    #[serde(rename = "questions", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_qga_enabled: bool,
    /// Whether the multilingual encoder may be downloaded.
    #[serde(rename = "multilingual", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_multilingual_encoder_enabled: bool,
    #[serde(rename = "first_language", default, skip_serializing_if = "Option::is_none")]
    pub native_language: Option<NativeLanguage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub llm: Option<LlmPreferences>,
    /// Whether the Chinese language model is enabled.
    #[serde(rename = "perplexity", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_language_model_enabled: bool,
    /// The essay's language, or `None` to detect it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// The language of the last checker that was loaded. Its pack is cached, so it can load before there is any
    /// text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_language: Option<Language>,
    /// The language tag of the user interface, or `None` to follow the browser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub locale: Option<String>,
    /// Lowercase words that are never flagged.
    pub dictionary: BTreeSet<String>,
    #[serde(rename = "dismissed")]
    pub dismissals: BTreeSet<Dismissal>,
}

/// The LLM settings for native language identification.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LlmPreferences {
    pub endpoint: Endpoint,
    /// Whether the model may name any language, instead of choosing from `languages`.
    pub is_open_set: bool,
    /// The candidate languages as the user entered them. If empty, the TOEFL11 languages are used.
    pub languages: String,
    pub prompts: Option<PromptSet>,
}

/// An API key, and the origin that it may be sent to. It is stored separately from `Preferences`, so that a
/// backup or any other copy of the learner's data never contains it.
#[derive(Clone, Serialize, Deserialize)]
pub struct ApiKey {
    pub origin: String,
    pub secret: String,
}

/// A dismissed finding. It is identified by its text and the adjacent words, so it stays dismissed when its
/// offset changes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Dismissal {
    pub before: String,
    pub text: String,
    pub after: String,
}

impl Preferences {
    /// Compares the learner's choices, ignoring `dictionary`, `dismissals` and `last_language`.
    pub fn has_same_settings(&self, other: &Self) -> bool {
        let Self { dictionary, dismissals: dismissed, last_language, .. } = other.clone();
        Self { dictionary, dismissals: dismissed, last_language, ..self.clone() } == *other
    }

    /// Returns the flag that enables the optional model of `language`.
    pub fn optional_model_flag_mut(&mut self, language: Language) -> &mut bool {
        if language == Language::Chinese {
            &mut self.is_language_model_enabled
        } else {
            &mut self.is_corrector_enabled
        }
    }

    /// Builds the checker's settings for `system`.
    pub fn to_settings(&self, system: System) -> Settings {
        Settings {
            language: self.language,
            system,
            sensitivity: self.sensitivity,
            dialect: self.dialect,
            dictionary: self.dictionary.clone(),
            ..Settings::default()
        }
    }
}
