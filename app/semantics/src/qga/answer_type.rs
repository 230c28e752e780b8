//! Checks that a question word matches the type of its answer. The generator is forced to start with each question
//! word, and the extractor always returns an answer, so neither model rejects a mismatch.

use margin_text::english::word_classes::is_in_word_list;
use margin_text::english::{Lexicon, split_words};
use margin_text::numbers;

const PERSON_WORDS: &str = "i you he she we they me him her us them people person man woman child boy girl baby kid adult \
    teenager parent mother father brother sister son daughter family friend student pupil teacher writer author \
    worker doctor nurse driver player user customer tourist visitor foreigner citizen police government council team \
    group everyone someone nobody president leader owner manager scientist farmer soldier beginner grandparent";
const LOCATION_MARKERS: &str =
    "in at on to from into near under over by inside outside around across behind through along";
const TIME_MARKERS: &str =
    "in at on when after before during while until since every last next yesterday today tomorrow";
const REASON_MARKERS: &str = "because so since as to for";

/// Returns `question` if its question word matches `answer`, which is a span of `sentence`, and otherwise `None`.
/// A mismatched `Who` is replaced with `What` instead.
pub fn match_question_word(
    question: &str,
    answer: &str,
    sentence: &str,
    lexicon: &Lexicon,
) -> Option<String> {
    let split_text = |text: &str| split_words(text).into_iter().map(|word| word.text).collect::<Vec<_>>();
    let preceding_words = split_text(&sentence[..sentence.find(answer)?]);
    let answer_words = split_text(answer);
    // The extracted span may omit the preposition, and an article after it.
    let is_introduced_by = |markers: &str| {
        preceding_words
            .iter()
            .rev()
            .take(2)
            .chain(answer_words.first())
            .any(|word| is_in_word_list(markers, word))
    };
    let is_match = match question.split_once(' ')? {
        ("Who", remainder) if !answer_words.iter().any(|word| is_person(word, lexicon)) => {
            return Some(format!("What {remainder}"));
        }
        ("Where", _) => is_introduced_by(LOCATION_MARKERS),
        ("When", _) => is_introduced_by(TIME_MARKERS),
        ("Why", _) => is_introduced_by(REASON_MARKERS),
        ("How", remainder) if remainder.starts_with("many") => {
            answer_words.iter().any(|word| numbers::parse_english_number(&word.to_lowercase()).is_some())
        }
        _ => true,
    };
    is_match.then(|| question.into())
}

/// Whether `word` is a proper name or a form of one of `PERSON_WORDS`.
fn is_person(word: &str, lexicon: &Lexicon) -> bool {
    let lowercase_word = word.to_lowercase();
    let is_name = lowercase_word != word
        && lexicon.get_paradigms(&lowercase_word).next().is_none()
        && !is_in_word_list("the a an it this", word);
    is_name
        || is_in_word_list(PERSON_WORDS, &lowercase_word)
        || lexicon.get_lemmas(&lowercase_word).into_iter().any(|lemma| is_in_word_list(PERSON_WORDS, lemma))
}
