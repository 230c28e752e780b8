//! One tab's open essay, and the operations on it. This module uses no browser API, so it is tested natively.

mod resume;
mod sync;

use margin_types::edit::TextEdit;
use margin_types::semantics::Task;
use margin_types::statistics::{ErrorCounts, count_words};

use super::accepted_fixes::AcceptedFixes;
use super::{Draft, Essay, History, LevelRange, PracticeLog, Store};

/// A removal is major if it has at least this many words, and at least half of the text's words.
const MIN_REMOVED_WORDS: usize = 3;
/// A removal is also major if it has at least this many words, and at least a tenth of the text's words.
const MIN_LONG_PASSAGE_WORDS: usize = 50;

/// The clock and the id generator, which tests replace.
#[derive(Clone, Copy)]
pub struct Environment {
    /// Returns milliseconds since the Unix epoch.
    pub get_time: fn() -> u64,
    pub generate_id: fn() -> String,
}

/// A change to the open essay that the learner must be told about, usually caused by another tab or device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SessionEvent {
    /// The essay changed in another tab, so this tab's version became a separate essay.
    Forked,
    /// The essay was deleted in another tab, and a blank essay is open.
    Deleted,
    /// All data was cleared, and a blank essay is open.
    DataCleared,
    /// The course and this browser held different versions. The longer is open, and the other is a draft.
    CourseConflict,
}

/// The essay that is open in this tab. Every change to it is saved to `store`.
pub struct EssaySession {
    pub store: Store,
    environment: Environment,
    /// The open essay.
    essay: Essay,
    /// The text before the current sequence of deletions, so that holding Backspace counts as one removal.
    baseline_text: String,
    /// The last assessed text of the open essay, with its level, for a draft that is saved later.
    assessed_text: Option<(String, LevelRange)>,
    /// The value of `Store::get_clear_time` at the last sync.
    clear_time: Option<u64>,
    /// The essay and history that `undo_delete` restores.
    last_deleted: Option<(Essay, History)>,
    event: Option<SessionEvent>,
}

/// Returns whether replacing `old_text` with `new_text` removes enough words that a draft must be saved first.
fn is_major_removal(old_text: &str, new_text: &str) -> bool {
    let removed_word_count = count_words(&old_text[TextEdit::between(old_text, new_text).span]);
    let divisor = if removed_word_count >= MIN_LONG_PASSAGE_WORDS { 10 } else { 2 };
    removed_word_count >= MIN_REMOVED_WORDS && divisor * removed_word_count >= count_words(old_text)
}

impl EssaySession {
    pub fn new(store: Store, environment: Environment) -> Self {
        Self {
            clear_time: store.get_clear_time(),
            store,
            environment,
            essay: Essay { id: (environment.generate_id)(), ..Essay::default() },
            baseline_text: String::new(),
            assessed_text: None,
            last_deleted: None,
            event: None,
        }
    }

    pub fn get_open_essay(&self) -> &Essay {
        &self.essay
    }

    /// Returns the essay that `undo_delete` would restore.
    pub fn get_last_deleted(&self) -> Option<&Essay> {
        self.last_deleted.as_ref().map(|(essay, _)| essay)
    }

    pub fn take_event(&mut self) -> Option<SessionEvent> {
        self.event.take()
    }

    fn set_open_essay(&mut self, essay: Essay) {
        self.store.put_tab_copy(&essay);
        self.baseline_text.clone_from(&essay.text);
        self.assessed_text = None;
        self.essay = essay;
    }

    /// Opens `template` under a new id, without storing it in `localStorage`.
    fn open_new_essay(&mut self, template: Essay) {
        self.set_open_essay(Essay {
            id: (self.environment.generate_id)(),
            saved_time: self.get_time(),
            ..template
        });
    }

    fn get_time(&self) -> u64 {
        (self.environment.get_time)()
    }

    fn save_essay(&mut self) {
        self.essay.saved_time = self.get_time().max(self.essay.saved_time + 1);
        self.store.put_essay(&self.essay);
        self.store.put_tab_copy(&self.essay);
    }

    /// Opens `template` as a new essay, and saves it unless it is blank.
    pub fn create_essay(&mut self, template: Essay) {
        self.sync();
        self.open_new_essay(template);
        if !self.essay.is_blank() {
            self.save_essay();
        }
    }

    pub fn open_essay(&mut self, id: &str) {
        self.sync();
        if let Some(essay) = self.store.get_essay(id) {
            self.set_open_essay(essay);
        }
    }

    /// Replaces the text with one that the learner wrote, saving a draft first if the removal is major.
    /// `get_error_counts` returns the counts of the old text, or `None` if it is unchecked.
    pub fn edit_text(&mut self, text: String, get_error_counts: impl FnOnce() -> Option<ErrorCounts>) {
        let mut accepted_fixes = self.essay.accepted_fixes.clone();
        accepted_fixes.apply_typed_edit(&self.essay.text, &text);
        self.replace_text(text, accepted_fixes, get_error_counts);
    }

    /// Like `edit_text`, for the `text` that results from `edits`: accepted suggestions, or their undo or redo.
    pub fn accept_edits(
        &mut self,
        text: String,
        edits: &[TextEdit],
        get_error_counts: impl FnOnce() -> Option<ErrorCounts>,
    ) {
        let mut accepted_fixes = self.essay.accepted_fixes.clone();
        accepted_fixes.apply_accepted_edits(&self.essay.text, edits);
        self.replace_text(text, accepted_fixes, get_error_counts);
    }

    fn replace_text(
        &mut self,
        text: String,
        accepted_fixes: AcceptedFixes,
        get_error_counts: impl FnOnce() -> Option<ErrorCounts>,
    ) {
        let deleted_essay = self.store.is_deleted(&self.essay.id).then(|| self.essay.clone());
        self.sync();
        match (self.event, deleted_essay) {
            (Some(SessionEvent::DataCleared), _) => return,
            // The learner is still typing into the deleted essay, so it continues as a new essay.
            (Some(SessionEvent::Deleted), Some(template)) => {
                self.event = None;
                return self.create_essay(Essay { text, accepted_fixes, ..template });
            }
            _ => (),
        }
        let is_removal = is_major_removal(&self.baseline_text, &text);
        if is_removal {
            let is_gradual = self.baseline_text != self.essay.text;
            // If the draft exceeds the quota, the essay that remains stored must have the complete text.
            if is_gradual {
                self.store.put_essay(&Essay { text: self.baseline_text.clone(), ..self.essay.clone() });
            }
            let error_counts = if is_gradual { None } else { get_error_counts() };
            self.preserve_text(&self.baseline_text.clone(), error_counts);
        }
        if is_removal || text.len() > self.essay.text.len() {
            self.baseline_text.clone_from(&text);
        }
        self.essay.text = text;
        self.essay.accepted_fixes = accepted_fixes;
        self.save_essay();
    }

    /// Like `edit_text`, for an IME composition update. Replacing uncommitted characters is not a removal.
    pub fn edit_composition(&mut self, text: String) {
        self.baseline_text.clone_from(&text);
        self.edit_text(text, || None);
    }

    pub fn set_title(&mut self, title: String) {
        self.sync();
        self.essay.title = title;
        self.save_essay();
    }

    pub fn set_task(&mut self, task: Task) {
        self.sync();
        self.essay.task = task;
        self.save_essay();
    }

    /// Applies `change` to the history of the essay `id`, unless that essay is deleted.
    pub fn update_history(&mut self, id: &str, change: impl FnOnce(&mut History)) {
        let is_open_essay = id == self.essay.id;
        self.sync();
        let id = if is_open_essay { self.essay.id.clone() } else { id.into() };
        if !self.store.is_deleted(&id) {
            self.store.update_history(&id, change);
        }
    }

    /// Returns the practice log of the open essay's learner.
    pub fn get_practice_log(&self) -> PracticeLog {
        self.store.get_practice_log(self.essay.learner_key.as_deref())
    }

    /// Applies `change` to that log, unless another tab has just cleared all data.
    pub fn update_practice_log(&mut self, change: impl FnOnce(&mut PracticeLog)) {
        self.sync();
        if self.event != Some(SessionEvent::DataCleared) {
            self.store.update_practice_log(self.essay.learner_key.as_deref(), change);
        }
    }

    /// Stores the `level` of `text`, unless that is not the open text. Returns whether the history changed.
    pub fn record_level(&mut self, text: String, level: Option<LevelRange>) -> bool {
        self.sync();
        if text != self.essay.text {
            return false;
        }
        let has_changed =
            self.store.update_history(&self.essay.id, |history| history.set_level(&text, level));
        self.assessed_text = level.map(|level| (text, level));
        has_changed
    }

    fn create_draft(&self, text: &str, error_counts: Option<ErrorCounts>) -> Draft {
        let assessed_text = self.assessed_text.as_ref().filter(|(assessed_text, _)| assessed_text == text);
        Draft {
            level: assessed_text.map(|(_, level)| *level),
            ..Draft::new(self.get_time(), text, error_counts)
        }
    }

    /// Saves the open text as a draft. `error_counts` is `None` if it is unchecked.
    pub fn save_draft(&mut self, error_counts: Option<ErrorCounts>, is_periodic: bool) {
        let draft = Draft { is_periodic, ..self.create_draft(&self.essay.text, error_counts) };
        self.update_history(&self.essay.id.clone(), |history| history.add_draft(draft));
    }

    /// Ensures that a permanent draft of the open essay contains `text` before the stored essay is overwritten.
    pub fn preserve_text(&mut self, text: &str, error_counts: Option<ErrorCounts>) {
        let draft = self.create_draft(text, error_counts);
        self.store.update_history(&self.essay.id, |history| {
            if !history.preserves(text) {
                history.add_draft(draft);
            }
        });
        self.store.block_until_history_is_stored(&self.essay.id);
    }

    pub fn delete_essay(&mut self, id: &str) {
        self.sync();
        self.last_deleted = self.store.get_essay(id).map(|essay| (essay, self.store.get_history(id)));
        self.store.remove_essay(id);
        if self.essay.id == id {
            self.open_new_essay(Essay::default());
        }
    }

    pub fn undo_delete(&mut self) {
        self.sync();
        if let Some((essay, history)) = self.last_deleted.take() {
            self.store.import_essay(essay, history);
        }
    }

    /// Removes all of the learner's data, in every tab.
    pub fn clear_all_data(&mut self) {
        self.store.clear_all_data(self.get_time());
        self.reset_after_clear();
    }
}
