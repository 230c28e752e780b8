//! Replaces typographic variants, homoglyphs and mistyped apostrophes by the characters that the models were
//! trained on, and records where each byte came from.

use std::ops::Range;
use std::sync::LazyLock;

use margin_types::{is_han, is_kana};
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::word_classes::is_in_word_list;
use crate::word::is_invisible;

/// Cyrillic and Greek letters that look like the character at the same index of `LATIN_LETTERS`.
const HOMOGLYPHS: &str = "асеіјоркѕухАВСЕНІЈКМОРЅТХУοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
const LATIN_LETTERS: &str = "aceijopksyxABCEHIJKMOPSTXYoABEZHIKMNOPTYX";
/// The stems that take the clitic `n't`.
const NEGATED_STEMS: &str =
    "ai are ca could did do does had has have is might must need should was were wo would";
const PRONOUN_CONTRACTIONS: &str = "i'm i've i'll i'd you're you've you'll you'd we're we've we'll we'd they're \
    they've they'll they'd he's he'll he'd she's she'll she'd it's it'll that's there's here's what's who's let's";

static ALPHABETIC_WORD_PATTERN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\pL+").expect("the pattern is valid"));

/// A normalized text, with a mapping of its byte offsets to those of the original.
pub(super) struct NormalizedText {
    pub text: String,
    /// For each byte of `text`, the byte range of the original character that produced it.
    source_spans: Vec<Range<u32>>,
}

/// Returns the Latin letter that the Cyrillic or Greek `character` looks like.
pub fn get_latin_homoglyph(character: char) -> Option<char> {
    HOMOGLYPHS
        .chars()
        .zip(LATIN_LETTERS.chars())
        .find_map(|(homoglyph, latin)| (homoglyph == character).then_some(latin))
}

/// Whether `character` is a full-width form of an ASCII character, or an ideographic period or comma.
pub fn is_full_width(character: char) -> bool {
    matches!(character, '！'..='～' | '。' | '、')
}

impl NormalizedText {
    pub fn new(original: &str) -> Self {
        let mut text = String::with_capacity(original.len());
        let mut source_spans = Vec::with_capacity(original.len());
        let mut homoglyph_words = find_homoglyph_words(original).into_iter().peekable();
        for (start, character) in original.char_indices() {
            let end = start + character.len_utf8();
            homoglyph_words.next_if(|word| word.end <= start);
            let is_in_word =
                || text.ends_with(char::is_alphabetic) && original[end..].starts_with(char::is_alphabetic);
            let follows_cjk = || text.ends_with(|previous| is_han(previous) || is_kana(previous));
            match character {
                _ if homoglyph_words.peek().is_some_and(|word| word.start <= start) => {
                    text.push(get_latin_homoglyph(character).unwrap_or(character))
                }
                '`' | '′' if is_in_word() => text.push('\''),
                '’' | '‘' | '´' | 'ʼ' => text.push('\''),
                '“' | '”' | '„' => text.push('"'),
                '‐'..='—' => text.push('-'),
                '。' if !follows_cjk() => text.push('.'),
                '、' if !follows_cjk() => text.push(','),
                'ﬀ'..='ﬆ' | '！'..='～' => text.extend(character.nfkc()),
                _ if is_invisible(character) => {}
                _ if character.is_control() && character != '\n' => text.push(' '),
                _ => text.push(character),
            }
            source_spans.resize(text.len(), start as u32..end as u32);
        }
        Self { text: repair_contractions(&text), source_spans }
    }

    /// Maps a non-empty byte `range` of `text` to the original text.
    pub fn find_source_span(&self, range: &Range<usize>) -> Range<usize> {
        self.source_spans[range.start].start as usize..self.source_spans[range.end - 1].end as usize
    }
}

/// Returns the byte ranges of the Latin words in `text` that contain homoglyphs, in ascending order.
fn find_homoglyph_words(text: &str) -> Vec<Range<usize>> {
    if !text.contains(|character| matches!(character, '\u{370}'..='\u{4ff}')) {
        return vec![];
    }
    let matches: Vec<_> = ALPHABETIC_WORD_PATTERN.find_iter(text).collect();
    let has_latin =
        |word_match: &regex::Match| word_match.as_str().contains(|character: char| character.is_ascii());
    let is_homoglyph_word = |index: &usize| {
        let word = matches[*index].as_str();
        let mut neighbors = matches[..*index].last().into_iter().chain(matches.get(index + 1));
        // `a` and `I` have no other letter to identify their script, so the adjacent words decide.
        let is_latin = has_latin(&matches[*index])
            || matches!(word, "а" | "А" | "І") && matches.len() > 1 && neighbors.all(has_latin);
        is_latin
            && !word.is_ascii()
            && word.chars().all(|character| character.is_ascii() || get_latin_homoglyph(character).is_some())
    };
    (0..matches.len()).filter(is_homoglyph_word).map(|index| matches[index].range()).collect()
}

/// Corrects mistyped contractions, such as `don;t` and `does'nt`. The result has the same byte offsets as `text`.
fn repair_contractions(text: &str) -> String {
    let mut repaired = text.to_string();
    let is_boundary = |character: char| !character.is_alphanumeric();
    for (offset, separator) in text.match_indices(['\'', '"', ';', ',']) {
        let head = text[..offset].rsplit(is_boundary).next().unwrap_or_default();
        let tail = text[offset + 1..].split(is_boundary).next().unwrap_or_default();
        let mut characters = [head, tail].concat();
        if head.is_empty() || tail.is_empty() || !characters.is_ascii() {
            continue;
        }
        // Only a single error is corrected: either the character or its position, but not both.
        let is_possessive = tail == "s" && head.len() > 2 && separator != ",";
        let apostrophe_offset = find_apostrophe_offset(&characters.to_lowercase())
            .or(is_possessive.then_some(head.len()))
            .filter(|apostrophe_offset| separator == "'" || *apostrophe_offset == head.len());
        if let Some(apostrophe_offset) = apostrophe_offset {
            characters.insert(apostrophe_offset, '\'');
            repaired.replace_range(offset - head.len()..=offset + tail.len(), &characters);
        }
    }
    repaired
}

/// Returns the byte offset of the apostrophe if the lowercase `characters` spell a contraction without it.
fn find_apostrophe_offset(characters: &str) -> Option<usize> {
    if characters.strip_suffix("nt").is_some_and(|stem| is_in_word_list(NEGATED_STEMS, stem)) {
        return Some(characters.len() - 1);
    }
    PRONOUN_CONTRACTIONS.split_whitespace().find_map(|contraction| {
        let (stem, clitic) = contraction.split_once('\'')?;
        (characters.strip_prefix(stem) == Some(clitic)).then_some(stem.len())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mistyped_characters_are_normalized_and_intended_ones_are_preserved() {
        let cases = [
            ("I don;t, it,s Tom\"s, DOES'NT, your'e", "I don't, it's Tom's, DOESN'T, you're"),
            ("I have \u{430} \u{441}at。", "I have a cat."),
            ("\u{430} \u{441}ор и \u{3bc}m 好。", "\u{430} \u{441}ор и \u{3bc}m 好。"),
            ("tea,sugar;o'clock,he,re", "tea,sugar;o'clock,he,re"),
        ];
        for (original, expected) in cases {
            assert_eq!(NormalizedText::new(original).text, expected);
        }
    }
}
