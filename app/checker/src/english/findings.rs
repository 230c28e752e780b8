//! Converts the corrections of an English passage to findings that can be accepted independently, in any order.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use margin_text::document::{Document, Passage};
use margin_text::english::{Lexicon, is_clitic};
use margin_text::word::{Word, WordKind};
use margin_types::{Dialect, Finding, message};

use super::characters::find_character_errors;
use super::explain::{CorrectedPassage, explain_corrections, explain_flagged_span};
use super::grouping::{CorrectionGroup, CorrectionGrouper};
use super::spacing;
use super::syntax::SentenceAnalysis;
use super::text_rewriter::{TextRewriter, WordReplacement};
use crate::correction::Corrections;
use crate::document_range::DocumentRange;
use crate::explanation::{Explanation, explain};
use crate::findings::{
    FlaggedSpan, MAX_REPLACEMENT_COUNT, deduplicate_replacements, group_flagged_words, merge_evidence,
    remove_overlaps,
};
use crate::pipeline::PassageLocation;
use crate::tagger::Correction;

/// Returns the analysis of the passage after some ordered corrections.
pub type Analyzer<'a> = &'a dyn Fn(&[Correction]) -> Result<Arc<SentenceAnalysis>>;

/// Builds the findings of one passage. It works in document indices.
pub struct FindingBuilder<'a> {
    document: &'a Document,
    passage: &'a Passage,
    lexicon: &'a Lexicon,
    grouper: CorrectionGrouper<'a>,
    analyze: Analyzer<'a>,
}

impl<'a> FindingBuilder<'a> {
    pub fn new(
        location: PassageLocation<'a>,
        lexicon: &'a Lexicon,
        dialect: Dialect,
        analyze: Analyzer<'a>,
    ) -> Self {
        let PassageLocation { document, passage } = location;
        Self {
            document,
            passage,
            lexicon,
            grouper: CorrectionGrouper { document, passage, lexicon, dialect },
            analyze,
        }
    }

    /// Returns ordered findings without overlaps. Accepted corrections have priority, then the rules, then uncertain
    /// corrections, then flagged words.
    pub fn build_findings(&self, corrections: &Corrections) -> Result<Vec<Finding>> {
        let Document { text, words, .. } = self.document;
        let target_range = &self.passage.target_range;
        let analysis = (self.analyze)(&corrections.accepted)?;
        let accepted = self.create_corrected_passage(&corrections.accepted, &analysis);
        let accepted_groups = self.grouper.group_corrections(&accepted);
        let accepted_findings = accepted_groups.iter().filter_map(|group| {
            self.build_group_finding(group, explain_corrections(&accepted, group.correction_indices.clone()))
        });
        let uncertain_groups = self.group_without_parsing(&corrections.uncertain);
        let mut uncertain_findings = Vec::new();
        for group in &uncertain_groups {
            uncertain_findings.extend(self.build_uncertain_finding(group, corrections)?);
        }
        let corrected_ranges: Vec<_> = accepted_groups
            .iter()
            .chain(&uncertain_groups)
            .map(|group| group.extent.to_passage_range(self.passage))
            .collect();
        let flagged_spans = group_flagged_words(&corrections.flagged_words, &corrected_ranges);
        Ok(remove_overlaps(
            accepted_findings
                .chain(find_character_errors(self.document, target_range, |text| self.restore_case(text)))
                .chain(spacing::find_spacing_errors(text, words, target_range.clone(), self.lexicon))
                .chain(self.find_dialect_variants())
                .chain(uncertain_findings)
                .chain(flagged_spans.map(|span| self.build_flag_finding(&span))),
        ))
    }

    /// Explains `group` of the uncertain corrections in the sentence that also has the accepted ones.
    fn build_uncertain_finding(
        &self,
        group: &CorrectionGroup,
        corrections: &Corrections,
    ) -> Result<Option<Finding>> {
        let uncertain = &corrections.uncertain[group.correction_indices.clone()];
        let start = uncertain[0].word_range.start;
        let end = uncertain[uncertain.len() - 1].word_range.end;
        let earlier = corrections.accepted.iter().filter(|correction| correction.word_range.end <= start);
        let later = corrections
            .accepted
            .iter()
            .filter(|correction| correction.word_range.start >= end && correction.word_range.end > start);
        let first_index = earlier.clone().count();
        let all_corrections: Vec<Correction> = earlier.chain(uncertain).chain(later).cloned().collect();
        let analysis = (self.analyze)(&all_corrections)?;
        let passage = self.create_corrected_passage(&all_corrections, &analysis);
        let explanation = explain_corrections(&passage, first_index..first_index + uncertain.len());
        let mark_as_uncertain = |finding: Finding| Finding {
            is_uncertain: true,
            example: None,
            explanation: message!("uncertain-fix").append(finding.explanation),
            ..finding
        };
        Ok(self.build_group_finding(group, explanation).map(mark_as_uncertain))
    }

    /// Returns one finding on `word_range`, with a replacement for each of `rewrites`, which are ordered best first.
    pub fn build_rewrite_finding(
        &self,
        word_range: DocumentRange,
        rewrites: &[Vec<Correction>],
    ) -> Result<Option<Finding>> {
        let Some((best_corrections, other_rewrites)) = rewrites.split_first() else { return Ok(None) };
        let analysis = (self.analyze)(best_corrections)?;
        let best_rewrite = self.create_corrected_passage(best_corrections, &analysis);
        let mut groups_by_rewrite = vec![self.grouper.group_corrections(&best_rewrite)];
        groups_by_rewrite
            .extend(other_rewrites.iter().map(|corrections| self.group_without_parsing(corrections)));
        let mut extent = word_range;
        for correction in groups_by_rewrite.iter().flatten().flat_map(|group| &group.corrections) {
            let needs_stem = correction.word_range.start == extent.start
                && correction.best_replacement().first().is_some_and(|word| is_clitic(word));
            extent.start -= usize::from(needs_stem && extent.start > self.passage.target_range.start);
        }
        let edit_sets: Vec<Vec<WordReplacement>> = groups_by_rewrite
            .iter()
            .map(|groups| groups.iter().flat_map(|group| list_edits(group, 0)).collect())
            .collect();
        let best_groups = &groups_by_rewrite[0];
        let explanation = best_groups
            .iter()
            .map(|group| explain_corrections(&best_rewrite, group.correction_indices.clone()))
            .reduce(Explanation::append);
        Ok(explanation
            .and_then(|explanation| self.build_finding(extent, &edit_sets, best_groups, explanation)))
    }

    fn list_passage_words(&self) -> Vec<&'a str> {
        self.document.words[self.passage.context_range.clone()]
            .iter()
            .map(|word| word.text.as_str())
            .collect()
    }

    fn group_without_parsing(&self, corrections: &[Correction]) -> Vec<CorrectionGroup> {
        if corrections.is_empty() {
            return vec![];
        }
        let edits: Vec<_> = corrections.iter().map(Correction::to_edit).collect();
        let analysis = SentenceAnalysis::from_edits(&self.list_passage_words(), &edits);
        self.grouper.group_corrections(&self.create_corrected_passage(corrections, &analysis))
    }

    fn create_corrected_passage<'p>(
        &'p self,
        corrections: &'p [Correction],
        analysis: &'p SentenceAnalysis,
    ) -> CorrectedPassage<'p> {
        CorrectedPassage {
            original_words: self.list_passage_words(),
            corrections,
            analysis,
            lexicon: self.lexicon,
        }
    }

    /// Converts `text` to upper case if the passage is written in capitals.
    fn restore_case(&self, text: String) -> String {
        if self.grouper.is_in_capitals() { text.to_uppercase() } else { text }
    }

    fn build_group_finding(&self, group: &CorrectionGroup, explanation: Explanation) -> Option<Finding> {
        // An alternative for one correction of a group may not fit the case or verb form in the next.
        let replacement_count = match &group.corrections[..] {
            [correction] => correction.replacements.len().min(MAX_REPLACEMENT_COUNT),
            _ => 1,
        };
        let edit_sets: Vec<Vec<WordReplacement>> =
            (0..replacement_count).map(|rank| list_edits(group, rank).collect()).collect();
        self.build_finding(group.extent, &edit_sets, std::slice::from_ref(group), explanation)
    }

    /// Builds a finding with one replacement of `extent` for each of `edit_sets`. `best_groups` holds the corrections
    /// of the first set, which `explanation` describes. Returns `None` if that set does not change the text.
    fn build_finding(
        &self,
        extent: DocumentRange,
        edit_sets: &[Vec<WordReplacement>],
        best_groups: &[CorrectionGroup],
        explanation: Explanation,
    ) -> Option<Finding> {
        let sentence_range = DocumentRange::new(self.passage.context_range.clone());
        let (span, replacements) =
            TextRewriter::new(self.document, sentence_range.indices(), extent.indices())
                .build_replacements(edit_sets);
        let replacements: Vec<String> =
            replacements.into_iter().map(|text| self.restore_case(text)).collect();
        let original_text = &self.document.text[span.clone()];
        if replacements[0] == original_text {
            return None;
        }
        let get_word_span = |index: &usize| self.document.words[sentence_range.start + index].span.clone();
        let evidence_spans = explanation.evidence_indices.iter().map(get_word_span).collect();
        let mut corrections = best_groups.iter().flat_map(|group| &group.corrections);
        let confidence = corrections.clone().map(|correction| correction.confidence).fold(1.0, f32::min);
        let explanation = explanation.qualify_by_confidence(confidence);
        Some(Finding {
            evidence: merge_evidence(evidence_spans, &span, &self.document.text),
            unknown_word: corrections.find_map(|correction| self.find_unknown_word(correction.word_range)),
            ..explanation.into_finding(
                span,
                confidence,
                deduplicate_replacements(replacements, original_text),
            )
        })
    }

    fn find_unknown_word(&self, word_range: DocumentRange) -> Option<String> {
        self.grouper
            .get_words(word_range)
            .iter()
            .find(|word| self.lexicon.is_unknown(&word.text))
            .map(|word| word.text.clone())
    }

    /// Returns a finding for each word that the selected dialect spells differently.
    fn find_dialect_variants(&self) -> impl Iterator<Item = Finding> {
        self.passage.target_range.clone().filter_map(|word_index| {
            let Word { text, span, kind, .. } = &self.document.words[word_index];
            // Inside a sentence, a capital indicates a name, whose spelling is fixed: Pearl Harbor.
            let is_name =
                word_index != self.passage.context_range.start && !text.starts_with(char::is_lowercase);
            if *kind != WordKind::Prose || is_name {
                return None;
            }
            let respelled_word = self.lexicon.dialects.convert_to_dialect(text, self.grouper.dialect)?;
            let explanation = match self.grouper.dialect {
                Dialect::British => {
                    explain!("spelling-variant", "american", word = text, respelled = respelled_word)
                }
                _ => explain!("spelling-variant", "british", word = text, respelled = respelled_word),
            };
            let finding =
                explanation.into_finding(span.clone(), 1.0, vec![self.restore_case(respelled_word)]);
            Some(Finding { unknown_word: Some(text.clone()), ..finding })
        })
    }

    /// Builds a finding without a replacement.
    fn build_flag_finding(&self, flagged_span: &FlaggedSpan) -> Finding {
        let word_range = DocumentRange::from_passage_range(&flagged_span.word_range, self.passage);
        let Range { start, end } =
            self.document.extend_to_contractions(word_range.indices(), &self.passage.target_range);
        let span = self.document.words[start].span.start..self.document.words[end - 1].span.end;
        let explanation =
            explain_flagged_span(flagged_span.top_word.error_type, flagged_span.is_insertion_likely());
        Finding {
            unknown_word: self.find_unknown_word(word_range),
            ..explanation.into_finding(span, flagged_span.top_word.confidence, vec![])
        }
    }
}

/// Returns the replacement of rank `rank` of each correction in `group`, as edits for the text rewriter.
fn list_edits(group: &CorrectionGroup, rank: usize) -> impl Iterator<Item = WordReplacement<'_>> {
    group
        .corrections
        .iter()
        .map(move |correction| (correction.word_range.indices(), &*correction.replacements[rank]))
}
