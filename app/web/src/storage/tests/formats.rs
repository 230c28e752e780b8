//! Data from every stored format version opens without loss.

use margin_types::semantics::Task;
use margin_types::{Dialect, Language, Sensitivity};
use serde_json::Value;

use super::open_session;
use crate::storage::{Dismissal, Essay, Preferences, Store, keys};

const VERSION_1: &str = include_str!("../../../tests/stored-1.json");
const VERSION_1_OPTIONAL_FIELDS: &str = include_str!("../../../tests/stored-1-optional.json");
const VERSION_2_BACKUP: &str = include_str!("../../../tests/stored-2.json");

fn open_store(preferences_json: &str) -> Store {
    let mut store = Store::default();
    store.local.set(keys::PREFERENCES, preferences_json.into());
    store.migrate();
    store
}

fn list_texts(store: &Store) -> Vec<String> {
    store.list_essays().into_iter().map(|essay| essay.text).collect()
}

#[test]
fn version_1_migrates_without_loss() {
    let mut store = open_store(VERSION_1);
    let expected = Preferences {
        sensitivity: Sensitivity::Thorough,
        dialect: Dialect::British,
        shows_hints: true,
        dictionary: ["ramen".to_string()].into(),
        dismissals: [Dismissal { before: "She".into(), text: "like".into(), after: "sushi".into() }].into(),
        ..Preferences::default()
    };
    assert_eq!(store.get_preferences(), expected);
    store.migrate();
    assert_eq!(list_texts(&store), ["She like sushi 🍣\n\n“Really?”"]);
}

#[test]
fn the_optional_fields_of_version_1_migrate_without_loss() {
    let store = open_store(VERSION_1_OPTIONAL_FIELDS);
    assert_eq!(
        store.list_essays()[0].task,
        Task { prompt: "Describe your town.".into(), key_points: "its size\n天气".into(), genre: None }
    );
    let preferences = store.get_preferences();
    assert!(
        preferences.is_corrector_enabled
            && preferences.is_qga_enabled
            && preferences.is_multilingual_encoder_enabled
            && preferences.is_language_model_enabled
    );
    assert_eq!(preferences.native_language.unwrap().name(), "Korean");
    assert_eq!(preferences.locale.as_deref(), Some("zh-Hans"));
    assert_eq!(preferences.language, Some(Language::Chinese));
    assert_eq!(preferences.last_language, Some(Language::English));
    let llm = preferences.llm.unwrap();
    assert_eq!(llm.endpoint.model, "small");
    assert_eq!(llm.prompts.unwrap().prompts.len(), 1);
}

#[test]
fn a_version_1_draft_in_session_storage_becomes_an_essay() {
    let mut store = Store::default();
    store.local.set(keys::PREFERENCES, VERSION_1.into());
    store.session.set(keys::PREFERENCES, r#"{"version":1,"draft":"Mine"}"#.into());
    store.migrate();
    assert_eq!(store.list_essays().len(), 2);
    assert_eq!(store.get_tab_copy().unwrap().text, "Mine");
}

#[test]
fn a_version_1_draft_that_is_stored_under_its_legacy_id_is_not_duplicated() {
    let mut store = open_store(r#"{"version":1}"#);
    store.put_essay(&Essay { id: "20e95d34441a53f6".into(), text: "Mine".into(), ..Essay::default() });
    store.session.set(keys::PREFERENCES, r#"{"version":1,"draft":"Mine"}"#.into());
    store.migrate();
    assert_eq!(list_texts(&store), ["Mine"]);
}

#[test]
fn a_backup_essay_that_is_stored_under_its_legacy_id_is_not_duplicated() {
    let mut store = Store::default();
    store.put_essay(&Essay {
        id: "a1".into(),
        text: "Newer.".into(),
        saved_time: u64::MAX,
        ..Essay::default()
    });
    let backup: Value = VERSION_2_BACKUP.parse().unwrap();
    let essay: Essay = serde_json::from_value(backup["essays"][0].clone()).unwrap();
    store.put_essay(&Essay { id: "a70a2001754b0eee".into(), ..essay });
    let mut session = open_session(store);
    session.restore_backup(VERSION_2_BACKUP).unwrap();
    assert_eq!(list_texts(&session.store), ["Newer.", "She has a cat. 🍣"]);
}

#[test]
fn the_content_id_is_stable() {
    let task = Task { prompt: "Describe a pet.".into(), key_points: "its name".into(), genre: None };
    let essay = Essay { id: "a1".into(), text: "She has a cat.".into(), task, ..Essay::default() };
    assert_eq!(essay.compute_content_id(), "531f540fb201c1a");
}

#[test]
fn the_draft_survives_corrupt_preferences() {
    let corrupt_json = r#"{"version":1,"draft":"Hello","level":7}"#;
    let store = open_store(corrupt_json);
    assert_eq!(list_texts(&store), ["Hello"]);
    assert_eq!(store.local.get(keys::CORRUPT_PREFERENCES).as_deref(), Some(corrupt_json));
    assert_eq!(list_texts(&open_store("[1,")), [""; 0]);
}

#[test]
fn a_version_2_backup_round_trips() {
    let mut session = open_session(Store::default());
    assert_eq!(session.restore_backup(VERSION_2_BACKUP).unwrap().essay_count, 1);
    assert_eq!(
        session.store.export_backup().parse::<Value>().unwrap(),
        VERSION_2_BACKUP.parse::<Value>().unwrap()
    );
}

#[test]
fn version_2_keys_open_without_loss() {
    let mut entry = VERSION_2_BACKUP.parse::<Value>().unwrap()["essays"][0].take();
    let history = entry.as_object_mut().unwrap().remove("history").unwrap();
    let mut store = open_store(
        r#"{"version":2,"level":"balanced","dialect":"any","hints":false,"dictionary":[],"dismissed":[]}"#,
    );
    store.local.set("margin.essay.a1", entry.to_string());
    store.local.set("margin.history.a1", history.to_string());
    let mut session = open_session(store);
    session.resume(None, None);
    assert_eq!(serde_json::to_value(session.get_open_essay()).unwrap(), entry);
    assert_eq!(serde_json::to_value(session.store.get_history("a1")).unwrap(), history);
}

#[test]
fn restoring_adds_and_never_replaces() {
    let mut store = Store::default();
    store.put_essay(&Essay {
        id: "a1".into(),
        text: "Newer.".into(),
        saved_time: u64::MAX,
        ..Essay::default()
    });
    let mut session = open_session(store);
    session.restore_backup(VERSION_2_BACKUP).unwrap();
    session.restore_backup(VERSION_2_BACKUP).unwrap();
    assert_eq!(list_texts(&session.store), ["Newer.", "She has a cat. 🍣"]);
    assert_eq!(session.restore_backup(r#"{"version":3}"#).unwrap_err().id, "backup-from-later");
    assert_eq!(session.restore_backup("{}").unwrap_err().id, "not-a-backup");
}

#[test]
fn clearing_all_data_invalidates_the_copy_of_a_frozen_tab() {
    let mut store = open_store(VERSION_1);
    let essay = store.list_essays().remove(0);
    store.clear_all_data(5);
    store.put_tab_copy(&essay);
    assert_eq!(Vec::from_iter(store.local.list_keys()), [keys::CLEAR_TIME]);
    assert_eq!(store.get_tab_copy(), None);
}
