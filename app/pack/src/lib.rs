//! Model files: packs, their manifests, safetensors checkpoints and int8 weight quantization.
//!
//! A pack is a directory that holds a manifest and the files that it lists. Large files are split into parts.

mod checkpoint;
mod compression;
mod error;
mod manifest;
mod pack;
mod quantization;

pub use checkpoint::Checkpoint;
pub use compression::deflate;
pub use error::PackError;
pub use manifest::{MANIFEST_FILE_NAME, Manifest, ManifestFile, Part};
pub use pack::Pack;
pub use quantization::{QuantizedMatrix, hadamard_transform};
