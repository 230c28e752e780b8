//! Parses the JSON files of a pack.

use anyhow::Result;
use margin_pack::Pack;
use serde::de::DeserializeOwned;

use crate::error::CheckError;

/// Removes the file `file_name` from `pack`, and parses it.
pub fn take_json<T: DeserializeOwned>(pack: &mut Pack, file_name: &'static str) -> Result<T> {
    Ok(parse_json(&pack.take(file_name)?, file_name)?)
}

/// Parses `json`. `file_name` identifies it in the error.
pub fn parse_json<T: DeserializeOwned>(json: &[u8], file_name: &'static str) -> Result<T, CheckError> {
    serde_json::from_slice(json).map_err(|source| CheckError::InvalidPackFile { file_name, source })
}
