//! The options of the commands that run the checker.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use margin_checker::Checker;
use margin_types::{Dialect, Language, Sensitivity, Settings, System};
use serde::de::DeserializeOwned;

use crate::input::read_text;
use crate::packs::PackOptions;

const SYSTEM_NAMES: &[&str] = &[
    "combiner",
    "detector",
    "corrector",
    "corrector-plain",
    "clauses",
    "sounds",
    "vote",
    "ppl-sentence",
    "ppl-edit",
    "ppl-combination",
];

#[derive(clap::Args)]
pub struct CheckerOptions {
    /// The language to check each text as [default: Chinese if it is mostly Chinese characters, or else English]
    #[arg(long, value_parser = build_enum_parser::<Language>(&["en", "zh"]))]
    language: Option<Language>,
    /// Whose corrections to use; the default is what the page shows once it has the corrector
    #[arg(long, default_value = "combiner", value_parser = build_enum_parser::<System>(SYSTEM_NAMES))]
    pub system: System,
    /// How confident Margin must be before it reports a finding
    #[arg(
        long = "level",
        value_name = "LEVEL",
        default_value = "balanced",
        value_parser = build_enum_parser::<Sensitivity>(&["careful", "balanced", "thorough"])
    )]
    sensitivity: Sensitivity,
    /// Mark the other country's spellings as variants
    #[arg(long, default_value = "any", value_parser = build_enum_parser::<Dialect>(&["any", "british", "american"]))]
    dialect: Dialect,
    /// A file of words that are never marked
    #[arg(long = "dictionary", value_name = "FILE")]
    pub dictionary_path: Option<PathBuf>,
    /// Also offer what reverses the meaning or drifts from it, to measure what the guard does
    #[arg(long)]
    no_meaning_guard: bool,
    #[command(flatten)]
    pub packs: PackOptions,
}

/// Builds a clap parser that accepts `names`, which are the serde names of `T`'s variants.
pub fn build_enum_parser<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: &[&'static str],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(|name| serde_json::from_value(name.into()))
}

impl CheckerOptions {
    /// Converts the options to `Settings`, reading the `--dictionary` file if there is one.
    pub fn load_settings(&self) -> Result<Settings> {
        let dictionary_text = self.dictionary_path.as_deref().map(read_text).transpose()?.unwrap_or_default();
        let dictionary = margin_text::english::split_words(&dictionary_text)
            .into_iter()
            .filter(|word| word.text.starts_with(char::is_alphabetic))
            .map(|word| word.text.to_lowercase())
            .collect();
        Ok(Settings {
            language: self.language,
            system: self.system,
            sensitivity: self.sensitivity,
            uses_semantic_filter: !self.no_meaning_guard,
            dialect: self.dialect,
            dictionary,
        })
    }

    /// Loads the checker for `language`, with its optional model if any of `systems` needs that.
    pub fn load_checker(&self, language: Language, systems: &[System]) -> Result<Checker> {
        let needs_optional_model = systems
            .iter()
            .any(|system| system.supports_language(language) && system.needs_optional_model(language));
        let (checker, optional_model) = rayon::join(
            || self.packs.load_checker(language),
            || needs_optional_model.then(|| self.packs.load_optional_model(language)).transpose(),
        );
        let mut checker = checker?;
        if let Some(model) = optional_model? {
            checker.add_optional_model(model)?;
        }
        Ok(checker)
    }
}
