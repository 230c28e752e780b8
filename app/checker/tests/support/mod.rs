//! Test data and helpers that the `logic` and `model_quality` targets share.

use std::ops::Range;
use std::path::{Path, PathBuf};

use margin_checker::Checker;
use margin_types::{Finding, Message, Settings, System};
use serde::de::DeserializeOwned;

const ENGLISH_WORDS: &str = "she have a apple the i dont childs goes to recieve it's can't won't he don't very good well known \
    , . ! ? ( ) \" ' “ ” - ... e.g. Dr. 3.5 cafe\u{301} \u{fb01}rst 寿司 🍣👍🏾 www.example.org/a `x_y` İstanbul ß ǅ";
const ENGLISH_SEPARATORS: [&str; 12] =
    [" ", " ", " ", " ", " ", " ", "", "  ", "\n", "\r\n", "\n\n", "\u{200b}\u{a0}"];
const CHINESE_WORDS: &str = "我 他们 的 的 了 很 把 被 在 是 不 学效 比塞 喜欢 朋友 三 个 书 去 吃饭 也 我們 裡 著 ， 。 ？ 、 “ ” , . … 𠮷 NBA 3.5 🍣 \
    www.example.org/a \u{f90a} 好\u{fe00} \u{200b} \n \r\n \n\n \u{3000}";

/// Substrings of the generated texts that no correction may add or remove.
pub const ENGLISH_LITERALS: &[&str] = &["寿司", "🍣👍🏾", "www.example.org/a", "`x_y`", "3.5", "\n\n"];
pub const CHINESE_LITERALS: &[&str] = &["𠮷", "NBA", "3.5", "🍣", "www.example.org/a", "\n", "“"];

/// Repeated up to the length limit, each of these gives a text that is degenerate for the tokenizer.
pub const DEGENERATE_PATTERNS: [&str; 13] =
    ["a", "é", "🍣", ".", "a.", "\n", "(", "a'", "\"", "1,", "`", "<a ", "\u{301}"];

pub fn get_pack_directory(pack_name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../public/packs").join(pack_name)
}

pub fn create_settings(system: System) -> Settings {
    Settings { system, ..Settings::default() }
}

pub fn format_in_english(message: &Message) -> String {
    margin_locale::Locale::default().format_message(message)
}

pub fn parse_json_lines<T: DeserializeOwned>(json_lines: &str) -> Vec<T> {
    json_lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Returns `annotated_text` without « and », and the byte range that they enclosed.
pub fn parse_selection(annotated_text: &str) -> (String, Range<usize>) {
    let start = annotated_text.find('«').unwrap();
    let end = annotated_text.find('»').unwrap() - '«'.len_utf8();
    (annotated_text.replace(['«', '»'], ""), start..end)
}

/// Returns `text` with each finding written as `[original>replacement]`, or `[original>?]` if it has no certain one.
pub fn annotate_findings(checker: &Checker, text: &str, settings: &Settings) -> String {
    let mut annotated_text = text.to_string();
    for finding in checker.check(text, settings).unwrap().findings.iter().rev() {
        let annotation = format!("[{}>{}]", &text[finding.span.clone()], finding.correction().unwrap_or("?"));
        annotated_text.replace_range(finding.span.clone(), &annotation);
    }
    annotated_text
}

/// Asserts that `annotate_findings` returns each of `cases` for the original text that the case shows.
#[track_caller]
pub fn assert_annotations(checker: &Checker, settings: &Settings, cases: &[&str]) {
    let mut failures = Vec::new();
    for expected in cases {
        let text: String = expected.split(['[', ']']).filter_map(|part| part.split('>').next()).collect();
        let actual = annotate_findings(checker, &text, settings);
        if actual != *expected {
            failures.push((actual, expected));
        }
    }
    assert!(failures.is_empty(), "(actual, expected): {failures:#?}");
}

/// Generates texts of errors, punctuation, literals and unusual whitespace.
pub fn generate_english_texts(seed: u64, text_count: usize) -> impl Iterator<Item = String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let words: Vec<&str> = ENGLISH_WORDS.split(' ').collect();
    (0..text_count).map(move |_| {
        (0..random.usize(..40))
            .flat_map(|_| {
                [
                    words[random.usize(..words.len())],
                    ENGLISH_SEPARATORS[random.usize(..ENGLISH_SEPARATORS.len())],
                ]
            })
            .collect()
    })
}

/// Generates texts of errors, both scripts, punctuation, literals and unusual whitespace.
pub fn generate_chinese_texts(seed: u64, text_count: usize) -> impl Iterator<Item = String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let words: Vec<&str> = CHINESE_WORDS.split(' ').collect();
    (0..text_count)
        .map(move |_| (0..random.usize(..30)).map(|_| words[random.usize(..words.len())]).collect())
}

/// Returns a random byte range of `text` on character boundaries.
pub fn generate_span(text: &str, random: &mut fastrand::Rng) -> Range<usize> {
    let first_offset = text.floor_char_boundary(random.usize(..=text.len()));
    let second_offset = text.floor_char_boundary(random.usize(..=text.len()));
    first_offset.min(second_offset)..first_offset.max(second_offset)
}

#[track_caller]
pub fn assert_preserves_literals(literals: &[&str], text: &str, corrected_text: &str) {
    for literal in literals {
        assert_eq!(
            corrected_text.matches(literal).count(),
            text.matches(literal).count(),
            "{text:?} became {corrected_text:?}"
        );
    }
}

/// Asserts that `findings` are ordered, disjoint and not empty, that each replacement changes `text`, that evidence
/// lies in the sentence and outside the span, and that each explanation has all its variables.
#[track_caller]
pub fn assert_valid_findings(text: &str, findings: &[Finding]) {
    let mut previous_end = 0;
    for finding in findings {
        assert!(previous_end <= finding.span.start && finding.span.start < finding.span.end, "{text:?}");
        previous_end = finding.span.end;
        let original_text = &text[finding.span.clone()];
        assert!(finding.replacements.len() <= 3, "{text:?}");
        assert!(finding.replacements.iter().all(|replacement| replacement != original_text), "{text:?}");
        assert!((0.0..=1.001).contains(&finding.confidence), "{text:?}");
        let Finding { span, sentence, evidence, .. } = finding;
        let mut sentence_parts: Vec<_> = evidence.iter().chain([span]).collect();
        sentence_parts.sort_by_key(|part| part.start);
        assert!(sentence_parts.is_sorted_by(|left, right| left.end <= right.start), "{text:?}");
        for part in sentence_parts {
            assert!(
                sentence.start <= part.start && part.end <= sentence.end && !text[part.clone()].is_empty(),
                "{text:?}"
            );
        }
        assert_eq!(finding.rule.language(), finding.language, "{text:?}");
        assert!(!format_in_english(&finding.explanation).contains('{'), "{text:?}");
    }
}
