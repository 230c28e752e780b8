//! Generates single-character substitutions from the confusion sets. They are only candidates, which the detector must
//! confirm.

use super::lexicon::Lexicon;
use crate::edit::Edit;

/// The number of characters on each side of a substitution that are scored with it.
const CONTEXT_CHARACTERS: usize = 5;
/// The minimum increase in the n-gram model's log probability.
const MIN_LOG_PROBABILITY_GAIN: f32 = 2.5;
const MAX_EDITS_PER_CHARACTER: usize = 2;

/// Returns the substitutions in `text` that complete a vocabulary word, and raise both the segmentation score and the
/// n-gram score. Each is paired with its n-gram log probability gain, and the largest gain comes first.
pub fn find_confusion_edits(text: &[char], lexicon: &Lexicon) -> Vec<(Edit, f32)> {
    let mut edits = Vec::new();
    for word in lexicon.segment(text).0 {
        for index in word.clone() {
            let candidates = list_candidates(text[index], word.len() == 1, lexicon);
            let mut substitutions = score_candidates(text, index, candidates, lexicon);
            sort_by_descending_gain(&mut substitutions);
            edits.extend(substitutions.into_iter().take(MAX_EDITS_PER_CHARACTER));
        }
    }
    sort_by_descending_gain(&mut edits);
    edits
}

/// Returns the distinct characters that `original` may have been confused with, in code point order.
fn list_candidates(original: char, is_single_character_word: bool, lexicon: &Lexicon) -> Vec<char> {
    let mut candidates: Vec<char> = lexicon.confusion_sets.get_near_homophones(original).collect();
    // The attested corrections include near synonyms, so they do not apply inside a longer word.
    if is_single_character_word {
        candidates.extend(lexicon.confusion_sets.get_listed_corrections(original));
    }
    candidates.retain(|candidate| *candidate != original);
    candidates.sort();
    candidates.dedup();
    candidates
}

/// Returns an edit and its gain for each of `candidates` that is an acceptable substitute for `text[index]`.
fn score_candidates(
    text: &[char],
    index: usize,
    candidates: Vec<char>,
    lexicon: &Lexicon,
) -> Vec<(Edit, f32)> {
    let window_start = index.saturating_sub(CONTEXT_CHARACTERS);
    let index_in_window = index - window_start;
    let mut window = text[window_start..text.len().min(index + CONTEXT_CHARACTERS + 1)].to_vec();
    let original_segmentation_score = lexicon.segment(&window).1;
    let original_ngram_score = lexicon.ngram_model.score_sentence(&window);
    let score_candidate = |candidate: char| {
        window[index_in_window] = candidate;
        let improves_segmentation = lexicon.is_in_compound_word(&window, index_in_window)
            && lexicon.segment(&window).1 > original_segmentation_score;
        let gain = improves_segmentation
            .then(|| lexicon.ngram_model.score_sentence(&window) - original_ngram_score)
            .filter(|gain| *gain >= MIN_LOG_PROBABILITY_GAIN)?;
        Some((Edit { word_range: index..index + 1, replacement: vec![candidate.into()] }, gain))
    };
    candidates.into_iter().filter_map(score_candidate).collect()
}

fn sort_by_descending_gain(edits: &mut [(Edit, f32)]) {
    edits.sort_by(|(_, left_gain), (_, right_gain)| right_gain.total_cmp(left_gain));
}
