//! An essay as a list of independently encoded sentences.

use std::ops::Range;
use std::rc::Rc;

use margin_models::math::{dot_product, normalized_sum, sum_vectors};
use margin_text::word::count_line_breaks;
use margin_types::semantics::EssaySentence;

use crate::encoded_text::{EncodedTerm, EncodedText};

/// A sentence with fewer content terms, such as a greeting, is never reported as off topic or repeated.
const MIN_SUBSTANTIAL_TERMS: usize = 3;

/// A sentence of the essay, or a part of it that is not copied from the task, with its embeddings.
pub struct Segment<'a> {
    pub text: &'a str,
    /// The byte range in the essay.
    pub span: Range<usize>,
    pub encoding: Rc<EncodedText>,
}

impl Segment<'_> {
    pub fn to_quote(&self) -> EssaySentence {
        EssaySentence { span: self.span.clone(), text: self.text.into() }
    }

    pub fn compute_cosine(&self, segment: &Self) -> f32 {
        dot_product(&self.encoding.embedding, &segment.encoding.embedding)
    }

    /// Returns the content words and numbers.
    pub fn content_terms(&self) -> impl Iterator<Item = EncodedTerm<'_>> {
        self.encoding.content_terms()
    }

    pub fn is_substantial(&self) -> bool {
        self.content_terms().count() >= MIN_SUBSTANTIAL_TERMS
    }
}

pub struct EncodedEssay<'a> {
    text: &'a str,
    /// Every sentence, whether or not it is copied from the task.
    pub quotes: Vec<EssaySentence>,
    /// The learner's own text.
    pub sentences: Vec<Segment<'a>>,
    /// The sum of the sentence embeddings.
    pub embedding_sum: Vec<f32>,
    /// `embedding_sum` at unit length, which represents the essay's overall topic.
    pub centroid: Vec<f32>,
}

impl<'a> EncodedEssay<'a> {
    pub fn new(text: &'a str, quotes: Vec<EssaySentence>, sentences: Vec<Segment<'a>>) -> Self {
        let embedding_sum = sum_vectors(sentences.iter().map(|sentence| &sentence.encoding.embedding[..]));
        let centroid = normalized_sum([&embedding_sum[..]]);
        Self { text, quotes, sentences, embedding_sum, centroid }
    }

    pub fn has_copied_text(&self) -> bool {
        !self.quotes.iter().map(|quote| &quote.span).eq(self.sentences.iter().map(|sentence| &sentence.span))
    }

    /// Whether only spaces separate the sentences of `window`, so that it spans no line break and no copied text.
    pub fn is_contiguous(&self, window: &[Segment]) -> bool {
        window.array_windows().all(|[left, right]| {
            let gap = &self.text[left.span.end..right.span.start];
            gap.trim().is_empty() && count_line_breaks(gap) == 0
        })
    }

    /// Returns the text from the first to the last sentence of the non-empty `window`.
    pub fn quote_window(&self, window: &[Segment]) -> EssaySentence {
        let span = window[0].span.start..window[window.len() - 1].span.end;
        EssaySentence { text: self.text[span.clone()].into(), span }
    }
}
