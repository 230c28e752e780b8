//! The neural `Tagger`: encodes words as subword tokens, runs the network, and maps its labels to tags.

use std::sync::Arc;

use anyhow::Result;
use margin_infer::InstructionSet;
use margin_models::tokenizer;
use margin_pack::Pack;
use serde::Deserialize;
use tokenizers::models::wordpiece::WordPiece;
use tokenizers::{
    DecoderWrapper, NormalizerWrapper, PostProcessorWrapper, PreTokenizerWrapper, Tokenizer, TokenizerImpl,
};

use super::network::{HeadProbabilities, InferenceMode, Network, validate_label_count};
use super::tags::{EditTag, ErrorType, MIN_LISTED_TAG_PROBABILITY, SlotPrediction};
use super::{MAX_INPUT_TOKENS, MAX_INPUT_WORDS, SlotStates, Tagger};
use crate::error::CheckError;
use crate::pack_json::{parse_json, take_json};

const MAX_TOKENS_PER_WORD: usize = 8;
/// Both tag heads start with two labels that are not tags: "keep", and "an edit outside the vocabulary".
const RESERVED_LABEL_COUNT: usize = 2;
/// The probability from which a tag is listed in a `SlotPrediction`.
const MIN_PLAUSIBLE_PROBABILITY: f32 = 0.05;
/// From this error probability, tags down to `MIN_LISTED_TAG_PROBABILITY` are listed, for uncertain corrections.
const PROBABLE_ERROR_THRESHOLD: f32 = 0.8;

/// A tokenizer with a concrete model type, which deserializes in one pass.
type WordPieceTokenizer =
    TokenizerImpl<WordPiece, NormalizerWrapper, PreTokenizerWrapper, PostProcessorWrapper, DecoderWrapper>;

/// A sentence as input to the network.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct EncodedSentence {
    #[serde(rename = "pieces")]
    pub token_ids: Vec<i32>,
    #[serde(rename = "shapes")]
    pub token_type_ids: Vec<i32>,
    /// The index of each slot's first token.
    #[serde(rename = "slots")]
    pub slot_starts: Vec<i32>,
}

#[derive(Deserialize)]
struct SpecialTokenIds {
    #[serde(rename = "first")]
    start: i32,
    #[serde(rename = "last")]
    end: i32,
    unknown: i32,
}

/// The content of `tags.json`: the labels of each classification head.
#[derive(Deserialize)]
struct HeadLabels {
    edit: Vec<String>,
    insert: Vec<String>,
    #[serde(rename = "kind")]
    error_types: Vec<ErrorType>,
}

/// A transformer encoder with edit, insertion and error-type heads.
pub struct Detector {
    pub network: Network,
    tokenizer: Tokenizer,
    special_token_ids: SpecialTokenIds,
    edit_tags: Vec<EditTag>,
    insertion_tags: Vec<String>,
    error_types: Vec<ErrorType>,
}

impl Detector {
    /// Whether `load` takes the pack file `file_name`.
    pub fn is_required_file(file_name: &str) -> bool {
        ["tags.json", "tokenizer.json", "config.json"].contains(&file_name)
            || Network::FILE_NAMES.contains(&file_name)
    }

    pub fn load(pack: &mut Pack, instruction_set: InstructionSet) -> Result<Self> {
        let labels: HeadLabels = take_json(pack, "tags.json")?;
        let tokenizer_json = pack.take("tokenizer.json")?;
        let (network, tokenizer) = rayon::join(
            || Network::load(pack, instruction_set),
            || parse_json::<WordPieceTokenizer>(&tokenizer_json, "tokenizer.json"),
        );
        let edit_tags = labels.edit.iter().skip(RESERVED_LABEL_COUNT).map(|name| EditTag::parse(name));
        Ok(Self {
            network: network?,
            tokenizer: tokenizer?.into(),
            special_token_ids: take_json(pack, "config.json")?,
            edit_tags: edit_tags.collect::<Result<_, _>>()?,
            insertion_tags: labels.insert.into_iter().skip(RESERVED_LABEL_COUNT).collect(),
            error_types: labels.error_types,
        })
    }

    /// Encodes `words`, each given with its token type id. If the tokens exceed the model's input length, the
    /// longest words are truncated.
    pub fn encode<'a>(&self, words: impl IntoIterator<Item = (&'a str, u8)>) -> Result<EncodedSentence> {
        let tokenized_words = words
            .into_iter()
            .map(|(word, token_type_id)| Ok((self.tokenize_word(word)?, token_type_id)))
            .collect::<Result<Vec<_>>>()?;
        let fits_input = |tokens_per_word: &usize| {
            let token_counts =
                tokenized_words.iter().map(|(token_ids, _)| token_ids.len().min(*tokens_per_word));
            2 + token_counts.sum::<usize>() <= MAX_INPUT_TOKENS
        };
        let max_tokens_per_word =
            (1..=MAX_TOKENS_PER_WORD).rfind(fits_input).ok_or(CheckError::TooManyWords {
                word_count: tokenized_words.len(),
                max_word_count: MAX_INPUT_WORDS,
            })?;

        let mut sentence = EncodedSentence {
            token_ids: vec![self.special_token_ids.start],
            token_type_ids: vec![0],
            slot_starts: vec![],
        };
        for (token_ids, token_type_id) in
            tokenized_words.into_iter().chain([(vec![self.special_token_ids.end], 0)])
        {
            sentence.slot_starts.push(sentence.token_ids.len() as i32);
            sentence.token_ids.extend(token_ids.into_iter().take(max_tokens_per_word));
            sentence.token_type_ids.resize(sentence.token_ids.len(), token_type_id.into());
        }
        Ok(sentence)
    }

    fn tokenize_word(&self, word: &str) -> Result<Vec<i32>> {
        let token_ids = tokenizer::encode_text(&self.tokenizer, word)?;
        Ok(if token_ids.is_empty() { vec![self.special_token_ids.unknown] } else { token_ids })
    }

    fn decode_slot(&self, heads: HeadProbabilities) -> Result<SlotPrediction<'_>> {
        let type_probabilities = heads.error_types;
        validate_label_count("error type", type_probabilities, self.error_types.len())?;
        if let Some([edit_probabilities, insertion_probabilities]) = heads.tags {
            validate_label_count("edit", edit_probabilities, RESERVED_LABEL_COUNT + self.edit_tags.len())?;
            validate_label_count(
                "insert",
                insertion_probabilities,
                RESERVED_LABEL_COUNT + self.insertion_tags.len(),
            )?;
        }
        // After an early exit, both tag heads predict "keep".
        let [edit_probabilities, insertion_probabilities] = heads.tags.unwrap_or([&[1.0]; 2]);
        let best_type_label = (1..type_probabilities.len())
            .max_by(|&left, &right| type_probabilities[left].total_cmp(&type_probabilities[right]));
        let error_probability = 1.0 - type_probabilities[0];
        let min_probability = if error_probability >= PROBABLE_ERROR_THRESHOLD {
            MIN_LISTED_TAG_PROBABILITY
        } else {
            MIN_PLAUSIBLE_PROBABILITY
        };
        Ok(SlotPrediction {
            edits: list_plausible_tags(edit_probabilities, min_probability, |index| &self.edit_tags[index]),
            insertions: list_plausible_tags(insertion_probabilities, min_probability, |index| {
                self.insertion_tags[index].as_str()
            }),
            error_probability,
            error_type: best_type_label.map_or(ErrorType::Other, |label| self.error_types[label]),
            is_insertion_likely: insertion_probabilities[0] < edit_probabilities[0],
        })
    }
}

impl Tagger for Detector {
    fn predict(
        &self,
        words: &[&str],
        token_type_ids: &[u8],
        inference_mode: InferenceMode,
    ) -> Result<Vec<SlotPrediction<'_>>> {
        let sentence = self.encode(words.iter().copied().zip(token_type_ids.iter().copied()))?;
        self.network.run(&sentence, inference_mode, |heads| self.decode_slot(heads))
    }

    fn compute_slot_states(&self, words: &[&str], token_type_ids: &[u8]) -> Result<Option<Arc<SlotStates>>> {
        let sentence = self.encode(words.iter().copied().zip(token_type_ids.iter().copied()))?;
        self.network.get_slot_states(&sentence).map(Some)
    }

    fn embed(&self, words: &[&str]) -> Result<Vec<Vec<f32>>> {
        let mut embeddings = self.network.embed_tokens(&self.encode(words.iter().map(|word| (*word, 0)))?)?;
        // The first and last are those of the special tokens.
        embeddings.pop();
        embeddings.remove(0);
        Ok(embeddings)
    }
}

/// Lists the tags of one head that have at least `min_probability`, most probable first.
fn list_plausible_tags<T>(
    probabilities: &[f32],
    min_probability: f32,
    get_tag: impl Fn(usize) -> T,
) -> Vec<(T, f32)> {
    if 1.0 - probabilities[0] < MIN_PLAUSIBLE_PROBABILITY {
        return vec![];
    }
    let mut tags: Vec<_> = probabilities[RESERVED_LABEL_COUNT..]
        .iter()
        .enumerate()
        .filter(|(_, probability)| **probability >= min_probability)
        .map(|(index, &probability)| (get_tag(index), probability))
        .collect();
    tags.sort_by(|(_, left), (_, right)| right.total_cmp(left));
    tags
}
