//! Learners' native languages, and tips on the errors that are typical of each.

mod tips;

use serde::{Deserialize, Serialize};

use crate::{Message, message, parse_tsv_rows};

/// Columns: ISO 639-1 code, English name, comma-separated aliases. The TOEFL11 languages come first.
const NAMES_TSV: &str = include_str!("names.tsv");
const TOEFL11_LANGUAGE_COUNT: usize = 11;

/// A native language other than English. It is serialized as its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NativeLanguage {
    code: &'static str,
    name: &'static str,
    /// Comma-separated.
    aliases: &'static str,
}

impl NativeLanguage {
    pub fn all() -> impl Iterator<Item = Self> {
        parse_tsv_rows(NAMES_TSV).map(|[code, name, aliases]| Self { code, name, aliases })
    }

    /// Returns the languages of the TOEFL11 corpus.
    pub fn toefl11() -> Vec<Self> {
        Self::all().take(TOEFL11_LANGUAGE_COUNT).collect()
    }

    /// Returns the ISO 639-1 code.
    pub fn code(self) -> &'static str {
        self.code
    }

    /// Returns the English name.
    pub fn name(self) -> &'static str {
        self.name
    }

    fn iter_names(self) -> impl Iterator<Item = &'static str> {
        self.aliases.split_terminator(',').chain([self.name])
    }

    /// Looks a language up by its code, name or alias, ignoring case.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        Self::all().find(|language| {
            language.code == name || language.iter_names().any(|alias| alias.to_lowercase() == name)
        })
    }

    /// Returns the language that the prose `text` names, or `None` if it names none or several. Lowercase words and
    /// two-letter codes are ignored, because `polish` and `it` are also English words.
    pub fn find_unique_mention(text: &str) -> Option<Self> {
        let mut mentions = text
            .split(|character: char| !character.is_alphabetic())
            .filter(|word| word.len() > 2 && word.to_lowercase() != *word)
            .filter_map(Self::from_name);
        let first_mention = mentions.next()?;
        mentions.all(|mention| mention == first_mention).then_some(first_mention)
    }

    /// Like `from_name`, but returns a user-facing error for an unknown `name`.
    pub fn parse(name: &str) -> Result<Self, Message> {
        Self::from_name(name)
            .ok_or_else(|| message!("unknown-first-language", name = format!("{:?}", name.trim())))
    }

    /// Parses names or codes separated by commas, semicolons or newlines, and applies `normalize_set`.
    pub fn parse_set(list: &str) -> Result<Vec<Self>, Message> {
        let names = list.split([',', ';', '\n']).filter(|name| !name.trim().is_empty());
        Self::normalize_set(names.map(Self::parse).collect::<Result<_, _>>()?)
    }

    /// Sorts `languages` by code and removes duplicates. Returns an error if fewer than two remain.
    pub fn normalize_set(mut languages: Vec<Self>) -> Result<Vec<Self>, Message> {
        languages.sort();
        languages.dedup();
        if languages.len() < 2 { Err(message!("too-few-languages")) } else { Ok(languages) }
    }

    pub fn display_name(self) -> Message {
        message!("first-language", code = self.code, english = self.name)
    }
}

impl Serialize for NativeLanguage {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for NativeLanguage {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::from_name(&name).ok_or_else(|| {
            serde::de::Error::custom(format!("{name:?} is not a first language that Margin knows"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_and_code_identifies_one_language() {
        for language in NativeLanguage::all() {
            assert!(
                language
                    .iter_names()
                    .chain([language.code()])
                    .all(|name| NativeLanguage::from_name(name) == Some(language))
            );
        }
    }

    #[test]
    fn a_mention_is_found_only_if_it_is_unique() {
        let find_code = |text| NativeLanguage::find_unique_mention(text).map(NativeLanguage::code);
        assert_eq!(find_code("It is no doubt **Mandarin Chinese**, so polish my answer."), Some("zh"));
        assert_eq!(find_code("Class: “JPN”"), Some("ja"));
        assert_eq!(find_code("Hindi or Telugu"), None);
        assert_eq!(find_code("English"), None);
    }
}
