//! The modes of `margin eval` that run a model.

use crate::support::{GOLD_M2, TestDirectory, parse_json_lines, parse_tsv_rows, run_margin};

#[test]
fn untokenized_essays_get_the_same_score_as_their_sentences() {
    let essays = "{\"text\": \"She have a apple. It’s late, we left.\"}\n{\"text\": \"We like tea.\"}\n";
    let directory = TestDirectory::with_files(&[("gold.m2", GOLD_M2.as_bytes())]);
    let essay_result = directory.run_margin("eval gold.m2 --essays - --save output.txt", essays).success();
    let sentence_result = directory.run_margin("eval gold.m2", "").success();
    assert_eq!(parse_tsv_rows(&essay_result)[0], parse_tsv_rows(&sentence_result)[0]);
    let hypotheses = directory.read_file("output.txt");
    assert!(hypotheses.starts_with("She has an apple .\nIt 's late"), "{hypotheses}");
}

#[test]
fn the_corrector_can_use_the_gold_spans_as_its_template() {
    let directory = TestDirectory::with_files(&[]);
    directory.run_margin("eval - --gold-template --save output.txt", GOLD_M2).success();
    let hypotheses = directory.read_file("output.txt");
    assert!(hypotheses.starts_with("She has an apple .\n"), "{hypotheses}");
    assert!(hypotheses.ends_with("We like tea .\n"), "{hypotheses}");
}

#[test]
fn combiner_candidates_are_labeled_by_the_gold_edits() {
    let candidates_by_sentence =
        parse_json_lines(&run_margin("eval - --combiner-examples", GOLD_M2).success());
    assert_eq!(candidates_by_sentence.len(), 3);
    let candidates = candidates_by_sentence[0].as_array().unwrap();
    assert_eq!(candidates.iter().filter(|candidate| candidate["is_right"] == true).count(), 2);
}

#[test]
fn calibration_reports_the_accuracy_of_each_confidence_bin() {
    let gold_m2 = "S She have a dog .\nA 1 2|||R|||has|||REQUIRED|||-NONE-|||0\n\nS She have a dog .\n";
    let result = run_margin("eval - --system detector --calibration", gold_m2).success();
    let rows = parse_tsv_rows(&result);
    assert_eq!(rows.len(), 1, "{rows:?}");
    let [bin, count, mean_confidence, accuracy] = rows[0][..] else { panic!("{rows:?}") };
    assert_eq!(bin[..1], mean_confidence[..1]);
    assert_eq!(count, "2");
    assert_eq!(accuracy, "50.0");
}

/// Builds a table of the relation `capital` from a list such as `France Paris, Italy Rome`.
fn build_facts_tsv(pairs: &str) -> String {
    let rows: String =
        pairs.split(", ").map(|pair| format!("capital\t{}\n", pair.replacen(' ', "\t", 1))).collect();
    format!("relation\tsubject\tobject\n{rows}")
}

#[test]
fn a_mined_template_outperforms_an_uninformative_manual_template() {
    let training_facts =
        build_facts_tsv("France Paris, Italy Rome, Spain Madrid, Norway Oslo, Egypt Cairo, Tuvalu Funafuti");
    let test_facts =
        build_facts_tsv("Greece Athens, Austria Vienna, Poland Warsaw, Portugal Lisbon, Palau Ngerulmud");
    let directory = TestDirectory::with_files(&[
        ("relations.tsv", b"relation\ttemplate\ncapital\t[X] eats [Y] .\n"),
        ("train.tsv", training_facts.as_bytes()),
        ("test.tsv", test_facts.as_bytes()),
        ("sentences", b"Everyone knows that Paris is the capital of France.\nNorway likes Oslo.\n"),
    ]);
    let result = directory.run_margin("eval lama . --sentences sentences", "").success();
    let summary = parse_tsv_rows(&result).into_iter().find(|row| row[0] == "all").unwrap();
    let [_, template_count, fact_count, _, manual, top_1, _, _, learned, _] = summary[..] else {
        panic!("{summary:?}")
    };
    assert_eq!(template_count, "3");
    assert_eq!(fact_count, "4");
    assert_eq!(manual, "0.00");
    for accuracy in [top_1, learned] {
        assert!(accuracy.parse::<f32>().unwrap() >= 75.0, "{summary:?}");
    }
}

const ANNOTATED_ERRORS: &str = r#"{"words": ["Dogs", "barks", "."], "start": 1, "end": 2, "replacement": ["bark"], "type": "Subject-Verb Agreement", "evidence": [0]}
{"words": ["Cats", "sleeps", "."], "start": 1, "end": 2, "replacement": ["sleep"], "type": "Article", "evidence": [0]}
"#;

#[test]
fn explanations_are_scored_by_error_type_and_evidence() {
    let scores =
        parse_json_lines(&run_margin("eval explanations --format json -", ANNOTATED_ERRORS).success());
    assert_eq!(scores, [serde_json::json!({"type_accuracy": 50.0, "evidence_f05": 100.0})]);
}

#[test]
fn edit_classifier_examples_have_features_for_every_slot() {
    let examples =
        parse_json_lines(&run_margin("eval explanations --examples -", ANNOTATED_ERRORS).success());
    assert_eq!(examples[0]["input"]["words"], serde_json::json!(["Dogs", "bark", "."]));
    assert_eq!(examples[0]["input"]["slot_features"].as_array().unwrap().len(), 4);
    assert_eq!(examples[1]["category"], "Article");
}

#[test]
fn key_points_are_scored_with_their_sentences_kept_and_removed() {
    let points = "exam\tpoint\texample\tcovering\trelated\n7\tSay when you can travel\tI can come in May.\tjuly\ttravel\n";
    let essays = "{\"id\": \"a*7-1\", \"text\": \"My dog is brown. I can only travel in July.\"}\n";
    let directory = TestDirectory::with_files(&[("points.tsv", points.as_bytes())]);
    let result = directory.run_margin("eval points points.tsv -", essays).success();
    let rows = parse_tsv_rows(&result);
    assert!(rows.contains(&vec!["Instruction and example", "2", "0.0", "0.0", "0", "0"]), "{rows:?}");
    assert!(rows.contains(&vec!["Pasted task alone", "1", "0.0", "0.0", "0", "0"]), "{rows:?}");
    directory.run_margin("eval points points.tsv -", &essays.replace("7-1", "8-1")).failure();
}
