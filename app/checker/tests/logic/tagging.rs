//! Iterative tagging and the ranking of one slot's candidates, without any language's rules.

use std::ops::Range;

use margin_checker::passage::PassageInput;
use margin_checker::tagger::cache::CachedTagger;
use margin_checker::tagger::iterative::apply_tags_iteratively;
use margin_checker::tagger::network::InferenceMode;
use margin_checker::tagger::rules::{TagRules, TagThresholds};
use margin_checker::tagger::{Correction, MAX_INPUT_WORDS, Tagger, TaggerOutput};
use margin_text::edit::apply_edits;
use margin_text::word::WordKind;
use margin_types::Sensitivity;

use crate::stub_taggers::{RandomTagger, ScriptedTagger};

const THRESHOLDS: TagThresholds = TagThresholds { min_tag_probability: 0.5, min_flag_probability: 0.85 };

/// Allows every replacement except the word `forbidden`.
struct PermissiveRules;

impl TagRules for PermissiveRules {
    fn is_replacement_allowed(&self, _original: &str, replacement: &[String]) -> bool {
        replacement != ["forbidden"]
    }
}

fn create_input(sentence: &str) -> PassageInput {
    let words: Vec<String> = sentence.split(' ').map(String::from).collect();
    PassageInput {
        word_kinds: vec![WordKind::Prose; words.len()],
        target_range: 0..words.len(),
        words,
        is_fragment: false,
        sensitivity: Sensitivity::Balanced,
    }
}

fn run_tagger(input: &PassageInput, tagger: &dyn Tagger) -> TaggerOutput {
    let tagger = CachedTagger::new(tagger, &PermissiveRules, InferenceMode::Full);
    apply_tags_iteratively(input, &tagger, THRESHOLDS, &[]).unwrap()
}

fn run_script(sentence: &str, script: &[&str]) -> TaggerOutput {
    run_tagger(&create_input(sentence), &ScriptedTagger::new(script))
}

/// Returns the range of each correction, with its replacements separated by slashes.
fn summarize(corrections: &[Correction]) -> Vec<(Range<usize>, String)> {
    let join_replacements = |correction: &Correction| {
        correction.replacements.iter().map(|words| words.join(" ")).collect::<Vec<_>>().join("/")
    };
    corrections
        .iter()
        .map(|correction| (correction.word_range.clone(), join_replacements(correction)))
        .collect()
}

#[test]
fn each_tag_type_gives_a_correction_in_original_indices() {
    let output = run_script("a b c d e f g", &["a|=x b|DELETE c|SWAP d e|MERGE f g|+y_z $|+."]);
    let expected = [(0..1, "x"), (1..2, ""), (2..4, "d c"), (4..6, "ef"), (6..6, "y z"), (7..7, ".")];
    assert_eq!(summarize(&output.corrections), expected.map(|(range, text)| (range, text.to_string())));
}

#[test]
fn later_pass_maps_back_to_the_original_words() {
    let output = run_script("a b c", &["a|+x_y b c", "x y a b c|=z"]);
    assert_eq!(summarize(&output.corrections), [(0..0, "x y".into()), (2..3, "z".into())]);
    assert_eq!(output.error_predictions.len(), 4);
    assert_eq!(output.residual_probabilities.unwrap().len(), 6);
}

#[test]
fn second_edit_of_a_word_drops_alternatives_and_keeps_the_lower_confidence() {
    let output = run_script("a b", &["a|=x@0.7|=y@0.2 b", "x|=z@0.9 b"]);
    assert_eq!(summarize(&output.corrections), [(0..1, "z".into())]);
    assert_eq!(output.corrections[0].confidence, 0.7);
}

#[test]
fn oscillating_tags_stop_at_the_pass_limit_without_residual_probabilities() {
    let output = run_script("a b", &["a|=x b", "x|=a b"]);
    assert!(output.corrections.is_empty());
    assert_eq!(output.residual_probabilities, None);
}

#[test]
fn competing_tags_count_towards_the_threshold() {
    assert!(run_script("a b", &["a|=x@0.45 b"]).corrections.is_empty());
    let output = run_script("a b", &["a|=y@0.3|=x@0.45 b"]);
    assert_eq!(summarize(&output.corrections), [(0..1, "x/y".into())]);
}

#[test]
fn tags_with_the_same_result_are_summed_and_disallowed_tags_are_skipped() {
    let output = run_script("a b", &["a|=x@0.25|=x@0.25|=forbidden@0.5 b|+forbidden"]);
    assert_eq!(summarize(&output.corrections), [(0..1, "x".into())]);
    assert_eq!(output.corrections[0].confidence, 0.5);
}

#[test]
fn flagged_word_has_a_lower_candidate_threshold() {
    let output = run_script("a b c", &["a|=x@0.2|=y@0.05 b c|=z@0.05|!0.9"]);
    assert_eq!(summarize(&output.low_confidence_candidates), [(0..1, "x".into()), (2..3, "z".into())]);
    assert_eq!(output.flagged_words.iter().map(|word| word.word_index).collect::<Vec<_>>(), [2]);
}

#[test]
fn context_literals_and_the_end_of_a_fragment_are_not_edited() {
    let tagger = ScriptedTagger::new(&["a|=x b|=y c|=z $|+."]);
    let mut input = PassageInput { target_range: 1..3, is_fragment: true, ..create_input("a b c") };
    input.word_kinds[2] = WordKind::Literal;
    assert_eq!(summarize(&run_tagger(&input, &tagger).corrections), [(1..2, "y".into())]);
}

#[test]
fn tagging_stops_when_insertions_exceed_the_input_limit() {
    let sentence = vec!["a"; MAX_INPUT_WORDS].join(" ");
    let output = run_script(&sentence, &[&format!("{sentence} $|+.")]);
    assert_eq!(output.corrections.len(), 1);
    assert_eq!(output.residual_probabilities, None);
}

#[test]
fn any_tags_give_ordered_disjoint_corrections_that_rebuild_the_tagged_sentence() {
    let tagger = RandomTagger::new("=a =b|=c@0.04 DELETE MERGE SWAP +d +e_f +a|=b");
    let mut random = fastrand::Rng::with_seed(31);
    let mut converged_count = 0;
    for _ in 0..2000 {
        let words: Vec<String> = (0..random.usize(1..12)).map(|_| random.char('a'..='h').into()).collect();
        let output = run_tagger(&create_input(&words.join(" ")), &tagger);
        let edits = output.to_edits();
        assert!(
            edits.iter().all(|edit| words[edit.word_range.clone()] != edit.replacement),
            "{words:?}: {edits:?}"
        );
        for [left, right] in edits.array_windows() {
            assert!(
                left.word_range.end <= right.word_range.start && !left.conflicts_with(right),
                "{words:?}: {edits:?}"
            );
        }
        if let Some(residual_probabilities) = output.residual_probabilities {
            // The last pass saw the edited sentence, so tagging the rebuilt sentence must repeat its result.
            let rebuilt_output = run_tagger(&create_input(&apply_edits(&words, &edits).join(" ")), &tagger);
            assert!(rebuilt_output.corrections.is_empty(), "{words:?}: {edits:?}");
            assert_eq!(
                rebuilt_output.residual_probabilities,
                Some(residual_probabilities),
                "{words:?}: {edits:?}"
            );
            converged_count += usize::from(!edits.is_empty());
        }
    }
    assert!(converged_count > 300, "{converged_count}");
}
