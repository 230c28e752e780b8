//! Tests of reading sample files, archives and exported documents.
//!
//! The samples are `essay.txt` and `chinese.txt` as LibreOffice and Chromium save them. `tracked.docx` is the same
//! essay in Word's markup, with split runs and tracked changes.

mod support;

use std::io::Cursor;

use margin_files::{ArchiveReader, build_docx, read_essay};
use margin_types::files::Comment;
use margin_types::message;
use support::{build_zip, extract_text};

fn read_sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_format_yields_the_text_of_the_plain_sample() {
    for (plain_file_name, file_names) in [
        ("essay.txt", &["essay.docx", "tracked.docx", "essay.odt", "essay.pdf", "double-spaced.pdf"][..]),
        ("chinese.txt", &["chinese.pdf"]),
    ] {
        let expected = String::from_utf8(read_sample(plain_file_name)).unwrap();
        for name in file_names {
            assert_eq!(extract_text(name, &read_sample(name)).as_deref(), Ok(expected.trim()), "{name}");
        }
    }
}

#[test]
fn odt_comments_footnotes_and_deletions_are_omitted() {
    let content = r#"<office:text><text:tracked-changes><text:p>gone</text:p></text:tracked-changes>
        <text:h>A <text:span>ti</text:span>tle</text:h><text:p>One<office:annotation><text:p>Hm.</text:p></office:annotation>
        two<text:s text:c="2"/>three<text:note><text:p>See.</text:p></text:note><text:line-break/>&lt;four&#x3E;</text:p></office:text>"#;
    assert_eq!(
        extract_text("a.odt", &build_zip(&[("content.xml", content.as_bytes())])).unwrap(),
        "A title\n\nOne two  three\n<four>"
    );
}

#[test]
fn html_yields_its_rendered_text() {
    let page =
        "<title>T</title><style>p<b{}</style><div><p>My <b>fr</b>iend\n  &amp; I.</p><p>One<br>two</p></div>";
    assert_eq!(extract_text("onlinetext.html", page.as_bytes()).unwrap(), "My friend & I.\n\nOne\ntwo");
}

#[test]
fn unreadable_files_yield_specific_errors() {
    let oversized_odt =
        build_zip(&[("content.xml", format!("<p>a{}b</p>", r#"<s c="999"/>"#.repeat(9999)).as_bytes())]);
    for (name, content, expected_id) in [
        ("a.txt", &b"a\0b"[..], "file-not-text"),
        ("a.pdf", &read_sample("scan.pdf"), "pdf-scanned"),
        ("a.pdf", b"Hello", "file-damaged"),
        ("a.docx", &read_sample("essay.odt"), "file-damaged"),
        ("a.doc", b"", "file-other-program"),
        ("a.odt", &oversized_odt, "too-long"),
    ] {
        assert_eq!(extract_text(name, content).unwrap_err(), expected_id);
    }
}

#[test]
fn error_messages_carry_their_arguments() {
    let read_error = |name: &str, content: &[u8]| read_essay(name, content).unwrap_err();
    assert_eq!(read_error("a.RTF", b""), message!("file-other-program", ending = "rtf"));
    assert_eq!(read_error("a.odt", &build_zip(&[])), message!("file-damaged", detail = "content.xml"));
}

#[test]
fn corrupted_files_cause_errors_and_never_panic() {
    let mut random = fastrand::Rng::with_seed(35);
    let mut error_count = 0;
    for name in ["tracked.docx", "essay.odt", "essay.pdf", "chinese.pdf"].repeat(40) {
        let mut content = read_sample(name);
        for _ in 0..random.usize(1..20) {
            let offset = random.usize(..content.len());
            content[offset] = random.u8(..);
        }
        error_count += usize::from(extract_text(name, &content).is_err());
    }
    assert!(error_count > 20);
}

#[test]
fn archives_omit_ignored_paths_and_reject_unsupported_formats() {
    let zip =
        build_zip(&[("__MACOSX/._a.txt", b""), ("作文/a.txt", b"Hello."), ("~$a.docx", b""), ("b.jpg", b"")]);
    let mut archive = ArchiveReader::open(Cursor::new(zip)).unwrap();
    assert_eq!(archive.list_files().unwrap(), [(1, "作文/a.txt".into()), (3, "b.jpg".into())]);
    assert_eq!(archive.read_essay(1, "a.txt").unwrap(), "Hello.");
    assert_eq!(archive.read_essay(3, "b.jpg").unwrap_err().id, "file-other-type");
}

#[test]
fn exported_docx_round_trips_the_text_without_its_comments() {
    let mut random = fastrand::Rng::with_seed(36);
    for _ in 0..100 {
        let fragments: Vec<&str> = (0..12)
            .filter_map(|_| random.choice(["a", "b c", "<w:p>", "&amp;", "x\ty", "学", "🍣", "d\n\ne"]))
            .collect();
        let span = fragments[..3].concat().len()..fragments[..5].concat().len();
        let docx = build_docx(&fragments.concat(), &[Comment { span, text: "</w:t>\u{1}".into() }]).unwrap();
        assert_eq!(extract_text("a.docx", &docx).unwrap(), fragments.concat());
    }
}
