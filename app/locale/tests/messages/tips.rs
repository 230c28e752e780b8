//! Checks which findings get a first-language tip, and the tip tables against the Fluent files.

use std::collections::BTreeSet;

use margin_locale::Locale;
use margin_types::native_language::NativeLanguage;
use margin_types::{Finding, GrammarRule, MarkedSentence, Message, parse_tsv_rows};

use crate::read_message_variables;

const VOCABULARY_TSV: &str = include_str!("../../../types/src/native_language/tips/vocabulary.tsv");
const VOCABULARY_IDS: [&str; 3] = ["tip-false-friend", "tip-shared-translation", "tip-collocation"];
const MAX_LESSON_TIP_COUNT: usize = 8;

/// Returns the finding that `marked_text` describes, and its incorrect text.
fn create_finding(rule_id: &str, marked_text: &str) -> (Finding, String) {
    let sentence = MarkedSentence::parse(marked_text).unwrap();
    let rule = GrammarRule::from_id(rule_id).unwrap();
    let text = sentence.to_incorrect_text();
    let finding = Finding {
        span: sentence.error_span(),
        sentence: 0..text.len(),
        language: rule.language(),
        kind: rule.kind(),
        rule,
        evidence: vec![],
        confidence: 1.0,
        replacements: vec![sentence.correct.into()],
        is_uncertain: false,
        pinyin: vec![],
        explanation: rule.hint(),
        example: None,
        unknown_word: None,
    };
    (finding, text)
}

fn format_tip(code: &str, rule_id: &str, marked_text: &str) -> Option<String> {
    let (finding, text) = create_finding(rule_id, marked_text);
    let tip = NativeLanguage::from_name(code).unwrap().get_tip_for_finding(&finding, &text)?;
    Some(Locale::default().format_message(&tip))
}

/// Checks rows of language code, rule id, marked text, and a substring of the expected tip.
fn assert_tips(cases: &[(&str, &str, &str, Option<&str>)]) {
    for &(code, rule_id, marked_text, expected) in cases {
        let actual = format_tip(code, rule_id, marked_text);
        let is_expected = match (&actual, expected) {
            (Some(tip), Some(substring)) => tip.contains(substring),
            _ => actual.as_deref() == expected,
        };
        assert!(is_expected, "{code}: {marked_text:?} has the tip {actual:?}, expected {expected:?}");
    }
}

fn list_all_tips(language: NativeLanguage) -> Vec<Message> {
    GrammarRule::all().flat_map(|rule| language.list_tips(rule)).collect()
}

#[test]
fn a_or_an_gets_no_tip_on_omitted_articles() {
    for language in NativeLanguage::all() {
        for rule_id in ["a-or-an", "article"] {
            assert_eq!(format_tip(language.code(), rule_id, "I took [a>an] early train."), None);
        }
    }
}

#[test]
fn a_grammar_tip_requires_its_rule_edit_and_context() {
    assert_tips(&[
        ("ru", "article", "We met at [end>the end].", Some("has no articles")),
        ("ru", "article", "We had [the >]lunch.", None),
        ("fr", "no-article-general", "[The life>Life] is short.", Some("La vie est courte")),
        ("es", "missing-subject", "[Is>It is] warm.", Some("the verb shows the subject")),
        ("es", "repeated-subject", "My father [he >]works.", None),
        ("de", "a-for-description", "She is [doctor>a doctor].", Some("Sie ist Ärztin")),
        ("de", "a-for-description", "It is [nice>a nice] town.", None),
        ("de", "past-time", "I [have seen>saw] it yesterday.", Some("simple past")),
        ("de", "past-time", "Yesterday I [have>had] a party.", None),
        ("pl", "no-comma-before-clause", "I [think,>think] that it is.", Some("że")),
        ("pl", "no-comma-before-clause", "I [know,>know] where it is.", None),
        ("ja", "spelling", "It is [grobal>global].", Some("“l” and “r”")),
        ("ja", "spelling", "It is [beatiful>beautiful].", None),
        ("es", "double-letters", "It is [diferent>different].", Some("diferente")),
        ("es", "double-letters", "Wait [untill>until] six.", None),
        ("ru", "possessive-apostrophe", "My [sisters>sister’s] bike.", Some("owner")),
    ]);
}

#[test]
fn a_word_tip_requires_both_words_in_any_inflection() {
    assert_tips(&[
        ("de", "word-choice", "I [became>got] a present.", Some("bekommen")),
        ("de", "verb-form", "She is [becoming>getting] a present.", Some("bekommen")),
        ("de", "word-choice", "I [got>became] a doctor.", None),
        ("de", "word-choice", "It [became>turned] red.", None),
        ("fr", "word-choice", "I [became>got] a present.", None),
        ("es", "word-choice", "[Libraries>Bookshops] sell books.", Some("librería")),
        ("zh", "similar-meanings", "He [borrowed>lent] me a pen.", Some("借")),
        ("zh", "similar-meanings", "I [lent>borrowed] a pen from him.", Some("借")),
    ]);
}

#[test]
fn a_collocation_tip_requires_its_collocate() {
    assert_tips(&[
        ("zh", "word-choice", "I [opened>turned on] all the lights.", Some("“turn on the light”")),
        ("zh", "word-choice", "I [opened>turned on] the tap.", None),
        ("zh", "word-choice", "I [opened>turned on] it. Lights flashed.", None),
        ("es", "preposition", "It depends [of>on] you.", Some("“depend of”. English says “depend on”")),
        ("es", "preposition", "It is a book [of>on] art.", None),
        ("ko", "preposition", "We [discussed about>discussed] it.", Some("English says “discuss”")),
        ("ja", "preposition", "I was [listening>listening to] jazz.", Some("“listen to music”")),
    ]);
}

#[test]
fn every_vocabulary_row_matches_its_own_phrase() {
    for [code, _, rule_id, native_phrase, english] in parse_tsv_rows(VOCABULARY_TSV) {
        let MarkedSentence { before, incorrect, correct, after } = MarkedSentence::parse(english).unwrap();
        let [incorrect, correct] = [incorrect, correct].map(|side| side.split('|').next().unwrap());
        assert_tips(&[(
            code,
            rule_id,
            &format!("{before}[{incorrect}>{correct}]{after}"),
            Some(native_phrase),
        )]);
    }
}

#[test]
fn an_uncertain_finding_or_an_invalid_span_gets_no_tip() {
    let language = NativeLanguage::from_name("ru").unwrap();
    let (finding, text) = create_finding("article", "We met at [end>the end].");
    assert_eq!(language.get_tip_for_finding(&finding, ""), None);
    assert_eq!(language.get_tip_for_finding(&Finding { is_uncertain: true, ..finding }, &text), None);
}

#[test]
fn a_tip_has_an_error_rate_only_if_the_corpus_rate_is_high() {
    let format_article_tip = |code| format_tip(code, "a-for-description", "She is [>a ]doctor.").unwrap();
    assert!(format_article_tip("ko").contains("” 1.4 times"));
    assert!(!format_article_tip("hi").contains("times"));
    assert!(!format_article_tip("fr").contains("times"));
}

#[test]
fn every_tip_formats_in_every_locale_and_every_tip_message_is_used() {
    let mut used_ids = BTreeSet::from(["tip-rate".to_string()]);
    for tip in NativeLanguage::all().flat_map(list_all_tips) {
        assert!(Locale::all().all(|locale| locale.try_format_message(&tip).is_some()), "{tip:?}");
        used_ids.insert(tip.id.into());
    }
    let defined_ids =
        read_message_variables(Locale::default()).into_keys().filter(|id| id.starts_with("tip-"));
    assert_eq!(used_ids, defined_ids.collect());
}

#[test]
fn each_of_17_languages_has_the_minimum_tip_counts() {
    let languages: Vec<_> = NativeLanguage::all().filter(|language| language.has_tips()).collect();
    assert_eq!(languages.len(), 17);
    for language in languages {
        let tips = list_all_tips(language);
        let [false_friend_count, shared_translation_count, collocation_count] =
            VOCABULARY_IDS.map(|id| tips.iter().filter(|tip| tip.id == id).count());
        let grammar_ids: BTreeSet<&str> =
            tips.iter().map(|tip| &*tip.id).filter(|id| !VOCABULARY_IDS.contains(id)).collect();
        assert!(grammar_ids.len() >= 8, "{language:?}");
        assert!(false_friend_count + shared_translation_count >= 5, "{language:?}");
        assert!(collocation_count >= 4, "{language:?}");
        for rule in GrammarRule::all() {
            assert!(language.list_tips(rule).len() <= MAX_LESSON_TIP_COUNT, "{language:?}, {rule:?}");
        }
    }
}
