//! Changes to the text, by typing or by applying corrections, and their undo.

use std::time::Duration;

use leptos::prelude::*;
use margin_types::edit::{TextEdit, apply_edits};
use margin_types::{MAX_TEXT_CHARACTERS, message, validate_text_length};

use super::{
    CheckController, EditorState, HistoryController, InputKind, Notifications, PreferencesController,
    SelectionRequests, SessionController,
};
use crate::field::has_same_visible_text;
use crate::undo_history::{Action, EditOrigin, Replay, UndoHistory};

/// The debounce delay while typing inside a line.
const TYPING_DEBOUNCE_DELAY: Duration = Duration::from_millis(350);
/// The debounce delay at the end of a line. An unfinished sentence has errors that the writer is about to correct.
const UNFINISHED_SENTENCE_DEBOUNCE_DELAY: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy)]
pub struct EditingController {
    /// Whether the last input was rejected for exceeding the length limit.
    pub is_input_rejected: RwSignal<bool>,
    undo_history: RwSignal<UndoHistory>,
    /// While set, the field's input events are ignored, so that one action is one change.
    is_applying: StoredValue<bool>,
    editor: EditorState,
    session: SessionController,
    preferences: PreferencesController,
    checking: CheckController,
    history: HistoryController,
    selection_requests: SelectionRequests,
    notifications: Notifications,
}

impl EditingController {
    pub(super) fn new() -> Self {
        Self {
            is_input_rejected: RwSignal::default(),
            undo_history: RwSignal::default(),
            is_applying: StoredValue::default(),
            editor: expect_context(),
            session: expect_context(),
            preferences: expect_context(),
            checking: expect_context(),
            history: expect_context(),
            selection_requests: expect_context(),
            notifications: expect_context(),
        }
    }

    /// Commits any change to the field that sent no input event, such as a script's. Returns whether there was one.
    pub fn sync_text_from_field(self) -> bool {
        let has_changed = !self.checking.is_composing()
            && self.editor.get_field().get_text() != self.editor.annotated_text.read_untracked().text();
        if has_changed {
            self.on_text_change(InputKind::Other);
        }
        has_changed
    }

    /// Returns whether `inserted_text` can replace the selection within the length limit, and updates
    /// `is_input_rejected`.
    pub fn validate_insertion(self, inserted_text: &str) -> bool {
        let annotated_text = self.editor.annotated_text.read_untracked();
        let text = annotated_text.text();
        let is_allowed =
            text.len() + inserted_text.len() <= MAX_TEXT_CHARACTERS || inserted_text.is_empty() || {
                let selection = self.editor.get_selection();
                let parts = [&text[..selection.start], inserted_text, &text[selection.end..]];
                let mut characters =
                    parts.into_iter().flat_map(str::chars).filter(|character| *character != '\r');
                characters.nth(MAX_TEXT_CHARACTERS).is_none()
            };
        self.is_input_rejected.set(!is_allowed);
        is_allowed
    }

    /// Commits the field's current text.
    pub fn on_text_change(self, input_kind: InputKind) {
        if self.is_applying.get_value() {
            return;
        }
        let text = self.editor.get_field().get_text();
        if input_kind != InputKind::Other {
            self.undo_history.write().clear_redo_stack();
        }
        let replay = self.undo_history.write().track_text(&text);
        match replay {
            Some(Replay { edits, is_undo, origin }) => {
                // The browser selects the restored text, and the next key would replace it.
                if let Some(first_edit) = edits.first().filter(|_| is_undo) {
                    let caret = first_edit.new_span().end;
                    self.editor.get_field().select(caret..caret);
                }
                self.commit_text(text, &edits, InputKind::Other, origin);
            }
            None => {
                let annotated_text = self.editor.annotated_text.read_untracked();
                let old_text = annotated_text.text();
                let edit = TextEdit::between(old_text, &text);
                let is_new_text = input_kind == InputKind::Other && 2 * edit.span.len() >= old_text.len();
                let edits = Vec::from_iter((old_text != text).then_some(edit));
                drop(annotated_text);
                *self.history.is_new_text.write_value() |= is_new_text;
                self.commit_text(text, &edits, input_kind, EditOrigin::Learner);
            }
        }
    }

    /// Saves the field's new text, moves the annotations by `edits`, and schedules a check.
    fn commit_text(self, text: String, edits: &[TextEdit], input_kind: InputKind, origin: EditOrigin) {
        let previous_input_kind =
            std::mem::replace(&mut *self.editor.last_input_kind.write_value(), input_kind);
        let is_saved = self.session.update_session(|session| {
            let count_errors = || untrack(|| self.history.count_errors());
            if origin == EditOrigin::Suggestion {
                session.accept_edits(text.clone(), edits, count_errors);
            } else if previous_input_kind == InputKind::Composing {
                session.edit_composition(text.clone());
            } else {
                session.edit_text(text.clone(), count_errors);
            }
            session.get_open_essay().text == text
        });
        // Another tab cleared all data.
        if !is_saved {
            return;
        }
        let caret = self.editor.get_field().get_selection(&text).end;
        let debounce_delay = select_debounce_delay(input_kind, &text, caret);
        let annotated_text = self.editor.annotated_text;
        self.history
            .correction_tracker
            .write_value()
            .apply_edits(annotated_text.read_untracked().text(), edits);
        let moved_dismissals = annotated_text.write().apply_edits(text, edits);
        if let Some(feedback) = &mut *self.editor.essay_feedback.write() {
            feedback.apply_edits(edits);
        }
        self.preferences.move_dismissals(moved_dismissals);
        self.notifications.confirmation.set(None);
        self.selection_requests.clear();
        self.checking.schedule_check(debounce_delay);
    }

    /// Runs `change` on the field, and ignores the input events that it causes.
    fn suppress_input_events(self, change: impl FnOnce()) {
        self.is_applying.set_value(true);
        change();
        self.is_applying.set_value(false);
    }

    /// Applies sorted, disjoint edits as one undoable action. Returns whether the field holds the expected result,
    /// and shows a notice if not.
    pub(super) fn apply_corrections(self, edits: Vec<TextEdit>, origin: EditOrigin) -> bool {
        let old_text = self.editor.get_text();
        let expected_text = apply_edits(&old_text, &edits);
        if validate_text_length(&expected_text).is_err() {
            self.notifications.show_notice(message!("fix-too-long").append(message!("too-long")));
            return false;
        }
        self.history.prepare_for_corrections();
        let field = self.editor.get_field();
        self.suppress_input_events(|| field.apply_edits(&edits));
        let text = field.get_text();
        let is_applied = has_same_visible_text(&text, &expected_text);
        if text != old_text {
            let edits = if text == expected_text { edits } else { vec![TextEdit::between(&old_text, &text)] };
            self.undo_history.write().record_correction(&old_text, edits.clone(), origin);
            self.commit_text(text, &edits, InputKind::Other, origin);
        }
        if !is_applied {
            self.notifications.show_notice(message!("fix-not-applied"));
        }
        is_applied
    }

    /// Replaces the whole text, as an edit that the field can undo.
    pub fn replace_text(self, text: &str) {
        let old_length = self.editor.annotated_text.read_untracked().text().len();
        let field = self.editor.get_field();
        field.apply_edits(&[TextEdit::new(0..old_length, text)]);
        field.select(0..0);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Records an undoable action that leaves the text unchanged.
    pub(super) fn record_action(self, action: Action) {
        self.undo_history.write().record_action(self.editor.annotated_text.read_untracked().text(), action);
        self.notifications.confirmation.set(None);
    }

    pub(super) fn clear_undo_history(self) {
        self.undo_history.set(UndoHistory::default());
    }

    pub fn can_undo(self) -> bool {
        self.undo_history.read().get_undoable_action().is_some()
    }

    /// Reverts the last correction, dismissal or dictionary addition.
    pub fn undo_last_action(self) {
        self.sync_text_from_field();
        let Some(action) = self.undo_history.read_untracked().get_undoable_action().cloned() else { return };
        match action {
            Action::Correction { inverse, .. } => {
                self.suppress_input_events(|| self.editor.get_field().revert_edits(&inverse));
                self.on_text_change(InputKind::Other);
            }
            Action::Dismissal(dismissal) => {
                self.undo_history.write().discard_last();
                self.checking.update_settings(|preferences| _ = preferences.dismissals.remove(&dismissal));
            }
            Action::DictionaryWord(word) => {
                self.undo_history.write().discard_last();
                self.checking.update_settings(|preferences| _ = preferences.dictionary.remove(&word));
            }
        }
        self.notifications.announce_message(message!("undone"));
    }
}

/// Returns the delay before `text` is checked, or `None` during composition. `caret` is a byte offset.
fn select_debounce_delay(input_kind: InputKind, text: &str, caret: usize) -> Option<Duration> {
    match input_kind {
        InputKind::Composing => None,
        InputKind::Other => Some(Duration::ZERO),
        InputKind::Typing if text[..caret].ends_with(['.', '!', '?', '。', '！', '？', '\n']) => {
            Some(Duration::ZERO)
        }
        InputKind::Typing if text[caret..].chars().next().is_none_or(|next| next == '\n') => {
            Some(UNFINISHED_SENTENCE_DEBOUNCE_DELAY)
        }
        InputKind::Typing => Some(TYPING_DEBOUNCE_DELAY),
    }
}
