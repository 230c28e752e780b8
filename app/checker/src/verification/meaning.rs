//! Compares the meaning of a sentence before and after a candidate correction.

use anyhow::Result;

use super::local_check::LocalCheck;
use crate::checker::Checker;
use crate::pipeline::SentencePair;

/// The effect of a candidate on the meaning, ordered from the smallest change to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MeaningChange {
    Preserved,
    /// A content word was replaced by an unrelated word.
    Substituted,
    /// Content was removed.
    Removed,
    /// The semantic filter rejects the edit, or no word is left.
    Contradicted,
}

impl Checker {
    pub(super) fn classify_meaning_change(
        &self,
        source: &LocalCheck,
        target: &LocalCheck,
    ) -> Result<MeaningChange> {
        let source_words = source.get_words();
        let target_words = target.get_words();
        if !target_words.iter().any(|word| word.contains(char::is_alphanumeric)) {
            return Ok(MeaningChange::Contradicted);
        }
        let is_shorter = target_words.len() < source_words.len();
        let sentences = SentencePair { source_words, source_predictions: &source.predictions, target_words };
        let comparison = self.pipeline.compare_meaning(sentences, &*self.tagger)?;
        Ok(match (comparison.passes_semantic_filter, comparison.preserves_content) {
            (false, _) => MeaningChange::Contradicted,
            (true, false) if is_shorter => MeaningChange::Removed,
            (true, false) => MeaningChange::Substituted,
            (true, true) => MeaningChange::Preserved,
        })
    }
}
