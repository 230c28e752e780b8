//! Groups the corrections of an English passage that depend on each other, and finds the words to underline.

use std::ops::Range;

use margin_text::document::{Document, Passage};
use margin_text::english::capitals::{find_span, is_all_caps_sentence};
use margin_text::english::word_classes::{WordClass, get_word_class};
use margin_text::english::{Lexicon, is_clitic};
use margin_text::word::{Attachment, Word, is_punctuation};
use margin_types::Dialect;

use super::explain::CorrectedPassage;
use super::syntax::{Relation, SentenceAnalysis, Token};
use crate::correction::DocumentCorrection;
use crate::document_range::DocumentRange;
use crate::tagger::Correction;
use crate::tagger::tags::ErrorType;

/// The maximum distance in words between a deletion and an insertion of the same words that form one move.
const MAX_MOVE_DISTANCE: usize = 5;
/// The maximum distance in words between a function word and the inflected word whose form it selects.
const MAX_PATTERN_DISTANCE: usize = 2;

/// Corrections that depend on each other, and so form one finding.
pub struct CorrectionGroup {
    pub corrections: Vec<DocumentCorrection>,
    /// The indices of `corrections` among those of the passage.
    pub correction_indices: Range<usize>,
    /// The words to underline.
    pub extent: DocumentRange,
}

/// A correction with its original and corrected words in lower case.
struct LowercaseCorrection<'a> {
    correction: &'a DocumentCorrection,
    original_words: Vec<String>,
    corrected_words: Vec<String>,
}

/// Groups the corrections of one passage. It works in document indices.
pub struct CorrectionGrouper<'a> {
    pub document: &'a Document,
    pub passage: &'a Passage,
    pub lexicon: &'a Lexicon,
    pub dialect: Dialect,
}

impl CorrectionGrouper<'_> {
    pub fn get_words(&self, word_range: DocumentRange) -> &[Word] {
        &self.document.words[word_range.indices()]
    }

    pub fn is_in_capitals(&self) -> bool {
        is_all_caps_sentence(
            &self.document.text[find_span(&self.document.words[self.passage.context_range.clone()])],
        )
    }

    pub fn group_corrections(&self, passage: &CorrectedPassage) -> Vec<CorrectionGroup> {
        let mut groups: Vec<CorrectionGroup> = Vec::new();
        for (index, correction) in passage.corrections.iter().enumerate() {
            let correction = self.convert_to_document(correction);
            if self.is_in_capitals()
                && changes_only_case(self.get_words(correction.word_range), correction.best_replacement())
            {
                continue;
            }
            let mut group = CorrectionGroup {
                extent: self.compute_extent(&correction),
                corrections: vec![correction],
                correction_indices: index..index + 1,
            };
            while let Some(mut earlier_group) = groups.pop_if(|earlier_group| {
                self.should_merge(earlier_group, &group) || form_one_pattern(passage, earlier_group, &group)
            }) {
                earlier_group.extent = earlier_group.extent.extend_to(group.extent);
                earlier_group.correction_indices.end = group.correction_indices.end;
                earlier_group.corrections.append(&mut group.corrections);
                group = earlier_group;
            }
            groups.push(group);
        }
        groups
    }

    /// Converts `correction` to document indices, and its replacements to the selected dialect.
    fn convert_to_document(&self, correction: &Correction) -> DocumentCorrection {
        let mut correction = DocumentCorrection::from_passage_correction(correction, self.passage);
        for replacement in &mut correction.replacements {
            convert_to_dialect(replacement, self.dialect, self.lexicon);
        }
        correction
    }

    /// Returns the words to underline. An insertion uses the adjacent word that it attaches to, and a contraction is
    /// underlined in full.
    fn compute_extent(&self, correction: &DocumentCorrection) -> DocumentRange {
        let DocumentRange { mut start, mut end } = correction.word_range;
        let target_range = &self.passage.target_range;
        let first_word = correction.best_replacement().first().map(String::as_str);
        if start == end {
            let attaches_left = first_word.is_some_and(|word| {
                word == "'" || matches!(Attachment::from_word(word), Attachment::Left | Attachment::Both)
            });
            let is_hyphen = correction.best_replacement() == ["-"];
            let extends_left = start > target_range.start && (attaches_left || end == target_range.end);
            start -= usize::from(extends_left);
            end += usize::from(end < target_range.end && (is_hyphen || !extends_left));
        } else if first_word.is_some_and(is_clitic) && start > target_range.start {
            start -= 1;
        }
        DocumentRange::new(self.document.extend_to_contractions(start..end, target_range))
    }

    fn convert_to_lowercase<'c>(&self, correction: &'c DocumentCorrection) -> LowercaseCorrection<'c> {
        LowercaseCorrection {
            correction,
            original_words: self
                .get_words(correction.word_range)
                .iter()
                .map(|word| word.text.to_lowercase())
                .collect(),
            corrected_words: correction.best_replacement().iter().map(|word| word.to_lowercase()).collect(),
        }
    }

    /// Whether two consecutive groups overlap, form a move, or are adjacent and depend on each other.
    fn should_merge(&self, earlier_group: &CorrectionGroup, later_group: &CorrectionGroup) -> bool {
        let earlier =
            self.convert_to_lowercase(&earlier_group.corrections[earlier_group.corrections.len() - 1]);
        let later = self.convert_to_lowercase(&later_group.corrections[0]);
        let distance = later.correction.word_range.start - earlier.correction.word_range.end;
        let is_move = distance <= MAX_MOVE_DISTANCE
            && earlier.original_words == later.corrected_words
            && earlier.corrected_words == later.original_words
            && earlier.original_words != earlier.corrected_words
            && !is_punctuation(&(earlier.original_words.concat() + &earlier.corrected_words.concat()));
        let is_dependent_case_change = later.original_words == later.corrected_words
            && (earlier.original_words.is_empty()
                || earlier.corrected_words.iter().any(|word| is_punctuation(word)));
        let is_dependent = earlier.corrected_words.is_empty()
            || later.corrected_words.is_empty()
            || is_dependent_case_change
            || has_form_dependency(&earlier, &later);
        earlier_group.extent.end > later_group.extent.start || is_move || distance == 0 && is_dependent
    }
}

/// Whether the word form that one of two adjacent corrections selects depends on the other.
fn has_form_dependency(earlier: &LowercaseCorrection, later: &LowercaseCorrection) -> bool {
    let earlier_has_class = |class: WordClass| {
        earlier
            .original_words
            .iter()
            .chain(&earlier.corrected_words)
            .any(|word| get_word_class(word) == Some(class))
    };
    let get_initial = |words: &[String]| words.first()?.chars().next();
    let earlier_type = earlier.correction.error_type;
    let later_type = later.correction.error_type;
    let selects_verb_form = earlier_type.is_verbal() || earlier_has_class(WordClass::Preposition);
    later_type.is_verbal() && selects_verb_form
        || later_type == ErrorType::NounNumber && earlier_type == ErrorType::Det
        || earlier_has_class(WordClass::Article)
            && get_initial(&later.original_words) != get_initial(&later.corrected_words)
}

/// Whether one group edits a function word or a subject's number, and a nearby later one only reinflects the word whose
/// form that selects, as
/// in `have never went` or `a good advices`.
fn form_one_pattern(
    passage: &CorrectedPassage,
    earlier_group: &CorrectionGroup,
    later_group: &CorrectionGroup,
) -> bool {
    let SentenceAnalysis { sentence, predictions } = passage.analysis;
    let earlier_index = earlier_group.correction_indices.end - 1;
    let later_index = later_group.correction_indices.start;
    let get_old_word =
        |index: usize| match &passage.original_words[passage.corrections[index].word_range.clone()] {
            [word] => Some(word.to_lowercase()),
            _ => None,
        };
    let earlier_range = predictions[earlier_index].range.clone();
    let later_range = predictions[later_index].range.clone();
    let Some((word, old_word)) = sentence.get_token(later_range.start).zip(get_old_word(later_index)) else {
        return false;
    };
    if later_range.len() != 1
        || later_range.start - earlier_range.end > MAX_PATTERN_DISTANCE
        || passage.lexicon.find_shared_paradigms(&old_word, word.lowercase()).is_empty()
    {
        return false;
    }
    let selects_form = |token: Token| {
        token.head() == Some(word) && (token.is_auxiliary() || token.relation() == Relation::Determiner)
            || word.tag().is_verb() && word.get_head_by(Relation::PrepositionObject) == Some(token)
            || word.tag().is_finite()
                && token.tag().is_noun()
                && token.get_head_by(Relation::Subject) == Some(word.find_main_verb())
                && get_old_word(earlier_index).is_some_and(|old_word| {
                    !passage.lexicon.find_shared_paradigms(&old_word, token.lowercase()).is_empty()
                })
    };
    let deletes_indefinite_article = earlier_range.is_empty()
        && matches!(get_old_word(earlier_index).as_deref(), Some("a" | "an"))
        && word.find_noun_phrase().start == earlier_range.start;
    sentence.iter_range(earlier_range).any(selects_form) || deletes_indefinite_article
}

/// Respells each of `words` that `dialect` spells differently.
pub fn convert_to_dialect(words: &mut [String], dialect: Dialect, lexicon: &Lexicon) {
    for word in words {
        if let Some(respelled_word) = lexicon.dialects.convert_to_dialect(word, dialect) {
            *word = respelled_word;
        }
    }
}

/// Whether `replacement` differs from `original_words` at most in case, which is invisible in text in capitals.
pub fn changes_only_case(original_words: &[Word], replacement: &[String]) -> bool {
    original_words
        .iter()
        .map(|word| word.text.to_lowercase())
        .eq(replacement.iter().map(|word| word.to_lowercase()))
}
