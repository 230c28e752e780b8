//! The model that a language can check without: the English corrector, or the Chinese language model.

use std::any::Any;

use anyhow::Result;
use margin_infer::InstructionSet;
use margin_models::MaskedBert;
use margin_pack::Pack;
use margin_types::Language;

use crate::english::corrector::Corrector;
use crate::error::CheckError;

/// A loaded optional model. It is independent of a `Checker`, so the two can load in parallel.
pub struct OptionalModel {
    pub(crate) language: Language,
    /// The pipeline of `language` downcasts this to its model type.
    pub(crate) model: Box<dyn Any + Send + Sync>,
}

impl OptionalModel {
    pub fn load(language: Language, mut pack: Pack, instruction_set: InstructionSet) -> Result<Self> {
        let model: Box<dyn Any + Send + Sync> = match language {
            Language::English => Box::new(Corrector::load(&mut pack, instruction_set)?),
            Language::Chinese => Box::new(MaskedBert::load(pack)?),
            Language::Other => return Err(CheckError::UnsupportedLanguage { language }.into()),
        };
        Ok(Self { language, model })
    }
}
