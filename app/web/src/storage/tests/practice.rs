//! The practice log across tabs, backups, courses and releases.

use margin_types::{GrammarRule, Language};
use serde_json::json;

use super::{MemoryBackend, Tab, advance_clock};
use crate::storage::{Mistake, Outcome, PracticeResult};

fn get_rule() -> GrammarRule {
    GrammarRule::from_id("singular-subject").unwrap()
}

fn record_result(tab: &mut Tab, card_id: u32) {
    let result = PracticeResult { time: advance_clock(), card_id, outcome: Outcome::Correct };
    tab.session.update_practice_log(|log| log.add_result(get_rule(), result));
}

fn list_card_ids(tab: &Tab) -> Vec<u32> {
    tab.session.get_practice_log().list_results(get_rule()).iter().map(|result| result.card_id).collect()
}

#[test]
fn the_results_of_two_tabs_survive_a_reload_but_not_a_wipe() {
    let local = MemoryBackend::default();
    let [mut first_tab, mut second_tab] = [Tab::open(&local), Tab::open(&local)];
    record_result(&mut first_tab, 1);
    record_result(&mut second_tab, 2);
    record_result(&mut first_tab, 3);
    second_tab.reload();
    assert_eq!(list_card_ids(&second_tab), [1, 2, 3]);
    second_tab.session.clear_all_data();
    record_result(&mut first_tab, 4);
    assert!(first_tab.session.get_practice_log().is_empty());
}

#[test]
fn a_backup_merges_its_results_once() {
    let [mut source, mut target] = [(); 2].map(|()| Tab::open(&MemoryBackend::default()));
    record_result(&mut source, 1);
    record_result(&mut target, 2);
    let backup = source.session.store.export_backup();
    for _ in 0..2 {
        target.session.restore_backup(&backup).unwrap();
    }
    assert_eq!(list_card_ids(&target), [1, 2]);
}

#[test]
fn course_learners_do_not_share_results() {
    let mut tab = Tab::open(&MemoryBackend::default());
    tab.session.resume(None, Some("s1 https://lms.example/".into()));
    record_result(&mut tab, 1);
    assert_eq!(list_card_ids(&tab), [1]);
    tab.session.resume(None, Some("s2 https://lms.example/".into()));
    assert!(tab.session.get_practice_log().is_empty());
}

#[test]
fn an_unknown_rule_id_is_preserved() {
    let mut tab = Tab::open(&MemoryBackend::default());
    let stored_log = json!({"later-rule": [{"time": 1, "card": 2, "outcome": "correct"}]});
    tab.session.store.local.set_json("margin.practice", &stored_log);
    record_result(&mut tab, 1);
    let actual_log = serde_json::to_value(tab.session.get_practice_log()).unwrap();
    assert_eq!(actual_log["later-rule"], stored_log["later-rule"]);

    let stored_mistake = json!({
        "before": "She ", "typed": "have", "after": " it.", "fixes": ["has"], "kind": "agreement",
        "rule": "later-rule", "language": "en", "times_right": 1,
    });
    let mistake: Mistake = serde_json::from_value(stored_mistake.clone()).unwrap();
    assert_eq!(mistake.rule(), GrammarRule::from_kind(Language::English, mistake.kind));
    assert_eq!(serde_json::to_value(mistake).unwrap(), stored_mistake);
}
