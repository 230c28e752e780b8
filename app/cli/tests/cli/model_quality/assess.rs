//! The reports of `margin assess` and `margin eval levels`.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

use crate::support::{TestDirectory, capture_stdout, parse_json_lines, parse_tsv_rows, run_margin};

const BEGINNER_ESSAY: &str = include_str!("../../../../assessment/tests/model_quality/essays/beginner.txt");
const ADVANCED_ESSAY: &str = include_str!("../../../../assessment/tests/model_quality/essays/advanced.txt");
const LETTER: &str = "Dear Sir or Madam,\n\n🍣 I wanna join your cooking course. I can only travel in July, because of my \
    exams. What clothes should I bring?\n\nYours faithfully,\nAna";

#[test]
fn json_has_a_level_or_a_notice_for_each_file() {
    let directory = TestDirectory::with_files(&[
        ("a.txt", ADVANCED_ESSAY.as_bytes()),
        ("b.txt", "我喜欢猫。".as_bytes()),
        ("c.txt", b""),
    ]);
    let reports =
        parse_json_lines(&directory.run_margin("assess --format json a.txt b.txt c.txt", "").success());
    assert_eq!(reports[0]["file"], "a.txt");
    assert!(reports[0]["level"]["score"].as_f64().unwrap() > 3.5);
    assert_eq!(reports[0]["level"]["high"], "C2");
    assert_eq!(reports[0]["points"], json!([]));
    assert_eq!((&reports[1]["word_count"], &reports[1]["level"]), (&json!(4), &Value::Null));
    assert!(reports[1]["notice"].as_str().unwrap().contains("English"));
    assert!(reports[2]["notice"].as_str().unwrap().contains("50 words"));
}

#[test]
fn each_point_has_a_status_and_observations_have_scalar_offsets() {
    let points =
        ["Say when you can travel | I can only come in March.", "Describe your pet. What is its name?"];
    let result = cargo_bin_cmd!("margin")
        .args([
            "assess",
            "--format",
            "json",
            "--task",
            "Write a formal letter.",
            "--point",
            points[0],
            "--point",
            points[1],
            "-",
        ])
        .write_stdin(LETTER)
        .assert()
        .success();
    let report = &parse_json_lines(&result)[0];
    assert_eq!(
        report["points"],
        json!([{"text": "Say when you can travel", "status": "covered"}, {"text": points[1], "status": "missing"}])
    );
    let get_span_text = |observation: &Value| -> String {
        let [start, end] = ["start", "end"].map(|name| observation[name].as_u64().unwrap() as usize);
        LETTER.chars().take(end).skip(start).collect()
    };
    let span_texts = Vec::from_iter(report["observations"].as_array().unwrap().iter().map(get_span_text));
    assert!(span_texts.contains(&"🍣".into()), "{span_texts:?}");
}

#[test]
fn text_starts_with_the_range_and_locates_each_remark() {
    let stdout = capture_stdout("assess -", BEGINNER_ESSAY);
    assert!(stdout.starts_with("-: Estimated level: A1"), "{stdout}");
    assert_eq!(
        stdout.lines().filter(|line| line.starts_with("-:1:") && line.contains(": Next step: ")).count(),
        2
    );
}

#[test]
fn the_evaluation_scores_the_essays_that_have_a_level() {
    let stdin: String = [(BEGINNER_ESSAY, "A1.ii"), (ADVANCED_ESSAY, "C2"), ("Too short.", "A1")]
        .map(|(text, label)| format!("{}\n", json!({"text": text, "cefr": label})))
        .concat();
    let result = run_margin("eval levels -", &stdin).success();
    let row = &parse_tsv_rows(&result)[0];
    assert_eq!([row[0], row[1], row[2], row[4], row[5]], ["3", "2", "1.000", "100.0", "100.0"]);
}
