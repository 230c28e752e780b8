//! The catalogue of grammar rules. Findings, tips, lessons and practice are keyed by rule.

mod marked_sentence;

use std::sync::LazyLock;

use serde::de::IntoDeserializer;
use serde::de::value::Error as ValueError;
use serde::{Deserialize, Serialize};

pub use marked_sentence::MarkedSentence;

use crate::{ErrorKind, Language, Message, get_json_name, parse_tsv_rows};

/// Each language's catalogue. Columns: rule id, error kind, example as a [`MarkedSentence`].
const CATALOGUES: [(Language, &str); 2] =
    [(Language::English, include_str!("en.tsv")), (Language::Chinese, include_str!("zh.tsv"))];

static ENTRIES: LazyLock<Vec<CatalogueEntry>> = LazyLock::new(|| {
    let parse_catalogue = |(language, catalogue)| {
        parse_tsv_rows(catalogue).map(move |[id, kind_name, example]: [&'static str; 3]| {
            let kind = ErrorKind::deserialize(IntoDeserializer::<ValueError>::into_deserializer(kind_name))
                .unwrap_or_else(|error| panic!("rule {id:?} has an invalid kind: {error}"));
            CatalogueEntry { id, language, kind, example }
        })
    };
    CATALOGUES.into_iter().flat_map(parse_catalogue).collect()
});

struct CatalogueEntry {
    id: &'static str,
    language: Language,
    kind: ErrorKind,
    example: &'static str,
}

/// A rule of a catalogue. It is serialized as its id, which is stored and public, and so never changes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GrammarRule(u16);

impl GrammarRule {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ENTRIES.len() as u16).map(Self)
    }

    fn entry(self) -> &'static CatalogueEntry {
        &ENTRIES[usize::from(self.0)]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|rule| rule.id() == id)
    }

    /// Returns the general rule of `kind`, which holds for any error of that kind. If `language` does not have that
    /// kind, returns its rule for a wrong word.
    pub fn from_kind(language: Language, kind: ErrorKind) -> Self {
        let (id_prefix, fallback_id) =
            if language == Language::Chinese { ("zh-", "zh-wrong-word") } else { ("", "word-choice") };
        Self::from_id(&format!("{id_prefix}{}", get_json_name(kind)))
            .or_else(|| Self::from_id(fallback_id))
            .expect("each catalogue has a rule for a wrong word")
    }

    pub fn id(self) -> &'static str {
        self.entry().id
    }

    /// Returns the language of the text that the rule applies to.
    pub fn language(self) -> Language {
        self.entry().language
    }

    pub fn kind(self) -> ErrorKind {
        self.entry().kind
    }

    /// Whether this is the rule that errors of its kind get if no specific rule is certain.
    pub fn is_general(self) -> bool {
        self == Self::from_kind(self.language(), self.kind())
    }

    pub fn title(self) -> Message {
        Message::new(format!("rule-{}", self.id()))
    }

    /// Returns a hint that does not reveal the correction.
    pub fn hint(self) -> Message {
        Message::new(format!("hint-{}", self.id()))
    }

    pub fn example(self) -> MarkedSentence<'static> {
        MarkedSentence::parse(self.entry().example)
            .unwrap_or_else(|| panic!("the example of rule {:?} has no [incorrect>correct] mark", self.id()))
    }
}

impl std::fmt::Debug for GrammarRule {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.id())
    }
}

impl Serialize for GrammarRule {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for GrammarRule {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::from_id(&id).ok_or_else(|| serde::de::Error::custom(format!("{id:?} is not a rule id")))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn rule_ids_are_unique() {
        assert_eq!(
            GrammarRule::all().map(GrammarRule::id).collect::<BTreeSet<_>>().len(),
            GrammarRule::all().count()
        );
    }

    #[test]
    fn every_kind_of_a_catalogue_has_a_general_rule() {
        for rule in GrammarRule::all() {
            let general_rule = GrammarRule::from_kind(rule.language(), rule.kind());
            assert_eq!(
                (general_rule.language(), general_rule.kind()),
                (rule.language(), rule.kind()),
                "{}",
                rule.id()
            );
        }
    }

    #[test]
    fn every_example_changes_its_sentence() {
        for example in GrammarRule::all().map(GrammarRule::example) {
            assert_ne!(example.to_incorrect_text(), example.to_correct_text());
        }
    }
}
