//! Tracks each annotated error through edits, to detect which ones the learner corrected, whether by applying a
//! suggestion or by typing. Each becomes a practice exercise.

use std::ops::Range;

use margin_types::Finding;
use margin_types::edit::{OffsetMap, TextEdit, apply_edits, spans_overlap};

use crate::annotated_text::AnnotatedText;
use crate::storage::Mistake;

/// Maximum distance by which an edit may extend beyond an error's span. A larger edit is a rewrite, and ends the
/// tracking.
const MAX_ABSORBED_BYTES: usize = 12;
/// Maximum length by which a correction may exceed the original text.
const MAX_GROWTH_BYTES: usize = 30;

struct TrackedError {
    /// Its `span` is updated after each edit. Its other ranges are not.
    finding: Finding,
    /// The text of the span when the error was reported.
    original: String,
    /// The exercise that was last reported for it.
    mistake: Option<Mistake>,
}

/// A change to the learner's exercises.
#[derive(Debug, PartialEq)]
pub struct MistakeUpdate {
    pub removed: Option<Mistake>,
    pub added: Option<Mistake>,
    /// Whether the correction is not the checker's first suggestion, and must pass the verifier.
    pub needs_verification: bool,
}

/// The errors whose correction is being tracked.
#[derive(Default)]
pub struct CorrectionTracker {
    errors: Vec<TrackedError>,
}

impl CorrectionTracker {
    /// Starts to track the annotations of `annotated_text`. One at `caret_offset` is skipped, because its word
    /// may be incomplete.
    pub fn track_annotations(&mut self, annotated_text: &AnnotatedText, caret_offset: Option<usize>) {
        let mut is_tracked = vec![false; annotated_text.annotations().len()];
        for error in &self.errors {
            is_tracked[annotated_text.find_overlapping_indices(&error.finding.span)].fill(true);
        }
        for (annotation, _) in
            annotated_text.annotations().iter().zip(is_tracked).filter(|(_, is_tracked)| !is_tracked)
        {
            let Range { start, end } = annotation.finding.span;
            if caret_offset.is_none_or(|caret_offset| !(start..=end + 1).contains(&caret_offset)) {
                let original = annotated_text.text()[start..end].into();
                self.errors.push(TrackedError {
                    finding: annotation.finding.clone(),
                    original,
                    mistake: None,
                });
            }
        }
    }

    /// Maps each tracked span through `edits`, expanding it to cover the edits that overlap or adjoin it.
    pub fn apply_edits(&mut self, old_text: &str, edits: &[TextEdit]) {
        let offsets = OffsetMap::new(edits);
        self.errors.retain_mut(|TrackedError { finding: Finding { span, .. }, original, mistake }| {
            // Text inserted next to a completed correction is not part of it.
            if mistake.is_some()
                && !Range::is_empty(span)
                && let Some(shifted_span) = offsets.map_unchanged(span)
            {
                *span = shifted_span;
                return true;
            }
            let (old_span, new_span) = offsets.map_expanded(span);
            if old_span.len() > span.len() + MAX_ABSORBED_BYTES
                || new_span.len() > original.len() + MAX_GROWTH_BYTES
            {
                return false;
            }
            original.insert_str(0, &old_text[old_span.start..span.start]);
            original.push_str(&old_text[span.end..old_span.end]);
            *span = new_span;
            true
        });
    }

    /// Compares each tracked error with a finished check of the current text, and returns the changes to the
    /// exercises. With `is_hints_only`, an exercise waits until its sentence has no other error, since it would
    /// reveal their corrections.
    pub fn update_mistakes(
        &mut self,
        annotated_text: &AnnotatedText,
        is_hints_only: bool,
    ) -> Vec<MistakeUpdate> {
        let mut updates = Vec::new();
        self.errors.retain_mut(|error| {
            let current_text = &annotated_text.text()[error.finding.span.clone()];
            let annotations =
                &annotated_text.annotations()[annotated_text.find_overlapping_indices(&error.finding.span)];
            let is_restored = current_text == error.original
                || annotations.iter().any(|annotation| {
                    annotated_text.text()[annotation.finding.span.clone()] == error.original
                });
            let mistake = if is_restored || !annotations.is_empty() {
                None
            } else {
                let sentence = annotated_text.find_sentence(&error.finding.span);
                let is_deferred =
                    is_hints_only && !annotated_text.find_overlapping_indices(&sentence).is_empty();
                build_mistake(error, annotated_text)
                    .filter(|_| !is_deferred)
                    .or_else(|| error.mistake.clone())
            };
            if mistake != error.mistake {
                let needs_verification = error.finding.correction() != Some(current_text);
                let removed = std::mem::replace(&mut error.mistake, mistake.clone());
                updates.push(MistakeUpdate { removed, added: mistake, needs_verification });
            }
            // `track_annotations` tracks a restored error again, with its annotation's span.
            !is_restored
        });
        updates
    }

    /// Returns whether `mistake` is the last reported exercise of a tracked error.
    pub fn is_current(&self, mistake: &Mistake) -> bool {
        self.errors.iter().any(|error| error.mistake.as_ref() == Some(mistake))
    }
}

/// Builds the exercise for `error`: its sentence, with the other errors corrected. Returns `None` if one of those
/// has no correction.
fn build_mistake(error: &TrackedError, annotated_text: &AnnotatedText) -> Option<Mistake> {
    let Finding { span, kind, rule, language, .. } = &error.finding;
    let sentence = annotated_text.find_sentence(span);
    let correct_range = |range: Range<usize>| {
        let annotations = &annotated_text.annotations()[annotated_text.find_overlapping_indices(&range)];
        let mut edits: Vec<TextEdit> =
            annotations.iter().map(|annotation| annotation.finding.to_edit()).collect::<Option<_>>()?;
        edits.retain(|edit| spans_overlap(&edit.span, &range) && edit.span.end <= range.end);
        for edit in &mut edits {
            edit.span = edit.span.start.checked_sub(range.start)?..edit.span.end - range.start;
        }
        Some(apply_edits(&annotated_text.text()[range], &edits))
    };
    Some(Mistake {
        before: correct_range(sentence.start..span.start)?.trim_start().into(),
        original: error.original.clone(),
        after: correct_range(span.end..sentence.end)?.trim_end().into(),
        corrections: vec![annotated_text.text()[span.clone()].into()],
        kind: *kind,
        rule_id: Some(rule.id().into()),
        language: *language,
        correct_streak: 0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::annotated_text::tests::build_annotated_text;

    /// Types each version in turn, with a check after each, and returns the exercises that remain.
    fn list_exercises(versions: &[&str]) -> Vec<String> {
        list_exercises_in_mode(versions, false)
    }

    fn list_exercises_in_mode(versions: &[&str], is_hints_only: bool) -> Vec<String> {
        let mut tracker = CorrectionTracker::default();
        let mut mistakes: Vec<Mistake> = Vec::new();
        let mut old_text = "";
        for text in versions {
            tracker.apply_edits(old_text, &[TextEdit::between(old_text, text)]);
            let annotated_text = build_annotated_text(text);
            for MistakeUpdate { removed, added, .. } in
                tracker.update_mistakes(&annotated_text, is_hints_only)
            {
                mistakes.retain(|mistake| Some(mistake) != removed.as_ref());
                mistakes.extend(added);
            }
            tracker.track_annotations(&annotated_text, None);
            old_text = text;
        }
        let format_mistake = |mistake: Mistake| {
            format!("{}[{}>{}]{}", mistake.before, mistake.original, mistake.corrections[0], mistake.after)
        };
        mistakes.into_iter().map(format_mistake).collect()
    }

    #[test]
    fn a_manual_correction_is_recorded_in_its_fully_corrected_sentence() {
        let versions = [
            "Mrs. Li had a bad day and bad luck.",
            "Mrs. Li had a  day and bad luck.",
            "Mrs. Li had a fine day and bad luck.",
        ];
        assert_eq!(list_exercises(&versions), ["Mrs. Li had a [bad>fine] day and good luck."]);
    }

    #[test]
    fn with_hints_only_an_exercise_reveals_no_other_correction() {
        let versions = ["a bad day and bad luck", "a good day and bad luck", "a good day and good luck"];
        assert_eq!(list_exercises_in_mode(&versions[..2], true), [""; 0]);
        assert_eq!(list_exercises_in_mode(&versions, true).len(), 2);
    }

    #[test]
    fn an_undone_correction_and_a_replaced_text_yield_no_exercise() {
        assert_eq!(list_exercises(&["a bad day", "a good day", "a bad day"]), [""; 0]);
        assert_eq!(list_exercises(&["It was a bad day for all of us.", "Something else"]), [""; 0]);
    }

    #[test]
    fn spans_stay_valid_through_random_edits() {
        let mut random = fastrand::Rng::with_seed(42);
        for _ in 0..300 {
            let mut parts: Vec<&str> = vec![];
            let mut versions = Vec::new();
            for _ in 0..12 {
                let start = random.usize(..=parts.len());
                let end = random.usize(start..=parts.len().min(start + 2));
                parts.splice(start..end, random.choose_multiple(["bad", " ", "é", "è", "b", "ad"], 2));
                versions.push(parts.concat());
            }
            let exercises = list_exercises(&versions.iter().map(String::as_str).collect::<Vec<_>>());
            assert!(exercises.iter().all(|exercise| exercise.contains("bad")), "{exercises:?}");
        }
    }
}
