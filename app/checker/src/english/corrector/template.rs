//! TemplateGEC's detection template, in the format that the corrector was trained on.

use margin_text::english::detokenizer::detokenize;

/// The sentinel token between the flagged spans and the rest of the sentence.
pub const SEPARATOR: &str = "<extra_id_99>";

/// Formats `<S1> err1 <S2> err2 <sep> X0 <S1> X1 <S2> X2` with T5's sentinel tokens. `flags` has one entry per word
/// and one for the end of the sentence, where a flag yields an empty last span.
pub fn format_template(words: &[impl AsRef<str>], flags: &[bool]) -> String {
    format_with_markers(words, flags, |span_index| format!("<extra_id_{span_index}>"), SEPARATOR)
}

/// Formats the template for display, with the markers of the TemplateGEC paper.
pub fn format_readable_template(words: &[impl AsRef<str>], flags: &[bool]) -> String {
    format_with_markers(words, flags, |span_index| format!("<S{}>", span_index + 1), "<sep>")
}

fn format_with_markers(
    words: &[impl AsRef<str>],
    flags: &[bool],
    format_marker: fn(usize) -> String,
    separator: &str,
) -> String {
    let mut flagged_part = Vec::new();
    let mut context_part = vec![separator.to_string()];
    let mut span_count = 0;
    for (index, &is_flagged) in flags.iter().enumerate() {
        if is_flagged && (index == 0 || !flags[index - 1]) {
            flagged_part.push(format_marker(span_count));
            context_part.push(format_marker(span_count));
            span_count += 1;
        }
        if let Some(word) = words.get(index) {
            let part = if is_flagged { &mut flagged_part } else { &mut context_part };
            part.push(word.as_ref().to_string());
        }
    }
    detokenize(&[flagged_part, context_part].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flagged_spans_precede_the_separator_in_order() {
        let words = ["She", "do", "n't", "like", "a", "apples"];
        let flags = [false, true, true, false, true, false, true];
        assert_eq!(
            format_readable_template(&words, &flags),
            "<S1> don't <S2> a <S3> <sep> She <S1> like <S2> apples <S3>"
        );
        assert_eq!(
            format_template(&words[..2], &[true, false, false]),
            "<extra_id_0> She <extra_id_99> <extra_id_0> do"
        );
        assert_eq!(format_template(&words[..1], &[false, false]), "<extra_id_99> She");
    }
}
