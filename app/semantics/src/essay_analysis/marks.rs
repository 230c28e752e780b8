//! Checks the sentence that a learner marks as the answer to a key point.

use std::collections::HashSet;

use margin_types::semantics::{EssaySentence, MarkRefusal};

use super::coverage::{KeyPointMatcher, MIN_RELATED_SCORE};
use super::essay::EncodedEssay;
use super::tokens::list_words;

/// An edited sentence keeps its mark while the Dice coefficient of its old and new words is at least this.
const MIN_EDITED_OVERLAP: f32 = 0.5;

/// Returns the one of `sentences` that `marked` has become after edits, or `None` if it was deleted or rewritten.
pub fn locate_mark<'a>(marked: &EssaySentence, sentences: &'a [EssaySentence]) -> Option<&'a EssaySentence> {
    let marked_words: HashSet<String> = list_words(&marked.text).into_iter().collect();
    let compute_overlap = |sentence: &EssaySentence| {
        let words: HashSet<String> = list_words(&sentence.text).into_iter().collect();
        2.0 * words.intersection(&marked_words).count() as f32 / (words.len() + marked_words.len()) as f32
    };
    let get_distance = |sentence: &EssaySentence| sentence.span.start.abs_diff(marked.span.start);
    let candidates = sentences.iter().map(|sentence| (sentence, compute_overlap(sentence)));
    candidates
        .filter(|(_, overlap)| *overlap >= MIN_EDITED_OVERLAP)
        .max_by(|left, right| {
            left.1.total_cmp(&right.1).then(get_distance(right.0).cmp(&get_distance(left.0)))
        })
        .map(|(sentence, _)| sentence)
}

/// Returns why `marked` cannot cover the key point of `matcher`. Any related sentence of the learner's own can.
pub fn find_mark_refusal(
    marked: &EssaySentence,
    essay: &EncodedEssay,
    matcher: &KeyPointMatcher,
) -> Option<MarkRefusal> {
    let start = essay.sentences.partition_point(|segment| segment.span.start < marked.span.start);
    let end = essay.sentences.partition_point(|segment| segment.span.start < marked.span.end);
    let original_parts = &essay.sentences[start..end];
    let has_copied_part = !matches!(original_parts, [part] if part.span == marked.span);
    let is_related = original_parts.chunks(1).any(|part| matcher.score_window(part) >= MIN_RELATED_SCORE);
    if !is_related {
        Some(if has_copied_part { MarkRefusal::Copied } else { MarkRefusal::Unrelated })
    } else if original_parts.iter().any(|part| matcher.is_contradicted_by(part)) {
        Some(MarkRefusal::Contradictory)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::segmentation::find_sentence_spans;

    #[test]
    fn a_mark_follows_edits_and_is_lost_with_its_sentence() {
        let marked = EssaySentence { span: 20..42, text: "Only July suit me well.".into() };
        let locate_in = |essay: &str| {
            let sentences: Vec<_> = find_sentence_spans(essay)
                .into_iter()
                .map(|span| EssaySentence { text: essay[span.clone()].into(), span })
                .collect();
            locate_mark(&marked, &sentences).map(|sentence| sentence.span.start)
        };
        assert_eq!(locate_in("Hello. Only July suits me well. I like July."), Some(7));
        assert_eq!(locate_in("Only July suit me well. Only July suit me well."), Some(24));
        assert_eq!(locate_in("Hello. I like July."), None);
    }
}
