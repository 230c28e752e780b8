//! Confusion sets: for each character, the characters with a similar pronunciation or shape.

use std::collections::HashMap;

use margin_types::parse_tsv_rows;
use unicode_normalization::UnicodeNormalization;

use super::tokenizer::unit_to_character;

/// Near homophones, derived from the vocabulary's pinyin, and the confusions attested in learners' writing.
pub struct ConfusionSets {
    phonetic_keys_by_character: HashMap<char, Vec<String>>,
    characters_by_phonetic_key: HashMap<String, Vec<char>>,
    /// The attested corrections of each character.
    listed_corrections: HashMap<char, Vec<char>>,
}

impl ConfusionSets {
    /// Parses the contents of `vocabulary.tsv` and `lookalikes.tsv`.
    pub(super) fn from_tsv(vocabulary_table: &str, confusion_table: &str) -> Self {
        let mut phonetic_keys_by_character = HashMap::<_, Vec<_>>::new();
        let mut characters_by_phonetic_key = HashMap::<_, Vec<_>>::new();
        for [word, _, _, pinyin] in parse_tsv_rows(vocabulary_table) {
            for (character, key) in word.chars().zip(pinyin.split_terminator(' ').map(compute_phonetic_key)) {
                let keys = phonetic_keys_by_character.entry(character).or_default();
                if !keys.contains(&key) {
                    characters_by_phonetic_key.entry(key.clone()).or_default().push(character);
                    keys.push(key);
                }
            }
        }
        let listed_corrections = parse_tsv_rows(confusion_table)
            .map(|[source, targets]| (unit_to_character(source), targets.chars().collect()))
            .collect();
        Self { phonetic_keys_by_character, characters_by_phonetic_key, listed_corrections }
    }

    /// Returns the characters that have a phonetic key in common with `character`, including `character` itself. The
    /// result may contain duplicates.
    pub(super) fn get_near_homophones(&self, character: char) -> impl Iterator<Item = char> {
        let keys = self.phonetic_keys_by_character.get(&character).into_iter().flatten();
        keys.flat_map(|key| &self.characters_by_phonetic_key[key]).copied()
    }

    /// Returns the attested corrections of `character`.
    pub(super) fn get_listed_corrections(&self, character: char) -> &[char] {
        self.listed_corrections.get(&character).map_or(&[], Vec::as_slice)
    }

    /// Whether `source` and `target` are non-empty and are pronounced alike, ignoring tones and the contrasts that many
    /// accents lack.
    pub fn are_near_homophones(&self, source: &[char], target: &[char]) -> bool {
        !source.is_empty()
            && source.len() == target.len()
            && source.iter().zip(target).all(|(&source_character, &target_character)| {
                self.get_near_homophones(source_character).any(|homophone| homophone == target_character)
            })
    }

    /// Whether `source` and `target` are single characters, and `target` is an attested correction of `source`.
    pub fn is_listed_confusion(&self, source: &[char], target: &[char]) -> bool {
        matches!((source, target), ([source], [target]) if self.get_listed_corrections(*source).contains(target))
    }
}

/// Removes the tone from the pinyin `syllable`, and merges `zh`, `ch`, `sh` and `-ng` with `z`, `c`, `s` and `-n`.
fn compute_phonetic_key(syllable: &str) -> String {
    let mut key: String = syllable.nfd().filter(char::is_ascii).collect();
    if key.get(1..2) == Some("h") {
        key.remove(1);
    }
    if key.ends_with('g') {
        key.pop();
    }
    key
}
