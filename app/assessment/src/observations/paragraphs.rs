//! Finds a text with no paragraph breaks, and paragraphs that are far too long.

use margin_types::message;
use margin_types::observation::{Genre, Observation, ObservationRule};

use super::context::{Context, create_observation};
use crate::essay::Sentence;
use crate::linkers::{LinkerFunction, find_linkers};

const MIN_SENTENCE_COUNT: usize = 5;
/// A paragraph is the whole body of the text if the other lines, such as a title or a closing, have no more words.
const MAX_WORDS_OUTSIDE_BODY: usize = 20;
/// The word counts from which a body needs paragraphs: in a formal letter, in an essay, and in any other text.
const MIN_LETTER_BODY_WORDS: usize = 120;
const MIN_ESSAY_BODY_WORDS: usize = 150;
const MIN_BODY_WORDS: usize = 180;
/// The word count from which one of several paragraphs is too long.
const MIN_LONG_PARAGRAPH_WORDS: usize = 300;
const CHINESE_CHARACTERS_PER_WORD: f32 = 1.7;
/// A suggested break leaves at least this many sentences before it.
const MIN_SENTENCES_BEFORE_BREAK: usize = 2;

pub fn find_long_paragraphs(context: &Context) -> Vec<Observation> {
    let min_body_words = match context.genre {
        Some(Genre::FormalLetter) => MIN_LETTER_BODY_WORDS,
        Some(Genre::Essay) => MIN_ESSAY_BODY_WORDS,
        _ => MIN_BODY_WORDS,
    };
    let scale = if context.is_chinese() { CHINESE_CHARACTERS_PER_WORD } else { 1.0 };
    let check_paragraph = |paragraph: &[Sentence]| {
        let word_count: usize = paragraph.iter().map(Sentence::count_words).sum();
        let reaches = |count: usize, limit: usize| count as f32 >= scale * limit as f32;
        let is_whole_body = !reaches(context.word_count - word_count, MAX_WORDS_OUTSIDE_BODY);
        let (min_words, message) = if is_whole_body {
            (min_body_words, message!("style-no-paragraphs"))
        } else {
            (MIN_LONG_PARAGRAPH_WORDS, message!("style-long-paragraph"))
        };
        if paragraph.len() < MIN_SENTENCE_COUNT || !reaches(word_count, min_words) {
            return None;
        }
        let (sentence, message) = match find_topic_shift(paragraph) {
            Some(sentence) => (sentence, message.append(message!("style-paragraph-break"))),
            None => (&paragraph[0], message),
        };
        Some(create_observation(ObservationRule::MissingParagraphs, sentence.span.clone(), message))
    };
    context.essay.iter_paragraphs().filter_map(check_paragraph).collect()
}

/// Returns the first sentence whose opening linker announces a new point or the conclusion.
fn find_topic_shift<'a>(paragraph: &'a [Sentence<'a>]) -> Option<&'a Sentence<'a>> {
    paragraph[MIN_SENTENCES_BEFORE_BREAK..].iter().find(|sentence| {
        find_linkers(sentence).first().is_some_and(|linker| {
            let is_new_point = matches!(
                linker.phrase,
                "firstly" | "first of all" | "secondly" | "thirdly" | "on the other hand"
            );
            linker.span.start == sentence.span.start
                && (is_new_point || linker.function == LinkerFunction::Conclusion)
        })
    })
}
