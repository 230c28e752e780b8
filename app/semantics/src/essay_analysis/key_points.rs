//! Splits a task's key points, which are a list or a model answer in prose.

use std::ops::Range;

use margin_text::english::word_classes::is_in_word_list;
use margin_types::key_points::KeyPointLine;

use crate::segmentation::find_sentence_spans;

/// Editors do not wrap a line that is shorter than this.
const MIN_WRAPPED_LINE_BYTES: usize = 45;

#[derive(Default)]
pub struct KeyPoint<'a> {
    /// Without its list marker, examples and keywords.
    pub text: &'a str,
    pub examples: Vec<&'a str>,
    pub keywords: Vec<&'a str>,
    /// The examples and the keyword lists as they were typed.
    pub line_parts: Vec<&'a str>,
}

/// Returns the key points of `text`. A line with a separator is one point, however many sentences it has.
pub fn parse_key_points(text: &str) -> Vec<KeyPoint<'_>> {
    let mut key_points = Vec::new();
    let mut block_start = 0;
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        if let Some(parsed) = KeyPointLine::parse(line) {
            key_points.extend(parse_plain_key_points(&text[block_start..line_start]));
            let text_start = find_sentence_spans(parsed.text).first().map_or(0, |span| span.start);
            key_points.push(KeyPoint {
                text: &parsed.text[text_start..],
                examples: parsed.list_examples(),
                keywords: parsed.list_keywords(),
                line_parts: parsed.parts,
            });
            block_start = line_start + line.len();
        }
        line_start += line.len();
    }
    key_points.extend(parse_plain_key_points(&text[block_start..]));
    key_points
}

fn parse_plain_key_points(text: &str) -> impl Iterator<Item = KeyPoint<'_>> {
    let texts = find_key_point_spans(text).into_iter().map(|span| &text[span]);
    texts
        .filter(|text| text.contains(char::is_alphanumeric))
        .map(|text| KeyPoint { text, ..KeyPoint::default() })
}

/// Returns the byte range of each key point in `text`: each sentence, and each line of a list.
fn find_key_point_spans(text: &str) -> Vec<Range<usize>> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let max_line_bytes = lines.iter().map(|line| line.trim_end().len()).max().unwrap_or(0);
    let is_prose = text.trim_end().ends_with(['.', '!', '?', '。', '！', '？', '"', '”']);
    // A hard wrap has two of three indicators: a full line, a next line in lower case, and an unfinished phrase.
    let is_hard_wrap = |line: &&str, next_line: &&str| {
        let is_full = line.trim_end().len() >= MIN_WRAPPED_LINE_BYTES.max(max_line_bytes * 2 / 3);
        let starts_item = next_line.starts_with(|first: char| first.is_uppercase() || !first.is_alphabetic());
        let indicators = [is_full, !starts_item, ends_mid_phrase(line)];
        is_prose && indicators.into_iter().filter(|is_present| *is_present).count() >= 2
    };
    let mut spans = Vec::new();
    let mut block_start = 0;
    for block in lines.chunk_by(is_hard_wrap) {
        let block_end = block_start + block.iter().map(|line| line.len()).sum::<usize>();
        for span in find_sentence_spans(&text[block_start..block_end]) {
            spans.push(block_start + span.start..block_start + span.end);
        }
        block_start = block_end;
    }
    spans
}

/// Whether `line` ends with a comma, an article, a preposition or a conjunction.
fn ends_mid_phrase(line: &str) -> bool {
    let last_word = line.split_whitespace().next_back().unwrap_or_default();
    last_word.ends_with(',')
        || is_in_word_list("a an the of in at to with from by and or but that because when", last_word)
}

#[cfg(test)]
mod tests {
    fn split_key_points(text: &str) -> Vec<&str> {
        super::parse_key_points(text).into_iter().map(|key_point| key_point.text).collect()
    }

    #[test]
    fn a_line_with_a_separator_is_one_key_point() {
        assert_eq!(
            split_key_points("It is cheap. It is quiet.\n2. Say when. Say why. | In May. I work.\nno fumes"),
            ["It is cheap.", "It is quiet.", "Say when. Say why.", "no fumes"]
        );
        let joined = margin_types::key_points::join_key_points(&["- One. Two;\nthree", "", "?"]);
        assert_eq!(split_key_points(&joined), ["One. Two; three", "", "?"]);
    }

    #[test]
    fn key_points_are_lines_of_a_list_or_sentences_of_prose() {
        assert_eq!(
            split_key_points("cheap to run\nquiet in town\n\n- no fumes\n"),
            ["cheap to run", "quiet in town", "no fumes"]
        );
        assert_eq!(
            split_key_points("1. They are cheap.\r\n2. They are quiet."),
            ["They are cheap.", "They are quiet."]
        );
        assert_eq!(
            split_key_points("They are cheap to\nrun. They are quiet."),
            ["They are cheap to\nrun.", "They are quiet."]
        );
    }
}
