//! Incremental checking with `Job`.

use margin_checker::Job;
use margin_types::protocol::Shard;
use margin_types::{Settings, System};

use crate::fixtures::create_english_checker;
use crate::support::create_settings;

#[test]
fn job_starts_at_the_priority_offset_and_then_works_backwards() {
    let checker = create_english_checker(&[]);
    let text = "It rained. We stayed in. We read. It stopped.";
    let mut job = Job::new(&checker, text.into(), create_settings(System::Detector), Shard::All).unwrap();
    let mut checked_texts = Vec::new();
    while let Some(result) = job.check_next_passage(&checker, text.find("We read").unwrap()).unwrap() {
        assert!(result.is_final);
        checked_texts.push(text[result.span].trim());
        assert_eq!(job.progress(), (2 * checked_texts.len(), 8));
    }
    assert_eq!(checked_texts, ["We read.", "It stopped.", "We stayed in.", "It rained."]);
}

#[test]
fn job_reports_only_high_confidence_findings_until_the_corrector_is_loaded() {
    let checker = create_english_checker(&["She have|=has@0.95 two dog|=dogs@0.85 ."]);
    let mut job = Job::new(&checker, "She have two dog.".into(), Settings::default(), Shard::All).unwrap();
    let result = job.check_next_passage(&checker, 0).unwrap().unwrap();
    assert!(!result.is_final);
    assert_eq!(result.findings.iter().map(|finding| finding.correction()).collect::<Vec<_>>(), [Some("has")]);
    assert!(job.check_next_passage(&checker, 0).unwrap().is_none());
    assert_eq!(job.progress(), (1, 2));
}
