//! Tips on false friends, shared translations and collocations. They match a correction by its words, whichever
//! rule it has.
//!
//! The columns of `vocabulary.tsv` are: language code, category, the rule whose lesson lists the tip, the native
//! word or phrase, and the English as a [`MarkedSentence`]. Each side of the mark has `|`-separated alternatives,
//! of which the tip shows the first. The first matching row is used, so collocations precede single words.

use std::sync::LazyLock;

use super::correction::Correction;
use super::inflection::is_inflection_of;
use super::{NativeLanguage, parse_language, parse_rule};
use crate::{GrammarRule, MarkedSentence, Message, message, parse_tsv_rows};

/// Maximum distance in tokens from the verb of a collocation to its noun, as in `make a very good photo`.
const MAX_NOUN_DISTANCE: usize = 4;

static TIPS: LazyLock<Vec<VocabularyTip>> = LazyLock::new(|| {
    let parse_row = |[code, category, rule_id, native_phrase, english]: [&'static str; 5]| VocabularyTip {
        language: parse_language(code),
        category: match category {
            "false-friend" => Category::FalseFriend,
            "shared-translation" => Category::SharedTranslation,
            "collocation" => Category::Collocation,
            _ => panic!("the tip on {native_phrase:?} has the unknown category {category:?}"),
        },
        rule: parse_rule(rule_id),
        native_phrase,
        english: MarkedSentence::parse(english)
            .unwrap_or_else(|| panic!("the tip on {native_phrase:?} has no [incorrect>correct] mark")),
    };
    parse_tsv_rows(include_str!("vocabulary.tsv")).map(parse_row).collect()
});

#[derive(Clone, Copy)]
enum Category {
    /// A native word or loanword that resembles an English word with another meaning.
    FalseFriend,
    /// A native word that translates two English words. It matches a correction in either direction.
    SharedTranslation,
    /// A native phrase whose literal translation has the wrong verb or preposition.
    Collocation,
}

/// A row of `vocabulary.tsv`.
pub struct VocabularyTip {
    language: NativeLanguage,
    category: Category,
    pub rule: GrammarRule,
    native_phrase: &'static str,
    english: MarkedSentence<'static>,
}

impl VocabularyTip {
    pub fn iter_for_language(language: NativeLanguage) -> impl Iterator<Item = &'static Self> {
        TIPS.iter().filter(move |tip| tip.language == language)
    }

    pub fn matches(&self, correction: &Correction) -> bool {
        let MarkedSentence { incorrect, correct, .. } = self.english;
        let is_replacement = |removed, inserted| {
            contains_phrase(&correction.tokens.removed, removed)
                && contains_phrase(&correction.tokens.inserted, inserted)
        };
        match self.category {
            Category::FalseFriend => is_replacement(incorrect, correct),
            Category::SharedTranslation => {
                is_replacement(incorrect, correct) || is_replacement(correct, incorrect)
            }
            Category::Collocation => is_replacement(incorrect, correct) && self.has_collocate(correction),
        }
    }

    /// Whether the word before the mark directly precedes `correction`. If the phrase starts with the mark, whether
    /// its last word follows `correction`, within `MAX_NOUN_DISTANCE` tokens and before any punctuation.
    fn has_collocate(&self, correction: &Correction) -> bool {
        if let Some(head) = self.english.before.split_whitespace().next_back() {
            return correction.preceding_tokens.first().is_some_and(|token| is_inflection_of(token, head));
        }
        let noun = self.english.after.split_whitespace().next_back().unwrap_or_default().to_lowercase();
        correction
            .following_tokens
            .iter()
            .take(MAX_NOUN_DISTANCE)
            .take_while(|token| token.contains(char::is_alphanumeric))
            .any(|token| is_inflection_of(token, &noun))
    }

    pub fn to_message(&self) -> Message {
        let format_phrase = |alternatives: &str| {
            [self.english.before, alternatives.split('|').next().unwrap_or_default(), self.english.after]
                .concat()
        };
        let (incorrect, correct) =
            (format_phrase(self.english.incorrect), format_phrase(self.english.correct));
        let (language, native) = (self.language.display_name(), self.native_phrase);
        match self.category {
            Category::FalseFriend => message!("tip-false-friend", language, native, incorrect, correct),
            Category::SharedTranslation => {
                message!("tip-shared-translation", language, native, incorrect, correct)
            }
            Category::Collocation => message!("tip-collocation", language, native, incorrect, correct),
        }
    }
}

/// Whether `tokens` contains an inflection of one of the `|`-separated `phrases`. An empty phrase matches only if
/// `tokens` is empty.
fn contains_phrase(tokens: &[String], phrases: &str) -> bool {
    phrases.split('|').any(|phrase| {
        let lemmas: Vec<&str> = phrase.split_whitespace().collect();
        if lemmas.is_empty() {
            return tokens.is_empty();
        }
        tokens
            .windows(lemmas.len())
            .any(|window| window.iter().zip(&lemmas).all(|(token, lemma)| is_inflection_of(token, lemma)))
    })
}
