//! Tests that each reader returns all of a file's visible text, or an error that identifies the cause.

mod support;

use std::io::Cursor;

use margin_files::ArchiveReader;
use support::{build_zip, extract_text};

fn read_docx(body: &str, styles: &str) -> String {
    let relationships = br#"<Relationship Type="x/officeDocument" Target="word/document.xml"/>"#;
    let parts = [
        ("_rels/.rels", &relationships[..]),
        ("word/document.xml", body.as_bytes()),
        ("word/styles.xml", styles.as_bytes()),
    ];
    extract_text("a.docx", &build_zip(&parts)).unwrap()
}

/// Builds a PDF with one content stream for each page. `/F1` is Helvetica, `/F2` a Chinese font with a predefined CMap,
/// `/F3` a font with no mapping to Unicode, and `/Im` an image.
fn build_pdf(contents: &[&str]) -> Vec<u8> {
    let build_cid_font = |encoding: &str, ordering: &str| {
        format!(
            "<< /Type /Font /Subtype /Type0 /BaseFont /Song /Encoding /{encoding} /DescendantFonts [<< /Type /Font \
             /Subtype /CIDFontType0 /BaseFont /Song /FontDescriptor << /FontName /Song /Flags 6 >> \
             /CIDSystemInfo << /Registry (Adobe) /Ordering ({ordering}) /Supplement 0 >> >>] >>"
        )
    };
    let build_stream =
        |keys: &str, data: &str| format!("<< {keys} /Length {} >>\nstream\n{data}\nendstream", data.len());
    let page_references: String =
        (0..contents.len()).map(|index| format!("{} 0 R ", 7 + 2 * index)).collect();
    let mut objects = vec![
        "<< /Type /Catalog /Pages 2 0 R >>".to_string(),
        format!(
            "<< /Type /Pages /Count {} /Kids [{page_references}] /MediaBox [0 0 600 800] /Resources << \
             /Font << /F1 3 0 R /F2 4 0 R /F3 5 0 R >> /XObject << /Im 6 0 R >> >> >>",
            contents.len()
        ),
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>".into(),
        build_cid_font("UniGB-UCS2-H", "GB1"),
        build_cid_font("Identity-H", "Identity"),
        build_stream("/Subtype /Image /Width 2 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8", "xx"),
    ];
    for content in contents {
        objects.push(format!("<< /Type /Page /Parent 2 0 R /Contents {} 0 R >>", objects.len() + 2));
        objects.push(build_stream("", content));
    }
    let mut pdf = "%PDF-1.4\n".to_string();
    let mut xref_table = "0000000000 65535 f \n".to_string();
    for (number, object) in (1..).zip(&objects) {
        xref_table += &format!("{:010} 00000 n \n", pdf.len());
        pdf += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let size = objects.len() + 1;
    format!(
        "{pdf}xref\n0 {size}\n{xref_table}trailer\n<< /Root 1 0 R /Size {size} >>\nstartxref\n{}\n%%EOF",
        pdf.len()
    )
    .into()
}

#[test]
fn pdf_quote_operators_and_predefined_cmaps_are_decoded() {
    let quote_operators =
        r#"BT /F1 12 Tf 14 TL 70 700 Td (We walked to) Tj (the old town) ' 0 0 (on Sunday.) " ET"#;
    assert_eq!(
        extract_text("a.pdf", &build_pdf(&[quote_operators])).unwrap(),
        "We walked to the old town on Sunday."
    );
    let chinese = "BT /F2 12 Tf 70 700 Td <621153BB5B6668213002> Tj ET";
    assert_eq!(extract_text("a.pdf", &build_pdf(&[chinese])).unwrap(), "我去学校。");
}

#[test]
fn pdf_running_headers_and_footers_are_removed() {
    let build_page = |number: usize, first: &str, second: &str| {
        format!(
            "BT /F1 12 Tf 14 TL 70 760 Td (Class 7B, week 3) Tj 0 -60 Td ({first}) Tj ({second}) ' \
             0 -640 Td (Page {number} of 2) Tj ET"
        )
    };
    let pages = [
        build_page(1, "Last summer we went to the coast and", "stayed with my aunt, who lives in a"),
        build_page(2, "small house near the harbour and has", "two cats."),
    ];
    assert_eq!(
        extract_text("a.pdf", &build_pdf(&[&pages[0], &pages[1]])).unwrap(),
        "Last summer we went to the coast and stayed with my aunt, who lives in a small house near the harbour and has two cats."
    );
}

#[test]
fn pdf_with_unmapped_glyphs_or_a_scanned_page_is_rejected() {
    let text_page =
        "BT /F1 12 Tf 70 700 Td (Last summer we went to the coast and stayed with my aunt.) Tj ET";
    for (second_page, expected) in [
        ("BT /F3 12 Tf 70 700 Td <00410042004300440045> Tj ET", ["pdf-no-unicode", "pdf-page-unreadable"]),
        ("600 0 0 800 0 0 cm /Im Do", ["pdf-page-scanned"; 2]),
    ] {
        let error = extract_text("a.pdf", &build_pdf(&[text_page, second_page])).unwrap_err();
        assert!(expected.contains(&error.as_str()), "{error}");
    }
    assert!(extract_text("a.pdf", &build_pdf(&[text_page, "100 0 0 80 0 0 cm /Im Do"])).is_ok());
}

#[test]
fn docx_phonetic_guides_yield_their_base_text() {
    let body = r#"<w:p><w:r><w:t>我去</w:t></w:r><w:r><w:fldChar w:fldCharType="begin"/></w:r>
        <w:r><w:instrText> EQ \* jc0 \* "Font:宋体" \o \ad(\s \up 11(xu</w:instrText></w:r><w:r><w:instrText>é),学)</w:instrText></w:r>
        <w:r><w:fldChar w:fldCharType="end"/></w:r><w:fldSimple w:instr="eq \o\ad(\s\up 9(xiào);校)"/>
        <w:fldSimple w:instr="DATE \@ (d,M)"><w:r><w:t>上课。</w:t></w:r></w:fldSimple></w:p>"#;
    assert_eq!(read_docx(body, ""), "我去学校上课。");
}

#[test]
fn docx_keeps_symbols_and_tabs_and_omits_placeholders_and_hidden_styles() {
    let styles = r#"<w:style w:styleId="Base"><w:rPr><w:vanish/></w:rPr></w:style>
        <w:style w:styleId="Note"><w:basedOn w:val="Base"/></w:style>"#;
    let body = r#"<w:p><w:r><mc:Choice><w16se:symEx w16se:char="1F60A"/></mc:Choice><mc:Fallback><w:t>😊</w:t></mc:Fallback></w:r>
        <w:r><w:t>Name</w:t><w:ptab/><w:t>Class</w:t></w:r><w:r><w:rPr><w:rStyle w:val="Note"/></w:rPr><w:t>hidden</w:t></w:r></w:p>
        <w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:p><w:r><w:t>Click here.</w:t></w:r></w:p></w:sdt>
        <w:p><w:pPr><w:pStyle w:val="Note"/></w:pPr><w:r><w:t>hidden</w:t></w:r><w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>Shown</w:t></w:r></w:p>"#;
    assert_eq!(read_docx(body, styles), "😊Name\tClass\n\nShown");
}

#[test]
fn odt_captions_are_paragraphs_and_hidden_text_is_omitted() {
    let content = r#"<office:automatic-styles><style:style style:name="T1"><style:text-properties text:display="none"/></style:style></office:automatic-styles>
        <office:body><text:p><draw:frame><svg:title>Photo</svg:title><text:p>Figure 1</text:p></draw:frame>We <text:span text:style-name="T1">never </text:span>left.</text:p>
        <text:section text:display="none"><text:p>Answers</text:p></text:section></office:body>"#;
    assert_eq!(
        extract_text("a.odt", &build_zip(&[("content.xml", content.as_bytes())])).unwrap(),
        "Figure 1\n\nWe left."
    );
}

#[test]
fn html_omits_ruby_annotations_and_hidden_elements_even_without_end_tags() {
    for (html, expected) in [
        (
            "<p><ruby>学<rp>(<rt>xué<rp>)</ruby>校。<p><ruby>老<rt>lǎo</ruby>师。<p>好。",
            "学校。\n\n老师。\n\n好。",
        ),
        (
            "<p hidden>One<p>Two <span style='display: none'>not </span>three<ul><li hidden>x<li>y</ul>",
            "Two three\n\ny",
        ),
        ("<p>One <del>x</p><pre>a\n  b</pre>", "One\n\na\n  b"),
    ] {
        assert_eq!(extract_text("a.html", html.as_bytes()).unwrap(), expected);
    }
}

#[test]
fn legacy_encodings_yield_the_same_text_as_utf_8() {
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1252, "I don’t know. We met at the café – “twice”."),
        (encoding_rs::GBK, "我昨天去了学校，见到了很多朋友。"),
        (encoding_rs::BIG5, "我昨天去了學校，見到了很多朋友。"),
    ] {
        assert_eq!(extract_text("a.txt", &encoding.encode(text).0).unwrap(), text);
        assert_eq!(extract_text("a.html", &encoding.encode(&format!("<p>{text}</p>")).0).unwrap(), text);
    }
}

#[test]
fn archive_paths_in_legacy_encodings_are_decoded() {
    let mut zip = build_zip(&[("AAAAAA.txt", b"a"), ("BBBBBB.txt", b"b"), ("CCCCCC.txt", b"c")]);
    let first = encoding_rs::GBK.encode("学生一").0;
    let second = encoding_rs::GBK.encode("学生二").0;
    for (placeholder, name) in [(b"AAAAAA", &*first), (b"BBBBBB", &*second), (b"CCCCCC", b"\x82l\x8ave1")] {
        while let Some(offset) = zip.array_windows().position(|window| window == placeholder) {
            zip[offset..offset + name.len()].copy_from_slice(name);
        }
    }
    let files = ArchiveReader::open(Cursor::new(zip)).unwrap().list_files().unwrap();
    assert_eq!(
        files.iter().map(|(_, path)| path).collect::<Vec<_>>(),
        ["学生一.txt", "学生二.txt", "élève1.txt"]
    );
}

#[test]
fn directories_do_not_count_towards_the_archive_file_limit() {
    let paths: Vec<String> =
        (0..3000).flat_map(|index| [format!("{index}/"), format!("{index}/a.txt")]).collect();
    let zip = build_zip(&paths.iter().map(|path| (path.as_str(), &b""[..])).collect::<Vec<_>>());
    assert_eq!(ArchiveReader::open(Cursor::new(zip)).unwrap().list_files().unwrap().len(), 3000);
}

#[test]
fn canvas_headings_are_omitted_and_link_submissions_are_rejected() {
    let page = b"<title>Week 3: Learner One</title><body>\n<h1>Week 3: Learner One</h1><div><h1>My town</h1><p>It is small.</p></div>";
    assert_eq!(extract_text("onelearner_48_text.html", page).unwrap(), "My town\n\nIt is small.");
    assert_eq!(extract_text("onelearner_48_link.html", page).unwrap_err(), "file-is-link");
}
