//! The decoder's KV cache, as a trie of tokens.
//!
//! A prefix is computed once, however many sequences share it. Several branches share one forward pass, with an
//! attention mask that hides them from each other.

use std::ops::Range;

use anyhow::Result;
use margin_infer::Output;

use super::{Decoder, DecoderInput, TokenId, compute_perplexity};
use crate::ModelError;

/// The cache is cleared when it exceeds this size, since each node holds a log-probability per vocabulary token.
const MAX_CACHED_NODES: usize = 192;
/// A forward pass of this many tokens is no longer memory-bound, so a larger batch gains nothing.
const TARGET_BATCH_TOKENS: usize = 32;

struct Node {
    token_id: TokenId,
    parent: Option<usize>,
    children: Vec<usize>,
    /// The depth in the trie, which is the token's position in its sequence.
    position: usize,
}

/// The decoder's results for one node.
struct NodeState {
    /// The index in `PrefixCache::passes` of the pass that computed the node.
    pass_index: usize,
    /// The node's row in that pass.
    row_index: usize,
    /// The keys and values of all layers, concatenated.
    key_values: Vec<f32>,
}

/// The next-token log-probabilities of one forward pass, with one row per node.
struct PassOutput {
    log_probabilities: Output,
    vocabulary_size: usize,
}

/// A decoder with its KV cache. A path is a sequence of tokens that follows the decoder's start token.
pub struct PrefixCache<D> {
    decoder: D,
    /// Parents precede their children, and computed nodes precede pending ones.
    nodes: Vec<Node>,
    /// One entry for each computed node.
    node_states: Vec<NodeState>,
    passes: Vec<PassOutput>,
}

impl<D: Decoder> PrefixCache<D> {
    pub fn new(decoder: D) -> Self {
        Self { decoder, nodes: Vec::new(), node_states: Vec::new(), passes: Vec::new() }
    }

    /// Returns the total log-probability of each of `paths`.
    pub fn score_paths(&mut self, paths: &[impl AsRef<[TokenId]>]) -> Result<Vec<f32>> {
        let mut scores = Vec::with_capacity(paths.len());
        let mut batch = Vec::new();
        for (path_index, path) in paths.iter().map(AsRef::as_ref).enumerate() {
            if batch.is_empty() {
                self.clear_if_full();
            }
            // The last token is only predicted, so it needs no node.
            batch.push((self.insert_path(&path[..path.len().saturating_sub(1)]), path));
            if self.get_pending_nodes().len() >= TARGET_BATCH_TOKENS || path_index + 1 == paths.len() {
                self.compute_pending_nodes()?;
                for (node_indices, path) in batch.drain(..) {
                    let log_probabilities = node_indices.iter().zip(path).map(|(&node_index, &token_id)| {
                        Ok(self.get_next_log_probabilities(node_index)?[token_id as usize])
                    });
                    scores.push(log_probabilities.sum::<Result<f32>>()?);
                }
            }
        }
        Ok(scores)
    }

    /// Returns the per-token perplexity of each of `paths`.
    pub fn compute_perplexities(&mut self, paths: &[Vec<TokenId>]) -> Result<Vec<f32>> {
        let scores = self.score_paths(paths)?;
        Ok(scores.into_iter().zip(paths).map(|(score, path)| compute_perplexity(score, path.len())).collect())
    }

    /// Computes `paths` in one forward pass, and returns the node indices of each: the root, then one per token.
    /// Indices from earlier calls may become invalid.
    pub(super) fn forward_paths(&mut self, paths: &[&[TokenId]]) -> Result<Vec<Vec<usize>>> {
        self.clear_if_full();
        let node_indices = paths.iter().map(|path| self.insert_path(path)).collect();
        self.compute_pending_nodes()?;
        Ok(node_indices)
    }

    /// Returns the log-probability of each vocabulary token after a computed node.
    pub(super) fn get_next_log_probabilities(&self, node_index: usize) -> Result<&[f32]> {
        let state = &self.node_states[node_index];
        let pass = &self.passes[state.pass_index];
        Ok(&pass.log_probabilities.values()?[state.row_index * pass.vocabulary_size..]
            [..pass.vocabulary_size])
    }

    fn clear_if_full(&mut self) {
        if self.nodes.len() > MAX_CACHED_NODES {
            self.nodes.clear();
            self.node_states.clear();
            self.passes.clear();
        }
    }

    /// Adds the missing nodes of `path` as pending, and returns its node indices: the root, then one per token.
    fn insert_path(&mut self, path: &[TokenId]) -> Vec<usize> {
        if self.nodes.is_empty() {
            self.nodes.push(Node {
                token_id: self.decoder.start_token_id(),
                parent: None,
                children: Vec::new(),
                position: 0,
            });
        }
        let mut node_indices = vec![0];
        for (depth, &token_id) in path.iter().enumerate() {
            let parent = node_indices[depth];
            let existing_child = self.nodes[parent]
                .children
                .iter()
                .copied()
                .find(|&child| self.nodes[child].token_id == token_id);
            node_indices.push(existing_child.unwrap_or_else(|| {
                let child = self.nodes.len();
                self.nodes[parent].children.push(child);
                self.nodes.push(Node {
                    token_id,
                    parent: Some(parent),
                    children: Vec::new(),
                    position: depth + 1,
                });
                child
            }));
        }
        node_indices
    }

    /// Iterates from `node_index`, inclusive, to the root.
    fn ancestors(&self, node_index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node_index), |&index| self.nodes[index].parent)
    }

    fn get_pending_nodes(&self) -> Range<usize> {
        self.node_states.len()..self.nodes.len()
    }

    /// Runs the decoder on all pending nodes. After an error they are still pending.
    fn compute_pending_nodes(&mut self) -> Result<()> {
        let pending_count = self.get_pending_nodes().len();
        if pending_count == 0 {
            return Ok(());
        }
        let input = self.build_decoder_input();
        let layer_count = self.decoder.layer_count();
        let mut outputs = self.decoder.run(&input)?;
        if outputs.len() != 1 + layer_count {
            let error = ModelError::DecoderOutputCountMismatch {
                expected_count: 1 + layer_count,
                actual_count: outputs.len(),
            };
            return Err(error.into());
        }
        let log_probabilities = outputs.remove(0);
        let vocabulary_size = log_probabilities.values()?.len() / pending_count;

        let pass_index = self.passes.len();
        let mut new_states: Vec<NodeState> = (0..pending_count)
            .map(|row_index| NodeState { pass_index, row_index, key_values: Vec::new() })
            .collect();
        for layer_output in outputs {
            let key_values = layer_output.values()?;
            let new_rows = key_values
                .chunks_exact(key_values.len() / input.positions.len())
                .skip(input.past_token_count());
            for (state, row) in new_states.iter_mut().zip(new_rows) {
                state.key_values.reserve_exact(layer_count * row.len() - state.key_values.len());
                state.key_values.extend_from_slice(row);
            }
        }
        self.node_states.extend(new_states);
        self.passes.push(PassOutput { log_probabilities, vocabulary_size });
        Ok(())
    }

    /// Builds a pass over the pending nodes, in which each attends only to itself and its ancestors.
    fn build_decoder_input(&self) -> DecoderInput {
        let pending_nodes = self.get_pending_nodes();
        let mut input_nodes: Vec<usize> =
            pending_nodes.clone().flat_map(|index| self.ancestors(index)).collect();
        input_nodes.sort_unstable();
        input_nodes.dedup();

        let mut attention_mask = vec![false; pending_nodes.len() * input_nodes.len()];
        for (node_index, mask_row) in
            pending_nodes.clone().zip(attention_mask.chunks_exact_mut(input_nodes.len()))
        {
            for ancestor in self.ancestors(node_index) {
                mask_row[input_nodes.partition_point(|&index| index < ancestor)] = true;
            }
        }

        let past_nodes = &input_nodes[..input_nodes.len() - pending_nodes.len()];
        let layer_count = self.decoder.layer_count();
        let gather_key_values = |layer_index: usize| {
            let rows = past_nodes.iter().map(|&node_index| {
                let key_values = &self.node_states[node_index].key_values;
                let row_width = key_values.len() / layer_count;
                &key_values[row_width * layer_index..][..row_width]
            });
            rows.collect::<Vec<_>>().concat()
        };
        DecoderInput {
            token_ids: self.nodes[pending_nodes].iter().map(|node| node.token_id).collect(),
            positions: input_nodes.iter().map(|&index| self.nodes[index].position).collect(),
            attention_mask,
            past_key_values: (0..layer_count).map(gather_key_values).collect(),
        }
    }
}
