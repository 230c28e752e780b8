//! The findings that `margin check` writes.

use serde_json::json;

use crate::support::{TestDirectory, capture_stdout, encode_utf16, parse_json_lines, run_margin};

#[test]
fn json_offsets_are_in_unicode_scalars() {
    let result = run_margin("check --format json -", "I love 寿司 🍣👍🏾 and she like it too.").success();
    let mut report = parse_json_lines(&result).remove(0);
    assert!(report["findings"][0]["confidence"].take().as_f64().unwrap() > 0.5);
    assert!(report["findings"][0]["explanation"].take().as_str().unwrap().contains("“likes”"));
    let expected_finding = json!({
        "start": 22, "end": 26, "text": "like", "kind": "agreement", "confidence": null, "replacements": ["likes"],
        "rule": "singular-subject", "evidence": [{"start": 18, "end": 21}], "explanation": null,
    });
    assert_eq!(report, json!({"file": "-", "language": "en", "findings": [expected_finding]}));
}

#[test]
fn text_output_has_the_line_and_column() {
    let stdout = capture_stdout("check -", "It rained.\r\nWe ate a egg.");
    assert!(stdout.starts_with("-:2:8: Article: \"a\" → \"an\"\n"), "{stdout}");
}

#[test]
fn text_output_has_the_rule_the_sentence_and_the_explanation() {
    let stdout = capture_stdout("check -", "It is hot. My aunt live\nin Spain.");
    let lines: Vec<&str> = stdout.lines().collect();
    assert_eq!(lines.len(), 4, "{stdout}");
    assert_eq!(lines[1..3], ["    He, she or it + verb", "    *My aunt* [live → lives] in Spain."]);
    assert!(lines[3].contains("“lives”"), "{stdout}");
}

#[test]
fn a_byte_order_mark_does_not_change_the_findings() {
    let text = "“Hello,” she said. He eat a egg.";
    let directory = TestDirectory::with_files(&[
        ("utf8", text.as_bytes()),
        ("utf8-bom", format!("\u{feff}{text}").as_bytes()),
        ("utf16", &encode_utf16(text)),
    ]);
    let reports =
        parse_json_lines(&directory.run_margin("check --format json utf8 utf8-bom utf16", "").success());
    assert_eq!(reports.len(), 3);
    assert!(reports[0]["findings"][0].is_object());
    for report in &reports[1..] {
        assert_eq!(report["findings"], reports[0]["findings"]);
    }
}

#[test]
fn each_file_is_checked_in_its_detected_language() {
    let directory = TestDirectory::with_files(&[
        ("zh.txt", "🍣我每天去学效上课。".as_bytes()),
        ("en.txt", b"We ate a egg."),
    ]);
    let result = directory.run_margin("check --format json --locale zh-CN zh.txt en.txt", "").success();
    let reports = parse_json_lines(&result);
    assert_eq!([&reports[0]["language"], &reports[1]["language"]], ["zh", "en"]);
    let chinese_finding = &reports[0]["findings"][0];
    assert_eq!(chinese_finding["start"], 6);
    assert_eq!(chinese_finding["kind"], "wrong-word");
    assert_eq!(chinese_finding["pinyin"][0], "xiào");
    assert!(reports[1]["findings"][0]["explanation"].as_str().unwrap().contains("元音"));
}

#[test]
fn a_first_language_adds_tips_to_the_findings_that_it_explains() {
    let has_tip = |options: &str| {
        capture_stdout(&format!("check --system detector {options} -"), "I want to be doctor.")
            .contains("Russian has no article")
    };
    assert!(has_tip("--first-language Russian"));
    assert!(has_tip("--format json --first-language ru"));
    assert!(!has_tip("--format json"));
}
