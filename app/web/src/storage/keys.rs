//! The Web Storage keys of the learner's data. They are in `localStorage` unless stated otherwise.

/// The `Preferences`, with the format version.
pub const PREFERENCES: &str = "margin";
/// A verbatim copy of a `PREFERENCES` value that could not be parsed.
pub const CORRUPT_PREFERENCES: &str = "margin.damaged";
pub const API_KEY: &str = "margin.key";
/// The time at which all data was last cleared. It stops a tab that was frozen then from restoring its essay.
pub const CLEAR_TIME: &str = "margin.wiped";
/// In `sessionStorage`: this tab's copy of its open essay.
pub const TAB_COPY: &str = "margin.open";
/// In `sessionStorage`: present while this tab loads an optional model.
pub const LOADING_FLAG: &str = "margin.loading";

pub const ESSAY_PREFIX: &str = "margin.essay.";

pub fn build_essay_key(id: &str) -> String {
    format!("{ESSAY_PREFIX}{id}")
}

pub fn build_history_key(id: &str) -> String {
    format!("margin.history.{id}")
}

/// Returns the key of the `PracticeLog`. A course learner has their own, since the computer may be shared.
pub fn build_practice_key(learner_key: Option<&str>) -> String {
    learner_key.map_or("margin.practice".into(), |learner_key| format!("margin.practice.{learner_key}"))
}

pub fn build_tombstone_key(id: &str) -> String {
    format!("margin.deleted.{id}")
}
