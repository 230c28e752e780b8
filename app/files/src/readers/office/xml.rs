//! A streaming traversal of XML that ignores namespaces.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::error::FileError;

/// One event of the traversal. Elements are identified by their local names.
pub enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
    /// An element that was skipped, with all its content.
    Skipped(&'a str),
}

/// Returns the unescaped value of the attribute whose local name is `name`.
pub fn get_attribute(element: &BytesStart, name: &str) -> Option<String> {
    let attribute =
        element.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&attribute.value).ok()?.into())
}

/// Visits each node of `xml` in document order. `is_skipped` receives an element's local name and its start tag.
pub fn walk_xml(
    xml: &str,
    is_skipped: impl Fn(&str, &BytesStart) -> bool,
    mut visit: impl FnMut(Node),
) -> Result<(), FileError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(FileError::from_parse_error)? {
            Event::Start(element) if is_skipped(element.local_name().as_ref(), &element) => {
                reader.read_to_end(element.name()).map_err(FileError::from_parse_error)?;
                visit(Node::Skipped(element.local_name().as_ref()));
            }
            Event::Start(element) => visit(Node::Open(element.local_name().as_ref(), &element)),
            Event::End(element) => visit(Node::Close(element.local_name().as_ref())),
            Event::Text(text) => visit(Node::Text(&text)),
            Event::CData(text) => visit(Node::Text(&text)),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                visit(Node::Text(
                    &quick_xml::escape::unescape(&reference).map_err(FileError::from_parse_error)?,
                ))
            }
            Event::Eof => return Ok(()),
            _ => (),
        }
    }
}
