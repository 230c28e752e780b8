//! The LRU cache of results by passage, so that an edit to a text reruns the models only on the changed sentence.

use std::any::Any;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use lru::LruCache;
use margin_text::edit::Edit;
use margin_types::System;

use crate::passage::PassageInput;
use crate::tagger::network::InferenceMode;

/// A passage has the tagger output of its original and of its corrected text, an annotation, and corrections and
/// their analysis for each system in use.
const ENTRIES_PER_PASSAGE: usize = 7;
/// Capacity beyond that for the longest document so far: for a page's other editors, and for undone edits.
const SPARE_ENTRY_COUNT: NonZeroUsize = NonZeroUsize::new(2000).unwrap();

#[derive(PartialEq, Eq, Hash)]
pub struct CacheKey {
    pub input: PassageInput,
    pub inference_mode: InferenceMode,
    pub stage: Stage,
}

/// The stage whose result is cached, with the settings that the result depends on.
#[derive(PartialEq, Eq, Hash)]
pub enum Stage {
    Tagging,
    Correction { system: System, has_semantic_filter: bool },
    Analysis { edits: Vec<Edit> },
    Annotation,
}

/// The result of a stage. Each stage has one result type.
type CacheEntry = Arc<dyn Any + Send + Sync>;

/// A thread-safe cache. Results are computed outside its lock, so two threads may compute the same one.
pub struct PassageCache(Mutex<LruCache<CacheKey, CacheEntry>>);

impl PassageCache {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(SPARE_ENTRY_COUNT)))
    }

    /// Grows the capacity, if necessary, to hold a document of `passage_count` passages.
    pub fn reserve(&self, passage_count: usize) {
        let capacity = SPARE_ENTRY_COUNT.saturating_add(ENTRIES_PER_PASSAGE * passage_count);
        let mut entries = self.lock_entries();
        if entries.cap() < capacity {
            entries.resize(capacity);
        }
    }

    pub fn clear(&self) {
        self.lock_entries().clear();
    }

    pub fn contains(&self, key: &CacheKey) -> bool {
        self.lock_entries().contains(key)
    }

    pub fn get_or_compute<T: Any + Send + Sync>(
        &self,
        key: CacheKey,
        compute: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let entry = self.lock_entries().get(&key).cloned();
        if let Some(result) = entry.and_then(|entry| entry.downcast().ok()) {
            return Ok(result);
        }
        let result = Arc::new(compute()?);
        self.lock_entries().put(key, result.clone());
        Ok(result)
    }

    fn lock_entries(&self) -> MutexGuard<'_, LruCache<CacheKey, CacheEntry>> {
        self.0.lock().expect("no code panics while it holds the cache lock")
    }
}
