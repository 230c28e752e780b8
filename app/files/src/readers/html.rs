//! Extracts the visible text of HTML, the format in which learning management systems export online text submissions.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use margin_types::files::is_block_element;

use super::paragraph_builder::ParagraphBuilder;

const INVISIBLE_ELEMENTS: [&str; 12] =
    ["script", "style", "title", "template", "noscript", "iframe", "svg", "select", "del", "rt", "rp", "rtc"];
const VOID_ELEMENTS: [&str; 8] = ["br", "hr", "img", "input", "link", "meta", "source", "wbr"];

struct OpenElement {
    name: String,
    /// Whether it or an ancestor is not rendered.
    is_invisible: bool,
    /// Whether it or an ancestor is a `pre`.
    is_preformatted: bool,
}

/// The stack of open elements. It infers the end tags that HTML allows an author to omit.
#[derive(Default)]
struct ElementStack(Vec<OpenElement>);

impl ElementStack {
    /// Bounds the search for an element to close, so that time stays linear.
    const MAX_SEARCH_DEPTH: usize = 64;

    /// Closes the elements that a start tag `name` implicitly ends, and pushes the new element.
    fn open_element(&mut self, name: &str, is_invisible: bool) {
        match name {
            "rt" | "rp" | "rb" | "rtc" => self.close_in_scope(&["rt", "rp", "rb"], &["ruby"]),
            "li" => self.close_in_scope(&["li"], &["ul", "ol"]),
            "dt" | "dd" => self.close_in_scope(&["dt", "dd"], &["dl"]),
            "td" | "th" => self.close_in_scope(&["td", "th"], &["table"]),
            "tr" => self.close_in_scope(&["tr"], &["table"]),
            _ => (),
        }
        if is_block_element(name) {
            self.close_in_scope(&["p", "ruby"], &["td", "th"]);
        }
        let is_invisible = is_invisible || self.is_invisible();
        let is_preformatted = name == "pre" || self.is_preformatted();
        self.0.push(OpenElement { name: name.into(), is_invisible, is_preformatted });
    }

    /// Closes the innermost of `names` and its descendants, unless one of `boundaries` is nearer.
    fn close_in_scope(&mut self, names: &[&str], boundaries: &[&str]) {
        let innermost_first = self.0.iter().enumerate().rev().take(Self::MAX_SEARCH_DEPTH);
        let mut in_scope =
            innermost_first.take_while(|(_, element)| !boundaries.contains(&element.name.as_str()));
        if let Some((index, _)) = in_scope.find(|(_, element)| names.contains(&element.name.as_str())) {
            self.0.truncate(index);
        }
    }

    fn is_invisible(&self) -> bool {
        self.0.last().is_some_and(|element| element.is_invisible)
    }

    fn is_preformatted(&self) -> bool {
        self.0.last().is_some_and(|element| element.is_preformatted)
    }
}

fn has_hiding_attribute(tag: &StartTag<()>) -> bool {
    tag.attributes.iter().any(|(name, value)| match name.as_slice() {
        b"hidden" => true,
        b"style" => {
            let style = String::from_utf8_lossy(value).to_lowercase().replace(char::is_whitespace, "");
            style.split([';', '!']).any(|rule| matches!(rule, "display:none" | "visibility:hidden"))
        }
        _ => false,
    })
}

/// Returns the rendered text of `html`. Each block element is a paragraph.
pub fn extract_text(html: &str) -> String {
    let mut text = ParagraphBuilder::default();
    let mut stack = ElementStack::default();
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let name = match &token {
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                if !tag.self_closing && !VOID_ELEMENTS.contains(&&*name) {
                    stack.open_element(
                        &name,
                        INVISIBLE_ELEMENTS.contains(&&*name) || has_hiding_attribute(tag),
                    );
                }
                name
            }
            Token::EndTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                stack.close_in_scope(&[&name], &[]);
                name
            }
            Token::String(characters) if !stack.is_invisible() => {
                let characters = String::from_utf8_lossy(characters);
                if stack.is_preformatted() {
                    text.push_verbatim(&characters);
                } else {
                    text.push_collapsing_whitespace(&characters);
                }
                continue;
            }
            _ => continue,
        };
        match &*name {
            _ if stack.is_invisible() => (),
            "br" => text.push_verbatim("\n"),
            name if is_block_element(name) => text.end_paragraph(),
            _ => (),
        }
    }
    text.finish()
}

/// Like `extract_text`, but omits a leading `h1` element. Canvas starts each text submission with the heading
/// `<h1>Assignment: Student</h1>`.
pub fn extract_text_after_heading(html: &str) -> String {
    if let Some((prefix, body)) = html.split_once("</h1>")
        && let Some((before_heading, _)) = prefix.rsplit_once("<h1>")
        && extract_text(before_heading).is_empty()
    {
        extract_text(body)
    } else {
        extract_text(html)
    }
}
