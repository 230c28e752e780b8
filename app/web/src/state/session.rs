//! Reactive access to the `EssaySession`, which is the single source of the open essay and owns the store.

use leptos::prelude::*;
use margin_types::assignment::Assignment;
use margin_types::semantics::Task;

use crate::host;
use crate::storage::{Environment, Essay, EssaySession, SessionEvent, StorageError, Store};

const BROWSER_ENVIRONMENT: Environment = Environment {
    get_time: host::get_current_time,
    generate_id: || format!("{:x}{:x}", host::get_current_time(), (js_sys::Math::random() * 1e9) as u32),
};

#[derive(Clone, Copy)]
pub struct SessionController {
    /// The task of the open essay.
    pub task: Memo<Task>,
    /// The assignment of the open essay.
    pub assignment: Memo<Option<Assignment>>,
    pub storage_error: Memo<Option<StorageError>>,
    /// Fires when the list of essays, or the history of one, has changed.
    pub library_changed: Trigger,
    session: StoredValue<EssaySession, LocalStorage>,
    essay_changed: Trigger,
    store_changed: Trigger,
    event_listener: StoredValue<Option<Callback<SessionEvent>>>,
}

impl SessionController {
    pub(super) fn new(store: Store) -> Self {
        let session = StoredValue::new_local(EssaySession::new(store, BROWSER_ENVIRONMENT));
        let essay_changed = Trigger::new();
        let store_changed = Trigger::new();
        Self {
            task: Memo::new(move |_| {
                essay_changed.track();
                session.read_value().get_open_essay().task.clone()
            }),
            assignment: Memo::new(move |_| {
                essay_changed.track();
                session.read_value().get_open_essay().assignment.clone()
            }),
            storage_error: Memo::new(move |_| {
                store_changed.track();
                session.read_value().store.get_error()
            }),
            library_changed: Trigger::new(),
            session,
            essay_changed,
            store_changed,
            event_listener: StoredValue::new(None),
        }
    }

    /// Sets the handler of changes that another tab or computer made to the open essay.
    pub(super) fn set_event_listener(self, listener: Callback<SessionEvent>) {
        self.event_listener.set_value(Some(listener));
    }

    /// Reads the open essay, and subscribes to it.
    pub fn with_open_essay<T>(self, read: impl FnOnce(&Essay) -> T) -> T {
        self.essay_changed.track();
        self.with_session(|session| read(session.get_open_essay()))
    }

    /// Returns a copy of the open essay, without subscribing to it.
    pub fn get_open_essay(self) -> Essay {
        self.with_session(|session| session.get_open_essay().clone())
    }

    /// Returns the open text with its accepted fixes reverted, or `None` if it has none.
    pub(super) fn build_unassisted_text(self) -> Option<String> {
        self.with_session(|session| session.get_open_essay().build_unassisted_text())
    }

    /// Returns whether the assignment forbids showing corrections.
    pub fn is_hints_only(self) -> bool {
        self.assignment.read().as_ref().is_some_and(|assignment| assignment.is_hints_only)
    }

    /// Reads the session, without subscribing to it.
    pub fn with_session<T>(self, read: impl FnOnce(&EssaySession) -> T) -> T {
        read(&self.session.read_value())
    }

    /// Reads the store, without subscribing to it.
    pub fn with_store<T>(self, read: impl FnOnce(&Store) -> T) -> T {
        self.with_session(|session| read(&session.store))
    }

    /// Runs an operation on the store that does not affect the open essay.
    pub fn update_store<T>(self, operation: impl FnOnce(&mut Store) -> T) -> T {
        let result = operation(&mut self.session.write_value().store);
        self.store_changed.notify();
        result
    }

    /// Runs an operation on the session, and then reports what another tab did to the open essay. An operation that
    /// opens another essay or replaces the text must go through `LibraryController::switch_essay`.
    pub fn update_session<T>(self, operation: impl FnOnce(&mut EssaySession) -> T) -> T {
        let result = operation(&mut self.session.write_value());
        self.store_changed.notify();
        self.essay_changed.notify();
        let event = self.session.write_value().take_event();
        if let Some((event, listener)) = event.zip(self.event_listener.get_value()) {
            listener.run(event);
        }
        result
    }
}
