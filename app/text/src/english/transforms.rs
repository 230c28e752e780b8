//! Edit tags whose replacement is computed from the original word.

use std::cmp::Reverse;

use super::lexicon::{Form, Lexicon};
use crate::word::is_clitic;

use super::casing::{capitalize, match_case};

/// A longer word is not split.
const MAX_SPLIT_WORD_BYTES: usize = 50;

/// A token-level transformation, as in GECToR.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transform {
    Capitalize,
    Lowercase,
    Uppercase,
    /// Replaces the word with the speller's suggestions.
    Spell,
    /// Splits the word into two known words.
    Split,
    Inflect(Form),
}

impl Transform {
    /// Parses the name of a `tag` in the detector's vocabulary. Returns `None` if it is not a transform.
    pub fn parse(tag: &str) -> Option<Self> {
        Some(match tag {
            "CAPITAL" => Self::Capitalize,
            "LOWER" => Self::Lowercase,
            "UPPER" => Self::Uppercase,
            "SPELL" => Self::Spell,
            "SPLIT" => Self::Split,
            "FORM_BASE" => Self::Inflect(Form::Base),
            "FORM_S" => Self::Inflect(Form::S),
            "FORM_PAST" => Self::Inflect(Form::Past),
            "FORM_PARTICIPLE" => Self::Inflect(Form::Participle),
            "FORM_ING" => Self::Inflect(Form::Ing),
            "FORM_ER" => Self::Inflect(Form::Er),
            "FORM_EST" => Self::Inflect(Form::Est),
            "FORM_LY" => Self::Inflect(Form::Ly),
            _ => return None,
        })
    }

    /// Returns the candidate replacements of `word`, best first. Each is a list of words.
    pub fn apply(self, word: &str, lexicon: &Lexicon) -> Vec<Vec<String>> {
        let lowercase = word.to_lowercase();
        let restore_case = |replacement: &str| vec![match_case(word, replacement)];
        match self {
            Self::Capitalize => vec![vec![capitalize(&lowercase)]],
            Self::Lowercase => vec![vec![lowercase]],
            Self::Uppercase => vec![vec![word.to_uppercase()]],
            Self::Spell => {
                lexicon.speller.suggest_corrections(&lowercase).into_iter().map(restore_case).collect()
            }
            Self::Split => split_joined_words(word, &lowercase, lexicon).into_iter().collect(),
            Self::Inflect(form) => {
                let inflections =
                    lexicon.get_paradigms(&lowercase).filter_map(|paradigm| paradigm.get_form(form));
                inflections.filter(|inflection| *inflection != lowercase).take(1).map(restore_case).collect()
            }
        }
    }
}

/// Splits `word`, such as `alot` or `dont`, into the two known words whose counts have the highest product. The first
/// split wins a tie.
fn split_joined_words(word: &str, lowercase: &str, lexicon: &Lexicon) -> Option<Vec<String>> {
    if lowercase.len() > MAX_SPLIT_WORD_BYTES {
        return None;
    }
    let splits = lowercase.char_indices().skip(1).filter_map(|(offset, _)| {
        let (first, suffix) = lowercase.split_at(offset);
        let clitic = if suffix == "nt" { "n't".into() } else { format!("'{suffix}") };
        let second = if is_clitic(&clitic) { clitic } else { suffix.into() };
        let score = u64::from(lexicon.get_count(first)?) * u64::from(lexicon.get_count(&second)?);
        Some((score, vec![word.get(..offset)?.into(), second]))
    });
    splits.filter(|(score, _)| *score > 0).min_by_key(|(score, _)| Reverse(*score)).map(|(_, words)| words)
}
