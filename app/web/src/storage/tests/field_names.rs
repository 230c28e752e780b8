//! Pins every storage key, field name and enum value. The fixtures set every field, so a round trip fails if one is
//! renamed, even where `#[serde(default)]` hides the loss.

use std::collections::BTreeMap;

use margin_types::assignment::Assignment;
use margin_types::{Dialect, ErrorKind, Language, Sensitivity};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::storage::{Store, WebStorage, keys};

const CLEAR_TIME: u64 = 1_798_000_000_000;

/// The content of both storage areas, by key.
#[derive(Debug, PartialEq, Deserialize)]
struct Snapshot {
    local: BTreeMap<String, Value>,
    session: BTreeMap<String, Value>,
}

fn load_fixture() -> Snapshot {
    serde_json::from_str(include_str!("../../../tests/stored-2-keys.json")).unwrap()
}

/// A JSON string in `items` stands for a value that is not JSON.
fn build_storage(items: BTreeMap<String, Value>) -> WebStorage {
    let mut storage = WebStorage::default();
    for (key, value) in items {
        storage.set(&key, value.as_str().map_or_else(|| value.to_string(), String::from));
    }
    storage
}

fn dump_storage(storage: &WebStorage) -> BTreeMap<String, Value> {
    let read_item = |key: String| {
        let text = storage.get(&key).unwrap();
        (key, text.parse().unwrap_or(Value::String(text)))
    };
    storage.list_keys().into_iter().map(read_item).collect()
}

fn assert_round_trip<T: Serialize + DeserializeOwned>(expected: &Value) {
    assert_eq!(&serde_json::to_value(T::deserialize(expected).unwrap()).unwrap(), expected);
}

#[test]
fn every_key_and_field_is_read_and_written_under_its_stored_name() {
    let fixture = load_fixture();
    let mut source = Store::open(build_storage(fixture.local), build_storage(fixture.session));
    assert_eq!(source.get_clear_time(), Some(CLEAR_TIME));
    assert!(source.is_deleted("b2"));
    assert!(source.take_loading_flag());

    // The default `WebStorage` has no backend, and essays are written only to a backend.
    let local = WebStorage::new(super::MemoryBackend::default());
    let mut target = Store { local, ..Store::default() };
    target.clear_all_data(CLEAR_TIME);
    target.local.set(keys::PREFERENCES, "[1,".into());
    target.migrate();
    target.put_preferences(&source.get_preferences());
    target.put_with_history(&source.get_essay("a1").unwrap(), source.get_history("a1"));
    target.update_practice_log(None, |log| log.merge(source.get_practice_log(None)));
    target.remove_essay("b2");
    target.put_api_key(source.get_api_key().as_ref());
    target.put_tab_copy(&source.get_tab_copy().unwrap());
    target.set_loading_flag();

    let actual = Snapshot { local: dump_storage(&target.local), session: dump_storage(&target.session) };
    assert_eq!(actual, load_fixture());
}

#[test]
fn every_enum_value_keeps_its_stored_name() {
    let fixture: Value = include_str!("../../../tests/stored-enums.json").parse().unwrap();
    assert_round_trip::<Vec<ErrorKind>>(&fixture["kind"]);
    assert_round_trip::<Vec<Sensitivity>>(&fixture["level"]);
    assert_round_trip::<Vec<Dialect>>(&fixture["dialect"]);
    assert_round_trip::<Vec<Language>>(&fixture["language"]);
}

#[test]
fn an_assignment_link_keeps_its_setting_names() {
    let fragment = "task=Describe+a+pet.&points=its+name%0A%E5%A4%A9%E6%B0%94&language=en\
        &min-words=50&max-words=80&feedback=hints&guess=on";
    let assignment = Assignment::from_fragment(fragment).unwrap().unwrap();
    let expected = &load_fixture().local["margin.essay.a1"]["assignment"];
    assert_eq!(&serde_json::to_value(&assignment).unwrap(), expected);
    assert_eq!(assignment.to_fragment(), fragment);
    assert_eq!(
        Assignment::from_fragment("#language=auto&feedback=answers&guess=off"),
        Ok(Some(Assignment::default()))
    );
}
