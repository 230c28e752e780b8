//! The language-independent steps of building the findings of a passage.

use std::ops::Range;

use margin_text::english::capitals::find_span;
use margin_types::Finding;
use margin_types::edit::spans_overlap;

use crate::pipeline::PassageLocation;
use crate::tagger::FlaggedWord;

/// The maximum number of replacements of one finding.
pub const MAX_REPLACEMENT_COUNT: usize = 3;

/// Consecutive flagged words.
pub struct FlaggedSpan<'a> {
    /// Indices of the passage's words.
    pub word_range: Range<usize>,
    /// The word with the highest error probability.
    pub top_word: &'a FlaggedWord,
}

impl FlaggedSpan<'_> {
    /// Whether the span is one word, before which something is probably missing.
    pub fn is_insertion_likely(&self) -> bool {
        self.word_range.len() == 1 && self.top_word.is_insertion_likely
    }
}

/// Drops each finding that overlaps an earlier one in `findings_by_priority`, and sorts the rest by start offset.
pub fn remove_overlaps(findings_by_priority: impl IntoIterator<Item = Finding>) -> Vec<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    for finding in findings_by_priority {
        let is_disjoint = |retained: &Finding| {
            retained.span.end <= finding.span.start || finding.span.end <= retained.span.start
        };
        if findings.iter().all(is_disjoint) {
            findings.push(finding);
        }
    }
    findings.sort_by_key(|finding| finding.span.start);
    findings
}

/// Sets the `sentence` of `finding` to the passage at `location`, including its context.
pub fn set_sentence(finding: &mut Finding, location: PassageLocation) {
    let passage_span = find_span(&location.document.words[location.passage.context_range.clone()]);
    finding.sentence = passage_span.start.min(finding.span.start)..passage_span.end.max(finding.span.end);
}

/// Converts the byte ranges of evidence words to a finding's `evidence`. Ranges that overlap `span` are dropped, and
/// those that only spaces separate in `text` are merged.
pub fn merge_evidence(
    mut word_spans: Vec<Range<usize>>,
    span: &Range<usize>,
    text: &str,
) -> Vec<Range<usize>> {
    word_spans.retain(|word_span| !spans_overlap(word_span, span));
    word_spans.sort_by_key(|word_span| word_span.start);
    let mut evidence: Vec<Range<usize>> = Vec::new();
    for word_span in word_spans.into_iter().filter(|word_span| !word_span.is_empty()) {
        match evidence.last_mut() {
            Some(previous)
                if (previous.end <= span.start) == (word_span.end <= span.start)
                    && text[previous.end.min(word_span.start)..word_span.start]
                        .trim_matches(' ')
                        .is_empty() =>
            {
                previous.end = previous.end.max(word_span.end);
            }
            _ => evidence.push(word_span),
        }
    }
    evidence
}

/// Returns the distinct `replacements` that differ from `original_text`, in their order.
pub fn deduplicate_replacements(
    replacements: impl IntoIterator<Item = String>,
    original_text: &str,
) -> Vec<String> {
    let mut distinct_replacements: Vec<String> = Vec::new();
    for replacement in replacements {
        if replacement != original_text && !distinct_replacements.contains(&replacement) {
            distinct_replacements.push(replacement);
        }
    }
    distinct_replacements
}

/// Groups consecutive `flagged_words` into spans. A span that overlaps or adjoins one of `corrected_ranges` is
/// probably the same error, and is omitted. All indices are relative to the passage.
pub fn group_flagged_words<'a>(
    flagged_words: &'a [FlaggedWord],
    corrected_ranges: &[Range<usize>],
) -> impl Iterator<Item = FlaggedSpan<'a>> {
    flagged_words.chunk_by(|left, right| left.word_index + 1 == right.word_index).filter_map(move |group| {
        let word_range = group[0].word_index..group[group.len() - 1].word_index + 1;
        let adjoins_correction = corrected_ranges
            .iter()
            .any(|range| range.start <= word_range.end && word_range.start <= range.end);
        let top_word = group.iter().max_by(|left, right| left.confidence.total_cmp(&right.confidence))?;
        (!adjoins_correction).then_some(FlaggedSpan { word_range, top_word })
    })
}
