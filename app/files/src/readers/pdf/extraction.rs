//! Collects a PDF's glyphs into lines. Text that cannot be decoded is an error, never an omission.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::{self, Dict, Name};
use hayro_interpret::kurbo::{Affine, BezPath, Point, Rect};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, InterpreterWarning, RenderContent, SoftMask, TransformExt, interpret_page,
};
use margin_types::{MAX_TEXT_CHARACTERS, normalize_cjk_character};

use super::{Line, is_wide_or_space};
use crate::error::FileError;

const GLYPH_UNITS_PER_EM: f64 = 1000.0;
/// A page with images and fewer alphabetic characters has no text layer. A scan may have a page number or a scanner's
/// stamp as text.
const MIN_TEXT_LAYER_CHARACTERS: usize = 40;
/// A page with images over this fraction of its area, and almost no text, is a scan.
const MIN_SCAN_AREA_FRACTION: f64 = 0.6;
/// A gap of this many ems between two glyphs is a space. TeX and Ghostscript write no space characters.
const MIN_SPACE_EMS: f64 = 0.15;
/// Glyphs with no Unicode mapping up to this fraction, such as bullets, are shown as U+FFFD. More are an error.
const MAX_UNMAPPED_FRACTION: f64 = 0.02;
/// A ligature character would obstruct editing the word.
const LIGATURES: [(char, &str); 5] = [('ﬀ', "ff"), ('ﬁ', "fi"), ('ﬂ', "fl"), ('ﬃ', "ffi"), ('ﬄ', "ffl")];

/// The effect of a marked-content sequence on the text of its glyphs.
enum MarkedContent {
    Plain,
    /// A tagged header, footer or watermark.
    Pagination,
    /// The text that replaces all its glyphs. The first glyph consumes it.
    ActualText(String),
}

/// A rendering device that records glyphs as lines of text, and measures images.
#[derive(Default)]
struct LineCollector {
    lines: Vec<Line>,
    page_number: usize,
    glyph_count: usize,
    marked_content: Vec<MarkedContent>,
    page_image_area: f64,
    previous_glyph_origin: Point,
    previous_glyph_text: String,
}

/// Returns the non-blank lines of `pdf` in drawing order. Fails if any page's text would be missing.
pub fn extract_lines(pdf: &Pdf) -> Result<Vec<Line>, FileError> {
    let has_unsupported_font = Arc::new(AtomicBool::new(false));
    let font_flag = has_unsupported_font.clone();
    let settings = InterpreterSettings {
        render_content: RenderContent::PAGE,
        warning_sink: Arc::new(move |warning| {
            font_flag.fetch_or(matches!(warning, InterpreterWarning::UnsupportedFont), Ordering::Relaxed);
        }),
        ..InterpreterSettings::default()
    };
    let cache = InterpreterCache::new();
    let mut collector = LineCollector::default();
    let mut first_scanned_page = None;
    let mut has_images = false;
    for (page_number, page) in (1..).zip(pdf.pages().iter()) {
        if page.page_stream().is_none() && page.raw().get::<object::Stream>(b"Contents").is_some() {
            return Err(FileError::UnreadablePage { page_number });
        }
        let (width, height) = page.render_dimensions();
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let transform = page.initial_transform(true).to_kurbo();
        let first_line_index = collector.lines.len();
        collector.page_number = page_number;
        collector.page_image_area = 0.0;
        collector.marked_content.clear();
        interpret_page(
            page,
            &mut Context::new(transform, bounds, &cache, pdf.xref(), settings.clone()),
            &mut collector,
        );

        if collector.is_over_glyph_limit() {
            return Err(FileError::TextTooLong);
        }
        if has_unsupported_font.load(Ordering::Relaxed) {
            return Err(FileError::UnreadablePage { page_number });
        }
        has_images |= collector.page_image_area > 0.0;
        let is_scan = collector.page_image_area > MIN_SCAN_AREA_FRACTION * bounds.area()
            && count_characters(&collector.lines[first_line_index..], char::is_alphabetic)
                < MIN_TEXT_LAYER_CHARACTERS;
        first_scanned_page = first_scanned_page.or(is_scan.then_some(page_number));
    }

    let LineCollector { mut lines, glyph_count, .. } = collector;
    let unmapped_count = count_characters(&lines, |character| character == char::REPLACEMENT_CHARACTER);
    if unmapped_count as f64 > MAX_UNMAPPED_FRACTION * glyph_count as f64 {
        return Err(FileError::UnmappedGlyphs { unmapped_count, glyph_count });
    }
    let min_alphabetic_count = if has_images { MIN_TEXT_LAYER_CHARACTERS } else { 1 };
    if count_characters(&lines, char::is_alphabetic) < min_alphabetic_count {
        return Err(FileError::NoTextLayer);
    }
    if let Some(page_number) = first_scanned_page {
        return Err(FileError::ScannedPage { page_number });
    }
    lines.retain(|line| !line.text.trim().is_empty());
    Ok(lines)
}

fn count_characters(lines: &[Line], predicate: fn(char) -> bool) -> usize {
    lines.iter().map(|line| line.text.matches(predicate).count()).sum()
}

impl LineCollector {
    fn is_over_glyph_limit(&self) -> bool {
        self.glyph_count > 2 * MAX_TEXT_CHARACTERS
    }

    /// Returns the normalized text of `glyph`, or `None` if it belongs to a header, footer or watermark.
    fn decode_glyph(&mut self, glyph: &Glyph) -> Option<String> {
        let text =
            match self.marked_content.iter_mut().find(|content| !matches!(content, MarkedContent::Plain)) {
                Some(MarkedContent::ActualText(text)) => std::mem::take(text),
                Some(_) => return None,
                None => match glyph.as_unicode() {
                    Some(BfString::Char(character)) if character != '\0' => character.into(),
                    Some(BfString::String(text)) => text,
                    _ => char::REPLACEMENT_CHARACTER.into(),
                },
            };
        let normalized: String = text.chars().map(normalize_cjk_character).collect();
        Some(
            LIGATURES
                .into_iter()
                .fold(normalized, |text, (ligature, expansion)| text.replace(ligature, expansion)),
        )
    }

    /// Appends `text` to the current line, or starts a new line. `advance` is the glyph's width in glyph units.
    fn add_glyph(&mut self, text: String, transform: Affine, advance: f64) {
        let origin = transform * Point::ZERO;
        let font_size = (transform * Point::new(0.0, GLYPH_UNITS_PER_EM)).distance(origin);
        let right = origin.x + (transform * Point::new(advance, 0.0)).distance(origin);
        // Outlined and synthetic bold text draws a glyph twice.
        if self.previous_glyph_text == text && self.previous_glyph_origin.distance(origin) < 0.05 * font_size
        {
            return;
        }
        let is_same_line = |line: &&mut Line| {
            line.page_number == self.page_number
                && (line.baseline - origin.y).abs() < 0.6 * font_size.max(line.font_size)
        };
        match self.lines.last_mut().filter(is_same_line) {
            Some(line) => {
                let has_gap = origin.x - line.right >= MIN_SPACE_EMS * font_size || right < line.left;
                let starts_word = !text.is_empty() && !text.starts_with(is_wide_or_space);
                if has_gap && starts_word && !line.text.ends_with(is_wide_or_space) {
                    line.text.push(' ');
                }
                line.text += &text;
                line.right = right;
            }
            None => {
                let page_number = self.page_number;
                let line = Line {
                    text: text.clone(),
                    page_number,
                    left: origin.x,
                    right,
                    baseline: origin.y,
                    font_size,
                };
                self.lines.push(line);
            }
        }
        self.previous_glyph_origin = origin;
        self.previous_glyph_text = text;
    }
}

impl Device<'_> for LineCollector {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, '_>, props: DrawProps<'_>, _: &DrawMode) {
        for glyph in run.glyphs() {
            self.glyph_count += 1;
            if self.is_over_glyph_limit() {
                return;
            }
            let advance = match &**glyph {
                Glyph::Outline(outline) => outline.advance_width(),
                Glyph::Type3(type3) => type3.advance_width(),
            };
            if let Some(text) = self.decode_glyph(glyph) {
                let advance = advance.map_or(GLYPH_UNITS_PER_EM, f64::from);
                self.add_glyph(text, props.transform * glyph.transform(), advance);
            }
        }
    }

    fn draw_image(&mut self, image: Image<'_, '_>, props: ImageDrawProps<'_>) {
        let pixel_count = f64::from(image.width()) * f64::from(image.height());
        self.page_image_area += props.transform.determinant().abs() * pixel_count;
    }

    fn begin_marked_content(&mut self, tag: &[u8], properties: Option<&Dict<'_>>) {
        let subtype = properties.and_then(|properties| properties.get::<Name>(b"Subtype"));
        let is_pagination = tag == b"Artifact"
            && subtype.is_some_and(|subtype| matches!(&*subtype, b"Header" | b"Footer" | b"Watermark"));
        let actual_text = properties.and_then(|properties| properties.get::<object::String>(b"ActualText"));
        self.marked_content.push(match actual_text {
            _ if is_pagination => MarkedContent::Pagination,
            // A text string is UTF-16 or UTF-8 with a byte order mark, or else close to Windows-1252.
            Some(bytes) => MarkedContent::ActualText(encoding_rs::WINDOWS_1252.decode(&bytes).0.into()),
            None => MarkedContent::Plain,
        });
    }

    fn end_marked_content(&mut self) {
        self.marked_content.pop();
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'_>, _: &DrawMode) {}

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn pop_clip(&mut self) {}

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'_>>, _: BlendMode, _: bool, _: bool) {}

    fn pop_transparency_group(&mut self) {}
}
