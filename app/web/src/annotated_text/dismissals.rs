//! Tracks dismissed findings through edits, so that a finding stays dismissed when an adjacent word changes.

use std::collections::BTreeSet;
use std::ops::Range;

use margin_types::edit::OffsetMap;
use margin_types::{Finding, Language, is_han};

use super::shift_finding;
use crate::storage::Dismissal;

/// A dismissal that must be replaced because a word adjacent to its finding changed.
#[derive(Debug, PartialEq)]
pub struct MovedDismissal {
    pub previous: Dismissal,
    /// Whether `previous` still identifies another dismissed finding.
    pub is_previous_in_use: bool,
    pub current: Dismissal,
}

struct DismissedFinding {
    finding: Finding,
    dismissal: Dismissal,
}

#[derive(Default)]
pub struct DismissalTracker {
    entries: Vec<DismissedFinding>,
}

impl DismissalTracker {
    /// Returns whether `finding` is in `dismissals`, and if so starts to track it.
    pub fn track_if_dismissed(
        &mut self,
        text: &str,
        finding: &Finding,
        dismissals: &BTreeSet<Dismissal>,
    ) -> bool {
        let dismissal = build_dismissal(text, &finding.span, finding.language);
        let is_dismissed = dismissals.contains(&dismissal);
        if is_dismissed && self.entries.iter().all(|entry| entry.finding.span != finding.span) {
            self.entries.push(DismissedFinding { finding: finding.clone(), dismissal });
        }
        is_dismissed
    }

    /// Shifts the tracked findings to `new_text`, and returns the dismissals that changed. A finding whose own text
    /// was edited is no longer tracked.
    pub fn apply_edits(&mut self, new_text: &str, offsets: &OffsetMap) -> Vec<MovedDismissal> {
        self.entries.retain_mut(|entry| shift_finding(&mut entry.finding, offsets));
        let mut moved_dismissals = Vec::new();
        for index in 0..self.entries.len() {
            let entry = &mut self.entries[index];
            let current = build_dismissal(new_text, &entry.finding.span, entry.finding.language);
            if current != entry.dismissal {
                let previous = std::mem::replace(&mut entry.dismissal, current.clone());
                let is_previous_in_use = self.entries.iter().any(|entry| entry.dismissal == previous);
                moved_dismissals.push(MovedDismissal { previous, is_previous_in_use, current });
            }
        }
        moved_dismissals
    }
}

/// Identifies `span` by its text and the adjacent words.
pub fn build_dismissal(text: &str, span: &Range<usize>, language: Language) -> Dismissal {
    let is_separator = |character: char| !character.is_alphanumeric();
    let Range { start, end } = *span;
    let mut before = text[..start].rsplit(is_separator).find(|word| !word.is_empty());
    let mut after = text[end..].split(is_separator).find(|word| !word.is_empty());
    // Chinese has no spaces between words, so the context is one character on each side.
    if language == Language::Chinese {
        before = before.and_then(|segment| segment.matches(is_han).next_back());
        after = after.and_then(|segment| segment.matches(is_han).next());
    }
    Dismissal {
        before: before.unwrap_or_default().into(),
        text: text[start..end].into(),
        after: after.unwrap_or_default().into(),
    }
}
