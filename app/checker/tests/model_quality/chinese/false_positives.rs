//! Every finding on correct prose is a false positive. The snapshot makes a new one visible in a diff.

use margin_types::Settings;

use super::CHECKER;
use crate::assertions::assert_snapshot;
use crate::support::annotate_findings;

#[test]
fn correct_prose_gets_only_the_known_false_positives() {
    let snapshot: String = include_str!("../../prose/correct-zh.txt")
        .lines()
        .map(|line| annotate_findings(&CHECKER, line, &Settings::default()) + "\n")
        .filter(|annotated_line| annotated_line.contains('['))
        .collect();
    assert_snapshot("false-positives-zh.txt", &snapshot);
}
