//! Checks the files in `public/lessons` against the rule catalogues.

use std::fs;

use margin_locale::{LessonTexts, Locale};
use margin_types::lesson::parse_exercises;
use margin_types::{GrammarRule, Language};

const MIN_EXERCISE_COUNT: usize = 5;

fn read_lesson_file(language: Language, file_name: &str) -> String {
    let path = format!("{}/../../public/lessons/{}/{file_name}", env!("CARGO_MANIFEST_DIR"), language.code());
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"))
}

fn list_rules(language: Language) -> impl Iterator<Item = GrammarRule> {
    GrammarRule::all().filter(move |rule| rule.language() == language)
}

#[test]
fn every_rule_has_a_lesson_with_the_same_examples_in_every_locale() {
    for language in Language::SUPPORTED {
        let parse_file = |locale: Locale| {
            LessonTexts::parse(&read_lesson_file(language, &format!("{}.ftl", locale.tag()))).unwrap_or_else(
                || panic!("the {language:?} lessons in {} are not valid Fluent", locale.tag()),
            )
        };
        let english_texts = parse_file(Locale::default());
        for locale in Locale::all() {
            let texts = parse_file(locale);
            for rule in list_rules(language) {
                let list_examples = |texts: &LessonTexts| {
                    let points = texts
                        .get_lesson(rule)
                        .unwrap_or_else(|| panic!("{rule:?} has no lesson in {}", locale.tag()));
                    Vec::from_iter(points.into_iter().map(|point| point.examples))
                };
                let examples = list_examples(&texts);
                assert_eq!(examples, list_examples(&english_texts), "{rule:?} in {}", locale.tag());
                assert!(!examples.concat().is_empty(), "{rule:?} has no example");
                for example in examples.concat() {
                    assert!(
                        example.matches('*').count().is_multiple_of(2),
                        "unpaired asterisk in {example:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_rule_has_five_exercises_and_every_row_is_an_exercise() {
    for language in Language::SUPPORTED {
        let tsv = read_lesson_file(language, "exercises.tsv");
        let mut total_count = 0;
        for rule in list_rules(language) {
            let exercises = Vec::from_iter(parse_exercises(&tsv, rule));
            assert!(exercises.len() >= MIN_EXERCISE_COUNT, "{rule:?} has {} exercises", exercises.len());
            assert!(exercises.iter().all(|exercise| exercise.incorrect != exercise.correct), "{rule:?}");
            total_count += exercises.len();
        }
        assert_eq!(
            total_count,
            tsv.lines().count(),
            "{language:?} has a row with an unknown rule or no valid mark"
        );
    }
}

#[test]
fn a_web_page_is_not_a_lesson_file() {
    assert!(LessonTexts::parse("<html>Sign in</html>").is_none());
}
