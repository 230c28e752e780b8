//! Splits a sentence into grammatical words, and tags each with its part of speech.
//!
//! The vocabulary has one jieba tag for each entry. `parts_of_speech.tsv` overrides it for function words and for
//! frequent words that jieba tags incorrectly, and the adjacent words resolve the most frequent ambiguities.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use margin_types::{is_han, parse_tsv_rows};

use super::lexicon::Lexicon;
use super::pinyin::NUMERALS;

/// The measure words of nouns.
pub const MEASURE_WORDS: &str =
    "个本张只条件位辆杯双把台家座篇首部场次份种棵朵匹头间封支块片项门节名所架艘顿套口句段道些瓶碗幅栋";
/// Units of time and frequency, which follow a numeral without a measure word.
pub const TIME_UNITS: &str = "天年周岁次遍";
/// Words that have the form of a phrase, such as a verb and a particle.
const LEXICALIZED_WORDS: &str = "目的 似的 别的 真的 觉得 记得 懂得 值得 获得 取得 显得 使得 难得 免得 晓得 心得 舍得 认得 \
    赢得 所得 不得 为了 除了 不了 极了 罢了 算了 随着 接着 沿着 趁着 睡着 不着 执着 衣着 顺着 朝着 凭着 不过 通过 经过 难过 \
    度过 超过 透过 错过 渡过 胜过 放过 现在 存在 实在 正在 自在 所在 内在 外在 潜在 好在 没有 没用 没收 没关系 没想到 不一定 不得不 \
    不得了 目的地 在一起 其他人 一部分 一辈子 一块儿 一道 一家人 一年级 千万 万岁";
/// Vocabulary entries that are far more often two adjacent words than one word.
const MISLEADING_ENTRIES: &str = "不好 在家 在校 地被 地学 地对 地看 得很 得有 本书 人都 再说 才能 歌唱";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartOfSpeech {
    Adjective,
    Adverb,
    Demonstrative,
    Locative,
    MeasureWord,
    Modal,
    Noun,
    Numeral,
    Particle,
    Preposition,
    Pronoun,
    Punctuation,
    Time,
    Verb,
    Other,
}

use PartOfSpeech::*;

static OVERRIDES: LazyLock<HashMap<&str, PartOfSpeech>> = LazyLock::new(|| {
    let parse_row = |[name, words]: [&'static str; 2]| {
        let part_of_speech = match name {
            "adjective" => Adjective,
            "adverb" => Adverb,
            "demonstrative" => Demonstrative,
            "locative" => Locative,
            "modal" => Modal,
            "noun" => Noun,
            "numeral" => Numeral,
            "particle" => Particle,
            "preposition" => Preposition,
            "pronoun" => Pronoun,
            "time" => Time,
            "verb" => Verb,
            "other" => Other,
            _ => panic!("{name:?} in parts_of_speech.tsv is not a part of speech"),
        };
        words.split(' ').map(move |word| (word, part_of_speech))
    };
    parse_tsv_rows(include_str!("parts_of_speech.tsv")).flat_map(parse_row).collect()
});

/// Returns the range and the part of speech of each word of the Simplified `sentence`. No word crosses `boundary_index`.
pub fn tag_sentence(
    sentence: &[char],
    boundary_index: Option<usize>,
    lexicon: &Lexicon,
) -> Vec<(Range<usize>, PartOfSpeech)> {
    let (ranges, _) = lexicon.segment_with_filter(sentence, |range| {
        boundary_index.is_none_or(|index| index <= range.start || range.end <= index)
            && !is_phrase(&sentence[range], lexicon)
    });
    let mut words: Vec<(Range<usize>, PartOfSpeech)> = Vec::new();
    for range in ranges {
        let word = &sentence[range.clone()];
        let follows_determiner = matches!(words.last(), Some((_, Numeral | Demonstrative)));
        let is_nominalized = sentence[..range.start].ends_with(&['的'])
            && sentence.get(range.end).is_none_or(|&next| next == '是' || !is_han(next));
        let part_of_speech = match get_part_of_speech(word, lexicon) {
            _ if follows_determiner && matches!(word, [character] if is_measure_word(*character)) => {
                MeasureWord
            }
            Particle if word == ['过'] && !matches!(words.last(), Some((_, Verb | Adjective))) => Verb,
            Verb | Adjective if is_nominalized && word.len() > 1 => Noun,
            part_of_speech => part_of_speech,
        };
        words.push((range, part_of_speech));
    }
    words
}

/// Returns the part of speech that `word` has without context.
pub fn get_part_of_speech(word: &[char], lexicon: &Lexicon) -> PartOfSpeech {
    if let Some(part_of_speech) = OVERRIDES.get(String::from_iter(word).as_str()) {
        return *part_of_speech;
    }
    if word.iter().all(|character| NUMERALS.contains(*character)) {
        return Numeral;
    }
    match lexicon.get_entry(word).map(|entry| entry.part_of_speech) {
        Some('a') => Adjective,
        Some('d') => Adverb,
        Some('n' | 's') => Noun,
        Some('t') => Time,
        Some('v') => Verb,
        _ if !word.iter().copied().any(is_han) => Punctuation,
        _ => Other,
    }
}

fn is_measure_word(character: char) -> bool {
    MEASURE_WORDS.contains(character) || TIME_UNITS.contains(character)
}

/// Whether the vocabulary entry `entry` consists of several grammatical words, as 一个, 去过 and 很大 do.
fn is_phrase(entry: &[char], lexicon: &Lexicon) -> bool {
    let ([first, suffix @ ..], [prefix @ .., last]) = (entry, entry) else { return false };
    let text = String::from_iter(entry);
    let is_listed_in = |words: &str| words.split(' ').any(|word| word == text);
    let jieba_tag = lexicon.get_entry(entry).map(|entry| entry.part_of_speech);
    if OVERRIDES.contains_key(text.as_str()) || is_listed_in(LEXICALIZED_WORDS) || jieba_tag == Some('i') {
        return false;
    }
    let get_tag = |word: &[char]| get_part_of_speech(word, lexicon);
    let is_long = entry.len() > 2;
    let ends_in_function_word = "的得了着过在们".contains(*last) && !prefix.ends_with(&['不'])
        || *last == '地' && is_long && !matches!(get_tag(prefix), Verb | Noun)
        || "上里中".contains(*last) && jieba_tag == Some('s');
    let starts_with_function_word = "很更太最".contains(*first) && get_tag(suffix) == Adjective
        || "不没就也都我".contains(*first) && (get_tag(suffix) == Modal || suffix == ['是'])
        || *first == '没' && get_tag(suffix) == Verb
        || "在没不".contains(*first) && is_long;
    let has_measure_phrase = entry.array_windows().any(|[determiner, next]| {
        is_measure_word(*next) && matches!(get_tag(&[*determiner]), Numeral | Demonstrative)
    });
    let has_inner_particle = prefix[1..].iter().any(|character| "的得了着".contains(*character));
    let has_object = is_long
        && ((get_tag(&[*first]) == Verb || is_measure_word(*first)) && get_tag(suffix) == Noun
            || entry.iter().any(|character| "我你他她".contains(*character)));
    ends_in_function_word
        || starts_with_function_word
        || has_measure_phrase
        || has_inner_particle
        || has_object
        || is_listed_in(MISLEADING_ENTRIES)
}

#[cfg(test)]
mod tests {
    use margin_pack::Pack;

    use super::*;

    #[test]
    fn phrases_are_split_and_lexicalized_words_are_not() {
        let directory = concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/packs/zh-detector");
        let lexicon = Lexicon::load(&mut Pack::read(directory.as_ref()).unwrap()).unwrap();
        for (text, expected) in [
            ("我觉得很高兴", &[Pronoun, Verb, Adverb, Adjective][..]),
            ("去过两个城市", &[Verb, Particle, Numeral, MeasureWord, Noun]),
            ("他的帮助。", &[Pronoun, Particle, Noun, Punctuation]),
        ] {
            let words = tag_sentence(&Vec::from_iter(text.chars()), None, &lexicon);
            assert_eq!(Vec::from_iter(words.into_iter().map(|(_, tag)| tag)), expected, "{text}");
        }
    }

    #[test]
    fn each_word_has_one_override() {
        let rows = parse_tsv_rows(include_str!("parts_of_speech.tsv"));
        assert_eq!(rows.flat_map(|[_, words]| words.split(' ')).count(), OVERRIDES.len());
    }
}
