//! The essay editor. It is a real textarea, for native typing, undo and input methods. A mirror element behind it has
//! the same text and metrics, draws the underlines and sets the height, so the two never scroll apart.

use leptos::ev;
use leptos::prelude::*;
use margin_types::{Message, message};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::KeyboardShortcuts;
use crate::host::{add_capture_listener, add_event_listener};
use crate::i18n::localize_reactive;
use crate::mirror_lines::{Highlight, Line, Segment, build_lines};
use crate::state::{
    AssessmentController, CheckController, EditingController, EditorState, InputKind, NotesController,
    SelectionController, SemanticsController, SessionController,
};

/// Enough underlines for several screens. Drawing thousands would slow every keystroke.
pub const MAX_UNDERLINE_COUNT: usize = 600;

/// Returns the title and text of each sample essay.
fn list_samples() -> [(Message, &'static str); 4] {
    [
        (message!("sample-story"), include_str!("../../samples/trip.txt")),
        (message!("sample-opinion"), include_str!("../../samples/phones.txt")),
        (message!("sample-email"), include_str!("../../samples/email.txt")),
        (message!("sample-chinese"), include_str!("../../samples/diary.txt")),
    ]
}

#[component]
pub fn Editor() -> impl IntoView {
    let editor: EditorState = expect_context();
    let editing: EditingController = expect_context();
    let session: SessionController = expect_context();
    let checking: CheckController = expect_context();
    let on_before_input = move |event: ev::InputEvent| {
        let inserted_text = event.data().or_else(|| event.data_transfer()?.get_data("text/plain").ok());
        if !editing.validate_insertion(&inserted_text.unwrap_or_default()) {
            event.prevent_default();
        }
    };
    editor.textarea.on_load({
        let owner = Owner::current().expect("a component must have a reactive owner");
        move |textarea| owner.with(|| add_field_listeners(&textarea))
    });
    let shows_samples = Memo::new(move |_| {
        editor.annotated_text.read().text().is_empty() && session.assignment.read().is_none()
    });
    let render_sample_button = move |(title, text): (Message, &'static str)| {
        view! { <button on:click=move |_| editing.replace_text(text.trim_end())>{localize_reactive(title)}</button> }
    };
    view! {
        <div class="sheet">
            <Mirror />
            // The browser's own spell checker may send text to its vendor.
            <textarea
                node_ref=editor.textarea
                aria-label=t!("your-essay")
                placeholder=t!("essay-placeholder")
                lang=move || checking.get_language_tag()
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                data-gramm="false"
                prop:value=editor.annotated_text.read_untracked().text().to_string()
                on:beforeinput=on_before_input
            />
        </div>
        <Show when=move || shows_samples.get()>
            <p class="samples">{t!("try-a-sample")} {list_samples().map(render_sample_button)}</p>
        </Show>
    }
}

/// Connects the events of `field` to the controllers in context. The field may be the host page's, in another window.
pub fn add_field_listeners(field: &HtmlElement) {
    let editing: EditingController = expect_context();
    let notes: NotesController = expect_context();
    let selection: SelectionController = expect_context();
    let semantics: SemanticsController = expect_context();
    let assessment: AssessmentController = expect_context();
    let shortcuts = KeyboardShortcuts::from_context();
    add_event_listener(field, "input", move |event: Event| editing.on_text_change(classify_input(&event)));
    // The capture phase precedes a rich-text editor's own shortcut.
    add_capture_listener(field, "keydown", move |event| shortcuts.intercept_undo(&event));
    add_event_listener(field, "compositionend", move |_: Event| editing.on_text_change(InputKind::Typing));
    add_event_listener(field, "click", move |_: Event| notes.on_field_click());
    add_event_listener(field, "keyup", move |event: ev::KeyboardEvent| {
        let moves_caret = event.key().starts_with("Arrow") && !event.alt_key() && !event.shift_key();
        let shows_notes =
            !semantics.is_panel_shown.get_untracked() && !assessment.is_panel_shown.get_untracked();
        if moves_caret && !event.is_composing() && shows_notes {
            notes.open_note_at_caret();
        }
    });
    // Inside a shadow root, this event does not reach the document.
    add_event_listener(field, "selectionchange", move |_: Event| selection.on_selection_change());
    if let Some(document) = field.owner_document() {
        add_event_listener(&document, "selectionchange", move |_: Event| selection.on_selection_change());
    }
}

fn classify_input(event: &Event) -> InputKind {
    let is_input_event = js_sys::Reflect::has(event, &"inputType".into()) == Ok(true);
    match is_input_event.then(|| event.unchecked_ref::<ev::InputEvent>()) {
        Some(event) if event.is_composing() => InputKind::Composing,
        Some(event) if is_keystroke(event) => InputKind::Typing,
        _ => InputKind::Other,
    }
}

fn is_keystroke(event: &ev::InputEvent) -> bool {
    event.input_type().starts_with("deleteContent")
        || event.data().is_some_and(|data| data.chars().count() == 1)
}

/// A copy of the text with the underlines and highlights around the viewport.
#[component]
pub fn Mirror() -> impl IntoView {
    let editor: EditorState = expect_context();
    let checking: CheckController = expect_context();
    let assessment: AssessmentController = expect_context();
    // The open note's underline must exist before it can be scrolled to. After that, the scroll position decides.
    let center_offset = RwSignal::new(0);
    Effect::new(move || center_offset.set(editor.first_visible_offset.get()));
    Effect::new(move || {
        if let Some(finding) = editor.active_annotation.get().and_then(|id| editor.get_finding(id)) {
            center_offset.set(finding.span.start);
        }
    });
    let underlined_indices = Memo::new(move |_| {
        let annotated_text = editor.annotated_text.read();
        annotated_text
            .get_index_window(annotated_text.find_index_from_offset(center_offset.get()), MAX_UNDERLINE_COUNT)
    });
    let highlights = Memo::new(move |_| assessment.list_highlights());
    let list_lines = move || {
        let indices = underlined_indices.get();
        let highlights = highlights.get();
        let annotated_text = editor.annotated_text.read();
        build_lines(annotated_text.text(), &annotated_text.annotations()[indices], &highlights)
    };
    let render_segment = move |Segment { text, underline, highlight }: Segment| match (
        underline,
        highlight.map(Highlight::get_class),
    ) {
        (Some((id, underline_class)), highlight_class) => {
            let class =
                highlight_class.map_or(underline_class.into(), |class| format!("{underline_class} {class}"));
            view! { <mark class=class class:active=move || editor.active_annotation.get() == Some(id)>{text}</mark> }.into_any()
        }
        (None, Some(class)) => view! { <span class=class>{text}</span> }.into_any(),
        (None, None) => text.into_any(),
    };
    view! {
        <div class="mirror" node_ref=editor.mirror aria-hidden="true" translate="no" lang=move || checking.get_language_tag()>
            <For
                each=list_lines
                key=|line| line.key
                children=move |line: Line| view! { <div>{line.segments.into_iter().map(render_segment).collect_view()}</div> }
            />
        </div>
    }
}
