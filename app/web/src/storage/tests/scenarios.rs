//! Specific sequences of operations, each with its expected result.

use margin_types::assignment::Assignment;

use super::{MemoryBackend, Tab, advance_clock, list_reachable_texts, open_persisted};
use crate::storage::backup::RestoreSummary;
use crate::storage::{Essay, Preferences, SessionEvent, StorageError};

const ESSAY_TEXT: &str = "Last summer we went to the coast and stayed with my aunt.";

fn open_tab_with_essay() -> Tab {
    let mut tab = Tab::open(&MemoryBackend::default());
    tab.type_text(ESSAY_TEXT);
    tab
}

fn list_persisted_texts(tab: &Tab) -> Vec<String> {
    list_reachable_texts(&open_persisted(&tab.local)).into_iter().map(|(_, text)| text).collect()
}

#[test]
fn an_emptied_essay_is_listed_while_it_has_drafts() {
    let mut tab = open_tab_with_essay();
    tab.type_text("");
    tab.session.create_essay(Essay::default());
    assert_eq!(list_persisted_texts(&tab), [ESSAY_TEXT, ""]);
}

#[test]
fn periodic_drafts_never_evict_a_removed_text() {
    let mut tab = open_tab_with_essay();
    tab.session.save_draft(None, true);
    tab.type_text(&format!("{ESSAY_TEXT} It rained."));
    tab.type_text("x");
    for index in 0..50 {
        tab.type_text(&format!("x{index}"));
        tab.session.save_draft(None, true);
    }
    let texts = list_persisted_texts(&tab);
    assert!(texts.len() < 25 && texts[1].ends_with("It rained."), "{texts:?}");
}

#[test]
fn a_title_from_another_tab_survives_typing() {
    let mut first_tab = open_tab_with_essay();
    Tab::open(&first_tab.local).session.set_title("Summer".into());
    first_tab.type_text(&format!("{ESSAY_TEXT} It rained."));
    let essays = open_persisted(&first_tab.local).list_essays();
    assert_eq!(essays.iter().map(|essay| essay.title.as_str()).collect::<Vec<_>>(), ["Summer"]);
}

#[test]
fn a_deleted_essay_stays_deleted_until_it_is_restored_with_its_history() {
    let mut first_tab = open_tab_with_essay();
    first_tab.type_text("A new start with other words.");
    let mut second_tab = Tab::open(&first_tab.local);
    let backup = first_tab.session.store.export_backup();
    let expected = list_persisted_texts(&first_tab);
    first_tab.session.delete_essay(&first_tab.get_id());
    second_tab.reload();
    assert_eq!(second_tab.get_text(), "");
    assert_eq!(list_persisted_texts(&first_tab), [""; 0]);

    first_tab.session.undo_delete();
    assert_eq!(list_persisted_texts(&first_tab), expected);
    first_tab.session.delete_essay(&first_tab.session.store.list_essays()[0].id);
    second_tab.session.restore_backup(&backup).unwrap();
    assert_eq!(list_persisted_texts(&first_tab), expected);
}

#[test]
fn a_restore_keeps_the_settings_and_counts_essays_over_the_quota() {
    let mut source = open_tab_with_essay();
    source.session.create_essay(Essay { text: ESSAY_TEXT.repeat(20), ..Essay::default() });
    let dictionary = ["ramen".to_string()].into();
    source.session.store.put_preferences(&Preferences { dictionary, ..Preferences::default() });

    let mut target = Tab::open(&MemoryBackend::default());
    target.session.store.put_preferences(&Preferences { shows_hints: true, ..Preferences::default() });
    target.local.leave_free_bytes(500);
    let summary = target.session.restore_backup(&source.session.store.export_backup()).unwrap();
    assert_eq!(summary, RestoreSummary { essay_count: 2, unsaved_count: 1, has_skipped_settings: true });
    let preferences = target.session.store.get_preferences();
    assert!(preferences.shows_hints && preferences.dictionary.contains("ramen"));
}

#[test]
fn full_storage_keeps_the_old_text_until_its_draft_fits() {
    let mut tab = open_tab_with_essay();
    tab.local.leave_free_bytes(0);
    tab.type_text("x");
    assert_eq!(tab.session.store.get_error(), Some(StorageError::Full));
    assert!(tab.session.store.has_unsaved_text());
    assert_eq!(list_persisted_texts(&tab), [ESSAY_TEXT]);

    tab.local.quota.set(None);
    tab.reload();
    assert_eq!(list_persisted_texts(&tab), [ESSAY_TEXT, "x"]);
    assert_eq!(tab.session.store.get_error(), None);
}

#[test]
fn an_essay_follows_a_change_to_its_assignments_settings() {
    let parse_assignment = |fragment| Assignment::from_fragment(fragment).unwrap();
    let mut tab = Tab::open(&MemoryBackend::default());
    tab.session.resume(parse_assignment("task=Summer&max-words=100"), None);
    tab.type_text(ESSAY_TEXT);
    tab.session.resume(parse_assignment("task=Winter&max-words=100"), None);
    assert_eq!(tab.get_text(), "");
    tab.session.resume(parse_assignment("task=Summer&max-words=200"), None);
    assert_eq!(tab.get_text(), ESSAY_TEXT);
    assert_eq!(tab.session.get_open_essay().assignment, parse_assignment("task=Summer&max-words=200"));
}

#[test]
fn assignments_without_a_prompt_have_separate_essays() {
    let parse_assignment = |fragment| Assignment::from_fragment(fragment).unwrap();
    let mut tab = Tab::open(&MemoryBackend::default());
    tab.session.resume(parse_assignment("max-words=100"), None);
    tab.type_text(ESSAY_TEXT);
    tab.session.resume(parse_assignment("max-words=200"), None);
    assert_eq!(tab.get_text(), ESSAY_TEXT);
    tab.type_text("Another week.");
    tab.session.resume(parse_assignment("max-words=100"), None);
    assert_eq!(tab.get_text(), ESSAY_TEXT);
}

#[test]
fn a_course_essay_stored_under_a_package_revision_opens_for_its_learner_only() {
    let build_key = |learner, revision| {
        format!("{learner} https://lms.example/pluginfile.php/9/mod_scorm/content/{revision}/")
    };
    let mut tab = Tab::open(&MemoryBackend::default());
    tab.session.create_essay(Essay {
        text: ESSAY_TEXT.into(),
        learner_key: Some(build_key("s1", 7)),
        ..Essay::default()
    });
    tab.session.resume(None, Some(build_key("s2", 0)));
    assert_eq!(tab.get_text(), "");
    tab.session.resume(None, Some(build_key("s1", 0)));
    assert_eq!(tab.get_text(), ESSAY_TEXT);
}

#[test]
fn the_course_copy_never_replaces_a_text_without_a_draft() {
    let long_text = ESSAY_TEXT.repeat(30);
    let mut tab = Tab::open(&MemoryBackend::default());
    tab.type_text(&long_text);
    tab.session.merge_course_copy(advance_clock(), &format!("{ESSAY_TEXT}x"));
    assert_eq!(tab.session.take_event(), Some(SessionEvent::CourseConflict));
    assert_eq!(list_persisted_texts(&tab), [format!("{ESSAY_TEXT}x"), long_text.clone()]);

    let revised_text = long_text.replacen("summer", "year", 1);
    tab.session.merge_course_copy(advance_clock(), &revised_text);
    assert_eq!(tab.session.take_event(), None);
    assert_eq!(list_persisted_texts(&tab)[1..], [long_text, revised_text]);
}
