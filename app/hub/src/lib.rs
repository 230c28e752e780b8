//! Downloads pretrained models from the Hugging Face hub, or reads them from a directory, and converts them to packs
//! with int8 weights.

mod cache;
mod download;
mod error;
mod packs;
mod registry;

pub use cache::{get_cache_directory, read_model_file};
pub use download::build_tls_config;
pub use error::{DownloadError, HubError};
pub use packs::{format_license, load_or_build_pack};
