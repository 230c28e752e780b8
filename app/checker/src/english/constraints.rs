//! Constraints on an edit's context, which apply to the output of every system.

use margin_text::edit::{Edit, apply_edits};
use margin_text::english::Lexicon;
use margin_text::english::lexicon::Form;
use margin_text::english::sentences::is_title_case_text;
use margin_text::english::word_classes::{WordClass, get_word_class};
use margin_text::word::{WordKind, is_punctuation};

use crate::passage::{PassageInput, is_code};
use crate::thresholds::NEARBY_WORD_COUNT;

/// Whether `edit` satisfies every constraint. `accompanying_edits` are the edits that are suggested with it, and may
/// include it.
pub fn satisfies_constraints(
    edit: &Edit,
    accompanying_edits: &[Edit],
    passage: &PassageInput,
    lexicon: &Lexicon,
) -> bool {
    !alters_protected_phrase(edit, passage)
        && !rewrites_title(edit, passage)
        && !ends_sentence_before_comma(edit, accompanying_edits, passage)
        && !removes_comparison(edit, accompanying_edits, passage, lexicon)
}

/// Whether `edit` inserts a full stop before a comma that none of `accompanying_edits` removes.
fn ends_sentence_before_comma(edit: &Edit, accompanying_edits: &[Edit], passage: &PassageInput) -> bool {
    let index = edit.word_range.end;
    let follows_abbreviation =
        passage.words[..edit.word_range.start].last().is_some_and(|word| word == "etc" || word.len() == 1);
    edit.word_range.is_empty()
        && edit.replacement == ["."]
        && passage.words.get(index).is_some_and(|word| word == ",")
        && !follows_abbreviation
        && accompanying_edits.iter().all(|other_edit| !other_edit.word_range.contains(&index))
}

/// Whether the detector's error probability at word `index` may be caused by a nearby foreign phrase.
pub fn is_near_foreign_phrase(index: usize, passage: &PassageInput) -> bool {
    let nearby_range =
        index.saturating_sub(NEARBY_WORD_COUNT)..passage.words.len().min(index + NEARBY_WORD_COUNT + 1);
    passage.word_kinds[nearby_range].contains(&WordKind::Foreign)
}

/// Whether `edit` inserts into a protected phrase, or changes a function word next to one. The models cannot
/// interpret such a phrase, so their predictions there are unreliable.
fn alters_protected_phrase(edit: &Edit, passage: &PassageInput) -> bool {
    let get_word_kind = |index: usize| passage.word_kinds.get(index).copied().unwrap_or(WordKind::Prose);
    let previous_kind = get_word_kind(edit.word_range.start.wrapping_sub(1));
    let next_kind = get_word_kind(edit.word_range.end);
    let source_words = &passage.words[edit.word_range.clone()];
    let is_function_word = |word: &String| get_word_class(&word.to_lowercase()).is_some();
    if source_words.is_empty() {
        let is_inside =
            previous_kind != WordKind::Prose && next_kind != WordKind::Prose && edit.replacement != [","];
        let adds_word = edit.replacement.iter().any(|word| !is_punctuation(word));
        is_inside || next_kind == WordKind::Foreign || adds_word && previous_kind == WordKind::Foreign
    } else {
        let swaps_a_and_an = source_words
            .iter()
            .chain(&edit.replacement)
            .all(|word| matches!(&*word.to_lowercase(), "a" | "an"));
        // The models treat an address as a name, which takes different prepositions.
        let is_before_address =
            passage.words.get(edit.word_range.end).is_some_and(|next| is_code(next, next_kind));
        (next_kind == WordKind::Foreign || is_before_address)
            && source_words.iter().all(is_function_word)
            && !(swaps_a_and_an && !edit.replacement.is_empty())
    }
}

/// Whether `edit` adds a subject or a verb to a title or list item, which need not be a sentence, or lowercases a
/// word of one that is in title case.
fn rewrites_title(edit: &Edit, passage: &PassageInput) -> bool {
    if !passage.is_fragment
        || passage.words.last().is_some_and(|last| matches!(last.as_str(), "." | "?" | "!"))
    {
        return false;
    }
    let source_words = &passage.words[edit.word_range.clone()];
    let is_subject_or_verb = |word: &String| {
        word == "'s"
            || matches!(get_word_class(&word.to_lowercase()), Some(WordClass::Auxiliary | WordClass::Pronoun))
    };
    let count_capitals =
        |words: &[String]| words.iter().filter(|word| word.starts_with(char::is_uppercase)).count();
    let only_lowers_case = source_words.concat().eq_ignore_ascii_case(&edit.replacement.concat())
        && count_capitals(&edit.replacement) < count_capitals(source_words);
    edit.replacement.len() > source_words.len()
        && edit.replacement.iter().any(|word| is_subject_or_verb(word) && !source_words.contains(word))
        || only_lowers_case && is_title_case_text(passage.words.iter().map(String::as_str))
}

/// Whether `edit` deletes `more` or `most` while no accompanying edit inflects the adjective. Deleting the `more` of
/// `more easy` is correct only together with `easier`.
fn removes_comparison(
    edit: &Edit,
    accompanying_edits: &[Edit],
    passage: &PassageInput,
    lexicon: &Lexicon,
) -> bool {
    let [degree_adverb] = &passage.words[edit.word_range.clone()] else { return false };
    let Some(adjective) = passage.words.get(edit.word_range.end) else { return false };
    if !edit.replacement.is_empty() {
        return false;
    }
    let has_form = |word: &str, forms: &[Form]| {
        let word = word.to_lowercase();
        let mut adjectives =
            lexicon.get_paradigms(&word).filter(|paradigm| paradigm.get_form(Form::Er).is_some());
        adjectives.any(|paradigm| forms.iter().any(|form| paradigm.get_form(*form) == Some(&word)))
    };
    let next_edits =
        accompanying_edits.iter().filter(|next_edit| next_edit.word_range.start == edit.word_range.end);
    let is_inflected_for_degree = apply_edits(&passage.words, next_edits)
        .get(edit.word_range.end)
        .is_some_and(|word| has_form(word, &[Form::Er, Form::Est]));
    matches!(&*degree_adverb.to_lowercase(), "more" | "most")
        && has_form(adjective, &[Form::Base])
        && !is_inflected_for_degree
}
