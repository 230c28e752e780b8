//! The input that all observation rules share.

use std::ops::Range;

use margin_text::word::{Attachment, Word};
use margin_types::observation::{Genre, Observation, ObservationRule};
use margin_types::{ErrorKind, Language, Message, Settings};

use super::letter_parts::LetterParts;
use super::occurrence::Occurrence;
use crate::essay::{Essay, Sentence};

pub struct Context<'a> {
    pub essay: &'a Essay<'a>,
    pub genre: Option<Genre>,
    pub settings: &'a Settings,
    /// A Chinese character counts as one word.
    pub word_count: usize,
    pub letter_parts: LetterParts<'a>,
    /// The sorted, disjoint byte ranges of quotations and dialogue.
    quotations: Vec<Range<usize>>,
}

impl<'a> Context<'a> {
    pub fn new(essay: &'a Essay<'a>, genre: Option<Genre>, settings: &'a Settings) -> Self {
        let find_in_paragraph = |paragraph| find_quotations(&essay.document.text, paragraph);
        Self {
            essay,
            genre,
            settings,
            word_count: essay.sentences.iter().map(Sentence::count_words).sum(),
            letter_parts: LetterParts::find(essay),
            quotations: essay.iter_paragraphs().flat_map(find_in_paragraph).collect(),
        }
    }

    pub fn is_chinese(&self) -> bool {
        self.essay.document.language == Language::Chinese
    }

    pub fn get_text(&self, span: Range<usize>) -> &'a str {
        &self.essay.document.text[span]
    }

    /// Whether `word` is in a quotation or in dialogue, whose style is not the writer's own.
    pub fn is_quoted(&self, word: &Word) -> bool {
        let index = self.quotations.partition_point(|quotation| quotation.end <= word.span.start);
        self.quotations.get(index).is_some_and(|quotation| quotation.start <= word.span.start)
    }

    /// Iterates over the words that are not quoted, each as an occurrence of one word.
    pub fn iter_unquoted_words(&self) -> impl Iterator<Item = Occurrence<'a>> {
        Occurrence::iter_words(self.essay).filter(|occurrence| !self.is_quoted(occurrence.first_word()))
    }

    /// Whether a finding changes the words in `span`, and not only their case or the punctuation beside them.
    pub fn has_word_finding(&self, span: &Range<usize>) -> bool {
        use ErrorKind::*;
        let mut findings = self.essay.get_findings_in(span).iter();
        findings.any(|finding| !matches!(finding.kind, Punctuation | Capitalisation | SentenceBoundary))
    }
}

/// Creates an observation with no related spans and no alternatives.
pub fn create_observation(rule: ObservationRule, span: Range<usize>, message: Message) -> Observation {
    Observation { rule, span, related_spans: vec![], message, alternatives: vec![] }
}

/// Converts the Simplified characters in `text` to the script of `essay`.
pub fn convert_script(essay: &Essay, text: &str) -> String {
    let Some(lexicon) = essay.checker.chinese_lexicon() else { return text.into() };
    String::from_iter(essay.document.script.convert_from_simplified(&Vec::from_iter(text.chars()), lexicon))
}

/// A quotation that is not closed ends with `paragraph`. A paragraph that starts with a dash is dialogue.
fn find_quotations(text: &str, paragraph: &[Sentence]) -> Vec<Range<usize>> {
    let (start, end) = (paragraph[0].span.start, paragraph[paragraph.len() - 1].span.end);
    let is_after_hyphen = text[..start].trim_end_matches(' ').ends_with('-');
    if is_after_hyphen || text[start..].starts_with(['–', '—']) {
        return Vec::from_iter(Some(start..end));
    }
    let mut quotations = Vec::new();
    let mut open_quotation: Option<(usize, &str)> = None;
    for word in paragraph.iter().flat_map(|sentence| sentence.words) {
        match open_quotation {
            Some((start, closing_mark)) if word.text == closing_mark => {
                quotations.push(start..word.span.end);
                open_quotation = None;
            }
            Some(_) => {}
            None => open_quotation = get_closing_mark(word).map(|mark| (word.span.start, mark)),
        }
    }
    quotations.extend(open_quotation.map(|(start, _)| start..end));
    quotations
}

/// Returns the mark that closes the quotation that `word` opens, if it opens one.
fn get_closing_mark(word: &Word) -> Option<&'static str> {
    Some(match word.text.as_str() {
        "\"" => "\"",
        "'" if word.attachment == Attachment::Right => "'",
        "“" => "”",
        "‘" => "’",
        "「" => "」",
        "『" => "』",
        "《" => "》",
        "«" => "»",
        _ => return None,
    })
}
