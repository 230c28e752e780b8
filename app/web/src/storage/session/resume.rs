//! Selects the essay to open when the page loads.

use margin_types::assignment::Assignment;
use margin_types::course::remove_package_revision;

use super::EssaySession;
use crate::storage::Essay;

impl EssaySession {
    /// Opens this tab's last essay, or else the most recent one, among those of `assignment` and `learner_key`.
    /// Creates an essay if there is none.
    pub fn resume(&mut self, assignment: Option<Assignment>, learner_key: Option<String>) {
        self.sync();
        let mut candidates = Vec::from_iter(self.recover_tab_copy());
        candidates.extend(self.store.list_essays());
        candidates.retain(|essay| essay.learner_key.as_deref().map(remove_package_revision) == learner_key);
        let is_course = learner_key.is_some();
        let Some(essay) = self.select_essay(&candidates, assignment.as_ref(), is_course) else {
            return self.create_essay(Essay { learner_key, ..Essay::for_assignment(assignment) });
        };
        self.set_open_essay(essay.clone());
        if let Some(assignment) = assignment
            && self.essay.assignment.as_ref() != Some(&assignment)
        {
            self.replace_assignment(assignment, is_course);
        }
        // A course has no essay list, so the essays from earlier uploads of the package become drafts.
        if is_course {
            for candidate in &candidates {
                if candidate.id != self.essay.id {
                    self.preserve_text(&candidate.text, None);
                }
            }
        }
    }

    /// Returns the first of `candidates` that matches `assignment`. An exact match takes precedence.
    fn select_essay<'a>(
        &self,
        candidates: &'a [Essay],
        assignment: Option<&Assignment>,
        is_course: bool,
    ) -> Option<&'a Essay> {
        let is_tab_essay = |essay: &&Essay| self.store.get_tab_copy().is_some_and(|copy| copy.id == essay.id);
        let iter_non_empty = || candidates.iter().filter(|essay| self.store.has_content(essay));
        let Some(assignment) = assignment else {
            return candidates.first().filter(is_tab_essay).or_else(|| iter_non_empty().next());
        };
        let has_same_settings = |essay: &&Essay| essay.assignment.as_ref() == Some(assignment);
        let has_same_prompt = |essay: &Essay| {
            essay.assignment.as_ref().is_some_and(|stored| stored.task.prompt == assignment.task.prompt)
        };
        // A teacher may change an assignment's settings. In a course, the learner key alone identifies the lesson.
        iter_non_empty()
            .find(has_same_settings)
            .or_else(|| iter_non_empty().find(|essay| is_course || has_same_prompt(essay)))
    }

    /// Applies an assignment's changed settings to the open essay.
    fn replace_assignment(&mut self, assignment: Assignment, is_course: bool) {
        // Without a prompt this may be a different assignment, so the earlier assignment keeps the original essay.
        if !is_course && assignment.task.prompt.is_empty() {
            self.essay = self.store.put_copy(self.essay.clone(), self.store.get_history(&self.essay.id));
        }
        self.essay.task = assignment.task.clone();
        self.essay.assignment = Some(assignment);
        self.save_essay();
    }

    /// Reconciles this tab's copy of its essay with `localStorage` after a reload. Returns the resulting open essay.
    fn recover_tab_copy(&mut self) -> Option<Essay> {
        let copy = self.store.get_tab_copy().filter(|copy| !self.store.is_deleted(&copy.id))?;
        match self.store.get_essay(&copy.id) {
            // `localStorage` was full, so it holds an earlier version of the copy.
            Some(stored_essay) if stored_essay.saved_time < copy.saved_time => {
                self.set_open_essay(Essay { text: stored_essay.text, ..copy.clone() });
                self.replace_text(copy.text, copy.accepted_fixes, || None);
            }
            stored_essay => {
                if stored_essay.is_none() && !copy.is_blank() {
                    self.store.put_essay(&copy);
                }
                self.set_open_essay(copy);
                self.sync();
            }
        }
        Some(self.essay.clone())
    }
}
