//! A SentenceBERT encoder. It encodes a text of any length, one window at a time.

use std::iter;
use std::ops::Range;

use anyhow::Result;
use margin_models::decoding::TokenId;
use margin_models::math::{normalized_sum, sum_vectors};
use margin_models::{Bert, TransformerConfig, tokenizer};
use margin_pack::Pack;
use margin_text::english::sentences::split_sentences;
use margin_text::english::{Lexicon, split_words};
use margin_text::terms::{Term, extract_terms};
use margin_text::word::Word;
use margin_types::PretrainedPack;
use serde::Deserialize;
use tokenizers::Tokenizer;

use crate::contradiction::ContradictionClassifier;
use crate::encoded_text::{EncodedSentence, EncodedText, EncodedWindow};
use crate::error::{SemanticsError, parse_json};
use crate::essay_analysis::CoverageWeights;
use crate::segmentation::split_into_windows;

const MODEL_CONFIG_FILE: &str = "config.json";
const SENTENCE_BERT_CONFIG_FILE: &str = "sentence_bert_config.json";
/// The start token and the end token of each window.
const SPECIAL_TOKEN_COUNT: usize = 2;

#[derive(Deserialize)]
struct SentenceBertConfig {
    max_seq_length: usize,
}

/// A sentence encoder, with the contradiction classifier and the coverage weights that were fitted to its embeddings.
pub struct Encoder {
    model: Bert,
    tokenizer: Tokenizer,
    start_token_id: TokenId,
    end_token_id: TokenId,
    /// Maximum number of tokens in a window, excluding special tokens.
    window_capacity: usize,
    pub(crate) contradiction_classifier: ContradictionClassifier,
    pub(crate) coverage_weights: CoverageWeights,
}

impl Encoder {
    /// Loads the model in `pack`. `pack_id` selects the fitted weights.
    pub fn load(mut pack: Pack, pack_id: PretrainedPack) -> Result<Self> {
        let config: TransformerConfig = parse_json(MODEL_CONFIG_FILE, &pack.take(MODEL_CONFIG_FILE)?)?;
        let SentenceBertConfig { max_seq_length } =
            parse_json(SENTENCE_BERT_CONFIG_FILE, &pack.take(SENTENCE_BERT_CONFIG_FILE)?)?;
        let max_position_embeddings = config.max_position_embeddings;
        if max_seq_length <= SPECIAL_TOKEN_COUNT || max_seq_length > max_position_embeddings {
            return Err(
                SemanticsError::InvalidMaxSequenceLength { max_seq_length, max_position_embeddings }.into()
            );
        }
        let model =
            Bert::new(&pack.take("model.safetensors")?, &config, |_, hidden_states| Ok(hidden_states))?;
        let tokenizer = tokenizer::load_tokenizer(&pack.take("tokenizer.json")?)?;
        let special_tokens = tokenizer.encode_fast("", true).map_err(SemanticsError::Tokenization)?;
        let [start_token_id, end_token_id] = *special_tokens.get_ids() else {
            return Err(
                SemanticsError::UnexpectedSpecialTokenCount { token_count: special_tokens.len() }.into()
            );
        };
        Ok(Self {
            model,
            tokenizer,
            start_token_id: start_token_id as TokenId,
            end_token_id: end_token_id as TokenId,
            window_capacity: max_seq_length - SPECIAL_TOKEN_COUNT,
            contradiction_classifier: ContradictionClassifier::load(pack_id)?,
            coverage_weights: CoverageWeights::load(pack_id)?,
        })
    }

    /// Adds the start and end tokens to `token_ids`, and returns the last hidden layer with one row per token.
    pub fn compute_hidden_states(&self, token_ids: &[TokenId]) -> Result<margin_infer::Output> {
        let input_ids = [&[self.start_token_id], token_ids, &[self.end_token_id]].concat();
        let output = self.model.run(&input_ids, None)?;
        Ok(output)
    }

    /// Computes the mean-pooled embeddings of `text`. Where possible, a window ends at a sentence boundary, or else
    /// at a word boundary.
    pub(crate) fn encode_text(&self, text: &str, lexicon: &Lexicon) -> Result<EncodedText> {
        let encoding = self.tokenizer.encode(text, false).map_err(SemanticsError::Tokenization)?;
        let token_ids: Vec<TokenId> = encoding.get_ids().iter().map(|&id| id as TokenId).collect();
        let token_offsets = encoding.get_offsets();
        let token_ends: Vec<usize> = token_offsets.iter().map(|&(_, end)| end).collect();

        let words = split_words(text);
        let sentences: Vec<&[Word]> =
            split_sentences(text, &words).into_iter().map(|sentence| &words[sentence.word_range]).collect();
        let find_first_token = |word: &Word| find_token_range(token_offsets, &word.span).start;
        let sentence_starts: Vec<usize> =
            sentences.iter().map(|sentence| find_first_token(&sentence[0])).collect();
        let word_starts: Vec<usize> = words.iter().map(find_first_token).collect();
        let mut remaining_terms = sentences
            .iter()
            .enumerate()
            .flat_map(|(sentence_index, sentence)| {
                let sentence_terms = extract_terms(text, sentence, &token_ends, lexicon);
                sentence_terms.into_iter().map(move |term| SentenceTerm { sentence_index, term })
            })
            .peekable();

        let mut window_sums = Vec::new();
        let mut windows = Vec::new();
        let mut first_term_index = 0;
        for window in
            split_into_windows(token_ids.len(), self.window_capacity, &[&sentence_starts, &word_starts])
        {
            let output = self.compute_hidden_states(&token_ids[window.clone()])?;
            let values = output.values()?;
            let hidden_size = values.len() / (window.len() + SPECIAL_TOKEN_COUNT);
            let rows: Vec<&[f32]> = values.chunks_exact(hidden_size).collect();
            let pool_span = |span: &Range<usize>| {
                let tokens = find_token_range(token_offsets, span);
                // Row 0 belongs to the start token.
                normalized_sum(
                    (tokens.start..tokens.end.min(window.end)).map(|index| rows[1 + index - window.start]),
                )
            };
            let starts_in_window =
                |entry: &SentenceTerm| find_token_range(token_offsets, &entry.term.span).start < window.end;
            let window_terms: Vec<_> = iter::from_fn(|| remaining_terms.next_if(starts_in_window)).collect();
            window_sums.push(sum_vectors(rows.iter().copied()));
            windows.push(EncodedWindow {
                embedding: normalized_sum(rows.iter().copied()),
                token_embeddings: rows.iter().map(|row| normalized_sum([*row])).collect(),
                sentences: window_terms
                    .chunk_by(|left, right| left.sentence_index == right.sentence_index)
                    .map(|entries| pool_sentence(entries, pool_span))
                    .collect(),
                first_term_index,
            });
            first_term_index += window_terms.len();
        }
        Ok(EncodedText { embedding: normalized_sum(window_sums.iter().map(Vec::as_slice)), windows })
    }
}

struct SentenceTerm {
    sentence_index: usize,
    term: Term,
}

/// Returns the indices of the tokens that overlap the byte range `span`.
fn find_token_range(token_offsets: &[(usize, usize)], span: &Range<usize>) -> Range<usize> {
    let first_index = token_offsets.partition_point(|&(_, end)| end <= span.start);
    let end_index = token_offsets.partition_point(|&(start, _)| start < span.end);
    first_index..end_index
}

/// Builds a sentence from the non-empty `entries`. `pool_span` returns the embedding of a byte range.
fn pool_sentence(entries: &[SentenceTerm], pool_span: impl Fn(&Range<usize>) -> Vec<f32>) -> EncodedSentence {
    let span = entries[0].term.span.start..entries[entries.len() - 1].term.span.end;
    EncodedSentence {
        embedding: pool_span(&span),
        term_embeddings: entries.iter().map(|entry| pool_span(&entry.term.span)).collect(),
        terms: entries.iter().map(|entry| entry.term.clone()).collect(),
    }
}
