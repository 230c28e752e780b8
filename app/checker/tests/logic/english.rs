//! The English pipeline without the corrector: combiner, filters, finding builder, verification and evaluation.

use margin_text::edit::Edit;
use margin_types::suggestions::AnswerVerdict;
use margin_types::{Dialect, Finding, Sensitivity, Settings, System};

use crate::fixtures::create_english_checker;
use crate::support::{assert_annotations, create_settings, parse_selection};

fn create_detector_settings() -> Settings {
    create_settings(System::Detector)
}

/// Asserts that, with `script`, each of `cases` has exactly the findings that it shows as `[original>replacement]`.
#[track_caller]
fn assert_findings(script: &[&str], cases: &[&str]) {
    assert_annotations(&create_english_checker(script), &create_detector_settings(), cases);
}

fn check_text(script: &[&str], text: &str) -> Vec<Finding> {
    create_english_checker(script).check(text, &create_detector_settings()).unwrap().findings
}

#[test]
fn combiner_needs_a_higher_probability_for_the_first_correction() {
    assert_findings(
        &["She have|=has@0.75 two cats .", "She have|=has@0.75 two dog|=dogs ."],
        &["She have two cats.", "She [have>has] two [dog>dogs]."],
    );
}

#[test]
fn combiner_uses_the_lower_threshold_where_an_error_is_certain() {
    assert_findings(&["She have|=has@0.75|!0.9 two cats ."], &["She [have>has] two cats."]);
}

#[test]
fn combiner_accepts_a_less_probable_correction_beside_an_accepted_one() {
    assert_findings(
        &["The dog|=dogs eats|=eat@0.6 meat .", "The cat|=cats often eats|=eat@0.6 meat ."],
        &["The [dog>dogs] [eats>eat] meat.", "The [cat>cats] often eats meat."],
    );
}

#[test]
fn sensitivity_selects_the_thresholds() {
    let checker = create_english_checker(&["She have|=has@0.45 two cats ."]);
    let settings = create_detector_settings();
    assert_annotations(&checker, &settings, &["She have two cats."]);
    assert_annotations(
        &checker,
        &Settings { sensitivity: Sensitivity::Thorough, ..settings },
        &["She [have>has] two cats."],
    );
}

#[test]
fn alternatives_become_further_replacements() {
    let findings = check_text(&["She have|=has@0.85|=had@0.1 two cats ."], "She have two cats.");
    assert_eq!(findings[0].replacements, ["has", "had"]);
}

#[test]
fn probable_error_without_a_candidate_is_flagged() {
    let findings = check_text(&["We made|!0.9 our|!0.95 homework ."], "We made our homework.");
    assert_eq!(findings.len(), 1);
    assert_eq!(findings[0].span, 3..11);
    assert_eq!(findings[0].confidence, 0.95);
    assert!(findings[0].replacements.is_empty());
}

#[test]
fn uncertain_correction_is_the_most_probable_candidate_that_leaves_no_error() {
    let script = ["We arrived to|=on@0.3|=at@0.2|!0.9 the station .", "We arrived on|!0.8 the station ."];
    let findings = check_text(&script, "We arrived to the station.");
    assert!(findings[0].is_uncertain);
    assert_eq!(findings[0].replacements, ["at"]);
}

#[test]
fn semantic_filter_rejects_a_negation_unless_it_is_disabled() {
    let checker = create_english_checker(&["She comes|+never late ."]);
    let correct = |guards_meaning| {
        checker
            .correct(
                "She comes late.",
                &Settings { uses_semantic_filter: guards_meaning, ..create_detector_settings() },
            )
            .unwrap()
    };
    assert_eq!(correct(true), "She comes late.");
    assert_eq!(correct(false), "She never comes late.");
}

#[test]
fn insertion_is_underlined_on_the_word_that_it_attaches_to() {
    assert_findings(
        &["I want go|+to home .", "However we|+, stayed .", "She is a well known|+- singer ."],
        &[
            "I want [go>to go] home.",
            "[However>However,] we stayed.",
            "She is a [well known>well-known] singer.",
        ],
    );
}

#[test]
fn dependent_corrections_form_one_finding() {
    assert_findings(
        &[
            "The|DELETE life|CAPITAL is short .",
            "I have the hobby to|=of collect|=collecting|#VERB:FORM stamps .",
        ],
        &["[The life>Life] is short.", "I have the hobby [to collect>of collecting] stamps."],
    );
}

#[test]
fn findings_in_a_later_sentence_use_document_offsets_and_cover_contractions() {
    assert_findings(
        &["He do|=does n't like fish .", "We made|!0.9 it ."],
        &["It rained. He [don't>doesn't] like fish. We [made>?] it."],
    );
}

#[test]
fn text_in_capitals_gets_replacements_in_capitals() {
    assert_findings(&["She have|=has two cats at home ."], &["SHE [HAVE>HAS] TWO CATS AT HOME."]);
}

#[test]
fn article_pattern_and_spacing_rules_need_no_tags() {
    let checker = create_english_checker(&[]);
    let correct = |text| checker.correct(text, &create_detector_settings()).unwrap();
    assert_eq!(correct("We waited for a hour."), "We waited for an hour.");
    assert_eq!(correct("I should of known."), "I should have known.");
    assert_eq!(correct("We had tea,cake and fruit."), "We had tea, cake and fruit.");
}

#[test]
fn selected_dialect_gives_findings_for_variants_but_not_for_names() {
    let settings = Settings { dialect: Dialect::British, ..create_detector_settings() };
    assert_annotations(
        &create_english_checker(&[]),
        &settings,
        &["I like the [color>colour] of Pearl Harbor."],
    );
}

#[test]
fn spelling_ranker_corrects_only_words_that_the_tagger_predicts_as_errors() {
    assert_findings(
        &["I stayed becuase|SPELL it rained ."],
        &["I stayed [becuase>because] it rained.", "I left becuase it rained."],
    );
}

#[test]
fn verifier_confirms_only_an_answer_that_removes_the_error() {
    let checker = create_english_checker(&["She have|=has two cats .", "She having|=has two cats ."]);
    let (text, span) = parse_selection("She «have» two cats.");
    let verify = |answer| {
        checker.verify_answer(&text, span.clone(), answer, &create_detector_settings()).unwrap().verdict
    };
    assert_eq!(verify("has"), AnswerVerdict::Correct);
    assert_eq!(verify("have"), AnswerVerdict::Incorrect);
    assert_eq!(verify("having"), AnswerVerdict::Incorrect);
}

#[test]
fn tokenized_line_keeps_its_token_boundaries() {
    let checker = create_english_checker(&["She do|=does n't like cats and / or dogs ."]);
    let corrected_line =
        checker.correct_tokenized("She do n't like cats and/or dogs .", &create_detector_settings());
    assert_eq!(corrected_line.unwrap(), "She does n't like cats and/or dogs .");
}

#[test]
fn combiner_examples_are_labeled_by_the_annotations() {
    let checker = create_english_checker(&["She have|=has two cats|=cat ."]);
    let annotations = [vec![Edit { word_range: 1..2, replacement: vec!["has".into()] }]];
    let examples = checker
        .list_combiner_examples("She have two cats .", &annotations, &create_detector_settings())
        .unwrap();
    let json = serde_json::to_value(&examples).unwrap();
    assert_eq!(examples.iter().map(|example| example.is_correct).collect::<Vec<_>>(), [true, false]);
    assert_eq!(json[0]["words"], serde_json::json!({"start": 1, "end": 2}));
    assert_eq!(json[0]["new"][0], "has");
    assert_eq!(json[0]["is_right"], true);
    assert_eq!(json[0]["features"]["bias"], 1.0);
}
