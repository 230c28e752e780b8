//! Converts the tags of one slot to ranked replacements, if the best is probable enough.

use super::rules::TagRules;
use super::tags::{EditTag, SlotPrediction};

/// The weight with which competing candidates count towards the best one. A model that splits its probability
/// between `works` and `worked` is still confident of an error.
pub const COMPETING_CANDIDATE_WEIGHT: f32 = 0.3;

/// The word sequences that could fill a slot, most probable first. There is at least one.
pub struct RankedReplacements {
    pub replacements: Vec<Vec<String>>,
    /// The probability of each of `replacements`.
    pub probabilities: Vec<f32>,
}

/// Sorts `candidates` by probability. Returns `None` if the best, with its competitors' weight, is below `threshold`.
fn rank_candidates(mut candidates: Vec<(Vec<String>, f32)>, threshold: f32) -> Option<RankedReplacements> {
    candidates.sort_by(|(_, left), (_, right)| right.total_cmp(left));
    let (replacements, probabilities): (_, Vec<f32>) = candidates.into_iter().unzip();
    let (best_probability, competing_probabilities) = probabilities.split_first()?;
    let support = best_probability + COMPETING_CANDIDATE_WEIGHT * competing_probabilities.iter().sum::<f32>();
    (support >= threshold).then_some(RankedReplacements { replacements, probabilities })
}

/// Ranks the phrases to insert before the slot's word.
pub fn rank_insertions(
    slot: &SlotPrediction,
    threshold: f32,
    rules: &dyn TagRules,
) -> Option<RankedReplacements> {
    let split_phrase = |phrase: &str| phrase.split(' ').map(String::from).collect::<Vec<_>>();
    let candidates = slot.insertions.iter().map(|(phrase, probability)| (split_phrase(phrase), *probability));
    rank_candidates(
        candidates.filter(|(words, _)| rules.is_replacement_allowed("", words)).collect(),
        threshold,
    )
}

/// Ranks the replacements of `word` and `next_word` together: their merge and their swap.
pub fn rank_pair_edits(
    word: &str,
    next_word: &str,
    slot: &SlotPrediction,
    threshold: f32,
) -> Option<RankedReplacements> {
    let candidates = slot.edits.iter().filter_map(|(tag, probability)| match tag {
        EditTag::Merge => Some((vec![format!("{word}{next_word}")], *probability)),
        EditTag::Swap => Some((vec![next_word.into(), word.into()], *probability)),
        _ => None,
    });
    rank_candidates(candidates.collect(), threshold)
}

/// Ranks the replacements of `word` alone.
pub fn rank_word_edits(
    word: &str,
    slot: &SlotPrediction,
    threshold: f32,
    rules: &dyn TagRules,
) -> Option<RankedReplacements> {
    // Skips the spelling search where none of its results could reach the threshold.
    if slot.edits.iter().map(|(_, probability)| probability).sum::<f32>() < threshold {
        return None;
    }
    let is_allowed =
        |replacement: &Vec<String>| *replacement != [word] && rules.is_replacement_allowed(word, replacement);
    let mut candidates: Vec<(Vec<String>, f32)> = Vec::new();
    for &(tag, tag_probability) in &slot.edits {
        let replacements = match tag {
            EditTag::Delete => vec![vec![]],
            EditTag::Replace(new_word) => vec![vec![new_word.clone()]],
            EditTag::Transform(transform) => rules.apply_transform(*transform, word),
            EditTag::Merge | EditTag::Swap => vec![],
        };
        if !replacements.first().is_some_and(is_allowed) {
            continue;
        }
        for (rank, replacement) in replacements.into_iter().filter(is_allowed).enumerate() {
            let probability = if rank == 0 { tag_probability } else { 0.0 };
            // Two tags can give the same replacement (`FORM_S` and `=has`), and their probabilities are summed.
            match candidates.iter_mut().find(|(existing, _)| *existing == replacement) {
                Some((_, total_probability)) => *total_probability += probability,
                None => candidates.push((replacement, probability)),
            }
        }
    }
    rank_candidates(candidates, threshold)
}
