//! What raises the level, what must not, and which texts get none.

use margin_types::assessment::AssessmentRequest;
use margin_types::level::{CefrLevel, LevelEstimate, Skill};
use margin_types::{Sensitivity, apply_findings};

use crate::support::*;

const UNRELATED_SENTENCES: [&str; 6] = [
    "The volcano had been dormant for three centuries before it erupted.",
    "Copper conducts electricity far better than most other metals.",
    "The orchestra rehearsed the second movement until midnight.",
    "Interest rates were raised again in an attempt to curb inflation.",
    "Penguins huddle together in order to survive the Antarctic winter.",
    "The recipe calls for two eggs and a pinch of cinnamon.",
];
const ADVANCED_WORDS: &str = "ubiquitous ephemeral meticulous paradigm nevertheless scrutiny ambiguous resilient \
    notwithstanding eloquent pragmatic discrepancy alleviate conundrum exacerbate profound inherent lucid tenacious \
    benevolent candid diligent empirical feasible gregarious hypothesis impeccable juxtapose keen lethargic mundane \
    novice obsolete plausible quaint redundant skeptical transient unanimous versatile wary zealous abundant bleak \
    coherent deteriorate elaborate fluctuate grasp hinder imminent jeopardy lenient mitigate notorious";

fn estimate_level(text: &str) -> LevelEstimate {
    assess_text(text).level.unwrap()
}

fn get_refusal(text: &str) -> String {
    assess_text(text).level.unwrap_err().id.into()
}

#[test]
fn essays_of_three_levels_are_placed_in_their_bands() {
    use CefrLevel::*;
    for (essay, expected_levels) in ESSAYS.into_iter().zip([A1..=A2, B1..=B2, C1..=C2]) {
        let level = estimate_level(essay);
        assert!(expected_levels.contains(&CefrLevel::from_score(level.score)), "{level:?}");
        assert!((level.low..=level.high).contains(&CefrLevel::from_score(level.score)), "{level:?}");
        assert!(Skill::ALL.iter().all(|&skill| (level.profile.get_score(skill) - level.score).abs() < 1.0));
    }
}

#[test]
fn repetition_does_not_change_the_level() {
    let mut random = fastrand::Rng::with_seed(20);
    for essay in ESSAYS {
        let expected = estimate_level(essay);
        assert_eq!(estimate_level(&[essay; 4].join("\n")), expected);
        let sentences =
            Vec::from_iter(essay.split_inclusive(". ").filter(|sentence| !sentence.contains('\n')));
        let repeats: String = (0..12).filter_map(|_| random.choice(&sentences).copied()).collect();
        assert_eq!(estimate_level(&format!("{essay}\n{repeats}")), expected);
    }
}

#[test]
fn unrelated_sentences_do_not_raise_the_score_by_a_quarter_of_a_level() {
    for essay in ESSAYS {
        let score = estimate_level(essay).score;
        for count in [1, 3, 6] {
            let padded_score =
                estimate_level(&format!("{essay}{}", UNRELATED_SENTENCES[..count].join(" "))).score;
            assert!(padded_score <= score + 0.25, "{count} sentences raised {score} to {padded_score}");
        }
    }
}

#[test]
fn a_list_of_words_gets_no_level_and_changes_none() {
    let expected = estimate_level(BEGINNER_ESSAY);
    for separator in [" ", ", ", "\n", ".\n", "\n- ", " and "] {
        let list = Vec::from_iter(ADVANCED_WORDS.split_whitespace()).join(separator);
        assert_eq!(get_refusal(&list), "level-word-list", "{separator:?}");
        assert_eq!(estimate_level(&format!("{BEGINNER_ESSAY}\n{list}")), expected, "{separator:?}");
    }
}

#[test]
fn a_text_without_a_level_has_the_reason() {
    let spanish =
        "Mi ciudad es pequeña pero muy bonita, y cada verano llegan muchos turistas para ver la catedral. ";
    let first_words = |count: usize| Vec::from_iter(BEGINNER_ESSAY.split(' ').take(count)).join(" ");
    assert_eq!(get_refusal(""), "level-too-short");
    assert_eq!(get_refusal(&first_words(49)), "level-too-short");
    assert!(assess_text(&first_words(50)).level.is_ok());
    assert_eq!(get_refusal(&spanish.repeat(5)), "level-not-english");
    assert_eq!(get_refusal(&"我每天早上去学校上课，下午和朋友一起打篮球。".repeat(5)), "level-not-english");
    assert_eq!(get_refusal(&"I like to play football with my friends. ".repeat(20)), "level-repeated");
    assert_eq!(get_refusal(&"i like to play football with my friends ".repeat(40)), "level-repeated");
}

#[test]
fn text_copied_from_the_prompt_does_not_count() {
    let assess_with_prompt = |text: &str| {
        assess_request(&AssessmentRequest { prompt: ADVANCED_ESSAY.into(), ..create_request(text) }).level
    };
    assert_eq!(assess_with_prompt(ADVANCED_ESSAY).unwrap_err().id, "level-copied");
    assert_eq!(
        assess_with_prompt(&format!("{ADVANCED_ESSAY}\n{BEGINNER_ESSAY}")),
        Ok(estimate_level(BEGINNER_ESSAY))
    );
}

#[test]
fn typed_corrections_raise_the_level_and_accepted_ones_do_not() {
    let original = create_request(INTERMEDIATE_ESSAY);
    let corrected =
        create_request(&apply_findings(&original.text, 0..original.text.len(), &original.findings));
    let expected = assess_request(&original).level.unwrap();
    assert!(assess_request(&corrected).level.unwrap().score > expected.score);
    let accepted = AssessmentRequest { unassisted_text: Some(original.text), ..corrected };
    assert_eq!(assess_request(&accepted).level, Ok(expected));
}

#[test]
fn the_level_ignores_the_sensitivity_line_endings_and_quote_style() {
    let expected = estimate_level(INTERMEDIATE_ESSAY);
    let mut request = create_request(&INTERMEDIATE_ESSAY.replace('\n', "\r\n").replace('\'', "’"));
    request.settings.sensitivity = Sensitivity::Thorough;
    assert_eq!(assess_request(&request).level, Ok(expected));
}
