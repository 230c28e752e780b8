//! The semantic filter ("meaning guard"), which rejects edits that reverse the meaning or drift from it.
//!
//! It has no model of its own: it compares the edited terms by rule, and by the tagger's token embeddings.

use std::ops::Range;

use anyhow::Result;
use margin_models::math::{dot_product, normalized_sum};
use margin_text::antonyms::AntonymRelation;
use margin_text::edit::{Edit, apply_edits};
use margin_text::english::Lexicon;
use margin_text::english::spelling::compute_edit_distance;
use margin_text::terms::{Term, TermRole, extract_english_terms, is_negator_word};

use crate::tagger::{ErrorPrediction, Tagger};

/// From this error probability, words are compared together with their context, so their replacement may be dissimilar.
const CONTEXT_COMPARISON_THRESHOLD: f32 = 0.3;
/// The number of context words on each side.
const CONTEXT_WORD_COUNT: usize = 5;
/// The minimum cosine similarity between the words before and after an edit, with and without context.
const MIN_SIMILARITY_IN_CONTEXT: f32 = 0.7;
const MIN_SIMILARITY_IN_ISOLATION: f32 = 0.35;
/// The maximum net number of content words that a correction adds or removes.
const MAX_CONTENT_WORD_DIFFERENCE: usize = 2;

/// The semantic filter for edits of one sentence.
pub struct SemanticFilter<'a> {
    pub words: Vec<&'a str>,
    /// One prediction for each of `words`, and one for the end of the sentence.
    pub error_predictions: &'a [ErrorPrediction],
    pub tagger: &'a dyn Tagger,
    pub lexicon: &'a Lexicon,
}

impl SemanticFilter<'_> {
    /// Whether `edit` preserves the meaning when it is offered with `other_edits`. A word that one edit deletes and
    /// another inserts counts as moved.
    pub fn is_edit_allowed(&self, edit: &Edit, other_edits: &[Edit]) -> Result<bool> {
        let original_words = &self.words[edit.word_range.clone()];
        // A misspelled word has no known meaning to preserve.
        if original_words.iter().any(|word| self.lexicon.is_unknown(word) && !is_negator_word(word)) {
            return Ok(true);
        }
        let all_edits =
            other_edits.iter().filter(|other_edit| !other_edit.conflicts_with(edit)).chain([edit]);
        let original_terms = extract_english_terms(&self.words, self.lexicon);
        let terms_after_edit = extract_english_terms(&apply_edits(&self.words, [edit]), self.lexicon);
        let terms_after_all = extract_english_terms(&apply_edits(&self.words, all_edits), self.lexicon);
        let negates = count_negators(original_words) != count_negators(&edit.replacement)
            && count_negated_terms(&terms_after_edit) != count_negated_terms(&original_terms)
            && count_negated_terms(&terms_after_all) != count_negated_terms(&original_terms);

        let replacement_range = edit.word_range.start..edit.word_range.start + edit.replacement.len();
        let find_removed = |has_role: fn(TermRole) -> bool| {
            find_unmatched_terms(&original_terms, &edit.word_range, &terms_after_all, has_role)
        };
        let find_added = |has_role: fn(TermRole) -> bool| {
            find_unmatched_terms(&terms_after_edit, &replacement_range, &original_terms, has_role)
        };
        if !find_removed(is_number).is_empty() && !find_added(is_number).is_empty() {
            return Ok(false);
        }
        let removed_terms = find_removed(is_content);
        let added_terms = find_added(is_content);
        let substitutes_antonym = removed_terms.iter().any(|removed| {
            added_terms.iter().any(|added| {
                self.lexicon.antonyms.classify_relation(removed, added) == AntonymRelation::Direct
            })
        });
        if substitutes_antonym {
            // A negation and an antonym together preserve the meaning: not possible, impossible.
            return Ok(negates);
        }
        if negates {
            return Ok(is_negator_typo(original_words, &edit.replacement));
        }
        if removed_terms.is_empty() && added_terms.is_empty()
            || is_real_word_typo(original_words, &edit.replacement)
        {
            return Ok(true);
        }
        if removed_terms.len().abs_diff(added_terms.len()) > MAX_CONTENT_WORD_DIFFERENCE {
            return Ok(false);
        }
        let is_error_likely = self.error_predictions[edit.source_slots()]
            .iter()
            .any(|prediction| prediction.probability >= CONTEXT_COMPARISON_THRESHOLD);
        Ok(if is_error_likely {
            self.compute_similarity(edit, CONTEXT_WORD_COUNT)? >= MIN_SIMILARITY_IN_CONTEXT
        } else {
            self.compute_similarity(edit, 0)? >= MIN_SIMILARITY_IN_ISOLATION
        })
    }

    /// Whether each content word that `edit` removes remains in some form after `all_edits`, or is replaced by a word
    /// of similar spelling or meaning. This is stricter than `is_edit_allowed`.
    pub fn preserves_content(&self, edit: &Edit, all_edits: &[Edit]) -> Result<bool> {
        let original_terms = extract_english_terms(&self.words, self.lexicon);
        let corrected_terms = extract_english_terms(&apply_edits(&self.words, all_edits), self.lexicon);
        Ok(find_unmatched_terms(&original_terms, &edit.word_range, &corrected_terms, is_content).is_empty()
            || is_real_word_typo(&self.words[edit.word_range.clone()], &edit.replacement)
            || !edit.replacement.is_empty()
                && self.compute_similarity(edit, 0)? >= MIN_SIMILARITY_IN_ISOLATION)
    }

    /// Returns the cosine similarity of the words of `edit` before and after it, with `context_size` words on each side.
    fn compute_similarity(&self, edit: &Edit, context_size: usize) -> Result<f32> {
        let start = edit.word_range.start.saturating_sub(context_size);
        let end = self.words.len().min(edit.word_range.end + context_size);
        let edited_words = apply_edits(&self.words[..end], [edit]);
        let embed_phrase =
            |words: &[&str]| anyhow::Ok(normalized_sum(self.tagger.embed(words)?.iter().map(Vec::as_slice)));
        Ok(dot_product(&embed_phrase(&self.words[start..end])?, &embed_phrase(&edited_words[start..])?))
    }
}

fn is_number(role: TermRole) -> bool {
    matches!(role, TermRole::Number(_))
}

fn is_content(role: TermRole) -> bool {
    role == TermRole::Content
}

fn count_negators(words: &[impl AsRef<str>]) -> usize {
    words.iter().filter(|word| is_negator_word(word.as_ref())).count()
}

fn count_negated_terms(terms: &[Term]) -> usize {
    terms.iter().filter(|term| term.negator_index.is_some()).count()
}

/// Returns the `terms` that start in `word_range`, satisfy `has_role`, and have no form in `reference_terms`.
fn find_unmatched_terms<'t>(
    terms: &'t [Term],
    word_range: &Range<usize>,
    reference_terms: &[Term],
    has_role: fn(TermRole) -> bool,
) -> Vec<&'t Term> {
    terms
        .iter()
        .filter(|term| word_range.contains(&term.span.start) && has_role(term.role))
        .filter(|term| !reference_terms.iter().any(|reference_term| reference_term.is_equivalent_to(term)))
        .collect()
}

/// Whether the original is a valid word with a spelling similar to the replacement's: quite for quiet.
fn is_real_word_typo(original_words: &[&str], replacement: &[String]) -> bool {
    let original_text = original_words.concat().to_lowercase();
    let corrected_text = replacement.concat().to_lowercase();
    let min_length = original_text.len().min(corrected_text.len());
    min_length >= 2
        && compute_edit_distance(&original_text, &corrected_text) <= (min_length / 2).max(2).min(min_length)
}

/// Whether a negator was typed for a similar word, or the reverse. The edit distance is limited to 1, since `any`
/// and `no`, or `can` and `can't`, are similar too.
fn is_negator_typo(original_words: &[&str], replacement: &[String]) -> bool {
    let ([original_word], [corrected_word]) = (original_words, replacement) else { return false };
    let original_word = original_word.to_lowercase();
    let corrected_word = corrected_word.to_lowercase();
    compute_edit_distance(&original_word, &corrected_word) == 1
        && original_word != "ever"
        && corrected_word != "ever"
        || original_word == "no" && corrected_word == "know"
}
