//! The encoder's output: unit-length embeddings of a text and of its windows, sentences, terms and tokens.

use margin_models::math::dot_product;
use margin_text::terms::Term;

/// The number of another text's windows that each window is matched with. The limit keeps matching time linear in
/// the text length.
const MAX_NEAREST_WINDOWS: usize = 4;

/// The embeddings of one text. A text without tokens has no windows and an empty `embedding`.
pub struct EncodedText {
    pub embedding: Vec<f32>,
    pub windows: Vec<EncodedWindow>,
}

/// The part of a text that one forward pass encodes.
pub struct EncodedWindow {
    pub embedding: Vec<f32>,
    /// One embedding per token, including the start and end tokens.
    pub token_embeddings: Vec<Vec<f32>>,
    pub sentences: Vec<EncodedSentence>,
    /// The number of terms in the preceding windows.
    pub first_term_index: usize,
}

/// A sentence, or the part of a sentence that lies in one window.
pub struct EncodedSentence {
    pub embedding: Vec<f32>,
    pub terms: Vec<Term>,
    /// One embedding per term.
    pub term_embeddings: Vec<Vec<f32>>,
}

pub struct EncodedTerm<'a> {
    /// The index among the terms of the entire text.
    pub index: usize,
    pub term: &'a Term,
    pub embedding: &'a [f32],
}

impl EncodedText {
    /// Returns the windows that are most similar to `query`, by descending similarity.
    pub fn find_nearest_windows(&self, query: &EncodedWindow) -> Vec<&EncodedWindow> {
        let mut scored_windows: Vec<_> = self
            .windows
            .iter()
            .map(|window| (window, dot_product(&window.embedding, &query.embedding)))
            .collect();
        scored_windows.sort_by(|(_, left), (_, right)| right.total_cmp(left));
        scored_windows.into_iter().take(MAX_NEAREST_WINDOWS).map(|(window, _)| window).collect()
    }

    pub fn terms(&self) -> impl Iterator<Item = EncodedTerm<'_>> {
        self.windows.iter().flat_map(EncodedWindow::terms)
    }

    /// Returns the content words and numbers.
    pub fn content_terms(&self) -> impl Iterator<Item = EncodedTerm<'_>> {
        self.terms().filter(|encoded| encoded.term.is_content_or_number())
    }

    pub fn sentences(&self) -> impl Iterator<Item = &EncodedSentence> {
        self.windows.iter().flat_map(|window| &window.sentences)
    }
}

impl EncodedWindow {
    pub fn terms(&self) -> impl Iterator<Item = EncodedTerm<'_>> {
        self.sentences
            .iter()
            .flat_map(|sentence| sentence.terms.iter().zip(&sentence.term_embeddings))
            .zip(self.first_term_index..)
            .map(|((term, embedding), index)| EncodedTerm { index, term, embedding })
    }
}
