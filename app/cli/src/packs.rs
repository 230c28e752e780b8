//! Loads Margin's own models, from the executable or from the `--packs` directory.

use std::path::PathBuf;

use anyhow::{Context, Result};
use margin_assessment::Assessor;
use margin_checker::english::corrector::Corrector;
use margin_checker::{Checker, OptionalModel};
use margin_infer::InstructionSet;
use margin_pack::Pack;
use margin_text::english::Lexicon;
use margin_types::{Language, PretrainedPack};

use crate::messages::format_in_english;

#[derive(clap::Args)]
pub struct PackOptions {
    /// A directory of model packs, to use in place of those that are built in
    #[arg(long = "packs", value_name = "DIRECTORY")]
    packs_directory: Option<PathBuf>,
}

impl PackOptions {
    /// Reads the files that pass `file_filter` from the pack of `language`'s model `model_name`.
    fn read_pack(&self, language: Language, model_name: &str, file_filter: fn(&str) -> bool) -> Result<Pack> {
        let pack_name = format!("{}-{model_name}", language.code());
        let Some(directory) = &self.packs_directory else {
            return Ok(margin_bundled::load_pack(&pack_name, file_filter));
        };
        Pack::read_filtered(&directory.join(pack_name), file_filter).with_context(|| {
            format!(
                "the {} {model_name} did not load (see --packs)",
                format_in_english(&language.display_name())
            )
        })
    }

    /// Reads the Chinese language model from `--packs` if it is there, as in a built site, or else from the hub.
    fn read_chinese_language_model_pack(&self) -> Result<Pack> {
        let pretrained_pack = PretrainedPack::ChineseLanguageModel;
        let local_path =
            self.packs_directory.as_ref().map(|directory| directory.join(pretrained_pack.directory_name()));
        let pack = match local_path {
            Some(path) if path.exists() => Pack::read(&path)?,
            _ => margin_hub::load_or_build_pack(pretrained_pack, None)?,
        };
        Ok(pack)
    }

    /// Loads the checker without its optional model.
    pub fn load_checker(&self, language: Language) -> Result<Checker> {
        let pack = self.read_pack(language, "detector", |_| true)?;
        let checker = Checker::load(language, pack, InstructionSet::detect_fastest())?;
        Ok(checker)
    }

    pub fn load_assessor(&self, language: Language) -> Result<Assessor> {
        Assessor::load(language, &mut self.read_pack(language, "detector", Assessor::is_required_file)?)
    }

    pub fn load_corrector(&self) -> Result<Corrector> {
        let mut pack = self.read_pack(Language::English, "corrector", |_| true)?;
        let corrector = Corrector::load(&mut pack, InstructionSet::detect_fastest())?;
        Ok(corrector)
    }

    /// Loads the English corrector or the Chinese language model.
    pub fn load_optional_model(&self, language: Language) -> Result<OptionalModel> {
        let pack = match language {
            Language::Chinese => self.read_chinese_language_model_pack()?,
            _ => self.read_pack(language, "corrector", |_| true)?,
        };
        let model = OptionalModel::load(language, pack, InstructionSet::detect_fastest())?;
        Ok(model)
    }

    /// Loads the English lexicon, without reading the detector's weights.
    pub fn load_lexicon(&self) -> Result<Lexicon> {
        let mut pack = self.read_pack(Language::English, "detector", Lexicon::is_required_file)?;
        let lexicon = Lexicon::load(&mut pack)?;
        Ok(lexicon)
    }
}
