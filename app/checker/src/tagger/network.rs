//! The detector's forward pass, with per-word early exit.
//!
//! The lower graph encodes every token, and its exit head predicts each slot's error type. Most words are clearly
//! correct by then and exit early. Only the remaining, active words pass through the upper graph to the heads.

use std::num::NonZeroUsize;
use std::slice::ChunksExact;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use lru::LruCache;
use margin_infer::{Input, InstructionSet, Model, Output};
use margin_pack::Pack;

use super::SlotStates;
use super::detector::EncodedSentence;
use crate::error::CheckError;

/// A slot exits early if the exit head gives it a lower error probability than this.
const EARLY_EXIT_THRESHOLD: f32 = 0.02;
const LOWER_GRAPH_FILE: &str = "lower.onnx";
const UPPER_GRAPH_FILE: &str = "upper.onnx";
/// The slot states of this many recent sentences per thread are kept, which exceeds the passes over most passages.
const CACHED_SENTENCES_PER_THREAD: usize = 24;
/// The lower graph outputs the exit head's probabilities, the hidden states and the token embeddings.
const EMBEDDING_OUTPUT_INDEX: usize = 2;

/// Whether a forward pass uses early exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InferenceMode {
    /// Slots with a low error probability skip the upper layers.
    EarlyExit,
    /// Every slot passes through all layers.
    Full,
}

/// The detector's graphs.
pub struct Network {
    lower_graph: Model,
    upper_graph: Model,
    /// The subgraph of `lower_graph` that looks up token embeddings.
    embedding_graph: Model,
    /// A corrected sentence has usually just been tagged, so its explanation needs no further forward pass.
    recent_slot_states: Mutex<SlotStateCache>,
}

type SlotStateCache = LruCache<EncodedSentence, Arc<SlotStates>>;

/// The probability of each label for one slot. Label 0 of each head means "no error".
pub struct HeadProbabilities<'a> {
    /// The probabilities of the edit head and of the insertion head, or `None` after an early exit.
    pub tags: Option<[&'a [f32]; 2]>,
    pub error_types: &'a [f32],
}

impl Network {
    pub const FILE_NAMES: [&str; 2] = [LOWER_GRAPH_FILE, UPPER_GRAPH_FILE];

    pub fn load(pack: &mut Pack, instruction_set: InstructionSet) -> Result<Self> {
        let lower_onnx = pack.take(LOWER_GRAPH_FILE)?;
        let upper_onnx = pack.take(UPPER_GRAPH_FILE)?;
        let (lower_graph, upper_graph) = rayon::join(
            || Model::load(lower_onnx, instruction_set),
            || Model::load(upper_onnx, instruction_set),
        );
        let lower_graph = lower_graph?;
        let cache_capacity =
            NonZeroUsize::MIN.saturating_add(CACHED_SENTENCES_PER_THREAD * rayon::current_num_threads());
        Ok(Self {
            embedding_graph: lower_graph.prune_to_output(EMBEDDING_OUTPUT_INDEX)?,
            lower_graph,
            upper_graph: upper_graph?,
            recent_slot_states: Mutex::new(LruCache::new(cache_capacity)),
        })
    }

    /// Returns the lower graph's outputs at the first token of each slot.
    pub fn get_slot_states(&self, sentence: &EncodedSentence) -> Result<Arc<SlotStates>> {
        if let Some(states) = self.lock_slot_states().get(sentence) {
            return Ok(states.clone());
        }
        let [exit_output, hidden_states, _] =
            unpack_outputs(run_lower_graph(&self.lower_graph, sentence)?, LOWER_GRAPH_FILE)?;
        self.cache_slot_states(sentence, &exit_output, &hidden_states)
    }

    fn cache_slot_states(
        &self,
        sentence: &EncodedSentence,
        exit_output: &Output,
        hidden_states: &Output,
    ) -> Result<Arc<SlotStates>> {
        let token_rows = Vec::from_iter(split_rows(hidden_states, sentence.token_ids.len())?);
        let slot_rows = Vec::from_iter(sentence.slot_starts.iter().map(|&start| token_rows[start as usize]));
        let states = Arc::new(SlotStates {
            hidden_states: slot_rows.concat(),
            error_type_probabilities: exit_output.values()?.to_vec(),
        });
        self.lock_slot_states().put(sentence.clone(), states.clone());
        Ok(states)
    }

    fn lock_slot_states(&self) -> MutexGuard<'_, SlotStateCache> {
        self.recent_slot_states.lock().expect("no code panics while it holds the state cache's lock")
    }

    /// Returns the input embedding of each token of `sentence`.
    pub fn embed_tokens(&self, sentence: &EncodedSentence) -> Result<Vec<Vec<f32>>> {
        let outputs = run_lower_graph(&self.embedding_graph, sentence)?;
        Ok(split_rows(&outputs[0], sentence.token_ids.len())?.map(Vec::from).collect())
    }

    /// Runs a forward pass, and returns the result of `decode_slot` for each slot.
    pub fn run<T>(
        &self,
        sentence: &EncodedSentence,
        inference_mode: InferenceMode,
        decode_slot: impl Fn(HeadProbabilities) -> Result<T>,
    ) -> Result<Vec<T>> {
        let [exit_output, hidden_states, _] =
            unpack_outputs(run_lower_graph(&self.lower_graph, sentence)?, LOWER_GRAPH_FILE)?;
        self.cache_slot_states(sentence, &exit_output, &hidden_states)?;
        let exit_rows = split_rows(&exit_output, sentence.slot_starts.len())?;
        let is_active = |exit_row: &[f32]| {
            inference_mode == InferenceMode::Full || 1.0 - exit_row[0] >= EARLY_EXIT_THRESHOLD
        };
        let decode_exited_slot =
            |exit_row| decode_slot(HeadProbabilities { tags: None, error_types: exit_row });

        // The tokens of a word exit together. The start token belongs to no slot, and always exits.
        let mut exited_tokens = vec![0];
        let mut active_tokens = Vec::new();
        let mut active_slot_starts = Vec::new();
        let slot_ends = sentence.slot_starts.iter().skip(1).copied().chain([sentence.token_ids.len() as i32]);
        for ((&start, end), exit_row) in sentence.slot_starts.iter().zip(slot_ends).zip(exit_rows.clone()) {
            if is_active(exit_row) {
                active_slot_starts.push(active_tokens.len() as i32);
                active_tokens.extend(start..end);
            } else {
                exited_tokens.extend(start..end);
            }
        }
        let active_slot_count = active_slot_starts.len();
        if active_slot_count == 0 {
            return exit_rows.map(decode_exited_slot).collect();
        }
        let upper_outputs = self.upper_graph.run(&[
            Input::Output(&hidden_states),
            Input::I32(&[active_tokens.len()], &active_tokens),
            Input::I32(&[exited_tokens.len()], &exited_tokens),
            Input::I32(&[active_slot_count], &active_slot_starts),
        ])?;
        let [edit_output, insertion_output, type_output] = unpack_outputs(upper_outputs, UPPER_GRAPH_FILE)?;
        let mut head_rows = split_rows(&edit_output, active_slot_count)?
            .zip(split_rows(&insertion_output, active_slot_count)?)
            .zip(split_rows(&type_output, active_slot_count)?);
        exit_rows
            .map(|exit_row| {
                if is_active(exit_row)
                    && let Some(((edit_row, insertion_row), type_row)) = head_rows.next()
                {
                    decode_slot(HeadProbabilities {
                        tags: Some([edit_row, insertion_row]),
                        error_types: type_row,
                    })
                } else {
                    decode_exited_slot(exit_row)
                }
            })
            .collect()
    }
}

/// Runs `graph`, which is the lower graph or a subgraph of it.
fn run_lower_graph(graph: &Model, sentence: &EncodedSentence) -> Result<Vec<Output>> {
    let token_count = sentence.token_ids.len();
    let shape = [1, token_count];
    let positions: Vec<i32> = (0..token_count as i32).collect();
    let outputs = graph.run(&[
        Input::I32(&shape, &sentence.token_ids),
        Input::I32(&shape, &sentence.token_type_ids),
        Input::I32(&shape, &positions),
        Input::I32(&[sentence.slot_starts.len()], &sentence.slot_starts),
    ])?;
    Ok(outputs)
}

pub(crate) fn unpack_outputs<const COUNT: usize>(
    outputs: Vec<Output>,
    file_name: &'static str,
) -> Result<[Output; COUNT], CheckError> {
    let actual_count = outputs.len();
    outputs.try_into().map_err(|_| CheckError::OutputCountMismatch {
        file_name,
        expected_count: COUNT,
        actual_count,
    })
}

pub(crate) fn split_rows(output: &Output, row_count: usize) -> Result<ChunksExact<'_, f32>> {
    let values = output.values()?;
    if values.is_empty() || !values.len().is_multiple_of(row_count) {
        return Err(CheckError::InvalidOutputShape { value_count: values.len(), row_count }.into());
    }
    Ok(values.chunks_exact(values.len() / row_count))
}

pub(crate) fn validate_label_count(
    head: &'static str,
    probabilities: &[f32],
    expected_count: usize,
) -> Result<(), CheckError> {
    match probabilities.len() {
        actual_count if actual_count == expected_count => Ok(()),
        actual_count => Err(CheckError::LabelCountMismatch { head, expected_count, actual_count }),
    }
}
