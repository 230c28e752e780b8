//! The notes of a `<margin-editor>`, whose element and field `margin.js` provides. It stores no text and no settings.

use std::any::Any;
use std::ops::Range;
use std::time::Duration;

use js_sys::Array;
use leptos::mount::mount_to;
use leptos::prelude::*;
use margin_types::assignment::Assignment;
use margin_types::{Sensitivity, get_json_name, message};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Event, HtmlElement};

use super::{to_js_value, watch_checks};
use crate::field::{EditorAdapter, Field, RichTextField};
use crate::host::{self, add_event_listener};
use crate::mirror_lines::{Highlight, get_underline_class};
use crate::state::{
    AssessmentController, CheckController, CheckStatus, EditingController, EditorState, EmbeddingMode,
    LibraryController, Notifications, PreferencesController, provide_controllers,
};
use crate::storage::{Essay, Preferences, Store};
use crate::views::editor::{MAX_UNDERLINE_COUNT, Mirror, add_field_listeners};
use crate::views::{KeyboardShortcuts, NotesDom, WidgetPanel};

/// The interval at which the field is polled for changes that sent no event.
const FIELD_POLL_INTERVAL: Duration = Duration::from_millis(400);

/// A mounted widget. Freeing it removes the notes and releases the worker.
#[wasm_bindgen]
pub struct Widget {
    _unmount_handle: Box<dyn Any>,
}

/// Mounts the notes for `field` in `parent`. `element` is the `<margin-editor>`, which has the settings and emits the
/// events. `is_builtin_field` is whether `field` is the widget's own textarea.
#[wasm_bindgen]
pub fn start_widget(
    element: HtmlElement,
    parent: HtmlElement,
    field: HtmlElement,
    is_builtin_field: bool,
    adapter: Option<EditorAdapter>,
) -> Widget {
    host::filter_accidental_clicks(&parent);
    let render = move || render_widget(element, Field::new(field, adapter), is_builtin_field);
    Widget { _unmount_handle: Box::new(mount_to(parent, render)) }
}

fn emit_event(element: &HtmlElement, name: &str, detail: &Value) {
    let options = CustomEventInit::new();
    options.set_bubbles(true);
    options.set_detail(&to_js_value(detail));
    CustomEvent::new_with_event_init_dict(name, &options)
        .and_then(|event| element.dispatch_event(&event))
        .ok();
}

/// Creates an in-memory store with the preferences that the attributes of `element` specify.
fn create_store(element: &HtmlElement) -> Store {
    let level_attribute = element.get_attribute("level");
    let sensitivity = [Sensitivity::Careful, Sensitivity::Thorough]
        .into_iter()
        .find(|sensitivity| Some(get_json_name(sensitivity)) == level_attribute);
    let mut store = Store::default();
    store.put_preferences(&Preferences {
        sensitivity: sensitivity.unwrap_or_default(),
        locale: element.get_attribute("locale"),
        is_corrector_enabled: element.has_attribute("corrector"),
        ..Preferences::default()
    });
    store
}

fn render_widget(element: HtmlElement, field: Field, is_builtin_field: bool) -> impl IntoView {
    let root = NodeRef::new();
    provide_controllers(
        EmbeddingMode::Widget,
        create_store(&element),
        Some(field.clone()),
        NotesDom { root },
    );
    let locale = expect_context::<PreferencesController>().locale;
    let checking: CheckController = expect_context();
    let editing: EditingController = expect_context();
    let library: LibraryController = expect_context();
    let notifications: Notifications = expect_context();
    let assignment = Assignment::from_settings(|name| element.get_attribute(name));
    let assignment = assignment.map_err(|error| notifications.show_notice(error)).ok().flatten();
    library.create_essay(Essay { text: field.get_text(), ..Essay::for_assignment(assignment) });

    watch_checks({
        let element = element.clone();
        move |summary| emit_event(&element, "margin-checked", &summary)
    });
    let field_element = field.element().clone();
    Effect::new(move || {
        if let CheckStatus::Failed(reason) = checking.status.get() {
            emit_event(
                &element,
                "margin-error",
                &json!({ "message": locale.get_untracked().format_message(&reason) }),
            );
        }
        if is_builtin_field {
            field_element.set_lang(checking.get_language_tag());
            field_element.set_title(&locale.get().format_message(&message!("your-essay")));
        }
    });
    add_field_listeners(field.element());
    let shortcuts = KeyboardShortcuts::from_context();
    add_event_listener(field.element(), "keydown", move |event| shortcuts.on_key_down(&event));
    let redraw_underlines = sync_underlines(field.clone());
    let poll_field = move || {
        if !editing.sync_text_from_field() {
            redraw_underlines.run(());
        }
    };
    if let Ok(interval) = set_interval_with_handle(poll_field, FIELD_POLL_INTERVAL) {
        on_cleanup(move || interval.clear());
    }
    view! { <WidgetPanel root>{matches!(field, Field::Plain(_)).then(|| view! { <Mirror /> })}</WidgetPanel> }
}

/// Keeps the underlines aligned with the text of `field`. Returns the callback that redraws them.
fn sync_underlines(field: Field) -> UnsyncCallback<()> {
    let editor: EditorState = expect_context();
    let assessment: AssessmentController = expect_context();
    let backgrounds = Memo::new(move |_| assessment.list_highlights());
    let field_element = field.element().clone();
    if let Field::Rich(rich_field) = &field {
        StoredValue::new_local(HighlightGuard(rich_field.clone()));
    }
    let redraw = UnsyncCallback::new(move |()| match (&field, editor.mirror.get_untracked()) {
        (Field::Rich(rich_field), _) => draw_highlights(editor, rich_field, &backgrounds.read_untracked()),
        (plain_field, Some(mirror)) => host::position_overlay(&mirror, plain_field.element()),
        _ => (),
    });
    Effect::new(move || {
        editor.annotated_text.track();
        editor.active_annotation.track();
        drop(backgrounds.read());
        editor.mirror.track();
        redraw.run(());
    });
    Effect::new({
        let field_element = field_element.clone();
        move || {
            if let Some(mirror) = editor.mirror.get() {
                forward_scroll_position(mirror.into(), field_element.clone());
            }
        }
    });
    add_event_listener(&field_element, "scroll", move |_: Event| redraw.run(()));
    add_event_listener(&window(), "resize", move |_: Event| redraw.run(()));
    redraw
}

/// Scrolls `field` with `mirror`, since opening a note scrolls only the mirror to its underline.
fn forward_scroll_position(mirror: HtmlElement, field: HtmlElement) {
    add_event_listener(&mirror.clone(), "scroll", move |_: Event| {
        if (mirror.scroll_top() - field.scroll_top()).abs() > 1 {
            field.set_scroll_top(mirror.scroll_top());
        }
    });
}

/// Draws the underlines and the `backgrounds` of a rich-text field as CSS highlights. It draws none while the field
/// has uncommitted changes.
fn draw_highlights(editor: EditorState, field: &RichTextField, backgrounds: &[(Range<usize>, Highlight)]) {
    let layout = field.build_text_map();
    let annotated_text = editor.annotated_text.read_untracked();
    let active_id = editor.active_annotation.get_untracked();
    let highlights = Array::new();
    if layout.text == annotated_text.text() {
        let center_index = active_id.and_then(|id| annotated_text.find_index(id)).unwrap_or(0);
        for annotation in
            &annotated_text.annotations()[annotated_text.get_index_window(center_index, MAX_UNDERLINE_COUNT)]
        {
            let active_style = (Some(annotation.id) == active_id).then_some("active");
            for style in [get_underline_class(&annotation.finding)].into_iter().chain(active_style) {
                if let Some(range) = layout.to_dom_range(&annotation.finding.span) {
                    highlights.push(&Array::of2(&style.into(), &range));
                }
            }
        }
        for (span, highlight) in backgrounds {
            if let Some(range) = layout.to_dom_range(span) {
                highlights.push(&Array::of2(&highlight.get_class().into(), &range));
            }
        }
    }
    host::set_highlights(&field.element, &highlights);
}

/// Removes a field's highlights when dropped. They belong to the host's document, so unmounting leaves them.
struct HighlightGuard(RichTextField);

impl Drop for HighlightGuard {
    fn drop(&mut self) {
        host::set_highlights(&self.0.element, &Array::new());
    }
}
