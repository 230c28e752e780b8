//! Error counts per essay, and the table that summarizes a class.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{ErrorKind, Finding, Language, Message, is_han, message};

/// Counts the words of `text`. Each Chinese character counts as one word, as it does in a Chinese word limit.
pub fn count_words(text: &str) -> usize {
    let non_han_words = text.split(|character: char| character.is_whitespace() || is_han(character));
    text.matches(is_han).count() + non_han_words.filter(|word| word.contains(char::is_alphanumeric)).count()
}

/// A text's length and its number of findings of each kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ErrorCounts {
    #[serde(rename = "words")]
    pub word_count: usize,
    #[serde(rename = "kinds")]
    pub counts_by_kind: BTreeMap<ErrorKind, usize>,
}

impl ErrorCounts {
    pub fn from_findings<'a>(text: &str, findings: impl IntoIterator<Item = &'a Finding>) -> Self {
        let mut counts_by_kind = BTreeMap::new();
        for finding in findings {
            *counts_by_kind.entry(finding.kind).or_default() += 1;
        }
        Self { word_count: count_words(text), counts_by_kind }
    }

    pub fn get_count(&self, kind: ErrorKind) -> usize {
        self.counts_by_kind.get(&kind).copied().unwrap_or(0)
    }

    /// Returns the number of findings of all kinds.
    pub fn total(&self) -> usize {
        self.counts_by_kind.values().sum()
    }

    /// Formats `count` per 100 words, with one decimal place.
    pub fn format_rate(&self, count: usize) -> String {
        format!("{:.1}", 100.0 * count as f32 / self.word_count.max(1) as f32)
    }
}

/// Returns each error kind that occurs with its total count, most frequent first. Ties keep the order of
/// `ErrorKind`.
pub fn rank_error_kinds<'a>(error_counts: impl Iterator<Item = &'a ErrorCounts>) -> Vec<(ErrorKind, usize)> {
    let mut totals = BTreeMap::<ErrorKind, usize>::new();
    for (&kind, count) in error_counts.flat_map(|counts| &counts.counts_by_kind) {
        *totals.entry(kind).or_default() += count;
    }
    let mut ranking = Vec::from_iter(totals);
    ranking.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    ranking
}

/// The result for one essay of a class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EssaySummary {
    pub student: String,
    #[serde(rename = "file")]
    pub file_path: String,
    pub language: Language,
    /// `None` if the file could not be read or checked.
    #[serde(rename = "tally")]
    pub error_counts: Option<ErrorCounts>,
    /// The reason that part or all of the essay was not checked.
    pub notice: Option<Message>,
}

/// Builds a table with a header row, one row per essay, and one column per error kind that occurs.
pub fn build_class_table(
    summaries: &[EssaySummary],
    localize: impl Fn(&Message) -> String,
) -> Vec<Vec<String>> {
    let ranked_kinds = rank_error_kinds(summaries.iter().filter_map(|summary| summary.error_counts.as_ref()));
    let mut header = vec![
        message!("student"),
        message!("file"),
        message!("column-language"),
        message!("words"),
        message!("notes"),
        message!("per-hundred"),
    ];
    header.extend(ranked_kinds.iter().map(|(kind, _)| kind.title()));
    let remark_index = header.len();
    header.push(message!("remark"));

    let mut table = vec![header.iter().map(&localize).collect()];
    for summary in summaries {
        let mut cells = vec![summary.student.clone(), summary.file_path.clone()];
        if let Some(error_counts) = &summary.error_counts {
            let finding_count = error_counts.total();
            cells.extend([
                summary.language.code().into(),
                error_counts.word_count.to_string(),
                finding_count.to_string(),
                error_counts.format_rate(finding_count),
            ]);
            cells.extend(ranked_kinds.iter().map(|(kind, _)| error_counts.get_count(*kind).to_string()));
        }
        cells.resize(remark_index, String::new());
        cells.push(summary.notice.as_ref().map(&localize).unwrap_or_default());
        table.push(cells);
    }
    table
}

#[cfg(test)]
mod tests {
    #[test]
    fn word_count_includes_chinese_characters_and_excludes_punctuation() {
        assert_eq!(
            ["It's a well-known fact - in 2027.", "我喜欢NBA比赛。", " …"].map(super::count_words),
            [6, 6, 0]
        );
    }
}
