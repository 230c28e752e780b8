//! Reads and writes essays and their histories. A write that exceeds the quota stays pending in memory, and is
//! retried without overwriting what another tab wrote in the meantime.

use std::collections::{BTreeMap, BTreeSet};

use super::keys::{ESSAY_PREFIX, build_essay_key, build_history_key, build_tombstone_key};
use super::migration::compute_legacy_content_id;
use super::web_storage::to_json;
use super::{Essay, History, Store};

/// A value that is not persisted yet.
struct PendingWrite<T> {
    value: T,
    /// The stored JSON that `value` replaces.
    base_json: Option<String>,
}

#[derive(Default)]
pub(super) struct PendingWrites {
    essays: BTreeMap<String, PendingWrite<Essay>>,
    histories: BTreeMap<String, PendingWrite<History>>,
    /// Essays whose stored text must not be overwritten until the pending history that preserves it is persisted.
    blocked_ids: BTreeSet<String>,
}

impl PendingWrites {
    pub fn is_empty(&self) -> bool {
        self.essays.is_empty() && self.histories.is_empty()
    }
}

/// An essay that received a new id because another tab changed or deleted the original.
pub(super) struct Fork {
    pub original_id: String,
    pub copy: Essay,
}

fn parse_essay(json: Option<&str>) -> Option<Essay> {
    serde_json::from_str(json?).ok()
}

impl Store {
    /// Returns the essay `id`, including its pending changes.
    pub fn get_essay(&self, id: &str) -> Option<Essay> {
        let pending = self.pending.essays.get(id).map(|pending| pending.value.clone());
        pending.or_else(|| self.local.get_json(&build_essay_key(id)))
    }

    /// Returns all essays, most recently saved first.
    pub fn list_essays(&self) -> Vec<Essay> {
        let keys = self.local.list_keys();
        let stored_ids = keys.iter().filter_map(|key| key.strip_prefix(ESSAY_PREFIX));
        let ids: BTreeSet<&str> = stored_ids.chain(self.pending.essays.keys().map(String::as_str)).collect();
        let mut essays: Vec<Essay> = ids.into_iter().filter_map(|id| self.get_essay(id)).collect();
        essays.sort_by_key(|essay| std::cmp::Reverse(essay.saved_time));
        essays
    }

    /// Returns the history of the essay `id`, including its pending changes.
    pub fn get_history(&self, id: &str) -> History {
        let pending = self.pending.histories.get(id).map(|pending| pending.value.clone());
        pending.or_else(|| self.local.get_json(&build_history_key(id))).unwrap_or_default()
    }

    /// Returns whether neither the essay `id` nor its history has a pending write.
    pub fn is_persisted(&self, id: &str) -> bool {
        !self.pending.essays.contains_key(id) && !self.pending.histories.contains_key(id)
    }

    /// Returns whether closing the page would lose any of the learner's text.
    pub fn has_unsaved_text(&self) -> bool {
        self.pending.essays.values().any(|pending| !pending.value.is_blank())
            || self.pending.histories.values().any(|pending| !pending.value.drafts.is_empty())
    }

    pub(super) fn is_deleted(&self, id: &str) -> bool {
        self.local.get(&build_tombstone_key(id)).is_some()
    }

    /// Stores `essay`, and returns whether it was persisted.
    pub(super) fn put_essay(&mut self, essay: &Essay) -> bool {
        let id = &essay.id;
        self.local.remove(&build_tombstone_key(id));
        let base_json = self.local.get(&build_essay_key(id));
        self.pending.essays.insert(id.clone(), PendingWrite { value: essay.clone(), base_json });
        self.flush();
        !self.pending.essays.contains_key(id)
    }

    /// Returns whether `change` changed the history.
    pub(super) fn update_history(&mut self, id: &str, change: impl FnOnce(&mut History)) -> bool {
        let old_history = self.get_history(id);
        let mut value = old_history.clone();
        change(&mut value);
        let has_changed = value != old_history;
        if has_changed {
            let base_json = self.local.get(&build_history_key(id));
            self.pending.histories.insert(id.into(), PendingWrite { value, base_json });
            self.flush();
        }
        has_changed
    }

    /// Prevents the stored text of the essay `id` from being overwritten until its pending history is persisted.
    pub(super) fn block_until_history_is_stored(&mut self, id: &str) {
        if self.pending.histories.contains_key(id) {
            self.pending.blocked_ids.insert(id.into());
        }
    }

    /// Stores a copy of `essay` under an id derived from its content, and returns the copy. This is idempotent,
    /// even if an earlier release stored the first copy.
    pub(super) fn put_copy(&mut self, essay: Essay, history: History) -> Essay {
        let legacy_id = self.find_copy_id(&essay, compute_legacy_content_id);
        let id = if self.get_essay(&legacy_id).is_some() {
            legacy_id
        } else {
            self.find_copy_id(&essay, Essay::compute_content_id)
        };
        let copy = Essay { id, ..essay };
        self.put_with_history(&copy, history);
        copy
    }

    /// Rehashes the id of `essay` with `compute_id` until it is unused, or belongs to an identical copy.
    fn find_copy_id(&self, essay: &Essay, compute_id: fn(&Essay) -> String) -> String {
        let is_identical = |stored_essay: Essay| {
            stored_essay.has_same_content(essay) && stored_essay.assignment == essay.assignment
        };
        let mut copy = essay.clone();
        loop {
            copy.id = compute_id(&copy);
            if !self.is_deleted(&copy.id) && self.get_essay(&copy.id).is_none_or(is_identical) {
                return copy.id;
            }
        }
    }

    /// Stores `essay` unless its id exists, and merges `history` into its stored history.
    pub(super) fn put_with_history(&mut self, essay: &Essay, history: History) {
        if self.get_essay(&essay.id).is_none() {
            self.put_essay(essay);
        }
        self.update_history(&essay.id, |stored_history| stored_history.merge(history));
    }

    /// Deletes an essay and its history. A tombstone stops a tab that has the essay open from storing it again.
    pub(super) fn remove_essay(&mut self, id: &str) {
        self.discard_pending(id);
        self.local.remove(&build_essay_key(id));
        self.local.remove(&build_history_key(id));
        self.local.set(&build_tombstone_key(id), "true".into());
        self.flush();
    }

    fn discard_pending(&mut self, id: &str) {
        self.pending.essays.remove(id);
        self.pending.histories.remove(id);
        self.pending.blocked_ids.remove(id);
    }

    /// Rebases the pending writes on other tabs' writes, and forks each essay that conflicts. Call it before any
    /// write.
    pub(super) fn rebase_pending(&mut self) -> Vec<Fork> {
        self.rebase_pending_histories();
        let mut conflicting_versions = Vec::new();
        for id in self.rebase_pending_essays() {
            conflicting_versions.extend(self.get_essay(&id).map(|essay| (essay, self.get_history(&id))));
            self.discard_pending(&id);
        }
        let deleted_ids: Vec<String> =
            self.pending.histories.keys().filter(|id| self.is_deleted(id)).cloned().collect();
        for id in deleted_ids {
            self.discard_pending(&id);
        }
        let create_fork = |(essay, history): (Essay, History)| Fork {
            original_id: essay.id.clone(),
            copy: self.put_copy(essay, history),
        };
        conflicting_versions.into_iter().map(create_fork).collect()
    }

    fn rebase_pending_histories(&mut self) {
        for (id, pending) in &mut self.pending.histories {
            let key = build_history_key(id);
            let stored_json = self.local.get(&key);
            if stored_json != pending.base_json {
                pending.value.merge(self.local.get_json(&key).unwrap_or_default());
                pending.base_json = stored_json;
            }
        }
    }

    /// Returns the ids of the pending essays whose stored content another tab changed or deleted.
    fn rebase_pending_essays(&mut self) -> Vec<String> {
        let mut conflicting_ids = Vec::new();
        for (id, pending) in &mut self.pending.essays {
            let stored_json = self.local.get(&build_essay_key(id));
            if stored_json == pending.base_json {
                continue;
            }
            match (parse_essay(pending.base_json.as_deref()), parse_essay(stored_json.as_deref())) {
                (Some(base_essay), Some(stored_essay)) if base_essay.has_same_content(&stored_essay) => {
                    if pending.value.title == base_essay.title {
                        pending.value.title = stored_essay.title;
                    }
                    pending.base_json = stored_json;
                }
                _ => conflicting_ids.push(id.clone()),
            }
        }
        conflicting_ids
    }

    /// Retries the pending writes. Essays are written first, so that a history never takes the last free space.
    pub(super) fn flush(&mut self) {
        if !self.local.is_writable() {
            return;
        }
        let PendingWrites { essays, histories, blocked_ids } = &mut self.pending;
        let local = &self.local;
        let write_history = |id: &str, pending: &PendingWrite<History>| {
            local.try_set(&build_history_key(id), &to_json(&pending.value))
        };
        essays.retain(|id, PendingWrite { value, base_json }| {
            let key = build_essay_key(id);
            if !local.try_set(&key, &to_json(value)) {
                return true;
            }
            // The shorter text frees space for the draft. If the draft still does not fit, roll the essay back.
            if blocked_ids.contains(id)
                && let Some((base_json, history)) = base_json.as_ref().zip(histories.get(id))
            {
                if !write_history(id, history) {
                    local.try_set(&key, base_json);
                    return true;
                }
                histories.remove(id);
            }
            false
        });
        histories.retain(|id, pending| essays.contains_key(id) || !write_history(id, pending));
        blocked_ids.retain(|id| histories.contains_key(id));
        self.local.retry_unsaved();
    }
}
