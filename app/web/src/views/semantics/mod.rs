//! The side panel's "Task" tab: the task, and the analysis of the essay against it.

mod alignment;
mod comparison;
mod essay_analysis;
mod key_points;

use leptos::prelude::*;
use margin_types::{Message, PretrainedPack, message};

use crate::i18n::{localize, localize_reactive};
use crate::state::{
    EditorState, EmbeddingMode, PreferencesController, SemanticsController, SemanticsStatus,
    SessionController, exceeds_task_limit,
};

pub use comparison::ComparisonDialog;

#[component]
pub fn SemanticsPanel() -> impl IntoView {
    let editor: EditorState = expect_context();
    let session: SessionController = expect_context();
    let semantics: SemanticsController = expect_context();
    let prompt = Memo::new(move |_| session.task.read().prompt.clone());
    let key_points = Memo::new(move |_| session.task.read().key_points.clone());
    let is_task_expanded = session.task.with_untracked(|task| {
        task.is_empty() || exceeds_task_limit(&task.prompt) || exceeds_task_limit(&task.key_points)
    });
    let is_task_assigned =
        move || session.assignment.read().as_ref().is_some_and(|assignment| !assignment.task.is_empty());
    let analysis = Memo::new(move |_| semantics.analysis.get());
    let has_essay = Memo::new(move |_| !editor.annotated_text.read().text().trim().is_empty());
    let set_prompt = move |value| semantics.update_task(|task| task.prompt = value);
    let set_key_points = move |value| semantics.update_task(|task| task.key_points = value);
    view! {
        <div class="meaning">
            <details class="task" hidden=is_task_assigned open=is_task_expanded>
                <summary>{t!("task-and-points")}</summary>
                {render_text_area(message!("task"), message!("task-hint"), prompt, set_prompt)}
                {render_text_area(message!("key-points"), message!("key-points-hint"), key_points, set_key_points)}
                <p class="waiting">{t!("points-syntax")}</p>
            </details>
            <Show when=move || !semantics.is_comparison_open.get()><RequestStatus /></Show>
            <Show when=move || !has_essay.get()>
                <p class="waiting">{t!("analysis-needs-essay")}</p>
            </Show>
            {move || analysis.get().map(|analysis| view! { <essay_analysis::AnalysisResults analysis /> })}
            <Show when=move || !key_points.read().trim().is_empty()>
                <QgaSwitch label=message!("find-unanswered") />
            </Show>
            <button on:click=move |_| semantics.is_comparison_open.set(true)>{t!("compare-two")}</button>
        </div>
    }
}

/// Renders a labelled textarea. A value over the length limit gets a warning, and is never truncated.
fn render_text_area(
    label: Message,
    placeholder: Message,
    value: Memo<String>,
    set_value: impl Fn(String) + 'static,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{localize_reactive(label)}</span>
            <textarea rows="3" placeholder=localize_reactive(placeholder) spellcheck="false" autocomplete="off" data-gramm="false"
                prop:value=move || value.get() on:input=move |event| set_value(event_target_value(&event)) />
        </label>
        <Show when=move || exceeds_task_limit(&value.read())>
            <p class="wrong" role="alert">{t!("task-too-long")}</p>
        </Show>
    }
}

/// The checkbox for question generation and answering.
#[component]
fn QgaSwitch(label: Message) -> impl IntoView {
    let mode: EmbeddingMode = expect_context();
    let preferences: PreferencesController = expect_context();
    let semantics: SemanticsController = expect_context();
    view! {
        <label class="switch" hidden=!mode.has_pack(PretrainedPack::EnglishQga.directory_name()) title=t!("questions-purpose")>
            <input type="checkbox" prop:checked=move || preferences.current.read().is_qga_enabled
                on:change=move |event| semantics.set_qga_enabled(event_target_checked(&event)) />
            {localize_reactive(label)}
            <small>{t!("megabytes", size = PretrainedPack::EnglishQga.download_megabytes())}</small>
        </label>
    }
}

/// The progress of the pending request, or the reason why it cannot proceed.
#[component]
fn RequestStatus() -> impl IntoView {
    let semantics: SemanticsController = expect_context();
    let status = Memo::new(move |_| semantics.status.get());
    let is_busy =
        move || matches!(*status.read(), SemanticsStatus::Working | SemanticsStatus::Downloading(_));
    let describe_progress = move || match *status.read() {
        SemanticsStatus::Downloading(progress) => {
            message!("model-downloading", size = progress.total_megabytes(), percent = progress.percent())
        }
        SemanticsStatus::Working => message!("reading"),
        _ => Message::verbatim(""),
    };
    let render_alert = move || {
        match status.get() {
        SemanticsStatus::NeedsMultilingual => Some(
            view! {
                <div class="offer">
                    <p>{localize_reactive(message!("needs-multilingual").append(message!("stays-on-device")))}</p>
                    <button on:click=move |_| semantics.allow_multilingual()>
                        {t!("download-it", size = PretrainedPack::MultilingualEncoder.download_megabytes())}
                    </button>
                </div>
            }
            .into_any(),
        ),
        SemanticsStatus::Failed(reason) => Some(
            view! {
                <p class="notice problem">
                    <span>{t!("analysis-failed", reason)}</span>
                    <button on:click=move |_| semantics.send_latest_request()>{t!("try-again")}</button>
                </p>
            }
            .into_any(),
        ),
        _ => None,
    }
    };
    view! {
        <div class="activity" data-busy=move || is_busy().to_string()>
            <p class="waiting">{move || localize(&describe_progress())}</p>
            <div role="alert">{render_alert}</div>
        </div>
    }
}
