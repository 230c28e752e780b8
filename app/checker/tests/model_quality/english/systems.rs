//! Properties of every English system and ensemble.

use margin_text::edit::Edit;
use margin_types::{Settings, System};

use super::CHECKER;
use crate::support::{ENGLISH_LITERALS, assert_preserves_literals, create_settings, generate_english_texts};

const SYSTEMS: [System; 8] = [
    System::Combiner,
    System::Detector,
    System::Corrector,
    System::CorrectorPlain,
    System::Vote,
    System::PplSentence,
    System::PplEdit,
    System::PplCombination,
];

fn correct_text(text: &str, system: System) -> String {
    CHECKER.correct(text, &create_settings(system)).unwrap()
}

#[test]
fn each_system_corrects_a_clear_error_and_preserves_a_correct_sentence() {
    for system in SYSTEMS {
        assert_eq!(
            correct_text("They is here. We like tea.", system),
            "They are here. We like tea.",
            "{system:?}"
        );
    }
}

#[test]
fn unencodable_words_and_special_tokens_are_preserved() {
    for (text, expected) in [
        ("Nguyễn and Þóra is from Łódź.", "Nguyễn and Þóra are from Łódź."),
        ("They is here 🎉 with 1,024 books ~ or 3.14.", "They are here 🎉 with 1,024 books ~ or 3.14."),
        (
            "My friends likes to type <extra_id_0> and </s> a lot.",
            "My friends like to type <extra_id_0> and </s> a lot.",
        ),
        ("My friends likes to eat 寿司 in a cafe\u{301}…", "My friends like to eat 寿司 in a cafe\u{301}…"),
    ] {
        for system in SYSTEMS {
            assert_eq!(correct_text(text, system), expected, "{system:?}");
        }
    }
}

#[test]
fn text_that_causes_repetitive_generation_is_preserved() {
    for text in ["ha ".repeat(90), "I am I am ".repeat(20), format!("We saw {} there.", "a".repeat(5000))] {
        for system in [System::Corrector, System::CorrectorPlain] {
            let count_alphabetic = |text: &str| text.matches(char::is_alphabetic).count();
            assert!(
                count_alphabetic(&correct_text(&text, system)).abs_diff(count_alphabetic(&text)) <= 12,
                "{system:?}: {text}"
            );
        }
    }
}

#[test]
fn no_system_loses_literals_numbers_or_paragraphs() {
    for (text, system) in generate_english_texts(16, 96).zip(SYSTEMS.into_iter().cycle()) {
        assert_preserves_literals(ENGLISH_LITERALS, &text, &correct_text(&text, system));
    }
}

#[test]
fn gold_template_makes_the_corrector_correct_an_undetected_error() {
    let line = "I met him in the party .";
    let settings = Settings::default();
    let gold_edit = Edit { word_range: 3..4, replacement: vec!["unseen".into()] };
    assert_eq!(
        CHECKER.correct_with_gold_template(line, &[gold_edit], &settings).unwrap(),
        "I met him at the party ."
    );
}
