//! The content of lessons, and the notation of the files in `public/lessons`.

use crate::{GrammarRule, MarkedSentence, parse_tsv_rows};

/// One statement of a lesson, in the interface language.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonPoint {
    pub text: String,
    /// Correct sentences in the rule's language. `*Asterisks*` enclose emphasized words.
    pub examples: Vec<String>,
}

/// Parses a lesson's text. Each line is a point, or, after `> `, an example of the preceding point. Returns `None`
/// unless it starts with a point.
pub fn parse_lesson(text: &str) -> Option<Vec<LessonPoint>> {
    let mut points: Vec<LessonPoint> = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match line.strip_prefix("> ") {
            Some(example) => points.last_mut()?.examples.push(example.into()),
            None => points.push(LessonPoint { text: line.into(), examples: vec![] }),
        }
    }
    (!points.is_empty()).then_some(points)
}

/// Splits `text` at its asterisks. Each part is paired with whether it is emphasized.
pub fn split_emphasis(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.split('*').zip([false, true].into_iter().cycle()).filter(|(part, _)| !part.is_empty())
}

/// Returns the exercises of `rule` in the content of an `exercises.tsv`. A row without a valid mark is skipped.
pub fn parse_exercises(tsv: &str, rule: GrammarRule) -> impl Iterator<Item = MarkedSentence<'_>> {
    parse_tsv_rows(tsv)
        .filter(move |[rule_id, _]| *rule_id == rule.id())
        .filter_map(|[_, sentence]| MarkedSentence::parse(sentence))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_belongs_to_the_point_above_it() {
        let points = parse_lesson("Add -s.\n> She *works*.\n> He *reads*.\nSome verbs add -es.").unwrap();
        assert_eq!(Vec::from_iter(points.iter().map(|point| point.examples.len())), [2, 0]);
        let expected = [("She ", false), ("works", true), (".", false)];
        assert_eq!(Vec::from_iter(split_emphasis(&points[0].examples[0])), expected);
        assert_eq!(parse_lesson("> An example comes first."), None);
    }
}
