//! Selects the grammar rule and the explanation of an English correction.
//!
//! Each module matches the edits of one topic against the parse of the corrected sentence. A message states only what
//! its conditions have verified. If no specific rule matches, the general rule of the edit's kind applies.

mod agreement;
mod apostrophes;
mod articles;
mod capitals;
mod commas;
mod confusions;
mod determiners;
mod edit_context;
mod general;
mod linking;
mod nouns;
mod prepositions;
mod pronouns;
mod punctuation;
mod sentence_boundaries;
mod spacing;
mod spelling;
mod spelling_patterns;
mod tenses;
mod verb_forms;
mod word_choice;
mod word_forms;
mod word_lists;
mod word_order;

use std::ops::Range;

use margin_text::edit::Edit;
use margin_text::english::Lexicon;
use margin_types::ErrorKind;

use super::syntax::{EditFeatures, ErrorCategory, SentenceAnalysis};
use crate::explanation::Explanation;
use crate::tagger::Correction;
use crate::tagger::tags::ErrorType;
use edit_context::EditContext;

pub use edit_context::CorrectedPassage;
pub use general::explain_flagged_span;
pub use spacing::{SpacingError, explain_spacing};

type Matcher = fn(&EditContext) -> Option<Explanation>;

/// The matchers that need the words whose case alone changes.
const UNTRIMMED_MATCHERS: [Matcher; 2] = [capitals::explain_case, sentence_boundaries::explain_boundary];

/// The other matchers, in order of priority.
const MATCHERS: [Matcher; 21] = [
    confusions::explain_confusion,
    pronouns::explain_misformed_reflexive,
    apostrophes::explain_apostrophe,
    spacing::explain_word_separators,
    commas::explain_comma,
    punctuation::explain_punctuation,
    word_choice::explain_repetition,
    word_order::explain_word_order,
    spelling::explain_ending,
    word_forms::explain_comparison,
    word_forms::explain_feeling_adjective,
    nouns::explain_noun_number,
    agreement::explain_agreement,
    verb_forms::explain_verb_form,
    tenses::explain_tense,
    spelling::explain_misspelling,
    articles::explain_article,
    determiners::explain_determiner,
    pronouns::explain_pronoun,
    linking::explain_linking_word,
    prepositions::explain_preposition,
];

/// The matchers for lexical changes, which any edit of a content word resembles.
const LEXICAL_MATCHERS: [Matcher; 4] = [
    spelling::explain_typo,
    word_choice::explain_word_choice,
    confusions::explain_similar_meanings,
    word_forms::explain_word_family,
];

/// A less confident correction is so often incorrect that only its spelling or meaning is explained.
const MIN_EXPLAINED_CONFIDENCE: f32 = 0.25;
/// A finding explains at most this many separate edits. More are clearer as one change of wording.
const MAX_SEPARATE_EDIT_COUNT: usize = 2;

/// Explains the corrections at `indices` of `passage`, which form one finding. The evidence indexes the passage's
/// original words.
pub fn explain_corrections(passage: &CorrectedPassage, indices: Range<usize>) -> Explanation {
    let edit = EditContext::new(passage, indices.clone());
    let mut explanation = match_rule(edit.clone())
        .or_else(|| explain_separately(passage, indices.clone()))
        .unwrap_or_else(|| {
            let edit = edit.trim();
            let split_explanation = edit.iter_splits().find_map(explain_each);
            split_explanation.unwrap_or_else(|| general::explain_generally(&edit))
        });
    if has_predicted_evidence(explanation.rule.kind()) {
        let predictions = &passage.analysis.predictions[indices];
        explanation
            .evidence_indices
            .extend(predictions.iter().flat_map(|prediction| &prediction.evidence_indices));
    }
    let mut evidence_indices: Vec<usize> =
        explanation.evidence_indices.iter().filter_map(|&index| passage.find_original_index(index)).collect();
    evidence_indices.sort_unstable();
    evidence_indices.dedup();
    Explanation { evidence_indices, ..explanation }
}

fn match_rule(edit: EditContext) -> Option<Explanation> {
    if edit.confidence < MIN_EXPLAINED_CONFIDENCE {
        return confusions::explain_confusion(&edit).or_else(|| spelling::explain_misspelling(&edit));
    }
    if let Some(explanation) = UNTRIMMED_MATCHERS.iter().find_map(|matcher| matcher(&edit)) {
        return Some(explanation);
    }
    let edit = edit.trim();
    MATCHERS.iter().chain(&LEXICAL_MATCHERS).find_map(|matcher| matcher(&edit))
}

/// Explains each correction on its own.
fn explain_separately(passage: &CorrectedPassage, indices: Range<usize>) -> Option<Explanation> {
    // A change of case that follows from another edit needs no explanation.
    let is_explained = |&index: &usize| !EditContext::new(passage, index..index + 1).only_changes_case();
    let separate_indices: Vec<usize> = indices.clone().filter(is_explained).collect();
    if indices.len() == 1 || separate_indices.len() > MAX_SEPARATE_EDIT_COUNT {
        return None;
    }
    explain_each(separate_indices.into_iter().map(|index| EditContext::new(passage, index..index + 1)))
}

/// Joins the explanations of `edits`, if every one has a rule. The result has the first rule about words.
fn explain_each<'a>(edits: impl IntoIterator<Item = EditContext<'a>>) -> Option<Explanation> {
    let mut explanations: Vec<Explanation> = edits.into_iter().map(match_rule).collect::<Option<_>>()?;
    explanations.sort_by_key(|explanation| explanation.rule.kind() == ErrorKind::Punctuation);
    explanations.into_iter().reduce(Explanation::append)
}

/// Whether the edit classifier was trained on errors of `kind`.
fn has_predicted_evidence(kind: ErrorKind) -> bool {
    use ErrorKind::*;
    !matches!(kind, Spelling | Capitalisation | Spacing | Punctuation | SentenceBoundary)
}

/// The classification of one annotated edit, for evaluation and training.
pub struct ExplainedEdit {
    /// `None` if the sentence exceeds the detector's input.
    pub category: Option<ErrorCategory>,
    /// The evidence that a finding would have, as indices into the original words.
    pub evidence_indices: Vec<usize>,
    /// The classifier's input, unless the sentence exceeds the detector's.
    pub features: Option<EditFeatures>,
}

impl ExplainedEdit {
    /// `analysis` must be that of `edit` alone.
    pub(super) fn new(
        words: &[&str],
        edit: &Edit,
        analysis: &SentenceAnalysis,
        features: Option<EditFeatures>,
        lexicon: &Lexicon,
    ) -> Self {
        let corrections = [Correction::from_edit(edit.clone(), 1.0, ErrorType::Other)];
        let passage =
            CorrectedPassage { original_words: words.to_vec(), corrections: &corrections, analysis, lexicon };
        Self {
            category: analysis.predictions[0].find_best_category(),
            evidence_indices: explain_corrections(&passage, 0..1).evidence_indices,
            features,
        }
    }
}
