//! Rewrites of a selection ("Fix this"), traces ("How this was found"), and the ensembles.

use margin_checker::{Checker, OptionalModel};
use margin_infer::InstructionSet;
use margin_types::suggestions::RewriteResult;
use margin_types::{Language, PretrainedPack, Settings, System};

use super::{CHECKER, load_checker};
use crate::support::create_settings;

fn request_rewrites(text: &str, selected_text: &str) -> RewriteResult {
    let start = text.find(selected_text).unwrap();
    CHECKER.suggest_rewrites(text, start..start + selected_text.len(), &Settings::default()).unwrap()
}

#[test]
fn only_incorrect_selections_get_rewrites_with_pinyin() {
    let text = "我每天去学效上课，周末在家看比塞。";
    let RewriteResult::Rewrites(finding) = request_rewrites(text, "去学效") else {
        panic!("去学效 must have a rewrite")
    };
    assert_eq!(
        (&text[finding.span.clone()], finding.correction(), &*finding.pinyin[0]),
        ("去学效", Some("去学校"), "qù xuéxiào")
    );
    assert_eq!(request_rewrites(text, "周末"), RewriteResult::NoErrorFound);
    assert!(matches!(request_rewrites("我在看NBA。", "NBA"), RewriteResult::Rejected(_)));
}

#[test]
fn perplexity_ensembles_need_the_language_model_and_prefer_the_corrected_sentence() {
    let mut checker = load_checker();
    let text = "她唱歌唱的很好听。";
    let correct = |checker: &Checker, system| checker.correct(text, &create_settings(system));
    assert!(correct(&checker, System::PplEdit).is_err() && correct(&checker, System::Corrector).is_err());
    assert_eq!(
        checker.trace_passage(text, 0, &Settings::default()).unwrap().unwrap().system_outputs.len(),
        6
    );

    let pack = margin_hub::load_or_build_pack(PretrainedPack::ChineseLanguageModel, None).unwrap();
    checker
        .add_optional_model(
            OptionalModel::load(Language::Chinese, pack, InstructionSet::detect_fastest()).unwrap(),
        )
        .unwrap();
    for system in System::ALL.into_iter().filter(|system| system.supports_language(Language::Chinese)) {
        assert_eq!(correct(&checker, system).unwrap(), "她唱歌唱得很好听。", "{system:?}");
    }
    let outputs = checker.trace_passage(text, 0, &Settings::default()).unwrap().unwrap().system_outputs;
    assert_eq!(outputs.len(), 9);
    assert!(outputs[8].perplexity.unwrap() < outputs[0].perplexity.unwrap());
}
