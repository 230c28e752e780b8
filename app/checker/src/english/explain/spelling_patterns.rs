//! Explains a misspelling by a spelling pattern that its corrected letters belong to.

use std::ops::Range;

use margin_text::english::Lexicon;
use margin_types::message;

use crate::explanation::{Explanation, explain};

/// Consonant groups, each defined by the message `letter-group`. `^` and `$` anchor one at an end of the word.
const CONSONANT_GROUPS: [&str; 17] = [
    "^wh", "^kn", "^wr", "^ps", "^rh", "ght", "gh", "mb$", "mn$", "nm", "xc", "sc", "ph", "ck", "qu", "th",
    "ch",
];
/// Vowel groups, each with words that have it.
const VOWEL_GROUPS: [(&str, &str); 13] = [
    ("eau", "beauty, beautiful"),
    ("ea", "teach, head, great"),
    ("ee", "see, need, week"),
    ("oo", "food, book, door"),
    ("ou", "house, group, country"),
    ("au", "August, author, daughter"),
    ("ai", "rain, wait, again"),
    ("oa", "road, boat, coat"),
    ("ui", "fruit, build, guitar"),
    ("ie", "piece, field, friend"),
    ("ow", "show, down, know"),
    ("oy", "boy, toy, enjoy"),
    ("ay", "day, play, always"),
];
/// Endings, each with words that have it.
const ENDINGS: [(&str, &str); 18] = [
    ("ction", "action, collection"),
    ("ically", "basically, physically"),
    ("tion", "station, information"),
    ("sion", "television, discussion"),
    ("ture", "picture, nature"),
    ("ment", "moment, payment"),
    ("ence", "sentence, difference"),
    ("ance", "distance, importance"),
    ("able", "comfortable, enjoyable"),
    ("ous", "famous, dangerous"),
    ("ity", "city, activity"),
    ("ive", "active, expensive"),
    ("ful", "useful, careful"),
    ("ate", "private, graduate"),
    ("ent", "student, different"),
    ("al", "normal, local"),
    ("ly", "slowly, usually"),
    ("le", "table, little"),
];
const SUFFIXES: [&str; 12] =
    ["ment", "ness", "able", "less", "ful", "ous", "ing", "ly", "ed", "er", "or", "al"];
const PREFIXES: [&str; 3] = ["un", "dis", "mis"];
/// A shorter base may be a word by coincidence.
const MIN_BASE_LENGTH: usize = 4;
/// A word with this many vowel groups has unstressed syllables.
const MIN_LONG_WORD_SYLLABLES: usize = 3;

/// The letters in which a lowercase ASCII word differs from its misspelling.
pub struct LetterChange<'a> {
    pub word: &'a str,
    /// The corrected letters in `word`. It is empty if letters are deleted.
    pub range: Range<usize>,
    pub old_letters: &'a str,
}

impl<'a> LetterChange<'a> {
    pub fn new(misspelling: &'a str, word: &'a str) -> Self {
        let start = misspelling.bytes().zip(word.bytes()).take_while(|(old, new)| old == new).count();
        let letter_pairs = misspelling[start..].bytes().rev().zip(word[start..].bytes().rev());
        let suffix_length = letter_pairs.take_while(|(old, new)| old == new).count();
        Self {
            word,
            range: start..word.len() - suffix_length,
            old_letters: &misspelling[start..misspelling.len() - suffix_length],
        }
    }

    pub fn letters(&self) -> &'a str {
        &self.word[self.range.clone()]
    }

    /// Returns the word with the corrected letters in upper case.
    pub fn mark_letters(&self) -> String {
        [&self.word[..self.range.start], &self.letters().to_uppercase(), &self.word[self.range.end..]]
            .concat()
    }

    /// Whether the change lies within `part` of the word. A deletion must lie between two of its letters.
    fn is_within(&self, part: Range<usize>) -> bool {
        let margin = usize::from(self.range.is_empty());
        part.start + margin <= self.range.start && self.range.end + margin <= part.end
    }

    /// Whether the change lies within an occurrence of `group`, which may have anchors.
    pub fn is_in_group(&self, group: &str) -> bool {
        self.word.match_indices(group.trim_matches(['^', '$'])).any(|(start, letters)| {
            let end = start + letters.len();
            (start == 0 || !group.starts_with('^'))
                && (end == self.word.len() || !group.ends_with('$'))
                && self.is_within(start..end)
        })
    }
}

pub fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}

/// `new` is the corrected word as it is shown.
pub fn explain_pattern(change: &LetterChange, new: &str, lexicon: &Lexicon) -> Option<Explanation> {
    explain_ending(change, new, lexicon)
        .or_else(|| explain_consonant(change, new))
        .or_else(|| explain_vowel(change, new))
        .or_else(|| explain_base(change, new, lexicon))
}

fn explain_ending(change: &LetterChange, new: &str, lexicon: &Lexicon) -> Option<Explanation> {
    let word = change.word;
    let is_inflected = lexicon.get_lemmas(word)[0] != word;
    if is_inflected
        && word.ends_with("ed")
        && !change.old_letters.contains('y')
        && change.is_within(word.len() - 2..word.len())
    {
        return Some(explain!("spelling", "past-ending", new));
    }
    let singular = word.strip_suffix('s').filter(|_| is_inflected).unwrap_or(word);
    let is_changed = |(ending, _): &&(&str, &str)| {
        singular
            .strip_suffix(ending)
            .is_some_and(|stem| stem.len() > 1 && change.is_within(stem.len()..singular.len()))
    };
    let (ending, examples) = ENDINGS.iter().find(is_changed)?;
    Some(explain!("spelling", "ending", ending, examples, new))
}

fn explain_consonant(change: &LetterChange, new: &str) -> Option<Explanation> {
    let next_letter = change.word[change.range.end..].chars().next();
    let previous_letter = change.word[..change.range.start].chars().next_back();
    let key = match (change.old_letters, change.letters(), next_letter) {
        _ if let Some(group) =
            CONSONANT_GROUPS.iter().find(|group| !change.range.is_empty() && change.is_in_group(group)) =>
        {
            group.trim_matches(['^', '$'])
        }
        ("s" | "ss" | "z", "c", Some('e' | 'i' | 'y')) => "soft-c",
        ("c" | "z", "s", _) => "s",
        ("n", "m", Some('b' | 'p' | 'f')) => "m",
        ("", "r", _) if previous_letter.is_some_and(is_vowel) && !next_letter.is_some_and(is_vowel) => "r",
        ("", "e", None) => "final-e",
        ("e", "", None) => "no-final-e",
        ("", letter, _)
            if letter.len() == 1
                && !letter.contains(is_vowel)
                && previous_letter
                    .into_iter()
                    .chain(next_letter)
                    .any(|neighbour| !is_vowel(neighbour) && neighbour != 'y') =>
        {
            "cluster"
        }
        _ => return None,
    };
    Some(explain!(
        "spelling",
        "letter-group",
        pattern = message!("letter-group", key),
        new,
        marked = change.mark_letters()
    ))
}

fn explain_vowel(change: &LetterChange, new: &str) -> Option<Explanation> {
    let is_vowel_letter = |letter: char| is_vowel(letter) || letter == 'y';
    if let Some((letters, examples)) =
        VOWEL_GROUPS.iter().find(|(group, _)| change.is_in_group(group) || change.letters() == *group)
    {
        return Some(explain!("spelling", "vowel-group", letters, examples, new));
    }
    let syllable_count =
        change.word.split(|letter| !is_vowel_letter(letter)).filter(|group| !group.is_empty()).count();
    let is_one_vowel = change.range.len() == 1
        && change.old_letters.len() <= 1
        && change.letters().chars().chain(change.old_letters.chars()).all(is_vowel);
    (is_one_vowel && syllable_count >= MIN_LONG_WORD_SYLLABLES)
        .then(|| explain!("spelling", "long-word", new, marked = change.mark_letters()))
}

/// Explains a word that is a listed word with an unchanged spelling, plus an affix.
fn explain_base(change: &LetterChange, new: &str, lexicon: &Lexicon) -> Option<Explanation> {
    let word = change.word;
    if change.range.len().max(change.old_letters.len()) > 1 {
        return None;
    }
    let is_base = |base: &&str| base.len() >= MIN_BASE_LENGTH && lexicon.get_paradigms(base).next().is_some();
    let prefixed = PREFIXES
        .iter()
        .find_map(|prefix| Some(format!("{prefix} + {}", word.strip_prefix(prefix).filter(is_base)?)));
    let suffixed = || {
        SUFFIXES
            .iter()
            .find_map(|suffix| Some(format!("{} + {suffix}", word.strip_suffix(suffix).filter(is_base)?)))
    };
    Some(explain!("spelling", "parts", parts = prefixed.or_else(suffixed)?, new))
}

#[cfg(test)]
mod tests {
    use margin_locale::Locale;

    use super::*;

    #[test]
    fn every_consonant_group_has_its_own_description() {
        for locale in Locale::all() {
            let describe = |key: &str| locale.format_message(&message!("letter-group", key));
            for key in CONSONANT_GROUPS.map(|group| group.trim_matches(['^', '$'])) {
                assert!(describe(key).contains(&format!("“{key}”")), "{key}");
            }
        }
    }

    #[test]
    fn a_change_belongs_to_a_group_only_if_it_lies_within_it() {
        let is_in_group = |misspelling, word, group| LetterChange::new(misspelling, word).is_in_group(group);
        assert!(is_in_group("wich", "which", "^wh"));
        assert!(!is_in_group("whch", "which", "^wh"));
        assert!(!is_in_group("nowere", "nowhere", "^wh"));
        assert!(!is_in_group("teachh", "teach", "ch"));
    }
}
