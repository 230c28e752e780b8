//! Rules for common learner errors that the tags miss, or correct with the wrong word. The tagger confirms each match.

use std::ops::Range;

use anyhow::Result;
use margin_text::chinese::lexicon::units_to_characters;
use margin_text::chinese::parts_of_speech::MEASURE_WORDS;
use margin_text::chinese::pinyin::NUMERALS;
use margin_text::edit::Edit;

use super::passage_analysis::{EditGroup, PassageAnalysis, create_correction};
use crate::tagger::Correction;
use crate::tagger::tags::find_max_error_probability;

/// The measure words that require 两. Others also occur after 二, as in 二次, 二号 and 二道.
const LIANG_MEASURE_WORDS: &str = "个本张只条件辆杯双台座篇棵朵匹封支块瓶碗幅栋";
const LIANG_CONFIDENCE: f32 = 0.9;
/// A match needs this error probability, and its correction must reduce that to at most `MAX_RESIDUAL_RATIO` of it.
const MIN_ERROR_PROBABILITY: f32 = 0.3;
const MAX_RESIDUAL_RATIO: f32 = 0.3;
/// The maximum distance in units from 把 or 被 to a misplaced negator.
const MAX_NEGATOR_DISTANCE: usize = 6;
/// The number of characters that the n-gram model scores for a measure word, including the numeral.
const MEASURE_PHRASE_LENGTH: usize = 5;

fn replace_with_character(unit_range: Range<usize>, character: char) -> Edit {
    Edit { word_range: unit_range, replacement: vec![character.into()] }
}

impl PassageAnalysis<'_> {
    /// Returns the corrections of all patterns that the tagger confirms.
    pub fn find_pattern_corrections(&self) -> Result<Vec<Correction>> {
        let sentence = units_to_characters(&self.units);
        let slots = self.predict_slots()?;
        let mut corrections = Vec::new();
        let matches = (0..sentence.len()).filter_map(|index| self.match_pattern(&sentence, index));
        for edits in matches.filter(|edits| self.is_edit_allowed(edits)) {
            let merged_edit = self.merge_edits(&edits);
            let error_probability = find_max_error_probability(&slots[merged_edit.source_slots()]);
            // 二 before one of `LIANG_MEASURE_WORDS` is always an error, so it needs no confirmation.
            if merged_edit.replacement == ["两"] {
                corrections.push(create_correction(merged_edit, LIANG_CONFIDENCE));
            } else if error_probability >= MIN_ERROR_PROBABILITY
                && let Some(residual) = self.predict_residual_errors(&edits)?
                && residual.find_max_probability() <= MAX_RESIDUAL_RATIO * error_probability
            {
                corrections.push(create_correction(merged_edit, error_probability));
            }
        }
        Ok(corrections)
    }

    /// Makes the n-gram model's measure word the best replacement, if `correction` puts one after a numeral. The
    /// tagger locates measure word errors better than it selects the correction.
    pub fn rerank_measure_words(&self, mut correction: Correction) -> Correction {
        let is_specific_measure_word =
            matches!(correction.best_replacement(), [unit] if unit != "个" && MEASURE_WORDS.contains(unit));
        if is_specific_measure_word
            && self.follows_numeral(correction.word_range.start)
            && let Some(best_edit) = self.find_best_measure_word(&correction.word_range)
            && best_edit.replacement != ["个"]
            && self.is_edit_allowed(std::slice::from_ref(&best_edit))
        {
            correction.replacements.retain(|replacement| *replacement != best_edit.replacement);
            correction.replacements.insert(0, best_edit.replacement);
        }
        correction
    }

    /// Returns the edit to the measure word that the n-gram model ranks first in `unit_range`, other than the original.
    fn find_best_measure_word(&self, unit_range: &Range<usize>) -> Option<Edit> {
        let original_characters = units_to_characters(&self.units[unit_range.clone()]);
        let following_characters = units_to_characters(&self.units[unit_range.end..]);
        let score_measure_word = |measure_word: char| {
            // The n-gram counts are most reliable after 一.
            let phrase: Vec<char> = ['一', measure_word]
                .into_iter()
                .chain(following_characters.iter().copied())
                .take(MEASURE_PHRASE_LENGTH)
                .collect();
            (measure_word, self.lexicon.ngram_model.score_continuation(&phrase))
        };
        let (measure_word, _) = MEASURE_WORDS
            .chars()
            .filter(|measure_word| original_characters != [*measure_word])
            .map(score_measure_word)
            .max_by(|(_, left), (_, right)| left.total_cmp(right))?;
        Some(replace_with_character(unit_range.clone(), measure_word))
    }

    fn follows_numeral(&self, index: usize) -> bool {
        index > 0 && NUMERALS.contains(units_to_characters(&self.units[index - 1..index])[0])
    }

    /// Matches 二 for 两, a negator after 把 or 被, or a missing measure word, at `index` of `sentence`.
    fn match_pattern(&self, sentence: &[char], index: usize) -> Option<EditGroup> {
        let is_any_of = |index: usize, character_set: &str| {
            sentence.get(index).is_some_and(|character| character_set.contains(*character))
        };
        Some(match sentence[index] {
            '二' if is_any_of(index + 1, LIANG_MEASURE_WORDS)
                && !self.follows_numeral(index)
                && !is_any_of(index.wrapping_sub(1), "第周期初唯") =>
            {
                vec![replace_with_character(index..index + 1, '两')]
            }
            '不' | '没' => {
                let coverb_index = (index.saturating_sub(MAX_NEGATOR_DISTANCE)..index)
                    .rev()
                    .take_while(|&earlier_index| !is_any_of(earlier_index, "，、；"))
                    .find(|&earlier_index| is_any_of(earlier_index, "把被"))?;
                let end = index + 1 + usize::from(is_any_of(index + 1, "有要能"));
                vec![
                    Edit {
                        word_range: coverb_index..coverb_index,
                        replacement: self.input.words[index..end].into(),
                    },
                    Edit { word_range: index..end, replacement: vec![] },
                ]
            }
            _ if self.follows_numeral(index)
                && !is_any_of(index, MEASURE_WORDS)
                && !is_any_of(index, NUMERALS) =>
            {
                let suffix = &sentence[index..];
                self.lexicon
                    .get_entry(&suffix[self.lexicon.find_word_at(suffix, 0)])
                    .filter(|entry| entry.part_of_speech == 'n')?;
                vec![self.find_best_measure_word(&(index..index))?]
            }
            _ => return None,
        })
    }
}
