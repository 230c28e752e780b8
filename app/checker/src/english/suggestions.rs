//! Generates and ranks rewrites of a span that the learner selects. Only that span is flagged in the template.

use std::ops::Range;

use anyhow::Result;
use margin_models::decoding::PrefixCache;
use margin_models::math::sigmoid;
use margin_models::t5::{ConditionedDecoder, EOS_TOKEN_ID};
use margin_text::edit::{Edit, apply_edits};
use margin_text::english::detokenizer::detokenize;

use super::corrector::Corrector;
use super::systems::SystemRunner;
use crate::correction::{RewriteOutcome, RewriteRequest};
use crate::findings::MAX_REPLACEMENT_COUNT;
use crate::logistic_model::to_log_odds;
use crate::tagger::{Correction, ErrorPrediction};

const BEAM_WIDTH: usize = 4;
/// The number of tokens by which a rewrite may be longer than the span.
const MAX_EXTRA_TOKENS: usize = 4;
/// The number of rewrites that the tagger rescores.
const MAX_RESCORED_REWRITES: usize = 6;
/// The corrector was not trained on longer flagged spans, and replaces such a span with unrelated text.
const MAX_FLAGGED_WORDS: usize = 4;
/// In a longer span, only the words with this error probability are flagged.
const MIN_FLAG_PROBABILITY: f32 = 0.3;
// A rewrite's score is the corrector's log-likelihood ratio, minus the log odds of a residual error, plus these terms.
const TAG_PROBABILITY_WEIGHT: f32 = 5.0;
const OFFERED_REWRITE_BONUS: f32 = 2.0;
/// The maximum difference between the scores of the best rewrite and of an alternative.
const MAX_SCORE_GAP: f32 = 4.5;

struct ScoredRewrite {
    edits: Vec<Edit>,
    score: f32,
}

/// Estimates the probability that the span has an error. The coefficients are tuned on W&I dev.
fn estimate_error_probability(best_score: f32, tagger_probability: f32) -> f32 {
    sigmoid(0.47 * best_score.asinh() + 0.73 * to_log_odds(tagger_probability) + 1.3)
}

impl SystemRunner<'_> {
    /// Ranks the offered corrections in the span, the tagger's proposals there, and the results of a beam search.
    pub fn suggest_rewrites(&self, request: &RewriteRequest) -> Result<RewriteOutcome> {
        let Self { analysis, session } = self;
        let span = &request.word_range;
        let merge_edits = |edits: &[Edit]| Edit::merge_within(&analysis.input().words, span, edits);
        let identity_edit = merge_edits(&[]);
        let (offered_edits, mut context_edits): (Vec<Edit>, Vec<Edit>) = request
            .offered_corrections
            .iter()
            .map(Correction::to_edit)
            .partition(|edit| edit.is_within(span));
        context_edits.retain(|edit| !edit.conflicts_with(&identity_edit));

        let mut prefix_cache = session.encode_template(&self.compute_span_flags(span))?;
        let mut proposals = analysis.list_proposals();
        proposals.retain(|proposal| proposal.to_edit().is_within(span));
        let add_offered_edits = |proposal: &Correction| {
            let proposed_edit = proposal.to_edit();
            let mut edits: Vec<Edit> =
                offered_edits.iter().filter(|edit| !edit.conflicts_with(&proposed_edit)).cloned().collect();
            edits.push(proposed_edit);
            edits.sort_by_key(Edit::sort_key);
            edits
        };
        let generated_rewrites = self.run_beam_search(&mut prefix_cache, span, &context_edits)?;
        let mut rewrites: Vec<Vec<Edit>> = Vec::new();
        for edits in [offered_edits.clone()]
            .into_iter()
            .chain(proposals.iter().map(add_offered_edits))
            .chain(generated_rewrites)
        {
            let merged_edit = merge_edits(&edits);
            if merged_edit != identity_edit
                && rewrites.iter().all(|existing| merge_edits(existing) != merged_edit)
            {
                rewrites.push(edits);
            }
        }

        let model_edits: Vec<Edit> =
            rewrites.iter().map(|edits| Edit::merge_within(&session.words, span, edits)).collect();
        let ratios =
            session.compute_log_likelihood_ratios(&mut prefix_cache, &context_edits, &model_edits)?;
        let mut shortlist: Vec<ScoredRewrite> =
            rewrites.into_iter().zip(ratios).map(|(edits, score)| ScoredRewrite { edits, score }).collect();
        let is_offered = |rewrite: &ScoredRewrite| rewrite.edits == offered_edits;
        shortlist.sort_by(|left, right| {
            is_offered(right).cmp(&is_offered(left)).then(right.score.total_cmp(&left.score))
        });
        shortlist.truncate(MAX_RESCORED_REWRITES);

        let mut ranked_rewrites = Vec::new();
        for mut rewrite in shortlist {
            if !self.passes_semantic_filter(&rewrite.edits, &context_edits)? {
                continue;
            }
            let residual_probability =
                analysis.predict_residual_probability(&merge_edits(&rewrite.edits), &context_edits)?;
            let tag_probability = proposals
                .iter()
                .filter(|proposal| rewrite.edits.contains(&proposal.to_edit()))
                .map(|proposal| proposal.confidence)
                .fold(0.0, f32::max);
            rewrite.score += TAG_PROBABILITY_WEIGHT * tag_probability
                + OFFERED_REWRITE_BONUS * f32::from(is_offered(&rewrite))
                - to_log_odds(residual_probability);
            ranked_rewrites.push(rewrite);
        }
        ranked_rewrites.sort_by(|left, right| right.score.total_cmp(&left.score));
        let best_score = ranked_rewrites.first().map_or(f32::MIN, |rewrite| rewrite.score);
        if offered_edits.is_empty()
            && estimate_error_probability(best_score, analysis.get_error_probability(&identity_edit)) < 0.5
        {
            return Ok(RewriteOutcome::NoError);
        }
        ranked_rewrites.retain(|rewrite| rewrite.score >= best_score - MAX_SCORE_GAP);
        ranked_rewrites.truncate(MAX_REPLACEMENT_COUNT);
        Ok(RewriteOutcome::Rewrites(
            ranked_rewrites.into_iter().map(|rewrite| self.convert_to_corrections(rewrite.edits)).collect(),
        ))
    }

    fn passes_semantic_filter(&self, edits: &[Edit], context_edits: &[Edit]) -> Result<bool> {
        let semantic_filter = self.analysis.create_semantic_filter();
        let all_edits = [edits, context_edits].concat();
        for edit in edits {
            if !semantic_filter.is_edit_allowed(edit, &all_edits)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Flags the slots of `span`, or in a long span only those that probably have an error.
    fn compute_span_flags(&self, span: &Range<usize>) -> Vec<bool> {
        let is_flagged = |(slot_index, prediction): (usize, &ErrorPrediction)| {
            span.contains(&slot_index)
                && (span.len() <= MAX_FLAGGED_WORDS || prediction.probability >= MIN_FLAG_PROBABILITY)
        };
        self.analysis.error_predictions().iter().enumerate().map(is_flagged).collect()
    }

    /// Generates replacements of `span` in the sentence with `context_edits` applied. Each is returned as its edits.
    fn run_beam_search(
        &self,
        prefix_cache: &mut PrefixCache<ConditionedDecoder>,
        span: &Range<usize>,
        context_edits: &[Edit],
    ) -> Result<Vec<Vec<Edit>>> {
        let session = &self.session;
        let corrector = session.corrector;
        let preceding_edits = context_edits.iter().filter(|edit| edit.word_range.end <= span.start);
        let preceding_words = apply_edits(&session.words[..span.start], preceding_edits);
        let tokenize_prefix = |end_index: usize| {
            let words = [&preceding_words, &session.words[span.start..end_index]].concat();
            let mut token_ids = corrector.tokenize(&detokenize(&words))?;
            token_ids.pop();
            anyhow::Ok(token_ids)
        };
        let prefix_ids = tokenize_prefix(span.start)?;
        let span_end_position = tokenize_prefix(span.end)?.len();
        let surrounding_edits = context_edits
            .iter()
            .filter(|edit| edit.word_range.start >= span.end || edit.word_range.end <= span.start);
        let stop_token_id = session
            .tokenize_with_edits(surrounding_edits)?
            .get(span_end_position)
            .copied()
            .unwrap_or(EOS_TOKEN_ID);
        let max_token_count = span_end_position.saturating_sub(prefix_ids.len()) + MAX_EXTRA_TOKENS;
        let hypotheses = prefix_cache.beam_search(
            &prefix_ids,
            stop_token_id,
            (BEAM_WIDTH, max_token_count),
            Corrector::is_text_token,
        )?;

        let mut rewrites = Vec::new();
        for (token_ids, _) in hypotheses.into_iter().take(2 * BEAM_WIDTH) {
            // The prefix is decoded too, since the first generated token can continue its last word.
            let words = corrector.decode_words(&[&prefix_ids[..], &token_ids].concat());
            if let Some(generated_words) = words.strip_prefix(&corrector.decode_words(&prefix_ids)[..]) {
                let edits = session.align_generation(span.clone(), generated_words);
                if edits.iter().all(|edit| session.is_edit_allowed(edit)) {
                    rewrites.push(edits);
                }
            }
        }
        Ok(rewrites)
    }
}
