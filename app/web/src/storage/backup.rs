//! Export and import of the learner's data as one JSON file. A backup never contains the API key.

use margin_types::{Message, message};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Essay, EssaySession, FORMAT_VERSION, History, PracticeLog, Preferences, Store};

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u64,
    preferences: Preferences,
    essays: Vec<BackupEntry>,
    #[serde(default, skip_serializing_if = "PracticeLog::is_empty")]
    practice: PracticeLog,
}

#[derive(Serialize, Deserialize)]
struct BackupEntry {
    #[serde(flatten)]
    essay: Essay,
    history: History,
}

/// The result of restoring a backup.
#[derive(Debug, PartialEq)]
pub struct RestoreSummary {
    pub essay_count: usize,
    /// The number of essays that exceeded the storage quota.
    pub unsaved_count: usize,
    /// Whether the backup's settings differ from this browser's, and were not applied.
    pub has_skipped_settings: bool,
}

impl EssaySession {
    /// Adds a backup's essays, drafts, practice results, dictionary and dismissals without replacing anything. Its
    /// settings are applied only if this browser has neither essays nor settings.
    pub fn restore_backup(&mut self, json: &str) -> Result<RestoreSummary, Message> {
        let value: Value = serde_json::from_str(json).map_err(|_| message!("not-a-backup"))?;
        if value["version"].as_u64() > Some(FORMAT_VERSION) {
            return Err(message!("backup-from-later"));
        }
        let backup = Backup::deserialize(value).map_err(|_| message!("not-a-backup"))?;
        self.sync();
        let store = &mut self.store;
        let current_preferences = store.get_preferences();
        let is_new_browser = current_preferences.has_same_settings(&Preferences::default())
            && !store.list_non_course_essays().iter().any(|essay| store.has_content(essay));
        let has_skipped_settings =
            !is_new_browser && !current_preferences.has_same_settings(&backup.preferences);
        let (mut preferences, merged_preferences) = if is_new_browser {
            (backup.preferences, current_preferences)
        } else {
            (current_preferences, backup.preferences)
        };
        preferences.dictionary.extend(merged_preferences.dictionary);
        preferences.dismissals.extend(merged_preferences.dismissals);
        store.put_preferences(&preferences);

        let ids: Vec<String> = backup
            .essays
            .into_iter()
            .map(|BackupEntry { essay, history }| store.import_essay(essay, history))
            .collect();
        store.update_practice_log(None, |log| log.merge(backup.practice));
        let unsaved_count = ids.iter().filter(|id| !store.is_persisted(id)).count();
        Ok(RestoreSummary { essay_count: ids.len(), unsaved_count, has_skipped_settings })
    }
}

impl Store {
    /// Returns the essays that do not belong to a course.
    pub fn list_non_course_essays(&self) -> Vec<Essay> {
        self.list_essays().into_iter().filter(|essay| essay.learner_key.is_none()).collect()
    }

    /// Serializes the preferences, the practice log, and each non-course essay that has content, with its history.
    pub fn export_backup(&self) -> String {
        let essays = self
            .list_non_course_essays()
            .into_iter()
            .filter(|essay| self.has_content(essay))
            .map(|essay| BackupEntry { history: self.get_history(&essay.id), essay })
            .collect();
        serde_json::to_string_pretty(&Backup {
            version: FORMAT_VERSION,
            preferences: self.get_preferences(),
            essays,
            practice: self.get_practice_log(None),
        })
        .expect("Backup serializes to JSON")
    }

    /// Stores `essay`, as a copy if its id is in use for different content. Returns the id that it is stored
    /// under.
    pub(super) fn import_essay(&mut self, essay: Essay, history: History) -> String {
        if self.get_essay(&essay.id).is_some_and(|stored_essay| !stored_essay.has_same_content(&essay)) {
            return self.put_copy(essay, history).id;
        }
        self.put_with_history(&essay, history);
        essay.id
    }
}
