//! The checker's output: an error in a text, with its corrections and explanation.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::edit::TextEdit;
use crate::{ErrorKind, GrammarRule, Language, Message, message};

/// One suspected error.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Byte range in the original text. It is never empty: a missing word is reported on an adjacent word.
    pub span: Range<usize>,
    /// Byte range of the sentence that contains `span` and `evidence`, without surrounding whitespace.
    pub sentence: Range<usize>,
    pub language: Language,
    /// In English this is the rule's kind, except for a full-width mark. In Chinese it follows from the edit's form.
    pub kind: ErrorKind,
    /// The rule of the first replacement, or the general rule of `kind` if there is no replacement.
    pub rule: GrammarRule,
    /// Byte ranges of the words that make the correction necessary: sorted, disjoint, and outside `span`.
    pub evidence: Vec<Range<usize>>,
    pub confidence: f32,
    /// Up to three replacements for the whole span, best first. If empty, the finding only flags the span.
    pub replacements: Vec<String>,
    /// Whether the replacements have low confidence. They are then applied only if the learner selects one.
    pub is_uncertain: bool,
    /// The pinyin of each Chinese replacement.
    pub pinyin: Vec<String>,
    pub explanation: Message,
    /// The rule's example, in the script of the text. It is `None` if there is no certain replacement.
    pub example: Option<Example>,
    /// The word that the learner can add to their dictionary.
    pub unknown_word: Option<String>,
}

/// A sentence with an error, and its corrected form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    #[serde(rename = "wrong")]
    pub incorrect: String,
    #[serde(rename = "right")]
    pub correct: String,
}

impl Finding {
    /// Returns the first replacement, unless it is uncertain.
    pub fn correction(&self) -> Option<&str> {
        self.replacements.first().filter(|_| !self.is_uncertain).map(String::as_str)
    }

    /// Returns the title of the rule, or "Check this" if there is no correction, since the rule is then unreliable.
    pub fn title(&self) -> Message {
        if self.correction().is_some() { self.rule.title() } else { message!("check-this") }
    }

    /// Converts `evidence` to the offset unit that `count_units` counts. `span_start` is the start of `span` in that
    /// unit, so that only the sentence is scanned.
    pub fn convert_evidence(
        &self,
        text: &str,
        span_start: usize,
        count_units: impl Fn(&str) -> usize,
    ) -> Vec<Range<usize>> {
        let convert_offset = |offset: usize| match text.get(self.span.start..offset) {
            Some(following_text) => span_start + count_units(following_text),
            None => span_start - count_units(&text[offset..self.span.start]),
        };
        self.evidence.iter().map(|range| convert_offset(range.start)..convert_offset(range.end)).collect()
    }

    /// Returns the first replacement as an edit, even if it is uncertain.
    pub fn to_suggested_edit(&self) -> Option<TextEdit> {
        self.replacements.first().map(|replacement| TextEdit::new(self.span.clone(), replacement))
    }

    /// Returns the first replacement as an edit, unless it is uncertain.
    pub fn to_edit(&self) -> Option<TextEdit> {
        self.to_suggested_edit().filter(|_| !self.is_uncertain)
    }
}

/// Returns `text[range]` with each finding's correction applied. `findings` must be sorted, disjoint and inside
/// `range`.
pub fn apply_findings<'a>(
    text: &str,
    range: Range<usize>,
    findings: impl IntoIterator<Item = &'a Finding>,
) -> String {
    let mut corrected = String::new();
    let mut copied_end = range.start;
    for finding in findings {
        if let Some(correction) = finding.correction() {
            corrected.extend([&text[copied_end..finding.span.start], correction]);
            copied_end = finding.span.end;
        }
    }
    corrected + &text[copied_end..range.end]
}
