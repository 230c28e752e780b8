//! Tests of `AnnotatedText`, and fixtures that other modules' tests share.

use margin_types::ErrorKind;

use super::*;

/// Returns final findings that replace each `bad` in `text` with `good`. Each `🍣` is evidence.
pub fn build_passage_findings(text: &str) -> PassageFindings {
    let build_finding = |(start, _)| Finding {
        sentence: 0..text.len(),
        rule: margin_types::GrammarRule::from_kind(
            margin_types::Language::English,
            margin_types::ErrorKind::Spelling,
        ),
        evidence: text.match_indices('🍣').map(|(start, word)| start..start + word.len()).collect(),
        span: start..start + 3,
        kind: ErrorKind::WordChoice,
        confidence: 0.9,
        replacements: vec!["good".into()],
        is_uncertain: false,
        language: Default::default(),
        pinyin: vec![],
        explanation: margin_types::Message::verbatim(""),
        example: None,
        unknown_word: None,
    };
    PassageFindings {
        span: 0..text.len(),
        findings: text.match_indices("bad").map(build_finding).collect(),
        is_final: true,
    }
}

impl AnnotatedText {
    fn set_text(&mut self, text: String) -> Vec<MovedDismissal> {
        let edit = TextEdit::between(&self.text, &text);
        self.apply_edits(text, &[edit])
    }
}

/// Returns `text`, annotated with `build_passage_findings`.
pub fn build_annotated_text(text: &str) -> AnnotatedText {
    let mut annotated_text = AnnotatedText::new(text.into());
    annotated_text.merge_findings(build_passage_findings(text), &BTreeSet::new(), None);
    annotated_text
}

#[test]
fn annotations_stay_on_their_words_through_random_edits() {
    let mut random = fastrand::Rng::with_seed(4);
    let parts = ["bad", " ", "é", "è", "🍣", "\n", "a"];
    let mut retained_count = 0;
    for _ in 0..200 {
        let mut text: Vec<&str> = (0..30).filter_map(|_| random.choice(parts)).collect();
        let mut annotated_text = build_annotated_text(&text.concat());
        for _ in 0..5 {
            let start = random.usize(..text.len() - 2);
            let end = start + random.usize(0..3);
            let inserted_parts: Vec<&str> =
                (0..random.usize(0..3)).filter_map(|_| random.choice(parts)).collect();
            text.splice(start..end, inserted_parts);
            annotated_text.set_text(text.concat());
            for Annotation { finding, .. } in annotated_text.annotations() {
                let text = annotated_text.text();
                assert_eq!(&text[finding.span.clone()], "bad");
                assert!(finding.evidence.iter().all(|range| &text[range.clone()] == "🍣"));
                assert_eq!(finding.sentence, 0..text.len());
            }
        }
        retained_count += annotated_text.annotations().len();
    }
    assert!(retained_count > 200, "only {retained_count} annotations survived edits to other words");
}

#[test]
fn a_finding_that_is_reported_again_keeps_its_id() {
    let mut annotated_text = build_annotated_text("a bad day");
    let id = annotated_text.annotations()[0].id;
    annotated_text.set_text("What a bad day".into());
    annotated_text.merge_findings(build_passage_findings("What a bad day"), &BTreeSet::new(), None);
    assert_eq!(annotated_text.annotations().iter().map(|annotation| annotation.id).collect::<Vec<_>>(), [id]);
}

#[test]
fn an_open_annotation_keeps_its_id_and_gets_the_evidence_of_its_edited_sentence() {
    for is_final in [false, true] {
        let mut annotated_text = build_annotated_text("🍣 is a bad idea");
        let open_id = Some(annotated_text.annotations()[0].id);
        let text = "This 🍣 is a bad idea";
        annotated_text.set_text(text.into());
        annotated_text.mark_stale();
        let mut passage = PassageFindings { is_final, ..build_passage_findings(text) };
        passage.findings[0].explanation = margin_types::Message::verbatim("different");
        annotated_text.merge_findings(passage, &BTreeSet::new(), open_id);
        assert_eq!(annotated_text.get_evidence(open_id), std::slice::from_ref(&(5..9)));
    }
}

#[test]
fn early_findings_only_add_annotations() {
    let mut annotated_text = build_annotated_text("a bad, bad day");
    let list_ids = |annotated_text: &AnnotatedText| {
        annotated_text.annotations().iter().map(|annotation| annotation.id).collect::<Vec<_>>()
    };
    let original_ids = list_ids(&annotated_text);
    annotated_text.merge_findings(
        PassageFindings { is_final: false, ..build_passage_findings("a bad, sad day") },
        &BTreeSet::new(),
        None,
    );
    assert_eq!(list_ids(&annotated_text), original_ids);
    annotated_text.merge_findings(build_passage_findings("a bad, sad day"), &BTreeSet::new(), None);
    assert_eq!(list_ids(&annotated_text), original_ids[..1]);
}

#[test]
fn an_open_annotation_survives_a_recheck_unless_it_is_stale() {
    let mut annotated_text = build_annotated_text("a bad day");
    let open_id = Some(annotated_text.annotations()[0].id);
    assert!(!annotated_text.merge_findings(build_passage_findings("a bad day"), &BTreeSet::new(), open_id));
    assert!(annotated_text.merge_findings(build_passage_findings("a sad day"), &BTreeSet::new(), open_id));
    assert_eq!(annotated_text.annotations().len(), 1);
    annotated_text.mark_stale();
    assert!(!annotated_text.merge_findings(build_passage_findings("a sad day"), &BTreeSet::new(), open_id));
    assert_eq!(annotated_text.annotations(), []);
}

#[test]
fn a_dismissal_applies_only_between_the_same_words() {
    let first_text = build_annotated_text("a bad day");
    let dismissals = [first_text.build_dismissal(&first_text.annotations()[0].finding)].into();
    let text = "One bad egg makes a bad day.";
    let mut annotated_text = AnnotatedText::new(text.into());
    annotated_text.merge_findings(build_passage_findings(text), &dismissals, None);
    assert_eq!(
        Vec::from_iter(annotated_text.iter_correctable_findings().filter_map(Finding::to_edit)),
        [TextEdit::new(4..7, "good")]
    );
}

#[test]
fn a_dismissal_is_updated_when_an_adjacent_word_changes() {
    let mut annotated_text = build_annotated_text("he have bad luck");
    let previous = annotated_text.build_dismissal(&annotated_text.annotations()[0].finding);
    annotated_text.remove_dismissed(&[previous.clone()].into());
    let current = Dismissal { before: "has".into(), ..previous.clone() };
    let expected = MovedDismissal { previous, is_previous_in_use: false, current };
    assert_eq!(annotated_text.set_text("he has bad luck".into()), [expected]);
}
