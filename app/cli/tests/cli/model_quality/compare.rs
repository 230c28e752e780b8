//! The scores of `margin compare` and `margin eval similarity`.

use crate::support::{
    RATED_PAIRS_TSV, TestDirectory, capture_scores, parse_json_lines, parse_tsv_rows, run_margin,
};

#[test]
fn embedding_methods_score_a_negation_as_similar() {
    for method in ["sbert", "bertscore"] {
        let scores = capture_scores(&format!("compare --method {method} -"), RATED_PAIRS_TSV);
        assert!(
            matches!(scores[..], [paraphrase, negation, unrelated] if paraphrase.min(negation) > 0.8 && unrelated < 0.4),
            "{method}: {scores:?}"
        );
    }
}

#[test]
fn the_default_method_penalizes_a_negation() {
    let scores = capture_scores("compare -", RATED_PAIRS_TSV);
    assert!(
        matches!(scores[..], [paraphrase, negation, unrelated] if paraphrase > 0.8 && negation < 0.5 && unrelated < negation),
        "{scores:?}"
    );
}

#[test]
fn qga_separates_a_paraphrase_from_an_unrelated_text() {
    let table =
        "a\tb\nAna plays the violin.\tThe violin is played by Ana.\nAna plays the violin.\tIt rained.\n";
    let scores = capture_scores("compare --method qga -", table);
    assert!(scores[0] > 0.5 && scores[1] == 0.0, "{scores:?}");
}

#[test]
fn json_has_the_score_components_and_the_alignment() {
    let comparisons = parse_json_lines(&run_margin("compare --format json -", RATED_PAIRS_TSV).success());
    let negation = &comparisons[1];
    assert_eq!(negation["likeness"], "reversed");
    assert_eq!(negation["clash"]["negation"][1], "not");
    assert!(negation["bertscore"]["recall"].as_f64() > negation["bertscore"]["precision"].as_f64());
    assert_eq!(negation["alignment"][1][4]["nearest"], 3);
}

#[test]
fn rated_pairs_are_scored_and_plotted() {
    let directory = TestDirectory::with_files(&[]);
    let result = directory.run_margin("eval similarity --plots plots -", RATED_PAIRS_TSV).success();
    assert_eq!(parse_tsv_rows(&result)[0], ["default", "3", "1.0000", "1.0000", "-"]);
    for method in ["default", "sbert", "bertscore"] {
        assert_eq!(directory.read_file(&format!("plots/{method}.svg")).matches("<circle").count(), 3);
    }
}

#[test]
fn binary_and_multiple_choice_tables_get_an_error_rate() {
    let choice_table = "a\tantonym\tnegated\tparaphrase\nThe task is easy.\tThe task is hard.\tThe task is not easy.\tThe task is not hard.\n";
    let binary_table = "a\tb\tlabel\nWe sell fresh fish.\tWe do not sell fresh fish.\t1\nWe sell fresh fish.\tOur shop has fish on sale.\t0\n";
    for (table, expected) in [(choice_table, ["0.0000", "1.0000"]), (binary_table, ["0.0000", "0.5000"])] {
        let result = run_margin("eval similarity --method default,sbert -", table).success();
        let error_rates: Vec<&str> = parse_tsv_rows(&result).iter().map(|row| *row.last().unwrap()).collect();
        assert_eq!(error_rates, expected);
    }
}
