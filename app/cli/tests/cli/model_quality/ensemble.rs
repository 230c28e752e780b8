//! The perplexity methods of `margin ensemble`.

use crate::support::{create_chinese_ensemble_files, create_english_ensemble_files};

const EXPECTED_ENGLISH: &str = "She has an apple .\nWe like  tea .\nHe goes home .\n";

#[test]
fn english_is_scored_by_the_corrector_by_default() {
    let directory = create_english_ensemble_files();
    for method in ["ppl-sentence", "ppl-edit", "ppl-combination"] {
        directory.run_margin(&format!("ensemble --method {method} source a b"), "").stdout(EXPECTED_ENGLISH);
    }
}

#[test]
fn english_can_be_scored_by_a_causal_model_from_the_hub() {
    create_english_ensemble_files()
        .run_margin("ensemble --method ppl-combination --model distilbert/distilgpt2 source a b", "")
        .success()
        .stdout(EXPECTED_ENGLISH);
}

#[test]
fn chinese_is_scored_by_a_masked_model_from_the_hub() {
    create_chinese_ensemble_files()
        .run_margin("ensemble --method ppl-edit source a c", "")
        .success()
        .stdout("我每天在学校看 NBA 比赛。\n");
}
