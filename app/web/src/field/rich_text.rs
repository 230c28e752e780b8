//! Reads and edits a `contenteditable` element, in byte offsets of its plain text.
//!
//! The element may belong to another window, whose classes are distinct, so this module never uses `instanceof`.

use std::ops::Range;

use js_sys::Array;
use margin_types::edit::{TextEdit, apply_edits};
use margin_types::offsets::Utf16Offset;
use wasm_bindgen::prelude::*;
use web_sys::{CharacterData, HtmlElement};

use super::diff::diff_characters;
use super::text_map::{TextMap, TextNode};
use super::{NO_BREAK_SPACE, execute_command, focus_without_scrolling};

#[wasm_bindgen]
extern "C" {
    /// The API of a rich-text editor, as `editors.js` wraps it.
    #[derive(Clone)]
    pub type EditorAdapter;
    /// Applies pairs of a DOM range and its replacement, in reverse document order, as one undo step.
    #[wasm_bindgen(method, catch, js_name = replaceRanges)]
    fn replace_ranges(this: &EditorAdapter, replacements: &Array) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    pub fn undo(this: &EditorAdapter);
    #[wasm_bindgen(method)]
    pub fn redo(this: &EditorAdapter);
}

/// A `contenteditable` element, with the editor that owns it if that editor is supported.
#[derive(Clone)]
pub struct RichTextField {
    pub element: HtmlElement,
    pub editor: Option<EditorAdapter>,
}

impl RichTextField {
    pub fn build_text_map(&self) -> TextMap {
        TextMap::from_root(self.element.clone().into())
    }

    /// Returns the selected byte range, or `None` if the document's selection is outside this field.
    pub fn get_selection(&self) -> Option<Range<usize>> {
        let range = self.element.owner_document()?.get_selection().ok()??.get_range_at(0).ok()?;
        if !self.element.contains(range.common_ancestor_container().ok().as_ref()) {
            return None;
        }
        let text_map = self.build_text_map();
        let start = text_map.to_byte_offset(&range.start_container().ok()?, range.start_offset().ok()?)?;
        let end = text_map.to_byte_offset(&range.end_container().ok()?, range.end_offset().ok()?)?;
        Some(start..end)
    }

    /// Returns `None` if `span` could not be selected.
    pub fn select(&self, span: Range<usize>) -> Option<()> {
        let range = self.build_text_map().to_dom_range(&span)?;
        let selection = self.element.owner_document()?.get_selection().ok()??;
        selection.remove_all_ranges().ok()?;
        selection.add_range(&range).ok()
    }

    /// Applies `edits` by replacing only the characters that differ, which preserves the formatting around them.
    pub fn apply_edits(&self, edits: &[TextEdit]) {
        let text_map = self.build_text_map();
        let minimize_edit = |edit: &TextEdit| {
            let start = edit.span.start;
            diff_characters(&text_map.text[edit.span.clone()], &edit.replacement).into_iter().map(
                move |TextEdit { span, replacement }| {
                    TextEdit::new(start + span.start..start + span.end, replacement)
                },
            )
        };
        let reversed_edits = edits.iter().flat_map(minimize_edit).rev();
        if let Some(editor) = &self.editor {
            let to_pair = |edit: TextEdit| {
                Some(Array::of2(text_map.to_dom_range(&edit.span)?.as_ref(), &edit.replacement.into()))
            };
            // The caller detects a failure by comparing the resulting text with the expected text.
            editor.replace_ranges(&reversed_edits.filter_map(to_pair).collect()).ok();
            return;
        }
        for TextEdit { span, replacement } in reversed_edits {
            focus_without_scrolling(&self.element);
            if self.select(span).is_some() {
                let command = if replacement.is_empty() { "delete" } else { "insertText" };
                execute_command(&self.element, command, &replacement);
            }
        }
        self.restore_spaces(&apply_edits(&text_map.text, edits));
    }

    /// Replaces each no-break space between two words with the ordinary space that `expected_text` has there.
    /// Browsers convert a space at the edge of an edited node to a no-break space.
    fn restore_spaces(&self, expected_text: &str) {
        let TextMap { text, nodes } = self.build_text_map();
        if text == expected_text
            || text.replace(NO_BREAK_SPACE, " ") != expected_text.replace(NO_BREAK_SPACE, " ")
        {
            return;
        }
        let expected_characters: Vec<char> = expected_text.chars().collect();
        let is_non_whitespace =
            |index: usize| expected_characters.get(index).is_some_and(|character| !character.is_whitespace());
        let is_space_between_words = |index: usize| {
            expected_characters[index] == ' '
                && is_non_whitespace(index.wrapping_sub(1))
                && is_non_whitespace(index + 1)
        };
        let mut node_start_index = 0;
        let mut previous_node_start = 0;
        for TextNode { span, node } in nodes {
            node_start_index += text[previous_node_start..span.start].chars().count();
            previous_node_start = span.start;
            let node_text = &text[span];
            for (index, (offset, character)) in (node_start_index..).zip(node_text.char_indices()) {
                if character == NO_BREAK_SPACE && is_space_between_words(index) {
                    let dom_offset = Utf16Offset::from_bytes(node_text, offset).0;
                    node.unchecked_ref::<CharacterData>().replace_data(dom_offset, 1, " ").ok();
                }
            }
        }
    }
}
