//! Rewrites of a selection ("Fix this"), and traces ("How this was found").

use margin_types::suggestions::{AnswerVerdict, DiffOperation, RewriteResult, SystemOutput};
use margin_types::{Settings, System};

use super::{CHECKER, apply_all_corrections};
use crate::support::{
    ENGLISH_LITERALS, assert_preserves_literals, format_in_english, generate_english_texts, generate_span,
    parse_selection,
};

/// Requests rewrites of the part between « and », and returns the plain text with the result.
fn request_rewrites(annotated_text: &str) -> (String, RewriteResult) {
    let (text, selection) = parse_selection(annotated_text);
    let result = CHECKER.suggest_rewrites(&text, selection, &Settings::default()).unwrap();
    (text, result)
}

/// Returns the complete text after each rewrite of the part between « and ».
fn list_rewritten_texts(annotated_text: &str) -> Vec<String> {
    let (text, result) = request_rewrites(annotated_text);
    let RewriteResult::Rewrites(finding) = result else { panic!("{annotated_text}: {result:?}") };
    let apply_replacement =
        |replacement: &String| [&text[..finding.span.start], replacement, &text[finding.span.end..]].concat();
    finding.replacements.iter().map(apply_replacement).collect()
}

#[test]
fn best_rewrite_corrects_only_the_selected_words() {
    for (annotated_text, expected) in [
        ("She «have» a apple.", "She has a apple."),
        ("He is «more tall» than his brother.", "He is taller than his brother."),
        ("I like to «listen» music.", "I like to listen to music."),
        ("We «discussed about» the problem.", "We discussed the problem."),
        ("My father «do»n’t like tea.", "My father doesn’t like tea."),
        ("Yesterday I bu«ye»d a book.", "Yesterday I bought a book."),
        ("«She have\na apple. They is here.» It rain.", "She has\nan apple. They are here. It rain."),
    ] {
        assert_eq!(list_rewritten_texts(annotated_text)[0], expected);
    }
}

#[test]
fn ambiguous_error_gets_alternative_rewrites() {
    let expected = ["It was late. He went home.", "It was late and he went home."];
    assert_eq!(list_rewritten_texts("It was late«, he» went home.")[..2], expected);
}

#[test]
fn correct_words_get_no_rewrite_even_beside_errors() {
    for annotated_text in [
        "We «walked to» the museum.",
        "«The train was late, so we walked to the museum.»",
        "My «sister» have two dogs.",
        "«Oluwaseun» paid 2,500 euros.",
    ] {
        assert_eq!(request_rewrites(annotated_text).1, RewriteResult::NoErrorFound, "{annotated_text}");
    }
}

#[test]
fn every_rewrite_passes_the_verifier() {
    for annotated_text in
        ["«According to me», it is wrong.", "According «to me», it is wrong.", "I go to school «by foot»."]
    {
        let (text, result) = request_rewrites(annotated_text);
        assert_ne!(format_in_english(&result.message()), "This looks right.");
        let RewriteResult::Rewrites(finding) = result else { continue };
        for replacement in &finding.replacements {
            let verification = CHECKER
                .verify_answer(&text, finding.span.clone(), replacement, &Settings::default())
                .unwrap();
            assert_eq!(verification.verdict, AnswerVerdict::Correct, "{annotated_text}: {replacement:?}");
            assert!(
                !verification.edit.apply(&text).starts_with(['t', ',']),
                "{annotated_text}: {replacement:?}"
            );
        }
    }
}

#[test]
fn error_that_only_a_rule_detects_gets_a_rewrite() {
    assert_eq!(list_rewritten_texts("We had «tea ,cake» and fruit.")[0], "We had tea, cake and fruit.");
}

#[test]
fn invalid_selection_is_refused_with_a_reason() {
    let long_selection = format!("«{}»", "We like tea. ".repeat(30));
    for (annotated_text, reason) in [
        ("We« »like tea.", "Select the words"),
        ("«»", "Select the words"),
        (&long_selection, "up to 80 words"),
        ("See «www.example.org/recieve» today.", "leaves addresses"),
        ("Mañana «vamos» a la playa con mis primos.", "not look like English"),
    ] {
        assert!(
            matches!(request_rewrites(annotated_text).1, RewriteResult::Rejected(message) if format_in_english(&message).contains(reason)),
            "{annotated_text}"
        );
    }
}

#[test]
fn no_rewrite_loses_a_name_a_number_or_a_symbol() {
    let literals = ["Nguyễn", "Łódź", "Tom", "17", "three", "🎉", "~", "{a}", "寿司"];
    let annotated_text = "«Nguyễn and Tom has visit Łódź 17 time 🎉 with three {a} freind ~ and eat 寿司.»";
    for rewrite in list_rewritten_texts(annotated_text) {
        assert!(literals.iter().all(|word| rewrite.matches(word).count() == 1), "{rewrite}");
    }
}

#[test]
fn any_selection_of_any_text_gets_a_valid_result() {
    let mut random = fastrand::Rng::with_seed(15);
    let mut rewrite_count = 0;
    for text in generate_english_texts(15, 80) {
        let selection = generate_span(&text, &mut random);
        CHECKER.trace_passage(&text, selection.start, &Settings::default()).unwrap();
        let result = CHECKER.suggest_rewrites(&text, selection, &Settings::default()).unwrap();
        if let RewriteResult::Rewrites(finding) = result {
            let original_text = &text[finding.span];
            assert!((1..=3).contains(&finding.replacements.len()), "{text:?}");
            for replacement in &finding.replacements {
                assert_ne!(replacement, original_text);
                assert_preserves_literals(ENGLISH_LITERALS, original_text, replacement);
            }
            rewrite_count += 1;
        }
    }
    assert!(rewrite_count > 20);
}

#[test]
fn trace_lists_every_system_and_ends_with_the_offered_corrections() {
    let prefix = "It rained. ";
    let sentence = "My sister have two dog.";
    let trace = CHECKER
        .trace_passage(&[prefix, sentence].concat(), prefix.len() + 4, &Settings::default())
        .unwrap()
        .unwrap();
    assert_eq!(trace.template.unwrap(), "<S1> have <S2> dog <sep> My sister <S1> two <S2>.");
    assert!(
        trace.error_probabilities.len() == 7
            && trace.error_probabilities[1] < 0.5
            && trace.error_probabilities[2] > 0.9
    );

    let join_segments_except = |output: &SystemOutput, operation| -> String {
        output
            .segments
            .iter()
            .filter(|segment| segment.operation != operation)
            .map(|segment| segment.text.as_str())
            .collect()
    };
    assert_eq!(trace.system_outputs.len(), 9);
    assert!(
        trace
            .system_outputs
            .iter()
            .all(|output| join_segments_except(output, DiffOperation::Insert).trim() == sentence)
    );
    let original_output = &trace.system_outputs[0];
    let combiner_output = &trace.system_outputs[8];
    assert_eq!(original_output.system, None);
    assert_eq!(combiner_output.system, Some(System::Combiner));
    assert_eq!(
        join_segments_except(combiner_output, DiffOperation::Delete).trim(),
        apply_all_corrections(sentence)
    );
    assert!(combiner_output.perplexity.unwrap() < original_output.perplexity.unwrap());
}
