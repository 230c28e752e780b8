//! The spacing, article, title and dictionary rules, in combination with the models.

use margin_types::Settings;

use super::{CHECKER, assert_corrected_texts, assert_no_findings, check_text, list_underlined_texts};
use crate::support::format_in_english;

#[test]
fn missing_and_extra_spaces_are_corrected() {
    assert_corrected_texts(&[
        ("We bought apples,pears and milk.", "We bought apples, pears and milk."),
        ("We bought apples ,pears and milk .", "We bought apples, pears and milk."),
        ("It rained.We stayed at home!Did you ?", "It rained. We stayed at home! Did you?"),
        ("My dog( a poodle )barks at night.", "My dog (a poodle) barks at night."),
        ("I don' t know where it is.", "I don't know where it is."),
        ("We 're nearly there.", "We're nearly there."),
    ]);
}

#[test]
fn punctuation_that_needs_no_space_gets_no_finding() {
    assert_no_findings(&[
        "It costs 1,250.50 dollars at 10:30 a.m. today.",
        "She has a Ph.D. in history.",
        "Please bring your friend(s) to the party.",
        "He said, \"Go home.\"",
        "The answer is .5 or less.",
    ]);
    assert!(
        check_text("That was fun :) We should do it again ;-)")
            .iter()
            .all(|finding| finding.kind != margin_types::ErrorKind::Spacing)
    );
}

#[test]
fn every_tag_type_is_applied_with_correct_spacing() {
    assert_corrected_texts(&[
        ("I want go to the park.", "I want to go to the park."),
        ("We discussed about the plan.", "We discussed the plan."),
        ("I did it by my self.", "I did it by myself."),
        ("Thank you alot for your help.", "Thank you a lot for your help."),
        ("She is a such good teacher.", "She is such a good teacher."),
        ("My sister and i speak english.", "My sister and I speak English."),
        ("We often watch tv at night.", "We often watch TV at night."),
        ("He don't like fish.", "He doesn't like fish."),
        ("She is a well known singer.", "She is a well-known singer."),
        ("This is my brother car.", "This is my brother's car."),
        ("The life is too short.", "Life is too short."),
        ("WE DONT HAVE ANY TIME TODAY.", "WE DON'T HAVE ANY TIME TODAY."),
    ]);
}

#[test]
fn indefinite_article_agrees_with_the_next_sound() {
    assert_corrected_texts(&[
        ("A complete ban is not a answer.", "A complete ban is not an answer."),
        ("We waited for a hour.", "We waited for an hour."),
        ("It is an useful tool.", "It is a useful tool."),
    ]);
    assert_no_findings(&[
        "She wore a uniform for an hour at a European school.",
        "Vitamin A is in an orange.",
        "It was a one-day trip.",
    ]);
}

#[test]
fn titles_and_greetings_need_no_full_stop() {
    assert_no_findings(&[
        "My Summer Holiday\nLast summer, I went to the coast.",
        "Dear Sam,\n\nThank you for your letter.\n\nBest wishes,\nMina",
    ]);
}

#[test]
fn probable_error_without_a_confident_correction_is_flagged() {
    let findings = check_text("We arrived to the village before lunch, but we were too tired for swim.");
    let flagged_finding = findings
        .iter()
        .find(|finding| finding.correction().is_none())
        .expect("a finding has no certain replacement");
    assert!(format_in_english(&flagged_finding.explanation).contains("not sure"));
}

#[test]
fn dictionary_words_get_no_findings() {
    let text = "We played with the skool team.";
    assert_eq!(list_underlined_texts(text), ["skool"]);
    assert_eq!(check_text(text)[0].unknown_word.as_deref(), Some("skool"));
    let settings = Settings { dictionary: ["skool".to_string()].into(), ..Settings::default() };
    assert_eq!(CHECKER.check(text, &settings).unwrap().findings, []);
}

#[test]
fn tokenized_lines_keep_their_token_boundaries() {
    let correct = |line| CHECKER.correct_tokenized(line, &Settings::default()).unwrap();
    assert_eq!(
        correct("She do n't like my brother 's cats and/or dogs ."),
        "She does n't like my brother 's cats and/or dogs ."
    );
    assert_eq!(correct("We went home.It was late ."), "We went home . It was late .");
    assert_eq!(correct(""), "");
}
