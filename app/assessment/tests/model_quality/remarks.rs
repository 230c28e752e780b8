//! Strengths and next steps.

use margin_types::apply_findings;
use margin_types::assessment::{AssessmentRequest, Remark};

use crate::support::*;

fn list_span_texts<'a>(text: &'a str, remark: &Remark) -> Vec<&'a str> {
    remark.spans.iter().map(|span| &text[span.clone()]).collect()
}

#[test]
fn each_essay_gets_two_strengths_and_two_next_steps() {
    for essay in ESSAYS {
        let assessment = assess_text(essay);
        assert_eq!((assessment.strengths.len(), assessment.next_steps.len()), (2, 2), "{assessment:?}");
    }
}

#[test]
fn the_first_step_is_the_most_repeated_rule() {
    let text = "My sister Ana is a nurse. She live in a small flat near the hospital. Every morning she take the bus at \
        six, and she work until three. In the evening she cook dinner for her two children and helps them with their \
        homework. I visit them every Sunday, and we often walk by the river together.";
    let step = &assess_text(text).next_steps[0];
    assert_eq!(list_span_texts(text, step), ["live", "take", "work", "cook"]);
    assert!(format_in_english(&step.message).contains("4 of your notes"));
    assert!(step.rule.is_some_and(|rule| !rule.is_general()));
}

#[test]
fn a_strength_never_points_at_a_finding_or_an_accepted_correction() {
    for essay in [BEGINNER_ESSAY, INTERMEDIATE_ESSAY] {
        let original = create_request(essay);
        let strengths = assess_request(&original).strengths;
        for span in strengths.iter().flat_map(|strength| &strength.spans) {
            assert!(
                original
                    .findings
                    .iter()
                    .all(|finding| finding.span.end <= span.start || span.end <= finding.span.start)
            );
        }
        let corrected_text = apply_findings(essay, 0..essay.len(), &original.findings);
        let request =
            AssessmentRequest { unassisted_text: Some(essay.into()), ..create_request(&corrected_text) };
        for strength in assess_request(&request).strengths {
            assert!(list_span_texts(&corrected_text, &strength).iter().all(|text| essay.contains(text)));
        }
    }
}

#[test]
fn every_span_is_ordered_and_inside_the_text() {
    let mut random = fastrand::Rng::with_seed(20);
    let text = ESSAYS.join(" ");
    let mut fragments = Vec::from_iter(text.split_inclusive(['.', ',']));
    fragments.extend(["🍣", " café", "\r\n", " 我喜欢寿司。", " www.example.org/a ", "…", "\n- "]);
    for _ in 0..15 {
        let text: String =
            (0..random.usize(..25)).filter_map(|_| random.choice(&fragments).copied()).collect();
        let assessment = assess_text(&text);
        let graded_spans = Vec::from_iter(assessment.graded_words.iter().map(|word| word.span.clone()));
        let remarks = assessment.strengths.iter().chain(&assessment.next_steps);
        assert!(remarks.clone().all(|remark| !remark.spans.is_empty()), "{text:?}");
        for spans in remarks.map(|remark| &remark.spans).chain([&graded_spans]) {
            assert!(spans.is_sorted_by_key(|span| span.start), "{text:?}");
            assert!(
                spans.iter().all(|span| text.get(span.clone()).is_some_and(|text| !text.is_empty())),
                "{text:?}"
            );
        }
        assert!(
            assessment.level.is_ok_and(|level| (0.0..=5.0).contains(&level.score))
                || assessment.strengths.is_empty()
        );
    }
}
