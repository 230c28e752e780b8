//! The results of practice. Schedules are computed from them and not stored, so two logs merge by set union.

use std::collections::{BTreeMap, BTreeSet};

use margin_types::GrammarRule;
use serde::{Deserialize, Serialize};

use super::Store;
use super::keys::build_practice_key;

/// The oldest results beyond this count are evicted.
const MAX_RESULTS_PER_RULE: usize = 45;

/// The outcome of the first attempt at a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Correct,
    Incorrect,
    /// The verifier could not decide. It counts neither for nor against the learner.
    Unsure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PracticeResult {
    pub time: u64,
    /// A hash of the card's sentence.
    #[serde(rename = "card")]
    pub card_id: u32,
    pub outcome: Outcome,
}

/// The results by rule id. The ids are strings, so that those of a later release are preserved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PracticeLog(BTreeMap<String, BTreeSet<PracticeResult>>);

impl PracticeLog {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the results of `rule`, oldest first.
    pub fn list_results(&self, rule: GrammarRule) -> Vec<PracticeResult> {
        self.0.get(rule.id()).into_iter().flatten().copied().collect()
    }

    pub fn add_result(&mut self, rule: GrammarRule, result: PracticeResult) {
        self.merge(Self([(rule.id().into(), [result].into())].into()));
    }

    /// Adds the results of `other`. This is commutative and idempotent.
    pub fn merge(&mut self, other: Self) {
        for (rule_id, other_results) in other.0 {
            let results = self.0.entry(rule_id).or_default();
            results.extend(other_results);
            while results.len() > MAX_RESULTS_PER_RULE {
                results.pop_first();
            }
        }
    }
}

impl Store {
    /// Returns the log of the course learner `learner_key`, or with `None` the log outside courses.
    pub(super) fn get_practice_log(&self, learner_key: Option<&str>) -> PracticeLog {
        self.local.get_json(&build_practice_key(learner_key)).unwrap_or_default()
    }

    /// Applies `change` to the stored log. It is read again first, so that another tab's results are kept.
    pub(super) fn update_practice_log(
        &mut self,
        learner_key: Option<&str>,
        change: impl FnOnce(&mut PracticeLog),
    ) {
        let mut log = self.get_practice_log(learner_key);
        change(&mut log);
        if !log.is_empty() {
            self.local.set_json(&build_practice_key(learner_key), &log);
        }
    }
}
