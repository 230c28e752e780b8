//! Combines the edits of any number of systems to one sentence, by vote or by perplexity.

use std::cmp::Reverse;
use std::iter;

use anyhow::Result;
use margin_text::edit::{Edit, select_non_conflicting};
use margin_types::System;

const MAX_COMBINATION_COUNT: usize = 300;
/// The number of systems that each language's built-in ensembles combine.
const BASE_SYSTEM_COUNT: usize = 3;

/// A strategy for selecting among the edits of several systems.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EnsembleMethod {
    /// Selects every edit that at least `threshold` systems propose.
    Vote { threshold: usize },
    /// Selects the source or one system's entire output, whichever has the lowest perplexity.
    SentencePerplexity,
    /// Selects, for each span, the edit that lowers perplexity most when it is applied alone.
    EditPerplexity,
    /// Selects the combination of at most one edit per span that has the lowest perplexity. Above
    /// `MAX_COMBINATION_COUNT` combinations, it falls back to `EditPerplexity`.
    CombinationPerplexity,
}

impl EnsembleMethod {
    /// Returns the method of a built-in ensemble, or `None` if `system` is not an ensemble.
    pub fn from_system(system: System) -> Option<Self> {
        match system {
            System::Vote => Some(Self::new_majority_vote(BASE_SYSTEM_COUNT)),
            System::PplSentence => Some(Self::SentencePerplexity),
            System::PplEdit => Some(Self::EditPerplexity),
            System::PplCombination => Some(Self::CombinationPerplexity),
            _ => None,
        }
    }

    /// Returns the vote that requires more than half of `system_count` systems.
    pub fn new_majority_vote(system_count: usize) -> Self {
        Self::Vote { threshold: system_count / 2 + 1 }
    }

    /// Selects non-conflicting edits from `system_outputs`. `compute_perplexities` scores the sentence that results
    /// from each set of edits. Ties go to fewer edits, then to the earlier system.
    pub fn select_edits(
        self,
        system_outputs: &[Vec<Edit>],
        mut compute_perplexities: impl FnMut(&[Vec<&Edit>]) -> Result<Vec<f32>>,
    ) -> Result<Vec<&Edit>> {
        let mut distinct_edits: Vec<&Edit> = Vec::new();
        for edit in system_outputs.iter().flatten() {
            if !distinct_edits.contains(&edit) {
                distinct_edits.push(edit);
            }
        }
        if distinct_edits.is_empty() {
            return Ok(distinct_edits);
        }
        let mut candidates = match self {
            Self::Vote { threshold } => return Ok(select_by_vote(distinct_edits, system_outputs, threshold)),
            Self::EditPerplexity => return select_by_edit_perplexity(&distinct_edits, compute_perplexities),
            Self::SentencePerplexity => {
                iter::once(vec![]).chain(system_outputs.iter().map(|edits| edits.iter().collect())).collect()
            }
            Self::CombinationPerplexity => match list_combinations(&distinct_edits) {
                Some(combinations) => combinations,
                None => return select_by_edit_perplexity(&distinct_edits, compute_perplexities),
            },
        };
        let scores = compute_perplexities(&candidates)?;
        let best_index = (0..candidates.len()).min_by(|&left, &right| {
            scores[left].total_cmp(&scores[right]).then(candidates[left].len().cmp(&candidates[right].len()))
        });
        Ok(candidates.swap_remove(best_index.unwrap_or(0)))
    }
}

/// Selects the `edits` with at least `threshold` votes. In a conflict, the edit with more votes wins.
fn select_by_vote<'a>(
    mut edits: Vec<&'a Edit>,
    system_outputs: &[Vec<Edit>],
    threshold: usize,
) -> Vec<&'a Edit> {
    let count_votes = |edit: &Edit| system_outputs.iter().filter(|output| output.contains(edit)).count();
    edits.retain(|edit| count_votes(edit) >= threshold);
    edits.sort_by_cached_key(|edit| Reverse(count_votes(edit)));
    select_non_conflicting(edits)
}

/// Selects the `edits` that lower the source's perplexity when applied alone. In a conflict, the lower score wins.
fn select_by_edit_perplexity<'a>(
    edits: &[&'a Edit],
    mut compute_perplexities: impl FnMut(&[Vec<&Edit>]) -> Result<Vec<f32>>,
) -> Result<Vec<&'a Edit>> {
    let candidates: Vec<_> = edits.iter().map(|&edit| vec![edit]).chain([vec![]]).collect();
    let scores = compute_perplexities(&candidates)?;
    let source_score = scores[edits.len()];
    let mut improving_indices: Vec<usize> =
        (0..edits.len()).filter(|&index| scores[index] < source_score).collect();
    improving_indices.sort_by(|&left, &right| scores[left].total_cmp(&scores[right]));
    Ok(select_non_conflicting(improving_indices.into_iter().map(|index| edits[index])))
}

/// Returns every non-conflicting subset of `edits`, or `None` if there are more than `MAX_COMBINATION_COUNT`.
/// Subsets with a common prefix are adjacent, so that a language model can reuse its cache for that prefix.
fn list_combinations<'a>(edits: &[&'a Edit]) -> Option<Vec<Vec<&'a Edit>>> {
    let mut sorted_edits = edits.to_vec();
    sorted_edits.sort_by_key(|edit| edit.sort_key());
    let mut combinations: Vec<Vec<&Edit>> = vec![vec![]];
    for edit in sorted_edits {
        let expand_combination = |combination: Vec<&'a Edit>| {
            let is_compatible = !combination.iter().any(|selected_edit| selected_edit.conflicts_with(edit));
            let extended_combination = is_compatible.then(|| [&combination[..], &[edit]].concat());
            iter::once(combination).chain(extended_combination)
        };
        combinations = combinations.into_iter().flat_map(expand_combination).collect();
        if combinations.len() > MAX_COMBINATION_COUNT {
            return None;
        }
    }
    Some(combinations)
}

#[cfg(test)]
mod tests {
    use margin_text::edit::{apply_edits, diff_edits};

    use super::*;

    struct EnsembleRun {
        sentence: String,
        /// The largest number of candidates that one call scored.
        max_batch_size: usize,
    }

    fn split_tokens(sentence: &str) -> Vec<&str> {
        sentence.split_whitespace().collect()
    }

    fn run_ensemble(
        method: EnsembleMethod,
        source: &str,
        outputs: &[&str],
        score_sentence: impl Fn(&str) -> f32,
    ) -> EnsembleRun {
        let source_words = split_tokens(source);
        let system_outputs: Vec<_> =
            outputs.iter().map(|output| diff_edits(&source_words, &split_tokens(output))).collect();
        let mut max_batch_size = 0;
        let selected_edits = method.select_edits(&system_outputs, |candidates| {
            max_batch_size = max_batch_size.max(candidates.len());
            let sentences =
                candidates.iter().map(|edits| apply_edits(&source_words, edits.iter().copied()).join(" "));
            Ok(sentences.map(|sentence| score_sentence(&sentence)).collect())
        });
        EnsembleRun {
            sentence: apply_edits(&source_words, selected_edits.unwrap()).join(" "),
            max_batch_size,
        }
    }

    #[test]
    fn the_threshold_sets_how_many_systems_must_agree() {
        let outputs = ["A - B - C", "A - B - c", "A - X - c", "a - B - c"];
        let run_vote = |threshold| {
            run_ensemble(EnsembleMethod::Vote { threshold }, "a - b - c", &outputs, |_| 0.0).sentence
        };
        assert_eq!([1, 3, 4].map(run_vote), ["A - B - C", "A - B - c", "a - b - c"]);
        assert_eq!(EnsembleMethod::new_majority_vote(4), EnsembleMethod::Vote { threshold: 3 });
    }

    #[test]
    fn each_perplexity_method_has_a_different_search_space() {
        // A and B each lower the score alone. C lowers it only together with A.
        let score_sentence = |sentence: &str| match sentence {
            "a - b - c" => 5.0,
            "A - b - c" => 4.0,
            "a - B - c" => 4.5,
            "A - b - C" => 1.0,
            _ => 9.0,
        };
        let run_method =
            |method| run_ensemble(method, "a - b - c", &["A - b - c", "a - B - C"], score_sentence).sentence;
        let methods = [
            EnsembleMethod::SentencePerplexity,
            EnsembleMethod::EditPerplexity,
            EnsembleMethod::CombinationPerplexity,
        ];
        assert_eq!(methods.map(run_method), ["A - b - c", "A - B - c", "A - b - C"]);
    }

    #[test]
    fn the_source_is_selected_on_a_tie() {
        for method in [
            EnsembleMethod::SentencePerplexity,
            EnsembleMethod::EditPerplexity,
            EnsembleMethod::CombinationPerplexity,
        ] {
            assert_eq!(run_ensemble(method, "a - b", &["A - b", "a - B"], |_| 1.0).sentence, "a - b");
        }
    }

    #[test]
    fn at_most_300_combinations_are_scored() {
        let count_candidates = |span_count| {
            let build_sentence =
                |word| (0..span_count).map(|index| format!("{word} {index} ")).collect::<String>();
            let source = build_sentence("a");
            let output = build_sentence("A");
            let run = run_ensemble(EnsembleMethod::CombinationPerplexity, &source, &[&output], |text| {
                text.matches('a').count() as f32
            });
            assert_eq!(run.sentence, output.trim());
            run.max_batch_size
        };
        assert_eq!([8, 9, 40].map(count_candidates), [256, 10, 41]);
    }

    #[test]
    fn a_selection_has_only_proposed_edits_and_no_conflicts() {
        let mut rng = fastrand::Rng::with_seed(12);
        let mut generate_sentence =
            || -> Vec<&str> { (0..rng.usize(..8)).filter_map(|_| rng.choice(["a", "b", "c"])).collect() };
        for iteration in 0..500 {
            let source = generate_sentence();
            let system_outputs: Vec<_> =
                (0..iteration % 5).map(|_| diff_edits(&source, &generate_sentence())).collect();
            for method in [
                EnsembleMethod::Vote { threshold: 1 },
                EnsembleMethod::SentencePerplexity,
                EnsembleMethod::EditPerplexity,
                EnsembleMethod::CombinationPerplexity,
            ] {
                let score_candidates = |candidates: &[Vec<&Edit>]| {
                    Ok(candidates.iter().map(|edits| -(edits.len() as f32)).collect())
                };
                let selected_edits = method.select_edits(&system_outputs, score_candidates).unwrap();
                assert_eq!(select_non_conflicting(selected_edits.clone()), selected_edits);
                assert!(
                    selected_edits
                        .iter()
                        .all(|edit| system_outputs.iter().any(|output| output.contains(edit)))
                );
            }
        }
    }
}
