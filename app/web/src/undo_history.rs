//! One undo history for corrections, dismissals and dictionary additions. The field itself undoes typing, so each
//! action records hashes of the text that it applies to.

use std::hash::{DefaultHasher, Hash, Hasher};

use margin_types::edit::{TextEdit, apply_edits, invert_edits};

use crate::storage::Dismissal;

const MAX_ACTION_COUNT: usize = 200;

/// Who wrote a change to the text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditOrigin {
    Learner,
    /// Margin wrote it and the learner accepted it, so it does not count towards the level.
    Suggestion,
}

/// An undoable action.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// One or more applied corrections. `inverse` applies to the text after `edits`.
    Correction {
        edits: Vec<TextEdit>,
        inverse: Vec<TextEdit>,
        origin: EditOrigin,
    },
    Dismissal(Dismissal),
    DictionaryWord(String),
}

struct Entry {
    action: Action,
    hash_before: u64,
    hash_after: u64,
}

/// A change of the text that undid or redid a correction.
#[derive(Debug, PartialEq)]
pub struct Replay {
    pub edits: Vec<TextEdit>,
    pub is_undo: bool,
    pub origin: EditOrigin,
}

#[derive(Default)]
pub struct UndoHistory {
    undo_stack: Vec<Entry>,
    redo_stack: Vec<Entry>,
    /// The hash of the current text. It is updated only while there are entries to compare it with.
    text_hash: u64,
}

fn hash_text(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

impl UndoHistory {
    pub fn record_correction(&mut self, old_text: &str, edits: Vec<TextEdit>, origin: EditOrigin) {
        self.text_hash = hash_text(&apply_edits(old_text, &edits));
        self.push_entry(
            Action::Correction { inverse: invert_edits(old_text, &edits), edits, origin },
            hash_text(old_text),
        );
    }

    /// Records an action that does not change `text`.
    pub fn record_action(&mut self, text: &str, action: Action) {
        self.text_hash = hash_text(text);
        self.push_entry(action, self.text_hash);
    }

    fn push_entry(&mut self, action: Action, hash_before: u64) {
        self.redo_stack.clear();
        self.undo_stack.push(Entry { action, hash_before, hash_after: self.text_hash });
        self.undo_stack.drain(..self.undo_stack.len().saturating_sub(MAX_ACTION_COUNT));
    }

    /// Returns the last action, unless the text has changed since.
    pub fn get_undoable_action(&self) -> Option<&Action> {
        self.undo_stack.last().filter(|entry| entry.hash_after == self.text_hash).map(|entry| &entry.action)
    }

    /// Removes the last action after the caller has reverted it. `track_text` removes a correction instead.
    pub fn discard_last(&mut self) {
        self.undo_stack.pop();
    }

    /// Forgets the undone corrections, so that typing one of them is not taken for a redo.
    pub fn clear_redo_stack(&mut self) {
        self.redo_stack.clear();
    }

    /// Processes a change of the text that was not recorded as an action. Returns its edits if it is the undo or
    /// redo of a correction.
    pub fn track_text(&mut self, new_text: &str) -> Option<Replay> {
        if self.undo_stack.is_empty() && self.redo_stack.is_empty() {
            return None;
        }
        let new_hash = hash_text(new_text);
        let old_hash = std::mem::replace(&mut self.text_hash, new_hash);
        if old_hash == new_hash {
            return None;
        }
        let undone_entry =
            self.undo_stack.pop_if(|entry| entry.hash_after == old_hash && entry.hash_before == new_hash);
        let is_undo = undone_entry.is_some();
        let entry = match undone_entry {
            Some(entry) => self.redo_stack.push_mut(entry),
            None => {
                let redone_entry = self
                    .redo_stack
                    .pop_if(|entry| entry.hash_before == old_hash && entry.hash_after == new_hash)?;
                self.undo_stack.push_mut(redone_entry)
            }
        };
        let Action::Correction { edits, inverse, origin } = &entry.action else { return None };
        Some(Replay { edits: if is_undo { inverse } else { edits }.clone(), is_undo, origin: *origin })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn actions_are_undone_in_reverse_order_once_later_typing_is_undone() {
        let mut history = UndoHistory::default();
        let add_word = Action::DictionaryWord("ramen".into());
        let origin = EditOrigin::Suggestion;
        history.record_correction("He go.", vec![TextEdit::new(3..5, "goes")], origin);
        history.record_action("He goes.", add_word.clone());
        assert_eq!(history.track_text("He goes. I"), None);
        assert_eq!(history.get_undoable_action(), None);

        history.track_text("He goes.");
        assert_eq!(history.get_undoable_action(), Some(&add_word));
        history.discard_last();
        let undo = history.track_text("He go.");
        assert_eq!(undo, Some(Replay { edits: vec![TextEdit::new(3..7, "go")], is_undo: true, origin }));
        assert_eq!(history.get_undoable_action(), None);

        assert!(history.track_text("He goes.").is_some_and(|redo| !redo.is_undo));
        assert!(matches!(history.get_undoable_action(), Some(Action::Correction { .. })));
    }
}
