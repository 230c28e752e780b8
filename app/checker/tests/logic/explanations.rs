//! The explanation of a scripted edit.

use margin_checker::Checker;
use margin_types::{ErrorKind, System};

use crate::fixtures::{create_chinese_checker, create_english_checker};
use crate::support::{create_settings, format_in_english};

/// A script entry, the expected kind of its only finding, and a phrase that the explanation must contain.
type Case = (&'static str, ErrorKind, &'static str);

#[track_caller]
fn assert_explanations(create_checker: fn(&[&str]) -> Checker, word_separator: &str, cases: &[Case]) {
    let checker = create_checker(&cases.iter().map(|(entry, ..)| *entry).collect::<Vec<_>>());
    let mut failures = Vec::new();
    for (entry, expected_kind, expected_phrase) in cases {
        let words: Vec<&str> = entry.split(' ').filter_map(|word| word.split('|').next()).collect();
        let text = words.join(word_separator).replace(" .", ".");
        let findings = checker.check(&text, &create_settings(System::Detector)).unwrap().findings;
        let actual: Vec<_> =
            findings.iter().map(|finding| (finding.kind, format_in_english(&finding.explanation))).collect();
        if !matches!(&actual[..], [(kind, explanation)] if kind == expected_kind && explanation.contains(expected_phrase))
        {
            failures.push((text, actual));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

/// The scripted tagger has no hidden states, so these sentences have no parse.
#[test]
fn english_edit_without_a_parse_gets_a_lexical_or_general_rule() {
    let cases = [
        ("My sister like|=likes|#VERB:SVA cats .", ErrorKind::Agreement, "must match its subject"),
        (
            "Yesterday I visit|FORM_PAST|#VERB:TENSE my aunt .",
            ErrorKind::VerbTense,
            "“Yesterday I visited my aunt”",
        ),
        ("He can swims|FORM_BASE|#VERB:FORM very well .", ErrorKind::VerbForm, "“He can swim very well”"),
        ("I have two brother|FORM_S|#NOUN:NUM .", ErrorKind::NounNumber, "“brothers”"),
        ("They saw two mans .", ErrorKind::NounNumber, "The plural of “man” is “men”"),
        ("He ate a egg .", ErrorKind::Article, "“egg” starts with a vowel sound"),
        ("She is doctor|+a|#DET .", ErrorKind::Article, "“She is a doctor”"),
        ("It depends of|=on|#PREP the weather .", ErrorKind::Preposition, "“It depends on the weather”"),
        ("They lost there|=their keys .", ErrorKind::Spelling, "belonging to them"),
        ("She is a|SWAP|#WO such good teacher .", ErrorKind::WordOrder, "such a good"),
        ("It is is|DELETE cold today .", ErrorKind::ExtraWord, "written twice"),
        ("we|CAPITAL went home .", ErrorKind::Capitalisation, "Start a sentence"),
        ("However we|+,|#PUNCT stayed at home .", ErrorKind::Punctuation, "like “However”"),
        ("Where do you live .|=?|#PUNCT", ErrorKind::Punctuation, "question mark"),
        ("We arrived to|!0.9|#PREP the station .", ErrorKind::Preposition, "not sure"),
    ];
    assert_explanations(create_english_checker, " ", &cases);
}

#[test]
fn chinese_edit_gets_the_explanation_of_its_rule() {
    let cases = [
        ("她 唱 歌 唱 的|=得 很 好 听 。", ErrorKind::WrongWord, "After “唱”"),
        ("他 认 真 的|=地 学 习 汉 语 。", ErrorKind::WrongWord, "before a verb"),
        ("我 昨 天 没 去 了|DELETE 学 校 。", ErrorKind::Redundant, "did not happen"),
        ("我 买 了 三 书|+本 。", ErrorKind::Missing, "measure word"),
        ("请 你 书|+把 放 在 桌 子 上 。", ErrorKind::Missing, "Add 把"),
        ("也|SWAP 我 喜 欢 喝 茶 。", ErrorKind::WordOrder, "after the subject"),
        ("我 每 天 去 学 效|=校 上 课 。", ErrorKind::WrongWord, "“学校” (xuéxiào)"),
    ];
    assert_explanations(create_chinese_checker, "", &cases);
}
