//! Table parsing in `margin compare` and `margin eval similarity`.

use crate::support::{
    RATED_PAIRS_TSV, TestDirectory, assert_stderr_contains, capture_scores, capture_stdout, encode_utf16,
    run_margin,
};

#[test]
fn a_spreadsheet_export_gives_the_same_scores() {
    let expected = capture_stdout("compare -", RATED_PAIRS_TSV);
    let exported_table = "\u{feff}ID\tB\tA\r\n\
        1\tThe bus was delayed.\tThe bus was late.\t\r\n\
        2\tThe bus was not late.\tThe bus was late.\r\n\r\n\
        3\t\"She collects \"\"rare\"\" stamps.\"\tThe bus was late.";
    assert_eq!(capture_stdout("compare -", exported_table), expected);

    let quoted_table = "\"a\"\t\"b\"\n\"The bus was late.\"\t\"The bus was delayed.\"\n";
    assert_eq!(capture_scores("compare -", quoted_table), capture_scores("compare -", RATED_PAIRS_TSV)[..1]);

    let directory = TestDirectory::with_files(&[("pairs", &encode_utf16(RATED_PAIRS_TSV))]);
    directory.run_margin("compare pairs", "").success().stdout(expected);
}

#[test]
fn a_row_with_an_empty_cell_is_scored() {
    assert_eq!(capture_scores("compare -", "a\tb\n\t\nword\t\nword\tword\n"), [0.0, 0.0, 1.0]);
    assert_eq!(capture_stdout("compare -", "a\tb\n"), "");
}

#[test]
fn an_invalid_table_is_rejected_before_any_output() {
    let long_table = format!("a\tb\nfine\t{}\n", "x".repeat(200_001));
    for (arguments, table, expected) in [
        ("compare -", "", "is empty"),
        ("compare -", "a,b\none,two\n", "no column a"),
        ("compare -", "a\tb\none\ttwo\nthree\n", "line 3: it has 1 cells"),
        ("compare -", "a\tb\none\ttwo\tthree\n", "line 2: it has 3 cells"),
        ("compare -", &long_table, "line 2: Margin checks up to 200,000"),
        ("compare --method qga -", "a\tb\n我喜欢茶。\t我爱喝茶。\n", "only English, and pair 1"),
        ("compare --models nowhere -", RATED_PAIRS_TSV, "all-MiniLM-L6-v2"),
        ("eval similarity -", "a\tb\tscore\none\ttwo\thigh\n", "line 2: its score is \"high\""),
        ("eval similarity -", "a\tb\tscore\none\ttwo\t1,500\n", "line 2: its score is \"1,500\""),
        ("eval similarity -", "a\tb\tscore\none\ttwo\t3\n", "two pairs with different ratings"),
        ("eval similarity -", "a\tb\tlabel\none\ttwo\t2\n", "must be 0 or 1, but one is 2"),
    ] {
        assert_stderr_contains(&run_margin(arguments, table).failure().stdout(""), expected);
    }
}

#[test]
fn summary_rows_blank_rows_and_decimal_commas_do_not_change_the_result() {
    let table =
        "a\tb\tscore\nThe bus was late.\tThe bus was not late.\t1.5\nI like dogs.\tI love dogs.\t4.5\n";
    let expected = capture_stdout("eval similarity --method sbert -", table);
    let tables_with_extra_row = ["\t\t6\n", "Total\t\t6\n", "\t\t\n"].map(|row| format!("{table}{row}"));
    for variant in tables_with_extra_row.into_iter().chain([table.replace(".5", ",5")]) {
        assert_eq!(capture_stdout("eval similarity --method sbert -", &variant), expected, "{variant}");
    }
}
