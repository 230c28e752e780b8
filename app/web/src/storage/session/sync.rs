//! Reconciles the open essay with changes from other tabs, and with the copy in a SCORM course.

use super::{EssaySession, SessionEvent, is_major_removal};
use crate::storage::Essay;

impl EssaySession {
    /// Applies other tabs' changes. Every operation calls this first, because a frozen tab gets no storage events.
    pub fn sync(&mut self) {
        if self.store.get_clear_time() != self.clear_time {
            return self.reset_after_clear();
        }
        let previous_id = self.essay.id.clone();
        let forks = self.store.rebase_pending();
        if let Some(fork) = forks.into_iter().find(|fork| fork.original_id == self.essay.id) {
            self.essay = fork.copy;
            self.event = Some(SessionEvent::Forked);
        }
        match self.store.get_essay(&self.essay.id) {
            None if self.store.is_deleted(&self.essay.id) => {
                self.open_new_essay(Essay::default());
                self.event = Some(SessionEvent::Deleted);
            }
            Some(stored_essay) if stored_essay.has_same_content(&self.essay) => self.essay = stored_essay,
            Some(_) if self.essay.is_blank() => self.essay.id = (self.environment.generate_id)(),
            Some(stored_essay) => {
                self.essay =
                    self.store.put_copy(self.essay.clone(), self.store.get_history(&stored_essay.id));
                self.event = Some(SessionEvent::Forked);
            }
            None => (),
        }
        if self.essay.id != previous_id {
            self.store.put_tab_copy(&self.essay);
        }
        self.store.flush();
    }

    /// Calls `sync` and rewrites the tab's copy. Call it on a storage event, and when the page is shown again.
    pub fn refresh(&mut self) {
        self.sync();
        self.store.put_tab_copy(&self.essay);
    }

    /// Opens a blank essay after all data was cleared. In a course, it keeps the learner key and the assignment.
    pub(super) fn reset_after_clear(&mut self) {
        self.clear_time = self.store.get_clear_time();
        self.store.clear_tab_data();
        self.last_deleted = None;
        let previous_essay = std::mem::take(&mut self.essay);
        let is_course = previous_essay.learner_key.is_some();
        self.essay = Essay {
            id: (self.environment.generate_id)(),
            learner_key: previous_essay.learner_key,
            ..Essay::for_assignment(previous_essay.assignment.filter(|_| is_course))
        };
        self.baseline_text.clear();
        self.assessed_text = None;
        self.event = Some(SessionEvent::DataCleared);
    }

    /// Merges the course's copy of the essay, saved at `course_time`. The newer version is opened, unless it lacks
    /// a major part of the older one. The other version becomes a draft.
    pub fn merge_course_copy(&mut self, course_time: u64, course_text: &str) {
        let local_text = self.essay.text.clone();
        if local_text == course_text {
            return;
        }
        let was_replaced_locally = self.store.get_history(&self.essay.id).preserves(course_text);
        let is_course_newer =
            course_time > self.essay.saved_time || local_text.is_empty() && !was_replaced_locally;
        let (newer_text, older_text) =
            if is_course_newer { (course_text, &*local_text) } else { (&*local_text, course_text) };
        let is_conflict = older_text.len() > newer_text.len()
            && is_major_removal(older_text, newer_text)
            && (is_course_newer || !was_replaced_locally);
        let (opened_text, draft_text) =
            if is_conflict { (older_text, newer_text) } else { (newer_text, older_text) };
        if is_conflict || !opened_text.starts_with(draft_text) {
            self.preserve_text(draft_text, None);
        }
        self.essay.accepted_fixes.apply_typed_edit(&local_text, opened_text);
        self.set_open_essay(Essay { text: opened_text.into(), ..self.essay.clone() });
        self.save_essay();
        self.event = self.event.or(is_conflict.then_some(SessionEvent::CourseConflict));
    }
}
