//! The output of each system and ensemble for one passage, which "How this was found" shows.

use anyhow::Result;
use margin_text::edit::Edit;
use margin_types::System;
use margin_types::suggestions::{DiffOperation, DiffSegment, SystemOutput};

use crate::ensemble::EnsembleMethod;

/// One version of the passage.
pub struct TraceRow {
    /// `None` for the original text.
    pub system: Option<System>,
    pub edits: Vec<Edit>,
    pub perplexity: Option<f32>,
}

impl TraceRow {
    pub fn new(system: System, edits: Vec<Edit>) -> Self {
        Self { system: Some(system), edits, perplexity: None }
    }

    /// Converts the row to a diff against `words`. `detokenize` joins the words of each segment.
    pub fn into_system_output(
        self,
        words: &[String],
        detokenize: impl Fn(&[String]) -> String,
    ) -> SystemOutput {
        let mut segments = Vec::new();
        let mut push_segment = |segment_words: &[String], operation| {
            if !segment_words.is_empty() {
                segments.push(DiffSegment { text: detokenize(segment_words), operation });
            }
        };
        let mut next_index = 0;
        for edit in &self.edits {
            push_segment(&words[next_index..edit.word_range.start], DiffOperation::Equal);
            push_segment(&words[edit.word_range.clone()], DiffOperation::Delete);
            push_segment(&edit.replacement, DiffOperation::Insert);
            next_index = edit.word_range.end;
        }
        push_segment(&words[next_index..], DiffOperation::Equal);
        SystemOutput { system: self.system, segments, perplexity: self.perplexity }
    }
}

/// Returns rows for the original text, each of `base_systems`, each ensemble and the combiner, in that order.
///
/// `base_outputs` holds the edits of each base system. Without `compute_perplexities`, the ensembles that need a
/// language model are omitted.
pub fn build_trace_rows(
    base_systems: &[System],
    base_outputs: &[Vec<Edit>],
    combiner_edits: Vec<Edit>,
    mut compute_perplexities: Option<impl FnMut(&[Vec<&Edit>]) -> Result<Vec<f32>>>,
) -> Result<Vec<TraceRow>> {
    let mut rows = vec![TraceRow { system: None, edits: vec![], perplexity: None }];
    rows.extend(
        base_systems.iter().zip(base_outputs).map(|(system, edits)| TraceRow::new(*system, edits.clone())),
    );
    for system in System::ENSEMBLES {
        let Some(method) = EnsembleMethod::from_system(system) else { continue };
        let selected_edits = match &mut compute_perplexities {
            Some(compute_perplexities) => method.select_edits(base_outputs, compute_perplexities)?,
            None if system == System::Vote => method.select_edits(base_outputs, |_| Ok(vec![]))?,
            None => continue,
        };
        rows.push(TraceRow::new(system, selected_edits.into_iter().cloned().collect()));
    }
    rows.push(TraceRow::new(System::Combiner, combiner_edits));
    if let Some(mut compute_perplexities) = compute_perplexities {
        let edit_sets: Vec<Vec<&Edit>> = rows.iter().map(|row| row.edits.iter().collect()).collect();
        let perplexities = compute_perplexities(&edit_sets)?;
        for (row, perplexity) in rows.iter_mut().zip(perplexities) {
            row.perplexity = Some(perplexity);
        }
    }
    Ok(rows)
}
