//! Corrects four-character idioms that have one incorrect character.

use super::lexicon::{Entry, Lexicon};
use crate::edit::Edit;

const IDIOM_CHARACTERS: usize = 4;
/// Below this log probability, jieba's idiom tag is mostly on ordinary phrases.
const MIN_LOG_PROBABILITY: f32 = -15.0;

/// Returns the substitutions in `text` that complete a vocabulary idiom with a near homophone of the original
/// character. The attested confusions are not used: they include synonyms, which turn correct phrases into idioms.
pub fn find_idiom_edits(text: &[char], lexicon: &Lexicon) -> Vec<Edit> {
    let words = lexicon.segment(text).0;
    let correct_window = |start: usize| {
        let end = start + IDIOM_CHARACTERS;
        let original: [char; IDIOM_CHARACTERS] = text.get(start..end)?.try_into().ok()?;
        let ends_at_word_boundary = words.binary_search_by_key(&end, |word| word.end).is_ok();
        if !ends_at_word_boundary || lexicon.get_entry(&original).is_some() {
            return None;
        }
        let substitutions = (0..IDIOM_CHARACTERS).flat_map(|offset| {
            lexicon
                .confusion_sets
                .get_near_homophones(original[offset])
                .map(move |homophone| (offset, homophone))
        });
        let scored_substitutions = substitutions.filter_map(|(offset, homophone)| {
            let mut corrected = original;
            corrected[offset] = homophone;
            let entry = lexicon.get_entry(&corrected).filter(|entry| is_idiom(entry))?;
            Some((entry.log_probability, start + offset, homophone))
        });
        let (_, index, homophone) = scored_substitutions
            .max_by(|(left_score, ..), (right_score, ..)| left_score.total_cmp(right_score))?;
        Some(Edit { word_range: index..index + 1, replacement: vec![homophone.into()] })
    };
    words.iter().filter_map(|word| correct_window(word.start)).collect()
}

fn is_idiom(entry: &Entry) -> bool {
    entry.part_of_speech == 'i' && entry.log_probability >= MIN_LOG_PROBABILITY
}
