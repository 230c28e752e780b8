//! `--format text`: compiler-style diagnostics, as `FILE:LINE:COLUMN: KIND: "original" → "replacement"`. Indented
//! lines follow, with the rule's title, the sentence, the explanation and any tip.

use std::io::Write;

use anyhow::Result;
use margin_checker::Report;
use margin_locale::Locale;
use margin_types::excerpt::Excerpt;
use margin_types::{Finding, Message, message};

use super::{Arguments, CheckedEssay};
use crate::output::{create_position_converter, escape_control_characters};

pub(super) fn write_report(
    file_name: &str,
    CheckedEssay { text, report }: &CheckedEssay,
    arguments: &Arguments,
    output: &mut impl Write,
) -> Result<()> {
    let file_name = escape_control_characters(file_name);
    let locale = &arguments.locale;
    let mut to_position = create_position_converter(text);
    for finding in &report.findings {
        let (line, column) = to_position(finding.span.start);
        let title = locale.format_message(&finding.kind.title());
        // Debug formatting escapes the line breaks and terminal escape sequences in an essay.
        let original = &text[finding.span.clone()];
        let suggestions = format_suggestions(finding, locale);
        writeln!(output, "{file_name}:{line}:{column}: {title}: {original:?} {suggestions}")?;
        let details = [
            locale.format_message(&finding.title()),
            Excerpt::with_correction(text, finding).to_string(),
            locale.format_message(&finding.explanation),
        ];
        for detail in details.into_iter().chain(arguments.format_tip(finding, text)) {
            writeln!(output, "    {}", escape_control_characters(&detail))?;
        }
    }
    if let Some(summary) = build_summary(report) {
        writeln!(output, "{file_name}: {}", locale.format_message(&summary))?;
    }
    Ok(())
}

/// Formats the replacements with their pinyin. A finding that has none, or is uncertain, gets "(check this)".
fn format_suggestions(finding: &Finding, locale: &Locale) -> String {
    let format_replacement = |(index, replacement): (usize, &String)| match finding.pinyin.get(index) {
        Some(pinyin) if !pinyin.is_empty() => format!("{replacement:?} ({pinyin})"),
        _ => format!("{replacement:?}"),
    };
    let replacements: Vec<String> = finding.replacements.iter().enumerate().map(format_replacement).collect();
    let uncertainty_label = format!("({})", locale.format_message(&message!("check-this")).to_lowercase());
    let separator = format!(" {} ", locale.format_message(&message!("or")));
    if replacements.is_empty() {
        uncertainty_label
    } else if finding.is_uncertain {
        format!("{uncertainty_label} → {}", replacements.join(&separator))
    } else {
        format!("→ {}", replacements.join(&separator))
    }
}

/// Returns the coverage notice or, for a report with no findings, the reason why it has none.
fn build_summary(report: &Report) -> Option<Message> {
    if let Some(notice) = report.coverage.notice() {
        Some(notice)
    } else if !report.findings.is_empty() {
        None
    } else if report.coverage.has_checked_text {
        Some(message!("nothing-to-mark"))
    } else {
        Some(message!("no-text"))
    }
}
