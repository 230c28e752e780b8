//! A pack in memory, and its reading from and writing to a directory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use bytes::Bytes;

use crate::{MANIFEST_FILE_NAME, Manifest, ManifestFile, PackError, Part, deflate};

/// Some static hosts reject a file over 25 MiB.
const MAX_PART_BYTES: usize = 24 << 20;

/// Complete, verified files by name.
#[derive(Default)]
pub struct Pack(pub BTreeMap<String, Bytes>);

#[derive(Clone, Copy)]
enum Compression {
    None,
    Deflate,
}

impl Pack {
    /// Reads and verifies every file of the pack in `directory`.
    pub fn read(directory: &Path) -> anyhow::Result<Self> {
        Self::read_filtered(directory, |_| true)
    }

    /// Reads and verifies the files whose names pass `file_filter`.
    pub fn read_filtered(directory: &Path, file_filter: fn(&str) -> bool) -> anyhow::Result<Self> {
        let manifest = Manifest::parse(&read_file(directory, MANIFEST_FILE_NAME)?)?;
        let mut pack = Self::default();
        for file in manifest.files.into_iter().filter(|file| file_filter(&file.name)) {
            let mut content = Vec::with_capacity(file.size());
            for part in &file.parts {
                part.append_verified(&read_file(directory, &part.source().path)?, &mut content)?;
            }
            pack.0.insert(file.name, content.into());
        }
        Ok(pack)
    }

    /// Writes the pack to `directory`, which is created if necessary.
    pub fn write(&self, directory: &Path, license: &str) -> Result<(), PackError> {
        self.write_parts(directory, license, Compression::None)
    }

    /// Writes the pack with each part compressed, since few hosts compress a file type that they do not know.
    pub fn write_deflated(&self, directory: &Path, license: &str) -> Result<(), PackError> {
        self.write_parts(directory, license, Compression::Deflate)
    }

    fn write_parts(
        &self,
        directory: &Path,
        license: &str,
        compression: Compression,
    ) -> Result<(), PackError> {
        let mut files = Vec::new();
        for (name, content) in &self.0 {
            let is_split = content.len() > MAX_PART_BYTES;
            let mut parts = Vec::new();
            for (part_number, chunk) in (1..).zip(content.chunks(MAX_PART_BYTES)) {
                let path = if is_split { format!("{name}.{part_number}") } else { name.clone() };
                parts.push(write_part(directory, path, chunk, compression)?);
            }
            files.push(ManifestFile { name: name.clone(), parts });
        }
        // The manifest is written last, so that an interrupted write never leaves a pack that looks complete.
        let json = serde_json::to_vec_pretty(&Manifest::new(license, files));
        write_file(
            directory,
            MANIFEST_FILE_NAME,
            &json.expect("a manifest holds only strings, numbers and arrays"),
        )
    }

    /// Moves the files whose names pass `file_filter` into a new pack.
    pub fn split_off(&mut self, file_filter: fn(&str) -> bool) -> Self {
        Self(self.0.extract_if(.., |name, _| file_filter(name)).collect())
    }

    /// Removes the file `name` and returns its content.
    pub fn take(&mut self, name: &str) -> Result<Bytes, PackError> {
        self.0.remove(name).ok_or_else(|| PackError::MissingFile { name: name.into() })
    }

    /// Removes the file `name` and returns its content, which must be UTF-8.
    pub fn take_text(&mut self, name: &str) -> Result<String, PackError> {
        String::from_utf8(self.take(name)?.into())
            .map_err(|error| PackError::InvalidUtf8 { name: name.into(), source: error.utf8_error() })
    }
}

/// Writes one part, and returns its manifest entry.
fn write_part(
    directory: &Path,
    path: String,
    content: &[u8],
    compression: Compression,
) -> Result<Part, PackError> {
    let mut part = Part::from_content(path, content);
    match compression {
        Compression::None => write_file(directory, &part.path, content)?,
        Compression::Deflate => {
            let stream = deflate(content);
            let deflated_part = Part::from_content(format!("{}.z", part.path), &stream);
            write_file(directory, &deflated_part.path, &stream)?;
            part.deflated = Some(deflated_part.into());
        }
    }
    Ok(part)
}

fn read_file(directory: &Path, name: &str) -> Result<Vec<u8>, PackError> {
    let path = directory.join(name);
    fs::read(&path).map_err(|source| PackError::Read { path, source })
}

fn write_file(directory: &Path, name: &str, content: &[u8]) -> Result<(), PackError> {
    let path = directory.join(name);
    fs::create_dir_all(directory)
        .and_then(|()| fs::write(&path, content))
        .map_err(|source| PackError::Write { path, source })
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    #[test]
    fn a_deflated_pack_round_trips_and_a_flipped_bit_is_detected() {
        let mut rng = fastrand::Rng::with_seed(8);
        for size in [1, 100, 70_000] {
            let directory = tempfile::tempdir().unwrap();
            let pack = Pack([("model".into(), (0..size).map(|_| rng.u8(..9)).collect())].into());
            pack.write_deflated(directory.path(), "").unwrap();
            assert_eq!(Pack::read(directory.path()).unwrap().0, pack.0);

            let part_path = directory.path().join("model.z");
            let mut stream = fs::read(&part_path).unwrap();
            assert!(stream.len() < size / 2 + 40);
            let offset = rng.usize(..stream.len());
            stream[offset] ^= 1;
            fs::write(part_path, stream).unwrap();
            let error = Pack::read(directory.path()).err().unwrap();
            assert_matches!(
                error.downcast_ref(),
                Some(PackError::ChecksumMismatch { path, .. }) if path == "model.z"
            );
        }
    }

    #[test]
    fn a_large_file_is_split_into_parts_and_round_trips() {
        let directory = tempfile::tempdir().unwrap();
        let large_content = (0..MAX_PART_BYTES + 7).map(|offset| (offset % 251) as u8).collect();
        let pack = Pack(BTreeMap::from([
            ("large".into(), large_content),
            ("small".into(), vec![1].into()),
            ("empty".into(), Bytes::new()),
        ]));
        pack.write(directory.path(), "").unwrap();
        // Not `assert_eq!`, which would print 24 MiB on failure.
        assert!(Pack::read(directory.path()).unwrap().0 == pack.0);
        assert_eq!(directory.path().join("large.2").metadata().unwrap().len(), 7);
    }

    #[test]
    fn take_text_rejects_missing_and_non_utf8_files() {
        let mut pack = Pack([("binary".into(), vec![0xff].into())].into());
        assert_matches!(pack.take_text("absent"), Err(PackError::MissingFile { name }) if name == "absent");
        assert_matches!(pack.take_text("binary"), Err(PackError::InvalidUtf8 { name, .. }) if name == "binary");
    }
}
