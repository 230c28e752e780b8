//! Correct text is never changed, and text with typing errors gets the same corrections as clean text.

use margin_types::suggestions::AnswerVerdict;
use margin_types::{ErrorKind, System, apply_findings};

use super::{CHECKER, UI_SYSTEMS, assert_no_findings, check_with_system};
use crate::assertions::{assert_convergence, assert_correction_table};
use crate::support::{create_settings, format_in_english};

const LEARNER_SENTENCES: [&str; 6] = [
    "My brother don't like the vegetables and he eat only meat.",
    "Yesterday we go to the museum and saw many old thing.",
    "She have a apple in her bag becuase she is hungry.",
    "I am agree that it is more easy to learn at home.",
    "There is many people who wants to study in other country.",
    "He said me that he can't to come on the party.",
];

#[test]
fn each_error_category_gives_its_expected_text() {
    for system in UI_SYSTEMS {
        assert_correction_table(
            &CHECKER,
            &create_settings(system),
            include_str!("../../prose/text-faults-en.tsv"),
        );
    }
}

#[test]
fn rare_words_and_foreign_phrases_get_no_findings() {
    assert_no_findings(&[
        "I am tired of his theatrics.",
        "We ordered from the a la carte menu.",
        "My teacher often says \"Ich habe keine Zeit für dich\" when she is busy.",
    ]);
}

#[test]
fn capitals_homoglyphs_and_line_wraps_give_the_corrections_of_clean_text() {
    let settings = create_settings(System::Detector);
    let correct = |text: &str| CHECKER.correct(text, &settings).unwrap();
    for text in LEARNER_SENTENCES {
        let expected = correct(text);
        assert_eq!(correct(&text.to_uppercase()), expected.to_uppercase());
        assert_eq!(correct(&text.replace('e', "\u{435}")), expected);
        assert_eq!(correct(&text.replace('\'', "`").replace('.', "。")), expected);
        let wrap_offset = text.match_indices(' ').nth(5).unwrap().0;
        let wrapped = format!("{}\n{}", &text[..wrap_offset], &text[wrap_offset + 1..]);
        assert_eq!(correct(&wrapped).replace('\n', " "), expected);
    }
}

#[test]
fn explanation_names_the_mistyped_character() {
    for (text, kind, expected) in [
        ("I don;t like tea.", ErrorKind::Apostrophe, "only looks like an apostrophe"),
        ("She does'nt eat meat.", ErrorKind::Apostrophe, "where a letter is left out"),
        ("I have a \u{441}at.", ErrorKind::Spelling, "another alphabet"),
        ("The film was great！", ErrorKind::Punctuation, "Wide letters and marks"),
        ("I should of known.", ErrorKind::VerbForm, "sounds like"),
    ] {
        let [finding] = &check_with_system(System::Detector, text)[..] else {
            panic!("{text:?} must have exactly one finding")
        };
        assert_eq!(finding.kind, kind, "{text:?}");
        assert!(format_in_english(&finding.explanation).contains(expected), "{text:?}");
    }
}

#[test]
fn no_single_correction_removes_a_comparative() {
    for (system, adjective) in
        UI_SYSTEMS.into_iter().flat_map(|system| ["easy", "big", "cheap"].map(|word| (system, word)))
    {
        let text = format!("The bus is more {adjective} than the train.");
        for finding in check_with_system(system, &text) {
            let corrected_text = apply_findings(&text, 0..text.len(), [&finding]);
            assert!(
                corrected_text.contains("more ") || corrected_text.contains("er than"),
                "{corrected_text:?}"
            );
        }
    }
}

#[test]
fn a_preposition_and_the_verb_form_that_it_needs_are_one_finding() {
    for system in UI_SYSTEMS {
        let [finding] = &check_with_system(system, "I have the hobby to collect stamps.")[..] else {
            panic!("{system:?}")
        };
        assert_eq!(finding.correction(), Some("of collecting"));
    }
}

#[test]
fn repeated_correction_converges() {
    let mut random = fastrand::Rng::with_seed(17);
    for (system, text) in
        UI_SYSTEMS.into_iter().flat_map(|system| LEARNER_SENTENCES.map(|text| (system, text)))
    {
        let mut words: Vec<&str> = text.split(' ').collect();
        words.remove(random.usize(..words.len()));
        assert_convergence(&CHECKER, &create_settings(system), &words.join(" "));
    }
}

#[test]
fn uncertain_correction_passes_verification_and_is_not_applied() {
    let text = "I don't have idea of this.";
    let settings = create_settings(System::Detector);
    let findings = check_with_system(System::Detector, text);
    let finding = findings.iter().find(|finding| finding.is_uncertain).expect("a finding is uncertain");
    let verification = CHECKER.verify_answer(text, finding.span.clone(), &finding.replacements[0], &settings);
    assert_eq!(verification.unwrap().verdict, AnswerVerdict::Correct);
    assert!(format_in_english(&finding.explanation).contains("not sure"));
    assert_eq!(CHECKER.correct(text, &settings).unwrap(), text);
}
