//! Navigation between notes, and the actions on them.

use leptos::prelude::*;
use margin_types::edit::TextEdit;
use margin_types::{Finding, MAX_TEXT_CHARACTERS, message};

use super::{
    CheckController, EditingController, EditorState, Notifications, PreferencesController, SelectionRequests,
};
use crate::annotated_text::AnnotationId;
use crate::undo_history::{Action, EditOrigin};

#[derive(Clone, Copy)]
pub enum Direction {
    Next,
    Previous,
}

/// The focus and scroll operations that navigation needs from the rendered notes.
pub trait NotesView {
    /// Scrolls the open note and its underline into view.
    fn reveal_open_note(&self);
    /// Scrolls the Level tab's open item and its text into view.
    fn reveal_open_item(&self);
    /// Focuses the open note's first control. Returns false if there is none.
    fn focus_open_note(&self) -> bool;
    fn focus_panel(&self);
    fn is_open_note_focused(&self) -> bool;
    /// Returns whether the card with a selection's rewrites is shown and does not contain the focus.
    fn has_unfocused_rewrite_card(&self) -> bool;
    /// Returns whether a control in the panel was focused by keyboard.
    fn has_keyboard_focus(&self) -> bool;
}

#[derive(Clone, Copy)]
pub struct NotesController {
    view: StoredValue<Box<dyn NotesView>, LocalStorage>,
    editor: EditorState,
    editing: EditingController,
    checking: CheckController,
    preferences: PreferencesController,
    selection_requests: SelectionRequests,
    notifications: Notifications,
}

impl NotesController {
    pub(super) fn new(view: impl NotesView + 'static) -> Self {
        Self {
            view: StoredValue::new_local(Box::new(view)),
            editor: expect_context(),
            editing: expect_context(),
            checking: expect_context(),
            preferences: expect_context(),
            selection_requests: expect_context(),
            notifications: expect_context(),
        }
    }

    fn get_active_id(self) -> Option<AnnotationId> {
        self.editor.active_annotation.get_untracked()
    }

    /// Opens the note `id`, or closes the open one if it is `None`, and scrolls to it. With `moves_focus`, the
    /// focus moves into the open note, or to the field if there is none.
    pub fn open_note(self, id: Option<AnnotationId>, moves_focus: bool) {
        if id != self.get_active_id() {
            self.selection_requests.rewrite.clear();
        }
        self.editor.active_annotation.set(id);
        request_animation_frame(move || {
            // A widget may have been removed in the meantime.
            let Some(view) = self.view.try_read_value() else { return };
            view.reveal_open_note();
            if moves_focus && !view.focus_open_note() {
                self.editor.get_field().focus();
            }
        });
        let annotated_text = self.editor.annotated_text.read_untracked();
        if let Some(index) = id.and_then(|id| annotated_text.find_index(id)) {
            let finding = &annotated_text.annotations()[index].finding;
            self.notifications.announce_message(message!(
                "note-opened",
                number = index + 1,
                count = annotated_text.annotations().len(),
                title = finding.title(),
                typed = &annotated_text.text()[finding.span.clone()]
            ));
        }
    }

    /// Scrolls to the Level tab's open item, once it is rendered.
    pub(super) fn reveal_open_item(self) {
        request_animation_frame(move || _ = self.view.try_with_value(|view| view.reveal_open_item()));
    }

    pub(super) fn focus_panel(self) {
        self.view.read_value().focus_panel();
    }

    pub fn open_note_at_caret(self) {
        let caret = self.editor.get_selection().start;
        let id = self
            .editor
            .annotated_text
            .read_untracked()
            .find_annotation_at_offset(caret)
            .map(|annotation| annotation.id);
        if id != self.get_active_id() {
            self.open_note(id, false);
        }
    }

    /// Handles a click in the field. The first tap on an underline opens its note, and a second one edits the text.
    pub fn on_field_click(self) {
        let field = self.editor.get_field();
        if field.has_selection() {
            return;
        }
        let previous_id = self.get_active_id();
        self.open_note_at_caret();
        if self.get_active_id().is_some_and(|id| Some(id) != previous_id) {
            field.hide_virtual_keyboard();
        }
    }

    /// Opens the note adjacent to the open one, or else to the caret. It wraps around at both ends.
    pub fn open_adjacent_note(self, direction: Direction, moves_focus: bool) {
        if moves_focus && self.view.read_value().has_unfocused_rewrite_card() {
            return self.open_note(None, true);
        }
        let id = self.editor.annotated_text.with_untracked(|annotated_text| {
            let note_count = annotated_text.annotations().len();
            let active_index = self.get_active_id().and_then(|id| annotated_text.find_index(id));
            let current_index = active_index
                .unwrap_or_else(|| annotated_text.find_index_from_offset(self.editor.get_selection().start));
            // A note that opened automatically after a correction gets the focus before it is skipped.
            let skips_current =
                active_index.is_some() && (!moves_focus || self.view.read_value().is_open_note_focused());
            let index = match direction {
                Direction::Next => current_index + usize::from(skips_current),
                Direction::Previous => (current_index + note_count).saturating_sub(1),
            };
            index.checked_rem(note_count).map(|index| annotated_text.annotations()[index].id)
        });
        if id.is_some() {
            self.open_note(id, moves_focus);
        }
    }

    /// Closes the open note or rewrite card, and focuses the field. The caret moves to the end of the note's text.
    pub fn return_to_text(self) {
        if let Some(finding) = self.get_active_id().and_then(|id| self.editor.get_finding(id)) {
            let field = self.editor.get_field();
            field.select(finding.span.end..finding.span.end);
            field.focus();
        }
        if untrack(|| self.selection_requests.rewrite.is_occupied()) {
            self.selection_requests.rewrite.clear();
            self.editor.get_field().focus();
        }
        self.editor.active_annotation.set(None);
    }

    /// Opens the first note whose span ends at or after `offset`.
    fn open_note_from(self, offset: usize, moves_focus: bool) {
        let id = self.editor.annotated_text.with_untracked(|annotated_text| {
            annotated_text
                .annotations()
                .get(annotated_text.find_index_from_offset(offset))
                .map(|annotation| annotation.id)
        });
        self.open_note(id, moves_focus);
    }

    pub fn accept_replacement(self, id: AnnotationId, replacement: &str) {
        if let Some(finding) = self.editor.get_finding(id) {
            self.apply_correction(TextEdit::new(finding.span, replacement), EditOrigin::Suggestion);
        }
    }

    /// Applies `edit` and opens the next note. Returns whether the text changed as requested.
    pub fn apply_correction(self, edit: TextEdit, origin: EditOrigin) -> bool {
        let is_keyboard_action = self.view.read_value().has_keyboard_focus();
        let start = edit.span.start;
        if self.editing.sync_text_from_field() || !self.editing.apply_corrections(vec![edit], origin) {
            return false;
        }
        // The next note is rendered in the next frame, and no key may reach the essay until then.
        if is_keyboard_action {
            self.focus_panel();
        }
        self.open_note_from(start, is_keyboard_action);
        self.notifications.announce_message(message!("fixed"));
        true
    }

    pub fn accept_all_corrections(self) {
        if self.editing.sync_text_from_field() {
            return;
        }
        let annotated_text = self.editor.annotated_text.read_untracked();
        let mut edits: Vec<TextEdit> =
            annotated_text.iter_correctable_findings().filter_map(Finding::to_edit).collect();
        let correction_count = edits.len();
        retain_within_length_limit(&mut edits, annotated_text.text());
        drop(annotated_text);
        let skipped_count = correction_count - edits.len();
        let scroll_offset = window().scroll_y().unwrap_or(0.0);
        let is_applied = edits.is_empty() || self.editing.apply_corrections(edits, EditOrigin::Suggestion);
        window().scroll_to_with_x_and_y(0.0, scroll_offset);
        match skipped_count {
            _ if !is_applied => (),
            0 => self.notifications.announce_message(message!("all-fixed")),
            count => {
                self.notifications.show_notice(message!("fixes-skipped", count).append(message!("too-long")))
            }
        }
    }

    pub fn dismiss_note(self, id: AnnotationId) {
        let Some(finding) = self.editor.get_finding(id) else { return };
        let dismissal = self.editor.annotated_text.read_untracked().build_dismissal(&finding);
        self.editing.record_action(Action::Dismissal(dismissal.clone()));
        self.checking.update_settings(|preferences| _ = preferences.dismissals.insert(dismissal));
        self.editor
            .annotated_text
            .write()
            .remove_dismissed(&self.preferences.current.read_untracked().dismissals);
        self.open_note_from(finding.span.start, true);
    }

    pub fn add_to_dictionary(self, id: AnnotationId) {
        let Some(finding) = self.editor.get_finding(id) else { return };
        let Some(word) = finding.unknown_word.map(|word| word.to_lowercase()) else { return };
        self.editing.record_action(Action::DictionaryWord(word.clone()));
        self.checking.update_settings(|preferences| _ = preferences.dictionary.insert(word));
        self.open_note_from(finding.span.end + 1, true);
    }
}

/// Removes the last of the edits that lengthen `text`, until the result is within `MAX_TEXT_CHARACTERS`.
fn retain_within_length_limit(edits: &mut Vec<TextEdit>, text: &str) {
    let count_characters = |text: &str| text.chars().count() as isize;
    let get_growth =
        |edit: &TextEdit| count_characters(&edit.replacement) - count_characters(&text[edit.span.clone()]);
    let freed_count: isize = edits.iter().map(|edit| -get_growth(edit).min(0)).sum();
    let mut remaining_capacity = MAX_TEXT_CHARACTERS as isize - count_characters(text) + freed_count;
    edits.retain(|edit| {
        let growth = get_growth(edit).max(0);
        let is_within_limit = growth <= remaining_capacity;
        if is_within_limit {
            remaining_capacity -= growth;
        }
        is_within_limit
    });
}
