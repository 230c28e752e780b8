//! Explains edits that change only case.

use margin_text::word::is_punctuation;

use super::EditContext;
use super::word_lists::{MONTHS, WEEKDAYS};
use crate::english::syntax::Tag;
use crate::explanation::{Explanation, explain};

const LANGUAGES_AND_NATIONALITIES: &str = "african american americans arabic asian australian brazilian british \
    canadian catalan chinese dutch egyptian english european europeans french german greek hindi indian irish italian \
    japanese korean latin mexican polish portuguese russian scottish spanish swedish swiss thai turkish vietnamese";

pub fn explain_case(edit: &EditContext) -> Option<Explanation> {
    let token = edit.iter_new().next().filter(|_| edit.only_changes_case())?;
    let new = &edit.new;
    let count_uppercase = |text: &str| text.chars().filter(|character| character.is_uppercase()).count();
    let mut preceding_words = edit.iter_preceding().skip_while(|token| token.is_in("\" ' ( -"));
    let starts_sentence = preceding_words.next().is_none_or(|token| token.is_in(". ! ? ..."));
    let follows_punctuation = edit.previous().is_some_and(|token| is_punctuation(token.text()));
    Some(if new == "I" {
        explain!("capital-i")
    } else if count_uppercase(new) < count_uppercase(&edit.old) {
        if count_uppercase(new) == 0 { explain!("no-capital", new) } else { explain!("capitalisation", new) }
    } else if count_uppercase(new) > edit.range.len() {
        explain!("capitalisation", "abbreviation", new)
    } else if starts_sentence {
        explain!("capital-first-word", new)
    } else if [WEEKDAYS, MONTHS, LANGUAGES_AND_NATIONALITIES].iter().any(|word_list| token.is_in(word_list))
        && !(token.is_in(WEEKDAYS)
            && edit.previous().is_some_and(|previous| previous.tag() == Tag::ProperNoun))
    {
        explain!("capital-days-and-languages", new)
    } else if token.lowercase() == "internet" {
        explain!("capitalisation", "internet")
    } else if token.tag() == Tag::ProperNoun
        || edit.lexicon.is_proper_noun(token.text()) && !follows_punctuation
    {
        explain!("capital-names", new)
    } else {
        explain!("capitalisation", new)
    })
}
