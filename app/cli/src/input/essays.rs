//! Expands path arguments to essays: files, and the contents of directories and zip archives.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Result, ensure};
use margin_files::{ArchiveReader, has_essay_extension, is_ignored_path};
use margin_types::files::get_file_extension;
use margin_types::message;
use walkdir::WalkDir;

use super::read_essay;

/// An essay that has been listed but not read.
pub struct EssayEntry {
    /// The path. For an archive entry, it continues with the path inside the archive.
    pub name: String,
    /// `Err` if the path could not be listed.
    location: Result<EssayLocation>,
}

enum EssayLocation {
    File(PathBuf),
    ArchiveEntry { archive: Arc<Mutex<ArchiveReader<BufReader<File>>>>, entry_index: usize },
}

/// An essay's text, or the error from listing or reading it.
pub struct LoadedEssay {
    pub name: String,
    pub text: Result<String>,
}

impl EssayEntry {
    pub fn load(self) -> LoadedEssay {
        let text = self.location.and_then(|location| match location {
            EssayLocation::File(path) => read_essay(&path),
            EssayLocation::ArchiveEntry { archive, entry_index } => {
                let text = archive
                    .lock()
                    .expect("archive readers do not panic")
                    .read_essay(entry_index, &self.name)?;
                Ok(text)
            }
        });
        LoadedEssay { name: self.name, text }
    }
}

/// Lists the essays in the order of `paths`, and by file name within a directory. A path that cannot be listed
/// becomes one entry that fails to load.
pub fn list_essays(paths: &[PathBuf]) -> Vec<EssayEntry> {
    paths.iter().flat_map(|path| list_path(path, true)).collect()
}

/// Lists the essays at `path`. A file that `is_explicit_argument` is accepted whatever its extension.
fn list_path(path: &Path, is_explicit_argument: bool) -> Vec<EssayEntry> {
    let name = path.display().to_string();
    let list_entries = || {
        let entries = if path.is_dir() {
            list_directory(path)
        } else if get_file_extension(&name) == "zip" {
            list_archive(path)?
        } else {
            ensure!(is_explicit_argument || has_essay_extension(&name), message!("file-other-type"));
            vec![EssayEntry { name: name.clone(), location: Ok(EssayLocation::File(path.into())) }]
        };
        ensure!(!entries.is_empty(), message!("no-essays"));
        Ok(entries)
    };
    list_entries().unwrap_or_else(|error| vec![EssayEntry { name, location: Err(error) }])
}

fn list_directory(directory: &Path) -> Vec<EssayEntry> {
    WalkDir::new(directory)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !is_ignored_path(&entry.file_name().to_string_lossy()))
        .flat_map(|entry| match entry {
            Ok(entry) if entry.file_type().is_file() => list_path(entry.path(), false),
            Ok(_) => vec![],
            Err(error) => vec![EssayEntry {
                name: error.path().unwrap_or(directory).display().to_string(),
                location: Err(error.into()),
            }],
        })
        .collect()
}

fn list_archive(path: &Path) -> Result<Vec<EssayEntry>> {
    let mut archive = ArchiveReader::open(BufReader::new(File::open(path)?))?;
    let files = archive.list_files()?;
    let archive = Arc::new(Mutex::new(archive));
    let entries = files.into_iter().map(|(entry_index, entry_path)| EssayEntry {
        name: format!("{}/{entry_path}", path.display()),
        location: Ok(EssayLocation::ArchiveEntry { archive: archive.clone(), entry_index }),
    });
    Ok(entries.collect())
}
