//! Scoring of given hypotheses, and input validation, in `margin eval`.

use crate::support::{GOLD_M2, TestDirectory, assert_stderr_contains, parse_tsv_rows, run_margin};

#[test]
fn english_edits_are_scored_against_the_closest_annotator() {
    let directory = TestDirectory::with_files(&[("gold.m2", GOLD_M2.as_bytes())]);
    for (hypotheses, expected) in [
        (
            "She has an apple .\nIt 's late . We left .\nWe like tea .\n",
            ["3", "0", "0", "100.00", "100.00", "100.00", "0.00"],
        ),
        (
            "She has a apple .\nIt 's late ; we left .\nWe like the tea .\n",
            ["2", "1", "1", "66.67", "66.67", "66.67", "100.00"],
        ),
    ] {
        let result = directory.run_margin("eval gold.m2 --output -", hypotheses).success();
        assert_eq!(parse_tsv_rows(&result), [expected]);
    }
}

#[test]
fn chinese_is_scored_by_character_against_the_closest_reference() {
    let gold_m2 = "S 我 去 学 效 了 。\nT0-A0 我 去 学 校 。\nA 3 5|||S|||校|||REQUIRED|||-NONE-|||0\nT1-A0 我 去 学 校 了 。\n\
        A 3 4|||S|||校|||REQUIRED|||-NONE-|||1\n\nS 你 好 。\nT0 没有错误\nA -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0\n";
    let directory = TestDirectory::with_files(&[
        ("gold.m2", gold_m2.as_bytes()),
        ("output.txt", "我去学校了。\n你 们 好 。\n".as_bytes()),
    ]);
    let result = directory.run_margin("eval gold.m2 --output output.txt", "").success();
    assert_eq!(parse_tsv_rows(&result), [["1", "1", "0", "50.00", "100.00", "55.56", "100.00"]]);
    let result = directory.run_margin("eval gold.m2 --references --output output.txt", "").success();
    assert_eq!(parse_tsv_rows(&result)[0][..3], ["0", "2", "0"]);
}

#[test]
fn invalid_input_is_reported() {
    let directory = TestDirectory::with_files(&[("gold.m2", GOLD_M2.as_bytes())]);
    for (arguments, stdin, expected) in [
        ("eval gold.m2 --output -", "One line .", "the output has 1 lines, but the M2 file has 3 sentences"),
        ("eval -", "S Fine .\nA 1 2|||broken", "line 2 is not an M2 edit"),
        ("eval gold.m2 --essays -", r#"{"text": "He had."}"#, r#"line 1: the essay lacks "She""#),
    ] {
        assert_stderr_contains(&directory.run_margin(arguments, stdin).code(1), expected);
    }
}

/// clap validates the ids in `conflicts_with` only in debug builds.
#[test]
fn conflicting_options_are_usage_errors() {
    for options in [
        "--output a --essays b",
        "--output a --save b",
        "--gold-template --output a",
        "--combiner-examples --gold-template",
        "--calibration --every-system",
        "--references --essays a",
        "--every-system --system detector",
    ] {
        assert_stderr_contains(
            &run_margin(&format!("eval gold.m2 {options}"), "").code(2),
            "cannot be used with",
        );
    }
}

#[test]
fn lama_rejects_a_template_without_both_placeholders() {
    let facts = b"relation\tsubject\tobject\ncapital\tFrance\tParis\n";
    let directory = TestDirectory::with_files(&[
        ("relations.tsv", b"relation\ttemplate\ncapital\t[X] eats [Y] .\n"),
        ("train.tsv", facts),
        ("test.tsv", facts),
    ]);
    let result = directory.run_margin("eval lama . --templates -", "template\n[X] has no gap.\n").failure();
    assert_stderr_contains(&result, "must contain [X] and [Y]");
}

#[test]
fn an_invalid_annotated_error_is_reported_with_its_line() {
    let line =
        r#"{"words": ["Hi"], "start": 0, "end": 2, "replacement": [], "type": "Others", "evidence": []}"#;
    let result = run_margin("eval explanations -", &format!("\n{line}\n")).code(1);
    assert_stderr_contains(&result, "line 2");
    assert_stderr_contains(&result, "0..2 is outside its sentence of 1 words");
    assert_stderr_contains(&run_margin("eval explanations -", "").code(1), "has no annotated error");
}
