//! Writes CSV files for spreadsheet applications.

use csv::{QuoteStyle, Terminator, WriterBuilder};

/// A spreadsheet evaluates a cell that starts with one of these characters.
const FORMULA_PREFIXES: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// Excel does not recognize UTF-8 without it.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Encodes `rows` as CSV in UTF-8, with a byte order mark. Cells are escaped against formula injection.
pub fn build_csv(rows: &[Vec<String>]) -> Vec<u8> {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .flexible(true)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer
            .write_record(row.iter().map(|cell| escape_formula(cell)))
            .expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// Replaces the control characters in `cell` with spaces, and prefixes an apostrophe if it starts like a formula. Each
/// segment after a `;` is escaped too, because some spreadsheets split cells there.
fn escape_formula(cell: &str) -> String {
    let escape_segment = |segment: &str| {
        let is_formula = segment.trim_start().trim_start_matches('"').starts_with(FORMULA_PREFIXES);
        if is_formula { format!("'{segment}") } else { segment.into() }
    };
    cell.replace(char::is_control, " ").split(';').map(escape_segment).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use csv::ReaderBuilder;

    #[test]
    fn cells_keep_their_count_and_never_start_a_formula() {
        let mut random = fastrand::Rng::with_seed(31);
        let fragments = ["=", "+1", "-", "@", "\"", ",", ";", "\r\n", "\t", " ", "学", "SUM(A1)"];
        for _ in 0..500 {
            let row: Vec<String> = (0..3)
                .map(|_| (0..random.usize(1..5)).filter_map(|_| random.choice(fragments)).collect())
                .collect();
            let bytes = super::build_csv(&[row]);
            for delimiter in *b",;" {
                let mut reader =
                    ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(&bytes[..]);
                let record = reader.records().next().unwrap().unwrap();
                assert!(delimiter == b';' || record.len() == 3);
                assert!(
                    record.iter().all(|cell| !cell.trim_start().starts_with(['=', '+', '-', '@'])),
                    "{record:?}"
                );
            }
        }
    }
}
