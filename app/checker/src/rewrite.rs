//! Requests about a selection of the text: rewrites of it ("Fix this"), and the trace of its passage.

use std::ops::Range;

use anyhow::Result;
use margin_text::document::Document;
use margin_text::word::{Word, WordKind};
use margin_types::edit::TextEdit;
use margin_types::suggestions::{AnswerVerdict, RewriteResult, Trace};
use margin_types::{Finding, GrammarRule, Message, Settings, apply_findings, message};

use crate::checker::Checker;
use crate::correction::{RewriteOutcome, RewriteRequest};
use crate::document_range::DocumentRange;
use crate::findings::{merge_evidence, set_sentence};
use crate::passage::PassageInput;
use crate::pipeline::{PassageLocation, PipelineHost};

/// The rewrite of a longer selection would not fit in a note.
const MAX_SELECTED_WORDS: usize = 80;

impl Checker {
    /// Suggests verified rewrites of the byte range `selection`, which is extended to whole words.
    pub fn suggest_rewrites(
        &self,
        text: &str,
        selection: Range<usize>,
        settings: &Settings,
    ) -> Result<RewriteResult> {
        let document = self.parse_document(text.into(), settings)?;
        let selected_range = DocumentRange::new(document.find_overlapping_words(selection));
        if let Err(reason) = validate_selection(&document.words[selected_range.indices()]) {
            return Ok(RewriteResult::Rejected(reason));
        }

        let mut partial_findings: Vec<Finding> = Vec::new();
        let mut is_error_likely = false;
        for (passage_index, passage) in document.passages.iter().enumerate() {
            let word_range = selected_range.intersect(DocumentRange::new(passage.target_range.clone()));
            if word_range.is_empty() {
                continue;
            }
            if !document.is_checked(passage_index) {
                return Ok(RewriteResult::Rejected(message!(
                    "selected-foreign",
                    language = document.language.display_name()
                )));
            }
            let location = PassageLocation { document: &document, passage };
            let rewrite_finding = match self.generate_rewrites(location, word_range, settings)? {
                RewriteOutcome::PassageTooLong => {
                    return Ok(RewriteResult::Rejected(message!("sentence-too-long")));
                }
                RewriteOutcome::NoError => None,
                RewriteOutcome::Rewrites(rewrites) => {
                    is_error_likely = true;
                    let input = PassageInput::new(&document.words, passage, settings);
                    let context = self.create_context(&input, settings);
                    self.pipeline.build_rewrite_finding(location, word_range, &rewrites, &context)?
                }
            };
            // The spacing and dialect rules detect errors that the models cannot.
            let span =
                document.words[word_range.start].span.start..document.words[word_range.end - 1].span.end;
            let mut existing_findings = self.check_passage(&document, passage_index, settings)?;
            existing_findings
                .retain(|finding| finding.span.start < span.end && span.start < finding.span.end);
            is_error_likely |= !existing_findings.is_empty();

            let mut verified_findings =
                self.retain_verified(&document, Vec::from_iter(rewrite_finding), settings)?;
            if verified_findings.is_empty() {
                verified_findings = self.retain_verified(&document, existing_findings, settings)?;
            }
            for mut finding in verified_findings {
                set_sentence(&mut finding, location);
                if partial_findings.last().is_none_or(|previous| previous.span.end <= finding.span.start) {
                    partial_findings.push(finding);
                }
            }
        }
        Ok(match merge_findings(text, &partial_findings) {
            Some(finding) => RewriteResult::Rewrites(Box::new(finding)),
            None if is_error_likely => RewriteResult::NoCorrection,
            None => RewriteResult::NoErrorFound,
        })
    }

    /// Returns the trace of the passage at the byte `offset`, or `None` if it is not checked or has no prose.
    pub fn trace_passage(&self, text: &str, offset: usize, settings: &Settings) -> Result<Option<Trace>> {
        let document = self.parse_document(text.into(), settings)?;
        let passage_index = (0..document.passages.len())
            .rfind(|&passage_index| document.get_passage_span(passage_index).start <= offset)
            .filter(|&passage_index| document.is_checked(passage_index));
        let Some(passage_index) = passage_index else { return Ok(None) };
        let passage = &document.passages[passage_index];
        let input = PassageInput::new(&document.words, passage, settings);
        if !input.has_prose() {
            return Ok(None);
        }
        let location = PassageLocation { document: &document, passage };
        self.pipeline.trace_passage(&self.create_context(&input, settings), location, self).map(Some)
    }

    fn generate_rewrites(
        &self,
        location: PassageLocation,
        word_range: DocumentRange,
        settings: &Settings,
    ) -> Result<RewriteOutcome> {
        let input = PassageInput::new(&location.document.words, location.passage, settings);
        let context = self.create_context(&input, settings);
        let corrections = self.get_corrections(&context)?;
        if !input.has_prose() {
            return Ok(RewriteOutcome::NoError);
        }
        let request = RewriteRequest {
            word_range: word_range.to_passage_range(location.passage),
            offered_corrections: &corrections.accepted,
        };
        self.pipeline.suggest_rewrites(&context, &request)
    }

    /// Drops each replacement that the verifier does not confirm, and each finding that is left with none.
    fn retain_verified(
        &self,
        document: &Document,
        findings: Vec<Finding>,
        settings: &Settings,
    ) -> Result<Vec<Finding>> {
        let mut verified_findings = Vec::new();
        for finding in findings {
            let mut verified_finding =
                Finding { replacements: vec![], pinyin: vec![], is_uncertain: false, ..finding.clone() };
            for (rank, replacement) in finding.replacements.iter().enumerate() {
                let edit = TextEdit::new(finding.span.clone(), replacement);
                if self.verify_edit(document, &edit, settings)? == AnswerVerdict::Correct {
                    verified_finding.replacements.push(edit.replacement);
                    verified_finding.pinyin.extend(finding.pinyin.get(rank).cloned());
                }
            }
            // The explanation describes the first replacement only.
            if verified_finding.replacements.first() != finding.replacements.first() {
                verified_finding.explanation = message!("other-wording");
                verified_finding.rule = GrammarRule::from_kind(finding.language, finding.kind);
                verified_finding.evidence.clear();
                verified_finding.example = None;
            }
            if verified_finding.correction().is_some() {
                verified_findings.push(verified_finding);
            }
        }
        Ok(verified_findings)
    }
}

/// Fails, with the reason for the learner, if `selected_words` cannot be rewritten.
fn validate_selection(selected_words: &[Word]) -> Result<(), Message> {
    if selected_words.is_empty() {
        Err(message!("select-words"))
    } else if selected_words.len() > MAX_SELECTED_WORDS {
        Err(message!("select-fewer", most = MAX_SELECTED_WORDS))
    } else if selected_words.iter().all(|word| word.kind != WordKind::Prose) {
        Err(message!("selected-literal"))
    } else {
        Ok(())
    }
}

/// Merges ordered `findings` into one. Its replacement of each rank applies that rank of every finding, or the first
/// replacement of a finding that has fewer.
fn merge_findings(text: &str, findings: &[Finding]) -> Option<Finding> {
    let span = findings.first()?.span.start..findings.last()?.span.end;
    let build_replacement = |rank: usize| {
        let select_rank = |finding: &Finding| {
            let replacement = finding.replacements.get(rank).or(finding.replacements.first());
            Finding { replacements: Vec::from_iter(replacement.cloned()), ..finding.clone() }
        };
        apply_findings(text, span.clone(), &findings.iter().map(select_rank).collect::<Vec<_>>())
    };
    let replacement_count = findings.iter().map(|finding| finding.replacements.len()).max()?;
    Some(Finding {
        replacements: (0..replacement_count).map(build_replacement).collect(),
        explanation: findings.iter().map(|finding| finding.explanation.clone()).reduce(Message::append)?,
        pinyin: if let [finding] = findings { finding.pinyin.clone() } else { vec![] },
        sentence: findings[0].sentence.start..findings[findings.len() - 1].sentence.end,
        evidence: merge_evidence(
            findings.iter().flat_map(|finding| finding.evidence.clone()).collect(),
            &span,
            text,
        ),
        span: span.clone(),
        ..findings[0].clone()
    })
}
