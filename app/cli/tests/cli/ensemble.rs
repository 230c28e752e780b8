//! Voting and input validation in `margin ensemble`.

use crate::support::{
    TestDirectory, assert_stderr_contains, create_chinese_ensemble_files, create_english_ensemble_files,
};

#[test]
fn a_vote_selects_the_edits_that_reach_the_threshold() {
    let directory = create_english_ensemble_files();
    for (arguments, expected) in [
        ("source a b c", "She has an apple .\nWe like  tea .\nHe go home .\n"),
        ("--threshold 3 source a b c", "She have a apple .\nWe like  tea .\nHe go home .\n"),
        ("source b", "She has an apple .\nWe likes tea .\nHe go home .\n"),
    ] {
        directory.run_margin(&format!("ensemble --method vote {arguments}"), "").success().stdout(expected);
    }
}

#[test]
fn chinese_is_aligned_by_character_and_keeps_the_source_spacing() {
    let directory = create_chinese_ensemble_files();
    directory.run_margin("ensemble --method vote source a b c", "").stdout("我每天在学校看 NBA 比赛。\n");
    directory
        .run_margin("ensemble --method vote spaced a b c", "")
        .stdout("我 每 天 在 学 校 看 NBA 比 赛 。\n");
}

#[test]
fn invalid_input_is_rejected_before_any_output() {
    let long_line = "a ".repeat(401);
    let directory = TestDirectory::with_files(&[
        ("one", b"One .\n"),
        ("two", b"One .\nTwo .\n"),
        ("long", long_line.as_bytes()),
        ("config.json", br#"{"model_type": "t5"}"#),
    ]);
    for (arguments, expected) in [
        ("vote two one", "one has 1 lines, but the source has 2"),
        ("vote one two", "two has 2 lines, but the source has 1"),
        ("vote one long", "long, line 1: more than 400 words"),
        ("vote one absent", "absent: "),
        ("vote --threshold 2 one one", "--threshold 2 is more than the number of outputs"),
        ("ppl-edit --threshold 1 one one", "only for --method vote"),
        ("ppl-edit --model ../absent one one", "neither a "),
        ("ppl-edit --model . one one", "model_type in config.json is t5"),
    ] {
        let result = directory.run_margin(&format!("ensemble --method {arguments}"), "").code(1).stdout("");
        assert_stderr_contains(&result, expected);
    }
}
