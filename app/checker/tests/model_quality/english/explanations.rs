//! The rule, explanation and evidence that the models' findings get.

use super::{CHECKER, UI_SYSTEMS, assert_corrected_texts, check_with_system};
use crate::catalogue::assert_catalogue_is_consistent;
use crate::support::format_in_english;

/// A text, the rule id of its only finding, and a phrase that the explanation must contain.
type Case = (&'static str, &'static str, &'static str);

#[track_caller]
fn assert_explanations(cases: &[Case]) {
    let mut failures = Vec::new();
    for system in UI_SYSTEMS {
        for (text, expected_rule_id, expected_phrase) in cases {
            let findings = check_with_system(system, text);
            let actual: Vec<_> = findings
                .iter()
                .map(|finding| (finding.rule.id(), format_in_english(&finding.explanation)))
                .collect();
            if !matches!(&actual[..], [(id, explanation)] if id == expected_rule_id && explanation.contains(expected_phrase))
            {
                failures.push(format!("{system:?}: {text} {actual:?}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn catalogue_sentences_get_their_own_rules() {
    assert_catalogue_is_consistent(&CHECKER);
}

#[test]
fn an_explanation_names_the_pattern_with_the_learners_words() {
    assert_explanations(&[
        ("My sister like cats.", "singular-subject", "“My sister”"),
        ("The books on my desk is very old.", "plural-subject", "“The books”"),
        ("Yesterday I visit my aunt.", "past-time", "“Yesterday” is a finished time"),
        ("He can swims very well.", "verb-after-modal", "After “can”"),
        ("I have never saw a whale.", "verb-after-have", "see → seen"),
        ("Last week she teached us a song.", "irregular-verb", "teach, taught, taught"),
        ("They have three childs.", "irregular-plural", "The plural of “child” is “children”"),
        ("He ate a egg.", "a-or-an", "“egg” starts with a vowel sound"),
        ("It depends of the weather.", "verb-preposition", "“depend on”"),
        ("They lost there keys.", "their-or-there", "belonging to them"),
        ("I dont know.", "contraction-apostrophe", "“do not” → “don't”"),
        ("Yes,please.", "spacing", "space after this comma"),
    ]);
}

/// Each of these edits resembles another rule, if only the words that change are considered.
#[test]
fn a_rule_is_selected_by_the_corrected_sentence() {
    assert_explanations(&[
        (
            "I like many sports, for example, I play tennis and I swim every day.",
            "comma-splice",
            "two full sentences",
        ),
        ("I am interesting in music.", "ed-or-ing-adjective", "how someone feels"),
        ("I am interested to work in your company.", "verb-after-preposition", "“interested in” + -ing"),
        ("The polices came very quickly.", "uncountable-noun", "never takes -s"),
        ("We had very bad weathers on holiday.", "uncountable-noun", "cannot count “weather”"),
        ("Many peoples live in this city.", "irregular-plural", "already plural"),
        ("If I had more money, I will buy a new car.", "conditional", "only imagine"),
        ("I am agree with you.", "no-be-before-verb", "“agree” is the main verb"),
        ("I came to London for study English.", "purpose", "“to study”"),
        ("Today is more colder than yesterday.", "comparative", "“colder” is already a comparative"),
        ("The film is begining now.", "doubling-before-ending", "begin → beginning"),
        ("We went to a Indian restaurant.", "a-or-an", "“Indian”"),
        ("My sister and me went shopping.", "subject-or-object-pronoun", "write “I”"),
    ]);
}

#[test]
fn a_contraction_and_its_homophone_are_exchanged_whole() {
    assert_corrected_texts(&[
        ("They're house is big.", "Their house is big."),
        ("I love they're dog.", "I love their dog."),
        ("I hope your feeling better.", "I hope you're feeling better."),
        ("I think their going to win.", "I think they're going to win."),
    ]);
}

#[test]
fn evidence_is_the_words_that_require_the_correction() {
    let cases = [
        ("Café life is fun. My aunt live in Spain.", "aunt"),
        ("The books on my desk is very old.", "books"),
        ("Yesterday I walk to school.", "Yesterday"),
        ("It depends of the weather.", "depends"),
        ("I have two brother.", "two"),
    ];
    for (text, expected_word) in cases {
        let findings = check_with_system(UI_SYSTEMS[0], text);
        let evidence: Vec<&str> = findings[0].evidence.iter().map(|span| &text[span.clone()]).collect();
        assert!(evidence.iter().any(|words| words.contains(expected_word)), "{text}: {evidence:?}");
    }
}

#[test]
fn an_explanation_quotes_an_address_and_not_its_placeholder() {
    let findings = check_with_system(UI_SYSTEMS[0], "The site www.example.org have many pages.");
    assert!(!format_in_english(&findings[0].explanation).contains("Sam"), "{findings:?}");
}
