//! The suggestions that the learner accepted in an essay. The level is estimated from the text without them, so that
//! accepting a suggestion is not shown as learning.
//!
//! A fix is tracked by its offset. An edit inside it detaches it, and it is attached again if its words reappear in
//! their context, as they do after an undo, a cut and paste, or the restore of a draft.

#[cfg(test)]
mod tests;

use std::ops::Range;

use margin_types::edit::{OffsetMap, TextEdit, apply_edits, spans_overlap};
use margin_types::is_han;
use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag, capture_diff_slices};

/// The length of the context that a detached fix keeps on each side.
const CONTEXT_CHARACTERS: usize = 12;
/// How much of that context, on both sides together, must match for the fix to be attached again.
const MIN_MATCHING_CHARACTERS: usize = 10;
/// Beyond this, the fixes that were detached first are evicted.
const MAX_DETACHED_COUNT: usize = 1000;

/// The smallest run of whole tokens that an accepted suggestion changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct AttachedFix {
    /// The byte offset of `replacement` in the text.
    start: usize,
    original: String,
    replacement: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct DetachedFix {
    before: String,
    original: String,
    replacement: String,
    after: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AcceptedFixes {
    /// Sorted by `start`, and disjoint.
    attached: Vec<AttachedFix>,
    detached: Vec<DetachedFix>,
}

impl AcceptedFixes {
    pub fn is_empty(&self) -> bool {
        self.attached.is_empty() && self.detached.is_empty()
    }

    /// Returns `text` with the fixes reverted, or `None` if it contains none.
    pub fn build_unassisted_text(&self, text: &str) -> Option<String> {
        let edits: Vec<TextEdit> = self.iter_valid(text).map(|fix| fix.to_reverting_edit(0)).collect();
        (!edits.is_empty()).then(|| apply_edits(text, &edits))
    }

    /// Records `edits` of `old_text` that the learner did not write: accepted suggestions, or their undo or redo. The
    /// unassisted text stays the same.
    pub fn apply_accepted_edits(&mut self, old_text: &str, edits: &[TextEdit]) {
        let old_fixes: Vec<AttachedFix> = self.iter_valid(old_text).cloned().collect();
        let mut spans: Vec<Range<usize>> =
            edits.iter().map(|edit| expand_to_adjacent_words(old_text, &edit.span)).collect();
        spans.extend(old_fixes.iter().map(AttachedFix::span));
        let offsets = OffsetMap::new(edits);
        let new_text = apply_edits(old_text, edits);
        let mut old_fixes = old_fixes.into_iter().peekable();
        self.attached.clear();
        for region in merge_touching_spans(spans) {
            let fixes =
                Vec::from_iter(std::iter::from_fn(|| old_fixes.next_if(|fix| fix.start <= region.end)));
            let new_region = offsets.map_expanded(&region).1;
            if offsets.find_touching(&region).is_empty() {
                let shift = |fix: AttachedFix| AttachedFix {
                    start: fix.start - region.start + new_region.start,
                    ..fix
                };
                self.attached.extend(fixes.into_iter().map(shift));
            } else {
                let reverting_edits =
                    Vec::from_iter(fixes.iter().map(|fix| fix.to_reverting_edit(region.start)));
                let original = apply_edits(&old_text[region], &reverting_edits);
                self.attached.extend(diff_tokens(&original, &new_text[new_region.clone()], new_region.start));
            }
        }
    }

    /// Records that the learner changed `old_text` into `new_text`.
    pub fn apply_typed_edit(&mut self, old_text: &str, new_text: &str) {
        if self.is_empty() || old_text == new_text {
            return;
        }
        let edits = [TextEdit::between(old_text, new_text)];
        let offsets = OffsetMap::new(&edits);
        let old_fixes: Vec<AttachedFix> = self.iter_valid(old_text).cloned().collect();
        self.attached.clear();
        for fix in old_fixes {
            let is_touched = !offsets.find_touching(&fix.span()).is_empty();
            let is_intact = |span: &Range<usize>| !is_touched || can_attach(new_text, span, &fix.original);
            match offsets.map_unchanged(&fix.span()).filter(is_intact) {
                Some(span) => self.attached.push(AttachedFix { start: span.start, ..fix }),
                None => self.detached.push(fix.detach(old_text)),
            }
        }
        self.detached.drain(..self.detached.len().saturating_sub(MAX_DETACHED_COUNT));
        let edited_span = edits[0].new_span();
        self.detached.retain(|fix| {
            let Some(span) = fix.find_span(new_text, &edited_span, &self.attached) else { return true };
            let index = self.attached.partition_point(|attached| attached.start < span.end);
            let DetachedFix { original, replacement, .. } = fix.clone();
            self.attached.insert(index, AttachedFix { start: span.start, original, replacement });
            false
        });
    }

    /// Returns the attached fixes, except those of a damaged record that does not fit `text`.
    fn iter_valid(&self, text: &str) -> impl Iterator<Item = &AttachedFix> {
        let mut previous_end = 0;
        self.attached.iter().filter(move |fix| {
            let is_valid = fix.start >= previous_end
                && text.get(fix.start..).is_some_and(|rest| rest.starts_with(&fix.replacement));
            if is_valid {
                previous_end = fix.span().end;
            }
            is_valid
        })
    }
}

impl AttachedFix {
    fn span(&self) -> Range<usize> {
        self.start..self.start + self.replacement.len()
    }

    /// Returns the edit that restores `original`, in the part of the text that starts at `base_offset`.
    fn to_reverting_edit(&self, base_offset: usize) -> TextEdit {
        TextEdit::new(self.start - base_offset..self.span().end - base_offset, &self.original)
    }

    fn detach(self, text: &str) -> DetachedFix {
        let preceding_characters = text[..self.start].char_indices().rev().take(CONTEXT_CHARACTERS);
        let context_start = preceding_characters.last().map_or(0, |(offset, _)| offset);
        DetachedFix {
            before: text[context_start..self.start].into(),
            after: text[self.span().end..].chars().take(CONTEXT_CHARACTERS).collect(),
            original: self.original,
            replacement: self.replacement,
        }
    }
}

impl DetachedFix {
    /// Finds the occurrence of `replacement` near `edited_span` whose context matches best, outside `attached_fixes`.
    fn find_span(
        &self,
        text: &str,
        edited_span: &Range<usize>,
        attached_fixes: &[AttachedFix],
    ) -> Option<Range<usize>> {
        let length = self.replacement.len();
        let window_start =
            text.floor_char_boundary(edited_span.start.saturating_sub(length + self.after.len()));
        let window_end = text.ceil_char_boundary(edited_span.end + length + self.before.len());
        let context_length = self.before.chars().count() + self.after.chars().count();
        let count_matching = |span: &Range<usize>| {
            let is_equal = |(left, right): &(char, char)| left == right;
            text[..span.start].chars().rev().zip(self.before.chars().rev()).take_while(is_equal).count()
                + text[span.end..].chars().zip(self.after.chars()).take_while(is_equal).count()
        };
        let is_free = |span: &Range<usize>| {
            let index = attached_fixes.partition_point(|fix| fix.span().end <= span.start);
            attached_fixes.get(index).is_none_or(|fix| !spans_overlap(&fix.span(), span))
        };
        text[window_start..window_end]
            .match_indices(&self.replacement)
            .map(|(offset, _)| window_start + offset..window_start + offset + length)
            .filter(|span| count_matching(span) >= MIN_MATCHING_CHARACTERS.min(context_length))
            .filter(|span| can_attach(text, span, &self.original) && is_free(span))
            .max_by_key(count_matching)
    }
}

/// Returns whether `span` consists of whole tokens, and is not the start or the end of a restored `original`.
fn can_attach(text: &str, span: &Range<usize>, original: &str) -> bool {
    let is_restored = original.len() > span.len()
        && (text[span.start..].starts_with(original) || text[..span.end].ends_with(original));
    !span.is_empty()
        && is_token_boundary(text, span.start)
        && is_token_boundary(text, span.end)
        && !is_restored
}

/// A token is a run of letters and digits, or any other single character.
fn is_token_boundary(text: &str, offset: usize) -> bool {
    let is_word_character = |character: char| character.is_alphanumeric() && !is_han(character);
    !(text[..offset].ends_with(is_word_character) && text[offset..].starts_with(is_word_character))
}

fn split_tokens(text: &str) -> Vec<&str> {
    let offsets = text.char_indices().map(|(offset, _)| offset).chain([text.len()]);
    let boundaries = Vec::from_iter(offsets.filter(|offset| is_token_boundary(text, *offset)));
    boundaries.array_windows().map(|&[start, end]| &text[start..end]).collect()
}

/// Expands `span` to whole tokens, and over the next token that is not whitespace, which anchors a deletion.
fn expand_to_adjacent_words(text: &str, span: &Range<usize>) -> Range<usize> {
    let is_boundary = |offset: &usize| text.is_char_boundary(*offset) && is_token_boundary(text, *offset);
    let next_token_start = text.len() - text[span.end..].trim_start().len();
    let start = (0..span.start).rev().find(is_boundary).unwrap_or(0);
    start..(next_token_start + 1..text.len()).find(is_boundary).unwrap_or(text.len())
}

fn merge_touching_spans(mut spans: Vec<Range<usize>>) -> Vec<Range<usize>> {
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|span, previous| {
        let is_touching = span.start <= previous.end;
        if is_touching {
            previous.end = previous.end.max(span.end);
        }
        is_touching
    });
    spans
}

/// Returns the fixes that turn `original` into `corrected`, which starts at the byte `base_offset` of the text. A fix
/// that leaves no word of its own includes the next one, so that it has something to be found by.
fn diff_tokens(original: &str, corrected: &str, base_offset: usize) -> Vec<AttachedFix> {
    let original_tokens = split_tokens(original);
    let corrected_tokens = split_tokens(corrected);
    let mut fixes = Vec::new();
    let mut open_fix: Option<AttachedFix> = None;
    let mut offset = base_offset;
    for operation in capture_diff_slices(Algorithm::Myers, &original_tokens, &corrected_tokens) {
        let (tag, original_range, corrected_range) = operation.as_tag_tuple();
        if tag == DiffTag::Equal {
            for token in &corrected_tokens[corrected_range] {
                fixes.extend(open_fix.take_if(|fix| !fix.replacement.trim().is_empty()));
                if let Some(fix) = &mut open_fix {
                    fix.original += token;
                    fix.replacement += token;
                }
                offset += token.len();
            }
        } else {
            let fix = open_fix.get_or_insert(AttachedFix {
                start: offset,
                original: String::new(),
                replacement: String::new(),
            });
            fix.original += &original_tokens[original_range].concat();
            fix.replacement += &corrected_tokens[corrected_range].concat();
            offset = fix.span().end;
        }
    }
    fixes.extend(open_fix);
    fixes
}
