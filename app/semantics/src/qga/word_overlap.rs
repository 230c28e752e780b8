//! Compares English questions and answers by the words that they share.

use margin_models::math::harmonic_mean;
use margin_text::english::{Lexicon, split_words};
use margin_text::terms::{Term, TermRole, extract_english_terms};

/// Returns the lemma of each content word in `text`, and the value of each number.
pub fn extract_keywords(text: &str, lexicon: &Lexicon) -> Vec<String> {
    let to_keyword = |mut term: Term| match term.role {
        TermRole::Content => Some(term.lemmas.swap_remove(0)),
        TermRole::Number(value) => Some(value.to_string()),
        _ => None,
    };
    parse_terms(text, lexicon).into_iter().filter_map(to_keyword).collect()
}

/// Returns SQuAD's F1 score of two answers. It is over their keywords if both have some, and otherwise over all words.
pub fn compute_answer_f1(first_answer: &str, second_answer: &str, lexicon: &Lexicon) -> f32 {
    let answers = [first_answer, second_answer];
    let mut word_lists = answers.map(|answer| extract_keywords(answer, lexicon));
    if word_lists.iter().any(Vec::is_empty) {
        word_lists =
            answers.map(|answer| parse_terms(answer, lexicon).into_iter().map(|term| term.word).collect());
    }
    let [first_words, second_words] = &word_lists;
    harmonic_mean(
        compute_overlap_ratio(first_words, second_words),
        compute_overlap_ratio(second_words, first_words),
    )
}

/// Returns the fraction of `words` that occur in `reference_words`.
fn compute_overlap_ratio(words: &[String], reference_words: &[String]) -> f32 {
    words.iter().filter(|word| reference_words.contains(word)).count() as f32 / words.len().max(1) as f32
}

fn parse_terms(text: &str, lexicon: &Lexicon) -> Vec<Term> {
    let words = split_words(text);
    extract_english_terms(&words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>(), lexicon)
}
