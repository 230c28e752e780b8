//! Maps a Chinese edit to a grammar rule, from the words and parts of speech of the corrected sentence.
//!
//! Each topic module returns an explanation only if the conditions that its message states hold. Every other edit gets
//! the general rule of its kind.

mod aspect;
mod characters;
mod context;
mod correlatives;
mod frames;
mod general;
mod noun_phrases;
mod predicates;
mod prepositions;
mod punctuation;
mod structural_particles;
mod word_order;
mod word_usage;

pub use characters::find_confused_word;
pub use context::{EditContext, PassageText};
pub use frames::{explain_frame, is_frame};
pub use general::explain_flagged_span;

use crate::explanation::Explanation;

type Classifier = fn(&EditContext) -> Option<Explanation>;

/// The classifiers of edits that insert, delete or replace whole words, by priority.
const WORD_CLASSIFIERS: [Classifier; 7] = [
    structural_particles::explain_structural_particle,
    aspect::explain_aspect_particle,
    noun_phrases::explain_noun_phrase,
    correlatives::explain_correlative,
    predicates::explain_predicate,
    prepositions::explain_preposition,
    characters::explain_homophonous_word,
];

/// Returns the explanation of the first rule that matches `edit`. Its evidence indices are those of the passage's units.
pub fn explain_edit(edit: &EditContext) -> Explanation {
    let classify_words = || WORD_CLASSIFIERS.iter().find_map(|classify| classify(edit));
    let mut explanation = word_order::explain_word_order(edit)
        .or_else(|| punctuation::explain_punctuation(edit))
        .or_else(|| characters::explain_repetition(edit))
        .or_else(|| edit.is_whole_word_edit.then(classify_words).flatten())
        .or_else(|| predicates::explain_negation(edit))
        .or_else(|| predicates::explain_missing_complement(edit))
        .or_else(|| word_usage::explain_confused_words(edit))
        .or_else(|| characters::explain_spelling(edit))
        .unwrap_or_else(|| general::explain_generally(edit));
    debug_assert_eq!(explanation.rule.kind(), edit.kind, "rule {:?}", explanation.rule);
    explanation.evidence_indices =
        explanation.evidence_indices.iter().filter_map(|&index| edit.to_unit_index(index)).collect();
    explanation
}
