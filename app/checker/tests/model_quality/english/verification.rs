//! Verification of a learner's answer by checking its sentence again.

use margin_types::System;
use margin_types::suggestions::AnswerVerdict;

use super::{CHECKER, UI_SYSTEMS};
use crate::support::{create_settings, generate_english_texts, generate_span, parse_selection};

/// Describes each case whose verdict disagrees with `is_correct`. A case is a text with its span between « and », and
/// an answer.
fn find_mismatches(cases: &[(&str, &str)], is_correct: bool) -> Vec<String> {
    let mut mismatches = Vec::new();
    for system in UI_SYSTEMS {
        for (annotated_text, answer) in cases {
            let (text, span) = parse_selection(annotated_text);
            let verdict =
                CHECKER.verify_answer(&text, span, answer, &create_settings(system)).unwrap().verdict;
            if (verdict == AnswerVerdict::Correct) != is_correct {
                mismatches.push(format!("{system:?}: {annotated_text} {answer:?} is {verdict:?}"));
            }
        }
    }
    mismatches
}

#[test]
fn any_answer_that_removes_the_error_is_correct() {
    let cases = [
        ("She «don't» like coffee.", "doesn’t"),
        ("She «don't» like coffee.", "does not"),
        ("This is the book «wich» I bought.", "that"),
        ("I «am »agree with you.", ""),
        ("I «am »agree with you.", "I agree"),
        ("She «have» a apple and three tomatos.", "has"),
        ("It rained. They have two «childs». We met them.", "children"),
    ];
    assert_eq!(find_mismatches(&cases, true), [""; 0]);
}

#[test]
fn incorrect_unchanged_or_meaning_changing_answer_is_not_confirmed() {
    let cases = [
        ("They have two «childs».", "child"),
        ("They have two «childs».", "childs"),
        ("Yesterday we went to the park and «eated» pizza.", "eat"),
        ("We went to the park yesterday. We «eated» pizza.", "eat"),
        ("She is married «with» a doctor.", "by"),
        ("She «don't» like coffee.", "does"),
        ("«She don't like coffee.»", ""),
        ("«She don't like coffee.»", "Yes."),
        ("I saw a very big «elefant» at the zoo.", "house"),
        ("She has a «beutiful» garden.", ""),
    ];
    assert_eq!(find_mismatches(&cases, false), [""; 0]);
}

#[test]
fn any_span_and_answer_get_a_verdict_and_a_valid_edit() {
    let mut random = fastrand::Rng::with_seed(43);
    let texts: Vec<String> = generate_english_texts(43, 40).collect();
    for (text, answer_source) in texts.iter().zip(texts.iter().rev()) {
        let span = generate_span(text, &mut random);
        let answer = &answer_source[..answer_source.floor_char_boundary(random.usize(..12))];
        let settings = create_settings(System::Detector);
        let verification = CHECKER.verify_answer(text, span, answer, &settings).unwrap();
        let is_changed = verification.edit.apply(text) != *text;
        assert!(is_changed || verification.verdict != AnswerVerdict::Correct, "{text:?}");
    }
}
