//! Builds packs with quantized weights from pretrained models, and caches them on disk.

use std::path::{Path, PathBuf};

use margin_pack::{Checkpoint, Pack};
use margin_types::PretrainedPack;

use crate::HubError;
use crate::cache::{get_cache_directory, read_file};
use crate::download::HubClient;
use crate::registry::{WEIGHTS_FILE_NAME, find_pin, get_source_models, list_file_names};

/// Increment this whenever the same source models would give different pack files, to invalidate cached packs.
const PACK_CACHE_VERSION: u32 = 1;

/// Returns the license statement for the pack's manifest.
pub fn format_license(pack_id: PretrainedPack) -> String {
    let model_names: Vec<&str> = get_source_models(pack_id).iter().map(|model| model.name).collect();
    format!("Apache-2.0. Quantised from {}", model_names.join(" and "))
}

/// Returns the pack `pack_id`.
///
/// With a `models_directory`, the pack is built from its subdirectories, each named as a model is on the hub but
/// without the owner. Otherwise the models are downloaded once, and only the resulting pack is cached.
pub fn load_or_build_pack(pack_id: PretrainedPack, models_directory: Option<&Path>) -> anyhow::Result<Pack> {
    if let Some(models_directory) = models_directory {
        let read_local_file = |model: &str, file_name: &str| {
            read_file(models_directory.join(model.rsplit('/').next().unwrap_or(model)).join(file_name))
        };
        return Ok(build_pack(pack_id, read_local_file)?);
    }
    let pack_directory = get_pack_cache_directory(pack_id)?;
    // A cached pack that is missing, incomplete or corrupt is rebuilt.
    if let Ok(cached_pack) = Pack::read(&pack_directory) {
        return Ok(cached_pack);
    }
    let client = HubClient::from_environment();
    let built_pack = build_pack(pack_id, |model, file_name| client.download_file(model, file_name))?;
    built_pack.write(&pack_directory, &format_license(pack_id)).map_err(HubError::PackCache)?;
    Ok(built_pack)
}

/// Returns a path that includes the pinned revisions, so that changing a pin invalidates the cached pack.
fn get_pack_cache_directory(pack_id: PretrainedPack) -> Result<PathBuf, HubError> {
    let pins = get_source_models(pack_id).iter().filter_map(|model| find_pin(model.name, WEIGHTS_FILE_NAME));
    let revision_suffix: String = pins.map(|pin| format!("-{:.8}", pin.revision)).collect();
    let directory_name = format!("{}{revision_suffix}", pack_id.directory_name());
    Ok(get_cache_directory()?.join(format!("packs-{PACK_CACHE_VERSION}")).join(directory_name))
}

/// Builds a pack from the files that `load_file` returns for a model name and a file name.
fn build_pack(
    pack_id: PretrainedPack,
    load_file: impl Fn(&str, &str) -> Result<Vec<u8>, HubError>,
) -> Result<Pack, HubError> {
    let mut built_pack = Pack::default();
    for model in get_source_models(pack_id) {
        for file_name in list_file_names(pack_id) {
            let mut content = load_file(model.name, file_name)?;
            if file_name == WEIGHTS_FILE_NAME {
                content = Checkpoint::new(&content)
                    .and_then(|checkpoint| checkpoint.quantize_weights())
                    .map_err(|source| HubError::Quantization { model: model.name, source })?;
            }
            built_pack.0.insert(format!("{}{file_name}", model.file_prefix), content.into());
        }
    }
    Ok(built_pack)
}
