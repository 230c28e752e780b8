//! The corrector applied to one passage: generates edits, and scores the edits of other systems.

use std::ops::Range;

use anyhow::Result;
use margin_models::decoding::{PrefixCache, TokenId};
use margin_models::t5::ConditionedDecoder;
use margin_text::edit::{Edit, apply_edits};
use margin_text::english::detokenizer::detokenize;
use margin_text::english::{Lexicon, alignment};

use super::Corrector;
use super::template::format_template;
use crate::english::edit_filter;
use crate::passage::{PLACEHOLDER_WORD, PassageInput};

/// The model was trained on up to 128 tokens, and still copies its input reliably somewhat beyond that.
const MAX_INPUT_TOKENS: usize = 160;
/// The number of tokens after an edit that count towards its likelihood. Later ones add little information, and each
/// costs a decoder row.
const LOOKAHEAD_TOKENS: usize = 2;

pub struct CorrectorSession<'a> {
    pub corrector: &'a Corrector,
    lexicon: &'a Lexicon,
    input: &'a PassageInput,
    /// Each word of `input` as the model sees it. An unencodable symbol is an empty string.
    pub words: Vec<&'a str>,
}

impl<'a> CorrectorSession<'a> {
    /// Returns `None` if `input` has no prose, or more than `MAX_INPUT_TOKENS` tokens.
    pub fn new(
        corrector: &'a Corrector,
        lexicon: &'a Lexicon,
        input: &'a PassageInput,
    ) -> Result<Option<Self>> {
        let words = input
            .to_model_words()
            .into_iter()
            .map(|word| corrector.replace_unencodable_word(word))
            .collect::<Result<_>>()?;
        let session = Self { corrector, lexicon, input, words };
        Ok((input.has_prose() && session.tokenize_with_edits([])?.len() <= MAX_INPUT_TOKENS)
            .then_some(session))
    }

    /// Returns, for each slot, whether it lies in one of `slot_ranges`.
    pub fn create_flags(&self, slot_ranges: &[Range<usize>]) -> Vec<bool> {
        (0..=self.words.len())
            .map(|slot_index| slot_ranges.iter().any(|range| range.contains(&slot_index)))
            .collect()
    }

    /// Encodes the detection template in which the slots of `flags` are flagged.
    pub fn encode_template(&self, flags: &[bool]) -> Result<PrefixCache<ConditionedDecoder<'a>>> {
        self.corrector.create_prefix_cache(&format_template(&self.words, flags))
    }

    /// Returns the token ids of the sentence after `edits`.
    pub fn tokenize_with_edits<'e>(
        &'e self,
        edits: impl IntoIterator<Item = &'e Edit>,
    ) -> Result<Vec<TokenId>> {
        self.corrector.tokenize(&detokenize(&apply_edits(&self.words, edits)))
    }

    /// Decodes greedily, and returns the allowed edits between the passage and the output.
    pub fn generate_edits(&self, prefix_cache: &mut PrefixCache<ConditionedDecoder>) -> Result<Vec<Edit>> {
        let source_words: Vec<&str> = self.words.iter().copied().filter(|word| !word.is_empty()).collect();
        let Some(generated_words) = self.corrector.generate_correction(prefix_cache, &source_words)? else {
            return Ok(vec![]);
        };
        let mut edits = self.align_generation(0..self.words.len(), &generated_words);
        edits.retain(|edit| self.is_edit_allowed(edit));
        Ok(edits)
    }

    /// Returns the edits from the words in `word_range`, as the model saw them, to `generated_words`.
    pub fn align_generation(&self, word_range: Range<usize>, generated_words: &[String]) -> Vec<Edit> {
        let word_indices: Vec<usize> =
            word_range.clone().filter(|&index| !self.words[index].is_empty()).collect();
        let source_words: Vec<&str> = word_indices.iter().map(|&index| self.words[index]).collect();
        let to_passage_indices = |edit: Edit| {
            let start = word_indices.get(edit.word_range.start).copied().unwrap_or(word_range.end);
            let end =
                if edit.word_range.is_empty() { start } else { word_indices[edit.word_range.end - 1] + 1 };
            Edit { word_range: start..end, replacement: edit.replacement }
        };
        alignment::extract_edits(&source_words, &apply_edits(generated_words, []), self.lexicon)
            .into_iter()
            .map(to_passage_indices)
            .collect()
    }

    /// Whether a generated edit may be offered. It must not change a word that the model did not see, nor insert
    /// beside an omitted symbol.
    pub fn is_edit_allowed(&self, edit: &Edit) -> bool {
        let Range { start, end } = edit.word_range;
        let original_words = &self.words[start..end];
        let surrounding_words = &self.words[start.saturating_sub(1)..self.words.len().min(end + 1)];
        self.input.words[start..end] == *original_words
            && detokenize(original_words) != detokenize(&edit.replacement)
            && !(original_words.is_empty() && surrounding_words.contains(&""))
            && (original_words.contains(&PLACEHOLDER_WORD)
                || edit.replacement.iter().all(|word| word != PLACEHOLDER_WORD))
            && edit_filter::is_edit_allowed(self.input, edit, self.lexicon)
    }

    /// Returns, for each of `candidates`, the log-likelihood ratio of the sentence with it to the sentence without it.
    /// The `context_edits` that do not conflict with the candidate are applied in both.
    pub fn compute_log_likelihood_ratios(
        &self,
        prefix_cache: &mut PrefixCache<ConditionedDecoder>,
        context_edits: &[Edit],
        candidates: &[Edit],
    ) -> Result<Vec<f32>> {
        let mut sequences = Vec::new();
        for candidate in candidates {
            let compatible_edits = context_edits.iter().filter(|edit| !edit.conflicts_with(candidate));
            let edited_ids = self.tokenize_with_edits(compatible_edits.clone().chain([candidate]))?;
            let baseline_ids = self.tokenize_with_edits(compatible_edits)?;
            let prefix_length = count_common_tokens(edited_ids.iter(), baseline_ids.iter());
            let suffix_length = count_common_tokens(
                edited_ids[prefix_length..].iter().rev(),
                baseline_ids[prefix_length..].iter().rev(),
            );
            let unscored_token_count = suffix_length.saturating_sub(LOOKAHEAD_TOKENS);
            for mut token_ids in [edited_ids, baseline_ids] {
                token_ids.truncate(token_ids.len() - unscored_token_count);
                sequences.push(token_ids);
            }
        }
        let log_likelihoods = prefix_cache.score_paths(&sequences)?;
        Ok(log_likelihoods.as_chunks().0.iter().map(|[edited, baseline]| edited - baseline).collect())
    }

    /// Returns the perplexity of the sentence after each of `edit_sets`.
    pub fn compute_perplexities(
        &self,
        language_model: &mut PrefixCache<ConditionedDecoder>,
        edit_sets: &[Vec<&Edit>],
    ) -> Result<Vec<f32>> {
        let sequences = edit_sets.iter().map(|edits| self.tokenize_with_edits(edits.iter().copied()));
        let perplexities = language_model.compute_perplexities(&sequences.collect::<Result<Vec<_>>>()?)?;
        Ok(perplexities)
    }
}

/// Returns the length of the common prefix of two sequences.
fn count_common_tokens<'t>(
    left_ids: impl Iterator<Item = &'t TokenId>,
    right_ids: impl Iterator<Item = &'t TokenId>,
) -> usize {
    left_ids.zip(right_ids).take_while(|(left, right)| left == right).count()
}
