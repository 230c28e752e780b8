//! The learner-facing explanation of a correction, for any language.

use std::ops::Range;

use margin_types::{Finding, GrammarRule, Message, message};

/// Builds an `Explanation` from a rule id, an optional variant name and the arguments of `message!`. The Fluent id is
/// `explain-RULE` or `explain-RULE-VARIANT`. The locale tests check both ids of every call.
macro_rules! explain {
    ($rule_id:literal $(, $variant:literal)? $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::explanation::Explanation::new(
            margin_types::GrammarRule::from_id($rule_id).expect(concat!($rule_id, " is in the catalogue")),
            margin_types::Message::new(concat!("explain-", $rule_id $(, "-", $variant)?))
                $(.with_argument(stringify!($name), &margin_types::message!(@value $name $($value)?)))*,
        )
    };
}
pub(crate) use explain;

/// Below this confidence, about half of the corrections differ from the annotator's.
const MIN_ASSERTED_CONFIDENCE: f32 = 0.6;

/// The rule that a correction follows, and the message that applies it to the learner's words.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub rule: GrammarRule,
    pub message: Message,
    /// The indices of the words that make the correction necessary. The finding builder defines what they index.
    pub evidence_indices: Vec<usize>,
}

impl Explanation {
    pub fn new(rule: GrammarRule, message: Message) -> Self {
        Self { rule, message, evidence_indices: vec![] }
    }

    pub fn with_evidence(mut self, word_indices: impl IntoIterator<Item = usize>) -> Self {
        self.evidence_indices.extend(word_indices);
        self
    }

    /// Makes the message conditional on the learner's intent, unless the correction's `confidence` justifies asserting it.
    pub fn qualify_by_confidence(self, confidence: f32) -> Self {
        if confidence >= MIN_ASSERTED_CONFIDENCE {
            return self;
        }
        Self { message: message!("if-meant", explanation = self.message), ..self }
    }

    /// Appends the message and the evidence of `next`, and discards its rule.
    pub fn append(self, next: Self) -> Self {
        Self { message: self.message.append(next.message), ..self }.with_evidence(next.evidence_indices)
    }

    /// Builds a finding for the byte range `span`. The caller sets its `evidence`, and the checker its `sentence`.
    pub fn into_finding(self, span: Range<usize>, confidence: f32, replacements: Vec<String>) -> Finding {
        Finding {
            sentence: span.clone(),
            span,
            language: self.rule.language(),
            kind: self.rule.kind(),
            rule: self.rule,
            evidence: vec![],
            confidence,
            example: (!replacements.is_empty()).then(|| self.rule.example().into()),
            replacements,
            is_uncertain: false,
            pinyin: vec![],
            explanation: self.message,
            unknown_word: None,
        }
    }
}
