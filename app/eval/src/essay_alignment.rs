//! Aligns untokenized essays with an M2 file and projects their corrections onto its sentences, so that
//! end-to-end checking and tokenized correction are scored against the same gold edits.

use std::ops::Range;
use std::vec;

use margin_text::english::split_words;
use margin_types::{Finding, apply_findings};

use crate::EvalError;
use crate::m2::AnnotatedSentence;

#[derive(Clone, Copy)]
struct CorpusToken<'a> {
    text: &'a str,
    sentence_index: usize,
}

struct AlignedToken<'a> {
    token: CorpusToken<'a>,
    /// The byte range in the essay.
    span: Range<usize>,
}

/// An essay with the location of each of its M2 tokens.
pub struct AlignedEssay<'a> {
    pub text: String,
    tokens: Vec<AlignedToken<'a>>,
}

/// A token of the corrected text, assigned to an M2 sentence.
pub struct HypothesisToken {
    text: String,
    sentence_index: usize,
}

/// Assigns the tokens of an M2 file to consecutive essays.
pub struct EssayAligner<'a> {
    remaining_tokens: vec::IntoIter<CorpusToken<'a>>,
}

impl<'a> EssayAligner<'a> {
    pub fn new(sentences: &'a [AnnotatedSentence]) -> Self {
        let mut tokens = Vec::new();
        for (sentence_index, sentence) in sentences.iter().enumerate() {
            tokens.extend(sentence.tokens().map(|text| CorpusToken { text, sentence_index }));
        }
        Self { remaining_tokens: tokens.into_iter() }
    }

    /// Consumes M2 tokens until they cover `essay_text`. Punctuation need not match, because corpora normalize
    /// curly quotation marks.
    pub fn align_essay(&mut self, essay_text: String) -> Result<AlignedEssay<'a>, EvalError> {
        let mut characters =
            essay_text.char_indices().filter(|(_, character)| !character.is_whitespace()).peekable();
        let mut tokens = Vec::new();
        while let Some(&(start, _)) = characters.peek() {
            let token =
                self.remaining_tokens.next().ok_or(EvalError::UnalignedEssayText { offset: start })?;
            let mut end = start;
            for expected in token.text.chars() {
                let (offset, actual) = characters
                    .next()
                    .filter(|(_, actual)| *actual == expected || !expected.is_alphanumeric())
                    .ok_or_else(|| EvalError::EssayTokenMismatch {
                        token: token.text.into(),
                        sentence_number: token.sentence_index + 1,
                    })?;
                end = offset + actual.len_utf8();
            }
            tokens.push(AlignedToken { token, span: start..end });
        }
        Ok(AlignedEssay { text: essay_text, tokens })
    }

    /// Fails if any M2 token was not assigned to an essay.
    pub fn finish(mut self) -> Result<(), EvalError> {
        match self.remaining_tokens.next() {
            Some(token) => Err(EvalError::UnalignedM2Sentence { sentence_number: token.sentence_index + 1 }),
            None => Ok(()),
        }
    }
}

impl AlignedEssay<'_> {
    /// Applies the first replacement of each of `findings`, which must be sorted by offset. Unedited tokens keep
    /// the corpus's tokenization, and edited spans are tokenized again.
    pub fn apply_findings(&self, findings: &[Finding]) -> Vec<HypothesisToken> {
        let mut corrections = findings.iter().filter(|finding| finding.correction().is_some()).peekable();
        let mut source_tokens = self.tokens.iter().peekable();
        let mut hypothesis_tokens = Vec::new();
        while let Some(first) = source_tokens.next() {
            let mut span = first.span.clone();
            let mut covered_tokens = vec![first.token];
            let mut applied_corrections = Vec::new();
            while let Some(correction) = corrections.next_if(|correction| correction.span.start < span.end) {
                span = span.start.min(correction.span.start)..span.end.max(correction.span.end);
                while let Some(aligned) = source_tokens.next_if(|aligned| aligned.span.start < span.end) {
                    span.end = span.end.max(aligned.span.end);
                    covered_tokens.push(aligned.token);
                }
                applied_corrections.push(correction);
            }
            if applied_corrections.is_empty() {
                let CorpusToken { text, sentence_index } = first.token;
                hypothesis_tokens.push(HypothesisToken { text: text.into(), sentence_index });
            } else {
                let corrected_text = apply_findings(&self.text, span, applied_corrections);
                hypothesis_tokens.extend(retokenize_span(&corrected_text, &covered_tokens));
            }
        }
        hypothesis_tokens
    }
}

/// Tokenizes `corrected_text`, which replaces the non-empty `source_tokens`. If those cross a sentence boundary,
/// the last sentence keeps as many tokens as it had.
fn retokenize_span(corrected_text: &str, source_tokens: &[CorpusToken]) -> Vec<HypothesisToken> {
    let words = split_words(corrected_text);
    let first_sentence_index = source_tokens[0].sentence_index;
    let last_sentence_index = source_tokens[source_tokens.len() - 1].sentence_index;
    let trailing_count =
        source_tokens.iter().filter(|token| token.sentence_index == last_sentence_index).count();
    let boundary = words.len().saturating_sub(trailing_count);
    words
        .into_iter()
        .enumerate()
        .map(|(index, word)| HypothesisToken {
            text: word.text,
            sentence_index: if index < boundary { first_sentence_index } else { last_sentence_index },
        })
        .collect()
}

/// Joins `tokens` into one tokenized line for each of the M2 file's `sentence_count` sentences.
pub fn build_hypotheses(
    tokens: impl IntoIterator<Item = HypothesisToken>,
    sentence_count: usize,
) -> Vec<String> {
    let mut tokens_by_sentence = vec![Vec::new(); sentence_count];
    for token in tokens {
        tokens_by_sentence[token.sentence_index].push(token.text);
    }
    tokens_by_sentence.iter().map(|tokens| tokens.join(" ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::m2::parse_sentences;

    const M2_TEXT: &str = "S It 's late .\n\nS We left .\n";

    #[test]
    fn an_essay_without_findings_keeps_the_corpus_tokenization() {
        let sentences = parse_sentences(M2_TEXT).unwrap();
        let mut aligner = EssayAligner::new(&sentences);
        let essay = aligner.align_essay("It’s late.\nWe left.".into()).unwrap();
        assert_eq!(aligner.finish(), Ok(()));
        assert_eq!(build_hypotheses(essay.apply_findings(&[]), 2), ["It 's late .", "We left ."]);
    }

    #[test]
    fn errors_locate_the_first_misalignment() {
        let sentences = parse_sentences(M2_TEXT).unwrap();
        for (essay_text, expected) in [
            ("It's early.", EvalError::EssayTokenMismatch { token: "late".into(), sentence_number: 1 }),
            ("It's late.", EvalError::UnalignedM2Sentence { sentence_number: 2 }),
            ("It's late. We left. Bye.", EvalError::UnalignedEssayText { offset: 20 }),
        ] {
            let mut aligner = EssayAligner::new(&sentences);
            let result = aligner.align_essay(essay_text.into()).and_then(|_| aligner.finish());
            assert_eq!(result, Err(expected));
        }
    }
}
