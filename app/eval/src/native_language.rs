//! Accuracy by essay length, and the confusion matrix, for native language identification.

use std::collections::BTreeSet;
use std::ops::Range;

use margin_types::native_language::NativeLanguage;

/// The minimum essay length of each bin, in characters. The last bin has no maximum.
const LENGTH_BIN_STARTS: [usize; 5] = [0, 750, 1000, 1250, 1500];

pub struct ClassifiedEssay {
    pub character_count: usize,
    pub gold_language: NativeLanguage,
    /// `None` if the model gave no usable answer.
    pub predicted_language: Option<NativeLanguage>,
}

/// Formats a tab-separated table with a row for all `essays`, then one for each non-empty length bin.
pub fn format_accuracy_table(title: &str, essays: &[ClassifiedEssay]) -> String {
    let mut table = format!("{title}\tEssays\tRight\tNo answer\tAccuracy\n");
    table += &format_accuracy_row("all", essays, 0..usize::MAX);
    for (bin_index, start) in LENGTH_BIN_STARTS.into_iter().enumerate() {
        table += &match LENGTH_BIN_STARTS.get(bin_index + 1) {
            Some(&end) => format_accuracy_row(&format!("{start} to {}", end - 1), essays, start..end),
            None => format_accuracy_row(&format!("{start} characters or more"), essays, start..usize::MAX),
        };
    }
    table
}

/// Formats the row for the `essays` in `length_range`, or returns an empty string if there are none.
fn format_accuracy_row(label: &str, essays: &[ClassifiedEssay], length_range: Range<usize>) -> String {
    let bin: Vec<_> = essays.iter().filter(|essay| length_range.contains(&essay.character_count)).collect();
    if bin.is_empty() {
        return String::new();
    }
    let correct_count =
        bin.iter().filter(|essay| essay.predicted_language == Some(essay.gold_language)).count();
    let unanswered_count = bin.iter().filter(|essay| essay.predicted_language.is_none()).count();
    let accuracy = correct_count as f64 / bin.len() as f64;
    format!("{label}\t{}\t{correct_count}\t{unanswered_count}\t{accuracy:.4}\n", bin.len())
}

/// Formats a tab-separated table with a row per gold language, and a column per gold or predicted language.
pub fn format_confusion_matrix(essays: &[ClassifiedEssay]) -> String {
    let rows: BTreeSet<NativeLanguage> = essays.iter().map(|essay| essay.gold_language).collect();
    let columns: BTreeSet<Option<NativeLanguage>> =
        essays.iter().flat_map(|essay| [essay.predicted_language, Some(essay.gold_language)]).collect();
    let column_codes: Vec<&str> =
        columns.iter().map(|column| column.map_or("none", NativeLanguage::code)).collect();
    let mut table = format!("True \\ guessed\t{}\n", column_codes.join("\t"));
    for row in rows {
        table += row.code();
        for &column in &columns {
            let count = essays
                .iter()
                .filter(|essay| essay.gold_language == row && essay.predicted_language == column)
                .count();
            table += &format!("\t{count}");
        }
        table.push('\n');
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_count_unanswered_essays_and_omit_empty_bins() {
        let german = NativeLanguage::parse("de").unwrap();
        let essays = [
            ClassifiedEssay { character_count: 749, gold_language: german, predicted_language: Some(german) },
            ClassifiedEssay { character_count: 1500, gold_language: german, predicted_language: None },
        ];
        assert_eq!(
            format_accuracy_table("Open set", &essays),
            "Open set\tEssays\tRight\tNo answer\tAccuracy\n\
             all\t2\t1\t1\t0.5000\n\
             0 to 749\t1\t1\t0\t1.0000\n\
             1500 characters or more\t1\t0\t1\t0.0000\n"
        );
        assert_eq!(format_confusion_matrix(&essays), "True \\ guessed\tnone\tde\nde\t1\t1\n");
    }
}
