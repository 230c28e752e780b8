//! Explains edits of punctuation marks other than a lone comma, a sentence boundary or an apostrophe.

use margin_text::word::is_punctuation;
use margin_types::{Message, message};

use super::EditContext;
use crate::english::syntax::Tag;
use crate::explanation::{Explanation, explain};

/// Returns the Fluent selector key for the punctuation `symbol`.
fn get_selector_key(symbol: &str) -> &'static str {
    match symbol {
        "," => "comma",
        "." => "stop",
        "?" => "question",
        "!" => "exclamation",
        ";" => "semicolon",
        ":" => "colon",
        "-" => "hyphen",
        "\"" => "quotation",
        "'" => "apostrophe",
        "(" | ")" => "bracket",
        _ => "other",
    }
}

pub fn describe_punctuation(symbol: &str) -> Message {
    message!("mark", key = get_selector_key(symbol), mark = symbol)
}

pub fn explain_punctuation(edit: &EditContext) -> Option<Explanation> {
    let (old, new) = edit.as_texts();
    if !is_punctuation(old) || !is_punctuation(new) {
        return None;
    }
    let precedes_quotation_mark = edit.next().is_some_and(|token| token.is_in("\" '"));
    let ends_sentence = edit.iter_following().all(|token| token.is_punctuation());
    let describe_use = |symbol: &str| message!("use-of-mark", key = get_selector_key(symbol));
    Some(match (old, new) {
        (".", ",") if precedes_quotation_mark => explain!("speech-punctuation"),
        ("." | "!" | ":", ",")
            if edit
                .sentence
                .iter_tokens()
                .any(|token| token.is_in("dear sincerely faithfully regards wishes")) =>
        {
            explain!("comma-with-names", "closing")
        }
        (_, "?") => explain!("question-mark"),
        ("?", ".") => explain!("question-mark", "statement"),
        (_, ".") if ends_sentence => explain!("full-stop"),
        ("", "-") if edit.previous().zip(edit.next()).is_some() => explain_hyphen(edit),
        ("-", "") => explain!("hyphen", "drop", phrase = edit.quote_context(1)),
        (_, "") => {
            explain!("punctuation", "drop", name = describe_punctuation(old), usage = describe_use(old))
        }
        _ => explain!("punctuation", name = describe_punctuation(new), usage = describe_use(new)),
    })
}

/// Explains an edit whose corrected words contain a new hyphen.
pub fn explain_hyphen(edit: &EditContext) -> Explanation {
    let hyphen = edit.iter_new().find(|token| token.text() == "-");
    let Some((mut first, mut last)) = hyphen.and_then(|hyphen| hyphen.previous().zip(hyphen.next())) else {
        return explain!("hyphen", phrase = edit.new);
    };
    while let Some(earlier) =
        first.previous().filter(|token| token.text() == "-").and_then(|token| token.previous())
    {
        first = earlier;
    }
    while let Some(later) = last.next().filter(|token| token.text() == "-").and_then(|token| token.next()) {
        last = later;
    }
    let phrase = edit.quote_span(first, last);
    match last.find_head_noun().filter(|noun| *noun != last) {
        _ if first.tag() == Tag::Number && last.tag() == Tag::Number => explain!("hyphen", "number", phrase),
        Some(noun) => explain!("hyphen", "adjective", phrase, noun = noun.text()).with_evidence([noun.index]),
        None => explain!("hyphen", phrase),
    }
}
