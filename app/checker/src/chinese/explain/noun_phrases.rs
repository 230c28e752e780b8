//! Rules for measure words, numerals and the plural suffix.

use margin_text::chinese::parts_of_speech::PartOfSpeech::*;
use margin_text::chinese::parts_of_speech::{MEASURE_WORDS, TIME_UNITS};

use super::context::{EditContext, Phrase};
use super::word_usage::append_measure_word_usage;
use crate::explanation::{Explanation, explain};

/// The maximum distance in words from a quantity to the plural suffix of its noun.
const MAX_QUANTITY_DISTANCE: usize = 3;

pub(super) fn explain_noun_phrase(edit: &EditContext) -> Option<Explanation> {
    let EditContext { source: old, target: new, .. } = edit;
    match edit.get_texts() {
        ("二", "两") => {
            let unit = edit.get_next_word(&[MeasureWord, Noun])?;
            Some(explain!("zh-liang", new, unit).with_evidence(unit))
        }
        ("", "一") => {
            let unit = edit.get_next_word(&[MeasureWord])?;
            Some(explain!("zh-missing-measure-word", "numeral", unit).with_evidence(unit))
        }
        ("们", "") => {
            edit.get_previous_word(&[Noun])?;
            let mut nearby_words = edit.get_clause_prefix().iter().rev().take(MAX_QUANTITY_DISTANCE);
            Some(match nearby_words.find(|word| word.has_tag(&[Numeral])) {
                Some(quantity) => {
                    explain!("zh-redundant-men", "quantity", old, quantity).with_evidence(quantity)
                }
                None => explain!("zh-redundant-men", old),
            })
        }
        _ => explain_measure_word(edit, edit.get_previous_word(&[Numeral, Demonstrative])?),
    }
}

fn explain_measure_word(edit: &EditContext, determiner: &Phrase) -> Option<Explanation> {
    let EditContext { source: old, target: new, .. } = edit;
    if new.text.is_empty() && old.is_character_in(MEASURE_WORDS) {
        let unit = edit.get_clause_suffix().first()?;
        return (unit.is_character_in(TIME_UNITS) || unit.text == "分钟")
            .then(|| explain!("zh-redundant-measure-word", old, unit).with_evidence(unit));
    }
    if !new.is_character_in(MEASURE_WORDS) || edit.is_clause_final() {
        return None;
    }
    // Before 的, the next noun may be a modifier of the noun that is counted.
    let noun =
        edit.find_next_noun().filter(|_| edit.get_clause_suffix().iter().all(|word| word.text != "的"));
    let explanation = match &noun {
        _ if old.text.is_empty() => {
            explain!("zh-missing-measure-word", new, determiner).with_evidence(determiner)
        }
        _ if !old.is_character_in(MEASURE_WORDS) => return None,
        // 种 counts kinds of any noun.
        Some(noun) if new.text != "种" => explain!("zh-measure-word-choice", new, old, noun),
        _ => explain!("zh-measure-word-choice", "pattern", new, old),
    };
    Some(append_measure_word_usage(explanation, new).with_evidence(noun.iter().flatten()))
}
