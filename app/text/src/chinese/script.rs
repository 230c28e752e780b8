//! Conversion between Traditional and Simplified characters. The models receive Simplified text, and their output is
//! converted back to the writer's script.

use margin_types::is_han;

use super::lexicon::Lexicon;
use super::tokenizer::unit_to_character;
use crate::script::CharacterVariant;
use crate::word::{Word, WordKind};

pub use crate::script::Script;

/// Simplified characters that have a different Traditional form, but also occur unchanged in Traditional text.
const AMBIGUOUS_SIMPLIFIED_CHARACTERS: &str =
    "后里面台干只才志周余云丑斗几冲制系谷范松游征占采于么着群床峰秘吃";
/// Traditional characters that also occur in some Simplified words.
const AMBIGUOUS_TRADITIONAL_CHARACTERS: &str = "著乾";
/// After these Traditional characters, 只 is the measure word 隻.
const CHARACTERS_BEFORE_MEASURE_WORD: &str = "一兩三四五六七八九十幾這那每";
const VARIANTS: [CharacterVariant; 10] = [
    CharacterVariant { standard: '裡', alternative: '裏' },
    CharacterVariant { standard: '著', alternative: '着' },
    CharacterVariant { standard: '為', alternative: '爲' },
    CharacterVariant { standard: '麼', alternative: '麽' },
    CharacterVariant { standard: '線', alternative: '綫' },
    CharacterVariant { standard: '眾', alternative: '衆' },
    CharacterVariant { standard: '啟', alternative: '啓' },
    CharacterVariant { standard: '衛', alternative: '衞' },
    CharacterVariant { standard: '說', alternative: '説' },
    CharacterVariant { standard: '臺', alternative: '台' },
];

/// Returns the number of exclusively Traditional `characters` minus the number of exclusively Simplified ones.
fn score_traditional_usage(characters: impl Iterator<Item = char>, lexicon: &Lexicon) -> isize {
    let score_character = |character: char| {
        if AMBIGUOUS_SIMPLIFIED_CHARACTERS.contains(character)
            || AMBIGUOUS_TRADITIONAL_CHARACTERS.contains(character)
        {
            0
        } else if lexicon.simplified_by_traditional.contains_key(&character) {
            1
        } else {
            -isize::from(lexicon.get_entry(&[character]).is_some_and(|entry| !entry.traditional.is_empty()))
        }
    };
    characters.filter(|character| is_han(*character)).map(score_character).sum()
}

impl Script {
    /// Detects the predominant script of `units`, which must not yet be converted to Simplified.
    pub fn detect(units: &[Word], lexicon: &Lexicon) -> Self {
        let characters = units.iter().map(|unit| unit_to_character(&unit.text));
        let count_form = |form: char| characters.clone().filter(|character| *character == form).count();
        let prefers_alternative = |&CharacterVariant { standard, alternative }: &CharacterVariant| {
            count_form(alternative) > count_form(standard) || alternative == '台' && count_form(standard) == 0
        };
        Self {
            is_traditional: score_traditional_usage(characters.clone(), lexicon) > 0,
            variants: VARIANTS.into_iter().filter(prefers_alternative).collect(),
        }
    }

    /// Detects the script of the original text of one `sentence`, which may differ from the document's, as a quotation
    /// does. `self` supplies the variants, and decides a tie.
    pub fn detect_in_sentence(&self, sentence: &str, lexicon: &Lexicon) -> Self {
        let score = score_traditional_usage(sentence.chars(), lexicon);
        Self { is_traditional: if score == 0 { self.is_traditional } else { score > 0 }, ..self.clone() }
    }

    /// Converts the Simplified `sentence` to this script. The result has the same length.
    pub fn convert_from_simplified(&self, sentence: &[char], lexicon: &Lexicon) -> Vec<char> {
        if !self.is_traditional {
            return sentence.into();
        }
        let get_traditional =
            |word: &[char], index: usize| lexicon.get_entry(word)?.traditional.chars().nth(index);
        let mut converted = Vec::with_capacity(sentence.len());
        for word in lexicon.segment(sentence).0.into_iter().map(|range| &sentence[range]) {
            for (index, &character) in word.iter().enumerate() {
                let is_measure_word = character == '只'
                    && converted
                        .last()
                        .is_some_and(|previous| CHARACTERS_BEFORE_MEASURE_WORD.contains(*previous));
                let form = if is_measure_word {
                    '隻'
                } else {
                    get_traditional(word, index)
                        .or_else(|| get_traditional(&[character], 0))
                        .unwrap_or(character)
                };
                let variant =
                    self.variants.iter().find(|variant| variant.standard == form && character != '著');
                converted.push(variant.map_or(form, |variant| variant.alternative));
            }
        }
        converted
    }
}

/// Converts the text of `units` to Simplified characters. Out-of-vocabulary characters are too rare to check, so their
/// kind becomes `Foreign`.
pub fn convert_to_simplified(units: &mut [Word], lexicon: &Lexicon) {
    let originals: Vec<char> = units.iter().map(|unit| unit_to_character(&unit.text)).collect();
    let mut converted: Vec<char> = originals
        .iter()
        .map(|original| *lexicon.simplified_by_traditional.get(original).unwrap_or(original))
        .collect();
    for (index, unit) in units.iter_mut().enumerate().filter(|(index, _)| is_han(originals[*index])) {
        // The original character is kept if it forms a Simplified word: 著名 keeps 著, but 看著 becomes 看着.
        let simplified = std::mem::replace(&mut converted[index], originals[index]);
        if simplified != originals[index] && !lexicon.is_in_compound_word(&converted, index) {
            converted[index] = simplified;
            unit.text = simplified.into();
        }
        if lexicon.get_entry(&converted[index..=index]).is_none() {
            unit.kind = WordKind::Foreign;
        }
    }
}
