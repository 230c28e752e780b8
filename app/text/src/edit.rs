//! Edits of a sequence of words, in any language.

use std::ops::Range;

/// The replacement of a range of words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// The indices of the replaced words. It is empty for an insertion.
    pub word_range: Range<usize>,
    /// The words that replace them. It is empty for a deletion.
    pub replacement: Vec<String>,
}

impl Edit {
    /// Merges `edits`, which must all lie within `range` of `words`, into one edit of that whole range.
    pub fn merge_within(words: &[impl AsRef<str>], range: &Range<usize>, edits: &[Self]) -> Self {
        let edited = apply_edits(&words[..range.end], edits);
        Self {
            word_range: range.clone(),
            replacement: edited[range.start..].iter().map(|word| word.to_string()).collect(),
        }
    }

    /// Whether `range` contains the edit. An insertion at either end of `range` is contained.
    pub fn is_within(&self, range: &Range<usize>) -> bool {
        range.start <= self.word_range.start && self.word_range.end <= range.end
    }

    /// Adds `word_count` to the edit's indices.
    pub fn shift_by(self, word_count: usize) -> Self {
        Self { word_range: self.word_range.start + word_count..self.word_range.end + word_count, ..self }
    }

    /// Whether the two edits cannot both be applied, because their ranges overlap or are equal.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.word_range == other.word_range
            || self.word_range.start < other.word_range.end && other.word_range.start < self.word_range.end
    }

    /// Whether the ranges differ, and one ends where the other starts.
    pub fn is_adjacent_to(&self, other: &Self) -> bool {
        self.word_range != other.word_range
            && (self.word_range.end == other.word_range.start
                || other.word_range.end == self.word_range.start)
    }

    /// Returns the detector slots of the replacement after this edit and `edits` are applied. `edits` may include this
    /// edit, and must not otherwise conflict with it. A deletion has the slot of the word after it.
    pub fn find_target_slots<'a>(&self, edits: impl IntoIterator<Item = &'a Self>) -> Range<usize> {
        let preceding_edits = edits.into_iter().filter(|edit| edit.sort_key() < self.sort_key());
        let start = preceding_edits.fold(self.word_range.start, |start, edit| {
            start + edit.replacement.len() - edit.word_range.len()
        });
        start..start + self.replacement.len().max(1)
    }

    /// The key that sorts non-conflicting edits into sentence order.
    pub fn sort_key(&self) -> (usize, usize) {
        (self.word_range.start, self.word_range.end)
    }

    /// The detector slots of the replaced words. An insertion has the slot of the word after it.
    pub fn source_slots(&self) -> Range<usize> {
        self.word_range.start..self.word_range.end.max(self.word_range.start + 1)
    }
}

/// Applies `edits` to `words`. The edits may be in any order, but must not conflict.
pub fn apply_edits<'a>(
    words: &'a [impl AsRef<str>],
    edits: impl IntoIterator<Item = &'a Edit>,
) -> Vec<&'a str> {
    let mut edits: Vec<_> = edits.into_iter().collect();
    edits.sort_by_key(|edit| edit.sort_key());
    let mut edited: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    for edit in edits.into_iter().rev() {
        edited.splice(edit.word_range.clone(), edit.replacement.iter().map(String::as_str));
    }
    edited
}

/// Drops each edit that conflicts with one already selected from `edits_by_priority`, and sorts the rest into sentence
/// order.
pub fn select_non_conflicting<'a>(edits_by_priority: impl IntoIterator<Item = &'a Edit>) -> Vec<&'a Edit> {
    let mut selected: Vec<&Edit> = Vec::new();
    for candidate in edits_by_priority {
        if !selected.iter().any(|edit| edit.conflicts_with(candidate)) {
            selected.push(candidate);
        }
    }
    selected.sort_by_key(|edit| edit.sort_key());
    selected
}

/// Returns one edit for each maximal span outside a longest common subsequence of `source` and `target` (Myers diff).
/// This is the alignment for Chinese text.
pub fn diff_edits(source: &[&str], target: &[&str]) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    let mut end = 0;
    for operation in similar::capture_diff_slices(similar::Algorithm::Myers, source, target) {
        let (tag, source_range, target_range) = operation.as_tag_tuple();
        let start = end;
        end += source_range.len();
        if tag == similar::DiffTag::Equal {
            continue;
        }
        let target_units = target[target_range].iter().map(|unit| unit.to_string());
        match edits.last_mut().filter(|previous| previous.word_range.end == start) {
            Some(previous) => {
                previous.word_range.end = end;
                previous.replacement.extend(target_units);
            }
            None => edits.push(Edit { word_range: start..end, replacement: target_units.collect() }),
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn diff_edits_transform_source_into_target_and_are_not_adjacent() {
        let mut random = fastrand::Rng::with_seed(11);
        let mut generate_sentence = || -> Vec<&str> {
            (0..random.usize(..12)).filter_map(|_| random.choice(["我", "的", "了", "书"])).collect()
        };
        for _ in 0..2000 {
            let source = generate_sentence();
            let target = generate_sentence();
            let edits = diff_edits(&source, &target);
            assert_eq!(apply_edits(&source, &edits), target, "source: {source:?}");
            assert!(
                edits.array_windows().all(|[previous, next]| previous.word_range.end < next.word_range.start)
            );
        }
    }
}
