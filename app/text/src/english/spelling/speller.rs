//! Searches the vocabulary for the words that are similar to a misspelling.

use std::sync::OnceLock;

use compact_str::CompactString;
use foldhash::HashMap;
use margin_types::parse_tsv_rows;
use rapidfuzz::distance::osa;
use smallvec::SmallVec;

use super::error_model::ErrorModel;
use super::phonetic_key::compute_phonetic_key;
use crate::error::LexiconError;

const MAX_EDIT_DISTANCE: i32 = 3;
// A word's cost is `COST_PER_EDIT` for each edit, plus `FIRST_CHARACTER_COST` if its first character differs, minus its
// `log_frequency`.
const COST_PER_EDIT: i32 = 9;
const FIRST_CHARACTER_COST: i32 = 4;

/// The limits for the suggestions of the `SPELL` tag.
const SPELL_TAG_LIMITS: SuggestionLimits = SuggestionLimits { max_count: 3, max_cost_difference: 4 };
/// The limits for the candidates that the error model rescores.
const CANDIDATE_LIMITS: SuggestionLimits = SuggestionLimits { max_count: 40, max_cost_difference: 16 };
const MAX_HOMOPHONE_COUNT: usize = 20;
/// The minimum `log_frequency` of a word that is suggested only for its pronunciation.
const MIN_HOMOPHONE_LOG_FREQUENCY: i32 = 4;

struct SuggestionLimits {
    max_count: usize,
    /// The maximum amount by which a suggestion's cost may exceed the lowest cost.
    max_cost_difference: i32,
}

/// A word, with precomputed values for the search.
struct Entry {
    word: CompactString,
    character_count: i32,
    /// The set of its characters, with one bit for each code point modulo 32.
    character_mask: u32,
    /// The bit length of its corpus count plus 1.
    log_frequency: i32,
}

impl Entry {
    fn new(word: &str, count: u32) -> Self {
        Self {
            word: word.into(),
            character_count: word.chars().count() as i32,
            character_mask: word.chars().fold(0, |mask, character| mask | 1 << (character as u32 % 32)),
            log_frequency: (count + 1).ilog2() as i32 + 1,
        }
    }

    /// Returns a lower bound on the edit distance, which excludes most words without computing the distance.
    fn compute_min_distance(&self, other: &Self) -> i32 {
        let deleted_count = (self.character_mask & !other.character_mask).count_ones();
        let inserted_count = (other.character_mask & !self.character_mask).count_ones();
        (self.character_count - other.character_count).abs().max(deleted_count.max(inserted_count) as i32)
    }
}

struct Suggestion<'a> {
    word: &'a str,
    cost: i32,
    distance: i32,
}

/// The vocabulary, indexed for spelling correction. Every method requires lowercase words.
pub struct Speller {
    /// The vocabulary, most frequent word first.
    entries: Vec<Entry>,
    /// The corrections that the corpus annotators gave each misspelling, most frequent first.
    known_corrections: HashMap<CompactString, SmallVec<CompactString, 1>>,
    /// Indices into `entries`, by phonetic key. It is built on first use.
    phonetic_index: OnceLock<HashMap<CompactString, Vec<u32>>>,
    pub(super) error_model: ErrorModel,
}

impl Speller {
    /// Builds the speller from `word_counts`, in descending order of count, and the contents of `misspellings.tsv` and
    /// `spelling-edits.tsv`.
    pub(crate) fn new(
        word_counts: &[(&str, u32)],
        misspelling_table: &str,
        edit_cost_table: &str,
    ) -> Result<Self, LexiconError> {
        let mut known_corrections = HashMap::<_, SmallVec<_, 1>>::default();
        for [misspelling, correction] in parse_tsv_rows(misspelling_table) {
            known_corrections.entry(misspelling.into()).or_default().push(correction.into());
        }
        Ok(Self {
            entries: word_counts.iter().map(|&(word, count)| Entry::new(word, count)).collect(),
            known_corrections,
            phonetic_index: OnceLock::new(),
            error_model: ErrorModel::from_tsv(edit_cost_table)?,
        })
    }

    /// Returns the corrections of `word` in the training corpus, most frequent first.
    pub fn get_known_corrections(&self, word: &str) -> &[CompactString] {
        self.known_corrections.get(word).map_or(&[], |corrections| corrections)
    }

    /// Returns the replacements of `word` for the `SPELL` tag, best first: its most frequent known correction, or else
    /// the nearest words.
    pub(crate) fn suggest_corrections(&self, word: &str) -> Vec<&str> {
        match self.get_known_corrections(word) {
            [correction, ..] => vec![correction],
            [] => self.find_nearest_words(word, SPELL_TAG_LIMITS),
        }
    }

    /// Returns the words with a similar spelling or the same phonetic key as `word`, which must be ASCII.
    pub(super) fn find_similar_words(&self, word: &str) -> Vec<&str> {
        let phonetic_index = self.phonetic_index.get_or_init(|| self.build_phonetic_index());
        let homophone_indices = phonetic_index.get(&compute_phonetic_key(word)).into_iter().flatten();
        let mut words = self.find_nearest_words(word, CANDIDATE_LIMITS);
        words.extend(
            homophone_indices.take(MAX_HOMOPHONE_COUNT).map(|&index| &*self.entries[index as usize].word),
        );
        words
    }

    fn build_phonetic_index(&self) -> HashMap<CompactString, Vec<u32>> {
        let mut phonetic_index = HashMap::<_, Vec<_>>::default();
        let entries =
            self.entries.iter().take_while(|entry| entry.log_frequency >= MIN_HOMOPHONE_LOG_FREQUENCY);
        for (index, entry) in (0..).zip(entries).filter(|(_, entry)| entry.word.is_ascii()) {
            phonetic_index.entry(compute_phonetic_key(&entry.word)).or_default().push(index);
        }
        phonetic_index
    }

    /// Returns the most frequent word that has the same first character as `abbreviation`, contains it as a
    /// subsequence, and is at least two bytes longer.
    pub(crate) fn find_expansion(&self, abbreviation: &str) -> Option<&str> {
        let is_expansion = |word: &&str| {
            let mut characters = word.chars();
            word.len() >= abbreviation.len() + 2
                && word.get(..1) == abbreviation.get(..1)
                && abbreviation.chars().all(|expected| characters.any(|character| character == expected))
        };
        self.entries.iter().map(|entry| &*entry.word).find(is_expansion)
    }

    /// Returns the words within `MAX_EDIT_DISTANCE` of `word` and within `limits`, lowest cost first.
    fn find_nearest_words(&self, word: &str, limits: SuggestionLimits) -> Vec<&str> {
        let query = Entry::new(word, 0);
        let comparator = osa::BatchComparator::new(word.chars());
        let mut suggestions = Vec::new();
        let mut max_cost = MAX_EDIT_DISTANCE * COST_PER_EDIT + FIRST_CHARACTER_COST;
        for entry in &self.entries {
            let min_distance = query.compute_min_distance(entry);
            if min_distance > MAX_EDIT_DISTANCE
                || min_distance * COST_PER_EDIT - entry.log_frequency > max_cost
            {
                continue;
            }
            let distance = comparator.distance(entry.word.chars()) as i32;
            let first_character_differs = entry.word.chars().next() != word.chars().next();
            let cost = distance * COST_PER_EDIT + FIRST_CHARACTER_COST * i32::from(first_character_differs)
                - entry.log_frequency;
            if distance <= MAX_EDIT_DISTANCE && cost <= max_cost {
                max_cost = max_cost.min(cost + limits.max_cost_difference);
                suggestions.push(Suggestion { word: &entry.word, cost, distance });
            }
        }
        suggestions.sort_by_key(|suggestion| (suggestion.cost, suggestion.distance));
        suggestions
            .into_iter()
            .take_while(|suggestion| suggestion.cost <= max_cost)
            .map(|suggestion| suggestion.word)
            .take(limits.max_count)
            .collect()
    }
}
