//! Generates the candidate corrections of a misspelling, and scores them without sentence context.

use super::compute_edit_distance;
use super::phonetic_key::compute_phonetic_key;
use crate::english::lexicon::{Form, Lexicon, PartOfSpeech};

const MAX_MISSPELLING_BYTES: usize = 30;
/// A candidate with a higher cost is too dissimilar to be a plausible correction.
const MAX_COST: f32 = 19.0;
/// The maximum edit distance of a candidate for a misspelling that has no vowel.
const MAX_DISTANCE_WITH_NO_VOWEL: usize = 3;
/// Text that is copied from a PDF can lose these ligatures.
const LIGATURES: [&str; 5] = ["ff", "fi", "fl", "ffi", "ffl"];
// Upper bounds on the error model's cost, for the error types that are too rare in its training data.
const MAX_LIGATURE_COST: f32 = 3.5;
const MAX_INFLECTION_COST: f32 = 5.0;
const HOMOPHONE_BASE_COST: f32 = 6.0;
const HOMOPHONE_COST_PER_EDIT: f32 = 1.5;
/// The additional cost of a candidate with several words.
const SPLIT_COST: f32 = 7.0;
/// The exponent of a word's frequency. It is below 1, because frequent words are misspelled less often.
const FREQUENCY_WEIGHT: f32 = 0.8;
const KNOWN_CORRECTION_BONUS: f32 = 3.0;

/// A candidate correction, with the features that rank it.
pub struct SpellingCandidate {
    /// The replacement, in lowercase.
    pub words: Vec<String>,
    /// The negative log probability of the misspelling given `words`.
    pub cost: f32,
    /// The logarithm of the smoothed corpus count of the least frequent of `words`.
    pub log_count: f32,
    /// Its rank among the corrections that the corpus annotators gave this misspelling.
    pub known_correction_rank: Option<usize>,
    /// Whether it has the same phonetic key as the misspelling.
    pub is_homophone: bool,
    /// Whether it is in the same paradigm as the misspelling.
    pub is_inflection: bool,
}

impl SpellingCandidate {
    /// Scores `words` as a correction of `misspelling`. Returns `None` if any of them is not in the vocabulary, or is
    /// not ASCII.
    pub fn new(misspelling: &str, words: Vec<String>, lexicon: &Lexicon) -> Option<Self> {
        let counts: Vec<u32> = words.iter().map(|word| lexicon.get_count(word)).collect::<Option<_>>()?;
        let corrected = words.concat();
        if !corrected.is_ascii() {
            return None;
        }
        let has_same_phonetic_key = compute_phonetic_key(&corrected) == compute_phonetic_key(misspelling);
        // Every short adjective has listed forms in -er and -est, so these are weak evidence for its base form.
        let is_inflection = lexicon.find_shared_paradigms(misspelling, &corrected).iter().any(|paradigm| {
            paradigm.part_of_speech != PartOfSpeech::Adjective
                || paradigm.get_form(Form::Base) != Some(&corrected)
        });
        let mut edit_cost = lexicon.speller.error_model.compute_cost(&corrected, misspelling);
        if has_same_phonetic_key {
            let distance = compute_edit_distance(misspelling, &corrected) as f32;
            edit_cost = edit_cost.min(HOMOPHONE_BASE_COST + HOMOPHONE_COST_PER_EDIT * distance);
        }
        if is_inflection {
            edit_cost = edit_cost.min(MAX_INFLECTION_COST);
        }
        if LIGATURES.iter().any(|ligature| corrected.replacen(ligature, "", 1) == misspelling) {
            edit_cost = edit_cost.min(MAX_LIGATURE_COST);
        }
        let known_corrections = lexicon.speller.get_known_corrections(misspelling);
        Some(Self {
            cost: edit_cost + SPLIT_COST * f32::from(words.len() > 1),
            log_count: (*counts.iter().min()? as f32 + 0.5).ln(),
            known_correction_rank: known_corrections.iter().position(|correction| *correction == corrected),
            is_homophone: has_same_phonetic_key,
            is_inflection,
            words,
        })
    }

    /// Returns the candidate's unnormalized log probability, before sentence context is considered.
    pub fn compute_prior(&self) -> f32 {
        FREQUENCY_WEIGHT * self.log_count - self.cost
            + KNOWN_CORRECTION_BONUS * f32::from(self.known_correction_rank.is_some())
    }
}

/// Returns the plausible single-word corrections of the lowercase `misspelling`. They are not sorted by score.
pub fn list_candidates(misspelling: &str, lexicon: &Lexicon) -> Vec<SpellingCandidate> {
    if !misspelling.is_ascii() || misspelling.len() > MAX_MISSPELLING_BYTES {
        return vec![];
    }
    let speller = &lexicon.speller;
    let insert_ligatures = |offset: usize| {
        LIGATURES.map(|ligature| [&misspelling[..offset], ligature, &misspelling[offset..]].concat())
    };
    let inflections = lexicon.get_paradigms(misspelling).flat_map(|paradigm| paradigm.forms());
    let mut words: Vec<String> = speller
        .find_similar_words(misspelling)
        .into_iter()
        .chain(speller.get_known_corrections(misspelling).iter().map(|correction| correction.as_str()))
        .chain(inflections.map(|(_, word)| word))
        .map(String::from)
        .chain((0..=misspelling.len()).flat_map(insert_ligatures))
        .collect();
    words.sort();
    words.dedup();
    let candidates =
        words.into_iter().filter_map(|word| SpellingCandidate::new(misspelling, vec![word], lexicon));
    let has_vowel = misspelling.contains(['a', 'e', 'i', 'o', 'u', 'y']);
    let is_plausible = |candidate: &SpellingCandidate| {
        candidate.known_correction_rank.is_some()
            || candidate.cost <= MAX_COST
                && (has_vowel
                    || compute_edit_distance(misspelling, &candidate.words[0]) <= MAX_DISTANCE_WITH_NO_VOWEL)
    };
    candidates.filter(is_plausible).collect()
}
