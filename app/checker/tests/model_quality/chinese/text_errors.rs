//! Names, titles, idioms and Latin words are never changed, and repeated correction converges.

use margin_types::Settings;

use super::{CHECKER, check_text};
use crate::assertions::{assert_convergence, assert_correction_table};

#[test]
fn each_error_category_gives_its_expected_text() {
    assert_correction_table(&CHECKER, &Settings::default(), include_str!("../../prose/text-faults-zh.tsv"));
}

#[test]
fn repeated_correction_converges() {
    let templates = ["今天早上还_起不来，妈妈很生气。", "我_想去一次北京。", "他还_学习_中文。"];
    for template in templates {
        for character in ["再", "在", "了", "的"] {
            assert_convergence(&CHECKER, &Settings::default(), &template.replace('_', character));
        }
    }
}

#[test]
fn surname_that_is_also_a_common_word_does_not_protect_the_next_characters() {
    for text in ["小王以经回家了。", "这张以经用过了。"] {
        assert_eq!(check_text(text)[0].correction(), Some("已"), "{text}");
    }
}
