//! Annotates the unedited passages of a text, for feedback on the whole essay.
//!
//! An annotation is computed from the hidden states of the tagger's first pass, so it costs little directly after the
//! passage was checked. It depends on no system or sensitivity.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use margin_models::math::sum_vectors;
use margin_text::document::Document;
use margin_types::{Sensitivity, Settings};
use rayon::prelude::*;

use crate::cache::{CacheKey, Stage};
use crate::checker::Checker;
use crate::english::syntax::ParsedSentence;
use crate::passage::PassageInput;
use crate::tagger::SlotStates;
use crate::tagger::network::InferenceMode;

/// What the detector's lower graph and the parser compute for one passage.
pub struct PassageAnnotation {
    /// The parse, including the context words.
    pub sentence: ParsedSentence,
    /// The sum of the hidden states of the target words.
    pub state_sum: Vec<f32>,
    /// The sum of the target words' probabilities of each error type.
    pub error_type_sums: Vec<f32>,
    /// The probability that each target word has an error of any type.
    pub error_probabilities: Vec<f32>,
}

impl PassageAnnotation {
    pub(crate) fn new(sentence: ParsedSentence, states: &SlotStates, target_range: Range<usize>) -> Self {
        let slot_count = sentence.word_count() + 1;
        let iter_target_rows = |matrix| iter_rows(matrix, slot_count, target_range.clone());
        Self {
            sentence,
            state_sum: sum_vectors(iter_target_rows(&states.hidden_states)),
            error_type_sums: sum_vectors(
                iter_target_rows(&states.error_type_probabilities).map(|row| &row[1..]),
            ),
            error_probabilities: iter_target_rows(&states.error_type_probabilities)
                .map(|row| 1.0 - row[0])
                .collect(),
        }
    }
}

fn iter_rows(matrix: &[f32], row_count: usize, range: Range<usize>) -> impl Iterator<Item = &[f32]> {
    matrix.chunks_exact(matrix.len() / row_count).take(range.end).skip(range.start)
}

pub struct AnnotatedDocument {
    pub document: Document,
    /// One entry per passage. It is `None` if the passage is skipped or has no prose, or the language has no parser.
    pub annotations: Vec<Option<Arc<PassageAnnotation>>>,
}

impl Checker {
    /// Parses `text`, and annotates its passages in parallel.
    pub fn annotate_document(&self, text: &str, settings: &Settings) -> Result<AnnotatedDocument> {
        let document = self.parse_document(text.into(), settings)?;
        let annotations = (0..document.passages.len())
            .into_par_iter()
            .map(|passage_index| self.annotate_passage(&document, passage_index, settings))
            .collect::<Result<_>>()?;
        Ok(AnnotatedDocument { document, annotations })
    }

    /// Caches the annotations of the passages of `text` until `should_stop`. Returns whether all are cached.
    pub fn prefetch_annotations(
        &self,
        text: &str,
        settings: &Settings,
        mut should_stop: impl FnMut() -> bool,
    ) -> Result<bool> {
        let document = self.parse_document(text.into(), settings)?;
        for passage_index in 0..document.passages.len() {
            let is_cached = self.cache.contains(&create_key(&document, passage_index, settings));
            if !is_cached
                && self.annotate_passage(&document, passage_index, settings)?.is_some()
                && should_stop()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(crate) fn annotate_passage(
        &self,
        document: &Document,
        passage_index: usize,
        settings: &Settings,
    ) -> Result<Option<Arc<PassageAnnotation>>> {
        let key = create_key(document, passage_index, settings);
        if !document.is_checked(passage_index) || !key.input.has_prose() {
            return Ok(None);
        }
        let input = key.input.clone();
        let annotation = self.cache.get_or_compute(key, || {
            Ok(self.pipeline.annotate_passage(&input, &*self.tagger)?.map(Arc::new))
        })?;
        Ok(Option::clone(&annotation))
    }
}

fn create_key(document: &Document, passage_index: usize, settings: &Settings) -> CacheKey {
    let input = PassageInput::new(&document.words, &document.passages[passage_index], settings);
    CacheKey {
        input: PassageInput { sensitivity: Sensitivity::default(), ..input },
        inference_mode: InferenceMode::EarlyExit,
        stage: Stage::Annotation,
    }
}
