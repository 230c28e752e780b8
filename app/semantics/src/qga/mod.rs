//! QGA (question generation and answering): generates questions from each text, answers them from the opposite text,
//! and takes the harmonic mean of the two answer scores.

mod answer_extractor;
mod answer_type;
mod question_generator;
mod scorer;
mod word_overlap;

pub use scorer::{QgaScorer, Question};
