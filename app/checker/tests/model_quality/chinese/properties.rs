//! Properties that hold for any text.

use margin_types::suggestions::RewriteResult;
use margin_types::{Sensitivity, Settings, System, apply_findings};

use super::CHECKER;
use crate::support::{
    CHINESE_LITERALS, assert_preserves_literals, assert_valid_findings, generate_chinese_texts, generate_span,
};

#[test]
fn findings_are_valid_and_change_only_chinese() {
    // This sentence is long enough to be split into windows.
    let long_sentence =
        generate_chinese_texts(22, 12).collect::<String>().replace(['。', '？', '.', '\n', '\r'], "");
    let texts = generate_chinese_texts(21, 150).chain([long_sentence]);
    let mut finding_count = 0;
    for (text, system) in texts.zip([System::Combiner, System::Vote].into_iter().cycle()) {
        let settings = Settings { system, sensitivity: Sensitivity::Thorough, ..Settings::default() };
        let findings = CHECKER.check(&text, &settings).unwrap().findings;
        assert_valid_findings(&text, &findings);
        assert!(
            findings.iter().all(|finding| finding.pinyin.len() == finding.replacements.len()),
            "{text:?}"
        );
        assert_preserves_literals(CHINESE_LITERALS, &text, &apply_findings(&text, 0..text.len(), &findings));
        finding_count += findings.len();
    }
    assert!(finding_count > 150, "{finding_count}");
}

#[test]
fn any_selection_gets_a_valid_result() {
    let mut random = fastrand::Rng::with_seed(23);
    let mut rewrite_count = 0;
    for text in generate_chinese_texts(23, 60) {
        let selection = generate_span(&text, &mut random);
        CHECKER.trace_passage(&text, selection.start, &Settings::default()).unwrap();
        if let RewriteResult::Rewrites(finding) =
            CHECKER.suggest_rewrites(&text, selection, &Settings::default()).unwrap()
        {
            for replacement in &finding.replacements {
                assert_preserves_literals(CHINESE_LITERALS, &text[finding.span.clone()], replacement);
            }
            rewrite_count += 1;
        }
    }
    assert!(rewrite_count > 10, "{rewrite_count}");
}
