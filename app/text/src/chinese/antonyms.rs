//! Detects the replacement of a Chinese word by its antonym.

use margin_types::parse_tsv_rows;

/// The Chinese antonym list.
pub struct Antonyms {
    /// For each scale, the words at each of its two poles.
    scales: Vec<[Vec<String>; 2]>,
}

impl Antonyms {
    /// Parses `table`. Each row has two cells of space-separated words, one for each pole.
    pub(super) fn from_tsv(table: &str) -> Self {
        let parse_pole = |cell: &str| cell.split(' ').map(String::from).collect();
        Self { scales: parse_tsv_rows(table).map(|cells| cells.map(parse_pole)).collect() }
    }

    /// Whether `target` has more words than `source` at one pole of a scale, and fewer at the opposite pole.
    pub fn is_polarity_reversed(&self, source: &str, target: &str) -> bool {
        let compute_count_change = |pole: &[String]| {
            let count_words =
                |text: &str| pole.iter().map(|word| text.matches(word).count()).sum::<usize>() as isize;
            count_words(target) - count_words(source)
        };
        self.scales
            .iter()
            .any(|[pole, opposite]| compute_count_change(pole) * compute_count_change(opposite) < 0)
    }
}
