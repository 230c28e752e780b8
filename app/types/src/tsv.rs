//! Parser for the tab-separated files that Margin ships. They have no header row and no quoting.

/// Returns the first `N` cells of each line of `tsv`. A missing cell is empty.
pub fn parse_tsv_rows<const N: usize>(tsv: &str) -> impl Iterator<Item = [&str; N]> {
    tsv.lines().map(|line| {
        // An array pattern is faster than a `char` pattern here: the latter has a setup cost, and cells are short.
        let mut cells = line.split(['\t']);
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    })
}
