//! Rejects Chinese edits that must never be suggested, and those that would change the learner's meaning.

use std::ops::Range;

use margin_text::chinese::lexicon::{Entry, Lexicon, units_to_characters};
use margin_text::chinese::tokenizer::{EDITABLE_PUNCTUATION, is_han_unit, is_non_han_word};
use margin_text::edit::{Edit, apply_edits};
use margin_text::numbers;

use crate::passage::PassageInput;
use crate::tagger::rules::TagRules;

/// A longer edit is a rewrite of the sentence rather than a correction.
const MAX_EDIT_UNITS: usize = 6;
/// A word of at least this length is an idiom, a name or a term, which adjacent words do not form by accident.
const MIN_FIXED_EXPRESSION_CHARACTERS: usize = 3;
/// The log probability below which the detector has seen a word too rarely to classify its characters.
const RARE_WORD_LOG_PROBABILITY_THRESHOLD: f32 = -10.5;
const COMPARISON_WORDS: [&str; 6] = ["比", "没有", "不如", "一样", "那么", "这么"];
const NEGATORS: &str = "不没无未别非";
const NUMERALS: &str = "零〇一二两三四五六七八九十百千万亿";

/// Whether `edit` may be suggested, regardless of its effect on meaning.
pub fn is_edit_allowed(passage: &PassageInput, edit: &Edit, lexicon: &Lexicon) -> bool {
    let Range { start, end } = edit.word_range;
    let is_protected =
        |index: usize| index < passage.words.len() && !passage.is_editable(&(index..index + 1));
    // An edit may not insert into a Latin phrase or a user dictionary word, or join two numbers.
    let alters_protected_boundary = is_protected(start.wrapping_sub(1))
        && is_protected(end)
        && (start == end || edit.replacement.is_empty() && is_non_han_word(&passage.words[end]));
    let duplicates_neighbor = start == end
        && (passage.words[..start].ends_with(&edit.replacement)
            || passage.words[end..].starts_with(&edit.replacement));
    passage.is_edit_allowed(edit)
        && !duplicates_neighbor
        && !alters_protected_boundary
        && edit.word_range.len().max(edit.replacement.len()) <= MAX_EDIT_UNITS
        && lexicon.is_replacement_allowed("", &edit.replacement)
        && (is_respelling(passage, edit, lexicon)
            || !is_title(passage) && !is_adjacent_to_latin_word(passage, &edit.word_range))
        && !is_adjacent_to_unknown_character(passage, &edit.word_range, lexicon)
        && !removes_compared_adjective(passage, edit, lexicon)
}

/// Whether the character at `index` may be flagged without a correction.
pub fn is_flaggable(passage: &PassageInput, index: usize, lexicon: &Lexicon) -> bool {
    let range = index..index + 1;
    passage.is_editable(&range)
        && !is_title(passage)
        && !is_adjacent_to_latin_word(passage, &range)
        && !removes_compared_adjective(passage, &Edit { word_range: range, replacement: vec![] }, lexicon)
        && lexicon.find_word_at(&units_to_characters(&passage.words), index).len()
            < MIN_FIXED_EXPRESSION_CHARACTERS
}

/// Whether `passage` is a title or list item. These need not be sentences, so only their spelling is corrected.
fn is_title(passage: &PassageInput) -> bool {
    passage.is_fragment && !passage.words.iter().any(|unit| "，。？！".contains(unit))
}

/// Whether `edit` replaces characters with near homophones, or with members of their confusion sets.
fn is_respelling(passage: &PassageInput, edit: &Edit, lexicon: &Lexicon) -> bool {
    let source_characters = units_to_characters(&passage.words[edit.word_range.clone()]);
    let target_characters = units_to_characters(&edit.replacement);
    lexicon.confusion_sets.are_near_homophones(&source_characters, &target_characters)
        || lexicon.confusion_sets.is_listed_confusion(&source_characters, &target_characters)
}

/// Whether a character next to `range` is not in the lexicon. The detector does not know it either, so neither can
/// determine which word it belongs to.
fn is_adjacent_to_unknown_character(passage: &PassageInput, range: &Range<usize>, lexicon: &Lexicon) -> bool {
    list_neighbors(passage, range)
        .any(|unit| is_han_unit(unit) && lexicon.get_entry(&units_to_characters(&[unit])).is_none())
}

fn list_neighbors<'a>(passage: &'a PassageInput, range: &Range<usize>) -> impl Iterator<Item = &'a String> {
    [range.start.wrapping_sub(1), range.end].into_iter().filter_map(|index| passage.words.get(index))
}

/// Whether a Latin word is next to `range`. The detector treats every Latin word as a noun, so its predictions for
/// the adjacent words are unreliable.
fn is_adjacent_to_latin_word(passage: &PassageInput, range: &Range<usize>) -> bool {
    list_neighbors(passage, range).any(|unit| is_non_han_word(unit) && unit.starts_with(char::is_alphabetic))
}

/// Whether `edit` deletes the last word of a comparison. In 我没有他高 that word is the predicate, although the clause
/// would be grammatical without it.
fn removes_compared_adjective(passage: &PassageInput, edit: &Edit, lexicon: &Lexicon) -> bool {
    let Range { start, end } = edit.word_range;
    let ends_clause = passage
        .words
        .get(end)
        .is_none_or(|next| EDITABLE_PUNCTUATION.contains(next) || "了吗呢吧".contains(next));
    if !edit.replacement.is_empty() || !ends_clause {
        return false;
    }
    let clause = passage.words[..start]
        .rsplit(|unit| EDITABLE_PUNCTUATION.contains(unit))
        .next()
        .unwrap_or_default()
        .concat();
    let is_content_word = |entry: &Entry| "avnzb".contains(entry.part_of_speech);
    COMPARISON_WORDS.iter().any(|word| clause.contains(word))
        && lexicon.get_entry(&units_to_characters(&passage.words[start..end])).is_some_and(is_content_word)
}

/// Whether `edits`, which form one correction, split a lexicon word without forming another in its place. A common
/// word of two characters may be split: learners often write 学习 for 学, and the detector is reliable on such words.
pub fn breaks_word(units: &[&str], edits: &[Edit], lexicon: &Lexicon) -> bool {
    let source_sentence = units_to_characters(units);
    let target_sentence = units_to_characters(&apply_edits(units, edits));
    let (words, _) = lexicon.segment(&source_sentence);
    let is_word_broken = |edit: &Edit, word: &Range<usize>| {
        let is_split = [edit.word_range.start, edit.word_range.end]
            .iter()
            .any(|index| word.start < *index && *index < word.end);
        let is_rare = || {
            lexicon
                .get_entry(&source_sentence[word.clone()])
                .is_some_and(|entry| entry.log_probability < RARE_WORD_LOG_PROBABILITY_THRESHOLD)
        };
        if !is_split || word.len() < MIN_FIXED_EXPRESSION_CHARACTERS && !is_rare() {
            return false;
        }
        let start = edit.find_target_slots(edits).start;
        let remainder_index =
            if word.start < edit.word_range.start { start - 1 } else { start + edit.replacement.len() };
        lexicon.find_word_at(&target_sentence, remainder_index).len()
            < word.len().min(MIN_FIXED_EXPRESSION_CHARACTERS)
    };
    edits.iter().any(|edit| words.iter().any(|word| is_word_broken(edit, word)))
}

/// Whether `edits`, which form one correction, preserve the negation and the numbers of `units`, and introduce no
/// antonym.
pub fn preserves_meaning(units: &[&str], edits: &[Edit], lexicon: &Lexicon) -> bool {
    // A misspelled word has no meaning to preserve: 以经, 意犹末尽.
    if let [edit] = edits
        && corrects_confusion(units, edit, lexicon)
    {
        return true;
    }
    let source_text = units.concat();
    let target_text = apply_edits(units, edits).concat();
    count_negators(&source_text) == count_negators(&target_text)
        && extract_quantities(&source_text) == extract_quantities(&target_text)
        && !lexicon.antonyms.is_polarity_reversed(&source_text, &target_text)
}

/// Whether `edit` replaces a near homophone, or a confusable character that completes a fixed expression. It must
/// not replace a numeral with another, or start inside a fixed expression.
fn corrects_confusion(units: &[&str], edit: &Edit, lexicon: &Lexicon) -> bool {
    let source_characters = units_to_characters(&units[edit.word_range.clone()]);
    let target_characters = units_to_characters(&edit.replacement);
    let is_in_fixed_expression = |sentence: &[&str]| {
        lexicon.find_word_at(&units_to_characters(sentence), edit.word_range.start).len()
            >= MIN_FIXED_EXPRESSION_CHARACTERS
    };
    let is_confusion = lexicon.confusion_sets.are_near_homophones(&source_characters, &target_characters)
        || lexicon.confusion_sets.is_listed_confusion(&source_characters, &target_characters)
            && is_in_fixed_expression(&apply_edits(units, [edit]));
    is_confusion
        && !(NUMERALS.contains(source_characters[0]) && NUMERALS.contains(target_characters[0]))
        && !is_in_fixed_expression(units)
}

/// Counts the negators in `text`, except in common words in which they do not negate.
fn count_negators(text: &str) -> usize {
    text.replace("不仅", "")
        .replace("不但", "")
        .replace("非常", "")
        .replace("特别", "")
        .matches(|character| NEGATORS.contains(character))
        .count()
}

/// Returns the sorted values of the numbers in `text` that exceed 1. 一 is as often an indefinite article.
fn extract_quantities(text: &str) -> Vec<f64> {
    let mut values: Vec<f64> = text
        .split(|character| !NUMERALS.contains(character))
        .filter_map(numbers::parse_chinese_number)
        .collect();
    values.retain(|value| *value > 1.0);
    values.sort_by(f64::total_cmp);
    values
}
