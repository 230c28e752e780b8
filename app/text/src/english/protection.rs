//! Protects words from edits: the learner's dictionary, names, titles of works, file names and foreign phrases. They
//! remain part of the models' input.

use std::ops::Range;

use margin_types::{Language, Settings};

use super::borrowed_phrases::match_borrowed_phrase;
use super::language_detection::LanguageCounts;
use super::sentences::is_title_case;
use super::word_classes::{get_word_class, is_in_word_list};
use super::{Lexicon, PartOfSpeech, names};
use crate::word::{Attachment, Word, WordKind, is_punctuation};

const HONORIFICS: &str = "Mr Mr. Mrs Mrs. Ms Ms. Miss Dr Dr. Prof Prof. Professor";
/// The maximum length of a name after an honorific.
const MAX_NAME_WORDS: usize = 3;
const MAX_TITLE_WORDS: usize = 12;

/// A range of word indices, and the kind to assign to its prose words.
struct ProtectedRange {
    range: Range<usize>,
    kind: WordKind,
}

impl ProtectedRange {
    fn from_literal_word(index: usize) -> Self {
        Self { range: index..index + 1, kind: WordKind::Literal }
    }

    fn from_foreign_words(range: Range<usize>) -> Self {
        Self { range, kind: WordKind::Foreign }
    }
}

/// Changes the kind of each of `words` that must not be edited from `Prose` to `Literal` or `Foreign`.
pub fn protect_words(words: &mut [Word], settings: &Settings, lexicon: &Lexicon) {
    let mut protected_ranges = Vec::new();
    let mut quotation_start = None;
    for (index, word) in words.iter().enumerate() {
        let is_in_dictionary =
            !settings.dictionary.is_empty() && settings.dictionary.contains(&word.text.to_lowercase());
        if is_in_dictionary || is_part_of_name(words, index, lexicon) {
            protected_ranges.push(ProtectedRange::from_literal_word(index));
        }
        if let Some(word_count) =
            match_borrowed_phrase(&words[index..]).or_else(|| match_dotted_name(&words[index..], lexicon))
        {
            protected_ranges.push(ProtectedRange::from_foreign_words(index..index + word_count));
        }
        match (word.text.as_str(), word.attachment) {
            ("\"" | "'", Attachment::Right) | ("«", _) => quotation_start = Some(index + 1),
            ("\"" | "'" | "»", _) => {
                if let Some(start) = quotation_start.take() {
                    protected_ranges.extend(find_protected_in_quotation(words, start..index, lexicon));
                }
            }
            _ => (),
        }
    }
    for ProtectedRange { range, kind } in protected_ranges {
        for word in words[range].iter_mut().filter(|word| word.kind == WordKind::Prose) {
            word.kind = kind;
        }
    }
}

fn is_capitalized_content_word(word: &Word) -> bool {
    word.text.starts_with(char::is_uppercase) && get_word_class(&word.text.to_lowercase()).is_none()
}

/// Whether `words[index]` is capitalized, and either follows an honorific or is unknown and beside an unknown name.
fn is_part_of_name(words: &[Word], index: usize, lexicon: &Lexicon) -> bool {
    if !is_capitalized_content_word(&words[index]) {
        return false;
    }
    let mut preceding_words =
        words[..index].iter().rev().take(MAX_NAME_WORDS).take_while(|word| is_capitalized_content_word(word));
    let mut neighbors = words[..index].last().into_iter().chain(words.get(index + 1));
    let is_unknown_name = |word: &Word| lexicon.is_unknown(&word.text) && names::is_name(&word.text, lexicon);
    preceding_words.any(|word| is_in_word_list(HONORIFICS, &word.text))
        || lexicon.is_unknown(&words[index].text) && neighbors.any(is_unknown_name)
}

/// Returns the number of words in a name such as `homework.pages` at the start of `words`. The extension must be a noun
/// or an unknown word. Those seldom start a sentence without an article, so the dot is not a period that lacks a space.
fn match_dotted_name(words: &[Word], lexicon: &Lexicon) -> Option<usize> {
    let [stem, dot, extension, remaining_words @ ..] = words else { return None };
    let is_joined =
        dot.text == "." && stem.span.end == dot.span.start && dot.span.end == extension.span.start;
    let is_name_component = |word: &Word| {
        word.text.chars().all(|character| character.is_ascii_lowercase() || character.is_ascii_digit())
            && get_word_class(&word.text).is_none()
    };
    // A new sentence would continue with a verb or with more of its subject.
    let ends_phrase = remaining_words.first().is_none_or(|next| {
        is_punctuation(&next.text)
            || is_in_word_list("to on in from at for into with and or by as yesterday today", &next.text)
    });
    let is_noun = || {
        lexicon.get_count(&extension.text).is_none() && extension.text.starts_with(char::is_alphabetic)
            || lexicon
                .get_paradigms(&extension.text)
                .any(|paradigm| paradigm.part_of_speech == PartOfSpeech::Noun)
    };
    (is_joined && is_name_component(stem) && is_name_component(extension) && ends_phrase && is_noun())
        .then_some(3)
}

/// Returns the ranges to protect in the quotation `words[range]`: all of a foreign phrase, or the known words of a
/// title.
fn find_protected_in_quotation(
    words: &[Word],
    range: Range<usize>,
    lexicon: &Lexicon,
) -> Vec<ProtectedRange> {
    let quotation = &words[range.clone()];
    let is_foreign_word = |word: &Word| {
        lexicon.is_unknown(&word.text)
            && lexicon.speller.get_known_corrections(&word.text.to_lowercase()).is_empty()
    };
    let word_count = quotation.iter().filter(|word| !is_punctuation(&word.text)).count();
    let foreign_word_count = quotation.iter().filter(|word| is_foreign_word(word)).count();
    let is_foreign = match LanguageCounts::from_words(quotation, lexicon).detect_language() {
        Some(language) => language != Language::English,
        None => 2 * foreign_word_count >= word_count,
    };
    let is_title = word_count <= MAX_TITLE_WORDS
        && is_title_case(quotation)
        && quotation.iter().skip(1).any(is_capitalized_content_word)
        && quotation.iter().any(|word| word.text.contains(char::is_lowercase));
    if is_foreign {
        vec![ProtectedRange::from_foreign_words(range)]
    } else if is_title {
        let is_known_word =
            |index: &usize| !is_punctuation(&words[*index].text) && !lexicon.is_unknown(&words[*index].text);
        range.filter(is_known_word).map(ProtectedRange::from_literal_word).collect()
    } else {
        vec![]
    }
}
