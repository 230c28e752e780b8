//! Splits text into sentences, and sequences into windows that fit a model's input.

use std::ops::Range;

use margin_text::document::Sentence;
use margin_text::{chinese, english};
use margin_types::Language;

/// Returns the byte range of each sentence of an English or Chinese `text`.
pub fn find_sentence_spans(text: &str) -> Vec<Range<usize>> {
    let is_chinese = Language::detect_by_script(text) == Some(Language::Chinese);
    let words = if is_chinese { chinese::split_units(text) } else { english::split_words(text) };
    let sentences = if is_chinese {
        chinese::split_sentences(text, &words)
    } else {
        english::sentences::split_sentences(text, &words)
    };
    let get_span = |sentence: Sentence| {
        words[sentence.word_range.start].span.start..words[sentence.word_range.end - 1].span.end
    };
    sentences.into_iter().map(get_span).collect()
}

/// Partitions `0..item_count` into windows of at most `capacity` items.
///
/// `boundaries_by_priority` holds sorted lists of preferred split indices. A window ends at the last index that fits
/// from the first list that has one, or else at its capacity.
pub fn split_into_windows(
    item_count: usize,
    capacity: usize,
    boundaries_by_priority: &[&[usize]],
) -> Vec<Range<usize>> {
    let mut windows = Vec::new();
    let mut start = 0;
    while start < item_count {
        let max_end = start + capacity;
        let preferred_end = boundaries_by_priority
            .iter()
            .filter_map(|boundaries| {
                boundaries[..boundaries.partition_point(|&index| index <= max_end)].last()
            })
            .copied()
            .find(|&index| index > start);
        let end = if item_count <= max_end { item_count } else { preferred_end.unwrap_or(max_end) };
        windows.push(start..end);
        start = end;
    }
    windows
}

#[cfg(test)]
mod tests {
    use super::split_into_windows;

    #[test]
    fn windows_partition_the_tokens_and_prefer_sentence_boundaries() {
        let mut rng = fastrand::Rng::with_seed(4);
        for _ in 0..500 {
            let token_count = rng.usize(..80);
            let capacity = rng.usize(1..20);
            let mut sample_boundaries = |mean_interval: usize| -> Vec<usize> {
                (0..token_count).filter(|_| rng.usize(..mean_interval) == 0).collect()
            };
            let sentence_starts = sample_boundaries(12);
            let word_starts = sample_boundaries(3);
            let windows = split_into_windows(token_count, capacity, &[&sentence_starts, &word_starts]);
            assert!(windows.iter().cloned().flatten().eq(0..token_count));
            for window in windows {
                let has_inner_boundary =
                    sentence_starts.iter().any(|index| (window.start + 1..window.end).contains(index));
                assert!((1..=capacity).contains(&window.len()));
                assert!(
                    window.end == token_count || sentence_starts.contains(&window.end) || !has_inner_boundary
                );
            }
        }
    }
}
