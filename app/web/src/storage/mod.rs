//! The learner's persistent data: essays, their histories, practice results, preferences and the API key.
//!
//! Every later release must read this format without loss. To change it, increment `FORMAT_VERSION`, add a storage
//! migration to `migration.rs`, and keep the fixtures of earlier versions.

mod accepted_fixes;
mod backup;
mod essay;
mod history;
mod keys;
mod migration;
mod practice_log;
mod preferences;
mod records;
mod session;
#[cfg(test)]
mod tests;
mod web_storage;

use records::PendingWrites;

pub use essay::Essay;
pub use history::{Draft, History, LevelRange, Mistake};
pub use practice_log::{Outcome, PracticeLog, PracticeResult};
pub use preferences::{ApiKey, Dismissal, LlmPreferences, Preferences};
pub use session::{Environment, EssaySession, SessionEvent};
pub use web_storage::{StorageError, WebStorage};

const FORMAT_VERSION: u64 = 2;

/// Typed access to `localStorage` and `sessionStorage`. The default value is in memory only, and persists nothing.
#[derive(Default)]
pub struct Store {
    local: WebStorage,
    session: WebStorage,
    pending: PendingWrites,
}

impl Store {
    /// Opens the browser's storage, and migrates it to the current format.
    pub fn from_browser_storage() -> Self {
        Self::open(WebStorage::local(), WebStorage::session())
    }

    fn open(local: WebStorage, session: WebStorage) -> Self {
        let mut store = Self { local, session, pending: PendingWrites::default() };
        store.migrate();
        store
    }

    /// Returns `None` if every write so far is persisted.
    pub fn get_error(&self) -> Option<StorageError> {
        self.local.get_error().or((!self.pending.is_empty()).then_some(StorageError::Full))
    }

    pub fn get_preferences(&self) -> Preferences {
        self.local.get_json(keys::PREFERENCES).unwrap_or_default()
    }

    pub fn put_preferences(&mut self, preferences: &Preferences) {
        let mut value = serde_json::to_value(preferences).expect("Preferences serializes to JSON");
        value["version"] = FORMAT_VERSION.into();
        self.local.set_json(keys::PREFERENCES, &value);
    }

    /// Returns whether `essay` has text, a title, a task that the learner entered, or a draft.
    pub fn has_content(&self, essay: &Essay) -> bool {
        !essay.is_blank() || !self.get_history(&essay.id).drafts.is_empty()
    }

    /// Stores this tab's copy of its open essay, so that a reload never shows another tab's text.
    fn put_tab_copy(&mut self, essay: &Essay) {
        // If the write exceeds the quota, the next reload must not find a stale copy.
        self.session.remove(keys::TAB_COPY);
        self.session.set_json(keys::TAB_COPY, essay);
    }

    /// Returns this tab's copy of its open essay, unless all data was cleared after it was saved.
    fn get_tab_copy(&self) -> Option<Essay> {
        self.session
            .get_json(keys::TAB_COPY)
            .filter(|essay: &Essay| Some(essay.saved_time) > self.get_clear_time())
    }

    fn get_clear_time(&self) -> Option<u64> {
        self.local.get_json(keys::CLEAR_TIME)
    }

    /// Removes all of the learner's data, and records `time` for other tabs.
    fn clear_all_data(&mut self, time: u64) {
        self.local.clear();
        self.clear_tab_data();
        self.local.set_json(keys::CLEAR_TIME, &time);
    }

    fn clear_tab_data(&mut self) {
        self.session.clear();
        self.pending = PendingWrites::default();
    }

    /// Returns the total UTF-8 length of Margin's values in `localStorage`.
    pub fn count_stored_bytes(&self) -> usize {
        self.local.list_keys().iter().filter_map(|key| self.local.get(key)).map(|value| value.len()).sum()
    }

    pub fn get_api_key(&self) -> Option<ApiKey> {
        self.local.get_json(keys::API_KEY)
    }

    /// Stores `api_key`, or removes the stored key if it is `None`.
    pub fn put_api_key(&mut self, api_key: Option<&ApiKey>) {
        match api_key {
            Some(api_key) => self.local.set_json(keys::API_KEY, api_key),
            None => self.local.remove(keys::API_KEY),
        }
    }

    /// Records that an optional model is loading. The flag survives a crash of the tab, so the reloaded page can
    /// attribute the crash to that model.
    pub fn set_loading_flag(&mut self) {
        self.session.set(keys::LOADING_FLAG, String::new());
    }

    /// Clears the loading flag, and returns whether it was set.
    pub fn take_loading_flag(&mut self) -> bool {
        let is_set = self.session.get(keys::LOADING_FLAG).is_some();
        if is_set {
            self.session.remove(keys::LOADING_FLAG);
        }
        is_set
    }
}
