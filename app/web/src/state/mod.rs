//! The page's state. Each controller owns one part of it, is a `Copy` handle, and is provided to views by context.
//!
//! A controller depends only on those that `provide_controllers` creates before it. The calls in the opposite
//! direction, for session events, finished checks and assessments, are callbacks that are registered there.

mod assessment;
mod check_scheduler;
mod checking;
mod editing;
mod editor;
mod files;
mod history;
mod library;
mod native_language;
mod notes;
mod notifications;
mod practice;
mod preferences;
mod selection;
mod selection_requests;
mod semantics;
mod session;
mod verification;

use leptos::prelude::*;

use crate::field::Field;
use crate::host;
use crate::storage::Store;

pub use assessment::{AssessmentController, VocabularyFilter};
pub use check_scheduler::{CheckStatus, OptionalModelStatus};
pub use checking::CheckController;
pub use editing::EditingController;
pub use editor::{EditorState, InputKind};
pub use files::FileController;
pub use history::HistoryController;
pub use library::{LibraryController, Panel};
pub use native_language::{LlmStatus, NativeLanguageController};
pub use notes::{Direction, NotesController, NotesView};
pub use notifications::Notifications;
pub use practice::PracticeController;
pub use preferences::PreferencesController;
pub use selection::SelectionController;
pub use selection_requests::SelectionRequests;
pub use semantics::{SemanticsController, SemanticsStatus, exceeds_task_limit};
pub use session::SessionController;
pub use verification::{AnswerVerifier, Exercise};

/// Where Margin is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum EmbeddingMode {
    Page,
    /// An iframe on a course page.
    Frame,
    /// A SCORM package.
    Course,
    Widget,
}

impl EmbeddingMode {
    /// Returns whether the pack is served. A SCORM package contains only some of the packs.
    pub fn has_pack(self, pack_name: &str) -> bool {
        self != Self::Course
            || host::get_page_setting("packs")
                .is_some_and(|names| names.split(' ').any(|name| name == pack_name))
    }
}

/// Creates the state of one editor in the current reactive owner, and provides each part of it as context.
/// `host_field` is the host page's field, or `None` if the page renders its own textarea.
pub fn provide_controllers(
    mode: EmbeddingMode,
    store: Store,
    host_field: Option<Field>,
    notes_view: impl NotesView + 'static,
) {
    provide_context(mode);
    provide_context(Notifications::default());
    provide_context(SelectionRequests::default());
    provide_context(EditorState::new(host_field));
    provide_context(SessionController::new(store));
    provide_context(PreferencesController::new());
    provide_context(expect_context::<PreferencesController>().locale);
    provide_context(CheckController::new());
    provide_context(AnswerVerifier::new());
    provide_context(SelectionController::new());
    provide_context(HistoryController::new());
    provide_context(PracticeController::new());
    provide_context(EditingController::new());
    provide_context(NotesController::new(notes_view));
    provide_context(SemanticsController::new());
    provide_context(AssessmentController::new());
    provide_context(NativeLanguageController::new());
    provide_context(LibraryController::new());
    provide_context(FileController::new());

    let history: HistoryController = expect_context();
    let library: LibraryController = expect_context();
    let assessment: AssessmentController = expect_context();
    expect_context::<CheckController>().set_listeners(checking::CheckListeners {
        on_check_finished: Callback::new(move |()| {
            history.on_check_finished();
            assessment.on_check_finished();
        }),
        on_assessed: Callback::new(move |result| assessment.on_assessed(result)),
    });
    expect_context::<SessionController>()
        .set_event_listener(Callback::new(move |event| library.on_session_event(event)));
}
