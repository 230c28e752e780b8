//! The passage cache, observed through the tagger's forward passes.

use margin_checker::Checker;
use margin_checker::tagger::network::InferenceMode;
use margin_types::{Language, Settings, System};

use crate::fixtures::create_checker;
use crate::stub_taggers::{PassLog, ScriptedTagger};
use crate::support::create_settings;

fn create_logged_checker(script: &[&str]) -> (Checker, PassLog) {
    let tagger = ScriptedTagger::new(script);
    let pass_log = tagger.pass_log.clone();
    (create_checker(Language::English, tagger), pass_log)
}

/// Checks `text` with the detector, and returns the sentences of the resulting forward passes in sorted order.
fn list_tagged_sentences(checker: &Checker, pass_log: &PassLog, text: &str) -> Vec<String> {
    checker.check(text, &create_settings(System::Detector)).unwrap();
    let mut sentences: Vec<String> = pass_log.take_passes().into_iter().map(|pass| pass.sentence).collect();
    sentences.sort();
    sentences
}

#[test]
fn edit_reruns_the_tagger_only_on_its_sentence_until_the_cache_is_cleared() {
    let (checker, pass_log) = create_logged_checker(&[]);
    let check = |text| list_tagged_sentences(&checker, &pass_log, text);
    assert_eq!(check("It rained. We stayed in."), ["It rained .", "We stayed in ."]);
    assert_eq!(check("It snowed.\n\nWe  stayed in."), ["It snowed ."]);
    checker.clear_cache();
    assert_eq!(check("We stayed in."), ["We stayed in ."]);
}

#[test]
fn cache_grows_to_hold_a_long_document_and_earlier_passages() {
    const PASSAGE_COUNT: usize = 1500;
    let (checker, pass_log) = create_logged_checker(&[]);
    let count_passes = |text: &str| list_tagged_sentences(&checker, &pass_log, text).len();
    let long_text: String = (0..PASSAGE_COUNT).map(|index| format!("Go {index}.\n\n")).collect();
    assert_eq!(count_passes("It rained."), 1);
    assert_eq!(count_passes(&long_text), PASSAGE_COUNT);
    assert_eq!(count_passes(&long_text), 0);
    assert_eq!(count_passes("It rained."), 0);
}

#[test]
fn each_version_of_a_passage_is_tagged_once_across_stages_and_filter_settings() {
    let (checker, pass_log) = create_logged_checker(&["She have|=has two cats ."]);
    let sentences = list_tagged_sentences(&checker, &pass_log, "She have two cats.");
    assert_eq!(sentences, ["She has two cats .", "She have two cats ."]);
    let settings = Settings { uses_semantic_filter: false, ..create_settings(System::Detector) };
    assert_eq!(checker.correct("She have two cats.", &settings).unwrap(), "She has two cats.");
    assert_eq!(pass_log.take_passes(), []);
}

#[test]
fn early_exit_is_used_only_by_the_english_detector_system() {
    let (checker, pass_log) = create_logged_checker(&[]);
    for (system, expected_mode) in
        [(System::Detector, InferenceMode::EarlyExit), (System::Combiner, InferenceMode::Full)]
    {
        checker.trace_passage("It rained.", 0, &create_settings(system)).unwrap();
        let modes: Vec<_> = pass_log.take_passes().into_iter().map(|pass| pass.inference_mode).collect();
        assert_eq!(modes, [expected_mode], "{system:?}");
    }
}
