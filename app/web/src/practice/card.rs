//! A practice card, and the verdicts that follow from its known corrections.

use margin_types::edit::{TextEdit, spans_overlap};
use margin_types::excerpt::find_minimal_change;
use margin_types::suggestions::AnswerVerdict;
use margin_types::{Finding, GrammarRule, MarkedSentence};
use xxhash_rust::xxh3::xxh3_64;

use crate::storage::Mistake;

/// A sentence with one error: the learner's own, or a lesson's exercise.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub mistake: Mistake,
    /// The essay in which the learner made the error, or `None` for a lesson's exercise.
    pub essay_id: Option<String>,
}

impl Card {
    pub fn from_exercise(rule: GrammarRule, sentence: MarkedSentence) -> Self {
        let mistake = Mistake {
            before: sentence.before.into(),
            original: sentence.incorrect.into(),
            after: sentence.after.into(),
            corrections: vec![sentence.correct.into()],
            kind: rule.kind(),
            rule_id: Some(rule.id().into()),
            language: rule.language(),
            correct_streak: 0,
        };
        Self { mistake, essay_id: None }
    }

    /// Returns a hash of the sentence and the error. It is stored, so it must be the same in every release.
    pub fn compute_id(&self) -> u32 {
        let Mistake { before, original, after, .. } = &self.mistake;
        // The separator never occurs in UTF-8.
        xxh3_64(&[before, original, after].map(String::as_bytes).join(&0xff)) as u32
    }

    /// Returns the edit of the known correction that `answer` gives: all of it, or only the words that it adds.
    pub fn match_correction(&self, answer: &str) -> Option<TextEdit> {
        let original = &self.mistake.original;
        let is_match = |correction: &&String| {
            let change = find_minimal_change(original, correction);
            let inserted = change.replacement.trim();
            is_same_correction(answer, correction, original)
                || change.span.is_empty()
                    && !inserted.is_empty()
                    && is_same_correction(answer, inserted, original)
        };
        let correction = self.mistake.corrections.iter().find(is_match)?;
        Some(TextEdit::new(self.mistake.to_marked_sentence().error_span(), correction))
    }

    /// Returns the verdict on `edit` of the sentence if it needs no checker: `Correct` if it yields a known
    /// correction, and otherwise `Incorrect` if it changes only whitespace or case.
    pub fn get_known_verdict(&self, edit: &TextEdit) -> Option<AnswerVerdict> {
        let sentence = self.mistake.to_marked_sentence();
        let incorrect_text = sentence.to_incorrect_text();
        let edited_text = edit.apply(&incorrect_text);
        let is_correct = self.mistake.corrections.iter().any(|correct| {
            let correct_text = MarkedSentence { correct, ..sentence }.to_correct_text();
            is_same_correction(&edited_text, &correct_text, &incorrect_text)
        });
        let fold = |text: &str| normalize_answer(text).replace(' ', "").to_lowercase();
        if is_correct {
            Some(AnswerVerdict::Correct)
        } else {
            (fold(&edited_text) == fold(&incorrect_text)).then_some(AnswerVerdict::Incorrect)
        }
    }

    /// Returns whether one of `findings`, from a check of the incorrect sentence, reports the card's error. A missing
    /// word is reported on an adjacent word, which may be beyond a space.
    pub fn is_error_found(&self, findings: &[Finding]) -> bool {
        let mut span = self.mistake.to_marked_sentence().error_span();
        if span.is_empty() {
            span = self.mistake.before.trim_end().len().saturating_sub(1)..span.end + 2;
        }
        findings.iter().any(|finding| spans_overlap(&finding.span, &span))
    }
}

/// Returns whether `answer` is `correction` of `original`. Spacing and the shape of quotation marks are ignored,
/// unless they are the error.
fn is_same_correction(answer: &str, correction: &str, original: &str) -> bool {
    let normalized_answer = normalize_answer(answer);
    answer != original
        && (answer == correction
            || normalized_answer == normalize_answer(correction)
                && normalized_answer != normalize_answer(original))
}

/// Trims and collapses whitespace, and straightens the quotation marks that phone keyboards curl.
fn normalize_answer(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ").replace(['‘', '’'], "'").replace(['“', '”'], "\"")
}

#[cfg(test)]
mod tests {
    use margin_types::lesson::parse_exercises;

    use super::*;
    use crate::annotated_text::tests::build_passage_findings;

    fn build_card(sentence: &str) -> Card {
        Card::from_exercise(
            GrammarRule::from_id("word-choice").unwrap(),
            MarkedSentence::parse(sentence).unwrap(),
        )
    }

    #[test]
    fn a_known_correction_is_matched_however_it_is_typed() {
        for (sentence, answer, expected) in [
            ("She is [>a ]doctor.", "a", true),
            ("She is [>a ]doctor.", "", false),
            ("She is [doctor>a doctor].", "a", true),
            ("We discussed [about >]it.", " ", true),
            ("We discussed [about >]it.", "about", false),
            ("[However>However,] we went.", ",", true),
            ("[However>However,] we went.", "", false),
            ("I [dont>don't] know.", "don’t ", true),
            ("Yes[ ,>,] I can.", ",", true),
            ("Yes[ ,>,] I can.", "  ,", false),
            ("Then [i>I] left.", "i", false),
            ("I like [very>very very] hot tea.", "very ", false),
        ] {
            assert_eq!(
                build_card(sentence).match_correction(answer).is_some(),
                expected,
                "{sentence} {answer:?}"
            );
        }
    }

    #[test]
    fn a_change_of_spacing_or_case_is_incorrect_unless_it_is_the_correction() {
        let get_verdict = |sentence: &str, answer: &str| {
            let card = build_card(sentence);
            card.get_known_verdict(&TextEdit::new(card.mistake.to_marked_sentence().error_span(), answer))
        };
        for answer in ["live", "Live", " li ve "] {
            assert_eq!(get_verdict("She [live>lives] here.", answer), Some(AnswerVerdict::Incorrect));
        }
        assert_eq!(get_verdict("She [live>lives] here.", "lived"), None);
        assert_eq!(get_verdict("I like it [alot>a lot].", "a  lot"), Some(AnswerVerdict::Correct));
        assert_eq!(get_verdict("I am in [rome>Rome].", "ROME"), Some(AnswerVerdict::Incorrect));
    }

    #[test]
    fn only_a_finding_at_the_error_counts_as_finding_it() {
        for (sentence, expected) in [
            ("a [bad>good] day", true),
            ("a bad [days>day]", false),
            ("It is [>a ]bad day", true),
            ("It is bad [>for ]you", true),
            ("It is bad news [>for ]you", false),
        ] {
            let card = build_card(sentence);
            let findings =
                build_passage_findings(&card.mistake.to_marked_sentence().to_incorrect_text()).findings;
            assert_eq!(card.is_error_found(&findings), expected, "{sentence}");
        }
    }

    #[test]
    fn every_exercise_accepts_its_answer_and_rejects_its_error() {
        for rule in GrammarRule::all() {
            let path = format!(
                "{}/../../public/lessons/{}/exercises.tsv",
                env!("CARGO_MANIFEST_DIR"),
                rule.language().code()
            );
            for sentence in parse_exercises(&std::fs::read_to_string(path).unwrap(), rule) {
                let card = Card::from_exercise(rule, sentence);
                assert!(card.match_correction(sentence.correct).is_some(), "{sentence:?}");
                assert!(card.match_correction(sentence.incorrect).is_none(), "{sentence:?}");
            }
        }
    }
}
