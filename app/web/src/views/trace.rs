//! The "How this was found" dialog, which shows each stage from a sentence to its findings.

use leptos::html;
use leptos::prelude::*;
use margin_types::suggestions::{DiffOperation, DiffSegment, SystemOutput, Trace};
use margin_types::{System, message};

use super::dialog::sync_dialog;
use super::optional_model::{OptionalModelOffer, get_model_name};
use crate::i18n::{localize, localize_reactive};
use crate::state::{CheckController, OptionalModelStatus, SelectionRequests};

#[component]
pub fn TraceDialog() -> impl IntoView {
    let trace_request = expect_context::<SelectionRequests>().trace;
    let dialog = NodeRef::<html::Dialog>::new();
    let result = Memo::new(move |_| trace_request.with_request(|request| request.result.clone()));
    sync_dialog(dialog, move || result.read().is_some());
    let render_content = move || {
        Some(match result.get()? {
            None => view! { <p class="waiting">{t!("looking")}</p> }.into_any(),
            Some(None) => view! { <p>{t!("trace-unread")}</p> }.into_any(),
            Some(Some(trace)) => view! { <TraceStages trace /> }.into_any(),
        })
    };
    view! {
        <dialog class="trace" node_ref=dialog aria-labelledby="trace-title" on:close=move |_| trace_request.clear()>
            <header>
                <h2 id="trace-title">{t!("how-found")}</h2>
                <button on:click=move |_| trace_request.clear()>{t!("close")}</button>
            </header>
            {render_content}
        </dialog>
    }
}

#[component]
fn TraceStages(trace: Trace) -> impl IntoView {
    let checking: CheckController = expect_context();
    let render_word = |((word, probability), is_flagged): ((String, f32), bool)| {
        view! {
            <li class:flagged=is_flagged>
                <span>{word}</span>
                <meter low="0.3" high="0.7" optimum="0" value=probability aria-hidden="true" />
                <small>{format!("{:.0}%", 100.0 * probability)}</small>
            </li>
        }
    };
    let labels = trace.words.into_iter().chain([localize(&message!("trace-end"))]);
    let words = labels.zip(trace.error_probabilities).zip(trace.flags).map(render_word).collect_view();
    let rows =
        trace.system_outputs.into_iter().map(|output| render_system_row(checking, output)).collect_view();
    let template = trace.template;
    view! {
        <h3>{t!("trace-chances")}</h3>
        <p>{t!("trace-missing")}" "{template.as_ref().map(|_| t!("trace-boxed"))}</p>
        <ol class="chances" translate="no" lang=checking.get_language_tag()>{words}</ol>
        {template.map(|template| view! { <h3>{t!("trace-template")}</h3><p><code translate="no">{template}</code></p> })}
        <h3>{t!("trace-systems")}</h3>
        <p>{t!("trace-perplexity", model = untrack(|| get_model_name(checking)))}</p>
        <table>
            <thead><tr><th scope="col">{t!("trace-system")}</th><th scope="col">{t!("trace-sentence")}</th><th scope="col">{t!("trace-perplexity-column")}</th></tr></thead>
            <tbody>{rows}</tbody>
        </table>
        <Show when=move || *checking.optional_model.read() != OptionalModelStatus::Ready>
            <OptionalModelOffer purpose=message!("offer-to-trace") />
        </Show>
    }
}

fn render_system_row(checking: CheckController, output: SystemOutput) -> impl IntoView {
    let render_segment = |segment: DiffSegment| {
        let leading_space = segment.text.starts_with(' ').then_some(" ");
        let words = segment.text.trim_start().to_string();
        let content = match segment.operation {
            DiffOperation::Equal => words.into_any(),
            DiffOperation::Delete => view! { <del>{words}</del> }.into_any(),
            DiffOperation::Insert => view! { <ins>{words}</ins> }.into_any(),
        };
        (leading_space, content)
    };
    let is_current_system = output.system == Some(checking.get_system());
    let title = output.system.map_or(message!("as-written"), System::title);
    let segments = output.segments.into_iter().map(render_segment).collect_view();
    let perplexity = output.perplexity.map_or("–".into(), |perplexity| format!("{perplexity:.1}"));
    view! {
        <tr class:shown=is_current_system>
            <th scope="row">{localize_reactive(title)}{is_current_system.then(|| (" ", t!("your-notes")))}</th>
            <td translate="no" lang=checking.get_language_tag()>{segments}</td>
            <td>{perplexity}</td>
        </tr>
    }
}
