//! Converts between byte offsets and scroll positions by measuring the mirror, which has one block per line of
//! text. A position within a line is interpolated linearly.

use leptos::prelude::window;
use web_sys::Element;

/// The distance from the top of the window to a position that was scrolled to.
const SCROLL_MARGIN_PIXELS: f64 = 90.0;

/// Estimates the byte offset of the text at the top of the window.
pub fn estimate_first_visible_offset(mirror: &Element, text: &str) -> usize {
    let blocks = mirror.children();
    let get_bounds = |index: usize| blocks.item(index as u32).map(|block| block.get_bounding_client_rect());
    let lines: Vec<(usize, &str)> = text.split_inclusive('\n').enumerate().collect();
    let line_index =
        lines.partition_point(|(index, _)| get_bounds(*index).is_some_and(|bounds| bounds.bottom() < 0.0));
    let hidden_fraction =
        get_bounds(line_index).map_or(0.0, |bounds| (-bounds.top() / bounds.height()).clamp(0.0, 1.0));
    let line_start: usize = lines[..line_index].iter().map(|(_, line)| line.len()).sum();
    let offset_in_line =
        lines.get(line_index).map_or(0, |(_, line)| (line.len() as f64 * hidden_fraction) as usize);
    line_start + offset_in_line
}

/// Scrolls the window so that the byte `offset` is near its top.
pub fn scroll_to_offset(mirror: &Element, text: &str, offset: usize) {
    let line_index = text[..offset].matches('\n').count();
    let line_start = text[..offset].rfind('\n').map_or(0, |newline_offset| newline_offset + 1);
    let line_length = text[line_start..].find('\n').unwrap_or(text.len() - line_start).max(1);
    if let Some(block) = mirror.children().item(line_index as u32) {
        let bounds = block.get_bounding_client_rect();
        let y_in_block = bounds.height() * (offset - line_start) as f64 / line_length as f64;
        window().scroll_by_with_x_and_y(0.0, bounds.top() + y_in_block - SCROLL_MARGIN_PIXELS);
    }
}
