//! The names, URLs and sizes of the packs that the page asks workers to load.

use margin_types::{Language, PretrainedPack};
use serde::Deserialize;

use crate::host;

/// Returns the URL of the directory that holds all packs. It ends with a slash.
pub fn get_packs_url() -> String {
    host::get_site_url() + "packs/"
}

pub fn get_pack_url(pack_name: &str) -> String {
    format!("{}{pack_name}/", get_packs_url())
}

/// Returns the pack of the optional model: the language model for Chinese, and otherwise the English corrector.
pub fn get_optional_model_pack(language: Language) -> &'static str {
    if language == Language::Chinese {
        PretrainedPack::ChineseLanguageModel.directory_name()
    } else {
        "en-corrector"
    }
}

/// Returns the size of the optional model's pack, rounded up.
pub fn get_optional_model_megabytes(language: Language) -> usize {
    #[derive(Deserialize)]
    struct Manifest {
        files: Vec<File>,
    }
    #[derive(Deserialize)]
    struct File {
        parts: Vec<Part>,
    }
    #[derive(Deserialize)]
    struct Part {
        size: usize,
    }

    if language == Language::Chinese {
        return PretrainedPack::ChineseLanguageModel.download_megabytes();
    }
    let json = include_str!("../../../../public/packs/en-corrector/manifest.json");
    let manifest: Manifest =
        serde_json::from_str(json).expect("en-corrector/manifest.json must list part sizes");
    manifest
        .files
        .iter()
        .flat_map(|file| &file.parts)
        .map(|part| part.size)
        .sum::<usize>()
        .div_ceil(1_000_000)
}
