//! The input field: Margin's textarea, or a host page's textarea or rich-text field. All offsets are in bytes.

mod diff;
pub mod mirror;
mod rich_text;
mod text_map;
mod textarea;

use std::ops::Range;

use leptos::prelude::window;
use margin_types::edit::{TextEdit, apply_edits};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlDocument, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub use rich_text::{EditorAdapter, RichTextField};
use textarea::Textarea;

const NO_BREAK_SPACE: char = '\u{a0}';
/// The word joiner and the zero-width no-break space.
const ZERO_WIDTH_FILLERS: [char; 2] = ['\u{2060}', '\u{feff}'];

/// The element that the learner types into.
#[derive(Clone)]
pub enum Field {
    Plain(Textarea),
    Rich(RichTextField),
}

impl Field {
    /// `editor` is the rich-text editor that owns `element`, if it is a supported one.
    pub fn new(element: HtmlElement, editor: Option<EditorAdapter>) -> Self {
        if element.local_name() == "textarea" {
            Self::Plain(Textarea(element.unchecked_into()))
        } else {
            Self::Rich(RichTextField { element, editor })
        }
    }

    pub fn element(&self) -> &HtmlElement {
        match self {
            Self::Plain(textarea) => &textarea.0,
            Self::Rich(field) => &field.element,
        }
    }

    pub fn get_text(&self) -> String {
        match self {
            Self::Plain(textarea) => textarea.0.value(),
            Self::Rich(field) => field.build_text_map().text,
        }
    }

    /// Returns the selected byte range of `text`, which is the field's last known text.
    pub fn get_selection(&self, text: &str) -> Range<usize> {
        match self {
            Self::Plain(textarea) => textarea.get_selection(text),
            // The field may have changed since `text` was read.
            Self::Rich(field) => {
                field.get_selection().filter(|span| text.get(span.clone()).is_some()).unwrap_or(0..0)
            }
        }
    }

    pub fn has_selection(&self) -> bool {
        match self {
            Self::Plain(textarea) => textarea.has_selection(),
            Self::Rich(field) => field.get_selection().is_some_and(|span| !span.is_empty()),
        }
    }

    pub fn select(&self, span: Range<usize>) {
        match self {
            Self::Plain(textarea) => textarea.select(span),
            Self::Rich(field) => drop(field.select(span)),
        }
    }

    /// Applies sorted, disjoint `edits` so that the field's native undo reverts them. A read-only or disabled
    /// field is not changed.
    pub fn apply_edits(&self, edits: &[TextEdit]) {
        match self {
            Self::Plain(textarea) if textarea.0.read_only() || textarea.0.disabled() => (),
            Self::Plain(textarea) => textarea.apply_edits(edits),
            Self::Rich(field) => field.apply_edits(edits),
        }
    }

    /// Reverts the last `apply_edits`, whose inverse is `inverse_edits`. It uses the field's native undo if that
    /// restores exactly the earlier text, so that redo keeps working.
    pub fn revert_edits(&self, inverse_edits: &[TextEdit]) {
        let text = self.get_text();
        let expected_text = apply_edits(&text, inverse_edits);
        let is_reverted = || has_same_visible_text(&self.get_text(), &expected_text);
        match self {
            Self::Rich(RichTextField { editor: Some(editor), .. }) => {
                editor.undo();
                if !is_reverted() && self.get_text() != text {
                    editor.redo();
                }
            }
            // An unsupported editor may have its own undo history, and each edit is a separate step in the
            // browser's.
            Self::Rich(_) => (),
            // The browser has one undo history for all fields of a page, so the undo may affect another field.
            Self::Plain(_) => {
                if execute_command(self.element(), "undo", "") && !is_reverted() {
                    execute_command(self.element(), "redo", "");
                }
            }
        }
        if self.get_text() == text {
            self.apply_edits(inverse_edits);
        }
    }

    /// Scrolls the element in which `span` starts into view. A textarea is scrolled through its mirror instead.
    pub fn reveal_rich_text(&self, span: &Range<usize>) {
        if let Self::Rich(field) = self
            && let Some(range) = field.build_text_map().to_dom_range(span)
            && let Some(element) = range.start_container().ok().and_then(|node| node.parent_element())
        {
            scroll_into_view(&element);
        }
    }

    pub fn focus(&self) {
        focus_without_scrolling(self.element());
    }

    pub fn hide_virtual_keyboard(&self) {
        hide_virtual_keyboard(self.element());
    }
}

/// Compares two texts, ignoring the no-break spaces and zero-width fillers that rich-text editors introduce.
pub fn has_same_visible_text(left: &str, right: &str) -> bool {
    let normalize = |text: &str| text.replace(NO_BREAK_SPACE, " ").replace(ZERO_WIDTH_FILLERS, "");
    left == right || normalize(left) == normalize(right)
}

/// Scrolls by the least distance that brings `element` into view.
pub fn scroll_into_view(element: &web_sys::Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

fn focus_without_scrolling(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

/// Blurs `element` on a touch screen, where the virtual keyboard would cover the open note.
fn hide_virtual_keyboard(element: &HtmlElement) {
    if window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches()) {
        element.blur().ok();
    }
}

/// Runs `document.execCommand` with `element` focused, and returns whether it succeeded.
fn execute_command(element: &HtmlElement, command: &str, value: &str) -> bool {
    focus_without_scrolling(element);
    let document = element.owner_document().map(JsCast::unchecked_into::<HtmlDocument>);
    let has_succeeded = document.is_some_and(|document| {
        document.exec_command_with_show_ui_and_value(command, false, value) == Ok(true)
    });
    hide_virtual_keyboard(element);
    has_succeeded
}
