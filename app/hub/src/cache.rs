//! Reads single model files from a directory or from the hub, and caches downloads on disk.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::HubError;
use crate::download::HubClient;
use crate::registry::find_pin;

/// Returns Margin's subdirectory of the user's cache directory. It may not exist yet.
pub fn get_cache_directory() -> Result<PathBuf, HubError> {
    Ok(dirs::cache_dir().ok_or(HubError::NoCacheDirectory)?.join("margin"))
}

/// Returns the content of `file_name` of `model`, which is an existing directory or else a model name on the hub.
pub fn read_model_file(model: &str, file_name: &str) -> Result<Vec<u8>, HubError> {
    if Path::new(model).is_dir() {
        return read_file(Path::new(model).join(file_name));
    }
    if !is_valid_model_name(model) {
        return Err(HubError::InvalidModelName { model: model.into() });
    }
    let revision = find_pin(model, file_name).map_or("", |pin| pin.revision);
    let directory = get_cache_directory()?.join("hub").join(model).join(revision);
    let path = directory.join(file_name);
    if path.exists() {
        return read_file(path);
    }
    let content = HubClient::from_environment().download_file(model, file_name)?;
    write_atomically(&directory, &path, &content).map_err(|source| HubError::Write { path, source })?;
    Ok(content)
}

pub(crate) fn read_file(path: PathBuf) -> Result<Vec<u8>, HubError> {
    fs::read(&path).map_err(|source| HubError::Read { path, source })
}

/// A model name becomes part of a URL and of a cache path, so no segment may be empty or start with a dot.
fn is_valid_model_name(model: &str) -> bool {
    model.split('/').all(|segment| {
        segment.starts_with(char::is_alphanumeric)
            && segment.chars().all(|character| character.is_ascii_alphanumeric() || "-_.".contains(character))
    })
}

/// Writes `path` through a temporary file in `directory`, so that an interrupted write leaves no partial file.
fn write_atomically(directory: &Path, path: &Path, content: &[u8]) -> std::io::Result<()> {
    fs::create_dir_all(directory)?;
    let mut temporary_file = NamedTempFile::new_in(directory)?;
    temporary_file.write_all(content)?;
    temporary_file.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    #[test]
    fn model_names_cannot_leave_the_cache_directory() {
        assert!(is_valid_model_name("google/flan-t5-small"));
        for model in ["../absent", "/absent", "owner//model", "owner/model?query", ""] {
            assert!(!is_valid_model_name(model), "{model}");
        }
    }

    #[test]
    fn a_file_missing_from_a_model_directory_is_a_read_error() {
        let directory = tempfile::tempdir().unwrap();
        assert_matches!(
            read_model_file(directory.path().to_str().unwrap(), "config.json"),
            Err(HubError::Read { path, .. }) if path.ends_with("config.json")
        );
    }
}
