//! A pack's manifest, which lists its files with the size and SHA-256 of each part.

use miniz_oxide::inflate::decompress_slice_iter_to_slice;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::PackError;

pub const MANIFEST_FILE_NAME: &str = "manifest.json";
/// The only manifest format that this release reads and writes.
pub(crate) const FORMAT_VERSION: u32 = 1;

/// The content of `manifest.json`.
#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    #[serde(default, rename = "licence")]
    pub license: String,
    pub files: Vec<ManifestFile>,
}

/// A file of a pack. Its content is the concatenation of its `parts`.
#[derive(Serialize, Deserialize)]
pub struct ManifestFile {
    pub name: String,
    pub parts: Vec<Part>,
}

/// A contiguous part of a file, which is stored and downloaded separately.
#[derive(Serialize, Deserialize)]
pub struct Part {
    /// Relative to the pack's directory.
    pub path: String,
    /// In bytes.
    pub size: usize,
    /// In lowercase hexadecimal.
    pub sha256: String,
    /// The file that holds this part as a zlib stream. If there is one, no file exists at `path`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deflated: Option<Box<Part>>,
}

impl Manifest {
    pub(crate) fn new(license: &str, files: Vec<ManifestFile>) -> Self {
        Self { format: FORMAT_VERSION, license: license.into(), files }
    }

    /// Parses a manifest, and rejects any format but the one that this release reads.
    pub fn parse(json: &[u8]) -> anyhow::Result<Self> {
        let manifest: Self = serde_json::from_slice(json).map_err(PackError::InvalidManifest)?;
        if manifest.format != FORMAT_VERSION {
            return Err(PackError::UnsupportedFormat { format: manifest.format }.into());
        }
        Ok(manifest)
    }

    /// Iterates over the parts of all files.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.files.iter().flat_map(|file| &file.parts)
    }
}

impl ManifestFile {
    /// Returns the uncompressed size in bytes.
    pub fn size(&self) -> usize {
        self.parts.iter().map(|part| part.size).sum()
    }
}

impl Part {
    pub(crate) fn from_content(path: String, content: &[u8]) -> Self {
        Self { path, size: content.len(), sha256: compute_sha256(content), deflated: None }
    }

    /// Returns the file to read or download: the compressed form if there is one, or else this part.
    pub fn source(&self) -> &Self {
        self.deflated.as_deref().unwrap_or(self)
    }

    /// Verifies `source_content`, the content of [`Self::source`], decompresses it if necessary, and appends it to
    /// `file_content`. After an error, `file_content` may end in unverified bytes.
    pub fn append_verified(&self, source_content: &[u8], file_content: &mut Vec<u8>) -> anyhow::Result<()> {
        self.source().verify(source_content)?;
        if self.deflated.is_none() {
            file_content.extend(source_content);
            return Ok(());
        }
        let start_offset = file_content.len();
        file_content.resize(start_offset + self.size, 0);
        let part_content = &mut file_content[start_offset..];
        decompress_slice_iter_to_slice(part_content, [source_content].into_iter(), true, true).map_err(
            |_| PackError::Decompression { path: self.source().path.clone(), expected_size: self.size },
        )?;
        Ok(self.verify(part_content)?)
    }

    /// Checks that `content` has this part's size and SHA-256.
    pub fn verify(&self, content: &[u8]) -> Result<(), PackError> {
        if content.len() != self.size {
            return Err(PackError::SizeMismatch {
                path: self.path.clone(),
                expected_size: self.size,
                actual_size: content.len(),
            });
        }
        let actual_sha256 = compute_sha256(content);
        if actual_sha256 != self.sha256 {
            return Err(PackError::ChecksumMismatch {
                path: self.path.clone(),
                expected_sha256: self.sha256.clone(),
                actual_sha256,
            });
        }
        Ok(())
    }
}

fn compute_sha256(content: &[u8]) -> String {
    hex::encode(Sha256::digest(content))
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    #[test]
    fn verify_rejects_a_wrong_size_or_checksum() {
        let part = Part::from_content("model.onnx".into(), b"abc");
        assert_matches!(part.verify(b"abc"), Ok(()));
        assert_matches!(
            part.verify(b"ab"),
            Err(PackError::SizeMismatch { expected_size: 3, actual_size: 2, .. })
        );
        assert_matches!(part.verify(b"abd"), Err(PackError::ChecksumMismatch { .. }));
    }

    #[test]
    fn parse_rejects_invalid_json_and_other_formats() {
        let get_error = |json: &str| Manifest::parse(json.as_bytes()).err().unwrap().downcast().unwrap();
        assert_matches!(get_error("<html>Sign in</html>"), PackError::InvalidManifest(_));
        assert_matches!(
            get_error(r#"{"format": 2, "files": []}"#),
            PackError::UnsupportedFormat { format: 2 }
        );
    }

    #[test]
    fn the_license_is_stored_under_the_key_licence() {
        let json = serde_json::to_string(&Manifest::new("MIT", Vec::new())).unwrap();
        assert_eq!(json, r#"{"format":1,"licence":"MIT","files":[]}"#);
    }
}
