//! The sentences that teach a rule: the learner's own with its change and evidence, and the rule's example pair.

use leptos::prelude::*;
use margin_types::excerpt::{Excerpt, ExcerptSegment};
use margin_types::{Example, Language};

/// Renders the inline content of `excerpt`.
pub fn render_excerpt(excerpt: Excerpt) -> AnyView {
    let render_segment = |segment| match segment {
        ExcerptSegment::Context(text) => text.into_any(),
        ExcerptSegment::Evidence(text) => view! { <em class="evidence">{text}</em> }.into_any(),
        ExcerptSegment::Flagged(text) => view! { <u>{text}</u> }.into_any(),
        ExcerptSegment::Change { removed, inserted } => {
            let removed = (!removed.is_empty()).then(|| view! { <del>{removed}</del> });
            let inserted = (!inserted.is_empty()).then(|| view! { <ins>{inserted}</ins> });
            let separator = (removed.is_some() && inserted.is_some()).then_some(" ");
            (removed, separator, inserted).into_any()
        }
    };
    excerpt.segments.into_iter().map(render_segment).collect_view().into_any()
}

#[component]
pub fn ExamplePair(example: Example, language: Language) -> impl IntoView {
    view! {
        <dl class="example">
            <dt class="wrong">{t!("example-wrong")}</dt><dd translate="no" lang=language.code()>{example.incorrect}</dd>
            <dt class="right">{t!("example-right")}</dt><dd translate="no" lang=language.code()>{example.correct}</dd>
        </dl>
    }
}
