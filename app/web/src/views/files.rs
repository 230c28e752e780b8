//! File input, by a file picker or by dropping files anywhere on the page.

use leptos::prelude::*;
use leptos::{ev, html};
use margin_types::Message;
use web_sys::{File, FileList};

use crate::i18n::localize_reactive;

/// The value of the `accept` attribute for essay files.
pub const ESSAY_FILE_EXTENSIONS: &str = ".txt,.md,.docx,.odt,.pdf,.html";

fn collect_files(file_list: Option<FileList>) -> Vec<File> {
    file_list.map(|list| (0..list.length()).filter_map(|index| list.get(index)).collect()).unwrap_or_default()
}

/// Calls `on_drop` with the files that are dropped on the window, which would otherwise replace the page. Dragged
/// text is left to the browser.
pub fn listen_for_dropped_files(on_drop: impl Fn(Vec<File>) + 'static) {
    let has_files = |event: &ev::DragEvent| {
        event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
    };
    window_event_listener(ev::dragover, move |event| {
        if has_files(&event) {
            event.prevent_default();
        }
    });
    window_event_listener(ev::drop, move |event| {
        if has_files(&event) {
            event.prevent_default();
            on_drop(collect_files(event.data_transfer().and_then(|data| data.files())));
        }
    });
}

/// A button that opens the file picker.
#[component]
pub fn FileButton(
    label: Message,
    #[prop(into)] accept: String,
    /// Called with the selected files.
    on_select: Callback<Vec<File>>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let open_picker = move |_| {
        if let Some(input) = input.get_untracked() {
            input.click();
        }
    };
    let on_change = move |_| {
        let input = input.get_untracked().expect("an input that sends events must be mounted");
        on_select.run(collect_files(input.files()));
        // Without this, selecting the same file again sends no event.
        input.set_value("");
    };
    view! {
        <button class=class on:click=open_picker>{localize_reactive(label)}</button>
        <input type="file" hidden multiple accept=accept node_ref=input on:change=on_change />
    }
}
