//! The result of checking only the sentences that contain one byte range.

use std::ops::Range;

use anyhow::Result;
use margin_text::document::Document;
use margin_text::english::word_classes::{WordClass, get_word_class};
use margin_text::english::{Lexicon, split_words};
use margin_types::edit::spans_overlap;
use margin_types::{Finding, Settings};

use crate::checker::Checker;
use crate::document_range::DocumentRange;
use crate::passage::PassageInput;
use crate::pipeline::PipelineHost;
use crate::tagger::ErrorPrediction;
use crate::thresholds::{NEARBY_WORD_COUNT, PRIOR_ERROR_THRESHOLD};

/// The findings and error predictions of the sentences that contain `span`.
pub struct LocalCheck {
    document: Document,
    span: Range<usize>,
    /// The words of the checked sentences.
    word_range: DocumentRange,
    /// One prediction for each word in `word_range`, and one for the end of the last sentence.
    pub predictions: Vec<ErrorPrediction>,
    pub findings: Vec<Finding>,
}

/// Returns the indices of the passages that contain `span`. An empty span between two passages belongs to both.
pub fn find_passages(document: &Document, span: &Range<usize>) -> Range<usize> {
    let probe = if span.is_empty() { span.start.saturating_sub(1)..span.end + 1 } else { span.clone() };
    let mut indices = (0..document.passages.len())
        .filter(|&index| spans_overlap(&document.get_passage_span(index), &probe));
    indices.next().map_or(0..0, |first| first..indices.next_back().unwrap_or(first) + 1)
}

impl LocalCheck {
    pub fn new(checker: &Checker, text: String, span: Range<usize>, settings: &Settings) -> Result<Self> {
        let document = checker.parse_document(text, settings)?;
        let passages = find_passages(&document, &span);
        let mut findings = Vec::new();
        let mut predictions = Vec::new();
        for index in passages.clone() {
            findings.extend(checker.check_passage(&document, index, settings)?);
            let input = PassageInput::new(&document.words, &document.passages[index], settings);
            let passage_predictions =
                checker.pipeline.predict_errors(&checker.create_context(&input, settings))?;
            // This passage's first word replaces the previous passage's end slot.
            predictions.pop();
            predictions.extend(&passage_predictions[input.target_range.start..=input.target_range.end]);
        }
        let passages = &document.passages[passages];
        let start = passages.first().map_or(0, |passage| passage.target_range.start);
        let end = passages.last().map_or(0, |passage| passage.target_range.end);
        Ok(Self { document, span, word_range: DocumentRange { start, end }, predictions, findings })
    }

    pub fn get_text(&self) -> &str {
        &self.document.text
    }

    pub fn get_words(&self) -> Vec<&str> {
        self.document.words[self.word_range.indices()].iter().map(|word| word.text.as_str()).collect()
    }

    pub fn list_findings_at_span(&self) -> impl Iterator<Item = &Finding> {
        self.list_findings_in(self.span.clone())
    }

    /// Whether `finding` only inserts words or punctuation beside the words that it is shown on.
    pub fn is_insertion(&self, finding: &Finding) -> bool {
        let list_words =
            |text: &str| -> Vec<String> { split_words(text).into_iter().map(|word| word.text).collect() };
        let original = list_words(&self.get_text()[finding.span.clone()]);
        let corrected = list_words(finding.correction().unwrap_or_default());
        corrected.len() > original.len()
            && (corrected.starts_with(&original) || corrected.ends_with(&original))
    }

    /// Whether a finding near the span is on words that have an error in none of `baselines`.
    pub fn has_new_finding(&self, baselines: &[&Self]) -> bool {
        self.list_findings_in(self.widen_span(NEARBY_WORD_COUNT)).any(|finding| {
            let flagged_text = self.get_text()[finding.span.clone()].trim();
            !baselines.iter().any(|baseline| baseline.has_nearby_error(flagged_text))
        })
    }

    /// Returns the highest error probability in the span, or that of the word after a deletion.
    pub fn get_error_probability(&self) -> f32 {
        let DocumentRange { start, end } = self.find_span_words();
        let slots = (start..end.max(start + 1)).filter_map(|index| index.checked_sub(self.word_range.start));
        slots
            .filter_map(|slot| self.predictions.get(slot))
            .map(|prediction| prediction.probability)
            .fold(0.0, f32::max)
    }

    /// Whether the words in the two spans differ, and only in their inflection.
    pub fn is_different_inflection_of(&self, reference: &Self, lexicon: &Lexicon) -> bool {
        let words = self.list_lowercase_span_words();
        let reference_words = reference.list_lowercase_span_words();
        let mut changed_pairs =
            words.iter().zip(&reference_words).filter(|(word, reference_word)| word != reference_word);
        words.len() == reference_words.len()
            && words != reference_words
            && changed_pairs
                .all(|(word, reference_word)| !lexicon.find_shared_paradigms(word, reference_word).is_empty())
    }

    /// Whether the span holds one preposition and nothing else.
    pub fn is_preposition(&self) -> bool {
        get_word_class(&self.get_text()[self.span.clone()].trim().to_lowercase())
            == Some(WordClass::Preposition)
    }

    fn list_lowercase_span_words(&self) -> Vec<String> {
        self.document.words[self.find_span_words().indices()]
            .iter()
            .map(|word| word.text.to_lowercase())
            .collect()
    }

    /// Returns the words in the span. The range is empty for a deletion.
    fn find_span_words(&self) -> DocumentRange {
        let words = &self.document.words;
        let end = words.partition_point(|word| word.span.start < self.span.end);
        let start = words.partition_point(|word| word.span.end <= self.span.start).min(end);
        DocumentRange { start, end }
    }

    /// Returns the byte range of the span with `word_count` more words on each side.
    fn widen_span(&self, word_count: usize) -> Range<usize> {
        let DocumentRange { start, end } = self.find_span_words();
        let words = &self.document.words;
        let widened = &words[start.saturating_sub(word_count)..words.len().min(end + word_count)];
        let start = widened.first().map_or(self.span.start, |word| word.span.start.min(self.span.start));
        start..widened.last().map_or(self.span.end, |word| word.span.end.max(self.span.end))
    }

    fn list_findings_in(&self, span: Range<usize>) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| spans_overlap(&finding.span, &span))
    }

    /// Whether `text`, near the span, has a finding or a high error probability.
    fn has_nearby_error(&self, text: &str) -> bool {
        let nearby = self.widen_span(2 * NEARBY_WORD_COUNT);
        let mut words = self.document.words[self.word_range.indices()].iter().zip(&self.predictions);
        self.list_findings_in(nearby.clone())
            .any(|finding| self.get_text()[finding.span.clone()].contains(text))
            || words.any(|(word, prediction)| {
                word.text == text
                    && prediction.probability >= PRIOR_ERROR_THRESHOLD
                    && spans_overlap(&word.span, &nearby)
                    && !spans_overlap(&word.span, &self.span)
            })
    }
}
