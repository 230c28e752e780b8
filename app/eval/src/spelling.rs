//! Compares spelling suggestions with the annotators' corrections.

use margin_text::edit::Edit;
use margin_text::english::spelling::compute_edit_distance;
use margin_text::english::{Lexicon, split_words};
use margin_types::Finding;
use margin_types::edit::spans_overlap;

use crate::detokenized::DetokenizedSentence;

/// The suggestions that were made for one annotated misspelling.
pub struct SpellingResult {
    pub misspelling: String,
    pub expected: String,
    pub suggestions: Vec<String>,
    /// The index of the first suggestion that contains `expected`.
    pub rank: Option<usize>,
}

/// Whether `edit` replaces one out-of-vocabulary token by one token within an edit distance of half its length.
pub fn is_spelling_edit(edit: &Edit, tokens: &[&str], lexicon: &Lexicon) -> bool {
    let [original] = &tokens[edit.word_range.clone()] else { return false };
    let [corrected] = &edit.replacement[..] else { return false };
    let original = original.to_lowercase();
    let corrected = corrected.to_lowercase();
    let max_distance = original.len().max(corrected.len()) / 2;
    lexicon.is_unknown(&original)
        && (1..=max_distance).contains(&compute_edit_distance(&original, &corrected))
}

/// Ranks `gold_edit`, which must satisfy [`is_spelling_edit`], among the suggestions of the finding at its token.
pub fn score_misspelling(
    gold_edit: &Edit,
    sentence: &DetokenizedSentence,
    findings: &[Finding],
) -> SpellingResult {
    let token_index = gold_edit.word_range.start;
    let expected = gold_edit.replacement[0].clone();
    let suggestions = findings
        .iter()
        .find(|finding| spans_overlap(&finding.span, &sentence.token_spans[token_index]))
        .map(|finding| finding.replacements.clone())
        .unwrap_or_default();
    let rank = suggestions.iter().position(|suggestion| {
        split_words(suggestion).iter().any(|word| word.text.eq_ignore_ascii_case(&expected))
    });
    SpellingResult { misspelling: sentence.tokens[token_index].into(), expected, suggestions, rank }
}
