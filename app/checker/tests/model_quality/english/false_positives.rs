//! Every finding on correct prose is a false positive. The snapshot makes a new one visible in a diff.

use super::{UI_SYSTEMS, check_with_system};
use crate::assertions::assert_snapshot;

#[test]
fn correct_prose_gets_only_the_known_false_positives() {
    let prose = include_str!("../../prose/correct.txt");
    let mut snapshot = String::new();
    for system in UI_SYSTEMS {
        for finding in check_with_system(system, prose) {
            let line_number = prose[..finding.span.start].matches('\n').count() + 1;
            let original_text = &prose[finding.span.clone()];
            let replacement = finding.correction().unwrap_or("(check this)");
            snapshot += &format!("{system:?}, line {line_number}: {original_text:?} -> {replacement:?}\n");
        }
    }
    assert_snapshot("false-positives.txt", &snapshot);
}
