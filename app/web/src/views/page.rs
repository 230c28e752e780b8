//! The learner's page: standalone, in a frame, or in a SCORM package.

use leptos::ev;
use leptos::prelude::*;
use margin_locale::Locale;
use margin_types::assignment::Assignment;
use margin_types::{Message, message};
use wasm_bindgen::JsValue;

use super::{
    KeyboardShortcuts, NotesDom, SharedOverlays, editor, files, findings_panel, library, native_language,
    settings, status, task,
};
use crate::embedding::course::{CourseCompletion, CourseController};
use crate::embedding::frame;
use crate::embedding::scorm::ScormSession;
use crate::host;
use crate::state::{
    EmbeddingMode, FileController, LibraryController, Notifications, SessionController, provide_controllers,
};
use crate::storage::Store;

/// The essay length from which the browser is asked not to evict the storage.
const MIN_PERSISTENT_BYTES: usize = 100;

/// The root component. `early_text` is what the learner typed while the wasm module was loading.
#[component]
pub fn Page(mode: EmbeddingMode, early_text: String) -> impl IntoView {
    let parent_origin = frame::get_parent_origin().filter(|_| mode == EmbeddingMode::Frame);
    let scorm_session = (mode == EmbeddingMode::Course).then(ScormSession::connect).flatten();
    // Text that belongs to no known learner is never stored, since the course's next learner would find it.
    let uses_storage = parent_origin.is_none() && (mode != EmbeddingMode::Course || scorm_session.is_some());
    let store = if uses_storage { Store::from_browser_storage() } else { Store::default() };
    let root = NodeRef::new();
    provide_controllers(mode, store, None, NotesDom { root });
    let session: SessionController = expect_context();
    let file_controller: FileController = expect_context();

    let course = if mode == EmbeddingMode::Course {
        let assignment =
            parse_assignment(&host::get_page_setting("assignment").unwrap_or_default(), expect_context());
        Some(CourseController::start(scorm_session, assignment))
    } else {
        sync_essay_with_url(mode);
        None
    };
    if !early_text.is_empty() {
        file_controller.import_text("", early_text);
    }
    if mode == EmbeddingMode::Frame {
        frame::report_height_changes();
    }
    match parent_origin.clone() {
        Some(origin) => frame::connect_to_parent(origin),
        None => {
            add_storage_listeners();
            host::confirm_unload_if(move || {
                session.with_store(Store::has_unsaved_text)
                    && !course.is_some_and(CourseController::has_open_text)
            });
        }
    }
    host::filter_accidental_clicks(&document());
    sync_document_locale(expect_context(), message!("page-title"));
    files::listen_for_dropped_files(move |files| file_controller.import_files(files));
    let shortcuts = KeyboardShortcuts::from_context();
    window_event_listener(ev::keydown, move |event| shortcuts.on_key_down(&event));
    let is_shared = parent_origin.is_some();
    let is_printing = RwSignal::new(false);
    view! {
        <div class="screen" node_ref=root>
            <header class="masthead">
                <div>
                    <h1>"Margin"</h1>
                    <p>{parent_origin.map_or(t!("tagline"), |origin| t!("shared-with", origin))}</p>
                </div>
                <settings::Settings />
            </header>
            <main>
                <div class="essay">
                    <status::Notices shows_storage_errors=uses_storage />
                    <library::Toolbar is_shared is_printing />
                    <task::AssignedTask />
                    <editor::Editor />
                    {course.map(|course| view! { <CourseCompletion course /> })}
                </div>
                <findings_panel::FindingsPanel />
                <SharedOverlays />
                <native_language::PredictionDialog />
                <library::PanelDialog />
            </main>
        </div>
        <library::PrintedReport is_printing />
    }
}

/// Keeps the document's title and `lang` attribute in the language of `locale`.
pub fn sync_document_locale(locale: Memo<Locale>, title: Message) {
    Effect::new(move || {
        document().set_title(&locale.get().format_message(&title));
        if let Some(root) = document().document_element() {
            root.set_attribute("lang", locale.get().tag()).ok();
        }
    });
}

/// Parses the assignment in a URL fragment, and shows a notice if it is invalid.
fn parse_assignment(fragment: &str, notifications: Notifications) -> Option<Assignment> {
    Assignment::from_fragment(fragment).map_err(|error| notifications.show_notice(error)).ok().flatten()
}

/// Opens the essay for the URL's assignment, immediately and whenever the fragment changes.
fn sync_essay_with_url(mode: EmbeddingMode) {
    let session: SessionController = expect_context();
    let library: LibraryController = expect_context();
    let notifications: Notifications = expect_context();
    let open_linked_essay = move || {
        let assignment = parse_assignment(&host::get_url_fragment(), notifications);
        let has_assignment = assignment.is_some();
        library.switch_essay(|session| session.resume(assignment, None));
        // The essay stores its assignment. A fragment left in the URL would lead back to it from any other essay.
        let removes_fragment =
            has_assignment && mode == EmbeddingMode::Page && session.storage_error.get_untracked().is_none();
        if removes_fragment
            && let Ok(history) = window().history()
            && let Ok(path) = window().location().pathname()
        {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&path)).ok();
        }
    };
    open_linked_essay();
    window_event_listener(ev::hashchange, move |_| open_linked_essay());
}

fn add_storage_listeners() {
    let session: SessionController = expect_context();
    let library: LibraryController = expect_context();
    // Navigating away while the optional model loads is not a crash.
    window_event_listener(ev::pagehide, move |_| _ = session.update_store(Store::take_loading_flag));
    // The frames of one tab share its session storage and each sync writes to that, so its events are ignored.
    window_event_listener(ev::storage, move |event| {
        if event.storage_area() == window().local_storage().ok().flatten() {
            library.sync_with_storage();
        }
    });
    // A page in the back-forward cache misses storage events.
    window_event_listener(ev::pageshow, move |_| library.sync_with_storage());
    // Some browsers prompt the learner, so the request waits until there is an essay to protect.
    let has_essay = Memo::new(move |had_essay: Option<&bool>| {
        had_essay == Some(&true) || session.with_open_essay(|essay| essay.text.len() >= MIN_PERSISTENT_BYTES)
    });
    Effect::new(move || {
        if has_essay.get() {
            host::request_persistent_storage();
        }
    });
}
