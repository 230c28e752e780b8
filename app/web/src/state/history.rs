//! The open essay's drafts, and the record of the errors that were corrected in it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use margin_types::statistics::{ErrorCounts, count_words};
use margin_types::suggestions::AnswerVerdict;
use margin_types::{Message, message};

use super::{
    AnswerVerifier, CheckController, CheckStatus, EditorState, EmbeddingMode, InputKind, SessionController,
};
use crate::correction_tracker::{CorrectionTracker, MistakeUpdate};
use crate::host;
use crate::storage::{History, Mistake};

/// Minimum interval between periodic drafts.
const DRAFT_INTERVAL_MILLISECONDS: u64 = 30 * 60 * 1000;
/// A shorter text gets no periodic draft.
const MIN_DRAFT_WORDS: usize = 20;

#[derive(Clone, Copy)]
pub struct HistoryController {
    /// Whether the text was opened, pasted or imported, and no check of it has finished yet.
    pub(super) is_new_text: StoredValue<bool>,
    pub(super) correction_tracker: StoredValue<CorrectionTracker>,
    mode: EmbeddingMode,
    editor: EditorState,
    session: SessionController,
    checking: CheckController,
    verifier: AnswerVerifier,
}

impl HistoryController {
    pub(super) fn new() -> Self {
        Self {
            is_new_text: StoredValue::default(),
            correction_tracker: StoredValue::default(),
            mode: expect_context(),
            editor: expect_context(),
            session: expect_context(),
            checking: expect_context(),
            verifier: expect_context(),
        }
    }

    /// Counts the findings by kind. Returns `None` unless a check of the current text has finished.
    pub fn count_errors(self) -> Option<ErrorCounts> {
        let is_checked = matches!(*self.checking.status.read(), CheckStatus::Checked(coverage) if coverage.has_checked_text);
        let annotated_text = self.editor.annotated_text.read();
        let findings = annotated_text.annotations().iter().map(|annotation| &annotation.finding);
        is_checked.then(|| ErrorCounts::from_findings(annotated_text.text(), findings))
    }

    /// Returns the caveat that a report needs if its notes do not cover the whole text.
    pub fn describe_unchecked_text(self) -> Option<Message> {
        match *self.checking.status.read() {
            CheckStatus::Checked(coverage) if coverage.has_checked_text => coverage.notice(),
            _ => Some(message!("report-unchecked")),
        }
    }

    /// Loads the open essay's history, and subscribes to it.
    pub fn load_history(self) -> History {
        self.session.library_changed.track();
        let essay_id = self.session.with_open_essay(|essay| essay.id.clone());
        self.session.with_store(|store| store.get_history(&essay_id))
    }

    pub fn update_history(self, essay_id: &str, change: impl FnOnce(&mut History)) {
        self.session.update_session(|session| session.update_history(essay_id, change));
        self.session.library_changed.notify();
    }

    /// Saves the text as a draft. Only a periodic draft can be evicted.
    pub fn save_draft(self, is_periodic: bool) {
        let error_counts = untrack(|| self.count_errors());
        self.session.update_session(|session| session.save_draft(error_counts, is_periodic));
        self.session.library_changed.notify();
    }

    /// Resets the tracking state for a newly opened essay.
    pub(super) fn on_essay_opened(self) {
        self.is_new_text.set_value(true);
        self.correction_tracker.set_value(CorrectionTracker::default());
    }

    /// Records the state of the text. It must be called just before corrections are applied.
    pub(super) fn prepare_for_corrections(self) {
        self.save_draft_if_due();
        self.correction_tracker
            .write_value()
            .track_annotations(&self.editor.annotated_text.read_untracked(), None);
    }

    pub(super) fn on_check_finished(self) {
        if std::mem::take(&mut *self.is_new_text.write_value()) {
            self.save_draft_if_due();
        }
        if self.mode != EmbeddingMode::Widget {
            self.update_mistakes();
        }
    }

    fn save_draft_if_due(self) {
        let last_draft_time = untrack(|| self.load_history()).drafts.last().map_or(0, |draft| draft.time);
        let is_due = host::get_current_time().saturating_sub(last_draft_time) > DRAFT_INTERVAL_MILLISECONDS;
        if is_due && count_words(self.editor.annotated_text.read_untracked().text()) >= MIN_DRAFT_WORDS {
            self.save_draft(true);
        }
    }

    fn update_mistakes(self) {
        let is_typing = self.editor.last_input_kind.get_value() != InputKind::Other;
        let caret = is_typing.then(|| self.editor.get_selection().end);
        let updates = self.editor.annotated_text.with_untracked(|annotated_text| {
            let mut tracker = self.correction_tracker.write_value();
            let updates = tracker.update_mistakes(annotated_text, untrack(|| self.session.is_hints_only()));
            tracker.track_annotations(annotated_text, caret);
            updates
        });
        if updates.is_empty() {
            return;
        }
        let mut unverified_mistakes = Vec::new();
        self.update_open_history(|history| {
            for MistakeUpdate { removed, added, needs_verification } in updates {
                if let Some(removed) = removed {
                    history.mistakes.retain(|mistake| !mistake.is_same_as(&removed));
                }
                match added {
                    Some(mistake) if needs_verification => unverified_mistakes.push(mistake),
                    Some(mistake) => history.add_mistake(mistake),
                    None => (),
                }
            }
        });
        for mistake in unverified_mistakes {
            self.add_mistake_if_verified(mistake);
        }
    }

    fn add_mistake_if_verified(self, mistake: Mistake) {
        let verification = self.verifier.verify_answer((&mistake).into(), mistake.corrections[0].clone());
        spawn_local(async move {
            let is_correct = verification.await.is_ok_and(|result| result.verdict == AnswerVerdict::Correct);
            if is_correct && self.correction_tracker.read_value().is_current(&mistake) {
                self.update_open_history(|history| history.add_mistake(mistake));
            }
        });
    }

    fn update_open_history(self, change: impl FnOnce(&mut History)) {
        let essay_id = self.session.with_session(|session| session.get_open_essay().id.clone());
        self.update_history(&essay_id, change);
    }
}
