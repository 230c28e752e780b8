//! Tokenizes text as the detector's training data was tokenized, and records each word's span in the original text.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::normalization::NormalizedText;
use crate::word::{Attachment, CLITICS, Word, WordKind, is_clitic, is_emoji};

impl Attachment {
    /// Returns the attachment of an English `word` out of context. That of a quotation mark depends on its position,
    /// and is set by `split_words`.
    pub fn from_word(word: &str) -> Self {
        match word {
            "(" | "[" | "$" | "£" | "€" => Self::Right,
            "-" | "/" => Self::Both,
            _ if is_clitic(word) || word.chars().all(|character| ".,;:!?)]%…".contains(character)) => {
                Self::Left
            }
            _ => Self::Neither,
        }
    }
}

/// Matches code, URLs, email addresses, file names, paths, handles, hashtags and HTML tags.
static LITERAL_PATTERN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
        ```(?s:.*?)``` | `[^`\n]+`
        | (?i-u:https?://|\bwww\.) \S* [^\s.,;:!?)"']
        | (?-u: @? [\w.+-]{1,64} @ [\w-]+ (?:\.[\w-]+)+
              | \b (?:\w+[.-]){0,4} \w+ \. (?:com|org|net|edu|gov|io|uk|txt|pdf|docx?|csv|py|rs|js|html|png|jpe?g
                                          |pptx?|xlsx?|odt|rtf|zip|exe|json|md|gif|mp[34]|wav) \b
                (?:/[\w./?=&%-]*[\w/])?
              | \b (?:\w+\.){0,4} (?:\w+_\w+ (?:\([\w\ ,"']*\))? | \w+\(\))
              | \b [a-z]\w*(?:\.[a-z]\w*){1,4} (?: \([\w\ ,."']*\) | /[\w./?=&%-]*[\w/] )
              | \B [~.]{0,2} (?:/[\w.-]*\w){2,} | \B --[a-z][\w-]* | \{ [\ -z|~]* \}
              | \b [A-Z]:\\[\w\\.]*\w
              | \B (?: @ [A-Za-z]\w* (?:\.[a-z0-9]\w*)* | \# [A-Za-z]\w* )
              | </? [a-z]\w* (?:\ [\w\ ="'./:-]*)? /?> )"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// Matches an abbreviation with periods, a number, a word with its clitics, or a punctuation mark or emoji sequence.
static WORD_PATTERN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x)
        (?i-u: (?:[a-z]\.){2,} | (?:mrs?|ms|dr|st|prof)\. ) | [0-9]+(?:[.,:][0-9]+)+
        | [\pL\pN][\pL\pN\pM]* (?:'[\pL\pN][\pL\pN\pM]*)* | \.{2,} | -{2,}
        | [\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]+ | \S";
    Regex::new(pattern).expect("the pattern is valid")
});

/// Normalizes and tokenizes `text`. Clitics are separate words, and each address or code span is one word.
pub fn split_words(text: &str) -> Vec<Word> {
    let normalized = NormalizedText::new(text);
    let mut words = Vec::new();
    let mut prose_start = 0;
    for literal in LITERAL_PATTERN.find_iter(&normalized.text) {
        push_prose_words(&normalized, prose_start..literal.start(), &mut words);
        words.push(Word { kind: WordKind::Literal, ..build_word(&normalized, literal.range()) });
        prose_start = literal.end();
    }
    push_prose_words(&normalized, prose_start..normalized.text.len(), &mut words);
    resolve_punctuation_attachments(&mut words);
    words
}

/// Tokenizes the byte `range` of `normalized`, which contains no literal, and appends the result to `words`.
fn push_prose_words(normalized: &NormalizedText, range: Range<usize>, words: &mut Vec<Word>) {
    for word_match in WORD_PATTERN.find_iter(&normalized.text[range.clone()]) {
        push_stem_and_clitics(
            normalized,
            range.start + word_match.start()..range.start + word_match.end(),
            words,
        );
    }
}

/// Splits the word in the byte `range` of `normalized` into its stem and clitics, and appends them to `words`.
fn push_stem_and_clitics(normalized: &NormalizedText, mut range: Range<usize>, words: &mut Vec<Word>) {
    let first_index = words.len();
    let has_suffix = |word: &[u8], clitic: &str| {
        word.len() > clitic.len() && word[word.len() - clitic.len()..].eq_ignore_ascii_case(clitic.as_bytes())
    };
    while let Some(clitic) =
        CLITICS.iter().find(|clitic| has_suffix(&normalized.text.as_bytes()[range.clone()], clitic))
    {
        words.push(build_word(normalized, range.end - clitic.len()..range.end));
        range.end -= clitic.len();
    }
    words.push(build_word(normalized, range));
    words[first_index..].reverse();
}

fn build_word(normalized: &NormalizedText, range: Range<usize>) -> Word {
    let span = normalized.find_source_span(&range);
    let text = &normalized.text[range];
    let text: String = if text.is_ascii() { text.into() } else { text.nfc().collect() };
    Word { kind: classify_word(&text), attachment: Attachment::from_word(&text), text, span }
}

fn classify_word(word: &str) -> WordKind {
    let is_prose_character = |character: char| {
        character.is_ascii_alphanumeric()
            || matches!(character, 'À'..='ɏ')
            || ".,;:!?'\"()-/%&$£€…".contains(character)
    };
    let is_camel_case = word
        .as_bytes()
        .array_windows()
        .any(|[left, right]| left.is_ascii_lowercase() && right.is_ascii_uppercase());
    if is_emoji(word) {
        WordKind::Emoji
    } else if is_camel_case || !word.chars().all(is_prose_character) {
        WordKind::Literal
    } else {
        WordKind::Prose
    }
}

/// Determines from the surrounding whitespace whether each quotation mark opens or closes, and whether each hyphen or
/// slash joins its neighbors.
fn resolve_punctuation_attachments(words: &mut [Word]) {
    let mut is_in_quotation = false;
    for index in 0..words.len() {
        let word = &words[index];
        let joins_left = index > 0 && words[index - 1].span.end == word.span.start;
        let joins_right = words
            .get(index + 1)
            .is_some_and(|next| next.span.start == word.span.end && next.attachment != Attachment::Left);
        words[index].attachment = match word.text.as_str() {
            "\"" => {
                is_in_quotation = if joins_left == joins_right { !is_in_quotation } else { joins_right };
                if is_in_quotation { Attachment::Right } else { Attachment::Left }
            }
            "'" if joins_right && !joins_left => Attachment::Right,
            "'" => Attachment::Left,
            "-" | "/" if !(joins_left && joins_right) => Attachment::Neither,
            _ => continue,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the original text of each word of `kind`.
    fn find_words_of_kind(text: &str, kind: WordKind) -> Vec<&str> {
        split_words(text).into_iter().filter(|word| word.kind == kind).map(|word| &text[word.span]).collect()
    }

    #[test]
    fn words_are_normalized_and_spans_refer_to_the_original_text() {
        let text = "\u{feff}The \u{fb01}rst cafe\u{301} isn’t o\u{ad}pen";
        let words = split_words(text);
        let normalized: Vec<_> = words.iter().map(|word| word.text.as_str()).collect();
        assert_eq!(normalized, ["The", "first", "café", "is", "n't", "open"]);
        assert_eq!(
            find_words_of_kind(text, WordKind::Prose),
            ["The", "\u{fb01}rst", "cafe\u{301}", "is", "n’t", "o\u{ad}pen"]
        );
    }

    #[test]
    fn addresses_and_code_are_single_literal_words() {
        let literals = [
            "https://example.org/a_b?c=1",
            "www.example.org/recieve",
            "jq_wrte@example.org",
            "my-skool.example.com/hom",
            "get_usr_id()",
            "list.srot()",
            "`let x = y;`",
            "```\nteh code\n```",
            "notes.txt",
            "foo.bar(y)",
            "bit.ly/abcd",
            "/usr/local/bin",
            "--save-dev",
            "{ retrun x; }",
            "@frend",
            "#sumer",
            "getUsr",
            "<br/>",
            "Привет",
        ];
        for literal in literals {
            assert_eq!(
                find_words_of_kind(&format!("Please see {literal}, then go."), WordKind::Literal),
                [literal]
            );
        }
    }

    #[test]
    fn a_backtick_inside_a_word_is_an_apostrophe() {
        assert_eq!(
            find_words_of_kind("I don`t and she can`t", WordKind::Prose),
            ["I", "do", "n`t", "and", "she", "ca", "n`t"]
        );
    }

    #[test]
    fn an_emoji_sequence_is_one_word() {
        assert_eq!(find_words_of_kind("Hi 👩‍👩‍👧👍🏾 and 🇬🇧!", WordKind::Emoji), ["👩‍👩‍👧👍🏾", "🇬🇧"]);
    }
}
