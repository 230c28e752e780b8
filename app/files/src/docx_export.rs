//! Exports an essay as a Word document, with its findings as comments.

use margin_types::Message;
use margin_types::files::Comment;
use quick_xml::escape::escape;

use crate::archive::ArchiveWriter;

const XML_DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const WORD_NAMESPACE: &str = r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main""#;
const CONTENT_TYPES_XML: &str = r#"<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
<Override PartName="/word/comments.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"/>
</Types>"#;

/// Returns a relationships part with one relationship, to the part `target`.
fn format_relationship(relationship_type: &str, target: &str) -> String {
    format!(
        r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1"
Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{relationship_type}" Target="{target}"/></Relationships>"#
    )
}

/// Returns `text` as the runs of an open `w:p` element. Each line break closes that element and opens another.
fn format_runs(text: &str) -> String {
    let format_run = |line: &str| {
        let line = line.replace(is_forbidden_in_xml, "");
        let line = escape(&line).replace('\t', r#"</w:t><w:tab/><w:t xml:space="preserve">"#);
        format!(r#"<w:r><w:t xml:space="preserve">{line}</w:t></w:r>"#)
    };
    text.split('\n').map(format_run).collect::<Vec<_>>().join("</w:p><w:p>")
}

/// Whether `character` is one that XML cannot represent even with an escape, or a carriage return.
fn is_forbidden_in_xml(character: char) -> bool {
    matches!(character, '\0'..='\u{8}' | '\u{b}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}')
}

/// Builds a .docx file of `text`. The spans of `comments` may overlap.
pub fn build_docx(text: &str, comments: &[Comment]) -> Result<Vec<u8>, Message> {
    let mut comments_xml = String::new();
    let mut markers = Vec::new();
    for (id, comment) in comments.iter().enumerate() {
        markers.push((comment.span.start, format!(r#"<w:commentRangeStart w:id="{id}"/>"#)));
        markers.push((
            comment.span.end,
            format!(r#"<w:commentRangeEnd w:id="{id}"/><w:r><w:commentReference w:id="{id}"/></w:r>"#),
        ));
        comments_xml += &format!(
            r#"<w:comment w:id="{id}" w:author="Margin" w:initials="M"><w:p>{}</w:p></w:comment>"#,
            format_runs(&comment.text)
        );
    }
    markers.sort_by_key(|(marker_offset, _)| *marker_offset);
    let mut body_xml = String::new();
    let mut offset = 0;
    for (marker_offset, marker_xml) in markers {
        body_xml.extend([format_runs(&text[offset..marker_offset]), marker_xml]);
        offset = marker_offset;
    }
    body_xml += &format_runs(&text[offset..]);
    let parts = [
        ("[Content_Types].xml", CONTENT_TYPES_XML.into()),
        ("_rels/.rels", format_relationship("officeDocument", "word/document.xml")),
        ("word/_rels/document.xml.rels", format_relationship("comments", "comments.xml")),
        (
            "word/document.xml",
            format!("<w:document {WORD_NAMESPACE}><w:body><w:p>{body_xml}</w:p></w:body></w:document>"),
        ),
        ("word/comments.xml", format!("<w:comments {WORD_NAMESPACE}>{comments_xml}</w:comments>")),
    ];
    let mut writer = ArchiveWriter::default();
    for (path, xml) in parts {
        writer.add_file(path, format!("{XML_DECLARATION}{xml}").as_bytes())?;
    }
    writer.finish()
}
