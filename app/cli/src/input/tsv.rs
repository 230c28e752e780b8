//! Tab-separated files with a header row, as written by hand or exported from a spreadsheet.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use margin_types::validate_text_length;

use super::read_text;

/// The lowercase labels of a spreadsheet's summary rows.
const SUMMARY_LABELS: [&str; 5] = ["total", "grand total", "sum", "average", "mean"];

pub struct TsvTable {
    /// The path, for error messages.
    file_name: String,
    /// Trimmed and lowercase.
    column_names: Vec<String>,
    rows: Vec<Row>,
}

struct Row {
    line_number: usize,
    cells: Vec<String>,
}

impl TsvTable {
    pub fn read(path: &Path) -> Result<Self> {
        let file_name = path.display().to_string();
        let text = read_text(path)?.replace("\r\n", "\n");
        let quotes_every_cell = text.trim_start().starts_with('"');
        let mut rows = (1..)
            .zip(text.split(['\n', '\r']))
            .filter(|(_, line)| line.contains('\t') || !line.trim().is_empty())
            .map(|(line_number, line)| Row {
                line_number,
                cells: line.split('\t').map(|cell| unquote_cell(cell, quotes_every_cell)).collect(),
            });
        let header = rows.next().with_context(|| format!("{file_name} is empty"))?;
        let column_names = header.cells.iter().map(|cell| cell.trim().to_lowercase()).collect();
        Ok(Self { file_name, column_names, rows: rows.collect() })
    }

    pub fn has_column(&self, column_name: &str) -> bool {
        self.column_names.iter().any(|name| name == column_name)
    }

    /// Removes blank rows and a spreadsheet's totals: rows whose `text_columns` are empty or absent, apart from at
    /// most one summary label.
    pub fn remove_summary_rows(&mut self, text_columns: &[&str]) {
        let column_indices: Vec<usize> = (0..self.column_names.len())
            .filter(|&index| text_columns.contains(&self.column_names[index].as_str()))
            .collect();
        self.rows.retain(|row| {
            let texts: Vec<&str> = column_indices
                .iter()
                .filter_map(|&index| row.cells.get(index))
                .map(|cell| cell.trim())
                .filter(|text| !text.is_empty())
                .collect();
            texts.len() > 1 || !texts.into_iter().all(is_summary_label)
        });
    }

    /// Returns a column's trimmed cells. Fails if one is longer than the checker's limit.
    pub fn get_texts(&self, column_name: &str) -> Result<Vec<&str>> {
        self.parse_column(column_name, |cell| {
            validate_text_length(cell)?;
            Ok(cell.trim())
        })
    }

    /// Parses a column of finite numbers, which may have a decimal comma.
    pub fn parse_numbers(&self, column_name: &str) -> Result<Vec<f32>> {
        self.parse_column(column_name, |cell| {
            let cell = cell.trim();
            // The comma in `1,500` is ambiguous: it could be a thousands separator.
            let has_decimal_comma = cell.split_once(',').is_some_and(|(_, decimals)| decimals.len() != 3);
            let normalized = if has_decimal_comma { cell.replace(',', ".") } else { cell.into() };
            let number = normalized.parse::<f32>().ok().filter(|number| number.is_finite());
            number
                .with_context(|| format!("its {column_name} is {cell:?}, which is not a number such as 1.5"))
        })
    }

    fn parse_column<'a, T>(
        &'a self,
        column_name: &str,
        parse_cell: impl Fn(&'a str) -> Result<T>,
    ) -> Result<Vec<T>> {
        let Self { file_name, column_names, rows } = self;
        let column_index = column_names.iter().position(|name| name == column_name).with_context(|| {
            format!("{file_name} has no column {column_name}; its first line must name the columns, with tabs between")
        })?;
        let column_count = column_names.len();
        let parse_row = |cells: &'a [String]| {
            // A tab or a line break inside a text shifts the cells, which would score the wrong texts.
            let is_aligned = cells.len() > column_index
                && cells.iter().skip(column_count).all(|cell| cell.trim().is_empty());
            ensure!(is_aligned, "it has {} cells, but the first line has {column_count}", cells.len());
            parse_cell(&cells[column_index])
        };
        rows.iter()
            .map(|row| {
                parse_row(&row.cells).with_context(|| format!("{file_name}, line {}", row.line_number))
            })
            .collect()
    }
}

/// Removes a spreadsheet's quoting, which encloses a cell that contains a quotation mark and doubles the inner
/// ones. Some programs quote every cell. Any other quotation mark is literal.
fn unquote_cell(cell: &str, quotes_every_cell: bool) -> String {
    if let Some(content) = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'))
        && (quotes_every_cell || content.contains("\"\""))
        && !content.replace("\"\"", "").contains('"')
    {
        content.replace("\"\"", "\"")
    } else {
        cell.into()
    }
}

fn is_summary_label(text: &str) -> bool {
    let label = text.trim_end_matches(':').to_lowercase();
    label.is_empty() || SUMMARY_LABELS.contains(&label.as_str())
}
