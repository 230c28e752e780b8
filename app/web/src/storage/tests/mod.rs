//! Tests of the store and the session, against an in-memory fake of Web Storage.

mod field_names;
mod formats;
mod levels;
mod practice;
mod properties;
mod scenarios;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::web_storage::Backend;
use super::{Environment, EssaySession, Store, WebStorage};

thread_local! {
    static CLOCK: Cell<u64> = const { Cell::new(1_800_000_000_000) };
}

fn advance_clock() -> u64 {
    CLOCK.set(CLOCK.get() + 10);
    CLOCK.get()
}

/// Web Storage with a quota. Clones share their content, as the tabs of one origin do.
#[derive(Clone, Default)]
struct MemoryBackend {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
}

impl MemoryBackend {
    fn get_size(&self) -> usize {
        self.items.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    fn leave_free_bytes(&self, byte_count: usize) {
        self.quota.set(Some(self.get_size() + byte_count));
    }
}

impl Backend for MemoryBackend {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let freed_bytes = self.get(key).map_or(0, |old_value| key.len() + old_value.len());
        let is_within_quota = self
            .quota
            .get()
            .is_none_or(|quota| self.get_size() - freed_bytes + key.len() + value.len() <= quota);
        if is_within_quota {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        is_within_quota
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn list_keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

fn open_session(store: Store) -> EssaySession {
    EssaySession::new(
        store,
        Environment { get_time: advance_clock, generate_id: || advance_clock().to_string() },
    )
}

struct Tab {
    local: MemoryBackend,
    session_storage: MemoryBackend,
    session: EssaySession,
}

impl Tab {
    fn open(local: &MemoryBackend) -> Self {
        let session = open_session(Store::default());
        let mut tab = Self { local: local.clone(), session_storage: MemoryBackend::default(), session };
        tab.reload();
        tab
    }

    fn reload(&mut self) {
        let local_storage = WebStorage::new(self.local.clone());
        let session_storage = WebStorage::new(self.session_storage.clone());
        self.session = open_session(Store::open(local_storage, session_storage));
        self.session.resume(None, None);
    }

    fn type_text(&mut self, text: &str) {
        self.session.edit_text(text.into(), || None);
    }

    fn get_text(&self) -> &str {
        &self.session.get_open_essay().text
    }

    fn get_id(&self) -> String {
        self.session.get_open_essay().id.clone()
    }
}

/// Returns the text of each listed essay and of each of its drafts, paired with the essay's id.
fn list_reachable_texts(store: &Store) -> Vec<(String, String)> {
    let mut texts = Vec::new();
    for essay in store.list_essays().into_iter().filter(|essay| store.has_content(essay)) {
        let drafts = store.get_history(&essay.id).drafts.into_iter().map(|draft| draft.text);
        texts.extend(drafts.chain([essay.text]).map(|text| (essay.id.clone(), text)));
    }
    texts
}

/// Opens a store that sees only persisted data, as a new tab would.
fn open_persisted(local: &MemoryBackend) -> Store {
    Store { local: WebStorage::new(local.clone()), ..Store::default() }
}
