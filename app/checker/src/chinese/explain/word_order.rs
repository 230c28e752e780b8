//! Rules for edits that reorder words.

use margin_text::chinese::parts_of_speech::PartOfSpeech::{self, *};
use margin_types::ErrorKind;

use super::context::{EditContext, Phrase, is_clause_boundary};
use crate::explanation::{Explanation, explain};

const ASPECT_PARTICLES: &str = "了 过 着";
/// The parts of speech that can start a predicate.
const PREDICATE_TAGS: &[PartOfSpeech] = &[Verb, Modal, Adjective, Preposition, Adverb];
const NOUN_PHRASE_TAGS: &[PartOfSpeech] = &[Noun, Pronoun, Demonstrative, Numeral, MeasureWord];

pub(super) fn explain_word_order(edit: &EditContext) -> Option<Explanation> {
    if edit.kind != ErrorKind::WordOrder {
        return None;
    }
    let (_, new) = edit.widen_to_words()?;
    if edit.words.iter().any(|word| word.range == new.range) {
        return Some(explain!("zh-word-order", "characters", new));
    }
    let moved_range = &edit.target.range;
    let particle = edit.create_phrase(moved_range.end - 1..moved_range.end);
    let follows_verb =
        edit.words.iter().any(|word| word.range.end == particle.range.start && word.has_tag(&[Verb]));
    if particle.is_any_of(ASPECT_PARTICLES) && edit.source.text.starts_with(&particle.text) && follows_verb {
        return Some(explain!("zh-particle-order", "last-verb", particle, new));
    }
    let explanation =
        find_swapped_phrases(edit).and_then(|(first, second)| explain_swap(edit, first, second, &new));
    Some(explanation.unwrap_or_else(|| explain!("zh-word-order", new)))
}

/// Returns the two adjacent word sequences of one clause that the edit swaps, in their corrected order.
fn find_swapped_phrases<'a>(edit: &'a EditContext) -> Option<(&'a [Phrase], &'a [Phrase])> {
    let words =
        &edit.words[edit.get_sentence_prefix().len()..edit.words.len() - edit.get_sentence_suffix().len()];
    if !edit.is_whole_word_edit || words.iter().any(is_clause_boundary) {
        return None;
    }
    (1..words.len()).map(|index| words.split_at(index)).find(|(first, second)| {
        second.iter().chain(*first).map(|word| word.text.as_str()).collect::<String>() == edit.source.text
    })
}

/// Explains why `first` precedes `second` in the corrected text `new`.
fn explain_swap(
    edit: &EditContext,
    first: &[Phrase],
    second: &[Phrase],
    new: &Phrase,
) -> Option<Explanation> {
    let consists_of = |words: &[Phrase], tags: &[PartOfSpeech]| words.iter().all(|word| word.has_tag(tags));
    let (first_phrase, second_phrase) = (edit.join_words(first)?, edit.join_words(second)?);
    let is_adverb =
        |words: &[Phrase]| consists_of(words, &[Adverb]) || matches!(words, [word] if word.text == "没有");
    let precedes_predicate = second[0].has_tag(PREDICATE_TAGS);

    Some(if second[0].is_any_of("把 被") && (is_adverb(first) || consists_of(first, &[Adverb, Modal])) {
        explain!("zh-ba-bei-order", new, moved = first_phrase, marker = second[0])
    } else if first[0].text == "把" && first.len() > 1 && second[0].has_tag(&[Verb]) {
        explain!("zh-ba-bei-order", "object", new)
    } else if first_phrase.is_any_of(ASPECT_PARTICLES) {
        let verb = edit.get_previous_word(&[Verb])?;
        explain!("zh-particle-order", particle = first_phrase, verb).with_evidence(verb)
    } else if second_phrase.text == "了" && edit.is_clause_final() {
        explain!("zh-particle-order", "final", new)
    } else if is_adverb(first) && consists_of(second, &[Adverb, Modal]) {
        explain!("zh-adverb-order", "scope", new)
    } else if consists_of(first, &[Adverb]) && precedes_predicate {
        explain!("zh-adverb-order", new, adverb = first_phrase)
    } else if consists_of(second, &[Adverb])
        && consists_of(first, NOUN_PHRASE_TAGS)
        && edit.get_previous_word(&[Preposition]).is_none()
    {
        explain!("zh-adverb-order", "subject", new, adverb = second_phrase)
            .with_evidence(edit.get_next_word(PREDICATE_TAGS)?)
    } else if first[0].has_tag(&[Preposition])
        && first.len() > 1
        && precedes_predicate
        && !second[0].has_tag(&[Preposition])
    {
        explain!("zh-phrase-order", new, phrase = first_phrase)
    } else if consists_of(first, &[Time]) && precedes_predicate {
        explain!("zh-phrase-order", "time", new, phrase = first_phrase)
    } else if consists_of(second, &[Noun])
        && (first_phrase.text.ends_with('的') || consists_of(first, &[Demonstrative, Numeral, MeasureWord]))
    {
        explain!("zh-modifier-order", new, noun = second_phrase)
    } else {
        return None;
    })
}
