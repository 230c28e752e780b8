//! The English checker with its detector and corrector.

mod decoding;
mod edge_cases;
mod explanations;
mod false_positives;
mod parity;
mod properties;
mod rewrites;
mod rules;
mod semantic_filter;
mod systems;
mod text_errors;
mod verification;

use std::sync::LazyLock;

use margin_checker::english::corrector::Corrector;
use margin_checker::tagger::detector::Detector;
use margin_checker::{Checker, OptionalModel};
use margin_infer::InstructionSet;
use margin_text::english::Lexicon;
use margin_types::{Finding, Language, Settings, System};

use crate::read_pack;
use crate::support::create_settings;

static CHECKER: LazyLock<Checker> = LazyLock::new(|| {
    let instruction_set = InstructionSet::detect_fastest();
    let mut checker = Checker::load(Language::English, read_pack("en-detector"), instruction_set).unwrap();
    checker
        .add_optional_model(
            OptionalModel::load(Language::English, read_pack("en-corrector"), instruction_set).unwrap(),
        )
        .unwrap();
    checker
});
static DETECTOR: LazyLock<Detector> = LazyLock::new(|| load_detector(InstructionSet::detect_fastest()));

/// The systems that the page uses before and after the corrector is downloaded.
const UI_SYSTEMS: [System; 2] = [System::Detector, System::Combiner];

fn load_detector(instruction_set: InstructionSet) -> Detector {
    Detector::load(&mut read_pack("en-detector"), instruction_set).unwrap()
}

fn load_corrector(instruction_set: InstructionSet) -> Corrector {
    Corrector::load(&mut read_pack("en-corrector"), instruction_set).unwrap()
}

fn get_lexicon() -> &'static Lexicon {
    CHECKER.english_lexicon().unwrap()
}

fn check_with_system(system: System, text: &str) -> Vec<Finding> {
    CHECKER.check(text, &create_settings(system)).unwrap().findings
}

fn check_text(text: &str) -> Vec<Finding> {
    check_with_system(System::default(), text)
}

fn list_underlined_texts(text: &str) -> Vec<&str> {
    check_text(text).into_iter().map(|finding| &text[finding.span]).collect()
}

fn apply_all_corrections(text: &str) -> String {
    CHECKER.correct(text, &Settings::default()).unwrap()
}

/// Asserts that each of `UI_SYSTEMS` corrects the first text of each case to the second.
#[track_caller]
fn assert_corrected_texts(cases: &[(&str, &str)]) {
    let mut failures = Vec::new();
    for system in UI_SYSTEMS {
        for (text, expected) in cases {
            let actual = CHECKER.correct(text, &create_settings(system)).unwrap();
            if actual != *expected {
                failures.push((system, actual, expected));
            }
        }
    }
    assert!(failures.is_empty(), "(system, actual, expected): {failures:#?}");
}

#[track_caller]
fn assert_no_findings(texts: &[&str]) {
    let results = texts
        .iter()
        .flat_map(|text| UI_SYSTEMS.map(|system| (text, system, check_with_system(system, text))));
    let failures: Vec<_> = results.filter(|(.., findings)| !findings.is_empty()).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}
