//! Finds observations on style and structure, with rules and word lists. No model runs here.
//!
//! Each rule has a module that reads a `Context`. `occurrence`, `frames` and `alternatives` serve the rules that
//! report single words or phrases.

mod alternatives;
mod context;
mod contractions;
mod fragments;
mod frames;
mod genre;
mod letter_conventions;
mod letter_parts;
mod long_sentences;
mod occurrence;
mod openers;
mod overuse;
mod paragraphs;
mod register;
mod tense_drift;

use margin_types::Settings;
use margin_types::observation::{Genre, Observation};

use crate::essay::Essay;
use context::Context;
pub use genre::infer_genre;
pub use overuse::remove_task_words;

/// Each of `RULES` reports at most this many observations, plus one for every `WORDS_PER_EXTRA_OBSERVATION` words.
const BASE_OBSERVATION_LIMIT: usize = 4;
const WORDS_PER_EXTRA_OBSERVATION: usize = 500;
const MAX_OBSERVATION_LIMIT: usize = 10;

/// Each returns its observations by descending priority.
const RULES: [fn(&Context) -> Vec<Observation>; 10] = [
    overuse::find_overused_words,
    overuse::find_overused_linkers,
    openers::find_repeated_openers,
    fragments::find_fragments,
    long_sentences::find_long_sentences,
    paragraphs::find_long_paragraphs,
    tense_drift::find_tense_drift,
    register::find_unsuitable_words,
    register::find_informal_habits,
    letter_conventions::check_letter_conventions,
];

/// Returns the observations on `essay`, sorted by span. If `genre` is `None`, register and letter conventions are not
/// checked.
pub fn find_observations(essay: &Essay, genre: Option<Genre>, settings: &Settings) -> Vec<Observation> {
    let context = Context::new(essay, genre, settings);
    let limit =
        MAX_OBSERVATION_LIMIT.min(BASE_OBSERVATION_LIMIT + context.word_count / WORDS_PER_EXTRA_OBSERVATION);
    let mut observations =
        Vec::from_iter(RULES.iter().flat_map(|rule| rule(&context).into_iter().take(limit)));
    observations.sort_by_key(|observation| (observation.span.start, observation.span.end, observation.rule));
    observations
}
