//! Corrects a possessive that is written as a contraction, and the reverse: `they're house`, `your welcome`.
//!
//! A contraction is two words for the tagger, which has no tag for this substitution and would edit only one of them.

use anyhow::Result;
use margin_text::edit::{Edit, apply_edits};
use margin_text::english::casing::match_case;

use crate::passage::PassageInput;
use crate::tagger::cache::CachedTagger;
use crate::tagger::tags::{ErrorType, find_max_error_probability};
use crate::tagger::{Correction, MAX_INPUT_WORDS};

/// The words of each spelling in a set of homophones.
const HOMOPHONE_SETS: [&[&[&str]]; 2] =
    [&[&["their"], &["there"], &["they", "'re"]], &[&["your"], &["you", "'re"]]];
/// Other spellings are tried from this error probability.
const MIN_ERROR_PROBABILITY: f32 = 0.5;
/// A spelling is accepted if it leaves a lower error probability than this, at its words and the next.
const MAX_RESIDUAL_PROBABILITY: f32 = 0.1;

/// Returns corrections that each replace one word of `input`, so a replaced contraction has two.
pub fn find_homophone_corrections(input: &PassageInput, tagger: &CachedTagger) -> Result<Vec<Correction>> {
    let mut corrections = Vec::new();
    if input.words.len() >= MAX_INPUT_WORDS {
        return Ok(corrections);
    }
    let words = input.to_model_words();
    for start in input.target_range.clone() {
        for spellings in HOMOPHONE_SETS {
            let is_written = |spelling: &&&[&str]| {
                words.get(start..start + spelling.len()).is_some_and(|written| {
                    written.iter().zip(**spelling).all(|(left, right)| left.eq_ignore_ascii_case(right))
                })
            };
            let Some(written) = spellings.iter().find(is_written) else { continue };
            let word_range = start..start + written.len();
            let error_probability = find_max_error_probability(&tagger.predict(&words)?[word_range.clone()]);
            if error_probability < MIN_ERROR_PROBABILITY || !input.is_editable(&word_range) {
                continue;
            }
            let mut alternatives = Vec::from_iter(spellings.iter().filter(|spelling| *spelling != written));
            alternatives.sort_by_key(|spelling| spelling.len() != written.len());
            for spelling in alternatives {
                let mut replacement: Vec<String> = spelling.iter().map(|word| word.to_string()).collect();
                replacement[0] = match_case(words[start], spelling[0]);
                let edit = Edit { word_range: word_range.clone(), replacement };
                let slots = tagger.predict(&apply_edits(&words, [&edit]))?;
                let residual_probability = find_max_error_probability(&slots[start..=start + spelling.len()]);
                if residual_probability < MAX_RESIDUAL_PROBABILITY {
                    // The tagger has its own tags for one word in place of one.
                    if spelling.len() != written.len() {
                        corrections
                            .extend(split_by_word(edit, error_probability * (1.0 - residual_probability)));
                    }
                    break;
                }
            }
        }
    }
    Ok(corrections)
}

/// Replaces the first word of `edit` with its whole replacement, and deletes the others.
fn split_by_word(mut edit: Edit, confidence: f32) -> impl Iterator<Item = Correction> {
    edit.word_range.clone().map(move |index| {
        let word_edit =
            Edit { word_range: index..index + 1, replacement: std::mem::take(&mut edit.replacement) };
        Correction::from_edit(word_edit, confidence, ErrorType::Spell)
    })
}
