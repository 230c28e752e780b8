//! Merges the steps of an alignment into edits, with the rules of Felice, Bryant and Briscoe (2016).

use std::ops::Range;

use super::edit_distance::{AlignmentStep, Operation, align_tokens};
use super::token::{Tag, Token};
use crate::edit::Edit;
use crate::english::PartOfSpeech;
use crate::english::word_classes::WordClass;

/// A substitution with a smaller character distance is a spelling correction, which is a separate edit.
const SPELLING_DISTANCE_THRESHOLD: f64 = 0.25;

/// Aligns `source` with `target`, and returns the edits in sentence order.
pub(super) fn align_and_merge(source: &[Token], target: &[Token]) -> Vec<Edit> {
    let mut merger = Merger { source, target, edits: Vec::new() };
    let is_mergeable =
        |step: &AlignmentStep| !matches!(step.operation, Operation::Match | Operation::Transpose);
    for steps in
        align_tokens(source, target).chunk_by(|left, right| is_mergeable(left) && is_mergeable(right))
    {
        if steps[0].operation != Operation::Match {
            merger.merge_steps(steps);
        }
    }
    merger.edits
}

struct Merger<'a> {
    source: &'a [Token<'a>],
    target: &'a [Token<'a>],
    edits: Vec<Edit>,
}

impl<'a> Merger<'a> {
    /// Returns the source tokens and the target tokens of the non-empty `steps`.
    fn get_tokens(&self, steps: &[AlignmentStep]) -> [&'a [Token<'a>]; 2] {
        let first = &steps[0];
        let last = &steps[steps.len() - 1];
        [
            &self.source[first.source_range.start..last.source_range.end],
            &self.target[first.target_range.start..last.target_range.end],
        ]
    }

    /// Whether any source or target token of the non-empty `steps` satisfies `predicate`.
    fn has_token(&self, steps: &[AlignmentStep], predicate: impl Fn(&Token<'a>) -> bool) -> bool {
        self.get_tokens(steps).into_iter().flatten().any(predicate)
    }

    /// Appends `steps` as one edit, unless there are none.
    fn push_edit(&mut self, steps: &[AlignmentStep]) {
        if let Some(first) = steps.first() {
            let [source, target] = self.get_tokens(steps);
            let start = first.source_range.start;
            self.edits.push(Edit {
                word_range: start..start + source.len(),
                replacement: target.iter().map(|token| token.text.into()).collect(),
            });
        }
    }

    /// Recursively partitions the consecutive non-matching `steps` into edits. The rules are tried on the longest
    /// subranges first.
    fn merge_steps(&mut self, steps: &[AlignmentStep]) {
        let has_only = |operation| steps.iter().all(|step| step.operation == operation);
        if steps.len() <= 1 || has_only(Operation::Insert) || has_only(Operation::Delete) {
            return self.push_edit(steps);
        }
        let has_substitution =
            |steps: &[AlignmentStep]| steps.iter().any(|step| step.operation == Operation::Substitute);
        let subranges = (2..=steps.len())
            .rev()
            .flat_map(|length| (0..=steps.len() - length).map(move |start| start..start + length));
        let merged_range = subranges
            .filter(|range| has_substitution(&steps[range.clone()]))
            .find_map(|range| self.apply_rules(steps, range));
        if let Some(merged_range) = merged_range {
            self.merge_steps(&steps[..merged_range.start]);
            self.push_edit(&steps[merged_range.clone()]);
            self.merge_steps(&steps[merged_range.end..]);
        } else if has_substitution(steps) && self.has_token(steps, Token::is_content_word) {
            self.push_edit(steps);
        } else {
            for step in steps.chunks(1) {
                self.push_edit(step);
            }
        }
    }

    /// Applies the merge rules to `steps[range]`. Returns the range of steps that form one edit, an empty range at the
    /// index where `steps` must be split, or `None` if no rule applies.
    fn apply_rules(&self, steps: &[AlignmentStep], range: Range<usize>) -> Option<Range<usize>> {
        let sides @ [source, target] = self.get_tokens(&steps[range.clone()]);
        let source_last = &source[source.len() - 1];
        let target_last = &target[target.len() - 1];
        let last_two_steps = range.end - 2..range.end;
        if range.start == 0 && sides.iter().any(|tokens| tokens[0].is_possessive) {
            return Some(0..1);
        }
        if source_last.is_possessive || target_last.is_possessive {
            return Some(last_two_steps);
        }
        if source_last.lowercase == target_last.lowercase {
            // `Cat` and `The big cat`: the capital letter moves to or from a word that only one side has.
            let moves_capital = |shorter: &[Token], longer: &[Token]| {
                shorter.len() == 1 && longer[0].text.starts_with(char::is_uppercase)
            };
            if range.start == 0 && (moves_capital(source, target) || moves_capital(target, source)) {
                return Some(range);
            }
            if sides
                .iter()
                .any(|tokens| matches!(tokens, [.., previous, _] if previous.tag == Tag::Punctuation))
            {
                return Some(last_two_steps);
            }
        }

        let concatenate_words = |tokens: &[Token]| {
            tokens.iter().map(|token| token.lowercase.replace(['\'', '-'], "")).collect::<String>()
        };
        let list_tags = || source.iter().chain(target).map(|token| token.tag);
        let is_verbal = |tag| {
            matches!(
                tag,
                Tag::Particle | Tag::OpenClass(PartOfSpeech::Verb) | Tag::ClosedClass(WordClass::Auxiliary)
            )
        };
        let is_single_phrase = list_tags().all(|tag| tag == source[0].tag) || list_tags().all(is_verbal);
        if concatenate_words(source) == concatenate_words(target)
            || source.len() != target.len() && is_single_phrase
        {
            return Some(range);
        }

        let [first, second] = &steps[range.clone()] else { return None };
        let is_spelling_correction = |step: &AlignmentStep| {
            step.operation == Operation::Substitute
                && self.source[step.source_range.start]
                    .compute_character_distance(&self.target[step.target_range.start])
                    < SPELLING_DISTANCE_THRESHOLD
        };
        let is_determiner = |token: &Token| token.tag == Tag::ClosedClass(WordClass::Determiner);
        let ends_with_determiner =
            range.end == steps.len() && self.has_token(&steps[range.end - 1..], is_determiner);
        let is_two_edits = source.len() == target.len()
            || is_spelling_correction(first)
            || is_spelling_correction(second)
            || ends_with_determiner;
        is_two_edits.then_some(range.start + 1..range.start + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build_tokens<'a>(words: &[&'a str]) -> Vec<Token<'a>> {
        let build_token = |text: &&'a str| Token {
            text,
            lowercase: text.to_lowercase(),
            lemma: text.to_lowercase(),
            tag: if *text == "," { Tag::Punctuation } else { Tag::OpenClass(PartOfSpeech::Noun) },
            is_possessive: *text == "'s",
        };
        words.iter().map(build_token).collect()
    }

    #[test]
    fn merged_edits_transform_source_into_target() {
        let mut random = fastrand::Rng::with_seed(10);
        let mut generate_sentence = || -> Vec<&str> {
            (0..random.usize(..9))
                .filter_map(|_| random.choice(["cat", "Cat", "cats", "dog", "'s", ","]))
                .collect()
        };
        for _ in 0..2000 {
            let source = generate_sentence();
            let target = generate_sentence();
            let edits = align_and_merge(&build_tokens(&source), &build_tokens(&target));
            assert_eq!(crate::edit::apply_edits(&source, &edits), target, "source: {source:?}");
        }
    }
}
