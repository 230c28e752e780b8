//! A rule for the choice between `a` and `an`. The model has subword tokens but no pronunciations, so it misses some of
//! these errors.

use super::Lexicon;
use super::casing::match_case;
use super::word_classes::get_word_class;

/// The probability that is assigned to the rule's corrections.
pub const CONFIDENCE: f32 = 0.95;

const SILENT_H_PREFIXES: [&str; 4] = ["heir", "honest", "hono", "hour"];
/// Prefixes whose initial vowel letter is pronounced as `y` or `w`.
const CONSONANT_SOUND_PREFIXES: [&str; 19] = [
    "eu", "ewe", "once", "one", "ubi", "ugand", "uk", "unanim", "uni", "ura", "uri", "usa", "use", "usu",
    "ute", "uti", "uto", "uvu", "uro",
];
/// Prefixes whose pronunciation depends on the speaker or on the word, as in `unit` and `uninvited`.
const AMBIGUOUS_PREFIXES: [&str; 9] =
    ["herb", "histor", "homage", "hotel", "oner", "unid", "unim", "unin", "unir"];

/// Letters whose names start with a vowel sound.
const VOWEL_NAMED_LETTERS: &str = "AEFHILMNORSX";
/// Consonant clusters that, before a vowel, may start an acronym that is pronounced as a word: `STEM`, `FLOTUS`.
const ONSETS: [&str; 12] = ["FL", "FR", "SC", "SH", "SK", "SL", "SM", "SN", "SP", "ST", "SW", "RH"];
/// Abbreviations that are pronounced letter by letter, although they are spelled like words.
const INITIALISMS: [&str; 6] = ["HIV", "LED", "MOT", "SEO", "SOS", "SUV"];

/// Returns the correct indefinite article if `article` is unambiguously incorrect before `next_word`.
pub fn correct_article(article: &str, next_word: &str, lexicon: &Lexicon) -> Option<String> {
    let is_an = match article {
        "a" | "A" => false,
        "an" | "An" => true,
        _ => return None,
    };
    let requires_an = starts_with_vowel_sound(next_word, lexicon)?;
    (requires_an != is_an).then(|| match_case(article, if requires_an { "an" } else { "a" }))
}

/// Whether `word` starts with a vowel sound. Returns `None` if its spelling is ambiguous, or if a preceding `a` may be
/// a label, as in `a and b`.
fn starts_with_vowel_sound(word: &str, lexicon: &Lexicon) -> Option<bool> {
    let lowercase = word.to_ascii_lowercase();
    let is_ordinary_word = lowercase.len() > 2
        && lowercase.contains(['a', 'e', 'i', 'o', 'u'])
        && lexicon.get_count(&lowercase).is_some()
        && (lexicon.get_paradigms(&lowercase).next().is_some()
            || lexicon.is_proper_noun(word) && word != lowercase);
    let is_all_caps = word.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    if word.starts_with(|character: char| character.is_ascii_digit()) {
        is_vowel_initial_number(word)
    } else if word == "I" || word != "US" && get_word_class(&lowercase).is_some() {
        None
    } else if is_all_caps && (word.len() <= 3 || !is_ordinary_word) || matches!(word, "e" | "x") {
        is_vowel_initial_abbreviation(&word.to_ascii_uppercase())
    } else if is_ordinary_word {
        let has_prefix = |prefixes: &[&str]| prefixes.iter().any(|prefix| lowercase.starts_with(prefix));
        let has_vowel_letter = lowercase.starts_with(['a', 'e', 'i', 'o', 'u']);
        (!has_prefix(&AMBIGUOUS_PREFIXES)).then(|| {
            has_prefix(&SILENT_H_PREFIXES) || has_vowel_letter && !has_prefix(&CONSONANT_SOUND_PREFIXES)
        })
    } else {
        None
    }
}

/// Whether `number` is pronounced with an initial eight, eleven or eighteen. Returns `None` if it has two
/// pronunciations, as 1800 does.
fn is_vowel_initial_number(number: &str) -> Option<bool> {
    let digit_count = number.bytes().take_while(u8::is_ascii_digit).count();
    match number.as_bytes() {
        [b'0', ..] => None,
        [b'8', ..] => Some(true),
        [b'1', b'1' | b'8', ..] => (digit_count != 4).then_some(digit_count % 3 == 2),
        _ => Some(false),
    }
}

/// Whether the uppercase `abbreviation` starts with a vowel sound. Returns `None` if that depends on whether it is
/// pronounced as a word.
fn is_vowel_initial_abbreviation(abbreviation: &str) -> Option<bool> {
    let is_vowel_at = |index: usize| {
        abbreviation.get(index..).is_some_and(|suffix| suffix.starts_with(['A', 'E', 'I', 'O', 'U']))
    };
    let may_be_word = abbreviation.len() > 2
        && (is_vowel_at(1) || is_vowel_at(2) && ONSETS.contains(&&abbreviation[..2]))
        && !INITIALISMS.contains(&abbreviation);
    let has_vowel_name = VOWEL_NAMED_LETTERS.contains(&abbreviation[..1]);
    (!has_vowel_name || !may_be_word || abbreviation.starts_with(['A', 'I', 'O'])).then_some(has_vowel_name)
}
