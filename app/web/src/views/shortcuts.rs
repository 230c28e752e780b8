//! The keyboard shortcuts.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::state::{
    Direction, EditingController, LibraryController, NativeLanguageController, NotesController,
    PracticeController, SelectionController, SelectionRequests, SemanticsController,
};

/// Safari reports the key that commits a composition only by this key code.
const COMPOSITION_KEY_CODE: u32 = 229;

#[derive(Clone, Copy)]
pub struct KeyboardShortcuts {
    editing: EditingController,
    notes: NotesController,
    selection: SelectionController,
    has_open_dialog: Signal<bool>,
}

impl KeyboardShortcuts {
    pub fn from_context() -> Self {
        let selection_requests: SelectionRequests = expect_context();
        let library: LibraryController = expect_context();
        let practice: PracticeController = expect_context();
        let semantics: SemanticsController = expect_context();
        let native_language: NativeLanguageController = expect_context();
        let has_open_dialog = Signal::derive(move || {
            selection_requests.trace.is_occupied()
                || library.open_panel.read().is_some()
                || practice.open_lesson.read().is_some()
                || semantics.is_comparison_open.get()
                || native_language.is_dialog_open.get()
        });
        Self {
            editing: expect_context(),
            notes: expect_context(),
            selection: expect_context(),
            has_open_dialog,
        }
    }

    /// Handles the undo shortcut if the last action is one of Margin's. Otherwise the field undoes its own typing.
    pub fn intercept_undo(self, event: &KeyboardEvent) {
        if is_undo_shortcut(event)
            && !self.has_open_dialog.get_untracked()
            && !self.editing.sync_text_from_field()
            && untrack(|| self.editing.can_undo())
        {
            event.prevent_default();
            event.stop_immediate_propagation();
            self.editing.undo_last_action();
        }
    }

    pub fn on_key_down(self, event: &KeyboardEvent) {
        if is_composition_key(event) || self.has_open_dialog.get_untracked() {
            return;
        }
        // Text fields have their own undo.
        let target = event.target().and_then(|target| target.dyn_into::<HtmlElement>().ok());
        if target.is_some_and(|target| !is_text_field(&target)) {
            self.intercept_undo(event);
        }
        match (event.key().as_str(), event.alt_key(), event.shift_key()) {
            ("F8", false, false) | ("ArrowDown", true, false) => {
                self.notes.open_adjacent_note(Direction::Next, true)
            }
            ("F8", false, true) | ("ArrowUp", true, false) => {
                self.notes.open_adjacent_note(Direction::Previous, true)
            }
            ("Enter", true, false) if self.selection.has_selection.get_untracked() => {
                self.selection.rewrite_selection()
            }
            // The default action, which closes the settings, is not prevented.
            ("Escape", ..) => return self.notes.return_to_text(),
            _ => return,
        }
        event.prevent_default();
    }
}

/// Returns whether the key belongs to an input method's composition.
pub fn is_composition_key(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == COMPOSITION_KEY_CODE
}

fn is_undo_shortcut(event: &KeyboardEvent) -> bool {
    (event.ctrl_key() || event.meta_key()) && !event.shift_key() && !event.alt_key() && event.key() == "z"
}

fn is_text_field(element: &HtmlElement) -> bool {
    matches!(&*element.local_name(), "input" | "textarea") || element.is_content_editable()
}
