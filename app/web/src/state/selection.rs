//! Starts requests about the selected text, or about the text of a note.

use std::ops::Range;

use leptos::prelude::*;

use super::check_scheduler::SelectionRequestKind;
use super::{CheckController, EditorState, SelectionRequests, SessionController};
use crate::annotated_text::AnnotationId;

#[derive(Clone, Copy)]
pub struct SelectionController {
    /// Whether the field's selection is non-empty.
    pub has_selection: RwSignal<bool>,
    requests: SelectionRequests,
    editor: EditorState,
    session: SessionController,
    checking: CheckController,
}

impl SelectionController {
    pub(super) fn new() -> Self {
        Self {
            has_selection: RwSignal::new(false),
            requests: expect_context(),
            editor: expect_context(),
            session: expect_context(),
            checking: expect_context(),
        }
    }

    /// Updates `has_selection`, and discards the rewrite of an earlier selection once other text is selected.
    pub fn on_selection_change(self) {
        let has_selection = self.editor.try_get_field().is_some_and(|field| field.has_selection());
        if has_selection != self.has_selection.get_untracked() {
            self.has_selection.set(has_selection);
        }
        let is_rewrite_stale = || {
            self.requests.rewrite.with_request(|request| {
                request.annotation_id.is_none() && request.span != self.editor.get_selection()
            })
        };
        if has_selection && untrack(is_rewrite_stale) == Some(true) {
            self.requests.rewrite.clear();
        }
    }

    pub fn rewrite_selection(self) {
        if untrack(|| self.editor.is_text_too_long() || self.session.is_hints_only()) {
            return;
        }
        let span = self.editor.get_selection();
        self.editor.active_annotation.set(None);
        self.requests.rewrite.replace_request(span, None);
        self.editor.get_field().hide_virtual_keyboard();
        self.checking.queue_selection_request(SelectionRequestKind::Rewrite);
    }

    pub fn rewrite_annotation(self, id: AnnotationId) {
        if let Some(finding) = self.editor.get_finding(id) {
            self.requests.rewrite.replace_request(finding.span, Some(id));
            self.checking.queue_selection_request(SelectionRequestKind::Rewrite);
        }
    }

    pub fn trace_span(self, span: Range<usize>) {
        self.checking.request_trace(span);
    }

    pub fn trace_annotation(self, id: AnnotationId) {
        if let Some(finding) = self.editor.get_finding(id) {
            self.trace_span(finding.span);
        }
    }
}
