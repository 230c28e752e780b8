//! A parser for the M2 format: an `S` line of tokens, then one `A` line per edit.

use margin_text::edit::{Edit, apply_edits, select_non_conflicting};

use crate::EvalError;

/// A tokenized sentence with its gold edits.
#[derive(Debug)]
pub struct AnnotatedSentence {
    /// The source tokens, separated by spaces.
    pub text: String,
    /// Each annotator's edits. There is at least one annotator.
    pub annotations: Vec<Vec<Edit>>,
}

impl AnnotatedSentence {
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.text.split_whitespace()
    }

    /// Returns the first annotator's edits, without any that conflicts with an earlier one.
    pub fn select_gold_edits(&self) -> Vec<&Edit> {
        select_non_conflicting(&self.annotations[0])
    }

    /// Returns the first annotator's corrected sentence, annotated as having no error.
    pub fn to_reference(&self) -> Self {
        let tokens: Vec<&str> = self.tokens().collect();
        Self { text: apply_edits(&tokens, self.select_gold_edits()).join(" "), annotations: vec![vec![]] }
    }

    /// Whether no annotator made an edit.
    pub fn is_error_free(&self) -> bool {
        self.annotations.iter().all(Vec::is_empty)
    }
}

/// The content of an `A` line.
struct EditLine<'a> {
    annotator_id: &'a str,
    /// `None` for `noop` (a correct sentence), and for `UNK` and `NA` (an uncorrected error), which are not scored.
    edit: Option<Edit>,
}

/// Parses an M2 file. Each sentence's annotators are indexed in order of first appearance.
pub fn parse_sentences(m2_text: &str) -> Result<Vec<AnnotatedSentence>, EvalError> {
    let mut sentences: Vec<AnnotatedSentence> = Vec::new();
    let mut annotator_ids = Vec::new();
    for (line_number, line) in (1..).zip(m2_text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
    {
        let (line_type, content) = line.split_once(' ').unwrap_or((line, ""));
        match (line_type, sentences.last_mut()) {
            ("S", _) => {
                sentences.push(AnnotatedSentence { text: content.into(), annotations: vec![vec![]] });
                annotator_ids.clear();
            }
            ("A", Some(sentence)) => {
                let EditLine { annotator_id, edit } =
                    parse_edit_line(content).ok_or(EvalError::InvalidM2Edit { line_number })?;
                let annotator_index =
                    annotator_ids.iter().position(|id| *id == annotator_id).unwrap_or_else(|| {
                        annotator_ids.push(annotator_id);
                        annotator_ids.len() - 1
                    });
                sentence.annotations.resize_with(annotator_ids.len(), Vec::new);
                if let Some(edit) = edit {
                    validate_edit_range(&edit, sentence.tokens().count(), line_number)?;
                    sentence.annotations[annotator_index].push(edit);
                }
            }
            (_, Some(_)) if is_cherrant_target(line_type) => {}
            _ => return Err(EvalError::InvalidM2Line { line_number }),
        }
    }
    if sentences.is_empty() { Err(EvalError::EmptyM2File) } else { Ok(sentences) }
}

/// Whether `line_type` is like `T0-A0`, under which ChERRANT writes an annotator's corrected sentence.
fn is_cherrant_target(line_type: &str) -> bool {
    line_type.strip_prefix('T').is_some_and(|suffix| suffix.starts_with(char::is_numeric))
}

fn parse_edit_line(content: &str) -> Option<EditLine<'_>> {
    let fields: Vec<&str> = content.split("|||").collect();
    let [span, error_type, correction, _, _, annotator_id] = fields[..] else { return None };
    if matches!(error_type, "noop" | "UNK" | "NA") {
        return Some(EditLine { annotator_id, edit: None });
    }
    let (start, end) = span.split_once(' ')?;
    let token_range = start.parse().ok()?..end.parse().ok()?;
    let replacement = correction.split_whitespace().filter(|token| *token != "-NONE-").map(String::from);
    Some(EditLine {
        annotator_id,
        edit: Some(Edit { word_range: token_range, replacement: replacement.collect() }),
    })
}

fn validate_edit_range(edit: &Edit, token_count: usize, line_number: usize) -> Result<(), EvalError> {
    let std::ops::Range { start, end } = edit.word_range;
    if start <= end && end <= token_count {
        Ok(())
    } else {
        Err(EvalError::M2EditOutOfRange { line_number, start, end, token_count })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_are_grouped_by_annotator_and_the_reference_applies_the_first_group() {
        let sentences = parse_sentences(
            "S She have a a cat .\n\
             A 1 2|||R|||has|||REQUIRED|||-NONE-|||7\n\
             A 1 2|||R|||had|||REQUIRED|||-NONE-|||0\n\
             A 2 3|||U|||-NONE-|||REQUIRED|||-NONE-|||7\n\
             A 4 5|||UNK|||cat|||REQUIRED|||-NONE-|||0\n",
        )
        .unwrap();
        assert_eq!(sentences[0].annotations.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
        assert_eq!(sentences[0].to_reference().text, "She has a cat .");
    }

    #[test]
    fn errors_carry_the_line_number_and_the_invalid_values() {
        for (m2_text, expected) in [
            ("\n", EvalError::EmptyM2File),
            ("Hello .", EvalError::InvalidM2Line { line_number: 1 }),
            ("S Hi .\n\nA 0 1|||R", EvalError::InvalidM2Edit { line_number: 3 }),
            (
                "S Hi .\nA 1 3|||R|||!|||REQUIRED|||-NONE-|||0",
                EvalError::M2EditOutOfRange { line_number: 2, start: 1, end: 3, token_count: 2 },
            ),
        ] {
            assert_eq!(parse_sentences(m2_text).unwrap_err(), expected);
        }
    }
}
