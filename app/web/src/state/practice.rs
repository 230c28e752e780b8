//! Connects the practice scheduler to the stored results, the learner's corrected errors and the lessons.

use leptos::prelude::*;
use margin_types::{GrammarRule, Message};

use super::{EmbeddingMode, HistoryController, SessionController};
use crate::host;
use crate::lesson_files::load_exercises;
use crate::practice::{Card, Clock, RuleStatus, list_rule_statuses, select_cards, select_session_rules};
use crate::storage::{EssaySession, Outcome, PracticeResult, Store};

#[derive(Clone, Copy)]
pub struct PracticeController {
    /// The rule whose lesson is open.
    pub open_lesson: RwSignal<Option<GrammarRule>>,
    mode: EmbeddingMode,
    session: SessionController,
    history: HistoryController,
}

impl PracticeController {
    pub(super) fn new() -> Self {
        Self {
            open_lesson: RwSignal::default(),
            mode: expect_context(),
            session: expect_context(),
            history: expect_context(),
        }
    }

    /// Returns the cards of the errors that the learner corrected. An embedded page offers only the open essay's.
    fn list_own_cards(self) -> Vec<Card> {
        let essays = if self.mode == EmbeddingMode::Page {
            self.session.with_store(Store::list_non_course_essays)
        } else {
            vec![self.session.get_open_essay()]
        };
        let mut cards = Vec::new();
        for essay in essays {
            let mistakes = self.session.with_store(|store| store.get_history(&essay.id)).mistakes;
            cards.extend(
                mistakes.into_iter().map(|mistake| Card { mistake, essay_id: Some(essay.id.clone()) }),
            );
        }
        cards
    }

    /// Returns the status of each rule that the learner practises, most urgent first, and subscribes to them.
    pub fn list_rule_statuses(self) -> Vec<RuleStatus> {
        self.session.library_changed.track();
        let log = self.session.with_session(EssaySession::get_practice_log);
        let clock =
            Clock { time: host::get_current_time(), utc_offset_minutes: host::get_utc_offset_minutes() };
        list_rule_statuses(&log, &self.list_own_cards(), clock)
    }

    /// Loads the cards of one session, grouped by rule.
    pub fn load_session_cards(self) -> impl Future<Output = Result<Vec<Card>, Message>> {
        let rules = select_session_rules(&self.list_rule_statuses());
        let own_cards = self.list_own_cards();
        let log = self.session.with_session(EssaySession::get_practice_log);
        async move {
            let mut cards = Vec::new();
            for rule in rules {
                cards.extend(select_cards(rule, &own_cards, &load_exercises(rule).await?, &log));
            }
            Ok(cards)
        }
    }

    /// Stores the outcome of `card`, which reschedules its rule.
    pub fn record_outcome(self, card: &Card, outcome: Outcome) {
        let result = PracticeResult { time: host::get_current_time(), card_id: card.compute_id(), outcome };
        self.session.update_session(|session| {
            session.update_practice_log(|log| log.add_result(card.mistake.rule(), result))
        });
        self.session.library_changed.notify();
        let Some(essay_id) = &card.essay_id else { return };
        self.history.update_history(essay_id, |history| {
            for mistake in history.mistakes.iter_mut().filter(|mistake| mistake.is_same_as(&card.mistake)) {
                match outcome {
                    Outcome::Correct => mistake.correct_streak = mistake.correct_streak.saturating_add(1),
                    Outcome::Incorrect => mistake.correct_streak = 0,
                    Outcome::Unsure => (),
                }
            }
        });
    }
}
