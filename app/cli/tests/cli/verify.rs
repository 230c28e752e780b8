//! Input validation in `margin verify`.

use crate::support::{assert_stderr_contains, run_margin};

#[test]
fn an_invalid_case_is_reported_with_its_line_and_value() {
    for (line, expected) in [
        (r#"{"text": "Hi.", "start": 1, "end": 9, "answer": ""}"#, "line 1: end 9 is greater"),
        (r#"{"text": "Hi.", "start": 2, "end": 1, "answer": ""}"#, "line 1: start 2 is greater than end 1"),
        (r#"{"text": "Hi.", "start": 0, "end": 1}"#, "line 1: missing field `answer`"),
    ] {
        assert_stderr_contains(&run_margin("verify -", line).code(1), expected);
    }
}
