//! Rules for the characters of a word: confused, missing and repeated characters.

use std::ops::Range;

use margin_text::chinese::lexicon::{Lexicon, units_to_characters};
use margin_text::chinese::parts_of_speech::PartOfSpeech::*;
use margin_text::chinese::pinyin::transcribe_to_pinyin;
use margin_text::edit::{Edit, apply_edits};
use margin_types::ErrorKind;

use super::context::{EditContext, Phrase};
use super::word_usage::append_usage;
use crate::explanation::{Explanation, explain};

/// A vocabulary word is a misspelling of a confusable word that is more probable by this natural logarithm.
const MIN_MISSPELLING_LOG_RATIO: f32 = 3.0;

/// Returns the range of the corrected word if `edit` replaces one character with a near homophone, or with a confusable
/// character that forms a longer word. The learner then knew the word, but not its spelling.
pub fn find_confused_word(units: &[&str], edit: &Edit, lexicon: &Lexicon) -> Option<Range<usize>> {
    if edit.word_range.len() != 1 || edit.replacement.len() != 1 {
        return None;
    }
    let index = edit.word_range.start;
    let source_sentence = units_to_characters(units);
    let target_sentence = units_to_characters(&apply_edits(units, [edit]));
    let (source, target) = (&source_sentence[index..=index], &target_sentence[index..=index]);
    let word = lexicon.find_word_at(&target_sentence, index);
    let is_confusion = lexicon.confusion_sets.are_near_homophones(source, target)
        || lexicon.confusion_sets.is_listed_confusion(source, target)
            && lexicon.find_word_at(&source_sentence, index).len() < word.len();
    is_confusion.then_some(word)
}

/// Explains a confusion between words of one character that have the same pronunciation.
pub(super) fn explain_homophonous_word(edit: &EditContext) -> Option<Explanation> {
    let EditContext { source: old, target: new, .. } = edit;
    match edit.get_texts() {
        ("他" | "她" | "它", "他" | "她" | "它") => Some(explain!("zh-ta-pronoun", new)),
        ("在", "再") | ("再", "在") => {
            Some(append_usage(explain!("zh-zai-homophones", new), &[new, old]))
        }
        _ => None,
    }
}

pub(super) fn explain_repetition(edit: &EditContext) -> Option<Explanation> {
    let old = &edit.source;
    let characters = Vec::from_iter(old.text.chars());
    let index = edit.target.range.start;
    // `A` stands for any Latin word or number, so two of them may differ.
    if edit.kind != ErrorKind::Redundant || characters.contains(&'A') {
        None
    } else if edit.sentence[..index].ends_with(&characters) {
        Some(explain!("zh-repeated-word", old).with_evidence(index - characters.len()..index))
    } else {
        edit.sentence[index..]
            .starts_with(&characters)
            .then(|| explain!("zh-repeated-word", old).with_evidence(index..index + characters.len()))
    }
}

/// Explains an edit whose result is within one word.
pub(super) fn explain_spelling(edit: &EditContext) -> Option<Explanation> {
    let EditContext { source: old, target: new, lexicon, .. } = edit;
    let (written, word) = edit.widen_to_words()?;
    edit.words
        .iter()
        .find(|candidate| candidate.range == word.range && !candidate.has_tag(&[Numeral, Punctuation]))?;
    let to_characters = |phrase: &Phrase| Vec::from_iter(phrase.text.chars());
    let reading = transcribe_to_pinyin(&edit.sentence, word.range.clone(), lexicon);
    let is_part_of_word = !edit.is_whole_word_edit;
    let is_homophone = lexicon.confusion_sets.are_near_homophones(&to_characters(old), &to_characters(new));
    let is_misspelling = || {
        let get_log_probability =
            |phrase| lexicon.get_entry(&to_characters(phrase)).map(|entry| entry.log_probability);
        match (get_log_probability(&written), get_log_probability(&word)) {
            (Some(written), Some(corrected)) => {
                corrected - written >= MIN_MISSPELLING_LOG_RATIO
                    && lexicon.confusion_sets.is_listed_confusion(&to_characters(old), &to_characters(new))
            }
            _ => new.range.len() == 1 && old.text.chars().count() == 1,
        }
    };
    let explanation = match edit.get_texts() {
        ("", "们") if is_part_of_word => explain!("zh-incomplete-word", "plural", new, word),
        ("", _) if is_part_of_word => explain!("zh-incomplete-word", written, word, reading),

        ("他" | "她" | "它", "他" | "她" | "它") if word.text.ends_with('们') => {
            explain!("zh-ta-pronoun", "plural", word)
        }
        _ if edit.kind != ErrorKind::WrongWord => return None,
        _ if is_homophone && is_part_of_word => explain!("zh-homophone", old, new, word, reading),
        _ if is_homophone => append_usage(explain!("zh-homophone", "word", old, new, reading), &[new]),
        _ if is_part_of_word && is_misspelling() => {
            explain!("zh-wrong-character", old, new, word, reading)
        }
        _ => return None,
    };
    Some(explanation.with_evidence(&word))
}
