//! The components of the learner's page and the widget. They get their controllers from context.

pub mod annotated_essay;
pub mod assessment_summary;
mod attempt;
mod card_deck;
mod dialog;
pub mod editor;
pub mod excerpt;
pub mod files;
mod findings_panel;
mod lesson;
mod level;
mod library;
mod loading;
mod native_language;
mod note;
mod notes_dom;
mod optional_model;
mod page;
mod rewrite;
mod semantics;
pub mod settings;
mod shortcuts;
mod status;
mod task;
mod trace;

use leptos::html;
use leptos::prelude::*;
use web_sys::Event;

use crate::host::add_event_listener;
use crate::i18n::localize;
use crate::state::{
    AssessmentController, CheckController, EditorState, Notifications, PreferencesController,
    SemanticsController,
};

pub use dialog::Dialog;
pub use notes_dom::NotesDom;
pub use page::{Page, sync_document_locale};
pub use shortcuts::KeyboardShortcuts;

/// The content that a widget shows beside its field. `children` draws the field's underlines.
#[component]
pub fn WidgetPanel(root: NodeRef<html::Div>, children: Children) -> impl IntoView {
    let preferences: PreferencesController = expect_context();
    let shortcuts = KeyboardShortcuts::from_context();
    view! {
        <div class="beside" node_ref=root lang=move || preferences.locale.get().tag() on:keydown=move |event| shortcuts.on_key_down(&event)>
            {children()}
            <task::AssignedTask />
            <status::Notices />
            <findings_panel::FindingsPanel />
            <settings::Settings />
            <SharedOverlays />
        </div>
    }
}

/// The dialogs, the live region and the listeners that every embedding mode has.
#[component]
fn SharedOverlays() -> impl IntoView {
    let editor: EditorState = expect_context();
    let checking: CheckController = expect_context();
    let notifications: Notifications = expect_context();
    expect_context::<SemanticsController>().start_effects();
    expect_context::<AssessmentController>().start_effects();
    add_event_listener(&window(), "scroll", move |_: Event| editor.sync_scroll_position());
    Effect::watch(
        move || editor.active_annotation.get(),
        move |current_id, previous_id, _| {
            if Some(current_id) != previous_id {
                checking.on_active_annotation_change();
            }
        },
        false,
    );
    view! {
        <trace::TraceDialog />
        <lesson::LessonDialog />
        <semantics::ComparisonDialog />
        <p class="unseen" role="status">{move || notifications.announcement.read().as_ref().map(localize)}</p>
    }
}
