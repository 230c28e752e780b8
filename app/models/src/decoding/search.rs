//! Speculative decoding and beam search.
//!
//! In speculative decoding the draft comes from the caller, not from a smaller model: usually it is the source
//! sentence, which a correction mostly copies.

use anyhow::Result;

use super::{Decoder, PrefixCache, TokenId};

/// Maximum number of draft tokens verified in one pass. Those after the first mismatch are wasted work.
const DRAFT_CHUNK_TOKENS: usize = 12;
/// How far past the consumed part of the draft a single matching token is enough to resume it.
const MAX_RESUME_LOOKAHEAD_TOKENS: usize = 4;
/// Just above ln ½. A token with a higher log-probability is the argmax, so the vocabulary need not be scanned.
const MAJORITY_LOG_PROBABILITY: f32 = -0.69;
/// Beam search prunes a continuation whose negative log-probability, given the prefix, reaches this.
const BEAM_PRUNE_THRESHOLD: f32 = 14.0;

impl<D: Decoder> PrefixCache<D> {
    /// Decodes greedily, verifying `draft_ids` in chunks to save forward passes. The output includes `eos_id`.
    /// Returns `None` if `eos_id` is not generated within `max_tokens`.
    ///
    /// The draft changes only the number of passes: with an empty one, each token takes a pass.
    pub fn decode_speculatively(
        &mut self,
        draft_ids: &[TokenId],
        eos_id: TokenId,
        max_tokens: usize,
    ) -> Result<Option<Vec<TokenId>>> {
        self.decode_speculatively_with_prefix(Vec::new(), draft_ids, eos_id, max_tokens)
    }

    /// Like [`Self::decode_speculatively`], but the output starts with `prefix_ids`, which count toward `max_tokens`.
    pub fn decode_speculatively_with_prefix(
        &mut self,
        prefix_ids: Vec<TokenId>,
        draft_ids: &[TokenId],
        eos_id: TokenId,
        max_tokens: usize,
    ) -> Result<Option<Vec<TokenId>>> {
        let mut output_ids = prefix_ids;
        // The number of draft tokens that have been accepted or skipped.
        let mut consumed_count = 0;
        while output_ids.len() < max_tokens {
            let resume_index = find_draft_resume_index(&output_ids, draft_ids, consumed_count);
            // The draft's last token is only predicted, so it is never an input.
            let draft_chunk = resume_index.map_or(&[][..], |start| {
                &draft_ids[start..draft_ids.len().saturating_sub(1).clamp(start, start + DRAFT_CHUNK_TOKENS)]
            });
            let node_indices = self.forward_paths(&[&[&output_ids, draft_chunk].concat()])?.remove(0);
            for (offset, &node_index) in node_indices[output_ids.len()..].iter().enumerate() {
                let log_probabilities = self.get_next_log_probabilities(node_index)?;
                let draft_id = resume_index.and_then(|start| draft_ids.get(start + offset)).copied();
                let token_id = draft_id
                    .filter(|&id| log_probabilities[id as usize] > MAJORITY_LOG_PROBABILITY)
                    .unwrap_or_else(|| select_top_k(log_probabilities, 1)[0]);
                output_ids.push(token_id);
                if token_id == eos_id {
                    return Ok((output_ids.len() <= max_tokens).then_some(output_ids));
                }
                match resume_index {
                    Some(start) if draft_id == Some(token_id) => consumed_count = start + offset + 1,
                    _ => break,
                }
            }
        }
        Ok(None)
    }

    /// Searches for continuations of `prefix_ids` of up to `max_tokens` tokens that pass `is_allowed`. Returns every
    /// continuation that entered the beam, including the empty one, best first. Its score is the log-probability of
    /// its tokens followed by `terminator_id`.
    pub fn beam_search(
        &mut self,
        prefix_ids: &[TokenId],
        terminator_id: TokenId,
        (beam_width, max_tokens): (usize, usize),
        is_allowed: impl Fn(TokenId) -> bool,
    ) -> Result<Vec<(Vec<TokenId>, f32)>> {
        let mut continuations = Vec::new();
        let mut hypotheses = vec![(prefix_ids.to_vec(), 0.0)];
        for _ in 0..=max_tokens {
            let paths: Vec<&[TokenId]> = hypotheses.iter().map(|(path, _)| &path[..]).collect();
            let nodes_by_path = self.forward_paths(&paths)?;
            let mut next_hypotheses = Vec::new();
            for ((path, score), node_indices) in hypotheses.iter().zip(nodes_by_path) {
                let log_probabilities = self.get_next_log_probabilities(node_indices[path.len()])?;
                continuations.push((
                    path[prefix_ids.len()..].to_vec(),
                    score + log_probabilities[terminator_id as usize],
                ));
                for token_id in select_top_k(log_probabilities, beam_width + 1) {
                    if is_allowed(token_id) {
                        let extended_path = [&path[..], &[token_id]].concat();
                        next_hypotheses.push((extended_path, score + log_probabilities[token_id as usize]));
                    }
                }
            }
            next_hypotheses.retain(|(_, score)| *score > -BEAM_PRUNE_THRESHOLD);
            sort_by_descending_score(&mut next_hypotheses);
            next_hypotheses.truncate(beam_width);
            hypotheses = next_hypotheses;
        }
        sort_by_descending_score(&mut continuations);
        Ok(continuations)
    }
}

fn sort_by_descending_score(scored_paths: &mut [(Vec<TokenId>, f32)]) {
    scored_paths.sort_by(|left, right| right.1.total_cmp(&left.1));
}

/// Aligns the end of `output_ids` with the draft, and returns the index of the draft token that would come next.
/// Returns `None` if they do not align at or after the last of the `consumed_count` tokens.
fn find_draft_resume_index(
    output_ids: &[TokenId],
    draft_ids: &[TokenId],
    consumed_count: usize,
) -> Option<usize> {
    let Some(&last_id) = output_ids.last() else { return Some(0) };
    let matches_unigram = |index: &usize| draft_ids[*index] == last_id;
    let matches_bigram = |index: &usize| *index > 0 && output_ids.ends_with(&draft_ids[index - 1..=*index]);
    let search_start = consumed_count.saturating_sub(1);
    // A single token counts only nearby: otherwise any later "the" would align.
    let nearby_end = draft_ids.len().min(consumed_count + MAX_RESUME_LOOKAHEAD_TOKENS);
    (search_start..draft_ids.len())
        .find(matches_bigram)
        .or_else(|| (search_start..nearby_end).find(matches_unigram))
        .map(|index| index + 1)
}

/// Returns the `count` most probable tokens, best first. The lower id wins a tie.
fn select_top_k(log_probabilities: &[f32], count: usize) -> Vec<TokenId> {
    let mut top_ids: Vec<TokenId> = Vec::with_capacity(count + 1);
    let mut threshold = f32::NEG_INFINITY;
    for (token_index, &log_probability) in log_probabilities.iter().enumerate() {
        if log_probability > threshold || token_index < count {
            let rank = top_ids.partition_point(|&id| log_probabilities[id as usize] >= log_probability);
            top_ids.insert(rank, token_index as TokenId);
            top_ids.truncate(count);
            threshold = log_probabilities[top_ids[top_ids.len() - 1] as usize];
        }
    }
    top_ids
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn top_k_is_sorted_and_prefers_the_lower_id_in_a_tie() {
        assert_eq!(select_top_k(&[-3.0, -1.0, -2.0, -1.0, -0.5], 3), [4, 1, 3]);
    }

    #[test]
    fn the_draft_resumes_after_a_nearby_unigram_or_any_later_bigram() {
        let draft_ids = [10, 11, 12, 13, 14, 15, 16, 17];
        assert_eq!(find_draft_resume_index(&[], &draft_ids, 0), Some(0));
        assert_eq!(find_draft_resume_index(&[10, 99, 12], &draft_ids, 1), Some(3));
        assert_eq!(find_draft_resume_index(&[10, 99, 16], &draft_ids, 1), None);
        assert_eq!(find_draft_resume_index(&[10, 15, 16], &draft_ids, 1), Some(7));
    }
}
