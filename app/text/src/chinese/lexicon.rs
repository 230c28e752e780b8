//! The Chinese vocabulary, and word segmentation by its unigram probabilities.

use std::collections::HashMap;
use std::ops::Range;

use margin_pack::Pack;
use margin_types::parse_tsv_rows;

use super::antonyms::Antonyms;
use super::confusion_sets::ConfusionSets;
use super::ngram_model::NgramModel;
use super::tokenizer::unit_to_character;
use crate::error::{LexiconError, parse_numeric_cell};

const MAX_WORD_CHARACTERS: usize = 4;

/// A word of up to four characters, packed into 16 bits each. No vocabulary character needs more.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct WordKey(u64);

impl WordKey {
    /// Packs `characters`. Returns `None` if they do not fit.
    fn from_characters(characters: impl IntoIterator<Item = char>) -> Option<Self> {
        let append_character = |key: u64, character: char| {
            Some(key.checked_mul(1 << 16)? | u64::from(u16::try_from(character).ok()?))
        };
        characters.into_iter().try_fold(0, append_character).map(Self)
    }
}

/// The vocabulary's data for one word.
pub struct Entry {
    /// The unigram log probability.
    pub log_probability: f32,
    /// The first character of jieba's tag, such as `n`, `v` or `a`.
    pub part_of_speech: char,
    /// Space-separated syllables. It is empty if the entries of the word's characters give the same result.
    pub(super) pinyin: Box<str>,
    /// The Traditional form. It is empty if the entries of the word's characters give the same result.
    pub(super) traditional: Box<str>,
}

/// The best segmentation of a prefix of a text.
struct ViterbiCell {
    log_probability: f32,
    last_word_start: usize,
}

/// The word lists and the n-gram model in the Chinese detector's pack.
pub struct Lexicon {
    entries: HashMap<WordKey, Entry>,
    /// The log probability of an out-of-vocabulary character.
    unknown_log_probability: f32,
    pub(super) simplified_by_traditional: HashMap<char, char>,
    pub confusion_sets: ConfusionSets,
    pub ngram_model: NgramModel,
    pub antonyms: Antonyms,
}

/// Converts `units` to the lexicon's input: one character for each unit, with `A` for any Latin word or number.
pub fn units_to_characters(units: &[impl AsRef<str>]) -> Vec<char> {
    units.iter().map(|unit| unit_to_character(unit.as_ref())).collect()
}

impl Lexicon {
    /// Takes the lexicon's files out of `pack`, and parses them. A malformed file causes a [`LexiconError`].
    pub fn load(pack: &mut Pack) -> anyhow::Result<Self> {
        let vocabulary_table = pack.take_text("vocabulary.tsv")?;
        let (entries, unknown_log_probability) = parse_vocabulary(&vocabulary_table)?;
        let simplified_by_traditional = parse_tsv_rows(&pack.take_text("simplified.tsv")?)
            .map(|[traditional, simplified]| {
                (get_first_character(traditional), get_first_character(simplified))
            })
            .collect();
        Ok(Self {
            entries,
            unknown_log_probability,
            simplified_by_traditional,
            confusion_sets: ConfusionSets::from_tsv(&vocabulary_table, &pack.take_text("lookalikes.tsv")?),
            ngram_model: NgramModel::from_bytes(&pack.take("grams.bin")?)?,
            antonyms: Antonyms::from_tsv(&pack.take_text("opposites.tsv")?),
        })
    }

    /// Looks up `word`, which is in Simplified characters.
    pub fn get_entry(&self, word: &[char]) -> Option<&Entry> {
        self.entries.get(&WordKey::from_characters(word.iter().copied())?)
    }

    /// Whether any substring of `text` that contains `index` is a vocabulary word of two or more characters.
    pub(super) fn is_in_compound_word(&self, text: &[char], index: usize) -> bool {
        (index.saturating_sub(MAX_WORD_CHARACTERS - 1)..=index).any(|start| {
            let min_end = (index + 1).max(start + 2);
            let max_end = text.len().min(start + MAX_WORD_CHARACTERS);
            (min_end..=max_end).any(|end| self.get_entry(&text[start..end]).is_some())
        })
    }

    /// Finds the most probable segmentation of `text` with the Viterbi algorithm. Returns the range of each word, and
    /// the total log probability.
    pub fn segment(&self, text: &[char]) -> (Vec<Range<usize>>, f32) {
        self.segment_with_filter(text, |_| true)
    }

    /// Segments `text` as [`Self::segment`] does, but uses a vocabulary entry of two or more characters only if
    /// `is_allowed` holds for its range.
    pub(super) fn segment_with_filter(
        &self,
        text: &[char],
        is_allowed: impl Fn(Range<usize>) -> bool,
    ) -> (Vec<Range<usize>>, f32) {
        // Indexed by prefix length.
        let mut cells = vec![ViterbiCell { log_probability: 0.0, last_word_start: 0 }];
        for end in 1..=text.len() {
            let score_last_word = |start: usize| {
                let fallback = (start + 1 == end).then_some(self.unknown_log_probability);
                let entry =
                    self.get_entry(&text[start..end]).filter(|_| start + 1 == end || is_allowed(start..end));
                let word_score = entry.map(|entry| entry.log_probability).or(fallback)?;
                Some(ViterbiCell {
                    log_probability: cells[start].log_probability + word_score,
                    last_word_start: start,
                })
            };
            let best_cell = (end.saturating_sub(MAX_WORD_CHARACTERS)..end)
                .filter_map(score_last_word)
                .max_by(|left, right| left.log_probability.total_cmp(&right.log_probability));
            cells.push(best_cell.expect("a single character is always a candidate word"));
        }
        let mut words = Vec::new();
        let mut end = text.len();
        while end > 0 {
            let start = cells[end].last_word_start;
            words.push(start..end);
            end = start;
        }
        words.reverse();
        (words, cells[text.len()].log_probability)
    }

    /// Segments `text`, and returns the range of the word that contains `index`. The range is empty if `index` is out
    /// of bounds.
    pub fn find_word_at(&self, text: &[char], index: usize) -> Range<usize> {
        self.segment(text).0.into_iter().find(|word| word.contains(&index)).unwrap_or(index..index)
    }
}

/// Parses `vocabulary.tsv`. Returns the entries, and the log probability of a word with a count of 1.
fn parse_vocabulary(table: &str) -> Result<(HashMap<WordKey, Entry>, f32), LexiconError> {
    const ESTIMATED_ROW_BYTES: usize = 14;
    let mut entries = HashMap::with_capacity(table.len() / ESTIMATED_ROW_BYTES);
    let mut total_count = 0.0;
    for [word, count, tag, pinyin, traditional] in parse_tsv_rows(table) {
        let count: f32 = parse_numeric_cell("vocabulary.tsv", "count", count)?;
        let key = WordKey::from_characters(word.chars()).ok_or_else(|| LexiconError::UnsupportedWord {
            word: word.into(),
            max_characters: MAX_WORD_CHARACTERS,
        })?;
        let entry = Entry {
            log_probability: count.ln(),
            part_of_speech: get_first_character(tag),
            pinyin: pinyin.into(),
            traditional: traditional.into(),
        };
        entries.insert(key, entry);
        total_count += f64::from(count);
    }
    let singleton_log_probability = -total_count.ln() as f32;
    for entry in entries.values_mut() {
        entry.log_probability += singleton_log_probability;
    }
    Ok((entries, singleton_log_probability))
}

fn get_first_character(cell: &str) -> char {
    cell.chars().next().unwrap_or(' ')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vocabulary_errors_carry_the_invalid_value() {
        assert_eq!(
            parse_vocabulary("学校\tmany\tn\n").err(),
            Some(LexiconError::InvalidNumber {
                file_name: "vocabulary.tsv",
                column: "count",
                value: "many".into()
            })
        );
        assert_eq!(
            parse_vocabulary("中华人民共和国\t1\tn\n").err(),
            Some(LexiconError::UnsupportedWord { word: "中华人民共和国".into(), max_characters: 4 })
        );
    }
}
