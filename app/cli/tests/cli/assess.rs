//! The errors of `margin assess` and `margin eval levels`.

use crate::support::{TestDirectory, assert_stderr_contains, parse_json_lines, run_margin};

#[test]
fn an_unreadable_file_is_named_and_the_others_are_assessed() {
    let directory = TestDirectory::with_files(&[("a.txt", b"We like tea.")]);
    let result = directory.run_margin("assess --format json missing.txt a.txt", "").code(1);
    assert_stderr_contains(&result, "missing.txt");
    assert_stderr_contains(&result, "1 of 2 files could not be assessed");
    assert_eq!(parse_json_lines(&result)[0]["word_count"], 3);
}

#[test]
fn an_empty_point_or_an_overlong_task_is_refused() {
    assert_stderr_contains(&run_margin("assess --point= -", "").code(1), "--point \"\" has no words");
    assert_stderr_contains(
        &run_margin(&format!("assess --task {} -", "a".repeat(5001)), "").code(1),
        "5,000",
    );
}

#[test]
fn an_invalid_label_is_reported_with_its_line() {
    let stdin = "{\"text\": \"a\", \"level\": \"B1\"}\n{\"text\": \"a\", \"cefr\": \"D1\"}\n";
    let result = run_margin("eval levels -", stdin).code(1);
    assert_stderr_contains(&result, "line 2");
    assert_stderr_contains(&result, "\"D1\"");
}
