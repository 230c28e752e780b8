//! Joins a PDF's wrapped lines, also across pages, and finds its paragraph breaks from their positions.

use super::{Line, is_wide_or_space};

/// A line starts a paragraph if it lies this many times the usual line spacing below the previous one.
pub const PARAGRAPH_SPACING_RATIO: f64 = 1.25;

/// Returns the distance between two lines' baselines, or `None` across a page or column break.
fn measure_spacing(above: &Line, below: &Line) -> Option<f64> {
    (above.page_number == below.page_number)
        .then_some(below.baseline - above.baseline)
        .filter(|gap| *gap > 0.0)
}

/// Estimates the distance between baselines within a paragraph, as the first quartile of all distances.
pub fn estimate_line_spacing(lines: &[Line]) -> f64 {
    let mut spacings: Vec<f64> =
        lines.array_windows().filter_map(|[above, below]| measure_spacing(above, below)).collect();
    spacings.sort_by(f64::total_cmp);
    spacings.get(spacings.len() / 4).copied().unwrap_or(0.0)
}

/// Joins `lines`, with an empty line between paragraphs. A short line, a vertical gap or a change of font size ends a
/// paragraph.
pub fn join_lines(lines: &[Line], line_spacing: f64) -> String {
    let right_margin = lines.iter().map(|line| line.right).fold(0.0, f64::max);
    let mut text = lines.first().map_or(String::new(), |first| first.text.trim().into());
    for [above, below] in lines.array_windows() {
        let next = below.text.trim();
        let first_word_length = next.chars().take_while(|character| !is_wide_or_space(*character)).count();
        let character_width = (below.right - below.left) / next.chars().count() as f64;
        let first_word_width = character_width * (1.3 * first_word_length as f64 + 3.0);
        let starts_paragraph = above.right + first_word_width < right_margin
            || measure_spacing(above, below).is_some_and(|gap| gap > PARAGRAPH_SPACING_RATIO * line_spacing)
            || (above.font_size - below.font_size).abs() > 0.15 * above.font_size;
        text += if starts_paragraph {
            "\n\n"
        } else if text.ends_with('-') {
            // The checker decides whether the hyphen is part of the word.
            "\n"
        } else if text.ends_with(is_wide_or_space) || next.starts_with(is_wide_or_space) {
            ""
        } else {
            " "
        };
        text += next;
    }
    text
}
