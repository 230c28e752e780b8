//! Converts a learner's answer into a text edit, with the whitespace that its position requires.

use std::ops::Range;

use margin_types::edit::TextEdit;
use margin_types::is_han;

/// Maximum length in bytes of the context that an answer can repeat on each side.
const MAX_REPEATED_BYTES: usize = 400;

/// Builds the edit that replaces the byte range `span` of `text` with `answer`, and adjusts the surrounding spaces.
/// The whitespace of `answer` is preserved only if neither it nor the replaced text contains a word.
pub fn build_literal_edit(text: &str, span: Range<usize>, answer: &str) -> TextEdit {
    let original = &text[span.clone()];
    let preceding_text = &text[..span.start];
    let following_text = &text[span.end..];
    if !original.is_empty()
        && !original.contains(char::is_alphanumeric)
        && !answer.contains(char::is_alphanumeric)
    {
        return TextEdit::new(span, answer);
    }
    let normalized_answer = answer.split_whitespace().collect::<Vec<_>>().join(" ");
    let leading_space = &original[..original.len() - original.trim_start().len()];
    let trailing_space = &original.trim_start()[original.trim().len()..];
    let attaches_left = normalized_answer.starts_with(is_closing_punctuation);
    let mut start = span.start;
    let mut replacement = String::new();
    if normalized_answer.is_empty() {
        let is_before_separator =
            following_text.chars().next().is_none_or(|next| next == ' ' || is_closing_punctuation(next));
        if is_before_separator && preceding_text.ends_with(' ') {
            start -= 1;
        } else if !leading_space.is_empty() && !trailing_space.is_empty() {
            replacement += trailing_space;
        } else if preceding_text.is_empty() && following_text.starts_with(' ') {
            return TextEdit::new(start..span.end + 1, "");
        }
        return TextEdit::new(start..span.end, replacement);
    }
    let is_insertion = original.trim().is_empty();
    if attaches_left {
        start -= usize::from(preceding_text.ends_with(' '));
    } else if leading_space.is_empty()
        && needs_space(preceding_text, &normalized_answer, answer.starts_with(' ') || is_insertion)
    {
        replacement.push(' ');
    } else {
        replacement += leading_space;
    }
    replacement += &normalized_answer;
    let is_separate_word = answer.ends_with(' ') || is_insertion || start < span.start;
    let needs_trailing_space =
        trailing_space.is_empty() && needs_space(&normalized_answer, following_text, is_separate_word);
    replacement += if needs_trailing_space { " " } else { trailing_space };
    TextEdit::new(start..span.end, replacement)
}

/// Builds an edit as `build_literal_edit` does, but extends `span` over the adjacent words that `answer` repeats, so
/// that they are not duplicated. Returns `None` if `answer` repeats no adjacent word.
pub fn build_context_edit(text: &str, span: Range<usize>, answer: &str) -> Option<TextEdit> {
    let answer = answer.trim();
    let preceding_text = text[..span.start].trim_end();
    let following_text = text[span.end..].trim_start();
    let iterate_lengths = || (1..=answer.len().min(MAX_REPEATED_BYTES)).rev();
    let prefix_length = iterate_lengths().find(|&length| {
        is_word_boundary(answer, length)
            && preceding_text.ends_with(&answer[..length])
            && is_word_boundary(preceding_text, preceding_text.len() - length)
    });
    let remainder = &answer[prefix_length.unwrap_or(0)..];
    let suffix_length = iterate_lengths().find(|&length| {
        length <= remainder.len()
            && is_word_boundary(remainder, remainder.len() - length)
            && following_text.starts_with(&remainder[remainder.len() - length..])
            && is_word_boundary(following_text, length)
    });
    let start = prefix_length.map_or(span.start, |length| preceding_text.len() - length);
    let end = suffix_length.map_or(span.end, |length| text.len() - following_text.len() + length);
    ((start..end) != span).then(|| build_literal_edit(text, start..end, answer))
}

fn is_closing_punctuation(character: char) -> bool {
    ",.;:!?)".contains(character)
}

/// Whether `character` can be part of a word in a script that separates words with spaces.
fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() && !is_han(character)
}

/// Whether a space must be inserted between `left` and `right`.
fn needs_space(left: &str, right: &str, is_separate_word: bool) -> bool {
    is_separate_word
        && left.ends_with(|last| is_word_character(last) || is_closing_punctuation(last))
        && right.starts_with(is_word_character)
}

fn is_word_boundary(text: &str, offset: usize) -> bool {
    text.split_at_checked(offset).is_some_and(|(left, right)| {
        !(left.ends_with(is_word_character) && right.starts_with(is_word_character))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns `case` without its brackets, and the byte range that they enclose.
    fn parse_case(case: &str) -> (String, Range<usize>) {
        (case.replace(['[', ']'], ""), case.find('[').unwrap()..case.find(']').unwrap() - 1)
    }

    #[test]
    fn an_answer_gets_the_whitespace_of_its_position() {
        for (case, answer, expected) in [
            ("She [don't] go.", " does  not ", "She does not go."),
            ("I [am ]agree.", "", "I agree."),
            ("I [am] agree.", " ", "I agree."),
            ("I [am ]agree.", "do", "I do agree."),
            ("I like [it].", "", "I like."),
            ("[The] life is good.", "", "life is good."),
            ("I want []go.", "to", "I want to go."),
            ("I want[] go.", "to", "I want to go."),
            ("Yes []I do.", ",", "Yes, I do."),
            ("Yes [and] no.", ",", "Yes, no."),
            ("Yes[,]no.", ", ", "Yes, no."),
            ("我[再]家。", "在", "我在家。"),
        ] {
            let (text, span) = parse_case(case);
            assert_eq!(build_literal_edit(&text, span, answer).apply(&text), expected, "{case}");
        }
    }

    #[test]
    fn repeated_context_is_not_inserted_twice() {
        for (case, answer, expected) in [
            ("So I [am ]agree with you.", "I agree", Some("So I agree with you.")),
            ("She [have] a cat.", "She has a cat.", Some("She has a cat.")),
            ("我[再]家吃饭。", "我在家", Some("我在家吃饭。")),
            ("She [have] a cat.", "he has", None),
        ] {
            let (text, span) = parse_case(case);
            let actual = build_context_edit(&text, span, answer).map(|edit| edit.apply(&text));
            assert_eq!(actual.as_deref(), expected, "{case}");
        }
    }
}
