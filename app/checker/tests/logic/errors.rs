//! The typed errors for invalid input and invalid packs.

use std::assert_matches;

use margin_checker::tagger::tags::EditTag;
use margin_checker::{CheckError, Checker};
use margin_types::{Language, MAX_TEXT_CHARACTERS, Message, Settings, System};

use crate::fixtures::{create_chinese_checker, create_english_checker, create_pack};
use crate::stub_taggers::ScriptedTagger;
use crate::support::{DEGENERATE_PATTERNS, create_settings, format_in_english};

#[track_caller]
fn unwrap_check_error<T>(result: anyhow::Result<T>) -> CheckError {
    result.err().expect("the call must fail").downcast().unwrap()
}

fn load_with_file(file_name: &str, content: &'static str) -> anyhow::Result<Checker> {
    let mut pack = create_pack(Language::English);
    pack.0.insert(file_name.into(), content.into());
    Checker::load_with_tagger(Language::English, pack, Box::new(ScriptedTagger::new(&["She have|=has it ."])))
}

#[test]
fn unsupported_language_has_no_pipeline() {
    let result = Checker::load_with_tagger(
        Language::Other,
        create_pack(Language::English),
        Box::new(ScriptedTagger::new(&[])),
    );
    assert_matches!(
        unwrap_check_error(result),
        CheckError::UnsupportedLanguage { language: Language::Other }
    );
}

#[test]
fn system_of_another_language_gives_a_localized_error() {
    let error =
        unwrap_check_error(create_chinese_checker(&[]).check("你好。", &create_settings(System::Corrector)));
    assert_matches!(
        error,
        CheckError::UnsupportedSystem { system: System::Corrector, language: Language::Chinese }
    );
    assert_eq!(error.to_message().id, "no-such-system");
    assert_eq!(format_in_english(&error.to_message()), error.to_string());
}

#[test]
fn combiner_needs_the_english_corrector() {
    let error = unwrap_check_error(create_english_checker(&[]).check("It rained.", &Settings::default()));
    assert_matches!(error, CheckError::OptionalModelNotLoaded { language: Language::English });
}

#[test]
fn chinese_has_no_gold_template_mode() {
    let result = create_chinese_checker(&[]).correct_with_gold_template("你 好", &[], &Settings::default());
    assert_matches!(
        unwrap_check_error(result),
        CheckError::UnsupportedOperation { language: Language::Chinese, .. }
    );
}

#[test]
fn answer_span_must_be_on_character_boundaries() {
    let result = create_chinese_checker(&[]).verify_answer("你好", 0..1, "您", &Settings::default());
    assert_matches!(unwrap_check_error(result), CheckError::InvalidSpan { text_length: 6, .. });
}

#[test]
fn invalid_pack_content_is_reported_with_its_name() {
    let error = unwrap_check_error(load_with_file("thresholds.json", "{}"));
    assert_matches!(error, CheckError::InvalidPackFile { file_name: "thresholds.json", .. });
    assert_matches!(EditTag::parse("ROTATE"), Err(CheckError::UnknownEditTag { name }) if name == "ROTATE");

    let checker = load_with_file("combiner.json", r#"{"bias": 1}"#).unwrap();
    let error = unwrap_check_error(checker.check("She have it.", &create_settings(System::Detector)));
    assert_matches!(error, CheckError::FeatureMismatch { weight_names, .. } if weight_names == ["bias"]);
}

#[test]
fn length_limit_counts_characters_and_degenerate_text_within_it_is_accepted() {
    let checker = create_english_checker(&[]);
    let settings = create_settings(System::Detector);
    for pattern in DEGENERATE_PATTERNS {
        let text: String = pattern.chars().cycle().take(MAX_TEXT_CHARACTERS).collect();
        assert!(checker.check(&text, &settings).is_ok(), "{pattern:?}");
        let error = checker.check(&(text + "a"), &settings).err().expect("the text exceeds the limit");
        assert_eq!(error.downcast::<Message>().unwrap().id, "too-long");
    }
}
