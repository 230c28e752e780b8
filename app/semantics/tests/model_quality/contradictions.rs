//! Contradiction detection.

use margin_types::semantics::SimilarityLabel;

use crate::compare_texts;

#[test]
fn a_contradiction_is_detected_explained_and_scored_below_a_paraphrase() {
    let cases = [
        (
            "The museum is open on holidays.",
            "The museum isn’t open on holidays.",
            "You can visit the museum on holidays.",
            "isn’t",
        ),
        (
            "My brother eats meat.",
            "My brother never eats meat.",
            "Meat is something that my brother eats.",
            "never",
        ),
        (
            "The driver stopped at the light.",
            "The driver failed to stop at the light.",
            "At the light, the driver halted.",
            "failed",
        ),
        (
            "The hotel was very cheap.",
            "The hotel was very expensive.",
            "The hotel was not expensive.",
            "expensive",
        ),
        (
            "Bike lanes reduce traffic.",
            "Bike lanes increased traffic.",
            "Cycle lanes cut traffic.",
            "increased",
        ),
        ("The course lasts three weeks.", "The course lasts 5 weeks.", "It is a 3-week course.", "5"),
        ("The test is on Monday.", "The test is on Friday.", "The exam takes place on Monday.", "Friday"),
        ("我喜欢这本书。", "我不喜欢这本书。", "这本书我很喜欢。", "不"),
        ("这个问题很容易。", "这个问题很复杂。", "这个问题很简单。", "复杂"),
        ("他有三个孩子。", "他有五个孩子。", "他有3个小孩。", "五"),
        ("私は肉を食べます。", "私は肉を食べません。", "僕はお肉を食べる。", "ません"),
    ];
    let mut failures = Vec::new();
    for (text, contradicting_text, paraphrase, expected_word) in cases {
        let contradiction_result = compare_texts(text, contradicting_text);
        let paraphrase_result = compare_texts(text, paraphrase);
        let explanation = contradiction_result
            .contradiction
            .map(|conflict| margin_locale::Locale::default().format_message(&conflict.explanation()))
            .unwrap_or_default();
        if contradiction_result.label != SimilarityLabel::Contradictory
            || !explanation.contains(expected_word)
            || contradiction_result.score >= paraphrase_result.score
        {
            failures.push((
                contradicting_text,
                explanation,
                contradiction_result.contradiction_probability,
                contradiction_result.score,
                paraphrase_result.score,
            ));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn a_negator_or_number_that_preserves_meaning_is_no_contradiction() {
    let cases = [
        ("The soup was hot.", "The soup was not only hot but tasty."),
        ("We walked home.", "We walked home because there was no bus."),
        ("I don't like jazz.", "I do not enjoy jazz music."),
        ("Nobody came to the meeting.", "No one attended the meeting."),
        ("It is impossible to park here.", "It is not possible to park here."),
        ("She has twenty-five pupils.", "She has 25 pupils."),
        ("这家店的菜很好。", "这家店的菜非常不错。"),
    ];
    let failures: Vec<_> = cases
        .iter()
        .filter(|(first_text, second_text)| {
            compare_texts(first_text, second_text).contradiction_probability >= 0.5
        })
        .collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_probability_is_proportional_to_the_contradicted_fraction() {
    let common_prefix =
        "We left at dawn. The road was empty. By noon we could see the coast. My sister slept all the way.";
    let first_text = format!("{common_prefix} The hotel was clean.");
    let second_text = format!("{common_prefix} The hotel was not clean.");
    assert!((0.1..0.4).contains(&compare_texts(&first_text, &second_text).contradiction_probability));
}
