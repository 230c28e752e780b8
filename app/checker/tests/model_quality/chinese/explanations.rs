//! The model finds common errors, and each gets its rule, replacement, pinyin, explanation and evidence.

use super::{CHECKER, check_text};
use crate::catalogue::assert_catalogue_is_consistent;
use crate::support::format_in_english;

#[test]
fn catalogue_sentences_get_their_own_rules() {
    assert_catalogue_is_consistent(&CHECKER);
}

#[test]
fn common_errors_get_the_expected_rule_replacement_pinyin_and_explanation() {
    let cases = [
        ("她唱歌唱的很好听。", "zh-de-complement", "得 de", "After “唱”"),
        ("他认真的学习汉语。", "zh-de-adverbial", "地 de", "before a verb, here “学习”"),
        ("这是我地书包。", "zh-de-attributive", "的 de", "before a noun, here “书包”"),
        ("我昨天没去了学校。", "zh-redundant-le", " ", "did not happen"),
        ("我买了三书。", "zh-missing-measure-word", "本书 běnshū", "“本” counts books"),
        ("我有二个哥哥。", "zh-liang", "两个 liǎnggè", "两 + 个"),
        ("请你书放在桌子上。", "zh-missing-ba-bei", "把书 bǎ shū", "把 + object + verb"),
        ("我把作业没写完。", "zh-ba-bei-order", "没把作业 méi bǎ zuòyè", "come before 把"),
        ("我养了两个鱼。", "zh-measure-word-choice", "两条 liǎngtiáo", "“鱼” takes “条”"),
        ("也我喜欢喝茶。", "zh-adverb-order", "我也 wǒ yě", "after the subject"),
        ("我每天去学效上课。", "zh-homophone", "校 xiào", "“学校” (xuéxiào)"),
    ];
    let mut failures = Vec::new();
    for (text, expected_rule_id, expected_prefix, expected_phrase) in cases {
        let findings = check_text(text);
        let is_expected = matches!(&findings[..], [finding]
            if finding.rule.id() == expected_rule_id
                && format!("{} {}", finding.correction().unwrap_or("?"), finding.pinyin.concat()).starts_with(expected_prefix)
                && format_in_english(&finding.explanation).contains(expected_phrase));
        if !is_expected {
            failures.push((text, findings));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn a_function_character_inside_a_word_is_explained_as_spelling() {
    for (text, expected_word) in [
        ("我觉的汉语很有意思。", "“觉得”"),
        ("我还记的他的名字。", "“记得”"),
        ("这是一个很漂亮的的方。", "“地方”"),
        ("我现再住在北京。", "“现在”"),
        ("我覺的這個電影很好看。", "“覺得”"),
    ] {
        let finding = check_text(text).remove(0);
        let explanation = format_in_english(&finding.explanation);
        assert_eq!(finding.rule.id(), "zh-homophone", "{text}");
        assert!(explanation.contains(expected_word), "{text}: {explanation}");
    }
}

#[test]
fn evidence_is_the_words_that_make_the_correction_necessary() {
    for (text, expected_evidence) in [
        ("我昨天没去了学校。", "没"),
        ("他认真的学习汉语。", "学习"),
        ("他認真的學習漢語。", "學習"),
        ("只要你努力，能学好汉语。", "只要"),
        // The first correction changes the length of the sentence.
        ("我买了三书，他认真的学习汉语。", "学习"),
    ] {
        let finding = check_text(text).pop().unwrap();
        let evidence = Vec::from_iter(finding.evidence.iter().map(|span| &text[span.clone()]));
        assert_eq!(evidence, [expected_evidence], "{text}");
    }
}
