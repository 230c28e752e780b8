//! Suppresses corrections that the checker would revert once they are applied, so that repeated correction converges.

use anyhow::Result;
use margin_text::edit::apply_edits;

use crate::correction::Corrections;
use crate::passage_context::PassageContext;
use crate::pipeline::LanguagePipeline;
use crate::tagger::{Correction, MAX_INPUT_WORDS};

/// If the error probability at every applied correction is below this, the sentence is not checked again.
const MIN_RESIDUAL_PROBABILITY: f32 = 0.15;

/// Removes each accepted correction that a check of the corrected passage reverts with at least its confidence.
///
/// Of two corrections that revert each other, only the more confident is offered, whichever text is the original.
pub fn remove_reversible_corrections(
    corrections: &mut Corrections,
    context: &PassageContext,
    pipeline: &dyn LanguagePipeline,
) -> Result<()> {
    let edits = corrections.to_edits();
    if edits.is_empty() {
        return Ok(());
    }
    let Some(corrected_input) = context.input.apply_edits(&edits) else { return Ok(()) };
    if corrected_input.words.len() > MAX_INPUT_WORDS || pipeline.is_tagging_fixed_point(context, &edits)? {
        return Ok(());
    }
    let corrected_context = PassageContext { input: &corrected_input, ..*context };
    let predictions = corrected_context.predict_errors(pipeline.tag_rules())?;
    let mut residuals = edits.iter().flat_map(|edit| &predictions[edit.find_target_slots(&edits)]);
    if residuals.all(|prediction| prediction.probability < MIN_RESIDUAL_PROBABILITY) {
        return Ok(());
    }
    let later_corrections = pipeline.correct_passage(&corrected_context)?.accepted;
    let is_reverted = |correction: &Correction| {
        let reverted_edit = correction.to_edit();
        let reverted_words =
            apply_edits(&context.input.words, edits.iter().filter(|edit| **edit != reverted_edit));
        later_corrections.iter().any(|later_correction| {
            later_correction.confidence >= correction.confidence
                && apply_edits(&corrected_input.words, [&later_correction.to_edit()]) == reverted_words
        })
    };
    corrections.accepted.retain(|correction| !is_reverted(correction));
    Ok(())
}
