//! The learner's preferences, which are saved at every change.

use leptos::prelude::*;
use margin_locale::Locale;
use margin_types::Language;

use super::SessionController;
use crate::annotated_text::MovedDismissal;
use crate::i18n::resolve_locale;
use crate::storage::{Preferences, Store};

#[derive(Clone, Copy)]
pub struct PreferencesController {
    pub current: ReadSignal<Preferences>,
    /// The language of the interface.
    pub locale: Memo<Locale>,
    writer: WriteSignal<Preferences>,
    session: SessionController,
}

impl PreferencesController {
    pub(super) fn new() -> Self {
        let session: SessionController = expect_context();
        let (current, writer) = signal(session.with_store(Store::get_preferences));
        let locale = Memo::new(move |_| resolve_locale(current.read().locale.as_deref()));
        Self { current, locale, writer, session }
    }

    /// Changes and saves the preferences. A change that affects findings must go through
    /// `CheckController::update_settings`.
    pub fn update_preferences(self, change: impl FnOnce(&mut Preferences)) {
        self.writer.update(change);
        self.session.update_store(|store| store.put_preferences(&self.current.read_untracked()));
    }

    /// Loads the preferences that another tab saved. Returns whether they differ.
    pub(super) fn reload_preferences(self) -> bool {
        let stored_preferences = self.session.with_store(Store::get_preferences);
        let has_changed = stored_preferences != *self.current.read_untracked();
        if has_changed {
            self.writer.set(stored_preferences);
        }
        has_changed
    }

    /// Returns whether notes show a hint before the correction.
    pub fn is_hint_mode(self) -> bool {
        self.session.is_hints_only() || self.current.read().shows_hints
    }

    /// Returns the essay's language if it was chosen. The teacher's choice overrides the learner's.
    pub(super) fn get_chosen_language(self) -> Option<Language> {
        let assigned_language =
            self.session.assignment.read_untracked().as_ref().and_then(|assignment| assignment.language);
        assigned_language.or(self.current.read_untracked().language)
    }

    /// Replaces each dismissal whose neighbouring words were edited.
    pub(super) fn move_dismissals(self, moves: Vec<MovedDismissal>) {
        if moves.is_empty() {
            return;
        }
        self.update_preferences(|preferences| {
            let dismissals = &mut preferences.dismissals;
            for MovedDismissal { previous, is_previous_in_use, current } in moves {
                // The learner may have restored the note in the meantime.
                if dismissals.contains(&previous) {
                    dismissals.retain(|dismissal| is_previous_in_use || *dismissal != previous);
                    dismissals.insert(current);
                }
            }
        });
    }
}
