//! An append-only disk cache of LLM responses, so that an interrupted run can resume.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use margin_llm::LlmError;
use margin_types::llm::Endpoint;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

/// A score for each label, or `None` if the model gave no usable answer.
type LabelScores = Option<Vec<f32>>;

/// One JSON Lines file per command and endpoint. It stores a hash of each request, and none of its text.
pub struct ResponseCache {
    entries: RefCell<HashMap<u64, LabelScores>>,
    file: File,
    path: PathBuf,
}

/// Hashes the JSON of `key`. Unlike `std::hash`, the result is the same in every Rust release, so it can be stored.
fn compute_stable_hash(key: impl Serialize) -> Result<u64> {
    Ok(xxh3_64(&serde_json::to_vec(&key)?))
}

impl ResponseCache {
    /// Opens or creates the cache of `command_name` for `endpoint`. With `ignore_existing`, it loads no entries.
    pub fn open(command_name: &str, endpoint: &Endpoint, ignore_existing: bool) -> Result<Self> {
        let directory = margin_hub::get_cache_directory()?.join("answers");
        let run_hash = compute_stable_hash((
            command_name,
            &endpoint.base_url,
            &endpoint.model,
            env!("CARGO_PKG_VERSION"),
        ))?;
        let path = directory.join(format!("{run_hash:016x}.jsonl"));
        let file = fs::create_dir_all(&directory)
            .and_then(|()| File::options().create(true).append(true).open(&path))
            .with_context(|| format!("cannot write {}", path.display()))?;
        let json_lines = if ignore_existing { String::new() } else { fs::read_to_string(&path)? };
        // A truncated line is skipped, so its request is sent again.
        let entries = json_lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        Ok(Self { entries: RefCell::new(entries), file, path })
    }

    /// Deletes the file. Call it when a run completes, because the same model name may later mean another model.
    pub fn delete(self) -> Result<()> {
        drop(self.file);
        fs::remove_file(&self.path).with_context(|| format!("cannot remove {}", self.path.display()))
    }

    /// Returns the cached scores for `request_key`, or calls `send_request` and stores its result. An unusable
    /// answer is cached as `None`. A connection or server error is returned, and is not cached.
    pub fn get_or_request(
        &self,
        request_key: impl Serialize,
        send_request: impl FnOnce() -> Result<Vec<f32>, LlmError>,
    ) -> Result<LabelScores> {
        let request_hash = compute_stable_hash(request_key)?;
        if let Some(scores) = self.entries.borrow().get(&request_hash) {
            return Ok(scores.clone());
        }
        let scores = match send_request() {
            Ok(scores) => Some(scores),
            Err(
                LlmError::NoValidAnswer
                | LlmError::Refusal
                | LlmError::TextTooShort
                | LlmError::TextNotEnglish,
            ) => None,
            Err(error) => return Err(error).context("stopped, and the same command will go on from here"),
        };
        // The line break comes first, to separate the entry from a truncated line before it.
        let line = format!("\n{}", serde_json::to_string(&(request_hash, &scores))?);
        (&self.file).write_all(line.as_bytes())?;
        self.entries.borrow_mut().insert(request_hash, scores.clone());
        Ok(scores)
    }
}
