//! Lists the site's files with their checksums, for the service worker's precache and for SCORM packages.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use margin_types::files::SiteFile;
use serde_json::json;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

const CONTENT_HASH_HEX_DIGITS: usize = 16;

/// Returns the paths of all files under `directory`, sorted. Symbolic links are followed.
pub fn list_files(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in WalkDir::new(directory).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            paths.push(entry.into_path());
        }
    }
    Ok(paths)
}

/// Returns a short hash of the contents of all files under `directory`.
pub fn hash_directory(directory: &Path) -> Result<String> {
    Ok(compute_content_hash(&build_file_manifest(directory)?))
}

/// Returns the JavaScript declaration of `RELEASE`, which starts the service worker's script. It changes whenever a
/// precached file does, and that is what makes a browser install the new service worker.
pub fn build_precache_manifest(dist_directory: &Path) -> Result<String> {
    let mut files = build_file_manifest(dist_directory)?;
    // The engine worker caches the packs, and hosts do not serve paths that start with `_`.
    files.retain(|file| !file.path.starts_with("packs/") && !file.path.starts_with('_'));
    let mut entries = Vec::new();
    for file in &files {
        // Pages get no integrity check, since some hosts inject a script into every page.
        let integrity = if file.path.ends_with(".html") {
            String::new()
        } else {
            format!("sha256-{}", STANDARD.encode(hex::decode(&file.sha256)?))
        };
        entries.push(json!([file.path, integrity]));
    }
    Ok(format!("const RELEASE = {};\n", json!({ "name": compute_content_hash(&files), "files": entries })))
}

/// Writes `files.json`, from which the teacher's page builds a SCORM package.
pub fn write_file_manifest(dist_directory: &Path) -> Result<()> {
    let json = serde_json::to_vec(&build_file_manifest(dist_directory)?)?;
    Ok(fs::write(dist_directory.join("files.json"), json)?)
}

fn build_file_manifest(directory: &Path) -> Result<Vec<SiteFile>> {
    let describe_file = |file_path: PathBuf| {
        let content = fs::read(&file_path)?;
        let path = file_path.strip_prefix(directory)?.to_string_lossy().replace('\\', "/");
        Ok(SiteFile { path, size: content.len(), sha256: compute_sha256(&content) })
    };
    list_files(directory)?.into_iter().map(describe_file).collect()
}

fn compute_content_hash(files: &[SiteFile]) -> String {
    let checksums: String = files.iter().map(|file| file.sha256.as_str()).collect();
    compute_sha256(checksums.as_bytes())[..CONTENT_HASH_HEX_DIGITS].into()
}

fn compute_sha256(content: &[u8]) -> String {
    hex::encode(Sha256::digest(content))
}
