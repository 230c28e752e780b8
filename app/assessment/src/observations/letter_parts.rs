//! Locates the greeting and the closing of a letter, and classifies them.

use std::sync::LazyLock;

use margin_text::word::{Word, count_line_breaks, is_punctuation};
use margin_types::parse_tsv_rows;
use serde::Deserialize;

use super::occurrence::Occurrence;
use crate::essay::Essay;
use crate::linkers::parse_variant;
use crate::phrases::PhraseTable;

pub const TITLES: &str = "mr mrs ms miss dr mr. mrs. ms. dr. professor sir madam";
/// The greeting may follow this many short lines, such as an address and a date.
const MAX_HEADER_SENTENCES: usize = 10;
const MAX_HEADER_SENTENCE_WORDS: usize = 12;
/// The maximum number of words after the greeting's formula that name the reader.
const MAX_ADDRESSEE_WORDS: usize = 5;
/// The closing is among this many final words, which leaves space for a signature and a postscript.
const CLOSING_SEARCH_WORDS: usize = 60;

/// The columns are a `Formula`, and phrases separated by `|`.
static GREETINGS: LazyLock<PhraseTable<Formula>> =
    LazyLock::new(|| parse_table(include_str!("greetings.tsv")));
static CLOSINGS: LazyLock<PhraseTable<Formula>> = LazyLock::new(|| parse_table(include_str!("closings.tsv")));

/// The class of a greeting or a closing.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Formula {
    /// For a reader whose name is unknown: `Dear Sir or Madam`, `Yours faithfully`.
    FormalUnnamed,
    /// For a named reader: `Dear Ms Lee`, `Yours sincerely`.
    FormalNamed,
    /// Any other formal formula: `Dear Editor`, `Respectfully`.
    Formal,
    Neutral,
    Informal,
}

impl Formula {
    pub fn is_formal(self) -> bool {
        matches!(self, Self::FormalUnnamed | Self::FormalNamed | Self::Formal)
    }
}

fn parse_table(table: &'static str) -> PhraseTable<Formula> {
    let parse_row = |[formula, phrases]: [&'static str; 2]| {
        phrases.split('|').map(move |phrase| (phrase, parse_variant(formula)))
    };
    parse_tsv_rows(table).flat_map(parse_row).collect()
}

#[derive(Clone, Copy)]
pub struct LetterPart<'a> {
    pub formula: Formula,
    /// The formula and the addressee.
    pub occurrence: Occurrence<'a>,
    /// The words after a greeting's formula that name the reader.
    pub addressee: &'a [Word],
}

pub struct LetterParts<'a> {
    pub greeting: Option<LetterPart<'a>>,
    pub closing: Option<LetterPart<'a>>,
}

impl<'a> LetterParts<'a> {
    pub fn find(essay: &'a Essay<'a>) -> Self {
        let greeting = find_greeting(essay);
        let body_start = greeting.map_or(0, |greeting| greeting.occurrence.span().end);
        Self { greeting, closing: find_closing(essay, body_start) }
    }

    pub fn contains(&self, word: &Word) -> bool {
        self.greeting
            .iter()
            .chain(&self.closing)
            .any(|part| part.occurrence.span().contains(&word.span.start))
    }
}

fn find_greeting<'a>(essay: &'a Essay<'a>) -> Option<LetterPart<'a>> {
    let sentences = essay.sentences.iter().take(MAX_HEADER_SENTENCES);
    let header_count =
        sentences.clone().take_while(|sentence| sentence.count_words() <= MAX_HEADER_SENTENCE_WORDS).count();
    let words = sentences.take(header_count + 1).flat_map(|sentence| {
        (0..sentence.words.len()).map(move |index| Occurrence::from_word(essay, sentence, index))
    });
    let (occurrence, &formula) =
        words.filter(|&word| is_line_start(word)).find_map(|word| word.iter_matches(&GREETINGS).next())?;
    let is_chinese = essay.checker.chinese_lexicon().is_some();
    let is_addressee = |&index: &usize| {
        let word = Occurrence::from_word(essay, occurrence.sentence, index);
        let text = &word.first_word().text;
        let is_name = text.starts_with(char::is_uppercase)
            && !matches!(text.as_str(), "I" | "How" | "Thank" | "Thanks");
        let is_common_noun = word.is_before_punctuation() && !is_punctuation(text);
        !is_line_start(word) && (is_name || is_common_noun || is_chinese && !is_punctuation(text))
    };
    let indices = occurrence.end..occurrence.sentence.words.len();
    let addressee_count = indices.take(MAX_ADDRESSEE_WORDS).take_while(is_addressee).count();
    Some(LetterPart {
        formula,
        occurrence: Occurrence { end: occurrence.end + addressee_count, ..occurrence },
        addressee: &occurrence.following_words()[..addressee_count],
    })
}

/// Returns the last formula that starts a sentence or a line after `body_start`, and that no ordinary word continues.
fn find_closing<'a>(essay: &'a Essay<'a>, body_start: usize) -> Option<LetterPart<'a>> {
    let words = Occurrence::iter_words(essay).rev().take(CLOSING_SEARCH_WORDS);
    let candidates =
        words.filter(|word| word.span().start >= body_start && (word.start == 0 || is_line_start(*word)));
    let closings = Vec::from_iter(candidates.filter_map(|word| {
        let (occurrence, &formula) = word.iter_matches(&CLOSINGS).next()?;
        let is_continued = occurrence
            .following_words()
            .first()
            .is_some_and(|next| next.text.starts_with(char::is_lowercase) || next.text == "I");
        (!is_continued).then_some(LetterPart { formula, occurrence, addressee: &[] })
    }));
    // `Yours faithfully` is the closing even if `Thanks` follows it.
    closings.iter().rfind(|closing| closing.formula.is_formal()).or(closings.first()).copied()
}

/// Whether only whitespace precedes `word` on its line.
fn is_line_start(word: Occurrence) -> bool {
    let preceding_text = &word.essay.document.text[..word.span().start];
    let trimmed_text = preceding_text.trim_end();
    trimmed_text.is_empty() || count_line_breaks(&preceding_text[trimmed_text.len()..]) > 0
}
