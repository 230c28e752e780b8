//! Random operations in two tabs never make a version unreachable, unless the learner deleted it.
//!
//! Every typed word is unique, and every removal is large, so a version is reachable exactly if a listed essay or
//! draft contains it.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{MemoryBackend, Tab, list_reachable_texts, open_persisted};
use crate::storage::{Essay, Store};

const RUN_COUNT: u64 = 300;
const STEP_COUNT: usize = 60;
/// `is_major_removal` allows a text of this length to be removed without a draft.
const MAX_UNPROTECTED_WORDS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    AppendWords,
    ReplaceText,
    ClearText,
    HoldBackspace,
    SetTitle,
    CreateEssay,
    OpenEssay,
    DeleteEssay,
    UndoDelete,
    RestoreBackup,
    ChangeQuota,
    Reload,
}

/// Sampled uniformly, so a repeated entry is more probable.
const OPERATIONS: [Operation; 15] = [
    Operation::AppendWords,
    Operation::AppendWords,
    Operation::AppendWords,
    Operation::ReplaceText,
    Operation::ClearText,
    Operation::HoldBackspace,
    Operation::SetTitle,
    Operation::CreateEssay,
    Operation::OpenEssay,
    Operation::DeleteEssay,
    Operation::UndoDelete,
    Operation::RestoreBackup,
    Operation::ChangeQuota,
    Operation::Reload,
    Operation::Reload,
];

struct Simulation {
    random: Rng,
    local: MemoryBackend,
    tabs: [Tab; 2],
    backups: Vec<String>,
    word_count: usize,
    deleted_ids: BTreeSet<String>,
}

fn list_versions(store: &Store, excluded_id: Option<&str>) -> BTreeSet<String> {
    let is_protected = |text: &str| text.split_whitespace().count() > MAX_UNPROTECTED_WORDS;
    let texts = list_reachable_texts(store).into_iter();
    texts
        .filter(|(id, text)| Some(id.as_str()) != excluded_id && is_protected(text))
        .map(|(_, text)| text)
        .collect()
}

fn assert_reachable(expected: &BTreeSet<String>, store: &Store, context: &str) {
    let texts = list_reachable_texts(store);
    for version in expected {
        assert!(texts.iter().any(|(_, text)| text.contains(version)), "{context} lost {version:?}");
    }
}

impl Simulation {
    fn generate_words(&mut self) -> String {
        let start = self.word_count;
        self.word_count += self.random.usize(5..12);
        (start..self.word_count).map(|index| format!("{index}w{index} ")).collect()
    }

    /// Runs one random operation, and checks what the tab, and a new tab, can reach afterwards.
    fn run_step(&mut self, context: &str) {
        let words = self.generate_words();
        let operation = OPERATIONS[self.random.usize(..OPERATIONS.len())];
        let tab = &mut self.tabs[self.random.usize(..2)];
        // A storage event arrives before the learner acts, unless the tab was frozen.
        if self.random.bool() {
            tab.session.refresh();
            tab.session.take_event();
        }
        let selected_id = self.random.choice(tab.session.store.list_essays()).map(|essay| essay.id);
        let deleted_id = selected_id.as_deref().filter(|_| operation == Operation::DeleteEssay);
        let mut persisted_versions = list_versions(&open_persisted(&self.local), deleted_id);
        let mut tab_versions = list_versions(&tab.session.store, deleted_id);
        let text = tab.get_text().to_string();
        let was_deleted = self.deleted_ids.contains(&tab.get_id());
        match operation {
            Operation::AppendWords => {
                tab.type_text(&(text + &words));
                assert!(tab.get_text().ends_with(&words), "{context} ignored an edit");
                tab_versions.insert(tab.get_text().into());
            }
            Operation::ReplaceText => tab.type_text(&words),
            Operation::ClearText => tab.type_text(""),
            Operation::HoldBackspace => {
                // Writes that were already pending take the space that the first deletions free, so the whole
                // text may remain only in this tab, which then warns before it closes.
                if tab.session.store.has_unsaved_text() {
                    persisted_versions.retain(|version| !text.contains(version));
                }
                for end in (0..text.len()).rev().step_by(3).chain([0]) {
                    tab.type_text(&text[..end]);
                }
            }
            Operation::SetTitle => {
                tab.session.set_title(words.clone());
                assert_eq!(tab.session.store.get_essay(&tab.get_id()).unwrap().title, words, "{context}");
            }
            Operation::CreateEssay => tab.session.create_essay(Essay::default()),
            Operation::OpenEssay => {
                if let Some(id) = &selected_id {
                    tab.session.open_essay(id);
                }
            }
            Operation::DeleteEssay => {
                if let Some(id) = selected_id {
                    tab.session.delete_essay(&id);
                    self.deleted_ids.insert(id);
                }
            }
            Operation::UndoDelete => {
                self.deleted_ids.clear();
                tab.session.undo_delete();
            }
            Operation::RestoreBackup => {
                self.backups.push(tab.session.store.export_backup());
                self.deleted_ids.clear();
                tab.session.restore_backup(self.random.choice(&self.backups).unwrap()).unwrap();
            }
            Operation::ChangeQuota if self.random.bool() => {
                self.local.leave_free_bytes(self.random.usize(..150))
            }
            Operation::ChangeQuota => self.local.quota.set(None),
            Operation::Reload => {
                // The page warns before this reload, and the open essay still survives it.
                if tab.session.store.has_unsaved_text() {
                    tab_versions = persisted_versions.clone();
                }
                let has_tombstone = tab.session.store.is_deleted(&tab.get_id());
                tab.reload();
                assert!(
                    has_tombstone || was_deleted || tab.get_text() == text,
                    "{context} opened another text"
                );
            }
        }
        tab.session.take_event();

        assert_reachable(&tab_versions, &tab.session.store, context);
        if tab.session.store.get_error().is_none() {
            persisted_versions.extend(tab_versions);
        }
        let persisted = open_persisted(&self.local);
        assert_reachable(&persisted_versions, &persisted, &format!("{context}, in a new tab,"));
        for id in &self.deleted_ids {
            assert!(persisted.get_essay(id).is_none(), "{context} restored the deleted essay {id}");
        }
    }
}

#[test]
fn every_version_stays_reachable_unless_it_was_deleted() {
    for seed in 0..RUN_COUNT {
        let local = MemoryBackend::default();
        let tabs = [Tab::open(&local), Tab::open(&local)];
        let random = Rng::with_seed(seed);
        let mut simulation =
            Simulation { random, local, tabs, backups: vec![], word_count: 0, deleted_ids: BTreeSet::new() };
        for step in 0..STEP_COUNT {
            simulation.run_step(&format!("seed {seed}, step {step}"));
        }
    }
}
