//! Iterative tagging: applies the tags, tags the result again, and maps every change back to the original words.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use margin_text::word::{WordKind, is_punctuation};

use super::MAX_INPUT_WORDS;
use super::cache::CachedTagger;
use super::candidates::{RankedReplacements, rank_insertions, rank_pair_edits, rank_word_edits};
use super::output::{Correction, ErrorPrediction, FlaggedWord, TaggerOutput};
use super::rules::{TagRules, TagThresholds};
use super::source_position::SourcePosition;
use super::tags::{ErrorType, MIN_LISTED_TAG_PROBABILITY, SlotPrediction};
use crate::passage::{PLACEHOLDER_WORD, PassageInput, is_code};

const MAX_PASS_COUNT: usize = 4;
/// The probability from which an unapplied tag is a low-confidence candidate, which the corrector may confirm.
pub const MIN_CANDIDATE_PROBABILITY: f32 = 0.1;

/// A word of the sentence as edited so far.
#[derive(Clone, PartialEq)]
struct Token {
    text: String,
    kind: WordKind,
    position: SourcePosition,
}

impl Token {
    fn is_code(&self) -> bool {
        is_code(&self.text, self.kind)
    }

    fn as_model_word(&self) -> &str {
        if self.is_code() { PLACEHOLDER_WORD } else { &self.text }
    }
}

/// The replacements of a token, or of a token and the next one.
struct TokenEdit<'t> {
    ranked: RankedReplacements,
    /// The next token, for a swap or a merge.
    second_token: Option<&'t Token>,
}

/// The prediction that caused the edit at one source position.
struct EditRecord {
    /// The last edited position. It differs from the first for a swap or a merge.
    last_position: SourcePosition,
    confidence: f32,
    error_type: ErrorType,
    alternatives: Vec<Vec<String>>,
}

impl EditRecord {
    /// Merges a later edit into this record. That edit builds on the best replacement, so the alternatives are dropped.
    fn merge(&mut self, later_record: &Self) {
        self.last_position = self.last_position.max(later_record.last_position);
        self.confidence = self.confidence.min(later_record.confidence);
        self.alternatives.clear();
    }
}

struct IterativeTagger<'a> {
    input: &'a PassageInput,
    rules: &'a dyn TagRules,
    thresholds: TagThresholds,
    edit_records: BTreeMap<SourcePosition, EditRecord>,
}

/// Applies tags to `input` until none changes it, for at most `MAX_PASS_COUNT` passes.
///
/// Each of `initial_corrections` must replace one word. They are applied before the first pass.
pub fn apply_tags_iteratively(
    input: &PassageInput,
    tagger: &CachedTagger,
    thresholds: TagThresholds,
    initial_corrections: &[Correction],
) -> Result<TaggerOutput> {
    let mut output = TaggerOutput::default();
    if !input.has_prose() {
        return Ok(output);
    }
    output.error_predictions =
        tagger.predict(&input.to_model_words())?.iter().map(ErrorPrediction::from_slot).collect();
    let mut state = IterativeTagger { input, rules: tagger.rules, thresholds, edit_records: BTreeMap::new() };
    let mut tokens = state.create_tokens(initial_corrections);
    for _ in 0..MAX_PASS_COUNT {
        if tokens.len() > MAX_INPUT_WORDS {
            break;
        }
        let words: Vec<&str> = tokens.iter().map(Token::as_model_word).collect();
        let slots = tagger.predict(&words)?;
        output.flagged_words = state.find_flagged_words(&tokens, &slots);
        let edited_tokens = state.apply_tags(&tokens, &slots);
        if edited_tokens == tokens {
            output.low_confidence_candidates = state.find_low_confidence_candidates(&tokens, &slots);
            output.residual_probabilities = Some(slots.iter().map(|slot| slot.error_probability).collect());
            break;
        }
        if edited_tokens.is_empty() {
            break;
        }
        tokens = edited_tokens;
    }
    let tagged_tokens = tokens.clone();
    state.apply_required_forms(&mut tokens);
    if tokens != tagged_tokens {
        output.residual_probabilities = None;
    }
    output.corrections = state.into_corrections(&tokens);
    Ok(output)
}

impl IterativeTagger<'_> {
    fn create_tokens(&mut self, initial_corrections: &[Correction]) -> Vec<Token> {
        let mut tokens = Vec::with_capacity(self.input.words.len());
        for (word_index, (text, kind)) in self.input.words.iter().zip(&self.input.word_kinds).enumerate() {
            let position = SourcePosition::from_word(word_index);
            match initial_corrections.iter().find(|correction| correction.word_range.start == word_index) {
                Some(correction) => {
                    let record = EditRecord {
                        last_position: position,
                        confidence: correction.confidence,
                        error_type: correction.error_type,
                        alternatives: correction.replacements[1..].to_vec(),
                    };
                    tokens.extend(self.record_edit(position, correction.best_replacement().to_vec(), record));
                }
                None => tokens.push(Token { text: text.clone(), kind: *kind, position }),
            }
        }
        tokens
    }

    fn end_position(&self) -> SourcePosition {
        SourcePosition::from_gap_before(self.input.words.len())
    }

    fn is_in_target_range(&self, position: SourcePosition) -> bool {
        let target_range = &self.input.target_range;
        SourcePosition::from_word_range(target_range).contains(&position)
            || position == self.end_position() && target_range.end == self.input.words.len()
    }

    fn is_editable(&self, token: &Token) -> bool {
        token.kind == WordKind::Prose && self.is_in_target_range(token.position)
    }

    /// Whether no edit is recorded at the words in `word_range`, or at the gap before any of them.
    fn is_unedited(&self, word_range: Range<usize>) -> bool {
        self.edit_records.range(SourcePosition::from_word_range(&word_range)).next().is_none()
    }

    /// Applies one pass of tags, and returns the edited tokens.
    fn apply_tags(&mut self, tokens: &[Token], slots: &[SlotPrediction]) -> Vec<Token> {
        let mut edited_tokens = Vec::with_capacity(tokens.len() + 2);
        let mut index = 0;
        while index <= tokens.len() {
            let previous_token = tokens[..index].last();
            let token = tokens.get(index);
            let slot = &slots[index];
            let insertion_position = match token {
                // An insertion between two tokens of one earlier replacement extends that replacement.
                Some(token) if previous_token.is_some_and(|previous| previous.position == token.position) => {
                    token.position
                }
                Some(token) => token.position.to_gap(),
                None => self.end_position(),
            };
            if let Some(ranked) = self.find_insertion(previous_token, token, slot, self.thresholds)
                && self.is_in_target_range(insertion_position)
            {
                edited_tokens.extend(self.apply_best(
                    ranked,
                    insertion_position,
                    insertion_position,
                    slot.error_type,
                ));
            }

            let Some(token) = token else { break };
            match self.find_edit(token, tokens.get(index + 1), slot, self.thresholds) {
                Some(TokenEdit { ranked, second_token }) => {
                    let last_position = second_token.unwrap_or(token).position;
                    edited_tokens.extend(self.apply_best(
                        ranked,
                        token.position,
                        last_position,
                        slot.error_type,
                    ));
                    index += usize::from(second_token.is_some());
                }
                None => edited_tokens.push(token.clone()),
            }
            index += 1;
        }
        edited_tokens
    }

    /// Ranks the insertions between two tokens. None is allowed beside an emoji, nor final punctuation in a fragment.
    fn find_insertion(
        &self,
        previous_token: Option<&Token>,
        next_token: Option<&Token>,
        slot: &SlotPrediction,
        thresholds: TagThresholds,
    ) -> Option<RankedReplacements> {
        let ranked = rank_insertions(slot, thresholds.min_tag_probability, self.rules)?;
        let is_beside_emoji =
            previous_token.iter().chain(&next_token).any(|token| token.kind == WordKind::Emoji);
        let terminates_fragment = next_token.is_none()
            && self.input.is_fragment
            && is_punctuation(&ranked.replacements[0].concat());
        (!is_beside_emoji && !terminates_fragment).then_some(ranked)
    }

    /// Ranks the edits of `token`. A merge or swap with `next_token` takes precedence over edits of `token` alone.
    fn find_edit<'t>(
        &self,
        token: &Token,
        next_token: Option<&'t Token>,
        slot: &SlotPrediction,
        thresholds: TagThresholds,
    ) -> Option<TokenEdit<'t>> {
        // The model saw a placeholder instead of the code, so its prediction for the preceding article is invalid.
        let is_article_of_code = next_token.is_some_and(Token::is_code) && slot.error_type == ErrorType::Det;
        if slot.edits.is_empty() || !self.is_editable(token) || is_article_of_code {
            return None;
        }
        let threshold = self.rules.adjust_thresholds(&token.text, thresholds).min_tag_probability;
        if let Some(next_token) = next_token
            && self.is_editable(next_token)
            && let Some(ranked) = rank_pair_edits(&token.text, &next_token.text, slot, threshold)
        {
            return Some(TokenEdit { ranked, second_token: Some(next_token) });
        }
        let ranked = rank_word_edits(&token.text, slot, threshold, self.rules)?;
        Some(TokenEdit { ranked, second_token: None })
    }

    /// Lists the unapplied tags of the last pass, at the words that are still unedited.
    fn find_low_confidence_candidates(&self, tokens: &[Token], slots: &[SlotPrediction]) -> Vec<Correction> {
        let mut candidates = Vec::new();
        for (index, slot) in slots.iter().enumerate() {
            let token = tokens.get(index);
            let gap = token.map_or(self.end_position(), |token| token.position.to_gap());
            let word_index = gap.word_index();
            if !self.is_unedited(word_index..word_index + 1) {
                continue;
            }
            let is_flagged = slot.error_probability >= self.thresholds.min_flag_probability;
            let min_tag_probability =
                if is_flagged { MIN_LISTED_TAG_PROBABILITY } else { MIN_CANDIDATE_PROBABILITY };
            let thresholds = TagThresholds { min_tag_probability, ..self.thresholds };
            let mut add_candidates = |word_count: usize, ranked: RankedReplacements| {
                for (replacement, confidence) in ranked.replacements.into_iter().zip(ranked.probabilities) {
                    if confidence >= min_tag_probability {
                        candidates.push(Correction {
                            word_range: word_index..word_index + word_count,
                            replacements: vec![replacement],
                            confidence,
                            error_type: slot.error_type,
                        });
                    }
                }
            };
            if let Some(ranked) = self.find_insertion(tokens[..index].last(), token, slot, thresholds)
                && self.is_in_target_range(gap)
            {
                add_candidates(0, ranked);
            }
            let next_token = tokens.get(index + 1).filter(|next_token| {
                next_token.position == SourcePosition::from_word(word_index + 1)
                    && self.is_unedited(word_index..word_index + 2)
            });
            if let Some(edit) = token.and_then(|token| self.find_edit(token, next_token, slot, thresholds)) {
                add_candidates(1 + usize::from(edit.second_token.is_some()), edit.ranked);
            }
        }
        candidates
    }

    /// Gives each editable token the form that the next token requires.
    fn apply_required_forms(&mut self, tokens: &mut [Token]) {
        for next_index in 1..tokens.len() {
            let token = &tokens[next_index - 1];
            if let Some(form) =
                self.rules.find_required_form(&token.text, &tokens[next_index].text, next_index == 1)
                && self.is_editable(token)
            {
                let ranked = RankedReplacements {
                    replacements: vec![vec![form.word]],
                    probabilities: vec![form.confidence],
                };
                tokens[next_index - 1] =
                    self.apply_best(ranked, token.position, token.position, ErrorType::Det).remove(0);
            }
        }
    }

    /// Records the best of `ranked` as the edit from `position` to `last_position`, and returns its tokens.
    fn apply_best(
        &mut self,
        ranked: RankedReplacements,
        position: SourcePosition,
        last_position: SourcePosition,
        error_type: ErrorType,
    ) -> Vec<Token> {
        let mut alternatives = ranked.replacements;
        let replacement = alternatives.remove(0);
        let record =
            EditRecord { last_position, confidence: ranked.probabilities[0], error_type, alternatives };
        self.record_edit(position, replacement, record)
    }

    /// Stores `record`, or merges it into an earlier one at `position`, and returns the tokens of `replacement`.
    fn record_edit(
        &mut self,
        position: SourcePosition,
        replacement: Vec<String>,
        record: EditRecord,
    ) -> Vec<Token> {
        self.edit_records
            .entry(position)
            .and_modify(|earlier_record| earlier_record.merge(&record))
            .or_insert(record);
        replacement.into_iter().map(|text| Token { text, kind: WordKind::Prose, position }).collect()
    }

    fn find_flagged_words(&self, tokens: &[Token], slots: &[SlotPrediction]) -> Vec<FlaggedWord> {
        let is_flagged = |(token, slot): &(&Token, &SlotPrediction)| {
            self.rules.should_flag(&token.text, slot.error_probability, self.thresholds)
                && token.position.is_word()
                && self.is_editable(token)
        };
        let to_flagged_word = |(token, slot): (&Token, &SlotPrediction)| FlaggedWord {
            word_index: token.position.word_index(),
            confidence: slot.error_probability,
            error_type: slot.error_type,
            is_insertion_likely: slot.is_insertion_likely,
        };
        tokens.iter().zip(slots).filter(is_flagged).map(to_flagged_word).collect()
    }

    /// Merges overlapping edit records, and returns a correction for each whose final `tokens` differ from the original.
    fn into_corrections(self, tokens: &[Token]) -> Vec<Correction> {
        let mut corrections = Vec::new();
        let mut records = self.edit_records.into_iter().peekable();
        while let Some((first_position, mut record)) = records.next() {
            while let Some((_, nested_record)) =
                records.next_if(|(position, _)| *position <= record.last_position)
            {
                record.merge(&nested_record);
            }
            let word_range = first_position.to_word_range(record.last_position);
            let replacement: Vec<String> = tokens
                .iter()
                .filter(|token| (first_position..=record.last_position).contains(&token.position))
                .map(|token| token.text.clone())
                .collect();
            if replacement != self.input.words[word_range.clone()] {
                corrections.push(Correction {
                    word_range,
                    replacements: std::iter::once(replacement).chain(record.alternatives).collect(),
                    confidence: record.confidence,
                    error_type: record.error_type,
                });
            }
        }
        corrections
    }
}
