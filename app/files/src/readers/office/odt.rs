//! Extracts the visible text of an .odt file (OpenDocument Text).

use std::io::{Read, Seek};

use quick_xml::events::BytesStart;
use zip::ZipArchive;

use super::parts::{read_optional_part, read_part};
use super::styles::{Style, StyleSheet};
use super::xml::{Node, get_attribute, walk_xml};
use crate::error::FileError;
use crate::readers::paragraph_builder::ParagraphBuilder;
use crate::readers::size_limit::MAX_TEXT_BYTES;

/// Deleted text, comments, footnotes, ruby annotations, descriptions of images, and placeholder fields.
const SKIPPED_ELEMENTS: [&str; 8] =
    ["tracked-changes", "annotation", "note", "ruby-text", "desc", "binary-data", "placeholder", "number"];
/// The maximum number of spaces that one `text:s` element expands to.
const MAX_SPACE_COUNT: usize = 1000;

pub fn extract_text(file: impl Read + Seek) -> Result<String, FileError> {
    let mut zip = ZipArchive::new(file).map_err(FileError::from_parse_error)?;
    let content = read_part(&mut zip, "content.xml")?;
    let mut styles = StyleSheet::default();
    add_styles(&read_optional_part(&mut zip, "styles.xml")?, &mut styles)?;
    add_styles(&content, &mut styles)?;
    let is_skipped = |name: &str, element: &BytesStart| match name {
        "p" | "h" | "span" => styles.is_hidden(get_attribute(element, "style-name")) == Some(true),
        "section" => get_attribute(element, "display").as_deref() == Some("none"),
        "hidden-text" => get_attribute(element, "is-hidden").as_deref() == Some("true"),
        // `text:title` is a visible field, and `svg:title` an image's alternative text.
        "title" => element.name().as_ref() != "text:title",
        _ => SKIPPED_ELEMENTS.contains(&name),
    };

    let mut text = ParagraphBuilder::default();
    let mut paragraph_depth = 0;
    let mut is_too_long = false;
    walk_xml(&content, is_skipped, |node| match node {
        // A caption or text box is a paragraph inside another.
        Node::Open("p" | "h", _) => {
            is_too_long |= text.byte_count() > MAX_TEXT_BYTES;
            text.end_paragraph();
            paragraph_depth += 1;
        }
        Node::Close("p" | "h") => {
            is_too_long |= text.byte_count() > MAX_TEXT_BYTES;
            text.end_paragraph();
            paragraph_depth -= 1;
        }
        // `text:s` encodes many spaces in a few bytes, so the input size does not bound the output size.
        _ if paragraph_depth == 0 || text.byte_count() > MAX_TEXT_BYTES => (),
        Node::Text(characters) => text.push_collapsing_whitespace(characters),
        Node::Open("s", spaces) => {
            let space_count = get_attribute(spaces, "c").and_then(|count| count.parse().ok()).unwrap_or(1);
            text.push_verbatim(&" ".repeat(space_count.min(MAX_SPACE_COUNT)));
        }
        Node::Open("tab", _) => text.push_verbatim("\t"),
        Node::Open("line-break", _) => text.push_verbatim("\n"),
        _ => (),
    })?;
    if is_too_long { Err(FileError::TextTooLong) } else { Ok(text.finish()) }
}

/// Adds the styles that `xml` defines outside its body to `styles`.
fn add_styles(xml: &str, styles: &mut StyleSheet) -> Result<(), FileError> {
    let mut current_name = None;
    walk_xml(
        xml,
        |name, _| name == "body",
        |node| match node {
            Node::Open("style", element) => {
                current_name = get_attribute(element, "name");
                let style = Style { parent_id: get_attribute(element, "parent-style-name"), is_hidden: None };
                if let Some(name) = &current_name {
                    styles.styles_by_id.insert(name.clone(), style);
                }
            }
            Node::Close("style") => current_name = None,
            Node::Open("text-properties", element) => {
                if let Some(style) = current_name.as_ref().and_then(|name| styles.styles_by_id.get_mut(name))
                {
                    style.is_hidden = get_attribute(element, "display").map(|display| display == "none");
                }
            }
            _ => (),
        },
    )
}
