//! A read-only essay with numbered notes, for reading or printing.

use leptos::prelude::*;
use margin_types::Finding;

use super::excerpt::render_excerpt;
use crate::i18n::localize_reactive;
use crate::mirror_lines::get_underline_class;
use crate::note_text::NoteText;

#[component]
pub fn AnnotatedEssay(
    text: String,
    findings: Vec<Finding>,
    language_tag: &'static str,
    is_hint: bool,
) -> impl IntoView {
    let mut rendered_offset = 0;
    let render_segment = |(number, finding): (usize, &Finding)| {
        // The span of a removed word includes its space, but the number belongs directly after the word.
        let original = &text[finding.span.clone()];
        let highlighted = if original.trim_end().is_empty() { original } else { original.trim_end() };
        let preceding = text[rendered_offset..finding.span.start].to_string();
        rendered_offset = finding.span.start + highlighted.len();
        view! { {preceding}<mark class=get_underline_class(finding)>{highlighted.to_string()}</mark><sup>{number}</sup> }
    };
    let segments = (1..).zip(&findings).map(render_segment).collect_view();
    let render_note = |finding: &Finding| {
        let NoteText { title, excerpt, explanation } = NoteText::new(&text, finding, is_hint);
        view! {
            <li>
                <b>{localize_reactive(title)}</b>
                <div class="sentence" lang=language_tag>{render_excerpt(excerpt)}</div>
                <div>{localize_reactive(explanation)}</div>
            </li>
        }
    };
    view! {
        <p class="marked" translate="no" lang=language_tag>{segments}{text[rendered_offset..].to_string()}</p>
        <ol class="listed" translate="no">{findings.iter().map(render_note).collect_view()}</ol>
    }
}
