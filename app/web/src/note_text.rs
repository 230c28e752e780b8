//! The content of a note, for the page and for exported documents.

use margin_locale::Locale;
use margin_types::excerpt::Excerpt;
use margin_types::{Finding, Message, message};

/// What every presentation of a finding says.
#[derive(Clone, PartialEq)]
pub struct NoteText {
    pub title: Message,
    pub excerpt: Excerpt,
    /// The rule's hint, if the correction is hidden.
    pub explanation: Message,
}

impl NoteText {
    /// Builds the note on `finding` of `text` for a view that has a button for each replacement. With `is_hint`, it
    /// does not reveal the replacements.
    pub fn without_replacements(text: &str, finding: &Finding, is_hint: bool) -> Self {
        let (excerpt, explanation) = if is_hint && !finding.replacements.is_empty() {
            let hint = finding.rule.hint();
            let hint = if finding.is_uncertain { message!("unsure").append(hint) } else { hint };
            (Excerpt::without_correction(text, finding), hint)
        } else {
            (Excerpt::with_correction(text, finding), finding.explanation.clone())
        };
        Self { title: finding.title(), excerpt, explanation }
    }

    /// Like `without_replacements`, for a document. Unless `is_hint`, the explanation ends with the replacements
    /// if the excerpt does not show all of them, or they have pinyin.
    pub fn new(text: &str, finding: &Finding, is_hint: bool) -> Self {
        let mut note = Self::without_replacements(text, finding, is_hint);
        let is_in_excerpt =
            finding.correction().is_some() && finding.replacements.len() == 1 && finding.pinyin.is_empty();
        if let Some(replacements) = format_replacements(finding).filter(|_| !is_hint && !is_in_excerpt) {
            note.explanation = note.explanation.append(message!("suggested", fixes = replacements));
        }
        note
    }

    /// Returns the title, the excerpt and the explanation, each on its own line.
    pub fn to_plain_text(&self, locale: Locale) -> String {
        format!(
            "{}\n{}\n{}",
            locale.format_message(&self.title),
            self.excerpt,
            locale.format_message(&self.explanation)
        )
    }
}

/// Lists the replacements of `finding` with their pinyin. Returns `None` if it has none.
fn format_replacements(finding: &Finding) -> Option<Message> {
    let format_replacement = |(rank, replacement): (usize, &String)| match finding
        .pinyin
        .get(rank)
        .filter(|pinyin| !pinyin.is_empty())
    {
        _ if replacement.trim().is_empty() => message!("remove-it"),
        Some(pinyin) => Message::verbatim(format!("{} ({pinyin})", format_snippet(replacement))),
        None => Message::verbatim(format_snippet(replacement)),
    };
    finding
        .replacements
        .iter()
        .enumerate()
        .map(format_replacement)
        .reduce(|first, second| message!("either", first, second))
}

/// Trims `text` for display. If it has no alphanumeric character, its whitespace is made visible instead.
pub fn format_snippet(text: &str) -> String {
    if text.contains(char::is_alphanumeric) {
        text.trim().into()
    } else {
        text.replace(char::is_whitespace, "␣")
    }
}
