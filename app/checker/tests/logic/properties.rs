//! Seeded properties that hold for any text and any tags.

use margin_checker::{Checker, Job};
use margin_text::chinese::split_units;
use margin_text::english::split_words;
use margin_types::protocol::Shard;
use margin_types::suggestions::RewriteResult;
use margin_types::{Language, Settings, System, apply_findings};

use crate::fixtures::{create_checker, create_chinese_checker, create_english_checker};
use crate::stub_taggers::RandomTagger;
use crate::support::{
    CHINESE_LITERALS, ENGLISH_LITERALS, assert_preserves_literals, assert_valid_findings, create_settings,
    generate_chinese_texts, generate_english_texts, generate_span,
};

fn create_random_english_checker() -> Checker {
    let annotations =
        "=the =is|=was@0.04 =, DELETE MERGE SWAP CAPITAL FORM_S SPELL +to +, +'s !0.9 =of@0.3|!0.9";
    create_checker(Language::English, RandomTagger::new(annotations))
}

fn create_random_chinese_checker() -> Checker {
    create_checker(Language::Chinese, RandomTagger::new("=的 =在|=再@0.04 =， DELETE SWAP +了 +一_个 !0.9"))
}

/// Whether `literal` is whitespace, or has whitespace on both sides wherever it occurs in `text`. Otherwise the tokenizer
/// may treat it as part of a word; for example, a backtick after an alphabetic character is an apostrophe.
fn is_always_delimited(literal: &str, text: &str) -> bool {
    literal.trim().is_empty()
        || text.split_whitespace().all(|chunk| chunk == literal || !chunk.contains(literal))
}

#[test]
fn any_english_tags_give_valid_findings_that_preserve_literals() {
    let checker = create_random_english_checker();
    let mut finding_count = 0;
    for text in generate_english_texts(32, 500) {
        let findings = checker.check(&text, &create_settings(System::Detector)).unwrap().findings;
        assert_valid_findings(&text, &findings);
        let literals: Vec<&str> =
            ENGLISH_LITERALS.iter().copied().filter(|literal| is_always_delimited(literal, &text)).collect();
        assert_preserves_literals(&literals, &text, &apply_findings(&text, 0..text.len(), &findings));
        finding_count += findings.len();
    }
    assert!(finding_count > 500, "{finding_count}");
}

#[test]
fn any_chinese_tags_give_valid_findings_and_rewrites_that_preserve_literals() {
    let checker = create_random_chinese_checker();
    let mut random = fastrand::Rng::with_seed(33);
    let mut finding_count = 0;
    let systems = [System::Combiner, System::Detector, System::Clauses, System::Sounds, System::Vote];
    for (text, system) in generate_chinese_texts(33, 500).zip(systems.into_iter().cycle()) {
        let settings = create_settings(system);
        let findings = checker.check(&text, &settings).unwrap().findings;
        assert_valid_findings(&text, &findings);
        assert_preserves_literals(CHINESE_LITERALS, &text, &apply_findings(&text, 0..text.len(), &findings));
        finding_count += findings.len();
        if let RewriteResult::Rewrites(finding) =
            checker.suggest_rewrites(&text, generate_span(&text, &mut random), &settings).unwrap()
        {
            assert_preserves_literals(
                CHINESE_LITERALS,
                &text,
                &apply_findings(&text, 0..text.len(), [&*finding]),
            );
        }
    }
    assert!(finding_count > 300, "{finding_count}");
}

#[test]
fn sharded_jobs_cover_the_text_with_the_findings_of_a_full_check() {
    let checker = create_random_english_checker();
    let settings = create_settings(System::Detector);
    let mut random = fastrand::Rng::with_seed(34);
    for text in generate_english_texts(34, 100) {
        let mut results = Vec::new();
        for shard in [Shard::First, Shard::Second] {
            let mut job = Job::new(&checker, text.clone(), settings.clone(), shard).unwrap();
            results.extend(std::iter::from_fn(|| {
                job.check_next_passage(&checker, random.usize(..=text.len())).unwrap()
            }));
        }
        results.sort_by_key(|result| result.span.start);
        let covered_text: String = results.iter().map(|result| &text[result.span.clone()]).collect();
        assert!(results.is_empty() || covered_text == text, "{text:?}");
        let findings: Vec<_> = results.into_iter().flat_map(|result| result.findings).collect();
        assert_eq!(findings, checker.check(&text, &settings).unwrap().findings);
    }
}

#[test]
fn applied_edits_preserve_all_other_whitespace() {
    // The sentence is short, since a line break between a short line and a long one ends a sentence.
    const SEPARATORS: [&str; 7] = [" ", "  ", "\t", "\n", "\r\n", " \n ", "\u{a0}"];
    let checker = create_english_checker(&["She have|=has go|+to and ask about|DELETE it now ."]);
    let mut random = fastrand::Rng::with_seed(35);
    for _ in 0..300 {
        let mut text = String::new();
        // The gap at an insertion or a deletion belongs to that edit, so it is not varied.
        for phrase in ["She", "have go", "and", "ask about it"] {
            text += phrase;
            text += SEPARATORS[random.usize(..SEPARATORS.len())];
        }
        text += "now.";
        let expected = text.replace("go", "to go").replace("have", "has").replace("about ", "");
        assert_eq!(checker.correct(&text, &create_settings(System::Detector)).unwrap(), expected);
    }
}

#[test]
fn word_spans_are_ordered_and_on_character_boundaries_for_any_unicode_text() {
    let mut random = fastrand::Rng::with_seed(36);
    let character_ranges = [
        ' '..='~',
        '\0'..='\u{36f}',
        '\u{2000}'..='\u{30ff}',
        '一'..='龥',
        '\u{f900}'..='\u{ffef}',
        '\0'..=char::MAX,
    ];
    for _ in 0..2000 {
        let mut text = String::new();
        for _ in 0..random.usize(..30) {
            let character_range = random.choice(&character_ranges).unwrap().clone();
            text.push(random.char(character_range));
        }
        for words in [split_words(&text), split_units(&text)] {
            let mut previous_end = 0;
            for word in words {
                assert!(previous_end <= word.span.start && text.get(word.span.clone()).is_some(), "{text:?}");
                previous_end = word.span.end;
            }
        }
    }
}

#[test]
fn conversion_to_simplified_and_back_preserves_unedited_characters() {
    // Each pair is a word in Simplified characters, and the spellings that a learner may use for it.
    const WORDS: [(&str, &[&str]); 5] = [
        ("我 们", &["我们", "我們"]),
        ("昨 天 在", &["昨天在"]),
        ("台 湾", &["台湾", "臺灣", "台灣"]),
        ("图 书 馆", &["图书馆", "圖書館", "图書館"]),
        ("里 面", &["里面", "裡面", "裏面"]),
    ];
    let simplified_units = WORDS.map(|(units, _)| units).join(" ");
    let checker = create_chinese_checker(&[&format!("{simplified_units} 看 的|=了 书 。")]);
    let mut random = fastrand::Rng::with_seed(37);
    for _ in 0..100 {
        let prefix: String =
            WORDS.iter().map(|(_, spellings)| spellings[random.usize(..spellings.len())]).collect();
        let corrected_text = checker.correct(&format!("{prefix}看的書。"), &Settings::default()).unwrap();
        assert_eq!(corrected_text, format!("{prefix}看了書。"));
    }
}
