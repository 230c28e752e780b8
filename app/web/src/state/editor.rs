//! The editor's field, its annotated text and its view state.

use std::ops::Range;

use leptos::html;
use leptos::prelude::*;
use margin_types::{Finding, validate_text_length};

use crate::annotated_text::{AnnotatedText, AnnotationId};
use crate::essay_feedback::EssayFeedback;
use crate::field::{Field, mirror};

/// How the text changed, which determines the debounce delay.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum InputKind {
    Typing,
    /// An input method is composing, so its uncommitted characters are not checked.
    Composing,
    #[default]
    Other,
}

#[derive(Clone, Copy)]
pub struct EditorState {
    /// The annotations, with the text that their offsets refer to. That text follows the session's open essay, and
    /// changes only in `EditingController::commit_text` and `LibraryController::display_open_essay`.
    pub annotated_text: RwSignal<AnnotatedText>,
    /// The last assessment. Its spans refer to the text of `annotated_text`.
    pub essay_feedback: RwSignal<Option<EssayFeedback>>,
    /// The annotation whose note is open.
    pub active_annotation: RwSignal<Option<AnnotationId>>,
    /// The byte offset of the text at the top of the viewport.
    pub first_visible_offset: RwSignal<usize>,
    pub textarea: NodeRef<html::Textarea>,
    /// The element behind the textarea that draws the underlines.
    pub mirror: NodeRef<html::Div>,
    pub(super) last_input_kind: StoredValue<InputKind>,
    host_field: StoredValue<Option<Field>, LocalStorage>,
}

impl EditorState {
    pub(super) fn new(host_field: Option<Field>) -> Self {
        Self {
            annotated_text: RwSignal::default(),
            essay_feedback: RwSignal::default(),
            active_annotation: RwSignal::default(),
            first_visible_offset: RwSignal::default(),
            textarea: NodeRef::new(),
            mirror: NodeRef::new(),
            last_input_kind: StoredValue::default(),
            host_field: StoredValue::new_local(host_field),
        }
    }

    /// Returns the field, or `None` before the page's own textarea is rendered.
    pub(super) fn try_get_field(self) -> Option<Field> {
        self.host_field.get_value().or_else(|| Some(Field::new(self.textarea.get_untracked()?.into(), None)))
    }

    pub(super) fn get_field(self) -> Field {
        self.try_get_field().expect("the textarea must be rendered before it is used")
    }

    /// Returns a copy of the text, without subscribing to it.
    pub(super) fn get_text(self) -> String {
        self.annotated_text.read_untracked().text().into()
    }

    /// Returns the field's selection in bytes.
    pub(super) fn get_selection(self) -> Range<usize> {
        self.get_field().get_selection(self.annotated_text.read_untracked().text())
    }

    pub fn get_finding(self, id: AnnotationId) -> Option<Finding> {
        self.annotated_text.read_untracked().find_annotation(id).map(|annotation| annotation.finding.clone())
    }

    pub fn is_text_too_long(self) -> bool {
        validate_text_length(self.annotated_text.read().text()).is_err()
    }

    /// Updates `first_visible_offset` from the scroll position.
    pub fn sync_scroll_position(self) {
        if let Some(mirror) = self.mirror.get_untracked() {
            let offset =
                mirror::estimate_first_visible_offset(&mirror, self.annotated_text.read_untracked().text());
            self.first_visible_offset.set(offset);
        }
    }
}
