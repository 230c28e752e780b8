//! Precision, recall and F0.5 for grammatical error correction. A hypothesis edit is a true positive if its span
//! and its replacement both match a gold edit.

use std::cmp::Reverse;
use std::fmt;

use margin_checker::chinese::{build_references, split_characters};
use margin_text::edit::{Edit, diff_edits};
use margin_text::english::{Lexicon, alignment};

use crate::EvalError;
use crate::m2::AnnotatedSentence;

/// ERRANT rounds F0.5 to four decimal places before it compares annotators.
const F_SCORE_ROUNDING_SCALE: f64 = 1e4;

/// The language of the sentences, which determines how edits are extracted.
#[derive(Clone, Copy)]
pub enum ScoringLanguage<'a> {
    /// Token-level edits from ERRANT's alignment, which needs the lexicon.
    English(&'a Lexicon),
    /// Spans of consecutive changed characters.
    Chinese,
}

/// Edit counts, accumulated over a corpus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EditCounts {
    pub true_positives: usize,
    pub false_positives: usize,
    pub false_negatives: usize,
}

impl EditCounts {
    /// Returns these counts plus those of one sentence.
    fn add_sentence(self, hypothesis_edits: &[Edit], gold_edits: &[Edit]) -> Self {
        let match_count = hypothesis_edits.iter().filter(|edit| gold_edits.contains(edit)).count();
        Self {
            true_positives: self.true_positives + match_count,
            false_positives: self.false_positives + hypothesis_edits.len() - match_count,
            false_negatives: self.false_negatives + gold_edits.len() - match_count,
        }
    }

    /// Returns TP / (TP + `error_count`), or 1 if `error_count` is 0.
    fn compute_true_positive_ratio(self, error_count: usize) -> f64 {
        if error_count == 0 {
            return 1.0;
        }
        self.true_positives as f64 / (self.true_positives + error_count) as f64
    }

    pub fn precision(self) -> f64 {
        self.compute_true_positive_ratio(self.false_positives)
    }

    pub fn recall(self) -> f64 {
        self.compute_true_positive_ratio(self.false_negatives)
    }

    pub fn f05_score(self) -> f64 {
        let precision = self.precision();
        let recall = self.recall();
        1.25 * precision * recall / (0.25 * precision + recall).max(f64::MIN_POSITIVE)
    }
}

/// The score of one system on one corpus. It displays as a tab-separated row under [`Self::TSV_HEADER`].
#[derive(Debug)]
pub struct CorpusScore {
    pub counts: EditCounts,
    /// The fraction of error-free sentences that the system changed.
    pub false_positive_rate: f64,
}

impl CorpusScore {
    pub const TSV_HEADER: &str = "TP\tFP\tFN\tPrecision\tRecall\tF0.5\tClean sentences changed";
}

impl fmt::Display for CorpusScore {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let counts = self.counts;
        write!(
            formatter,
            "{}\t{}\t{}",
            counts.true_positives, counts.false_positives, counts.false_negatives
        )?;
        for ratio in [counts.precision(), counts.recall(), counts.f05_score(), self.false_positive_rate] {
            write!(formatter, "\t{:.2}", 100.0 * ratio)?;
        }
        Ok(())
    }
}

/// Scores `hypotheses`, which must have one corrected line for each of `sentences`.
pub fn score_corpus(
    sentences: &[AnnotatedSentence],
    hypotheses: &[String],
    language: ScoringLanguage,
) -> Result<CorpusScore, EvalError> {
    if hypotheses.len() != sentences.len() {
        return Err(EvalError::LineCountMismatch {
            line_count: hypotheses.len(),
            sentence_count: sentences.len(),
        });
    }
    let mut counts = EditCounts::default();
    let mut error_free_count = 0_usize;
    let mut changed_count = 0;
    for (sentence, hypothesis) in sentences.iter().zip(hypotheses) {
        counts = match language {
            ScoringLanguage::English(lexicon) => add_english_sentence(counts, sentence, hypothesis, lexicon),
            ScoringLanguage::Chinese => add_chinese_sentence(counts, sentence, hypothesis),
        };
        if sentence.is_error_free() {
            error_free_count += 1;
            changed_count += usize::from(is_changed(sentence, hypothesis, language));
        }
    }
    Ok(CorpusScore { counts, false_positive_rate: changed_count as f64 / error_free_count.max(1) as f64 })
}

fn is_changed(sentence: &AnnotatedSentence, hypothesis: &str, language: ScoringLanguage) -> bool {
    match language {
        ScoringLanguage::English(_) => !sentence.tokens().eq(hypothesis.split_whitespace()),
        ScoringLanguage::Chinese => split_characters(&sentence.text) != split_characters(hypothesis),
    }
}

/// Scores `hypothesis` against the annotator who maximizes the running F0.5, as ERRANT does.
fn add_english_sentence(
    total: EditCounts,
    sentence: &AnnotatedSentence,
    hypothesis: &str,
    lexicon: &Lexicon,
) -> EditCounts {
    let source_tokens: Vec<&str> = sentence.tokens().collect();
    let hypothesis_tokens: Vec<&str> = hypothesis.split_whitespace().collect();
    let hypothesis_edits = alignment::extract_errant_edits(&source_tokens, &hypothesis_tokens, lexicon);
    sentence
        .annotations
        .iter()
        .map(|gold_edits| total.add_sentence(&hypothesis_edits, gold_edits))
        .max_by_key(|counts| {
            (
                (counts.f05_score() * F_SCORE_ROUNDING_SCALE).round() as u32,
                counts.true_positives,
                Reverse(counts.false_positives),
                Reverse(counts.false_negatives),
            )
        })
        .unwrap_or(total)
}

/// Scores `hypothesis` against the reference with the most true positives, then the fewest false negatives.
fn add_chinese_sentence(total: EditCounts, sentence: &AnnotatedSentence, hypothesis: &str) -> EditCounts {
    let extract_edits =
        |target: &str| diff_edits(&split_characters(&sentence.text), &split_characters(target));
    let hypothesis_edits = extract_edits(hypothesis);
    build_references(&sentence.text, &sentence.annotations)
        .iter()
        .map(|reference| total.add_sentence(&hypothesis_edits, &extract_edits(reference)))
        .max_by_key(|counts| (counts.true_positives, Reverse(counts.false_negatives)))
        .unwrap_or(total)
}
