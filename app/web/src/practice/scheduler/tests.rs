//! Tests of the schedule and of the selection of cards.

use margin_types::MarkedSentence;

use super::*;

const DAY_MILLISECONDS: u64 = 86_400_000;
/// Noon in UTC.
const START_TIME: u64 = 20_000 * DAY_MILLISECONDS + DAY_MILLISECONDS / 2;

fn get_rule() -> GrammarRule {
    GrammarRule::from_id("singular-subject").unwrap()
}

fn build_clock(day_index: u64) -> Clock {
    Clock { time: START_TIME + day_index * DAY_MILLISECONDS, utc_offset_minutes: 0 }
}

fn build_exercise(subject: &str) -> Card {
    Card::from_exercise(
        get_rule(),
        MarkedSentence { before: subject, incorrect: "go", correct: "goes", after: "." },
    )
}

fn build_own_card(subject: &str, correct_streak: u8) -> Card {
    let mut card = Card { essay_id: Some("a1".into()), ..build_exercise(subject) };
    card.mistake.correct_streak = correct_streak;
    card
}

/// Records one result for each of `outcomes`, each on a different card.
fn add_review(log: &mut PracticeLog, day_index: u64, outcomes: &[Outcome]) {
    for (card_id, &outcome) in (0..).zip(outcomes) {
        log.add_result(get_rule(), PracticeResult { time: build_clock(day_index).time, card_id, outcome });
    }
}

fn get_days_until_due(log: &PracticeLog, day_index: u64) -> u64 {
    list_rule_statuses(log, &[], build_clock(day_index))[0].days_until_due as u64
}

#[test]
fn only_an_unlearned_error_makes_an_unpractised_rule_due() {
    let list_rules = |correct_streak| {
        let own_cards = [build_own_card("She ", correct_streak)];
        select_session_rules(&list_rule_statuses(&PracticeLog::default(), &own_cards, build_clock(0)))
    };
    assert_eq!(list_rules(1), [get_rule()]);
    assert_eq!(list_rules(2), []);
}

#[test]
fn intervals_grow_with_correct_reviews_and_shrink_after_a_lapse() {
    let mut log = PracticeLog::default();
    let mut day_index = 0;
    let mut intervals = Vec::new();
    for outcome in [Outcome::Correct, Outcome::Correct, Outcome::Correct, Outcome::Incorrect] {
        add_review(&mut log, day_index, &[outcome; 3]);
        let interval = get_days_until_due(&log, day_index);
        assert_eq!(get_days_until_due(&log, day_index + interval - 1), 1);
        day_index += interval;
        assert_eq!(get_days_until_due(&log, day_index), 0);
        intervals.push(interval);
    }
    assert_eq!(intervals, [2, 11, 46, 3]);
}

#[test]
fn a_new_error_brings_a_scheduled_rule_forward() {
    let mut log = PracticeLog::default();
    add_review(&mut log, 0, &[Outcome::Correct]);
    add_review(&mut log, 2, &[Outcome::Correct]);
    assert!(get_days_until_due(&log, 3) > 0);
    assert!(list_rule_statuses(&log, &[build_own_card("She ", 0)], build_clock(3))[0].is_due());
}

#[test]
fn a_day_ends_at_local_midnight() {
    let mut log = PracticeLog::default();
    add_review(&mut log, 0, &[Outcome::Incorrect]);
    let is_due = |utc_offset_minutes| {
        let clock = Clock { time: START_TIME + DAY_MILLISECONDS / 4, utc_offset_minutes };
        list_rule_statuses(&log, &[], clock)[0].is_due()
    };
    assert_eq!([0, 8 * 60].map(is_due), [false, true]);
}

#[test]
fn own_errors_precede_the_exercises_that_were_not_seen_lately() {
    let exercises = ["A ", "B ", "C "].map(build_exercise);
    let own_cards = [build_own_card("Learned ", 2), build_own_card("Own ", 0), build_own_card("Own ", 0)];
    let mut log = PracticeLog::default();
    log.add_result(
        get_rule(),
        PracticeResult { time: 1, card_id: exercises[0].compute_id(), outcome: Outcome::Correct },
    );
    let cards = select_cards(get_rule(), &own_cards, &exercises, &log);
    assert_eq!(Vec::from_iter(cards.iter().map(|card| &card.mistake.before)), ["Own ", "B ", "C "]);
}

#[test]
fn random_histories_satisfy_the_schedule_invariants() {
    let mut random = fastrand::Rng::with_seed(19);
    for _ in 0..100 {
        let mut log = PracticeLog::default();
        let mut device_logs = [PracticeLog::default(), PracticeLog::default()];
        let mut day_index = 0;
        for _ in 0..random.usize(1..10) {
            day_index += random.u64(1..60);
            let choices = [Outcome::Correct, Outcome::Correct, Outcome::Incorrect, Outcome::Unsure];
            let outcomes = Vec::from_iter((0..3).filter_map(|_| random.choice(choices)));
            let get_interval = |outcomes: &[Outcome]| {
                let mut log = log.clone();
                add_review(&mut log, day_index, outcomes);
                get_days_until_due(&log, day_index)
            };
            let interval = get_interval(&outcomes);
            assert!((1..=MAX_INTERVAL_DAYS as u64).contains(&interval));
            assert_eq!(get_interval(&[&outcomes[..], &[Outcome::Unsure]].concat()), interval);
            if outcomes != [Outcome::Unsure; 3] {
                let bounds = get_interval(&[Outcome::Incorrect])..=get_interval(&[Outcome::Correct]);
                assert!(bounds.contains(&interval), "{interval} is outside {bounds:?}");
            }
            add_review(&mut log, day_index, &outcomes);
            add_review(&mut device_logs[random.usize(..2)], day_index, &outcomes);

            // Repeating a card on the same day does not change the schedule.
            let mut repeated_log = log.clone();
            let time = build_clock(day_index).time + 1;
            repeated_log
                .add_result(get_rule(), PracticeResult { time, card_id: 0, outcome: Outcome::Correct });
            let clock = Clock { time, utc_offset_minutes: 0 };
            assert_eq!(list_rule_statuses(&repeated_log, &[], clock), list_rule_statuses(&log, &[], clock));
        }
        for [first_index, second_index] in [[0, 1], [1, 0]] {
            let mut merged_log = device_logs[first_index].clone();
            merged_log.merge(device_logs[second_index].clone());
            assert_eq!(merged_log, log);
        }
    }
}
