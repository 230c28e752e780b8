//! Storage migration: upgrades data that earlier releases stored to `FORMAT_VERSION`.
//!
//! Version 1 stored one text and its task inside the preferences, in both `localStorage` and `sessionStorage`.
//! Version 2 stores each essay under its own key.

use std::hash::{DefaultHasher, Hash, Hasher};

use margin_types::semantics::Task;
use serde::Deserialize;
use serde_json::Value;

use super::{Essay, FORMAT_VERSION, Preferences, Store, keys};

/// The save time of the essay from `localStorage`. Essays from `sessionStorage` have 0, so a new tab opens this one.
const SHARED_ESSAY_SAVED_TIME: u64 = 1;

/// Returns the id that earlier releases derived from the content of `essay`, in place of `Essay::compute_content_id`.
///
/// It serves only to find a copy that such a release stored, and is never assigned to a new essay, because the
/// output of `DefaultHasher` may change between Rust releases.
pub fn compute_legacy_content_id(essay: &Essay) -> String {
    let mut hasher = DefaultHasher::new();
    (&essay.id, &essay.text, &essay.task.prompt, &essay.task.key_points).hash(&mut hasher);
    format!("{:x}", hasher.finish())
}

impl Store {
    /// Runs the storage migration. `localStorage` becomes read-only if it has a later format version, or if data
    /// that the migration would overwrite cannot be copied first.
    pub(super) fn migrate(&mut self) {
        let Some(json) = self.local.get(keys::PREFERENCES) else { return };
        let value: Value = serde_json::from_str(&json).unwrap_or_default();
        let version = value["version"].as_u64().unwrap_or(0);
        let preferences = Preferences::deserialize(&value).ok();
        if version > FORMAT_VERSION
            || preferences.is_none() && !self.local.set(keys::CORRUPT_PREFERENCES, json)
        {
            self.local.make_read_only();
        }
        let is_essay_persisted = self
            .parse_version_1_essay(&value)
            .is_none_or(|essay| self.put_essay(&Essay { saved_time: SHARED_ESSAY_SAVED_TIME, ..essay }));
        self.migrate_tab_essay();
        if !is_essay_persisted {
            self.local.make_read_only();
        }
        if version < FORMAT_VERSION || preferences.is_none() {
            self.put_preferences(&preferences.unwrap_or_default());
        }
    }

    /// Converts this tab's version 1 text to an essay, which becomes the tab's open essay.
    fn migrate_tab_essay(&mut self) {
        let Some(value) = self.session.get_json(keys::PREFERENCES) else { return };
        let Some(essay) = self.parse_version_1_essay(&value) else { return };
        let essay = self.get_essay(&essay.id).unwrap_or(essay);
        if self.put_essay(&essay) {
            self.session.remove(keys::PREFERENCES);
        }
        self.put_tab_copy(&essay);
    }

    /// Extracts the essay from version 1 preferences, or returns `None` if it is blank. Its id depends only on its
    /// content, so tabs with the same text migrate to one essay.
    fn parse_version_1_essay(&self, preferences: &Value) -> Option<Essay> {
        let essay = Essay {
            text: preferences["draft"].as_str().unwrap_or_default().into(),
            task: Task::deserialize(&preferences["task"]).unwrap_or_default(),
            ..Essay::default()
        };
        if essay.is_blank() {
            return None;
        }
        let legacy_id = compute_legacy_content_id(&essay);
        let id = if self.get_essay(&legacy_id).is_some() { legacy_id } else { essay.compute_content_id() };
        Some(Essay { id, ..essay })
    }
}
