//! The error type of this crate.

use std::path::PathBuf;

use safetensors::{Dtype, SafeTensorError};

use crate::manifest::FORMAT_VERSION;

/// An error in reading, verifying or writing a pack or a checkpoint.
///
/// Functions of this crate that return `anyhow::Result` hold a `PackError`, which `downcast_ref` recovers.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("cannot read {}", path.display())]
    Read { path: PathBuf, source: std::io::Error },

    #[error("cannot write {}", path.display())]
    Write { path: PathBuf, source: std::io::Error },

    /// The manifest is not JSON of the expected schema; for example, it is a proxy's sign-in page.
    #[error("manifest.json is not a list of model files")]
    InvalidManifest(#[source] serde_json::Error),

    #[error("the pack has format {format}, but this release reads format {}", FORMAT_VERSION)]
    UnsupportedFormat { format: u32 },

    #[error("{path} has {actual_size} bytes instead of {expected_size}")]
    SizeMismatch { path: String, expected_size: usize, actual_size: usize },

    #[error("{path} is damaged: its checksum is wrong")]
    ChecksumMismatch { path: String, expected_sha256: String, actual_sha256: String },

    /// A compressed part has the right checksum, but is not a zlib stream that fits the size in the manifest.
    #[error("{path} does not decompress to {expected_size} bytes")]
    Decompression { path: String, expected_size: usize },

    /// The file is not in the manifest, was filtered out, or has already been taken.
    #[error("the pack has no file {name}")]
    MissingFile { name: String },

    #[error("{name} is not UTF-8")]
    InvalidUtf8 { name: String, source: std::str::Utf8Error },

    #[error("the checkpoint is not a valid safetensors file")]
    InvalidCheckpoint(#[from] SafeTensorError),

    #[error("the checkpoint has no tensor {name}")]
    MissingTensor { name: String },

    #[error("tensor {name} has type {data_type:?}, expected F32")]
    UnsupportedDataType { name: String, data_type: Dtype },

    #[error("value_count ({value_count}) must be a non-zero multiple of row_count ({row_count})")]
    InvalidMatrixShape { value_count: usize, row_count: usize },

    /// Two matrices cannot be concatenated, because they need their common input scaled differently.
    #[error("matrices of {first_row_count} and {second_row_count} rows have different smoothing_scales")]
    SmoothingScalesMismatch { first_row_count: usize, second_row_count: usize },
}
