//! The side panel with its tabs and the notes. On a phone it is a bottom sheet that shows one note at a time.

use leptos::prelude::*;
use margin_types::PretrainedPack;

use super::level::{LevelPanel, LevelTabLabel, LevelTabLink};
use super::note::Note;
use super::rewrite::SelectionRewrite;
use super::semantics::SemanticsPanel;
use super::status::CheckSummary;
use crate::annotated_text::AnnotationId;
use crate::i18n::localize_reactive;
use crate::state::{
    AssessmentController, CheckController, Direction, EditingController, EditorState, EmbeddingMode,
    NotesController, Notifications, PreferencesController, SemanticsController, SessionController,
};

const MAX_LISTED_NOTES: usize = 80;

#[derive(PartialEq)]
struct NoteList {
    active_id: Option<AnnotationId>,
    ids: Vec<AnnotationId>,
}

/// Selects the notes to list: those around the open note, or else around the viewport.
fn select_listed_notes(editor: EditorState, previous: Option<&NoteList>) -> NoteList {
    let annotated_text = editor.annotated_text.read();
    let active_id = editor.active_annotation.get();
    let active_index = active_id.and_then(|id| annotated_text.find_index(id));
    let center_index = active_index
        .unwrap_or_else(|| annotated_text.find_index_from_offset(editor.first_visible_offset.get()));
    let indices = annotated_text.get_index_window(center_index, MAX_LISTED_NOTES);
    let mut ids: Vec<_> =
        annotated_text.annotations()[indices].iter().map(|annotation| annotation.id).collect();
    // New notes above the open one would push it down, so they are listed only once it closes.
    if let Some(previous) =
        previous.filter(|previous| active_index.is_some() && previous.active_id == active_id)
    {
        let mut is_above_active = true;
        ids.retain(|id| {
            is_above_active &= Some(*id) != active_id;
            !is_above_active || previous.ids.contains(id)
        });
    }
    NoteList { active_id, ids }
}

#[component]
pub fn FindingsPanel() -> impl IntoView {
    let mode: EmbeddingMode = expect_context();
    let editor: EditorState = expect_context();
    let session: SessionController = expect_context();
    let preferences: PreferencesController = expect_context();
    let checking: CheckController = expect_context();
    let editing: EditingController = expect_context();
    let notes: NotesController = expect_context();
    let semantics: SemanticsController = expect_context();
    let notifications: Notifications = expect_context();
    let assessment: AssessmentController = expect_context();
    let shows_semantics = semantics.is_panel_shown;
    let shows_level = assessment.is_panel_shown;
    let shows_notes = Memo::new(move |_| !shows_semantics.get() && !shows_level.get());
    let show_notes = move |_| {
        shows_semantics.set(false);
        shows_level.set(false);
    };
    let has_encoder = move || {
        let pack = if checking.is_chinese() {
            PretrainedPack::MultilingualEncoder
        } else {
            PretrainedPack::EnglishEncoder
        };
        mode.has_pack(pack.directory_name())
    };
    let hides_task_tab = move || {
        matches!(mode, EmbeddingMode::Widget | EmbeddingMode::Course)
            && (session.task.read().is_empty() && !shows_semantics.get() || !has_encoder())
    };
    let note_count = Memo::new(move |_| editor.annotated_text.read().annotations().len());
    let can_accept_all = Memo::new(move |_| {
        !preferences.is_hint_mode()
            && editor.annotated_text.read().iter_correctable_findings().next().is_some()
    });
    let note_list = Memo::new(move |previous| select_listed_notes(editor, previous));
    view! {
        <section class="margin" tabindex="-1" class:shows-notes=shows_notes aria-labelledby="margin-title">
            <h2 id="margin-title" class="unseen">{t!("feedback")}</h2>
            <div class="faces">
                <button aria-pressed=move || shows_notes.get().to_string() on:click=show_notes>{t!("notes")}</button>
                <button hidden=hides_task_tab aria-pressed=move || shows_semantics.get().to_string() on:click=move |_| semantics.show_panel()>{t!("task")}</button>
                <button aria-pressed=move || shows_level.get().to_string() on:click=move |_| assessment.show_panel()><LevelTabLabel /></button>
            </div>
            <Show when=move || shows_semantics.get()><SemanticsPanel /></Show>
            <Show when=move || shows_level.get()><LevelPanel /></Show>
            <div class="summary">
                <CheckSummary note_count />
                <div class="tools">
                    <Show when=move || editing.can_undo()>
                        <button on:click=move |_| editing.undo_last_action()>{t!("undo")}</button>
                    </Show>
                    <Show when=move || can_accept_all.get()>
                        <button on:click=move |_| notes.accept_all_corrections()>{t!("accept-all")}</button>
                    </Show>
                    <Show when=move || note_count.get() != 0>
                        <button class="icon" aria-label=t!("previous-note") title=t!("previous-note-key")
                            on:click=move |_| notes.open_adjacent_note(Direction::Previous, false)>"↑"</button>
                        <button class="icon" aria-label=t!("next-note") title=t!("next-note-key")
                            on:click=move |_| notes.open_adjacent_note(Direction::Next, false)>"↓"</button>
                    </Show>
                </div>
            </div>
            {move || notifications.confirmation.get().map(|message| view! { <p class="right applied" translate="no">"✓ "{localize_reactive(message)}</p> })}
            <Show when=move || note_count.get() == 0><LevelTabLink /></Show>
            <SelectionRewrite />
            <ol class="notes">
                <For each=move || note_list.read().ids.clone() key=|id| *id children=move |id| view! { <Note id /> } />
            </ol>
            <Show when=move || { note_count.get() > MAX_LISTED_NOTES }>
                <p class="more">{t!("more-notes")}</p>
            </Show>
        </section>
    }
}
