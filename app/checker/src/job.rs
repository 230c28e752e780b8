//! Incremental checking: one passage per step, so that a worker can report progress.
//!
//! If the system needs the optional model, the early findings of all passages precede their final findings.
//! Each passage is also annotated, so that the assessment that follows a check needs no forward pass.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use margin_text::document::Document;
use margin_types::protocol::{PassageFindings, Shard};
use margin_types::{Coverage, Settings};

use crate::checker::Checker;

/// One step gives the early findings, and one the final findings.
const STEPS_PER_PASSAGE: usize = 2;

/// Passage indices, keyed by the byte offset at which the passage's region ends.
#[derive(Default)]
struct PassageQueue(BTreeMap<usize, usize>);

impl PassageQueue {
    fn push(&mut self, document: &Document, passage_index: usize) {
        self.0.insert(document.get_passage_span(passage_index).end, passage_index);
    }

    /// Removes the first passage that ends after `offset`, or else the last passage.
    fn pop_nearest(&mut self, offset: usize) -> Option<usize> {
        let (&end_offset, _) = self.0.range(offset + 1..).next().or(self.0.last_key_value())?;
        self.0.remove(&end_offset)
    }

    fn len(&self) -> usize {
        self.0.len()
    }
}

/// The state of an incremental check of one text.
pub struct Job {
    document: Document,
    settings: Settings,
    unchecked_passages: PassageQueue,
    /// Passages that have only their early findings.
    provisional_passages: PassageQueue,
    total_step_count: usize,
    pub coverage: Coverage,
}

impl Job {
    /// Parses `text`, and queues the passages that belong to `shard`.
    pub fn new(checker: &Checker, text: String, settings: Settings, shard: Shard) -> Result<Self> {
        let document = checker.parse_document(text, &settings)?;
        let mut unchecked_passages = PassageQueue::default();
        for passage_index in 0..document.passages.len() {
            if shard == Shard::All || shard == assign_shard(&document, passage_index) {
                unchecked_passages.push(&document, passage_index);
            }
        }
        Ok(Self {
            coverage: document.compute_coverage(),
            total_step_count: STEPS_PER_PASSAGE * unchecked_passages.len(),
            document,
            settings,
            unchecked_passages,
            provisional_passages: PassageQueue::default(),
        })
    }

    /// Returns the completed and the total step count. A passage that needs only one step counts as two.
    pub fn progress(&self) -> (usize, usize) {
        let remaining_step_count =
            STEPS_PER_PASSAGE * self.unchecked_passages.len() + self.provisional_passages.len();
        (self.total_step_count - remaining_step_count, self.total_step_count)
    }

    /// Checks the first queued passage at or after the byte `priority_offset`, or else the nearest before it.
    ///
    /// Returns `None` if the job is complete, or cannot continue until the optional model is loaded.
    pub fn check_next_passage(
        &mut self,
        checker: &Checker,
        priority_offset: usize,
    ) -> Result<Option<PassageFindings>> {
        let Self { document, settings, unchecked_passages, provisional_passages, .. } = self;
        let passage_index = if let Some(passage_index) = unchecked_passages.pop_nearest(priority_offset) {
            if settings.system.needs_optional_model(document.language)
                && !checker.is_cached(document, passage_index, settings)
            {
                provisional_passages.push(document, passage_index);
                let findings = checker.find_early_findings(document, passage_index, settings)?;
                checker.annotate_passage(document, passage_index, settings)?;
                return Ok(Some(PassageFindings {
                    span: document.get_passage_span(passage_index),
                    findings,
                    is_final: false,
                }));
            }
            passage_index
        } else if checker.has_optional_model()
            && let Some(passage_index) = provisional_passages.pop_nearest(priority_offset)
        {
            passage_index
        } else {
            return Ok(None);
        };
        let findings = checker.check_passage(document, passage_index, settings)?;
        checker.annotate_passage(document, passage_index, settings)?;
        Ok(Some(PassageFindings { span: document.get_passage_span(passage_index), findings, is_final: true }))
    }
}

/// Assigns a passage to a shard by a hash of its words, so that it stays with the worker that has cached it.
fn assign_shard(document: &Document, passage_index: usize) -> Shard {
    let mut hasher = DefaultHasher::new();
    for word in &document.words[document.passages[passage_index].context_range.clone()] {
        word.text.hash(&mut hasher);
    }
    if hasher.finish().is_multiple_of(2) { Shard::First } else { Shard::Second }
}
