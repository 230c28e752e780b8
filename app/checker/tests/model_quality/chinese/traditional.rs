//! Text in Traditional characters.

use margin_types::Settings;

use super::{CHECKER, assert_findings, check_text};
use crate::support::format_in_english;

#[test]
fn correct_traditional_text_gets_no_findings() {
    assert_findings(&[
        "我們學校的圖書館很大，裡面有很多中文書。",
        "妳的頭髮很漂亮。",
        "我们學校的图书館很大。",
        "他是臺灣著名的作家。",
    ]);
}

#[test]
fn replacements_explanations_examples_and_traces_use_traditional_characters() {
    assert_findings(&[
        "我們昨天去看了足球比[塞>賽]。",
        "我們明天去圖書[管>館]看書。",
        "我[以>已]經吃過晚飯了。",
    ]);
    let text = "我們昨天去看了足球比塞。";
    let finding = check_text(text).remove(0);
    assert!(format_in_english(&finding.explanation).contains("比賽"));
    assert_eq!(
        (finding.example.unwrap().correct.as_str(), &finding.pinyin[0][..]),
        ("我們明天去學校上課。", "sài")
    );
    let trace = format!("{:?}", CHECKER.trace_passage(text, 0, &Settings::default()).unwrap());
    assert!(trace.contains('賽') && !trace.contains(['赛', '们']), "{trace}");
}

#[test]
fn sentence_that_is_valid_in_both_scripts_uses_the_script_of_the_document() {
    assert_findings(&["我們都喜歡運動。我今天看了比[塞>賽]。", "我们都喜欢运动。我今天看了比[塞>赛]。"]);
}
