//! Runs every example and exercise of a language's catalogue through the checker.

use std::collections::BTreeSet;
use std::fs;

use margin_checker::Checker;
use margin_types::{Dialect, Finding, GrammarRule, MarkedSentence, Settings, System, parse_tsv_rows};
use rayon::prelude::*;

use crate::support::{create_settings, format_in_english};

const LESSONS_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/lessons");
/// The checker must correct this share of the incorrect sentences, so that the test of their rules is not vacuous.
const MIN_CORRECTED_SHARE: f32 = 0.6;

/// Whether `finding` has `rule`. A general rule's lesson reviews its whole kind, so any finding of that kind counts.
fn has_rule(finding: &Finding, rule: GrammarRule) -> bool {
    finding.rule == rule || rule.is_general() && finding.kind == rule.kind()
}

/// Asserts that no correct sentence gets a finding, and that each corrected sentence gets its own rule.
pub fn assert_catalogue_is_consistent(checker: &Checker) {
    let language = checker.language();
    let read_lesson_file =
        |name| fs::read_to_string(format!("{LESSONS_DIRECTORY}/{}/{name}", language.code())).unwrap();
    let exercise_table = read_lesson_file("exercises.tsv");
    let lesson_source = read_lesson_file("en.ftl").replace('*', "");
    let settings = Settings { dialect: Dialect::British, ..create_settings(System::Detector) };
    let check_text = |text: &str| checker.check(text, &settings).unwrap().findings;

    let examples =
        GrammarRule::all().filter(|rule| rule.language() == language).map(|rule| (rule, rule.example()));
    let exercises = parse_tsv_rows(&exercise_table)
        .map(|[id, text]| (GrammarRule::from_id(id).unwrap(), MarkedSentence::parse(text).unwrap()));
    let cases: Vec<(GrammarRule, MarkedSentence)> = examples.chain(exercises).collect();

    let lesson_examples =
        lesson_source.lines().filter_map(|line| line.trim().strip_prefix("> ")).map(String::from);
    let correct_texts: BTreeSet<String> =
        cases.iter().map(|(_, sentence)| sentence.to_correct_text()).chain(lesson_examples).collect();
    let mut failures: Vec<String> = correct_texts
        .par_iter()
        .filter_map(|text| check_text(text).first().map(|finding| format!("{text} gets {:?}", finding.rule)))
        .collect();

    let corrected_cases: Vec<_> = cases
        .par_iter()
        .filter_map(|(rule, sentence)| {
            let text = sentence.to_incorrect_text();
            let is_expected_correction = |finding: &Finding| {
                finding.to_edit().is_some_and(|edit| edit.apply(&text) == sentence.to_correct_text())
            };
            Some((*rule, check_text(&text).into_iter().find(is_expected_correction)?, text))
        })
        .collect();
    for (rule, finding, text) in &corrected_cases {
        let explanation = format_in_english(&finding.explanation);
        if !has_rule(finding, *rule) {
            failures.push(format!("{rule:?}: {text} gets {:?}: {explanation}", finding.rule));
        }
    }
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), failures.join("\n"));
    assert!(
        corrected_cases.len() as f32 >= MIN_CORRECTED_SHARE * cases.len() as f32,
        "{}",
        corrected_cases.len()
    );
}
