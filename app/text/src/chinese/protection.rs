//! Protects personal names, titles of works and user handles from edits. They remain part of the detector's input.

use std::ops::Range;

use margin_types::is_han;

use super::lexicon::Lexicon;
use super::pinyin::NUMERALS;
use super::tokenizer::{is_han_unit, unit_to_character};
use crate::word::{Word, WordKind};

/// Surnames that are seldom also a common word.
const DISTINCTIVE_SURNAMES: &str =
    "王李张刘陈杨赵吴徐孙朱郭郑罗梁宋唐韩冯邓曹彭肖潘袁蔡蒋杜魏吕丁沈姜崔谭廖邱侯邵孟秦薛尹姚卢贾韦邹龚";
/// Surnames that are often also a common word.
const AMBIGUOUS_SURNAMES: &str = "黄周马胡林何高谢许曾田董叶程苏任陆金石方白江毛钱汤夏熊龙余范钟汪顾雷";
/// Words that introduce a name, with or without 是 after them.
const WORDS_BEFORE_NAME: &str = "叫 叫做 名字 姓名 我是 他是 她是 这位 朋友 好友 同学 同桌 同事 室友 邻居 班长 老师 校长 经理 医生 作家 学生 哥哥 姐姐 弟弟 妹妹 儿子 女儿";
/// Forms of address, and other words that typically follow a name.
const WORDS_AFTER_NAME: &str = "先生 女士 小姐 老师 同学 教授 医生 经理 来自 今年";
/// A distinctive surname after one of these needs no other evidence.
const CHARACTERS_BEFORE_NAME: &str = "，。、；：？！“和跟给对是的与让请找";
/// Characters that may follow a name, but are never part of it.
const FUNCTION_CHARACTERS: &str = "的是在和跟了说也很都不就有给对把被我你他她这那";
/// The number of units on each side of a surname that are segmented with it.
const CONTEXT_UNITS: usize = 5;
const MAX_TITLE_UNITS: usize = 30;
const MAX_HANDLE_UNITS: usize = 12;

/// Changes the kind of the `units` in each name, title and handle from `Prose` to `Foreign`.
pub fn protect_names(units: &mut [Word], lexicon: &Lexicon) {
    for index in 0..units.len() {
        let range = match units[index].text.as_str() {
            "《" => find_title(units, index),
            "@" | "＠" => Some(find_handle(units, index)),
            _ => find_personal_name(units, index, lexicon),
        };
        let Some(range) = range else { continue };
        for unit in units[range].iter_mut().filter(|unit| unit.kind == WordKind::Prose) {
            unit.kind = WordKind::Foreign;
        }
    }
}

/// Returns the range from the `《` at `start` up to its `》`.
fn find_title(units: &[Word], start: usize) -> Option<Range<usize>> {
    let length = units[start..].iter().take(MAX_TITLE_UNITS).position(|unit| unit.text == "》")?;
    Some(start..start + length)
}

/// Returns the range of the `@` at `start` and the Han characters that directly follow it.
fn find_handle(units: &[Word], start: usize) -> Range<usize> {
    let is_continuation =
        |[previous, unit]: &&[Word; 2]| previous.span.end == unit.span.start && is_han_unit(&unit.text);
    let length = units[start..].array_windows().take(MAX_HANDLE_UNITS).take_while(is_continuation).count();
    start..start + 1 + length
}

/// Returns the range of the surname at `index` and its given name, if the context indicates a personal name.
fn find_personal_name(units: &[Word], index: usize, lexicon: &Lexicon) -> Option<Range<usize>> {
    let surname = units[index].text.chars().next()?;
    let is_distinctive = DISTINCTIVE_SURNAMES.contains(surname);
    if !is_distinctive && !AMBIGUOUS_SURNAMES.contains(surname) {
        return None;
    }
    let window = &units[index.saturating_sub(CONTEXT_UNITS)..units.len().min(index + CONTEXT_UNITS + 1)];
    let characters = window.iter().map(|unit| unit_to_character(&unit.text)).collect::<Vec<_>>();
    let position = index.min(CONTEXT_UNITS);
    let before = &characters[..position];
    let after = &characters[position + 1..];
    // 张 after a number is a measure word, and 小王 or 老李 is a complete name.
    let is_excluded =
        before.last().is_some_and(|last| NUMERALS.contains(*last) || "这那每小老".contains(*last));
    if is_excluded || lexicon.find_word_at(&characters, position) != (position..position + 1) {
        return None;
    }
    let length = measure_given_name(after, lexicon)?;
    let text_before = String::from_iter(before);
    let text_after = String::from_iter(&after[length..]);
    let is_introduced = WORDS_BEFORE_NAME
        .split(' ')
        .any(|word| text_before.ends_with(word) || text_before.trim_end_matches('是').ends_with(word));
    let is_addressed = WORDS_AFTER_NAME.split(' ').any(|word| text_after.starts_with(word));
    let starts_phrase = before.last().is_none_or(|last| CHARACTERS_BEFORE_NAME.contains(*last))
        || units[index - 1].span.end < units[index].span.start;
    (is_introduced || starts_phrase && (is_distinctive || is_addressed)).then_some(index..index + 1 + length)
}

/// Returns the length, one or two characters, of a possible given name at the start of `text`.
fn measure_given_name(text: &[char], lexicon: &Lexicon) -> Option<usize> {
    let is_name_character = |index: usize| {
        text.get(index)
            .is_some_and(|character| is_han(*character) && !FUNCTION_CHARACTERS.contains(*character))
    };
    let is_form_of_address =
        WORDS_AFTER_NAME.split(' ').any(|word| word.chars().eq(text.iter().copied().take(2)));
    let has_second_character = is_name_character(1) && lexicon.find_word_at(text, 1).end == 2;
    (is_name_character(0) && !is_form_of_address).then_some(1 + usize::from(has_second_character))
}
