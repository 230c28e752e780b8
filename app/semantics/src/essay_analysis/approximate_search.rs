//! Approximate substring search by edit distance (Sellers' algorithm).

use std::ops::Range;

/// An occurrence of a pattern.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Occurrence {
    /// From the first to the last item of the sequence that equals an item of the pattern.
    pub range: Range<usize>,
    pub edit_distance: usize,
}

/// Returns the disjoint occurrences of `pattern` in `sequence` within `max_distance` edits, in order. Of overlapping
/// occurrences, it keeps the one with the lowest distance.
pub fn find_occurrences<T: PartialEq>(pattern: &[T], sequence: &[T], max_distance: usize) -> Vec<Occurrence> {
    // `column[length]` is the best alignment of `pattern[..length]` that ends at the current item.
    let mut column: Vec<Occurrence> =
        (0..=pattern.len()).map(|edit_distance| Occurrence { range: 0..0, edit_distance }).collect();
    let mut occurrences: Vec<Occurrence> = Vec::new();
    for (index, item) in sequence.iter().enumerate() {
        let mut diagonal = Occurrence::default();
        for length in 1..=pattern.len() {
            let cell = if pattern[length - 1] == *item {
                let start = if diagonal.range.is_empty() { index } else { diagonal.range.start };
                Occurrence { range: start..index + 1, ..diagonal }
            } else {
                let predecessors = [&diagonal, &column[length - 1], &column[length]];
                let best =
                    predecessors.into_iter().min_by_key(|cell| cell.edit_distance).unwrap_or(&diagonal);
                Occurrence { range: best.range.clone(), edit_distance: best.edit_distance + 1 }
            };
            diagonal = std::mem::replace(&mut column[length], cell);
        }
        let candidate = &column[pattern.len()];
        if candidate.edit_distance > max_distance || candidate.range.is_empty() {
            continue;
        }
        match occurrences.last_mut() {
            Some(last) if candidate.range.start < last.range.end => {
                if candidate.edit_distance <= last.edit_distance && candidate.range.start >= last.range.start
                {
                    *last = candidate.clone();
                }
            }
            _ => occurrences.push(candidate.clone()),
        }
    }
    occurrences
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_occurrence_excludes_the_unmatched_items_at_its_ends() {
        let expected =
            [Occurrence { range: 2..7, edit_distance: 1 }, Occurrence { range: 9..12, edit_distance: 1 }];
        assert_eq!(find_occurrences(b"abcd", b"..ab.cd..bcd.", 1), expected);
    }

    #[test]
    fn a_pattern_with_one_edit_is_found_in_any_context() {
        let mut random = fastrand::Rng::with_seed(20);
        for _ in 0..500 {
            let pattern: Vec<u8> = (0..random.u8(4..12)).collect();
            let mut edited = pattern.clone();
            let index = random.usize(1..pattern.len() - 1);
            edited.splice(index..index + random.usize(..2), vec![99; random.usize(..2)]);
            let prefix = vec![50; random.usize(..5)];
            let sequence = [&prefix[..], &edited, &[60; 3]].concat();
            let actual = find_occurrences(&pattern, &sequence, 1);
            assert!(
                matches!(&actual[..], [occurrence] if occurrence.range.end == prefix.len() + edited.len())
            );
        }
    }
}
