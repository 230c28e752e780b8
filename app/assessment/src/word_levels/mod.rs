//! The graded word lists: CEFR levels for English, and HSK levels for Chinese.

mod chinese;
mod english;

use std::collections::HashMap;

use anyhow::{Context, Result};
use margin_checker::Checker;
use margin_pack::Pack;
use margin_types::assessment::GradedWord;
use margin_types::{ErrorKind, parse_tsv_rows};
use smallvec::SmallVec;

use crate::essay::{Essay, Sentence};

pub const FILE_NAME: &str = "word-levels.tsv";

/// The classes for which the English list may give one word different levels.
#[derive(Clone, Copy, PartialEq)]
enum WordClass {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Other,
}

#[derive(Clone, Copy)]
struct Entry {
    word_class: WordClass,
    level: u8,
}

/// The graded list of one language. Its words are lowercase lemmas, or in Simplified characters.
pub struct WordLevels(HashMap<Box<str>, SmallVec<Entry, 2>>);

impl WordLevels {
    /// Parses rows of a word, its level and, optionally, its class.
    pub fn load(pack: &mut Pack) -> Result<Self> {
        let mut entries_by_word = HashMap::<_, SmallVec<_, 2>>::new();
        for [word, level, class_name] in parse_tsv_rows(&pack.take_text(FILE_NAME)?) {
            let level =
                level.parse().with_context(|| format!("{FILE_NAME}: level of {word:?} is {level:?}"))?;
            let word_class = match class_name {
                "noun" => WordClass::Noun,
                "verb" => WordClass::Verb,
                "adjective" => WordClass::Adjective,
                "adverb" => WordClass::Adverb,
                _ => WordClass::Other,
            };
            entries_by_word.entry(word.into()).or_default().push(Entry { word_class, level });
        }
        Ok(Self(entries_by_word))
    }

    /// Returns the listed words of `essay` in order, without those that a finding shows to be typed for another word.
    pub fn grade_essay(&self, essay: &Essay) -> Vec<GradedWord> {
        let is_typo = |word: &GradedWord| {
            let findings = essay.get_findings_in(&word.span);
            findings.iter().any(|finding| matches!(finding.kind, ErrorKind::Spelling | ErrorKind::WrongWord))
        };
        let words = essay.sentences.iter().flat_map(|sentence| self.grade_sentence(sentence, essay.checker));
        words.filter(|word| !is_typo(word)).collect()
    }

    /// Returns the listed words of `sentence`, in order.
    pub fn grade_sentence(&self, sentence: &Sentence, checker: &Checker) -> Vec<GradedWord> {
        if let Some(lexicon) = checker.english_lexicon() {
            english::grade_sentence(self, sentence, lexicon)
        } else if let Some(lexicon) = checker.chinese_lexicon() {
            chinese::grade_sentence(self, sentence, lexicon)
        } else {
            vec![]
        }
    }

    fn get_entries(&self, word: &str) -> &[Entry] {
        self.0.get(word).map_or(&[], |entries| entries)
    }
}
