//! Caches model outputs between analyses, so that an edit reruns the models only for the sentences that changed.

use std::collections::HashMap;
use std::hash::Hash;
use std::mem;
use std::rc::Rc;

use anyhow::Result;

use crate::encoded_text::EncodedText;
use crate::qga::Question;

/// The model outputs that the latest analysis used. A cache is valid for only one encoder.
#[derive(Default)]
pub struct AnalysisCache {
    pub(super) encodings: GenerationalCache<String, Rc<EncodedText>>,
    /// The questions that were generated from each key point.
    pub(super) questions: GenerationalCache<String, Rc<[Question]>>,
    pub(super) is_answered: GenerationalCache<AnswerKey, bool>,
    is_eviction_disabled: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct AnswerKey {
    pub question: String,
    pub expected_answer: String,
    pub context: String,
}

impl AnalysisCache {
    /// Returns a cache that keeps every entry, for analyzing many variants of the same essays.
    pub fn without_eviction() -> Self {
        Self { is_eviction_disabled: true, ..Self::default() }
    }

    /// Starts an analysis, which can reuse the entries of the previous one.
    pub(super) fn start_generation(&mut self) {
        if self.is_eviction_disabled {
            return;
        }
        self.encodings.start_generation();
        self.questions.start_generation();
        self.is_answered.start_generation();
    }

    /// Evicts the entries that were not used since `start_generation`.
    pub(super) fn evict_unused(&mut self) {
        self.encodings.evict_unused();
        self.questions.evict_unused();
        self.is_answered.evict_unused();
    }
}

/// A map that tracks which entries the current generation has used.
pub(super) struct GenerationalCache<K, V> {
    previous_entries: HashMap<K, V>,
    current_entries: HashMap<K, V>,
}

impl<K, V> Default for GenerationalCache<K, V> {
    fn default() -> Self {
        Self { previous_entries: HashMap::new(), current_entries: HashMap::new() }
    }
}

impl<K: Eq + Hash, V: Clone> GenerationalCache<K, V> {
    /// Returns the cached value of `key`, or else calls `compute`. The entry joins the current generation.
    pub fn get_or_compute(&mut self, key: K, compute: impl FnOnce() -> Result<V>) -> Result<V> {
        let cached_value =
            self.previous_entries.remove(&key).or_else(|| self.current_entries.get(&key).cloned());
        let value = cached_value.map_or_else(compute, Ok)?;
        self.current_entries.insert(key, value.clone());
        Ok(value)
    }

    fn start_generation(&mut self) {
        self.previous_entries = mem::take(&mut self.current_entries);
    }

    fn evict_unused(&mut self) {
        self.previous_entries.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::GenerationalCache;

    #[test]
    fn an_entry_is_evicted_after_a_generation_that_does_not_use_it() {
        let mut cache = GenerationalCache::<char, ()>::default();
        let mut list_cache_misses = |keys: &str| {
            let mut misses = String::new();
            cache.start_generation();
            for key in keys.chars() {
                let compute = || {
                    misses.push(key);
                    Ok(())
                };
                cache.get_or_compute(key, compute).unwrap();
            }
            cache.evict_unused();
            misses
        };
        assert_eq!(list_cache_misses("aba"), "ab");
        assert_eq!(list_cache_misses("bc"), "c");
        assert_eq!(list_cache_misses("abc"), "a");
    }
}
