//! An essay's history: its earlier drafts, its estimated level, and the mistakes that the learner corrected in it.

use margin_types::level::{CefrLevel, LevelEstimate};
use margin_types::statistics::{ErrorCounts, count_words};
use margin_types::{ErrorKind, GrammarRule, Language, MarkedSentence};
use serde::{Deserialize, Serialize};

const MAX_PERIODIC_DRAFTS: usize = 20;
const MAX_MISTAKE_COUNT: usize = 100;
/// The number of consecutive correct answers after which a mistake counts as learned.
const MIN_LEARNED_STREAK: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// Sorted by time, oldest first.
    pub drafts: Vec<Draft>,
    pub mistakes: Vec<Mistake>,
    /// The level at the essay's last assessment. It is not in `Essay`, which is written only when it is edited.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<LevelRange>,
}

/// The stored part of a `LevelEstimate`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelRange {
    pub low: CefrLevel,
    pub high: CefrLevel,
}

impl From<&LevelEstimate> for LevelRange {
    fn from(estimate: &LevelEstimate) -> Self {
        Self { low: estimate.low, high: estimate.high }
    }
}

impl std::fmt::Display for LevelRange {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.low.format_range_to(self.high))
    }
}

/// A snapshot of an essay's text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub time: u64,
    pub text: String,
    #[serde(rename = "tally")]
    pub error_counts: ErrorCounts,
    /// Whether `error_counts` has only the word count, because no check of the text had finished.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unchecked: bool,
    /// Whether it was saved only because the draft interval elapsed. Only periodic drafts are evicted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_periodic: bool,
    /// `None` if the text was not assessed, or got no level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<LevelRange>,
}

impl Draft {
    /// Creates a permanent draft. `error_counts` is `None` if `text` is unchecked.
    pub fn new(time: u64, text: &str, error_counts: Option<ErrorCounts>) -> Self {
        Self {
            time,
            text: text.into(),
            is_unchecked: error_counts.is_none(),
            error_counts: error_counts
                .unwrap_or_else(|| ErrorCounts { word_count: count_words(text), ..ErrorCounts::default() }),
            is_periodic: false,
            level: None,
        }
    }
}

/// An error that the learner confirmed by correcting it. It is stored as a practice exercise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The part of the sentence that precedes `original`.
    pub before: String,
    #[serde(rename = "typed")]
    pub original: String,
    /// The part of the sentence that follows `original`.
    pub after: String,
    /// The accepted answers. The first is the correction that the learner made.
    #[serde(rename = "fixes")]
    pub corrections: Vec<String>,
    pub kind: ErrorKind,
    /// The id of the grammar rule. It is a string, so that an id from a later release is preserved.
    #[serde(rename = "rule", default, skip_serializing_if = "Option::is_none")]
    pub rule_id: Option<String>,
    pub language: Language,
    /// The number of consecutive correct answers in practice.
    #[serde(rename = "times_right")]
    pub correct_streak: u8,
}

impl Mistake {
    /// Returns the stored rule, or the general rule of `kind` if its id is missing or unknown.
    pub fn rule(&self) -> GrammarRule {
        let stored_rule = self.rule_id.as_deref().and_then(GrammarRule::from_id);
        stored_rule.unwrap_or_else(|| GrammarRule::from_kind(self.language, self.kind))
    }

    /// Returns the sentence with its first correction.
    pub fn to_marked_sentence(&self) -> MarkedSentence<'_> {
        let correct = self.corrections.first().unwrap_or(&self.original);
        MarkedSentence { before: &self.before, incorrect: &self.original, correct, after: &self.after }
    }

    pub fn is_learned(&self) -> bool {
        self.correct_streak >= MIN_LEARNED_STREAK
    }

    /// Returns whether both are the same error in the same sentence.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.before == other.before && self.original == other.original && self.after == other.after
    }
}

impl History {
    /// Returns whether `text` is empty, or a permanent draft contains it.
    pub fn preserves(&self, text: &str) -> bool {
        text.is_empty() || self.drafts.iter().any(|draft| !draft.is_periodic && draft.text.contains(text))
    }

    /// Inserts `draft`, or merges it into a draft with the same text. At `MAX_PERIODIC_DRAFTS`, the oldest periodic
    /// draft is evicted. The first draft is exempt, because it is the baseline for measuring progress.
    pub fn add_draft(&mut self, draft: Draft) {
        match self.drafts.iter_mut().find(|existing| existing.text == draft.text) {
            Some(existing) => {
                existing.is_periodic &= draft.is_periodic;
                existing.level = existing.level.or(draft.level);
                if existing.is_unchecked && !draft.is_unchecked {
                    existing.error_counts = draft.error_counts;
                    existing.is_unchecked = false;
                }
            }
            None => {
                let index = self.drafts.partition_point(|existing| existing.time <= draft.time);
                self.drafts.insert(index, draft);
            }
        }
        let evictable_indices: Vec<usize> =
            (1..self.drafts.len()).filter(|&index| self.drafts[index].is_periodic).collect();
        if evictable_indices.len() >= MAX_PERIODIC_DRAFTS {
            self.drafts.remove(evictable_indices[0]);
        }
    }

    /// Records the `level` of the essay's current `text`. A draft with that text gets it too, unless it has one.
    pub fn set_level(&mut self, text: &str, level: Option<LevelRange>) {
        self.level = level;
        if let Some(draft) = self.drafts.iter_mut().find(|draft| draft.text == text) {
            draft.level = draft.level.or(level);
        }
    }

    /// Adds the drafts and mistakes of another copy of this history. An existing mistake or level is not replaced.
    pub fn merge(&mut self, other: Self) {
        self.level = self.level.or(other.level);
        for draft in other.drafts {
            self.add_draft(draft);
        }
        for mistake in other.mistakes {
            if !self.mistakes.iter().any(|existing| existing.is_same_as(&mistake)) {
                self.add_mistake(mistake);
            }
        }
    }

    /// Appends `mistake`, replacing an earlier record of it. The oldest beyond `MAX_MISTAKE_COUNT` are evicted.
    pub fn add_mistake(&mut self, mistake: Mistake) {
        self.mistakes.retain(|existing| !existing.is_same_as(&mistake));
        self.mistakes.push(mistake);
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MAX_MISTAKE_COUNT));
    }
}
