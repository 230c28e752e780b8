//! Loads pretrained models, from the Hugging Face hub or from the `--models` directory.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result};
use margin_pack::Pack;
use margin_semantics::Encoder;
use margin_types::PretrainedPack;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum EncoderName {
    English,
    Multilingual,
}

impl From<EncoderName> for PretrainedPack {
    fn from(name: EncoderName) -> Self {
        match name {
            EncoderName::English => Self::EnglishEncoder,
            EncoderName::Multilingual => Self::MultilingualEncoder,
        }
    }
}

#[derive(clap::Args)]
pub struct PretrainedOptions {
    /// Take pretrained models from this directory's subdirectories, and not from the Hugging Face hub
    #[arg(long = "models", value_name = "DIRECTORY")]
    models_directory: Option<PathBuf>,
}

impl PretrainedOptions {
    /// Reads `pretrained_pack` and passes it to `load_model`, adding the pack's name to the error of either step.
    pub fn load_model<Model, E: Into<anyhow::Error>>(
        &self,
        pretrained_pack: PretrainedPack,
        load_model: impl FnOnce(Pack) -> Result<Model, E>,
    ) -> Result<Model> {
        let describe_error =
            || format!("the pack {} did not load (see --models)", pretrained_pack.directory_name());
        let pack = margin_hub::load_or_build_pack(pretrained_pack, self.models_directory.as_deref())
            .with_context(describe_error)?;
        load_model(pack).map_err(|error| error.into().context(describe_error()))
    }

    pub fn load_encoder(&self, encoder_pack: PretrainedPack) -> Result<Encoder> {
        self.load_model(encoder_pack, |pack| Encoder::load(pack, encoder_pack))
    }

    pub fn load_encoders(
        &self,
        encoder_packs: BTreeSet<PretrainedPack>,
    ) -> Result<BTreeMap<PretrainedPack, Encoder>> {
        encoder_packs.into_iter().map(|pack| Ok((pack, self.load_encoder(pack)?))).collect()
    }
}
