//! An annotated document, grouped into sentences and paragraphs.

use std::ops::Range;

use margin_checker::english::syntax::{ParsedSentence, Token};
use margin_checker::{AnnotatedDocument, Checker, PassageAnnotation};
use margin_text::document::{Document, Passage};
use margin_text::word::{Word, count_line_breaks};
use margin_types::Finding;
use margin_types::statistics::count_words;

use crate::phrases::get_span;

/// A checked text.
pub struct Essay<'a> {
    pub document: &'a Document,
    /// The sentences in the checker's language, in order.
    pub sentences: Vec<Sentence<'a>>,
    /// In order and without overlaps.
    pub findings: &'a [Finding],
    pub checker: &'a Checker,
}

pub struct Sentence<'a> {
    pub words: &'a [Word],
    /// The byte range from the first word to the last.
    pub span: Range<usize>,
    pub text: &'a str,
    /// Whether it is a title, list item, greeting or signature, which needs no final punctuation.
    pub is_standalone_line: bool,
    /// It increases at every line break between two sentences.
    pub paragraph_index: usize,
    /// A long sentence has several passages. Only English passages with prose have an annotation.
    pub passages: Vec<(&'a Passage, Option<&'a PassageAnnotation>)>,
}

impl<'a> Essay<'a> {
    pub fn new(annotated: &'a AnnotatedDocument, findings: &'a [Finding], checker: &'a Checker) -> Self {
        let document = &annotated.document;
        let passages =
            Vec::from_iter(document.passages.iter().zip(annotated.annotations.iter().map(Option::as_deref)));
        let mut sentences = Vec::new();
        let mut paragraph_index = 0;
        // Only the later windows of a long sentence have context before their target.
        for passages in passages.chunk_by(|_, (next, _)| next.context_range.start < next.target_range.start) {
            let (first, last) = (passages[0].0, passages[passages.len() - 1].0);
            let start = first.target_range.start;
            paragraph_index +=
                usize::from(start > 0 && count_line_breaks(document.get_gap_before(start)) > 0);
            if first.language == document.language {
                let words = &document.words[start..last.target_range.end];
                let span = get_span(words);
                sentences.push(Sentence {
                    words,
                    text: &document.text[span.clone()],
                    span,
                    is_standalone_line: first.is_fragment,
                    paragraph_index,
                    passages: passages.to_vec(),
                });
            }
        }
        Self { document, sentences, findings, checker }
    }

    pub fn iter_paragraphs(&self) -> impl Iterator<Item = &[Sentence<'a>]> {
        self.sentences.chunk_by(|previous, next| previous.paragraph_index == next.paragraph_index)
    }

    /// Returns the findings that overlap the byte range `span`.
    pub fn get_findings_in(&self, span: &Range<usize>) -> &'a [Finding] {
        let start = self.findings.partition_point(|finding| finding.span.end <= span.start);
        let end = self.findings.partition_point(|finding| finding.span.start < span.end);
        &self.findings[start..end.max(start)]
    }
}

impl<'a> Sentence<'a> {
    /// Counts words as a word limit does: no punctuation, and a contraction as one.
    pub fn count_words(&self) -> usize {
        count_words(self.text)
    }

    /// Returns the parse, whose token indices are those of `words`. A sentence of several passages has none.
    pub fn get_parse(&self) -> Option<&'a ParsedSentence> {
        match self.passages[..] {
            [(_, annotation)] => annotation.map(|annotation| &annotation.sentence),
            _ => None,
        }
    }

    /// Iterates over the annotated words, each with its token in the parse of its passage.
    pub fn iter_tokens(&self) -> impl Iterator<Item = (&'a Word, Token<'a>)> {
        let sentence_start = self.passages[0].0.target_range.start;
        let words = self.words;
        self.passages.iter().flat_map(move |&(passage, annotation)| {
            passage.target_range.clone().filter_map(move |index| {
                let token = annotation?.sentence.get_token(index - passage.context_range.start)?;
                Some((&words[index - sentence_start], token))
            })
        })
    }
}
