//! The side panel's Level tab: feedback on the whole essay.

mod estimate;
mod observations;
mod progress;
mod remarks;
mod vocabulary;

use leptos::prelude::*;
use margin_types::level::LevelEstimate;
use margin_types::{Message, message};

use crate::i18n::localize;
use crate::state::{AssessmentController, CheckController, EditorState};

/// Returns a memo of the last estimate.
fn watch_estimate() -> Memo<Option<LevelEstimate>> {
    let assessment: AssessmentController = expect_context();
    Memo::new(move |_| assessment.with_feedback(|feedback| feedback.level.as_ref().ok().copied()).flatten())
}

/// The content of the tab's button.
#[component]
pub fn LevelTabLabel() -> impl IntoView {
    let estimate = watch_estimate();
    view! { {t!("level-tab")}{move || estimate.get().map(|level| view! { " "<span class="badge">{level.format_range()}</span> })} }
}

#[component]
pub fn LevelPanel() -> impl IntoView {
    let editor: EditorState = expect_context();
    let checking: CheckController = expect_context();
    let assessment: AssessmentController = expect_context();
    let has_text = Memo::new(move |_| !editor.annotated_text.read().text().trim().is_empty());
    let has_feedback = Memo::new(move |_| has_text.get() && editor.essay_feedback.read().is_some());
    let error = Memo::new(move |_| assessment.error.get());
    let render_error = move || {
        error.get().map(|reason| {
            view! {
                <p class="notice problem">
                    <span>{t!("level-failed", reason)}</span>
                    <button on:click=move |_| checking.retry_assessment()>{t!("try-again")}</button>
                </p>
            }
        })
    };
    let render_placeholder = move || {
        let text = if has_text.get() { t!("level-after-check") } else { t!("level-needs-essay") };
        error.read().is_none().then(|| view! { <p class="waiting">{text}</p> })
    };
    view! {
        <div class="assessment">
            <div role="alert">{render_error}</div>
            <Show when=move || has_feedback.get() fallback=render_placeholder>
                <estimate::Estimate />
                <remarks::Remarks />
                <observations::Observations />
                <vocabulary::Vocabulary />
                <progress::Progress />
            </Show>
        </div>
    }
}

/// A link to the Level tab, for a learner who has no notes left. It is hidden if that tab has nothing to show.
#[component]
pub fn LevelTabLink() -> impl IntoView {
    let assessment: AssessmentController = expect_context();
    let summary = Memo::new(move |_| {
        assessment.with_feedback(|feedback| {
            let level = feedback
                .level
                .as_ref()
                .ok()
                .map(|level| message!("level-in-report", range = level.format_range()));
            let count = feedback.observations.len();
            let observations = (count > 0).then(|| message!("style-count", count));
            level.into_iter().chain(observations).reduce(Message::append)
        })?
    });
    view! {
        <button class="level-link" hidden=move || summary.read().is_none() on:click=move |_| assessment.show_panel()>
            <span>{move || summary.read().as_ref().map(localize)}</span>" "<b>{t!("level-open-tab")}</b>
        </button>
    }
}
