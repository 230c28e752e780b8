//! Splits a replacement into the smallest edits, so that a rich-text field keeps the formatting of the rest.

use margin_types::edit::TextEdit;
use similar::{Algorithm, DiffTag, capture_diff_slices};

/// Returns sorted, disjoint edits that transform `old_text` into `new_text`. Changes within one word are merged,
/// because each edit is a separate undo step.
pub fn diff_characters(old_text: &str, new_text: &str) -> Vec<TextEdit> {
    let old_characters: Vec<char> = old_text.chars().collect();
    let new_characters: Vec<char> = new_text.chars().collect();
    let mut edits: Vec<TextEdit> = Vec::new();
    let mut offset = 0;
    for operation in capture_diff_slices(Algorithm::Myers, &old_characters, &new_characters) {
        let (tag, old_range, new_range) = operation.as_tag_tuple();
        let byte_count: usize = old_characters[old_range].iter().map(|character| character.len_utf8()).sum();
        let span = offset..offset + byte_count;
        offset = span.end;
        if tag == DiffTag::Equal {
            continue;
        }
        let replacement: String = new_characters[new_range].iter().collect();
        match edits.last_mut() {
            Some(previous) if !old_text[previous.span.end..span.start].contains(char::is_whitespace) => {
                previous.replacement.extend([&old_text[previous.span.end..span.start], &replacement]);
                previous.span.end = span.end;
            }
            _ => edits.push(TextEdit::new(span, replacement)),
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use margin_types::edit::apply_edits;

    use super::*;

    #[test]
    fn the_edits_transform_the_old_text_into_the_new_text() {
        let mut random = fastrand::Rng::with_seed(33);
        let mut generate_text = || -> String {
            (0..random.usize(..12)).filter_map(|_| random.choice(['a', 'é', ' ', '学'])).collect()
        };
        for _ in 0..1000 {
            let old_text = generate_text();
            let new_text = generate_text();
            assert_eq!(apply_edits(&old_text, &diff_characters(&old_text, &new_text)), new_text);
        }
    }
}
