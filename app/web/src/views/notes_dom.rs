//! Focus and scroll operations on the rendered notes.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::field::scroll_into_view;
use crate::state::NotesView;

pub struct NotesDom {
    /// The element that contains the notes and the mirror.
    pub root: NodeRef<html::Div>,
}

impl NotesDom {
    fn find_element(&self, selector: &str) -> Option<HtmlElement> {
        self.root.try_get_untracked()??.query_selector(selector).ok()?.map(JsCast::unchecked_into)
    }

    /// Scrolls the first match of each selector into view, so that a later one takes precedence.
    fn reveal_elements(&self, selectors: &[&str]) {
        for element in selectors.iter().filter_map(|selector| self.find_element(selector)) {
            scroll_into_view(&element);
        }
    }
}

impl NotesView for NotesDom {
    fn reveal_open_note(&self) {
        // A note may be taller than its list.
        self.reveal_elements(&[".note.open", ".note.open .heading", ".note.open .answer", ".mirror .active"]);
    }

    fn reveal_open_item(&self) {
        self.reveal_elements(&[".item.open", ".mirror .subject"]);
    }

    fn focus_open_note(&self) -> bool {
        let control = self
            .find_element(".note.open .answer :is(input, button)")
            .or_else(|| self.find_element(".note.open .actions button"));
        let Some(control) = control else { return false };
        control.focus().ok();
        true
    }

    fn focus_panel(&self) {
        if let Some(panel) = self.find_element(".margin") {
            panel.focus().ok();
        }
    }

    fn is_open_note_focused(&self) -> bool {
        self.find_element(".note.open:focus-within").is_some()
    }

    fn has_unfocused_rewrite_card(&self) -> bool {
        self.find_element(".asked:not(:focus-within)").is_some()
    }

    fn has_keyboard_focus(&self) -> bool {
        self.find_element(".margin :focus-visible").is_some()
    }
}
