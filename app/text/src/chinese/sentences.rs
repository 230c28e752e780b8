//! Splits Chinese text into sentences. The text may be hard-wrapped, and may contain titles, lists and greetings.

use std::ops::Range;

use super::tokenizer::{CLOSING_PUNCTUATION, is_han_unit};
use crate::document::Sentence;
use crate::word::{Attachment, Word, WordKind, count_line_breaks, is_punctuation};

/// A line is taken as wrapped if it has this many units, and at least this fraction of the next line's unit count.
const MIN_WRAPPED_LINE_UNITS: usize = 16;
const MIN_WRAPPED_LENGTH_RATIO: f32 = 0.75;
/// The maximum length of a fragment that has no list marker, such as a title.
const MAX_FRAGMENT_UNITS: usize = 20;
/// Bounds the search for an opening quotation mark, so that time stays linear.
const MAX_QUOTE_SEARCH_UNITS: usize = 200;

/// Splits the `units` of `text` into sentences. List markers, and emoji between sentences, belong to no sentence.
pub fn split_sentences(text: &str, units: &[Word]) -> Vec<Sentence> {
    let count_breaks_before =
        |index: usize| count_line_breaks(&text[units[index - 1].span.end..units[index].span.start]);
    let line_ends: Vec<usize> =
        (1..=units.len()).filter(|&index| index == units.len() || count_breaks_before(index) > 0).collect();
    let mut sentences = Vec::new();
    // A block is a line together with the lines that it wraps onto.
    let mut block_start = 0;
    let mut line_start = 0;
    for (line_index, &end) in line_ends.iter().enumerate() {
        let line = &units[line_start..end];
        line_start = end;
        if let Some(&next_end) = line_ends.get(line_index + 1)
            && count_breaks_before(end) == 1
            && is_wrapped(line, &units[end..next_end])
        {
            continue;
        }
        let start = block_start + count_list_marker_units(&units[block_start..end]);
        let is_fragment = start > block_start || line_ends.len() > 1 && end - start <= MAX_FRAGMENT_UNITS;
        split_block(units, start..end, is_fragment, &mut sentences);
        block_start = end;
    }
    sentences
}

/// Whether `next_line` is the continuation of `line`.
fn is_wrapped(line: &[Word], next_line: &[Word]) -> bool {
    let last_unit = &line[line.len() - 1];
    let is_full_width = line.len() >= MIN_WRAPPED_LINE_UNITS
        && line.len() as f32 >= MIN_WRAPPED_LENGTH_RATIO * next_line.len() as f32;
    let ends_with_comma = line.len() > 6 && "，、".contains(&last_unit.text);
    // A short first line is a title, unless it ends inside a second clause.
    let ends_inside_clause =
        line.iter().any(|unit| "，。".contains(&unit.text)) && is_han_unit(&last_unit.text);
    count_list_marker_units(next_line) == 0
        && (is_full_width
            || ends_with_comma
            || ends_inside_clause
            || next_line[0].attachment == Attachment::Left)
}

/// Returns the number of units in a leading `-`, `•`, `2.`, `一、` or `（三）`, or 0 if `line` has no list marker.
fn count_list_marker_units(line: &[Word]) -> usize {
    let is_number =
        |unit: &Word| unit.text.parse::<u8>().is_ok() || "一二三四五六七八九十".contains(&unit.text);
    match line {
        [number, delimiter, _, ..] if is_number(number) && ".．、)）".contains(&delimiter.text) => 2,
        [opening, number, closing, _, ..]
            if "(（".contains(&opening.text) && is_number(number) && ")）".contains(&closing.text) =>
        {
            3
        }
        _ => line.iter().take_while(|unit| "-*•·#>".contains(&unit.text)).count(),
    }
}

/// Splits `units[block]` at sentence-final punctuation, and appends the result to `sentences`. `is_fragment` applies
/// only to a sentence at the start of the block.
fn split_block(units: &[Word], block: Range<usize>, is_fragment: bool, sentences: &mut Vec<Sentence>) {
    let mut start = block.start;
    let mut is_terminated = false;
    for end in block.start + 1..=block.end {
        let last = &units[end - 1];
        let next = units[..block.end].get(end);
        // A dot directly before a Latin word does not end a sentence.
        let is_period = last.text == "."
            && next.is_none_or(|next| next.span.start > last.span.end || is_han_unit(&next.text));
        is_terminated =
            is_period || "。！？!?．".contains(&last.text) || is_terminated && is_punctuation(&last.text);
        let is_trailing_punctuation = |next: &Word| {
            next.attachment == Attachment::Left
                || "!?.…".contains(&next.text)
                || next.text == "\"" && has_unclosed_quote(&units[start..end])
        };
        // In “你好！”他说, the sentence continues after the quotation.
        let is_direct_speech = CLOSING_PUNCTUATION.contains(&last.text)
            && end > start + 1
            && "！？".contains(&units[end - 2].text);
        if end == start + 1 && last.kind == WordKind::Emoji {
            start = end;
        } else if next.is_none_or(|next| is_terminated && !is_direct_speech && !is_trailing_punctuation(next))
        {
            sentences
                .push(Sentence { word_range: start..end, is_fragment: is_fragment && start == block.start });
            start = end;
            is_terminated = false;
        }
    }
}

/// Whether the last `MAX_QUOTE_SEARCH_UNITS` of `sentence` contain an odd number of straight quotation marks.
fn has_unclosed_quote(sentence: &[Word]) -> bool {
    sentence.iter().rev().take(MAX_QUOTE_SEARCH_UNITS).filter(|unit| unit.text == "\"").count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chinese::tokenizer::split_units;

    /// Returns the sentences of `text` joined by `|`, with fragments in brackets.
    fn format_sentences(text: &str) -> String {
        let units = split_units(text);
        let format_sentence = |sentence: Sentence| {
            let original = &text
                [units[sentence.word_range.start].span.start..units[sentence.word_range.end - 1].span.end];
            if sentence.is_fragment { format!("[{original}]") } else { original.into() }
        };
        split_sentences(text, &units).into_iter().map(format_sentence).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn sentences_end_only_at_final_punctuation() {
        for expected in [
            "下雨了。|我们没出门！|为什么？！|没人知道",
            "他说：“我不去。”|我只好一个人去。",
            "“你去吗？”他问我。|我说：「去。」",
            "它长3.5米，见www.example.org吧.|我很喜欢!|你呢?",
            "去年五月，我和家人一起坐飞机去了很远\n的北京，看望奶奶。",
        ] {
            assert_eq!(format_sentences(&expected.replace('|', "")), expected);
        }
    }

    #[test]
    fn greetings_and_list_items_are_fragments() {
        let text = "亲爱的王老师：\r\n\u{3000}\u{3000}您好！我这个星期身体不太舒服，所以不能去上课。\n一、看书\n（2）写字";
        assert_eq!(
            format_sentences(text),
            "[亲爱的王老师：]|您好！|我这个星期身体不太舒服，所以不能去上课。|[看书]|[写字]"
        );
    }
}
