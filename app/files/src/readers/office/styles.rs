//! Resolves whether a named style hides its text.

use std::collections::HashMap;

/// Bounds the traversal of a style's ancestors, which a malformed file can make cyclic.
const MAX_STYLE_DEPTH: usize = 20;

#[derive(Default)]
pub struct Style {
    pub parent_id: Option<String>,
    /// `None` if the visibility is inherited.
    pub is_hidden: Option<bool>,
}

/// The styles of one document.
#[derive(Default)]
pub struct StyleSheet {
    pub styles_by_id: HashMap<String, Style>,
}

impl StyleSheet {
    /// Whether the style `id` hides its text. Returns `None` if neither it nor an ancestor sets the visibility.
    pub fn is_hidden(&self, id: Option<String>) -> Option<bool> {
        let get_parent = |style: &&Style| self.styles_by_id.get(style.parent_id.as_ref()?);
        let ancestors = std::iter::successors(self.styles_by_id.get(&id?), get_parent);
        ancestors.take(MAX_STYLE_DEPTH).find_map(|style| style.is_hidden)
    }
}
