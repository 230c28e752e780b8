//! Rules for errors that the tagger misses, and that a word pattern identifies with certainty.

use margin_text::edit::Edit;
use margin_text::english::casing::capitalize;
use margin_text::english::dialogue::count_dialogue_tag_words;
use margin_text::english::lexicon::Form;
use margin_text::english::word_classes::{WordClass, get_word_class, is_in_word_list};
use margin_text::english::{Lexicon, PartOfSpeech};

use crate::passage::PassageInput;
use crate::tagger::Correction;
use crate::tagger::tags::ErrorType;

const PATTERN_CONFIDENCE: f32 = 0.95;
const MODAL_VERBS: &str = "could might must should would may";
/// Words that can start a dialogue tag, and are never capitalized there.
const SPEAKER_FUNCTION_WORDS: &str = "he she they we you it the a my your his her our their";
const PLURAL_DETERMINERS: &str = "two three four five six seven eight nine ten many several some few both \
    these those the my your his our their";

/// Returns the corrections of all patterns. Each replaces one word of `input`.
pub fn find_pattern_corrections(input: &PassageInput, lexicon: &Lexicon) -> Vec<Correction> {
    let match_patterns = |index: usize| {
        let preceding_words = &input.words[..index];
        let following_words = &input.words[index + 1..];
        let (replacement, error_type) = match input.words[index].as_str() {
            "of" => is_modal_perfect(preceding_words, following_words, lexicon)
                .then_some(("have", ErrorType::VerbForm))?,
            "." => is_before_dialogue_tag(following_words).then_some((",", ErrorType::Punct))?,
            word if is_after_quotation(preceding_words, &input.words[index..])
                && let Some(speaker) =
                    SPEAKER_FUNCTION_WORDS.split(' ').find(|speaker| capitalize(speaker) == word) =>
            {
                (speaker, ErrorType::Orth)
            }
            word if has_plural_determiner(preceding_words, lexicon) => {
                (lexicon.get_irregular_plural(word)?, ErrorType::NounNumber)
            }
            _ => return None,
        };
        let edit = Edit { word_range: index..index + 1, replacement: vec![replacement.into()] };
        Some(Correction::from_edit(edit, PATTERN_CONFIDENCE, error_type))
    };
    (0..input.words.len())
        .filter(|&index| input.is_editable(&(index..index + 1)))
        .filter_map(match_patterns)
        .collect()
}

/// Whether `of` stands between a modal verb and a past participle: should of studied.
fn is_modal_perfect(preceding_words: &[String], following_words: &[String], lexicon: &Lexicon) -> bool {
    let is_adverb = |word: &&String| {
        word.ends_with("ly") || is_in_word_list("not n't never just also already even", word)
    };
    let is_participle = |word: &String| {
        word == "been"
            || lexicon.get_paradigms(word).any(|paradigm| paradigm.get_form(Form::Participle) == Some(word))
    };
    // After a determiner, the modal is a noun: the might of armed men.
    let is_determiner = |word: &String| {
        matches!(get_word_class(&word.to_lowercase()), Some(WordClass::Article | WordClass::Determiner))
            && !is_in_word_list("this these those", word)
    };
    let mut earlier_words = preceding_words.iter().rev().skip_while(is_adverb);
    earlier_words.next().is_some_and(|word| is_in_word_list(MODAL_VERBS, word) && word != "May")
        && !earlier_words.next().is_some_and(is_determiner)
        && following_words.iter().find(|word| !is_adverb(word)).is_some_and(is_participle)
}

/// Whether `preceding_words` ends in a closed quotation, and `remaining_words` starts with its dialogue tag.
fn is_after_quotation(preceding_words: &[String], remaining_words: &[String]) -> bool {
    let [.., punctuation, quote] = preceding_words else { return false };
    is_quotation_mark(quote)
        && is_in_word_list(". ,", punctuation)
        && preceding_words.iter().filter(|word| *word == quote).count() % 2 == 0
        && count_dialogue_tag_words(remaining_words.iter().map(String::as_str)).is_some()
}

fn is_quotation_mark(word: &str) -> bool {
    matches!(word, "\"" | "'")
}

/// Whether `following_words` starts with a quotation mark and a dialogue tag.
fn is_before_dialogue_tag(following_words: &[String]) -> bool {
    let [quote, tag_words @ ..] = following_words else { return false };
    is_quotation_mark(quote) && count_dialogue_tag_words(tag_words.iter().map(String::as_str)).is_some()
}

/// Whether `preceding_words` ends in a number or determiner, with at most one adjective after it.
fn has_plural_determiner(preceding_words: &[String], lexicon: &Lexicon) -> bool {
    let is_determiner = |word: &String| {
        is_in_word_list(PLURAL_DETERMINERS, word) || word.parse::<u32>().is_ok_and(|number| number > 1)
    };
    let is_adjective = |word: &String| {
        lexicon
            .get_paradigms(word)
            .next()
            .is_some_and(|paradigm| paradigm.part_of_speech == PartOfSpeech::Adjective)
    };
    match preceding_words {
        [.., last_word] if is_determiner(last_word) => true,
        [.., determiner, adjective] => is_determiner(determiner) && is_adjective(adjective),
        _ => false,
    }
}
