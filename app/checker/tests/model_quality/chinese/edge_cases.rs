//! Edge cases of Unicode, layout and language.

use margin_types::{Language, Settings};

use super::{CHECKER, assert_findings, check_text};
use crate::support::annotate_findings;

#[test]
fn rare_characters_and_latin_words_are_preserved_beside_an_error() {
    assert_findings(&[
        "我姓𠮷，喜欢吃𰻞𰻞面，每天在学[效>校]吃。",
        "我在YouTube上看NBA比[塞>赛]。",
        "我喜欢寿司🍣👍🏾，也喜欢看比[塞>赛]。",
        "详情请看www.example.org/recieve，我们明天在学[效>校]见。",
    ]);
}

#[test]
fn homophone_confusions_are_corrected() {
    assert_findings(&[
        "我每天坐公共汽车去学[效>校]。",
        "运动对身体[建>健]康很有好处。",
        "我[以>已]经吃过晚饭了。",
        "他是我最好的[棚>朋]友。",
        "我们明天去图书[管>馆]看书。",
        "这个问题很[间>简]单。",
    ]);
}

#[test]
fn wrapped_lines_form_one_sentence_and_keep_their_line_break() {
    assert_findings(&["我的学校\n上个星期六，我和几个朋友一起去看了一场足\n球比[塞>赛]，我们都很高兴。"]);
}

#[test]
fn ascii_punctuation_is_made_full_width_only_between_chinese_characters() {
    assert_findings(&["今天天气很好[,>，]我们去公园吧[.>。]", "这本书的价格是12.5元，网址是example.org。"]);
}

#[test]
fn long_sentence_is_checked_to_its_last_word() {
    let text = "我们一边走一边聊天，".repeat(150) + "最后回到了学效。";
    let underlined_texts: Vec<_> = check_text(&text).into_iter().map(|finding| &text[finding.span]).collect();
    assert_eq!(underlined_texts, ["效"]);
}

#[test]
fn dictionary_words_get_no_findings() {
    let text = "我每天坐公共汽车去学效。";
    let dictionary = [check_text(text).remove(0).unknown_word.unwrap()].into();
    assert_eq!(annotate_findings(&CHECKER, text, &Settings { dictionary, ..Settings::default() }), text);
}

#[test]
fn other_languages_get_a_notice_and_no_findings() {
    for (text, language, notice) in [
        ("私は毎日学校へ行きます。図書館で勉強するのが好きです。", Language::Other, "foreign"),
        ("She have a apple and she like it.", Language::English, "another-language"),
        (
            "我的老师是英国人，她常常鼓励我们。She have a apple and she like it.",
            Language::Chinese,
            "partly-foreign",
        ),
    ] {
        let report = CHECKER.check(text, &Settings::default()).unwrap();
        assert_eq!((report.coverage.language, &*report.coverage.notice().unwrap().id), (language, notice));
        assert_eq!(report.findings, []);
    }
}
