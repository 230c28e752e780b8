//! The essay's text with its annotations, which are kept consistent with it between checks.

mod dismissals;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeSet;
use std::ops::Range;

use margin_types::Finding;
use margin_types::edit::{OffsetMap, TextEdit, spans_overlap};
use margin_types::protocol::PassageFindings;

use crate::storage::Dismissal;
use dismissals::DismissalTracker;
pub use dismissals::{MovedDismissal, build_dismissal};

/// Identifies an annotation. It is stable while the finding moves or is reported again, so that the finding's note
/// keeps its focus and state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct AnnotationId(pub u32);

/// A finding that is displayed on the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotation {
    pub id: AnnotationId,
    pub finding: Finding,
    /// Whether it was reported for the current text and settings.
    is_current: bool,
}

impl Annotation {
    /// Compares the findings, ignoring their confidence.
    fn has_same_finding(&self, finding: &Finding) -> bool {
        Finding { confidence: finding.confidence, ..self.finding.clone() } == *finding
    }

    /// Returns whether `finding` proposes the same change. Its sentence, evidence and explanation may differ, since
    /// they depend on the rest of the sentence.
    fn has_same_suggestion(&self, finding: &Finding) -> bool {
        self.finding.span == finding.span
            && self.finding.replacements.first() == finding.replacements.first()
            && self.finding.is_uncertain == finding.is_uncertain
    }
}

/// A text and its annotations.
#[derive(Default)]
pub struct AnnotatedText {
    text: String,
    /// Sorted by span, and disjoint.
    annotations: Vec<Annotation>,
    last_id: AnnotationId,
    dismissal_tracker: DismissalTracker,
    /// The byte offsets at which the checker's sentences start in the current text.
    sentence_starts: BTreeSet<usize>,
}

impl AnnotatedText {
    pub fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn annotations(&self) -> &[Annotation] {
        &self.annotations
    }

    pub fn find_index(&self, id: AnnotationId) -> Option<usize> {
        self.annotations.iter().position(|annotation| annotation.id == id)
    }

    pub fn find_annotation(&self, id: AnnotationId) -> Option<&Annotation> {
        self.find_index(id).map(|index| &self.annotations[index])
    }

    /// Returns the evidence of the annotation `id`, or an empty slice if there is no such annotation.
    pub fn get_evidence(&self, id: Option<AnnotationId>) -> &[Range<usize>] {
        id.and_then(|id| self.find_annotation(id)).map_or(&[], |annotation| &annotation.finding.evidence)
    }

    /// Returns the index of the first annotation that ends at or after the byte `offset`.
    pub fn find_index_from_offset(&self, offset: usize) -> usize {
        self.annotations.partition_point(|annotation| annotation.finding.span.end < offset)
    }

    /// Returns the first annotation whose span contains `offset` or ends at it.
    pub fn find_annotation_at_offset(&self, offset: usize) -> Option<&Annotation> {
        self.annotations
            .get(self.find_index_from_offset(offset))
            .filter(|annotation| annotation.finding.span.start <= offset)
    }

    /// Returns the indices of the annotations that overlap `span`.
    pub fn find_overlapping_indices(&self, span: &Range<usize>) -> Range<usize> {
        let start = self.annotations.partition_point(|annotation| annotation.finding.span.end <= span.start);
        let end = self.annotations.partition_point(|annotation| annotation.finding.span.start < span.end);
        start.min(end)..end
    }

    /// Returns the byte range of the sentences that contain `span`. It requires a finished check.
    pub fn find_sentence(&self, span: &Range<usize>) -> Range<usize> {
        let start = self.sentence_starts.range(..=span.start).next_back().copied().unwrap_or(0);
        let end = self.sentence_starts.range(span.end.max(span.start + 1)..).next().copied();
        start..end.unwrap_or(self.text.len())
    }

    /// Replaces the text with `new_text`, the result of `edits`. Annotations that overlap or adjoin an edit are
    /// removed, and the rest are shifted. Returns the dismissals whose adjacent words changed.
    pub fn apply_edits(&mut self, new_text: String, edits: &[TextEdit]) -> Vec<MovedDismissal> {
        let offsets = OffsetMap::new(edits);
        self.annotations.retain_mut(|Annotation { finding, .. }| {
            offsets.find_touching(&finding.span).is_empty() && shift_finding(finding, &offsets)
        });
        self.sentence_starts.clear();
        self.text = new_text;
        self.dismissal_tracker.apply_edits(&self.text, &offsets)
    }

    /// Records that the text or the settings changed after the annotations were reported.
    pub fn mark_stale(&mut self) {
        for annotation in &mut self.annotations {
            annotation.is_current = false;
        }
    }

    /// Merges the findings of one passage of the current text, except those in `dismissals`.
    ///
    /// Early findings only add annotations. Final findings replace the passage's annotations, except for `open_id`,
    /// whose note is open, unless it is stale. Returns whether that annotation differs from the final findings.
    pub fn merge_findings(
        &mut self,
        passage: PassageFindings,
        dismissals: &BTreeSet<Dismissal>,
        open_id: Option<AnnotationId>,
    ) -> bool {
        let indices = self.find_overlapping_indices(&passage.span);
        let mut findings = passage.findings;
        findings
            .retain(|finding| !self.dismissal_tracker.track_if_dismissed(&self.text, finding, dismissals));
        self.sentence_starts.insert(passage.span.start);

        let previous_annotations = &self.annotations[indices.clone()];
        let is_retained = |annotation: &&Annotation| {
            !passage.is_final || annotation.is_current && Some(annotation.id) == open_id
        };
        let mut annotations: Vec<Annotation> =
            previous_annotations.iter().filter(is_retained).cloned().collect();
        let is_reported =
            |annotation: &Annotation| findings.iter().any(|finding| annotation.has_same_finding(finding));
        let is_update_deferred = passage.is_final && !annotations.iter().all(is_reported);
        for finding in findings {
            let overlapping_annotation = annotations
                .iter_mut()
                .find(|annotation| spans_overlap(&annotation.finding.span, &finding.span));
            if let Some(annotation) = overlapping_annotation {
                let is_confirmed = annotation.finding.correction() == finding.correction();
                if !annotation.is_current && annotation.has_same_suggestion(&finding) {
                    annotation.finding = finding;
                }
                annotation.is_current |= is_confirmed;
                continue;
            }
            let id =
                match previous_annotations.iter().find(|annotation| annotation.has_same_suggestion(&finding))
                {
                    Some(annotation) => annotation.id,
                    None => {
                        self.last_id.0 += 1;
                        self.last_id
                    }
                };
            annotations.push(Annotation { id, finding, is_current: true });
        }
        annotations.sort_by_key(|annotation| annotation.finding.span.start);
        self.annotations.splice(indices, annotations);
        is_update_deferred
    }

    pub fn clear_annotations(&mut self) {
        self.annotations.clear();
    }

    /// Removes the annotations whose findings are in `dismissals`.
    pub fn remove_dismissed(&mut self, dismissals: &BTreeSet<Dismissal>) {
        self.annotations.retain(|annotation| {
            !self.dismissal_tracker.track_if_dismissed(&self.text, &annotation.finding, dismissals)
        });
    }

    /// Builds the record that identifies `finding` if the learner dismisses it.
    pub fn build_dismissal(&self, finding: &Finding) -> Dismissal {
        build_dismissal(&self.text, &finding.span, finding.language)
    }

    /// Returns the findings that have a correction.
    pub fn iter_correctable_findings(&self) -> impl DoubleEndedIterator<Item = &Finding> {
        self.annotations
            .iter()
            .map(|annotation| &annotation.finding)
            .filter(|finding| finding.correction().is_some())
    }

    /// Returns the indices of up to `max_count` annotations around `index`.
    pub fn get_index_window(&self, index: usize, max_count: usize) -> Range<usize> {
        get_index_window(index, max_count, self.annotations.len())
    }
}

/// Returns up to `max_count` of the indices below `item_count`, around `index`. The window moves in steps of a quarter
/// of `max_count`, so that it rarely changes.
pub fn get_index_window(index: usize, max_count: usize, item_count: usize) -> Range<usize> {
    let step = max_count / 4;
    let start = (index / step).saturating_sub(1) * step;
    let end = item_count.min(start + max_count);
    end.saturating_sub(max_count)..end
}

/// Maps the ranges of `finding` to the edited text, and drops the evidence that an edit overlaps or adjoins. Returns
/// false if an edit changed the span's content.
fn shift_finding(finding: &mut Finding, offsets: &OffsetMap) -> bool {
    let Some(span) = offsets.map_unchanged(&finding.span) else { return false };
    finding.span = span;
    finding.sentence = offsets.map_expanded(&finding.sentence).1;
    let untouched_evidence = finding.evidence.iter().filter(|range| offsets.find_touching(range).is_empty());
    finding.evidence = untouched_evidence.filter_map(|range| offsets.map_unchanged(range)).collect();
    true
}
