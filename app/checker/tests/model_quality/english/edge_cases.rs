//! Edge cases of Unicode, layout and language. Those that need a browser are in `tests/browser`.

use margin_types::{Dialect, ErrorKind, Language, Settings};

use super::{
    CHECKER, UI_SYSTEMS, apply_all_corrections, assert_corrected_texts, assert_no_findings,
    check_with_system, list_underlined_texts,
};
use crate::support::DEGENERATE_PATTERNS;

/// Asserts that only `expected_original` is list_underlined_texts, and that `expected_replacement` is offered for it.
#[track_caller]
fn assert_single_finding(text: &str, expected_original: &str, expected_replacement: &str) {
    for system in UI_SYSTEMS {
        let findings = check_with_system(system, text);
        let underlined_texts: Vec<_> = findings.iter().map(|finding| &text[finding.span.clone()]).collect();
        assert_eq!(underlined_texts, [expected_original], "{system:?}, in {text:?}");
        assert!(
            findings[0].replacements.iter().any(|replacement| replacement == expected_replacement),
            "{system:?}: {findings:?}"
        );
    }
}

#[test]
fn emoji_and_other_scripts_do_not_shift_offsets() {
    assert_single_finding("I love 寿司 🍣👍🏾 and she like it too.", "like", "likes");
    assert_no_findings(&["I ❤️ my new school.", "We had a great time 🎉"]);
}

#[test]
fn combining_marks_are_preserved() {
    assert_single_finding("The cafe\u{301} sells two kind of tea.", "kind", "kinds");
    assert_no_findings(&["Her fiance\u{301}e is a little nai\u{308}ve."]);
}

#[test]
fn curly_quotes_are_normalized_for_the_model_and_preserved_in_the_text() {
    assert_single_finding("“I don’t know,” he said. It’s an good question.", "an", "a");
    assert_single_finding("\"I don't know,\" he said. It's an good question.", "an", "a");
    assert_corrected_texts(&[(
        "It’s late, and I dont know the way.",
        "It’s late, and I don’t know the way.",
    )]);
}

#[test]
fn hard_wrapped_lines_form_one_sentence_and_keep_their_line_breaks() {
    for line_break in ["\n", "\r\n", " \n  "] {
        let text = "The books on my\ndesk are old and my father\nneed a new lamp.".replace('\n', line_break);
        assert_single_finding(&text, "need", "needs");
    }
    assert_corrected_texts(&[
        ("You should to\ncheck the map first.", "You should\ncheck the map first."),
        ("You should\nto check the map first.", "You should\ncheck the map first."),
        ("However\nwe did not agree with him.", "However,\nwe did not agree with him."),
    ]);
    assert_no_findings(&["We read a very inter-\nesting book about whales."]);
}

#[test]
fn ligatures_and_invisible_characters_are_normalized() {
    assert_single_finding("The \u{fb01}rst o\u{fb03}ce had no informations.", "informations", "information");
    assert_single_finding(
        "\u{feff}The\u{a0}sec\u{ad}ond o\u{200b}ffice had no informations.",
        "informations",
        "information",
    );
}

#[test]
fn abbreviations_do_not_end_sentences() {
    assert_single_finding("Dr. Lee sells fruit, e.g. apples, pears, etc. He work hard.", "work", "works");
}

#[test]
fn addresses_and_code_get_no_findings() {
    let text = "See www.example.org/recieve, mail jq_wrte@example.org or call get_usr_id() tomorow.";
    assert_single_finding(text, "tomorow", "tomorrow");
    assert_no_findings(&["Run `git comit -m teh` in the folder.", "The function returns an `int` value."]);
}

#[test]
fn names_get_no_findings_but_capitalized_misspellings_do() {
    assert_single_finding("Oluwaseun and Xiuying visited Tbilisi last mounth.", "mounth", "month");
    assert_no_findings(&["Marek met Siobhan and Thandiwe in Gdynia.", "My friend Anh lives with Kasia."]);
    assert_single_finding("We will meet on Wensday.", "Wensday", "Wednesday");
}

#[test]
fn both_spellings_are_accepted_unless_a_dialect_is_selected() {
    let british =
        "My favourite colour is blue. We travelled to the city centre and realised that it was closed.";
    let american =
        "My favorite color is blue. We traveled to the city center and realized that it was closed.";
    assert_no_findings(&[british, american, "She leant on the wall.", "She leaned on the wall."]);
    for (dialect, matching_text, variant_text) in
        [(Dialect::British, british, american), (Dialect::American, american, british)]
    {
        let check =
            |text| CHECKER.check(text, &Settings { dialect, ..Settings::default() }).unwrap().findings;
        assert_eq!(check(matching_text), []);
        assert!(check(variant_text).iter().all(|finding| finding.kind == ErrorKind::SpellingVariant));
        assert!(
            margin_types::apply_findings(variant_text, 0..variant_text.len(), &check(variant_text))
                .starts_with(&matching_text[..27])
        );
    }
}

#[test]
fn long_sentence_is_checked_completely_without_findings_at_window_boundaries() {
    let text = "we walked and we talked and ".repeat(150) + "he go home.";
    assert_eq!(list_underlined_texts(&text), ["we", "go"]);

    // An error is found exactly once at any position relative to the window boundaries.
    for prefix_count in 10..22 {
        let repeat_clause = |count| "we walked and we talked and ".repeat(count);
        let text =
            format!("Then {}we ate a apple and {}we left.", repeat_clause(prefix_count), repeat_clause(20));
        assert_eq!(apply_all_corrections(&text).replace(',', ""), text.replace("a apple", "an apple"));
    }
}

#[test]
fn adjacent_corrections_are_separate_findings() {
    let text = "She have a apple and three tomatos.";
    assert_eq!(list_underlined_texts(text), ["have", "a", "tomatos"]);
    assert_eq!(apply_all_corrections(text), "She has an apple and three tomatoes.");
}

#[test]
fn other_languages_get_a_notice_and_no_findings() {
    let cases = [
        ("Mañana vamos a la playa con mis primos.", Language::Other),
        ("Die Kinder spielen im Garten und essen Kuchen. Ich bin ein Student.", Language::Other),
        ("La population de la France est importante pour les questions sociales.", Language::Other),
        ("Привет, как дела?", Language::Other),
        ("今日は天気がいいですね。", Language::Other),
        ("我每天在学校吃饭。", Language::Chinese),
    ];
    for (text, language) in cases {
        let report = CHECKER.check(text, &Settings::default()).unwrap();
        assert_eq!((report.coverage.language, report.findings), (language, vec![]), "{text}");
        assert!(report.coverage.notice().is_some());
    }
}

#[test]
fn english_is_checked_beside_another_language_and_when_heavily_misspelled() {
    let mixed = "Mañana vamos a la playa con mis primos. She like the sea very much.";
    assert_eq!(list_underlined_texts(mixed), ["like"]);
    assert!(
        CHECKER.check(mixed, &Settings::default()).unwrap().coverage.notice().unwrap().id == "partly-foreign"
    );
    assert_eq!(list_underlined_texts("He ate a egg."), ["a"]);
    assert!(list_underlined_texts("I realy lik plaing futbol wit my frends.").contains(&"frends"));
}

/// The `logic` target checks the same patterns at the length limit. This length gives several windows of each.
#[test]
fn models_accept_degenerate_text() {
    for pattern in DEGENERATE_PATTERNS {
        let text: String = pattern.chars().cycle().take(600).collect();
        assert!(CHECKER.check(&text, &Settings::default()).is_ok(), "{pattern:?}");
    }
}
