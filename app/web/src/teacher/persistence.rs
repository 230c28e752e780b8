//! Persists the teacher's work in this tab's `sessionStorage`, so that it survives a reload or back navigation,
//! but not the tab.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::host;
use crate::storage::WebStorage;

/// Creates a signal that is initialized from the storage `key`, and saved to it on each change. While its value
/// cannot be saved, the browser asks for confirmation before the page unloads.
pub fn create_persistent_signal<T>(key: &'static str) -> RwSignal<T>
where
    T: Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let signal = RwSignal::new(WebStorage::session().get_json::<T>(key).unwrap_or_default());
    let is_unsaved = StoredValue::new(false);
    Effect::new(move || {
        let value = signal.read();
        let mut storage = WebStorage::session();
        storage.remove(key);
        let try_save = || serde_json::to_string(&*value).is_ok_and(|json| storage.try_set(key, &json));
        is_unsaved.set_value(*value != T::default() && !try_save());
    });
    host::confirm_unload_if(move || is_unsaved.get_value());
    signal
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;

    use margin_types::assignment::Assignment;
    use serde_json::Value;

    use crate::teacher::batch::Submission;

    const KEY_PREFIX: &str = "margin.teacher.";

    /// Returns the fixture's values by storage key.
    fn load_fixture() -> BTreeMap<String, Value> {
        serde_json::from_str(include_str!("../../tests/stored-teacher.json")).unwrap()
    }

    fn load_value(name: &str) -> Value {
        load_fixture().remove(&format!("{KEY_PREFIX}{name}")).unwrap()
    }

    #[test]
    fn the_teacher_page_uses_the_keys_of_the_fixture() {
        let mut keys = BTreeSet::new();
        for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/teacher")).unwrap() {
            let source = fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
            keys.extend(
                source.split('"').filter(|literal| literal.starts_with(KEY_PREFIX)).map(String::from),
            );
        }
        keys.remove(KEY_PREFIX);
        assert_eq!(keys, load_fixture().into_keys().collect());
    }

    #[test]
    fn stored_submissions_gain_general_rules_and_then_round_trip() {
        let round_trip = |value: &Value| {
            serde_json::to_value(serde_json::from_value::<Vec<Submission>>(value.clone()).unwrap()).unwrap()
        };
        let mut expected = load_value("class");
        let actual = round_trip(&expected);
        assert_eq!(round_trip(&actual), actual);
        assert_eq!(actual[0]["findings"][0]["rule"], expected[0]["findings"][0]["kind"]);
        for (submission_index, submission) in expected.as_array_mut().unwrap().iter_mut().enumerate() {
            for (index, finding) in submission["findings"].as_array_mut().unwrap().iter_mut().enumerate() {
                for field in ["rule", "sentence", "evidence", "explanation"] {
                    finding[field] = actual[submission_index]["findings"][index][field].clone();
                }
            }
        }
        assert_eq!(actual, expected);
    }

    #[test]
    fn the_stored_form_round_trips_through_an_assignment() {
        let expected: BTreeMap<String, String> = serde_json::from_value(load_value("form")).unwrap();
        let assignment = Assignment::from_settings(|name| expected.get(name).cloned()).unwrap().unwrap();
        let actual: BTreeMap<String, String> =
            assignment.to_settings().map(|(name, value)| (name.into(), value)).collect();
        assert_eq!(actual, expected);
    }
}
