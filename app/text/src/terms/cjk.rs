//! Segments Chinese and Japanese text, which has no spaces, and assigns term roles.

use std::ops::Range;
use std::sync::LazyLock;

use margin_types::{is_han, is_kana};
use regex::Regex;

use super::TaggedWord;
use crate::numbers;
use crate::term::TermRole;

/// Matches the words with a known role, with one capture group for each role. The first matching alternative wins, so
/// words that merely contain a negator or a numeral come first.
static KNOWN_WORD_PATTERN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = "(?x)
        (?<content> 不错|不錯|不同|不少|不久|不断|不斷|不安|不幸|不满|不足|不便|不禁|未来|未來|无聊|無聊|无数|无限|无线|无奈|無料
            |没关系|对不起|了不起|差不多|舍不得|沉没|淹没|少ない|危ない|汚い|不思議
            |(?:周|星期|礼拜)[一二三四五六]|[数几][十百千万]+)
        | (?<function> 不得不|不仅|不僅|不但|不管|不论|无论|無論|是不是|有没有|要不要|能不能|会不会|好不好|非常|十分|千万|万一|一[个些样起直定般种点下边部半切人]
            |なければならない|かもしれない|[很太也都还就是的了吗呢吧着在把被会能要]|[はがをにのでとも])
        | (?<boundary> 不过|不過|但是|可是|因为|因為|所以|虽然|如果|而且|然后)
        | (?<negator> 没有|沒有|从未|无法|無法|[不没沒未无無])
        | (?<postposed_negator> ません|なかった|ない|なく|ずに)
        | (?<number> [0-9０-９零〇一二两三四五六七八九十百千万亿]+)";
    Regex::new(pattern).expect("the pattern is valid")
});

pub(super) fn is_cjk(character: char) -> bool {
    is_han(character) || is_kana(character)
}

/// Segments the byte range `span` of `text` into known words. The text between them is split at `token_ends`, and
/// tagged as content words.
pub(super) fn segment_and_tag(text: &str, span: Range<usize>, token_ends: &[usize]) -> Vec<TaggedWord> {
    let is_token_boundary = |offset: usize| offset == span.start || token_ends.binary_search(&offset).is_ok();
    let tag_span =
        |span: Range<usize>, role| TaggedWord { lowercase: text[span.clone()].to_lowercase(), span, role };
    let tag_content =
        |span| split_at_tokens(span, token_ends).map(|token| tag_span(token, TermRole::Content));
    let mut tagged_words = Vec::new();
    let mut offset = span.start;
    for captures in KNOWN_WORD_PATTERN.captures_iter(&text[span.clone()]) {
        let word = captures.get_match();
        let word_span = span.start + word.start()..span.start + word.end();
        let has_group = |name: &str| captures.name(name).is_some();
        let role = match numbers::parse_chinese_number(word.as_str()) {
            Some(value) if has_group("number") => TermRole::Number(value),
            _ if has_group("negator") => TermRole::Negator,
            _ if has_group("postposed_negator") => TermRole::PostposedNegator,
            _ if has_group("boundary") => TermRole::ClauseBoundary,
            _ if has_group("content") => TermRole::Content,
            _ if word.as_str().chars().count() > 1 || word.as_str() == "很" => TermRole::Function,
            // One character of a longer token, such as the 会 of 社会, is not a function word.
            _ if (word_span.start == offset || is_token_boundary(word_span.start))
                && is_token_boundary(word_span.end) =>
            {
                TermRole::Function
            }
            _ => continue,
        };
        tagged_words.extend(tag_content(offset..word_span.start));
        offset = word_span.end;
        tagged_words.push(tag_span(word_span, role));
    }
    tagged_words.extend(tag_content(offset..span.end));
    tagged_words
}

/// Splits `span` at each of `token_ends` inside it. No resulting range is empty.
fn split_at_tokens(span: Range<usize>, token_ends: &[usize]) -> impl Iterator<Item = Range<usize>> {
    let Range { mut start, end } = span;
    let first_index = token_ends.partition_point(|&offset| offset <= start);
    let inner_ends = token_ends[first_index..].iter().copied().take_while(move |&offset| offset < end);
    inner_ends
        .chain([end])
        .map(move |token_end| std::mem::replace(&mut start, token_end)..token_end)
        .filter(|range| !range.is_empty())
}
