//! The annotations that ERRANT gets from a part-of-speech tagger, approximated here with the lexicon.

use crate::english::word_classes::{WordClass, get_word_class};
use crate::english::{Lexicon, PartOfSpeech};
use crate::word::is_punctuation;

/// A coarse part-of-speech tag.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tag {
    Punctuation,
    /// `to`, `not` and the possessive clitic.
    Particle,
    ClosedClass(WordClass),
    OpenClass(PartOfSpeech),
    /// An adverb, or any known word that has no other tag.
    Adverb,
}

/// A word with its annotations.
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub lowercase: String,
    pub lemma: String,
    pub tag: Tag,
    pub is_possessive: bool,
}

impl Token<'_> {
    /// Whether ERRANT counts the token as a content word, which includes auxiliary verbs.
    pub fn is_content_word(&self) -> bool {
        matches!(self.tag, Tag::OpenClass(_) | Tag::Adverb | Tag::ClosedClass(WordClass::Auxiliary))
    }

    /// Returns the normalized indel distance: the fraction of the two tokens' characters that must be inserted or
    /// deleted.
    pub fn compute_character_distance(&self, other: &Self) -> f64 {
        rapidfuzz::distance::indel::normalized_distance(self.text.chars(), other.text.chars())
    }
}

/// Annotates `words`. The previous token decides whether an ambiguous word is a verb or a noun.
pub(super) fn annotate_words<'a>(words: &[&'a str], lexicon: &Lexicon) -> Vec<Token<'a>> {
    let mut tokens: Vec<Token> = Vec::new();
    for &text in words {
        let lowercase = text.to_lowercase();
        let is_possessive = tokens.last().is_some_and(|previous| {
            matches!(previous.tag, Tag::OpenClass(_))
                && (lowercase == "'s" || lowercase == "'" && previous.lowercase.ends_with('s'))
        });
        let expects_verb = tokens.last().is_some_and(|previous| {
            matches!(
                previous.tag,
                Tag::Particle | Tag::ClosedClass(WordClass::Pronoun | WordClass::Auxiliary)
            ) && !previous.is_possessive
        });
        let expected_part_of_speech = if expects_verb { PartOfSpeech::Verb } else { PartOfSpeech::Noun };
        let paradigm = lexicon
            .get_paradigms(&lowercase)
            .find(|paradigm| paradigm.part_of_speech == expected_part_of_speech)
            .or(lexicon.get_paradigms(&lowercase).next());
        let tag = match (get_word_class(&lowercase), paradigm) {
            _ if is_possessive || matches!(lowercase.as_str(), "to" | "not" | "n't") => Tag::Particle,
            _ if is_punctuation(text) => Tag::Punctuation,
            _ if lowercase == "'s" => Tag::ClosedClass(WordClass::Auxiliary),
            (Some(WordClass::Article), _) => Tag::ClosedClass(WordClass::Determiner),
            (Some(class), _) => Tag::ClosedClass(class),
            _ if lowercase.ends_with("ly") => Tag::Adverb,
            (_, Some(paradigm)) => Tag::OpenClass(paradigm.part_of_speech),
            _ if lexicon.is_unknown(text) => Tag::OpenClass(PartOfSpeech::Noun),
            _ => Tag::Adverb,
        };
        let lemma = paradigm
            .and_then(|paradigm| paradigm.forms().next())
            .map_or(&*lowercase, |(_, base)| base)
            .into();
        tokens.push(Token { text, lowercase, lemma, tag, is_possessive });
    }
    tokens
}
