//! Spelling correction without sentence context. `Speller` searches the vocabulary by edit distance and by
//! pronunciation, and [`candidates`] scores the results with a noisy channel model.

pub mod candidates;
mod error_model;
mod phonetic_key;
mod speller;

pub(super) use speller::Speller;

/// Returns the optimal string alignment (OSA) distance between `first` and `second`, in characters.
pub fn compute_edit_distance(first: &str, second: &str) -> usize {
    rapidfuzz::distance::osa::distance(first.chars(), second.chars())
}
