//! The word alignment of two texts: two columns, with a line from each word to its most similar counterpart.

use leptos::prelude::*;
use margin_types::semantics::WordAlignment;
use margin_types::{Message, message};

use crate::i18n::localize_reactive;

/// A word with a lower similarity has no counterpart, and gets no line.
const MIN_ALIGNED_SIMILARITY: f32 = 0.4;

fn get_counterpart_index(alignment: &WordAlignment) -> Option<usize> {
    alignment.nearest_index.filter(|_| alignment.similarity >= MIN_ALIGNED_SIMILARITY)
}

fn render_line(left_index: usize, right_index: usize, similarity: f32) -> impl IntoView {
    let path = format!("M0 {left_index}.5C50 {left_index}.5 50 {right_index}.5 100 {right_index}.5");
    let width = 0.5 + 3.0 * similarity.powi(3);
    view! { <path d=path stroke-width=format!("{width:.1}") opacity=format!("{similarity:.2}") /> }
}

fn render_column(
    label: Message,
    words: &[WordAlignment],
    opposite_words: &[WordAlignment],
) -> impl IntoView + use<> {
    let render_word = |alignment: &WordAlignment| {
        let counterpart_index = get_counterpart_index(alignment);
        let description = counterpart_index
            .map_or(message!("no-match"), |index| message!("matches", word = opposite_words[index].word));
        view! { <li class:unmatched=counterpart_index.is_none()><span>{alignment.word.clone()}</span><span class="unseen">{localize_reactive(description)}</span></li> }
    };
    view! { <ol aria-label=localize_reactive(label)>{words.iter().map(render_word).collect_view()}</ol> }
}

#[component]
pub fn AlignmentDiagram(alignments: [Vec<WordAlignment>; 2]) -> impl IntoView {
    let [left_words, right_words] = alignments;
    let mut lines = Vec::new();
    for (left_index, alignment) in left_words.iter().enumerate() {
        if let Some(right_index) = get_counterpart_index(alignment) {
            lines.push(render_line(left_index, right_index, alignment.similarity));
        }
    }
    for (right_index, alignment) in right_words.iter().enumerate() {
        // A mutual alignment is drawn once.
        if let Some(left_index) = get_counterpart_index(alignment)
            && left_words[left_index].nearest_index != Some(right_index)
        {
            lines.push(render_line(left_index, right_index, alignment.similarity));
        }
    }
    let row_count = left_words.len().max(right_words.len()).max(1);
    view! {
        <div class="alignment" translate="no">
            {render_column(message!("first-words"), &left_words, &right_words)}
            <div>
                <svg viewBox=format!("0 0 100 {row_count}") preserveAspectRatio="none" aria-hidden="true">{lines}</svg>
            </div>
            {render_column(message!("second-words"), &right_words, &left_words)}
        </div>
    }
}
