//! Rejects English edits that must never be suggested, regardless of the model's confidence.

use std::slice;

use margin_text::edit::Edit;
use margin_text::english::Lexicon;
use margin_text::english::names::{is_known_correction, is_possible_name, is_unambiguous_misspelling};
use margin_text::english::spelling::compute_edit_distance;
use margin_text::english::word_classes::{WordClass, get_word_class, is_in_word_list};
use margin_text::word::is_punctuation;

use crate::passage::{PassageInput, is_code};

/// A longer edit is a rewrite of the sentence rather than a correction.
const MAX_EDIT_WORDS: usize = 6;
const NEGATIVE_PREFIXES: [&str; 8] = ["un", "non", "dis", "mis", "in", "im", "il", "ir"];
const NEUTRAL_PREFIXES: [&str; 6] = ["anti", "co", "de", "pre", "re", "up"];
/// With shorter components, too many misspellings would be parsed as compounds.
const MIN_COMPONENT_BYTES: usize = 4;
const MAX_COMPONENT_BYTES: usize = 15;
/// Excludes `one`, which is as often a pronoun.
const NUMBER_WORDS: &str = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety";

/// Whether an `edit` that the corrector generated may be suggested.
pub fn is_edit_allowed(passage: &PassageInput, edit: &Edit, lexicon: &Lexicon) -> bool {
    let source_words = &passage.words[edit.word_range.clone()];
    let next_index = edit.word_range.end;
    let is_article = |word: &String| get_word_class(&word.to_lowercase()) == Some(WordClass::Article);
    let changes_article_before_code = passage
        .words
        .get(next_index)
        .is_some_and(|next_word| is_code(next_word, passage.word_kinds[next_index]))
        && source_words.iter().chain(&edit.replacement).any(is_article);
    let follows_word =
        passage.words[..edit.word_range.start].last().is_some_and(|word| !is_punctuation(word));
    let rewrite = PhraseRewrite { source_words, target_words: &edit.replacement, follows_word, lexicon };
    passage.is_edit_allowed(edit)
        && source_words.len().max(edit.replacement.len()) <= MAX_EDIT_WORDS
        && !changes_article_before_code
        && rewrite.is_allowed()
}

/// Whether `source_word` may be replaced with `target_words`. An empty `source_word` denotes an insertion.
pub fn is_replacement_allowed(source_word: &str, target_words: &[String], lexicon: &Lexicon) -> bool {
    let extract_digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    if extract_digits(source_word) != extract_digits(&target_words.concat()) {
        return false;
    }
    match target_words {
        [target_word] if lexicon.dialects.are_variants(source_word, target_word) => false,
        _ if lexicon.is_rare(source_word) => preserves_stem(source_word, target_words),
        _ if is_possible_name(source_word, lexicon) => {
            is_unambiguous_misspelling(source_word, target_words, lexicon)
        }
        _ if source_word.starts_with(char::is_uppercase) && lexicon.is_proper_noun(source_word) => {
            target_words.iter().any(|word| word.get(..2) == source_word.get(..2))
                || preserves_stem(source_word, target_words)
        }
        [target_word] if lexicon.is_unknown(source_word) => {
            !replaces_derived_word(source_word, &target_word.to_lowercase(), lexicon)
        }
        _ => true,
    }
}

/// Whether `word` is out of vocabulary, and is the concatenation of two lexicon words.
pub fn is_compound(word: &str, lexicon: &Lexicon) -> bool {
    lexicon.is_unknown(word)
        && lexicon.speller.get_known_corrections(word).is_empty()
        && list_derivations(word, lexicon).any(|(prefix, _)| prefix.len() >= MIN_COMPONENT_BYTES)
}

/// Whether `target_words` differ from `source_word` only in case, spaces, hyphens, apostrophes or a final `s`.
fn preserves_stem(source_word: &str, target_words: &[String]) -> bool {
    let normalize = |text: &str| text.to_lowercase().replace(['-', '\''], "");
    normalize(source_word).trim_end_matches('s') == normalize(&target_words.concat()).trim_end_matches('s')
}

/// Returns each split of `word` into a prefix or a lexicon word, and a lexicon word. Neologisms often have this form.
fn list_derivations<'a>(word: &'a str, lexicon: &'a Lexicon) -> impl Iterator<Item = (&'a str, &'a str)> {
    // Short lexicon words without inflections are mostly names.
    let is_component = |part: &str| {
        part.len() >= MIN_COMPONENT_BYTES
            && lexicon.get_count(part).is_some()
            && (part.len() > MIN_COMPONENT_BYTES + 1 || lexicon.get_paradigms(part).next().is_some())
    };
    let is_prefix = |part: &str| NEGATIVE_PREFIXES.contains(&part) || NEUTRAL_PREFIXES.contains(&part);
    let splits = (1..word.len().min(MAX_COMPONENT_BYTES)).filter_map(|offset| word.split_at_checked(offset));
    splits.filter(move |(prefix, base)| (is_prefix(prefix) || is_component(prefix)) && is_component(base))
}

/// Whether `source_word` is derived from lexicon words, and `target_word` is a different word rather than its correct
/// spelling.
fn replaces_derived_word(source_word: &str, target_word: &str, lexicon: &Lexicon) -> bool {
    let corrects_prefix = |(source_prefix, base): (&str, &str)| {
        NEGATIVE_PREFIXES.contains(&source_prefix)
            && target_word
                .strip_suffix(base)
                .is_some_and(|target_prefix| NEGATIVE_PREFIXES.contains(&target_prefix))
    };
    compute_edit_distance(source_word, target_word) > 1
        && !is_known_correction(source_word, target_word, lexicon)
        && lexicon.find_shared_paradigms(source_word, target_word).is_empty()
        && !list_derivations(source_word, lexicon).all(corrects_prefix)
}

/// A replacement that the corrector generated. Its output is unconstrained, so the rules are stricter than for edit
/// tags: it may not introduce an unknown word, or remove a name or a number.
struct PhraseRewrite<'a> {
    source_words: &'a [String],
    target_words: &'a [String],
    /// Whether a word that is not punctuation immediately precedes the edit.
    follows_word: bool,
    lexicon: &'a Lexicon,
}

impl PhraseRewrite<'_> {
    fn is_allowed(&self) -> bool {
        self.preserves_numbers()
            && (0..self.source_words.len()).all(|index| self.is_source_word_replaceable(index))
            && (0..self.target_words.len()).all(|index| self.is_target_word_allowed(index))
    }

    /// Whether both sides have the same numbers. A spelling correction may introduce a number word.
    fn preserves_numbers(&self) -> bool {
        let source_numbers = extract_numbers(self.source_words);
        let is_misspelled = |word: &String| self.lexicon.is_unknown(word) && !word.contains(char::is_numeric);
        source_numbers == extract_numbers(self.target_words)
            || source_numbers.is_empty()
                && self.source_words.iter().any(is_misspelled)
                && !self.target_words.concat().contains(char::is_numeric)
    }

    fn is_source_word_replaceable(&self, index: usize) -> bool {
        let Self { source_words, target_words, lexicon, .. } = *self;
        let word = &source_words[index];
        let is_single_word = source_words.len() == 1;
        match target_words {
            [target_word] if is_single_word && lexicon.dialects.are_variants(word, target_word) => false,
            _ if lexicon.is_rare(word) => {
                contains_ignoring_case(target_words, word)
                    || is_single_word && preserves_stem(word, target_words)
            }
            [target_word]
                if is_single_word && !is_replacement_allowed(word, slice::from_ref(target_word), lexicon) =>
            {
                false
            }
            _ if is_possible_name(word, lexicon) => {
                target_words.contains(word)
                    || is_single_word && is_unambiguous_misspelling(word, target_words, lexicon)
            }
            _ if contains_ignoring_case(target_words, word) => true,
            _ if self.is_capitalized_as_name(word, index) => target_words.iter().any(|target_word| {
                !lexicon.find_shared_paradigms(&word.to_lowercase(), &target_word.to_lowercase()).is_empty()
            }),
            _ => true,
        }
    }

    fn is_target_word_allowed(&self, index: usize) -> bool {
        let word = &self.target_words[index];
        let is_new_name = self.is_capitalized_as_name(word, index)
            && self.source_words.iter().all(|source_word| !self.lexicon.is_unknown(source_word));
        contains_ignoring_case(self.source_words, word)
            || !self.lexicon.is_unknown(word) && !is_new_name && word.is_ascii()
    }

    /// Whether `word`, at `index` on either side, is a capitalized content word that does not start a sentence.
    fn is_capitalized_as_name(&self, word: &str, index: usize) -> bool {
        word.starts_with(char::is_uppercase)
            && get_word_class(&word.to_lowercase()).is_none()
            && (index > 0 || self.follows_word)
    }
}

fn contains_ignoring_case(words: &[String], query: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(query))
}

/// Returns, in lower case, the `words` that contain a digit or spell a number.
fn extract_numbers(words: &[String]) -> Vec<String> {
    let is_number = |word: &&String| {
        word.contains(char::is_numeric) || is_in_word_list(NUMBER_WORDS, &word.to_lowercase())
    };
    words.iter().filter(is_number).map(|word| word.to_lowercase()).collect()
}
