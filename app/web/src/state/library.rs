//! Opens, creates and deletes essays, and resets the editor whenever another essay is opened.

use leptos::prelude::*;
use margin_types::assignment::Assignment;
use margin_types::message;

use super::{
    CheckController, EditingController, EditorState, EmbeddingMode, HistoryController,
    NativeLanguageController, Notifications, PracticeController, SelectionRequests, SemanticsController,
    SessionController,
};
use crate::annotated_text::AnnotatedText;
use crate::field::Field;
use crate::host;
use crate::storage::{Essay, EssaySession, SessionEvent};

/// The dialogs about the learner's stored writing.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Essays,
    Drafts,
    Practice,
    Storage,
}

#[derive(Clone, Copy)]
pub struct LibraryController {
    pub open_panel: RwSignal<Option<Panel>>,
    mode: EmbeddingMode,
    editor: EditorState,
    session: SessionController,
    checking: CheckController,
    history: HistoryController,
    practice: PracticeController,
    editing: EditingController,
    semantics: SemanticsController,
    native_language: NativeLanguageController,
    selection_requests: SelectionRequests,
    notifications: Notifications,
}

impl LibraryController {
    pub(super) fn new() -> Self {
        Self {
            open_panel: RwSignal::default(),
            mode: expect_context(),
            editor: expect_context(),
            session: expect_context(),
            checking: expect_context(),
            history: expect_context(),
            practice: expect_context(),
            editing: expect_context(),
            semantics: expect_context(),
            native_language: expect_context(),
            selection_requests: expect_context(),
            notifications: expect_context(),
        }
    }

    /// Runs a session operation that opens another essay or replaces the text, and displays the result.
    pub fn switch_essay(self, operation: impl FnOnce(&mut EssaySession)) {
        let previous_task = self.session.task.get_untracked();
        self.session.update_session(operation);
        if previous_task != *self.session.task.read_untracked() {
            self.semantics.clear_analysis();
        }
        self.display_open_essay();
    }

    pub fn create_essay(self, template: Essay) {
        self.switch_essay(|session| session.create_essay(template));
    }

    /// Opens a blank essay. In a frame, it belongs to the frame's assignment.
    pub fn create_blank_essay(self) {
        let assignment = Assignment::from_fragment(&host::get_url_fragment()).ok().flatten();
        self.create_essay(Essay::for_assignment(assignment.filter(|_| self.mode == EmbeddingMode::Frame)));
    }

    pub fn delete_essay(self, essay_id: &str) {
        let was_open = self.session.with_session(|session| session.get_open_essay().id == essay_id);
        self.session.update_session(|session| session.delete_essay(essay_id));
        if was_open {
            self.create_blank_essay();
        }
        self.session.library_changed.notify();
    }

    pub fn undo_deletion(self) {
        self.session.update_session(EssaySession::undo_delete);
        self.session.library_changed.notify();
    }

    /// Applies the changes that other tabs made to the storage.
    pub fn sync_with_storage(self) {
        self.session.update_session(EssaySession::refresh);
        self.checking.reload_settings();
        self.session.library_changed.notify();
    }

    pub(super) fn on_session_event(self, event: SessionEvent) {
        match event {
            SessionEvent::Forked => self.notifications.show_notice(message!("kept-as-copy")),
            SessionEvent::CourseConflict => self.notifications.show_notice(message!("course-two-versions")),
            SessionEvent::Deleted => {
                self.create_blank_essay();
                self.notifications.show_notice(message!("deleted-elsewhere"));
            }
            // A reload would end the SCORM session, which cannot be started again.
            SessionEvent::DataCleared if self.mode == EmbeddingMode::Course => {
                self.display_open_essay();
                self.checking.reload_settings();
                self.native_language.clear_api_key();
                self.open_panel.set(None);
                self.practice.open_lesson.set(None);
                self.notifications.show_notice(message!("course-wiped"));
            }
            // Only a reload guarantees that no text remains in the undo history, the workers or memory.
            SessionEvent::DataCleared => {
                self.display_open_essay();
                window().location().reload().ok();
            }
        }
        self.session.library_changed.notify();
    }

    /// Loads the session's open essay into the editor. This is not an edit, so undo cannot bring another essay's
    /// text back.
    fn display_open_essay(self) {
        let text = self.session.with_session(|session| session.get_open_essay().text.clone());
        if let Some(Field::Plain(textarea)) =
            self.editor.try_get_field().filter(|field| field.get_text() != text)
        {
            textarea.0.set_value(&text);
        }
        if self.editor.annotated_text.read_untracked().text() != text {
            self.semantics.clear_analysis();
        }
        self.editor.annotated_text.set(AnnotatedText::new(text));
        self.editor.essay_feedback.set(None);
        self.editor.active_annotation.set(None);
        self.history.on_essay_opened();
        self.session.library_changed.notify();
        self.editing.clear_undo_history();
        self.notifications.confirmation.set(None);
        self.selection_requests.clear();
        self.checking.on_essay_opened();
    }
}
