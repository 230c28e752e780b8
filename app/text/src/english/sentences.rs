//! Splits English text into sentences. The text may be hard-wrapped, and may contain titles, lists, greetings and
//! signatures.
//!
//! A block is a line together with the lines that it wraps onto. No sentence crosses a block boundary. Line widths are
//! measured in bytes.

use std::ops::Range;

use super::dialogue::count_dialogue_tag_words;
use super::word_classes::{WordClass, get_word_class};
use crate::document::Sentence;
use crate::word::{Attachment, Word, WordKind, count_line_breaks, is_punctuation};

/// A wrapped line, plus the next word, is at least this fraction of the wrap width or of the next line's width.
const MIN_WRAPPED_WIDTH_RATIO: f32 = 0.75;
/// A wider line is an unwrapped paragraph.
const MAX_WRAPPED_LINE_BYTES: usize = 130;
/// The width from which a line with no final punctuation is taken as wrapped.
const MIN_WRAPPED_LINE_BYTES: usize = 40;
/// Replaces `MIN_WRAPPED_LINE_BYTES` if the next line starts with a name.
const MIN_WRAPPED_LINE_BYTES_BEFORE_NAME: usize = 20;
/// The maximum lengths of a fragment with no list marker: in general, in title case, and on the text's last line.
const MAX_FRAGMENT_WORDS: usize = 8;
const MAX_TITLE_CASE_FRAGMENT_WORDS: usize = 16;
const MAX_SIGNATURE_WORDS: usize = 3;
const MAX_GREETING_WORDS: usize = 5;
/// Abbreviations that are tokenized with their period, and never end a sentence.
const NON_FINAL_ABBREVIATIONS: [&str; 8] = ["mr.", "mrs.", "ms.", "dr.", "st.", "prof.", "e.g.", "i.e."];
/// Abbreviations whose period may also end a sentence.
const ABBREVIATIONS: [&str; 22] = [
    "etc", "vs", "approx", "cf", "al", "fig", "vol", "pp", "inc", "ltd", "co", "jr", "sr", "mt", "jan",
    "feb", "aug", "sept", "oct", "nov", "dec", "dept",
];

/// Splits the `words` of `text` into sentences. List markers, and emoji between sentences, belong to no sentence.
pub fn split_sentences(text: &str, words: &[Word]) -> Vec<Sentence> {
    split_sentences_with_names(text, words, |_| false)
}

/// Like `split_sentences`. `is_name` identifies the words whose capital letter is no evidence of a new sentence.
pub(super) fn split_sentences_with_names(
    text: &str,
    words: &[Word],
    is_name: impl Fn(&str) -> bool,
) -> Vec<Sentence> {
    let count_breaks_before =
        |index: usize| count_line_breaks(&text[words[index - 1].span.end..words[index].span.start]);
    let mut lines = Vec::new();
    let mut line_start = 0;
    for line_end in (1..=words.len()).filter(|&index| index == words.len() || count_breaks_before(index) > 0)
    {
        lines.push(line_start..line_end);
        line_start = line_end;
    }

    let mut sentences = Vec::new();
    for paragraph in lines.chunk_by(|_, next_line| count_breaks_before(next_line.start) == 1) {
        let wrap_width = detect_wrap_width(words, paragraph);
        let mut block_start = paragraph[0].start;
        for (line_index, line) in paragraph.iter().enumerate() {
            let line_words = &words[line.clone()];
            if let Some(next_line) = paragraph.get(line_index + 1) {
                let next_words = &words[next_line.clone()];
                if is_wrapped(line_words, next_words, wrap_width, is_name(&next_words[0].text)) {
                    continue;
                }
            }
            let start = block_start + count_list_marker_words(&words[block_start..line.end]);
            let is_list_item = start > block_start;
            let is_separate_line = lines.len() > 1 && line.start == block_start;
            let is_fragment =
                is_list_item || is_separate_line && is_fragment_line(line_words, line.end == words.len());
            split_block(words, start..line.end, is_fragment, &mut sentences);
            block_start = line.end;
        }
    }
    sentences
}

/// Returns the width at which the `lines` of a paragraph are wrapped, or `None` if too few of them start in lowercase
/// to show that they are wrapped.
fn detect_wrap_width(words: &[Word], lines: &[Range<usize>]) -> Option<usize> {
    let continuation_count =
        lines[1..].iter().filter(|line| words[line.start].text.starts_with(char::is_lowercase)).count();
    let max_width = lines.iter().map(|line| measure_width(&words[line.clone()])).max()?;
    (continuation_count >= 2 && 3 * continuation_count >= lines.len() && max_width <= MAX_WRAPPED_LINE_BYTES)
        .then_some(max_width)
}

/// Splits `words[block]` at sentence boundaries, and appends the result to `sentences`. `is_fragment` applies only to
/// a sentence at the start of the block.
fn split_block(words: &[Word], block: Range<usize>, is_fragment: bool, sentences: &mut Vec<Sentence>) {
    let mut start = block.start;
    for end in block.start + 1..=block.end {
        if end == start + 1 && words[start].kind == WordKind::Emoji {
            start = end;
        } else if end == block.end || is_sentence_boundary(&words[start..end], &words[end..block.end]) {
            sentences
                .push(Sentence { word_range: start..end, is_fragment: is_fragment && start == block.start });
            start = end;
        }
    }
}

/// Returns the number of words in a leading `-`, `•`, `##`, `2.` or `b)`, or 0 if `line` has no list marker.
fn count_list_marker_words(line: &[Word]) -> usize {
    let is_enumerator = |word: &str| {
        word.len() <= 2 && word.parse::<u8>().is_ok() || matches!(word.as_bytes(), [b'a'..=b'h'])
    };
    let is_bullet = |word: &&Word| matches!(word.text.as_str(), "-" | "*" | "•" | "·" | "#" | ">");
    match line {
        [enumerator, delimiter, _, ..]
            if is_enumerator(&enumerator.text) && matches!(delimiter.text.as_str(), "." | ")") =>
        {
            2
        }
        _ => line.iter().take_while(is_bullet).count(),
    }
}

fn measure_width(line: &[Word]) -> usize {
    line[line.len() - 1].span.end - line[0].span.start
}

/// Whether `next_line` is the continuation of `line`.
fn is_wrapped(line: &[Word], next_line: &[Word], wrap_width: Option<usize>, is_before_name: bool) -> bool {
    if count_list_marker_words(next_line) > 0 {
        return false;
    }
    let line_width = measure_width(line);
    let fills_width = |width: usize| {
        (line_width + next_line[0].text.len()) as f32 >= MIN_WRAPPED_WIDTH_RATIO * width as f32
    };
    if wrap_width.is_some_and(fills_width) {
        return true;
    }
    let last = &line[line.len() - 1];
    let is_greeting =
        line.len() <= MAX_GREETING_WORDS && last.text == "," && line[0].text.starts_with(char::is_uppercase);
    if is_greeting || line[0].text == "#" {
        return false;
    }
    let ends_inside_phrase = is_non_final_abbreviation(&last.text)
        || matches!(last.text.as_str(), "," | "-" | "I")
        || get_word_class(&last.text).is_some_and(|class| class != WordClass::Pronoun);
    let min_width = if is_before_name { MIN_WRAPPED_LINE_BYTES_BEFORE_NAME } else { MIN_WRAPPED_LINE_BYTES };
    let is_all_caps = !line.iter().chain(next_line).any(|word| word.text.contains(char::is_lowercase));
    let is_full_width = (min_width..=MAX_WRAPPED_LINE_BYTES).contains(&line_width)
        && fills_width(measure_width(next_line))
        && (is_all_caps || !is_title_case(line));
    let continues_in_lowercase = next_line[0].text.starts_with(char::is_lowercase)
        && measure_width(next_line) < 4 * line_width.max(10);
    ends_inside_phrase || is_full_width || continues_in_lowercase
}

pub(super) fn is_title_case(words: &[Word]) -> bool {
    is_title_case_text(words.iter().map(|word| word.text.as_str()))
}

/// Whether only function words among `words` start with a lowercase letter.
pub fn is_title_case_text<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    words.all(|word| !word.starts_with(char::is_lowercase) || get_word_class(word).is_some())
}

/// Whether an unwrapped `line` is short enough to be a title, greeting or signature.
fn is_fragment_line(line: &[Word], is_last_line: bool) -> bool {
    let max_words = if is_last_line { MAX_SIGNATURE_WORDS } else { MAX_FRAGMENT_WORDS };
    line.len() <= max_words || line.len() <= MAX_TITLE_CASE_FRAGMENT_WORDS && is_title_case(line)
}

/// Whether `words` start with a complete sentence such as `Tom said.`, which belongs to the quotation before it.
fn starts_with_dialogue_tag(words: &[Word]) -> bool {
    count_dialogue_tag_words(words.iter().map(|word| word.text.as_str()))
        .is_some_and(|word_count| words.get(word_count).is_some_and(|next| next.text == "."))
}

/// Whether `sentence` ends before `remaining_words`, which must not be empty.
fn is_sentence_boundary(sentence: &[Word], remaining_words: &[Word]) -> bool {
    let next = &remaining_words[0];
    if next.attachment == Attachment::Left {
        return false;
    }
    let is_closing_punctuation = |word: &Word| {
        word.attachment == Attachment::Left && matches!(word.text.as_str(), "\"" | "'" | ")" | "]")
    };
    let closing_count = sentence.iter().rev().take_while(|word| is_closing_punctuation(word)).count();
    let Some((last, preceding_words)) = sentence[..sentence.len() - closing_count].split_last() else {
        return false;
    };
    let is_next_lowercase = next.text.starts_with(char::is_lowercase);
    let is_sentence_start = || {
        !is_next_lowercase && (get_word_class(&next.text.to_lowercase()).is_some() || next.text == "There")
    };
    match last.text.as_str() {
        "." if preceding_words.last().is_some_and(|word| is_abbreviation(word, next)) => is_sentence_start(),
        "." | "!" | "?" if closing_count > 0 && starts_with_dialogue_tag(remaining_words) => false,
        "." | "!" | "?" => !(is_next_lowercase && (closing_count > 0 || last.span.end == next.span.start)),
        "。" => true,
        punctuation if is_punctuation(punctuation) => {
            let is_ellipsis = punctuation.starts_with("..") || punctuation == "…";
            is_ellipsis && is_sentence_start() && next.text != "I"
        }
        word => word.ends_with('.') && !is_non_final_abbreviation(word) && is_sentence_start(),
    }
}

fn is_non_final_abbreviation(word: &str) -> bool {
    NON_FINAL_ABBREVIATIONS.contains(&word.to_lowercase().as_str())
}

/// Whether a period between `word` and `next` may indicate an abbreviation, and not the end of a sentence.
pub fn is_abbreviation(word: &Word, next: &Word) -> bool {
    let is_initial = word.text.len() == 1 && word.text != "I" && word.text.starts_with(char::is_uppercase);
    let is_number_prefix = matches!(word.text.as_str(), "No" | "no" | "p")
        && next.text.starts_with(|first: char| first.is_ascii_digit());
    is_initial
        || is_number_prefix
        || ABBREVIATIONS.iter().any(|abbreviation| abbreviation.eq_ignore_ascii_case(&word.text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::english::split_words;

    /// Returns the sentences of `text` joined by `|`, with fragments in brackets.
    fn format_sentences(text: &str) -> String {
        let words = split_words(text);
        let format_sentence = |sentence: Sentence| {
            let original = &text
                [words[sentence.word_range.start].span.start..words[sentence.word_range.end - 1].span.end];
            if sentence.is_fragment { format!("[{original}]") } else { original.into() }
        };
        split_sentences(text, &words).into_iter().map(format_sentence).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn sentences_end_at_final_punctuation_but_not_at_abbreviations_or_wrapped_lines() {
        let cases = [
            "It rained.|We stayed in!|Why not?!|Nobody knows",
            "Dr. Lee sells fruit, e.g. apples, pears, etc.|He works hard.",
            "J. K. Smith joined the U.S. Army at 9 a.m.|She was No. 4.",
            "“Are you sure?” he asked.|“Yes.”|They left.",
            "Wait... it costs 3.50 (or less).|That is cheap.",
            "Last year, in May,\nwe flew from Lima to\nNew York and saw\nmy aunt.",
            "The books on my\ndesk are old and my\nFrench teacher\nwants them.",
        ];
        for expected in cases {
            assert_eq!(format_sentences(&expected.replace('|', " ")), expected);
        }
    }

    #[test]
    fn titles_greetings_and_list_items_are_fragments() {
        assert_eq!(format_sentences("My Town\nI live by the sea."), "[My Town]|I live by the sea.");
        assert_eq!(
            format_sentences(
                "Dear Sam,\r\nthanks for the long letter you sent me.\r\n\r\nBest wishes\r\nMina"
            ),
            "[Dear Sam,]|thanks for the long letter you sent me.|[Best wishes]|[Mina]"
        );
        assert_eq!(
            format_sentences("- two eggs\n- some milk\n3. mix them"),
            "[two eggs]|[some milk]|[mix them]"
        );
    }

    #[test]
    fn emoji_between_sentences_belong_to_neither() {
        assert_eq!(format_sentences("It was fun. 🎉 We won. 🎉"), "It was fun.|We won.");
    }
}
