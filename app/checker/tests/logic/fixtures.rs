//! Builds checkers whose decisions do not depend on any fitted parameter.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use margin_checker::Checker;
use margin_checker::tagger::Tagger;
use margin_pack::Pack;
use margin_types::Language;

use crate::stub_taggers::ScriptedTagger;
use crate::support::get_pack_directory;

const THRESHOLDS_JSON: &str = r#"{
    "tag": {"careful": 0.8, "balanced": 0.5, "thorough": 0.3},
    "suspect": {"careful": 0.95, "balanced": 0.85, "thorough": 0.7},
    "first_fix": {"careful": 0.9, "balanced": 0.8, "thorough": 0.4},
    "further_fix": {"careful": 0.85, "balanced": 0.7, "thorough": 0.35}
}"#;

static ENGLISH_PACK: LazyLock<Pack> = LazyLock::new(|| {
    let mut pack = read_word_lists("en-detector");
    select_single_feature(&mut pack, "combiner.json", "tag_odds");
    select_single_feature(&mut pack, "spelling.json", "prior_odds");
    pack
});
static CHINESE_PACK: LazyLock<Pack> = LazyLock::new(|| {
    let mut pack = read_word_lists("zh-detector");
    select_single_feature(&mut pack, "combiner.json", "most_tag_odds");
    pack
});

/// Reads a detector pack without its graphs, and replaces its thresholds with `THRESHOLDS_JSON`.
fn read_word_lists(pack_name: &str) -> Pack {
    let mut pack =
        Pack::read_filtered(&get_pack_directory(pack_name), |file_name| !file_name.ends_with(".onnx"))
            .unwrap();
    pack.0.insert("thresholds.json".into(), THRESHOLDS_JSON.into());
    pack
}

/// Sets the weight of the log-odds feature `feature_name` to 1 and all others to 0, so that the logistic model in
/// `file_name` returns the probability behind that feature.
fn select_single_feature(pack: &mut Pack, file_name: &str, feature_name: &str) {
    let mut weights: BTreeMap<String, f32> = serde_json::from_slice(&pack.take(file_name).unwrap()).unwrap();
    for (name, weight) in &mut weights {
        *weight = f32::from(name == feature_name);
    }
    pack.0.insert(file_name.into(), serde_json::to_vec(&weights).unwrap().into());
}

/// Returns a pack whose combiner scores each candidate with the probability of its tag.
pub fn create_pack(language: Language) -> Pack {
    let pack = if language == Language::Chinese { &CHINESE_PACK } else { &ENGLISH_PACK };
    Pack(pack.0.clone())
}

pub fn create_checker(language: Language, tagger: impl Tagger + 'static) -> Checker {
    Checker::load_with_tagger(language, create_pack(language), Box::new(tagger)).unwrap()
}

/// Creates an English checker with `ScriptedTagger::new(script)`.
pub fn create_english_checker(script: &[&str]) -> Checker {
    create_checker(Language::English, ScriptedTagger::new(script))
}

/// Creates a Chinese checker with `ScriptedTagger::new(script)`.
pub fn create_chinese_checker(script: &[&str]) -> Checker {
    create_checker(Language::Chinese, ScriptedTagger::new(script))
}
