//! Schedules each rule with FSRS, and selects the cards of a session.
//!
//! All answers on a rule in one local calendar day form one review. The memory state is computed by replaying them.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use fsrs::FSRS;
use margin_types::GrammarRule;

use super::Card;
use super::progress::{Progress, Score, measure_progress};
use crate::storage::{Outcome, PracticeLog, PracticeResult};

const MAX_SESSION_RULES: usize = 4;
const CARDS_PER_RULE: usize = 3;
/// The probability of recall at which a rule becomes due.
const DESIRED_RETENTION: f32 = 0.9;
const MAX_INTERVAL_DAYS: i64 = 365;
/// A review with a lower accuracy is a lapse. One with any incorrect answer is rated as hard.
const MIN_PASSING_ACCURACY: f32 = 0.6;
const MINUTES_PER_DAY: i64 = 24 * 60;

/// The current time, and the time zone that divides it into days.
#[derive(Clone, Copy)]
pub struct Clock {
    /// In milliseconds since the Unix epoch.
    pub time: u64,
    pub utc_offset_minutes: i64,
}

impl Clock {
    /// Returns the index of the local day of `time`. A future time, from a device with a wrong clock, counts as now.
    fn to_day_index(self, time: u64) -> i64 {
        ((time.min(self.time) / 60_000) as i64 + self.utc_offset_minutes).div_euclid(MINUTES_PER_DAY)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RuleStatus {
    pub rule: GrammarRule,
    /// It is 0 for a rule that is due or overdue.
    pub days_until_due: usize,
    /// `None` if there are too few results.
    pub progress: Option<Progress>,
}

impl RuleStatus {
    pub fn is_due(&self) -> bool {
        self.days_until_due == 0
    }
}

/// The answers on one rule in one day.
struct Review {
    day_index: i64,
    score: Score,
}

/// Returns the status of each rule that has results in `log`, or an unlearned error in `own_cards`. They are sorted by
/// due day, and then by descending number of such errors.
pub fn list_rule_statuses(log: &PracticeLog, own_cards: &[Card], clock: Clock) -> Vec<RuleStatus> {
    let mut unlearned_cards = BTreeMap::<GrammarRule, Vec<&Card>>::new();
    for card in own_cards.iter().filter(|card| !card.mistake.is_learned()) {
        unlearned_cards.entry(card.mistake.rule()).or_default().push(card);
    }
    let today = clock.to_day_index(clock.time);
    let mut statuses = BTreeMap::new();
    for rule in GrammarRule::all() {
        let results = log.list_results(rule);
        let cards = unlearned_cards.remove(&rule).unwrap_or_default();
        let reviews = group_reviews(&results, clock);
        let due_day = match results.last() {
            None if cards.is_empty() => continue,
            None => today,
            Some(last_result) => {
                let earliest_day = clock.to_day_index(last_result.time) + 1;
                // An error that was never practised shows that the rule is not yet applied in writing.
                let has_new_error = cards
                    .iter()
                    .any(|card| card.mistake.correct_streak == 0 && find_last_time(card, &results).is_none());
                compute_due_day(&reviews)
                    .filter(|_| !has_new_error)
                    .map_or(earliest_day, |day| day.max(earliest_day))
            }
        };
        let progress = measure_progress(&Vec::from_iter(reviews.iter().map(|review| review.score)));
        let status = RuleStatus { rule, days_until_due: (due_day - today).max(0) as usize, progress };
        statuses.insert((due_day, Reverse(cards.len()), rule), status);
    }
    statuses.into_values().collect()
}

/// Groups `results`, sorted by time, by day. Only a card's first result of a day counts, since the learner has then
/// seen its answer. A day with only `Unsure` outcomes is omitted.
fn group_reviews(results: &[PracticeResult], clock: Clock) -> Vec<Review> {
    let build_review = |day_results: &[PracticeResult]| {
        let mut seen_ids = BTreeSet::new();
        let first_results = day_results.iter().filter(|result| seen_ids.insert(result.card_id));
        let outcomes: Vec<Outcome> = first_results.map(|result| result.outcome).collect();
        Review { day_index: clock.to_day_index(day_results[0].time), score: Score::from_outcomes(outcomes) }
    };
    results
        .chunk_by(|left, right| clock.to_day_index(left.time) == clock.to_day_index(right.time))
        .map(build_review)
        .filter(|review| review.score.total_count > 0)
        .collect()
}

/// Returns the index of the day on which FSRS schedules the next review, or `None` if `reviews` is empty.
fn compute_due_day(reviews: &[Review]) -> Option<i64> {
    let mut previous_day = reviews.first()?.day_index;
    let fsrs = FSRS::default();
    let mut memory = None;
    let mut interval_days = 0.0;
    for Review { day_index, score } in reviews {
        let states = fsrs.next_states(memory, DESIRED_RETENTION, (day_index - previous_day) as u32).ok()?;
        let state = match score.compute_accuracy() {
            1.0.. => states.good,
            MIN_PASSING_ACCURACY.. => states.hard,
            _ => states.again,
        };
        (memory, interval_days, previous_day) = (Some(state.memory), state.interval, *day_index);
    }
    Some(previous_day + (interval_days.round() as i64).clamp(1, MAX_INTERVAL_DAYS))
}

fn find_last_time(card: &Card, results: &[PracticeResult]) -> Option<u64> {
    let card_id = card.compute_id();
    results.iter().rfind(|result| result.card_id == card_id).map(|result| result.time)
}

/// Returns the rules of the next session. `statuses` must be sorted as `list_rule_statuses` returns them.
pub fn select_session_rules(statuses: &[RuleStatus]) -> Vec<GrammarRule> {
    statuses
        .iter()
        .filter(|status| status.is_due())
        .take(MAX_SESSION_RULES)
        .map(|status| status.rule)
        .collect()
}

/// Selects a session's cards for `rule`: the learner's unlearned errors, and then `exercises` and learned errors.
/// Within each group, the card that was not seen for the longest time comes first.
pub fn select_cards(
    rule: GrammarRule,
    own_cards: &[Card],
    exercises: &[Card],
    log: &PracticeLog,
) -> Vec<Card> {
    let results = log.list_results(rule);
    let mut cards =
        Vec::from_iter(exercises.iter().chain(own_cards).filter(|card| card.mistake.rule() == rule));
    cards.sort_by_key(|card| {
        (card.essay_id.is_none() || card.mistake.is_learned(), find_last_time(card, &results))
    });
    let mut selected_ids = BTreeSet::new();
    cards
        .into_iter()
        .filter(|card| selected_ids.insert(card.compute_id()))
        .take(CARDS_PER_RULE)
        .cloned()
        .collect()
}
