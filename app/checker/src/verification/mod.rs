//! Verifies a candidate correction by substituting it into its sentence and checking the sentence again.

mod local_check;
mod meaning;
mod placement;

use std::ops::Range;

use anyhow::Result;
use margin_text::document::Document;
use margin_types::edit::{OffsetMap, TextEdit, apply_edits, spans_overlap};
use margin_types::suggestions::{AnswerVerdict, Verification};
use margin_types::{Finding, Settings, validate_text_length};

use crate::checker::Checker;
use crate::error::CheckError;
use crate::thresholds::RESIDUAL_ERROR_THRESHOLD;
use local_check::{LocalCheck, find_passages};
use meaning::MeaningChange;

/// Replaces `RESIDUAL_ERROR_THRESHOLD` where the absence of a finding is weak evidence. The detector has low recall
/// in Chinese, and a different English inflection or preposition is often grammatical but changes the meaning.
const STRICT_RESIDUAL_ERROR_THRESHOLD: f32 = 0.08;
/// The confidence from which the checker's suggestion excludes the other inflections of its word.
const MIN_DECISIVE_CONFIDENCE: f32 = 0.5;

/// The versions of a sentence that a verdict compares.
struct SentenceVersions {
    original: LocalCheck,
    candidate: LocalCheck,
    /// The candidate with the sentence's other errors corrected, since those mislead the detector.
    candidate_in_clean_context: LocalCheck,
    /// The sentence with the checker's correction of the span, if there is one.
    suggestion: Option<LocalCheck>,
}

impl Checker {
    /// Verifies a learner's `answer` as a replacement of the byte range `span` of `text`. The answer may repeat the
    /// words around the span.
    pub fn verify_answer(
        &self,
        text: &str,
        span: Range<usize>,
        answer: &str,
        settings: &Settings,
    ) -> Result<Verification> {
        if text.get(span.clone()).is_none() {
            return Err(CheckError::InvalidSpan { span, text_length: text.len() }.into());
        }
        validate_text_length(answer)?;
        let document = self.parse_document(text.into(), settings)?;
        let verify = |edit: TextEdit| {
            anyhow::Ok(Verification { verdict: self.verify_edit(&document, &edit, settings)?, edit })
        };
        let literal_verification = verify(placement::build_literal_edit(text, span.clone(), answer))?;
        match placement::build_context_edit(text, span, answer) {
            Some(edit) if literal_verification.verdict != AnswerVerdict::Correct => verify(edit),
            _ => Ok(literal_verification),
        }
    }

    /// Classifies `edit` of the document's text. The verdict is `Unsure` in a passage that is not checked.
    pub(crate) fn verify_edit(
        &self,
        document: &Document,
        edit: &TextEdit,
        settings: &Settings,
    ) -> Result<AnswerVerdict> {
        let passages = find_passages(document, &edit.span);
        if passages.is_empty() || !passages.clone().all(|index| document.is_checked(index)) {
            return Ok(AnswerVerdict::Unsure);
        }
        // The adjacent sentences decide where this one ends, and whether it is a title.
        let start = document.get_passage_span(passages.start.saturating_sub(1)).start;
        let end = document.get_passage_span(passages.end.min(document.passages.len() - 1)).end;
        let excerpt = &document.text[start..end];
        let edit = TextEdit::new(edit.span.start - start..edit.span.end - start, &edit.replacement);
        let settings = Settings { language: Some(self.language()), ..settings.clone() };

        let original = LocalCheck::new(self, excerpt.into(), edit.span.clone(), &settings)?;
        if excerpt[edit.span.clone()] == edit.replacement {
            let has_error = original.list_findings_at_span().next().is_some();
            return Ok(if has_error { AnswerVerdict::Incorrect } else { AnswerVerdict::Unsure });
        }
        self.classify_candidate(&self.check_versions(original, &edit, &settings)?)
    }

    fn check_versions(
        &self,
        original: LocalCheck,
        edit: &TextEdit,
        settings: &Settings,
    ) -> Result<SentenceVersions> {
        let text = original.get_text();
        let check =
            |edits: &[TextEdit], span| LocalCheck::new(self, apply_edits(text, edits), span, settings);
        let (span_findings, context_findings): (Vec<_>, Vec<_>) =
            original.findings.iter().partition(|finding| spans_overlap(&finding.span, &edit.span));
        let suggested_edits: Vec<_> =
            span_findings.into_iter().filter_map(Finding::to_suggested_edit).collect();
        let mut edits: Vec<_> = context_findings.into_iter().filter_map(Finding::to_edit).collect();
        let (_, suggestion_span) = OffsetMap::new(&suggested_edits).map_expanded(&edit.span);
        let suggestion =
            (!suggested_edits.is_empty()).then(|| check(&suggested_edits, suggestion_span)).transpose()?;

        let index = edits.partition_point(|context_edit| context_edit.span.start < edit.span.start);
        let start = apply_edits(&text[..edit.span.start], &edits[..index]).len();
        edits.insert(index, edit.clone());
        Ok(SentenceVersions {
            candidate: check(std::slice::from_ref(edit), edit.new_span())?,
            candidate_in_clean_context: check(&edits, start..start + edit.replacement.len())?,
            suggestion,
            original,
        })
    }

    fn classify_candidate(&self, versions: &SentenceVersions) -> Result<AnswerVerdict> {
        let SentenceVersions { original, candidate, candidate_in_clean_context, suggestion } = versions;
        let has_error = versions.has_remaining_error() || versions.has_new_error();
        if suggestion.as_ref().is_some_and(|suggestion| suggestion.get_text() == candidate.get_text()) {
            // With an error, the checker contradicts its own suggestion.
            return Ok(if has_error { AnswerVerdict::Unsure } else { AnswerVerdict::Correct });
        }
        // A misspelled word has no meaning to compare with, so the suggestion is a reference too.
        let mut meaning_change = self.classify_meaning_change(original, candidate)?;
        if let Some(suggestion) = suggestion {
            meaning_change = meaning_change.min(self.classify_meaning_change(suggestion, candidate)?);
        }
        if has_error || meaning_change == MeaningChange::Contradicted {
            return Ok(AnswerVerdict::Incorrect);
        }
        let error_probability =
            candidate.get_error_probability().min(candidate_in_clean_context.get_error_probability());
        let is_confirmed = error_probability < self.select_error_threshold(versions)
            && meaning_change <= self.get_allowed_meaning_change(versions)?;
        Ok(if is_confirmed { AnswerVerdict::Correct } else { AnswerVerdict::Unsure })
    }

    fn select_error_threshold(
        &self,
        SentenceVersions { original, candidate, suggestion, .. }: &SentenceVersions,
    ) -> f32 {
        let Some(lexicon) = self.english_lexicon() else { return STRICT_RESIDUAL_ERROR_THRESHOLD };
        let is_inflection_of =
            |reference: &LocalCheck| candidate.is_different_inflection_of(reference, lexicon);
        let competes_with_suggestion = suggestion.as_ref().is_some_and(is_inflection_of);
        let is_decisive =
            original.list_findings_at_span().all(|finding| finding.confidence >= MIN_DECISIVE_CONFIDENCE);
        let is_different_preposition =
            candidate.is_preposition() && suggestion.as_ref().is_some_and(LocalCheck::is_preposition);
        if competes_with_suggestion && is_decisive {
            0.0
        } else if competes_with_suggestion || is_inflection_of(original) || is_different_preposition {
            STRICT_RESIDUAL_ERROR_THRESHOLD
        } else {
            RESIDUAL_ERROR_THRESHOLD
        }
    }

    /// Returns the largest acceptable change. Only a word-choice error may be corrected by an unrelated word.
    fn get_allowed_meaning_change(
        &self,
        SentenceVersions { original, suggestion, .. }: &SentenceVersions,
    ) -> Result<MeaningChange> {
        let is_word_choice = match suggestion {
            Some(suggestion) => {
                self.classify_meaning_change(original, suggestion)? != MeaningChange::Preserved
            }
            None => {
                original.list_findings_at_span().next().is_some_and(|finding| finding.unknown_word.is_none())
            }
        };
        Ok(if is_word_choice { MeaningChange::Substituted } else { MeaningChange::Preserved })
    }
}

impl SentenceVersions {
    /// Whether the span still has a finding. A missing word beside the span counts as a separate error, unless the
    /// original error was a missing word.
    fn has_remaining_error(&self) -> bool {
        let was_insertion =
            self.original.list_findings_at_span().any(|finding| self.original.is_insertion(finding));
        [&self.candidate, &self.candidate_in_clean_context].iter().all(|check| {
            check.list_findings_at_span().any(|finding| was_insertion || !check.is_insertion(finding))
        })
    }

    /// Whether the candidate causes a finding nearby, in both contexts.
    fn has_new_error(&self) -> bool {
        let baselines: Vec<&LocalCheck> = [&self.original].into_iter().chain(&self.suggestion).collect();
        [&self.candidate, &self.candidate_in_clean_context]
            .iter()
            .all(|check| check.has_new_finding(&baselines))
    }
}
