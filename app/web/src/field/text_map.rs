//! The plain text of a DOM subtree, and the mapping between its byte offsets and DOM positions.
//!
//! The subtree may belong to another window, whose classes are distinct, so this module never uses `instanceof`.

use std::ops::Range;

use margin_types::files::is_block_element;
use margin_types::offsets::Utf16Offset;
use web_sys::Node;

/// Represents an image in the text, so that no correction spans one.
const IMAGE_PLACEHOLDER: &str = "🖼";

pub struct TextNode {
    /// The node's byte range in `TextMap::text`.
    pub span: Range<usize>,
    pub node: Node,
}

#[derive(Default)]
pub struct TextMap {
    pub text: String,
    /// In document order.
    pub(super) nodes: Vec<TextNode>,
}

impl TextMap {
    pub fn from_root(root: Node) -> Self {
        let mut text_map = Self::default();
        text_map.append_node(root);
        text_map
    }

    fn append_node(&mut self, node: Node) {
        let node_name = node.node_name().to_lowercase();
        match node_name.as_str() {
            "#text" => {
                let start = self.text.len();
                // HTML renders the line breaks in a text node as spaces.
                self.text += &node.node_value().unwrap_or_default().replace(['\n', '\r'], " ");
                self.nodes.push(TextNode { span: start..self.text.len(), node });
            }
            "br" => self.text.push('\n'),
            "img" => self.text += IMAGE_PLACEHOLDER,
            "script" | "style" | "rt" => (),
            _ => {
                self.end_paragraph_if_block(&node_name);
                for child in std::iter::successors(node.first_child(), Node::next_sibling) {
                    self.append_node(child);
                }
                self.end_paragraph_if_block(&node_name);
            }
        }
    }

    fn end_paragraph_if_block(&mut self, element_name: &str) {
        if is_block_element(element_name) && !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text += "\n\n";
        }
    }

    /// Converts the byte range `span` to a DOM range. At a node boundary, the start is placed in the following node
    /// and the end in the preceding one, so that the range contains no empty part of a node.
    pub fn to_dom_range(&self, span: &Range<usize>) -> Option<web_sys::Range> {
        let end_index = self.nodes.partition_point(|text_node| text_node.span.end < span.end);
        let start_index =
            self.nodes.partition_point(|text_node| text_node.span.end <= span.start).min(end_index);
        let (start_node, start_offset) = self.to_dom_position(start_index, span.start)?;
        let (end_node, end_offset) = self.to_dom_position(end_index, span.end)?;
        let range = start_node.owner_document()?.create_range().ok()?;
        range.set_start(start_node, start_offset).ok()?;
        range.set_end(end_node, end_offset).ok()?;
        Some(range)
    }

    /// Returns the node at `node_index`, and the UTF-16 offset in it that is nearest to the byte `offset`.
    fn to_dom_position(&self, node_index: usize, offset: usize) -> Option<(&Node, u32)> {
        let TextNode { span, node } = self.nodes.get(node_index)?;
        let offset_in_node = offset.clamp(span.start, span.end) - span.start;
        Some((node, Utf16Offset::from_bytes(&self.text[span.clone()], offset_in_node).0))
    }

    /// Converts a DOM position to a byte offset. A position outside the text nodes maps to the start of the next one.
    pub fn to_byte_offset(&self, container: &Node, dom_offset: u32) -> Option<usize> {
        if let Some(TextNode { span, .. }) = self.nodes.iter().find(|text_node| text_node.node == *container)
        {
            return Some(span.start + Utf16Offset(dom_offset).to_bytes(&self.text[span.clone()]));
        }
        let position = container.owner_document()?.create_range().ok()?;
        position.set_start(container, dom_offset).ok()?;
        position.set_end(container, dom_offset).ok()?;
        let next_node =
            self.nodes.iter().find(|text_node| position.compare_point(&text_node.node, 0) == Ok(1));
        Some(next_node.map_or(self.text.len(), |text_node| text_node.span.start))
    }
}
