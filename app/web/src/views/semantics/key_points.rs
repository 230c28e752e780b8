//! The verdict on each key point, and the controls with which the learner marks the sentence that covers it.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::wasm_bindgen::JsCast;
use margin_types::semantics::{EssaySentence, KeyPointResult, KeyPointStatus, MarkRefusal};
use margin_types::{Message, message};
use web_sys::{Element, HtmlElement};

use super::essay_analysis::{render_compare_button, render_quote};
use crate::i18n::localize_reactive;
use crate::state::SemanticsController;

pub fn render_key_points_section(points: Vec<KeyPointResult>) -> impl IntoView {
    let covered_count =
        points.iter().filter(|point| matches!(point.status, KeyPointStatus::Covered(_))).count();
    view! {
        <section aria-label=t!("points-found")>
            <h3>{t!("points-covered", covered = covered_count, count = points.len())}</h3>
            <ol>{points.into_iter().enumerate().map(|(index, point)| render_key_point(index, point)).collect_view()}</ol>
            <p class="waiting">{t!("points-caution")}</p>
        </section>
    }
}

/// Returns the CSS class and the label of `status`, and the text that introduces its sentence.
fn describe_status(status: &KeyPointStatus) -> (&'static str, Message, Option<Message>) {
    match status {
        KeyPointStatus::Covered(_) => ("right", message!("point-covered"), None),
        KeyPointStatus::Unsure(_) => ("unsure", message!("point-unsure"), Some(message!("point-maybe-here"))),
        KeyPointStatus::Contradicted(_, contradiction) => {
            let explanation =
                contradiction.as_ref().map_or(message!("says-opposite"), |words| words.explanation());
            ("wrong", message!("point-contradicted"), Some(explanation))
        }
        KeyPointStatus::Missing(nearest) => {
            ("missing", message!("point-missing"), nearest.is_some().then(|| message!("nearest")))
        }
    }
}

fn describe_refusal(refusal: MarkRefusal) -> Message {
    match refusal {
        MarkRefusal::Copied => message!("mark-copied"),
        MarkRefusal::Unrelated => message!("mark-unrelated"),
        MarkRefusal::Contradictory => message!("mark-opposite"),
    }
}

fn render_key_point(index: usize, KeyPointResult { text, status, mark }: KeyPointResult) -> impl IntoView {
    let semantics: SemanticsController = expect_context();
    let (class, label, explanation) = describe_status(&status);
    let quote = status.sentence().cloned();
    let compare_button =
        quote.as_ref().map(|quote| render_compare_button([text.clone(), quote.text.clone()]));
    let is_marked = mark.as_ref().is_some_and(|mark| mark.refusal.is_none());
    let explanation = if is_marked { Some(message!("you-marked-this")) } else { explanation };
    let undo_button = mark.is_some().then(|| {
        let key_point = text.clone();
        let on_click = move |event| {
            focus_chooser_button(&event);
            semantics.set_mark(&key_point, None);
        };
        view! { <button class="quiet" on:click=on_click>{t!("undo-mark")}</button> }
    });
    let refusal = mark.and_then(|mark| {
        let reason = localize_reactive(describe_refusal(mark.refusal?));
        Some(view! { <p class="wrong">{reason}</p>{render_quote(mark.sentence)} })
    });
    let is_choosing = move || semantics.choosing_point_index.get() == Some(index);
    let toggle_chooser = move |_| semantics.choosing_point_index.set((!is_choosing()).then_some(index));
    let key_point = text.clone();
    view! {
        <li class="point">
            <p class="state"><strong class=class>{localize_reactive(label)}</strong>{compare_button}</p>
            <p translate="no">{text}</p>
            {explanation.map(|explanation| view! { <p class="waiting">{localize_reactive(explanation)}</p> })}
            {quote.map(render_quote)}
            <div class="refusal" aria-live="polite">{refusal}</div>
            <p class="marking">
                <button class="quiet choose" aria-expanded=move || is_choosing().to_string() on:click=toggle_chooser>{t!("choose-sentence")}</button>
                {undo_button}
            </p>
            {move || is_choosing().then(|| render_sentence_chooser(semantics, &key_point))}
        </li>
    }
}

/// Renders a button for each sentence of the essay, which marks it for `key_point`.
fn render_sentence_chooser(semantics: SemanticsController, key_point: &str) -> impl IntoView + use<> {
    let render_choice = |sentence: &EssaySentence| {
        let (key_point, marked) = (key_point.to_string(), sentence.clone());
        let on_click = move |event| {
            focus_chooser_button(&event);
            semantics.set_mark(&key_point, Some(marked.clone()));
        };
        view! { <button class="quote" translate="no" on:click=on_click><span>{sentence.text.clone()}</span></button> }
    };
    let choices = semantics
        .analysis
        .read()
        .iter()
        .flat_map(|analysis| &analysis.sentences)
        .map(render_choice)
        .collect_view();
    view! {
        <p class="waiting">{t!("which-sentence")}</p>
        <div class="choices" role="group" aria-label=t!("which-sentence")>{choices}</div>
    }
}

/// Moves the focus from the clicked button, which is about to disappear, to the button that opens the chooser.
fn focus_chooser_button(event: &MouseEvent) -> Option<()> {
    let point = event_target::<Element>(event).closest(".point").ok()??;
    point.query_selector(".choose").ok()??.dyn_ref::<HtmlElement>()?.focus().ok()
}
