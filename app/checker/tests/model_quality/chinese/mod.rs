//! The Chinese checker with its detector.

mod edge_cases;
mod explanations;
mod false_positives;
mod parity;
mod properties;
mod rewrites;
mod text_errors;
mod traditional;

use std::sync::LazyLock;

use margin_checker::Checker;
use margin_infer::InstructionSet;
use margin_types::{Finding, Language, Settings};

use crate::read_pack;
use crate::support::assert_annotations;

static CHECKER: LazyLock<Checker> = LazyLock::new(load_checker);

fn load_checker() -> Checker {
    Checker::load(Language::Chinese, read_pack("zh-detector"), InstructionSet::detect_fastest()).unwrap()
}

fn check_text(text: &str) -> Vec<Finding> {
    CHECKER.check(text, &Settings::default()).unwrap().findings
}

/// Asserts that each of `cases` has exactly the findings that it shows as `[original>replacement]`.
#[track_caller]
fn assert_findings(cases: &[&str]) {
    assert_annotations(&CHECKER, &Settings::default(), cases);
}
