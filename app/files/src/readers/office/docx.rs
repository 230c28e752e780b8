//! Extracts the visible text of a .docx file (WordprocessingML).

use std::io::{Read, Seek};

use quick_xml::events::BytesStart;
use zip::ZipArchive;

use super::parts::{read_optional_part, read_part};
use super::styles::{Style, StyleSheet};
use super::xml::{Node, get_attribute, walk_xml};
use crate::error::FileError;
use crate::readers::paragraph_builder::ParagraphBuilder;

/// Deleted and moved text, earlier formatting, ruby annotations, formulas, tab stops, and the second copy of
/// alternate content.
const SKIPPED_ELEMENTS: [&str; 8] =
    ["del", "moveFrom", "pPrChange", "rPrChange", "rt", "oMath", "Fallback", "tabs"];

pub fn extract_text(file: impl Read + Seek) -> Result<String, FileError> {
    let mut zip = ZipArchive::new(file).map_err(FileError::from_parse_error)?;
    let main_part = find_main_part(&read_part(&mut zip, "_rels/.rels")?)?;
    let styles = parse_styles(&read_optional_part(&mut zip, "word/styles.xml")?)?;
    let mut reader = BodyReader { styles, ..BodyReader::default() };
    let body = read_part(&mut zip, main_part.trim_start_matches('/'))?;
    walk_xml(&body, |name, _| SKIPPED_ELEMENTS.contains(&name), |node| reader.visit_node(node))?;
    Ok(reader.text.finish())
}

/// Returns the name of the part with the document's body, or an empty string if `relationships_xml` has none.
fn find_main_part(relationships_xml: &str) -> Result<String, FileError> {
    let mut main_part = String::new();
    walk_xml(
        relationships_xml,
        |_, _| false,
        |node| {
            if let Node::Open(_, element) = node
                && get_attribute(element, "Type").is_some_and(|uri| uri.ends_with("/officeDocument"))
            {
                main_part = get_attribute(element, "Target").unwrap_or_default();
            }
        },
    )?;
    Ok(main_part)
}

/// Returns the value of a boolean property, which is true if `element` has no `val` attribute.
fn is_property_enabled(element: &BytesStart) -> bool {
    !matches!(get_attribute(element, "val").as_deref(), Some("0" | "false" | "off"))
}

fn parse_styles(xml: &str) -> Result<StyleSheet, FileError> {
    let mut styles = StyleSheet::default();
    let mut id = String::new();
    let mut style = Style::default();
    walk_xml(
        xml,
        |name, _| SKIPPED_ELEMENTS.contains(&name),
        |node| match node {
            Node::Open("style", element) => {
                id = get_attribute(element, "styleId").unwrap_or_default();
                style = Style::default();
            }
            Node::Open("basedOn", element) => style.parent_id = get_attribute(element, "val"),
            Node::Open("vanish", element) => style.is_hidden = Some(is_property_enabled(element)),
            Node::Close("style") => {
                styles.styles_by_id.insert(std::mem::take(&mut id), std::mem::take(&mut style));
            }
            _ => (),
        },
    )?;
    Ok(styles)
}

/// The state of the traversal of the document's body.
#[derive(Default)]
struct BodyReader {
    text: ParagraphBuilder,
    styles: StyleSheet,
    is_in_text: bool,
    is_in_instruction: bool,
    is_in_paragraph_properties: bool,
    /// For each open paragraph, whether its style hides it. A text box nests paragraphs.
    hidden_paragraphs: Vec<bool>,
    is_run_hidden: bool,
    /// For each open content control, whether it shows its placeholder.
    placeholders: Vec<bool>,
    /// Whether the paragraph mark is deleted, which merges the paragraph with the next.
    is_paragraph_mark_deleted: bool,
    /// The instruction of each open complex field.
    field_instructions: Vec<String>,
}

impl BodyReader {
    fn visit_node(&mut self, node: Node) {
        match node {
            Node::Open("t", _) => self.is_in_text = true,
            Node::Close("t") => self.is_in_text = false,
            Node::Open("instrText", _) => self.is_in_instruction = true,
            Node::Close("instrText") => self.is_in_instruction = false,
            Node::Open("pPr", _) => self.is_in_paragraph_properties = true,
            Node::Close("pPr") => self.is_in_paragraph_properties = false,
            Node::Open("sdt", _) => self.placeholders.push(false),
            Node::Close("sdt") => {
                self.placeholders.pop();
            }
            Node::Open("showingPlcHdr", flag) => set_last(&mut self.placeholders, is_property_enabled(flag)),
            Node::Open("p", _) => {
                self.hidden_paragraphs.push(false);
                self.is_run_hidden = false;
            }
            Node::Open("pStyle", style) => {
                let is_hidden = self.styles.is_hidden(get_attribute(style, "val"));
                set_last(&mut self.hidden_paragraphs, is_hidden == Some(true));
            }
            Node::Open("r", _) => self.is_run_hidden = self.hidden_paragraphs.last() == Some(&true),
            Node::Open("rStyle", style) => {
                self.is_run_hidden =
                    self.styles.is_hidden(get_attribute(style, "val")).unwrap_or(self.is_run_hidden)
            }
            Node::Open("vanish", flag) => self.is_run_hidden = is_property_enabled(flag),
            Node::Skipped("del" | "moveFrom") if self.is_in_paragraph_properties => {
                self.is_paragraph_mark_deleted = true
            }
            Node::Close("p") => {
                self.hidden_paragraphs.pop();
                if !std::mem::take(&mut self.is_paragraph_mark_deleted) {
                    self.text.end_paragraph();
                }
            }
            Node::Open("txbxContent", _) => self.text.end_paragraph(),
            Node::Open("fldChar", element) => match get_attribute(element, "fldCharType").as_deref() {
                Some("begin") => self.field_instructions.push(String::new()),
                Some("end") => {
                    let instruction = self.field_instructions.pop().unwrap_or_default();
                    self.append_text(find_equation_base(&instruction).unwrap_or_default());
                }
                _ => (),
            },
            Node::Open("fldSimple", element) => {
                self.is_run_hidden = false;
                let instruction = get_attribute(element, "instr").unwrap_or_default();
                self.append_text(find_equation_base(&instruction).unwrap_or_default());
            }
            Node::Text(text) if self.is_in_instruction => {
                if let Some(instruction) = self.field_instructions.last_mut() {
                    instruction.push_str(text);
                }
            }
            Node::Text(text) if self.is_in_text => self.append_text(text),
            Node::Open("tab" | "ptab", _) => self.append_text("\t"),
            Node::Open("br" | "cr", _) => self.append_text("\n"),
            Node::Open("noBreakHyphen", _) => self.append_text("-"),
            Node::Open("symEx" | "sym", element) => self.append_text(&decode_symbol(element).to_string()),
            _ => (),
        }
    }

    /// Appends `text`, unless it is in a hidden run or a placeholder.
    fn append_text(&mut self, text: &str) {
        if !self.is_run_hidden && self.placeholders.last() != Some(&true) {
            self.text.push_verbatim(text);
        }
    }
}

fn set_last(stack: &mut [bool], value: bool) {
    if let Some(last) = stack.last_mut() {
        *last = value;
    }
}

/// Returns the character of a symbol `element`. A private-use code point has no meaning outside its font, so it becomes
/// U+FFFD.
fn decode_symbol(element: &BytesStart) -> char {
    let code = get_attribute(element, "char").and_then(|hex| u32::from_str_radix(&hex, 16).ok());
    let symbol = code.and_then(char::from_u32).filter(|symbol| !matches!(symbol, '\u{e000}'..='\u{f8ff}'));
    symbol.unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// Returns the base text of an overstrike field, which Word writes for a phonetic guide or an enclosed character:
/// `EQ \* jc0 \o\ad(\s\up 11(xué),学)`. The list separator depends on the locale.
fn find_equation_base(instruction: &str) -> Option<&str> {
    let (keyword, arguments) = instruction.trim().split_once(char::is_whitespace)?;
    let arguments = arguments.strip_suffix(')').filter(|_| keyword.eq_ignore_ascii_case("EQ"))?;
    let separator =
        [arguments.find("),"), arguments.find(");")].into_iter().flatten().min().map(|offset| offset + 1);
    Some(&arguments[separator.or_else(|| arguments.find([',', ';']))? + 1..])
}
