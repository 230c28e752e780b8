//! Reads and edits a textarea, in byte offsets.

use std::ops::Range;

use margin_types::edit::{TextEdit, apply_edits};
use margin_types::offsets::Utf16Offset;
use web_sys::{Event, EventInit, HtmlTextAreaElement};

use super::execute_command;

/// Maximum number of line breaks to insert with `insertText`. In Chromium its time is quadratic in the number of
/// lines, and that of `insertHTML` is not.
const MAX_INSERT_TEXT_LINES: usize = 30;

#[derive(Clone)]
pub struct Textarea(pub HtmlTextAreaElement);

impl Textarea {
    pub fn get_selection(&self, text: &str) -> Range<usize> {
        let to_byte_offset = |dom_offset: Result<Option<u32>, _>| {
            Utf16Offset(dom_offset.ok().flatten().unwrap_or(0)).to_bytes(text)
        };
        to_byte_offset(self.0.selection_start())..to_byte_offset(self.0.selection_end())
    }

    pub fn has_selection(&self) -> bool {
        self.0.selection_start().ok() != self.0.selection_end().ok()
    }

    pub fn select(&self, span: Range<usize>) {
        let text = self.0.value();
        let start = Utf16Offset::from_bytes(&text, span.start).0;
        let end = Utf16Offset::from_bytes(&text, span.end).0;
        self.0.set_selection_range(start, end).ok();
    }

    /// Applies `edits` as one editing command, so that the browser's undo reverts them together.
    pub fn apply_edits(&self, edits: &[TextEdit]) {
        let Some((first, last)) = edits.first().zip(edits.last()) else { return };
        let edited_text = apply_edits(&self.0.value()[..last.span.end], edits);
        self.replace_span(first.span.start..last.span.end, &edited_text[first.span.start..]);
    }

    fn replace_span(&self, span: Range<usize>, replacement: &str) {
        // With nothing selected, `delete` would remove the character before the caret.
        if span.is_empty() && replacement.is_empty() {
            return;
        }
        if replacement.matches('\n').count() > MAX_INSERT_TEXT_LINES
            && self.replace_with_insert_html(span.clone(), replacement)
        {
            return;
        }
        self.select(span);
        let command = if replacement.is_empty() { "delete" } else { "insertText" };
        if !execute_command(&self.0, command, replacement) {
            self.0.set_range_text(replacement).ok();
            let event_options = EventInit::new();
            event_options.set_bubbles(true);
            Event::new_with_event_init_dict("input", &event_options)
                .and_then(|event| self.0.dispatch_event(&event))
                .ok();
        }
    }

    /// Replaces `span` with `insertHTML`, and returns whether that succeeded. No standard defines this command
    /// for a textarea, so any result other than the expected text is undone.
    fn replace_with_insert_html(&self, span: Range<usize>, replacement: &str) -> bool {
        let old_text = self.0.value();
        let expected_text = [&old_text[..span.start], replacement, &old_text[span.end..]].concat();
        self.select(span);
        execute_command(&self.0, "insertHTML", &replacement.replace('&', "&amp;").replace('<', "&lt;"));
        let new_text = self.0.value();
        if new_text != expected_text && new_text != old_text {
            execute_command(&self.0, "undo", "");
        }
        new_text == expected_text
    }
}
