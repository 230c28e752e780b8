//! The stored form of an essay.

use margin_types::assignment::Assignment;
use margin_types::semantics::Task;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::accepted_fixes::AcceptedFixes;

const MAX_DISPLAY_NAME_CHARACTERS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Essay {
    pub id: String,
    /// If empty, the first line of `text` is displayed instead.
    pub title: String,
    pub text: String,
    #[serde(rename = "accepted", skip_serializing_if = "AcceptedFixes::is_empty")]
    pub accepted_fixes: AcceptedFixes,
    pub task: Task,
    pub assignment: Option<Assignment>,
    /// The learner and lesson of an essay written in a SCORM course. Such an essay is shown only in that course.
    #[serde(rename = "learner")]
    pub learner_key: Option<String>,
    /// In milliseconds since the Unix epoch, like every stored time.
    #[serde(rename = "saved")]
    pub saved_time: u64,
}

impl Essay {
    /// Returns a blank essay with the task of `assignment` and no id.
    pub fn for_assignment(assignment: Option<Assignment>) -> Self {
        let task = assignment.as_ref().map(|assignment| assignment.task.clone()).unwrap_or_default();
        Self { task, assignment, ..Self::default() }
    }

    /// Returns the start of the title, or of the first line if there is no title.
    pub fn display_name(&self) -> String {
        let full_name = if self.title.trim().is_empty() {
            self.text.trim().lines().next().unwrap_or_default()
        } else {
            &self.title
        };
        full_name.chars().take(MAX_DISPLAY_NAME_CHARACTERS).collect()
    }

    /// Returns whether the learner has entered nothing. A task that comes from an assignment does not count.
    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && self.title.is_empty() && (self.task.is_empty() || self.assignment.is_some())
    }

    /// Returns `text` with its accepted fixes reverted, or `None` if it has none.
    pub fn build_unassisted_text(&self) -> Option<String> {
        self.accepted_fixes.build_unassisted_text(&self.text)
    }

    /// Compares the text and the task. The genre is a setting, so a change to it makes no new version.
    pub(super) fn has_same_content(&self, other: &Self) -> bool {
        self.text == other.text && Task { genre: other.task.genre, ..self.task.clone() } == other.task
    }

    /// Returns an id for a copy of this essay: a hash of its id, text and task. Importing the same essay twice
    /// therefore yields one copy. The id is stored, so the hash must be the same in every release.
    pub(super) fn compute_content_id(&self) -> String {
        // The separator never occurs in UTF-8.
        let bytes = [&self.id, &self.text, &self.task.prompt, &self.task.key_points]
            .map(String::as_bytes)
            .join(&0xff);
        format!("{:x}", xxh3_64(&bytes))
    }
}
