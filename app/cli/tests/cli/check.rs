//! Input handling and language selection in `margin check` and `margin correct`.

use margin_files::ArchiveWriter;
use serde_json::json;

use crate::support::{
    TestDirectory, assert_stderr_contains, capture_stdout, get_stdout, parse_json_lines, run_margin,
};

#[test]
fn an_unsupported_language_is_reported_as_unchecked() {
    run_margin("check -", "Mañana vamos a la playa con mis primos.")
        .success()
        .stdout("-: This does not look like English or Chinese, so it was not checked.\n");
}

#[test]
fn the_language_option_overrides_detection() {
    let stdout = capture_stdout("check --language en -", "我每天去学效上课。");
    assert!(stdout.contains("This looks like Chinese, but"), "{stdout}");
}

#[test]
fn a_system_that_does_not_support_the_language_is_rejected() {
    let result = run_margin("correct --system corrector -", "我去学效上课。").failure();
    assert_stderr_contains(&result, "corrector does not read Chinese");
}

#[test]
fn an_unknown_first_language_is_a_usage_error() {
    let result = run_margin("check --first-language Elvish -", "").code(2);
    assert_stderr_contains(&result, "not a first language that Margin knows");
}

#[test]
fn invalid_files_are_reported_and_the_rest_are_checked() {
    let long_text = "a ".repeat(100_001);
    let directory = TestDirectory::with_files(&[
        ("binary", b"\0\x01"),
        ("long", long_text.as_bytes()),
        ("valid", b"Hello."),
    ]);
    let result = directory.run_margin("check --format json binary long absent valid", "").code(1);
    assert_eq!(parse_json_lines(&result), [json!({"file": "valid", "language": "en", "findings": []})]);
    for expected in
        ["binary: it is not plain text", "long: Margin checks up to 200,000", "absent: ", "3 of 4 files"]
    {
        assert_stderr_contains(&result, expected);
    }
}

#[test]
fn a_missing_pack_is_reported() {
    let result = run_margin("check --packs nowhere -", "Hello.").code(1);
    assert_stderr_contains(&result, "the English detector did not load");
}

#[test]
fn a_directory_and_its_archives_are_checked_and_an_unreadable_entry_is_reported() {
    let mut archive = ArchiveWriter::default();
    archive
        .add_file(
            "Learner A_7_assignsubmission_file/a.docx",
            include_bytes!("../../../files/tests/samples/tracked.docx"),
        )
        .unwrap();
    archive.add_file("scan.pdf", include_bytes!("../../../files/tests/samples/scan.pdf")).unwrap();
    let directory = TestDirectory::with_files(&[
        ("class.zip", &archive.finish().unwrap()),
        ("=b.md", b"We ate a egg."),
        (".DS_Store", b""),
    ]);
    let result = directory.run_margin("check --system detector --format csv .", "").failure();
    let rows: Vec<&str> = get_stdout(&result).lines().collect();
    assert_eq!(rows.len(), 3, "{rows:?}");
    assert!(rows[1].starts_with("\"'=b\""), "{rows:?}");
    assert!(rows[2].starts_with("\"Learner A\""), "{rows:?}");
    assert_stderr_contains(&result, "class.zip/scan.pdf: this PDF is a scan");
    assert_stderr_contains(&result, "1 of 3");
}

#[test]
fn an_empty_directory_is_an_error() {
    assert_stderr_contains(&run_margin("check .", "").failure(), "holds no essays");
}
