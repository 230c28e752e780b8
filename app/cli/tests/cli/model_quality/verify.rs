//! The verdicts of `margin verify` and `margin eval answers`.

use serde_json::json;

use crate::support::{capture_stdout, parse_tsv_rows, run_margin};

#[test]
fn each_case_is_verified_at_its_scalar_offsets_in_its_detected_language() {
    let cases = [
        json!({"text": "🍣 She have a cat.", "start": 6, "end": 10, "answer": "has"}),
        json!({"text": "🍣 She have a cat.", "start": 6, "end": 10, "answer": "have"}),
        json!({"text": "我每天去学效上课。", "start": 5, "end": 6, "answer": "校"}),
    ];
    let stdin: String = cases.iter().map(|case| format!("{case}\r\n\r\n")).collect();
    let stdout = capture_stdout("verify --format json -", &stdin);
    let expected = ["correct", "incorrect", "correct"].map(|verdict| json!({"verdict": verdict}).to_string());
    assert_eq!(stdout.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn the_evaluation_has_a_row_for_each_answer_type() {
    let gold_m2 = "S They have two childs .\nA 3 4|||R:NOUN:INFL|||children|||REQUIRED|||-NONE-|||0\n";
    let result = run_margin("eval answers --system detector -", gold_m2).success();
    let rows = parse_tsv_rows(&result);
    assert_eq!(
        rows.iter().map(|row| &row[..3]).collect::<Vec<_>>(),
        [["Annotator", "1", "100.0"], ["Unchanged", "1", "0.0"], ["OtherInflection", "1", "0.0"]]
    );
}
