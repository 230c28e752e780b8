//! Detects running headers, running footers and page numbers.

use super::Line;
use super::paragraphs::PARAGRAPH_SPACING_RATIO;

/// The number of lines at the top, and at the bottom, of each page that may belong to a header or footer.
const EDGE_LINE_COUNT: usize = 2;
const PAGE_LABEL_WORDS: [&str; 16] = [
    "page", "p", "of", "página", "pagina", "de", "di", "seite", "von", "sur", "第", "页", "頁", "共", "页共",
    "頁共",
];

/// A line near the top or bottom of a page.
struct EdgeLine {
    /// Its index among the document's lines.
    index: usize,
    /// The text without its digits, which change from page to page.
    pattern: String,
    /// Whether its position or font size distinguishes it from the body text.
    is_detached: bool,
}

/// Removes the page numbers from `lines`, and the headers and footers that repeat across pages.
pub fn remove_running_headers(lines: &mut Vec<Line>, page_count: usize, line_spacing: f64) {
    let edge_lines = find_edge_lines(lines, line_spacing);
    let is_running_header = |edge_line: &&EdgeLine| {
        let line = &lines[edge_line.index];
        let is_repetition = |candidate: &&EdgeLine| {
            candidate.pattern == edge_line.pattern
                && (lines[candidate.index].baseline - line.baseline).abs() < line.font_size
        };
        let repetitions: Vec<&EdgeLine> = edge_lines.iter().filter(is_repetition).collect();
        // Odd and even pages may differ, and a title page may have none.
        let is_repeated = repetitions.len() >= 2 && 3 * repetitions.len() >= page_count;
        let is_distinct_from_body =
            |candidate: &&EdgeLine| candidate.is_detached || has_page_number(&lines[candidate.index]);
        is_page_label(line) || is_repeated && repetitions.iter().all(is_distinct_from_body)
    };
    let mut is_removed = vec![false; lines.len()];
    for edge_line in edge_lines.iter().filter(is_running_header) {
        is_removed[edge_line.index] = true;
    }
    let mut is_removed = is_removed.into_iter();
    lines.retain(|_| is_removed.next() == Some(false));
}

fn find_edge_lines(lines: &[Line], line_spacing: f64) -> Vec<EdgeLine> {
    let mut font_sizes: Vec<f64> = lines.iter().map(|line| line.font_size).collect();
    font_sizes.sort_by(f64::total_cmp);
    let body_font_size = font_sizes.get(font_sizes.len() / 2).copied().unwrap_or(0.0);
    let mut indices: Vec<usize> = (0..lines.len()).collect();
    indices.sort_by(|&left, &right| {
        let page_order = lines[left].page_number.cmp(&lines[right].page_number);
        page_order.then(lines[left].baseline.total_cmp(&lines[right].baseline))
    });
    let is_gap = |&[above, below]: &[usize; 2]| {
        lines[below].baseline - lines[above].baseline > PARAGRAPH_SPACING_RATIO * line_spacing
    };
    let mut edge_lines = Vec::new();
    for page in indices.chunk_by(|&left, &right| lines[left].page_number == lines[right].page_number) {
        for (rank, &index) in page.iter().enumerate() {
            let is_top = rank < EDGE_LINE_COUNT;
            let is_bottom = page.len() - rank <= EDGE_LINE_COUNT;
            if is_top || is_bottom {
                let search_line_count = page.len().min(EDGE_LINE_COUNT + 1);
                let is_detached = is_top && page[rank..search_line_count].array_windows().any(is_gap)
                    || is_bottom && page[page.len() - search_line_count..=rank].array_windows().any(is_gap)
                    || lines[index].font_size < 0.95 * body_font_size;
                let pattern = lines[index].text.replace(|character: char| character.is_numeric(), "");
                edge_lines.push(EdgeLine { index, pattern, is_detached });
            }
        }
    }
    edge_lines
}

fn has_page_number(line: &Line) -> bool {
    line.text
        .split(|character: char| !character.is_ascii_digit())
        .any(|digits| digits.parse() == Ok(line.page_number))
}

/// Whether `line` consists only of its page's number, as in `3`, `- 3 -`, `Page 3 of 5` or `第 3 页`.
fn is_page_label(line: &Line) -> bool {
    let text = line.text.to_lowercase();
    let mut words = text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty());
    has_page_number(line)
        && !text.trim_end().ends_with('.')
        && words.all(|word| PAGE_LABEL_WORDS.contains(&word))
}
