//! A wrapper for Web Storage. Any access to it can throw, so every operation may fail. After a failure the value
//! stays available in memory, and only persistence is lost.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

/// The first dot-separated component of every key that Margin uses.
const KEY_PREFIX: &str = "margin";

/// `localStorage`, `sessionStorage`, or an in-memory fake in tests.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns false, and keeps the old value, if the quota is exceeded.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn list_keys(&self) -> Vec<String>;
}

impl Backend for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        self.remove_item(key).ok();
    }

    fn list_keys(&self) -> Vec<String> {
        (0..self.length().unwrap_or(0)).filter_map(|index| self.key(index).ok()?).collect()
    }
}

/// The reason that data is not persisted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageError {
    /// The browser denies access to storage.
    Blocked,
    /// The quota is exceeded.
    Full,
    /// Storage holds data that this release must not overwrite.
    ReadOnly,
}

/// One storage area. The default value has no backend, and keeps its values in memory.
#[derive(Default)]
pub struct WebStorage {
    backend: Option<Rc<dyn Backend>>,
    is_read_only: bool,
    /// Values that the backend rejected. They are lost when the page closes.
    unsaved_values: BTreeMap<String, String>,
}

impl WebStorage {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self { backend: Some(Rc::new(backend)), ..Self::default() }
    }

    pub fn local() -> Self {
        window().local_storage().ok().flatten().map(Self::new).unwrap_or_default()
    }

    pub fn session() -> Self {
        window().session_storage().ok().flatten().map(Self::new).unwrap_or_default()
    }

    pub fn make_read_only(&mut self) {
        self.is_read_only = true;
    }

    pub fn get_error(&self) -> Option<StorageError> {
        match self.backend {
            None => Some(StorageError::Blocked),
            Some(_) if self.is_read_only => Some(StorageError::ReadOnly),
            Some(_) => (!self.unsaved_values.is_empty()).then_some(StorageError::Full),
        }
    }

    pub fn is_writable(&self) -> bool {
        self.get_writable_backend().is_some()
    }

    fn get_writable_backend(&self) -> Option<&Rc<dyn Backend>> {
        self.backend.as_ref().filter(|_| !self.is_read_only)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.unsaved_values.get(key).cloned().or_else(|| self.backend.as_ref()?.get(key))
    }

    /// Returns whether `value` was persisted. If not, it is kept in memory and retried.
    pub fn set(&mut self, key: &str, value: String) -> bool {
        self.unsaved_values.insert(key.into(), value);
        self.retry_unsaved();
        !self.unsaved_values.contains_key(key)
    }

    /// Returns `None` if `key` is missing, or its value does not deserialize as a `T`.
    pub fn get_json<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(key)?).ok()
    }

    pub fn set_json(&mut self, key: &str, value: &impl Serialize) {
        self.set(key, to_json(value));
    }

    /// Like `set`, but discards `value` if the backend rejects it.
    pub fn try_set(&self, key: &str, value: &str) -> bool {
        self.get_writable_backend().is_some_and(|backend| backend.set(key, value))
    }

    pub fn retry_unsaved(&mut self) {
        if let Some(backend) = self.get_writable_backend().cloned() {
            self.unsaved_values.retain(|key, value| !backend.set(key, value));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved_values.remove(key);
        if let Some(backend) = self.get_writable_backend() {
            backend.remove(key);
        }
    }

    /// Returns Margin's keys, including those of unsaved values.
    pub fn list_keys(&self) -> BTreeSet<String> {
        let keys = self
            .backend
            .iter()
            .flat_map(|backend| backend.list_keys())
            .chain(self.unsaved_values.keys().cloned());
        keys.filter(|key| key.split('.').next() == Some(KEY_PREFIX)).collect()
    }

    /// Removes all of Margin's keys. This includes a later release's data, because the learner requested it.
    pub fn clear(&mut self) {
        self.is_read_only = false;
        for key in self.list_keys() {
            self.remove(&key);
        }
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types serialize to JSON")
}
