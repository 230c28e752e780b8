//! The Chinese pipeline without the language model: combiner, systems, patterns, finding builder and rewrites.

use margin_types::suggestions::RewriteResult;
use margin_types::{Language, Settings, System};

use crate::fixtures::create_chinese_checker;
use crate::support::{assert_annotations, create_settings, parse_selection};

/// Asserts that, with `script`, each of `cases` has exactly the findings that it shows as `[original>replacement]`.
#[track_caller]
fn assert_findings(script: &[&str], cases: &[&str]) {
    assert_annotations(&create_chinese_checker(script), &Settings::default(), cases);
}

#[test]
fn combiner_needs_a_higher_probability_for_the_first_correction() {
    assert_findings(
        &["我 去 学 效|=校@0.75 上 课 。", "我 去 学 效|=校@0.75 看 比 塞|=赛 。"],
        &["我去学效上课。", "我去学[效>校]看比[塞>赛]。"],
    );
}

#[test]
fn combiner_accepts_one_of_two_nearby_equal_insertions() {
    let checker = create_chinese_checker(&["我 吃 饭|+了@0.85 。|+了@0.9"]);
    assert_eq!(checker.correct("我吃饭。", &Settings::default()).unwrap(), "我吃饭了。");
}

#[test]
fn only_the_more_confident_of_two_opposite_corrections_is_offered() {
    assert_findings(
        &["我 再|=在@0.82 看 书 。", "我 在|=再@0.95 看 书 。"],
        &["我再看书。", "我[在>再]看书。"],
    );
}

#[test]
fn inserted_particle_is_underlined_on_the_preceding_word() {
    assert_findings(&["这 是 老 师 房|+的 间 。"], &["这是[老师>老师的]房间。"]);
}

#[test]
fn insertions_of_the_two_words_of_a_frame_are_one_finding() {
    assert_findings(
        &["猫 我|+在 的 桌 子 睡|+上 觉 。", "他 昨|+是 天 来 。|+的"],
        &["猫[我的桌子>在我的桌子上]睡觉。", "他[昨天来>是昨天来的]。"],
    );
}

#[test]
fn flagged_character_is_underlined_with_its_word() {
    assert_findings(&["我 们 喜|!0.9 欢 音 乐 。"], &["天气很好。我们[喜欢>?]音乐。"]);
}

#[test]
fn punctuation_and_liang_rules_need_no_tags() {
    assert_findings(&[], &["今天天气很好[,>，]我们去公园吧[.>。]", "我有[二个>两个]哥哥。"]);
}

#[test]
fn finding_has_pinyin_and_uses_the_script_of_the_text() {
    let checker = create_chinese_checker(&["我 们 看 了 比 塞|=赛 。"]);
    let findings = checker.check("我們看了比塞。", &Settings::default()).unwrap().findings;
    assert_eq!(findings[0].language, Language::Chinese);
    assert_eq!(findings[0].replacements, ["賽"]);
    assert_eq!(findings[0].pinyin, ["sài"]);
}

#[test]
fn clause_system_tags_each_clause_as_a_sentence() {
    let checker = create_chinese_checker(&["我 每 天 都 去 学 效|=校 上 课 。"]);
    let correct =
        |system| checker.correct("我每天都去学效上课，周末就在家里休息。", &create_settings(system)).unwrap();
    assert_eq!(correct(System::Clauses), "我每天都去学校上课，周末就在家里休息。");
    assert_eq!(correct(System::Detector), "我每天都去学效上课，周末就在家里休息。");
}

#[test]
fn rewrite_offers_a_candidate_below_the_acceptance_threshold() {
    let checker = create_chinese_checker(&["我 去 学 效|=校@0.5 上 课 。"]);
    let request_rewrites = |annotated_text| {
        let (text, selection) = parse_selection(annotated_text);
        checker.suggest_rewrites(&text, selection, &Settings::default()).unwrap()
    };
    let RewriteResult::Rewrites(finding) = request_rewrites("天气很好。我去«学效»上课。")
    else {
        panic!("学效 must have a rewrite")
    };
    assert_eq!(finding.correction(), Some("学校"));
    assert_eq!(request_rewrites("我去学效«上课»。"), RewriteResult::NoErrorFound);
}

#[test]
fn trace_omits_the_perplexity_ensembles_without_the_language_model() {
    let trace =
        create_chinese_checker(&[]).trace_passage("我去学校。", 0, &Settings::default()).unwrap().unwrap();
    let systems: Vec<_> = trace.system_outputs.iter().filter_map(|output| output.system).collect();
    assert_eq!(systems, [System::Detector, System::Clauses, System::Sounds, System::Vote, System::Combiner]);
}
