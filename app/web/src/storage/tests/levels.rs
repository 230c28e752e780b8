//! The stored levels, accepted fixes and genre.

use margin_types::edit::TextEdit;
use margin_types::level::CefrLevel;
use margin_types::observation::Genre;
use margin_types::semantics::Task;

use super::{MemoryBackend, Tab, open_session};
use crate::storage::{LevelRange, Store};

const ORIGINAL: &str = "Every day my sister go to school.";
const LOW_RANGE: Option<LevelRange> = Some(LevelRange { low: CefrLevel::A2, high: CefrLevel::B1 });
const HIGH_RANGE: Option<LevelRange> = Some(LevelRange { low: CefrLevel::B1, high: CefrLevel::B2 });

fn open_with_accepted_fix(local: &MemoryBackend) -> Tab {
    let mut tab = Tab::open(local);
    tab.type_text(ORIGINAL);
    let edit = TextEdit::new(20..22, "goes");
    tab.session.accept_edits(edit.apply(ORIGINAL), &[edit], || None);
    tab
}

#[test]
fn a_draft_gets_the_level_of_its_own_text_whichever_comes_first() {
    let mut tab = Tab::open(&MemoryBackend::default());
    tab.type_text("First.");
    tab.session.save_draft(None, false);
    assert!(tab.session.record_level("First.".into(), LOW_RANGE));
    assert!(!tab.session.record_level("First.".into(), LOW_RANGE));
    tab.type_text("First. Second.");
    tab.session.save_draft(None, false);
    tab.type_text("First. Second. Third.");
    assert!(!tab.session.record_level("First. Second.".into(), HIGH_RANGE));
    tab.session.record_level(tab.get_text().into(), HIGH_RANGE);
    tab.session.save_draft(None, false);

    tab.reload();
    let history = tab.session.store.get_history(&tab.get_id());
    assert_eq!(Vec::from_iter(history.drafts.iter().map(|draft| draft.level)), [LOW_RANGE, None, HIGH_RANGE]);
    assert_eq!(history.level, HIGH_RANGE);
}

#[test]
fn accepted_fixes_survive_typing_reloads_and_a_full_storage() {
    let mut random = fastrand::Rng::with_seed(63);
    for _ in 0..50 {
        let local = MemoryBackend::default();
        let mut tab = open_with_accepted_fix(&local);
        let mut expected = ORIGINAL.to_string();
        for _ in 0..12 {
            match random.usize(..5) {
                0 => tab.reload(),
                1 => local.leave_free_bytes(0),
                2 => local.quota.set(None),
                _ => {
                    let prefix = random.choice(["Ébauche. ", "Every day. "]).unwrap();
                    expected.insert_str(0, prefix);
                    tab.type_text(&format!("{prefix}{}", tab.get_text()));
                }
            }
            assert_eq!(tab.session.get_open_essay().build_unassisted_text().as_ref(), Some(&expected));
        }
    }
}

#[test]
fn a_backup_has_the_level_the_genre_and_the_accepted_fixes() {
    let mut tab = open_with_accepted_fix(&MemoryBackend::default());
    tab.session.set_task(Task { genre: Some(Genre::Story), ..Task::default() });
    tab.session.record_level(tab.get_text().into(), LOW_RANGE);
    let mut session = open_session(Store::default());
    session.restore_backup(&tab.session.store.export_backup()).unwrap();
    assert_eq!(session.store.get_essay(&tab.get_id()).as_ref(), Some(tab.session.get_open_essay()));
    assert_eq!(session.store.get_history(&tab.get_id()).level, LOW_RANGE);
}

#[test]
fn a_genre_that_another_tab_chose_does_not_fork_the_essay() {
    let local = MemoryBackend::default();
    let mut tab = open_with_accepted_fix(&local);
    Tab::open(&local).session.set_task(Task { genre: Some(Genre::Essay), ..Task::default() });
    tab.session.refresh();
    assert_eq!(tab.session.take_event(), None);
    assert_eq!(tab.session.get_open_essay().task.genre, Some(Genre::Essay));
}
