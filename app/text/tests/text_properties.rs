//! Seeded property tests of tokenization and script conversion.

use fastrand::Rng;
use margin_pack::Pack;
use margin_text::chinese::lexicon::{Lexicon, units_to_characters};
use margin_text::chinese::script::{Script, convert_to_simplified};
use margin_text::word::Word;
use margin_text::{chinese, english};

const CASE_COUNT: usize = 3000;
/// Strings that the tokenizers normalize, split, merge or drop.
const SPECIAL_STRINGS: &[&str] = &[
    " ", "\n", "\r\n", "\t", "\0", ".", "...", ",", "-", "'", "’", "\"", "`", "```", "@", "#", "/", "_", "{",
    "}", "a", "I", "do", "n't", "'s", "don;t", "does'nt", "Mr.", "e.g.", "3.5", "www.", "https://",
    "a@b.org", ".txt", "ﬁ", "ﬆ", "！", "Ａ", "。", "、", "学", "臺", "の", "\u{2f24}", "é", "\u{301}",
    "\u{430}", "\u{ad}", "\u{200b}", "\u{200d}", "\u{fe0f}", "\u{feff}", "👩", "🏾", "🇬",
];
/// Traditional clauses, most of which have a character whose Simplified form has several Traditional forms.
const TRADITIONAL_CLAUSES: &[&str] = &[
    "我發現她的頭髮很長",
    "後來我們去吃麵條",
    "皇后住在裡面",
    "這裡有一隻貓",
    "我只有三個朋友",
    "這是著名的作家",
    "媽媽看著我",
    "房間很乾淨",
    "你在幹什麼",
    "我喜歡學習歷史",
    "我們跑了五公里",
    "他用iPhone打電話",
];

/// Generates a mixture of `SPECIAL_STRINGS` and arbitrary characters.
fn generate_unicode_text(random: &mut Rng) -> String {
    let mut text = String::new();
    for _ in 0..random.usize(..30) {
        match random.u8(..8) {
            0 => text.push(random.char(..)),
            1 => text.push(random.char(..'\u{3100}')),
            _ => text.push_str(SPECIAL_STRINGS[random.usize(..SPECIAL_STRINGS.len())]),
        }
    }
    text
}

fn assert_spans_are_valid(tokenize: fn(&str) -> Vec<Word>, seed: u64) {
    let mut random = Rng::with_seed(seed);
    for _ in 0..CASE_COUNT {
        let text = generate_unicode_text(&mut random);
        let mut previous_end = 0;
        for word in tokenize(&text) {
            assert!(!word.text.is_empty() && !word.span.is_empty(), "{word:?} is empty in {text:?}");
            assert!(word.span.start >= previous_end, "{word:?} starts before {previous_end} in {text:?}");
            assert!(
                text.get(word.span.clone()).is_some(),
                "{word:?} is not on character boundaries in {text:?}"
            );
            previous_end = word.span.end;
        }
    }
}

#[test]
fn english_word_spans_are_ordered_and_on_character_boundaries() {
    assert_spans_are_valid(english::split_words, 1);
}

#[test]
fn chinese_unit_spans_are_ordered_and_on_character_boundaries() {
    assert_spans_are_valid(chinese::split_units, 2);
}

/// Simplification merges characters, so the round trip depends on the lexicon, and is not the identity for an arbitrary
/// character sequence.
#[test]
fn traditional_sentences_are_unchanged_by_a_round_trip_through_simplified() {
    let directory = concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/packs/zh-detector");
    let lexicon = Lexicon::load(&mut Pack::read(directory.as_ref()).unwrap()).unwrap();
    let collect_characters =
        |units: &[Word]| units_to_characters(&units.iter().map(|unit| &unit.text).collect::<Vec<_>>());
    let mut random = Rng::with_seed(3);
    for _ in 0..200 {
        let clauses: Vec<&str> =
            (0..random.usize(1..6)).filter_map(|_| random.choice(TRADITIONAL_CLAUSES).copied()).collect();
        let mut units = chinese::split_units(&clauses.join("，"));
        let original = collect_characters(&units);
        let script = Script::detect(&units, &lexicon);
        convert_to_simplified(&mut units, &lexicon);
        let simplified = collect_characters(&units);
        assert_ne!(simplified, original);
        assert_eq!(
            String::from_iter(script.convert_from_simplified(&simplified, &lexicon)),
            String::from_iter(original)
        );
    }
}
