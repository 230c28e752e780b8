//! Assertions that the English and Chinese tests share.

use std::path::Path;

use margin_checker::Checker;
use margin_types::Settings;

/// Asserts each row of `table`: a text and its correction, or a correct text alone. `\n` stands for a line break.
#[track_caller]
pub fn assert_correction_table(checker: &Checker, settings: &Settings, table: &str) {
    let mut failures = Vec::new();
    for row in table.lines().map(|row| row.replace("\\n", "\n")) {
        let (text, expected) = row.split_once('\t').unwrap_or((&row, &row));
        let actual = checker.correct(text, settings).unwrap();
        if actual != expected {
            failures.push((actual, expected.to_string()));
        }
    }
    assert!(failures.is_empty(), "{:?} (actual, expected): {failures:#?}", settings.system);
}

/// Asserts that repeated correction of `text` reaches a fixed point, without returning to an earlier version.
#[track_caller]
pub fn assert_convergence(checker: &Checker, settings: &Settings, text: &str) {
    const MAX_ROUND_COUNT: usize = 12;
    let mut versions = vec![text.to_string()];
    loop {
        let corrected = checker.correct(&versions[versions.len() - 1], settings).unwrap();
        if versions.last() == Some(&corrected) {
            return;
        }
        assert!(!versions.contains(&corrected) && versions.len() < MAX_ROUND_COUNT, "{versions:#?}");
        versions.push(corrected);
    }
}

/// Asserts that `actual` equals the file `file_name` in `tests/prose`. With `UPDATE_SNAPSHOTS=1`, writes it instead.
#[track_caller]
pub fn assert_snapshot(file_name: &str, actual: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/prose").join(file_name);
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some_and(|value| value == "1") {
        std::fs::write(path, actual).unwrap();
    } else {
        let expected = std::fs::read_to_string(path).unwrap();
        assert_eq!(actual, expected, "{file_name} differs; UPDATE_SNAPSHOTS=1 rewrites it as:\n{actual}");
    }
}
