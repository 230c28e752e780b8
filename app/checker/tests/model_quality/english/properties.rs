//! Properties that hold for any text.

use margin_checker::Job;
use margin_types::protocol::Shard;
use margin_types::{Finding, Sensitivity, Settings, apply_findings};

use super::CHECKER;
use crate::support::{
    ENGLISH_LITERALS, assert_preserves_literals, assert_valid_findings, generate_english_texts,
};

fn create_thorough_settings() -> Settings {
    Settings { sensitivity: Sensitivity::Thorough, ..Settings::default() }
}

#[test]
fn findings_are_valid_and_preserve_literals_numbers_and_paragraphs() {
    let mut finding_count = 0;
    for text in generate_english_texts(6, 100) {
        let findings = CHECKER.check(&text, &create_thorough_settings()).unwrap().findings;
        assert_valid_findings(&text, &findings);
        assert_preserves_literals(ENGLISH_LITERALS, &text, &apply_findings(&text, 0..text.len(), &findings));
        finding_count += findings.len();
    }
    assert!(finding_count > 130, "{finding_count}");
}

#[test]
fn jobs_give_the_same_findings_in_any_order_and_sharding_and_retract_no_early_finding() {
    let settings = create_thorough_settings();
    let mut random = fastrand::Rng::with_seed(8);
    let mut early_finding_count = 0;
    for text in generate_english_texts(8, 100) {
        let mut results = Vec::new();
        for &shard in if random.bool() { &[Shard::All][..] } else { &[Shard::First, Shard::Second] } {
            let mut job = Job::new(&CHECKER, text.clone(), settings.clone(), shard).unwrap();
            results.extend(std::iter::from_fn(|| {
                job.check_next_passage(&CHECKER, random.usize(..=text.len())).unwrap()
            }));
            let (completed_step_count, total_step_count) = job.progress();
            assert_eq!(completed_step_count, total_step_count);
        }
        let (mut final_results, early_results): (Vec<_>, Vec<_>) =
            results.into_iter().partition(|result| result.is_final);
        final_results.sort_by_key(|result| result.span.start);
        let covered_text: String = final_results.iter().map(|result| &text[result.span.clone()]).collect();
        assert!(final_results.is_empty() || covered_text == text);
        let findings: Vec<_> = final_results.into_iter().flat_map(|result| result.findings).collect();
        assert_eq!(findings, CHECKER.check(&text, &settings).unwrap().findings);
        for early_finding in early_results.into_iter().flat_map(|result| result.findings) {
            let overlaps = |finding: &Finding| {
                finding.span.start < early_finding.span.end && early_finding.span.start < finding.span.end
            };
            assert!(findings.iter().any(overlaps), "{early_finding:?} was retracted in {text:?}");
            early_finding_count += 1;
        }
    }
    assert!(early_finding_count > 20, "{early_finding_count}");
}

#[test]
fn tokenized_output_is_one_line_of_single_spaced_tokens() {
    let normalize_spaces = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for text in generate_english_texts(9, 100) {
        let line = normalize_spaces(&text);
        let corrected_line = CHECKER.correct_tokenized(&line, &create_thorough_settings()).unwrap();
        assert_eq!(corrected_line, normalize_spaces(&corrected_line), "{line:?}");
    }
}
