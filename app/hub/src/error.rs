//! The error types of this crate.

use std::path::PathBuf;
use std::time::Duration;

use margin_pack::PackError;

/// An error in obtaining a pretrained model.
///
/// Functions of this crate that return `anyhow::Result` hold a `HubError`, which `downcast_ref` recovers.
#[derive(Debug, thiserror::Error)]
pub enum HubError {
    #[error("the operating system defines no cache directory for this user")]
    NoCacheDirectory,

    #[error("{model} is neither a directory nor a name on the hub")]
    InvalidModelName { model: String },

    #[error("cannot read {}", path.display())]
    Read { path: PathBuf, source: std::io::Error },

    #[error("cannot write {}", path.display())]
    Write { path: PathBuf, source: std::io::Error },

    #[error("cannot download {file_name} of {model} from the hub")]
    Download { model: String, file_name: String, source: DownloadError },

    #[error("cannot quantize the weights of {model}")]
    Quantization { model: &'static str, source: PackError },

    #[error("cannot cache the pack")]
    PackCache(#[source] PackError),
}

/// The reason why one file could not be downloaded.
#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    /// No response arrived: the connection, TLS or a timeout failed the request.
    #[error(transparent)]
    Request(#[from] ureq::Error),

    /// The server still answered 429 after every retry.
    #[error("HTTP status 429: the rate limit was reached; set HF_TOKEN to raise it")]
    RateLimited,

    #[error("HTTP status {status}")]
    HttpStatus { status: u16 },

    #[error("read timeout of {timeout:?} after {received_bytes} bytes")]
    ReadTimeout { timeout: Duration, received_bytes: usize },

    #[error("the download was interrupted after {received_bytes} bytes")]
    Interrupted { received_bytes: usize, source: std::io::Error },

    /// A pinned file differs from its entry in `pinned.tsv`.
    #[error("its SHA-256 is {actual_sha256}, expected {expected_sha256}")]
    ChecksumMismatch { expected_sha256: &'static str, actual_sha256: String },

    /// The response is not a model file; for example, it is a proxy's sign-in page.
    #[error("the response ({byte_count} bytes) is neither safetensors nor JSON")]
    InvalidContent { byte_count: usize },
}
