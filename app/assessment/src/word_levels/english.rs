//! Grades an English word by its lemma and its part of speech: `book` is A1 as a noun, and B1 as a verb.

use margin_checker::english::syntax::{Tag, Token};
use margin_text::english::Lexicon;
use margin_text::word::WordKind;
use margin_types::assessment::GradedWord;

use super::{Entry, WordClass, WordLevels};
use crate::essay::Sentence;

pub fn grade_sentence(levels: &WordLevels, sentence: &Sentence, lexicon: &Lexicon) -> Vec<GradedWord> {
    sentence
        .iter_tokens()
        .filter(|(word, token)| word.kind == WordKind::Prose && token.tag() != Tag::ProperNoun)
        .filter_map(|(word, token)| {
            Some(GradedWord { span: word.span.clone(), level: find_level(levels, token, lexicon)? })
        })
        .collect()
}

/// Returns the lowest level that fits, since the list does not distinguish senses.
fn find_level(levels: &WordLevels, token: Token, lexicon: &Lexicon) -> Option<u8> {
    let word = token.lowercase();
    let word_class = match token.tag() {
        Tag::Adjective => WordClass::Adjective,
        tag if tag.is_noun() => WordClass::Noun,
        tag if tag.is_verb() => WordClass::Verb,
        _ => WordClass::Other,
    };
    let lemmas = lexicon.get_lemmas(word);
    let entries: Vec<&Entry> =
        lemmas.into_iter().chain([word]).flat_map(|lemma| levels.get_entries(lemma)).collect();
    // The tags of function words are less reliable, and do not correspond to the list's classes.
    let is_class_decisive = entries.iter().any(|entry| entry.word_class == word_class)
        && entries.iter().all(|entry| entry.word_class != WordClass::Other);
    // The lexicon treats `hardly` as a form of `hard`, but the list grades adverbs separately.
    let adverb_entry = levels.get_entries(word).iter().find(|entry| entry.word_class == WordClass::Adverb);
    match adverb_entry {
        Some(entry) if word.ends_with("ly") && token.tag() == Tag::Adverb => Some(entry.level),
        _ => entries
            .iter()
            .filter(|entry| !is_class_decisive || entry.word_class == word_class)
            .map(|entry| entry.level)
            .min(),
    }
}
