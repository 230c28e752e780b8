//! The status of the check, and the notices about errors and limits.

use leptos::prelude::*;
use margin_types::{Coverage, Message, compute_percent, message};

use super::optional_model::get_model_name;
use crate::i18n::localize;
use crate::state::{
    AssessmentController, CheckController, CheckStatus, EditingController, EditorState, Notifications,
    OptionalModelStatus, SessionController,
};
use crate::storage::StorageError;

#[component]
pub fn Notices(#[prop(optional)] shows_storage_errors: bool) -> impl IntoView {
    let editor: EditorState = expect_context();
    let session: SessionController = expect_context();
    let checking: CheckController = expect_context();
    let editing: EditingController = expect_context();
    let notifications: Notifications = expect_context();
    // The coverage of the last finished check is kept during the next one, so that its notice does not flicker.
    let coverage = Memo::new(move |previous: Option<&Coverage>| match *checking.status.read() {
        CheckStatus::Checked(coverage) => coverage,
        _ => previous.copied().unwrap_or_default(),
    });
    let describe_storage_error = move || {
        Some(match session.storage_error.get().filter(|_| shows_storage_errors)? {
            StorageError::Blocked => message!("storage-blocked"),
            StorageError::Full => message!("storage-full"),
            StorageError::ReadOnly => message!("storage-from-later"),
        })
    };
    let length_error = Memo::new(move |_| {
        if editing.is_input_rejected.get() {
            Some(message!("too-much-pasted").append(message!("too-long")))
        } else {
            editor.is_text_too_long().then(|| message!("too-long"))
        }
    });
    let check_error = Memo::new(move |_| match &*checking.status.read() {
        CheckStatus::Failed(reason) => Some(reason.clone()),
        _ => None,
    });
    let optional_model_error = Memo::new(move |_| match &*checking.optional_model.read() {
        OptionalModelStatus::Failed(reason) => {
            Some(message!("second-not-loaded", model = get_model_name(checking), reason))
        }
        _ => None,
    });
    view! {
        <div class="notices">
            <div role="alert">
                {move || check_error.get().map(|message| view! {
                    <p class="notice problem">
                        <span>{localize(&message.append(message!("text-is-safe")))}</span>
                        <button on:click=move |_| checking.retry_check()>{t!("try-again")}</button>
                    </p>
                })}
                {move || optional_model_error.get().map(|message| view! {
                    <p class="notice problem">
                        <span>{localize(&message)}</span>
                        <button on:click=move |_| checking.set_optional_model_enabled(true)>{t!("try-again")}</button>
                    </p>
                })}
                {move || length_error.get().map(|message| view! { <p class="notice problem">{localize(&message)}</p> })}
            </div>
            <div role="status">
                {move || notifications.notice.read().as_ref().map(|notice| view! {
                    <p class="notice"><span>{localize(notice)}</span><button on:click=move |_| notifications.notice.set(None)>{t!("close")}</button></p>
                })}
                {move || coverage.get().notice().map(|notice| view! { <p class="notice">{localize(&notice)}</p> })}
                {move || describe_storage_error().map(|message| view! { <p class="notice">{localize(&message)}</p> })}
            </div>
        </div>
    }
}

/// The headline and the progress bar above the notes.
#[component]
pub fn CheckSummary(note_count: Memo<usize>) -> impl IntoView {
    let editor: EditorState = expect_context();
    let assessment: AssessmentController = expect_context();
    let status = expect_context::<CheckController>().status;
    let headline = Memo::new(move |_| match (&*status.read(), note_count.get()) {
        (CheckStatus::Starting, _) => message!("getting-ready"),
        (CheckStatus::Downloading(progress), _) => {
            message!("downloading-checker", size = progress.total_megabytes())
        }
        (CheckStatus::Failed(_), 0) => message!("not-checked"),
        (CheckStatus::Checking(_), 0) => message!("checking"),
        (CheckStatus::Checked(coverage), 0) if coverage.has_checked_text => message!("no-notes"),
        (CheckStatus::Checked(coverage), 0) if coverage.has_skipped_text || editor.is_text_too_long() => {
            message!("not-checked")
        }
        (CheckStatus::Checked(_), 0) => message!("notes-will-appear"),
        (_, count) => message!("note-count", count),
    });
    // A screen reader announces each result once, without the intermediate counts.
    let announcement = Memo::new(move |previous: Option<&Option<Message>>| match *status.read() {
        CheckStatus::Checking(_) => previous.cloned().unwrap_or_default(),
        _ => Some(headline.get()),
    });
    let progress_percent = Memo::new(move |_| match *status.read() {
        CheckStatus::Downloading(progress) => Some(progress.percent()),
        CheckStatus::Checking(steps) if steps.completed > 0 => {
            Some(compute_percent(steps.completed, steps.total))
        }
        _ => None,
    });
    let get_stage = move || match *status.read() {
        CheckStatus::Starting | CheckStatus::Downloading(_) => "loading",
        CheckStatus::Checking(_) => "checking",
        CheckStatus::Checked(_) if assessment.is_assessment_awaited() => "assessing",
        CheckStatus::Checked(_) => "checked",
        CheckStatus::Failed(_) => "failed",
    };
    view! {
        <p class="headline" aria-hidden="true" data-stage=get_stage>{move || localize(&headline.read())}</p>
        <p class="unseen" role="status">{move || announcement.read().as_ref().map(localize)}</p>
        <progress aria-label=t!("progress") max="100" value=move || progress_percent.get().unwrap_or(0) hidden=move || progress_percent.get().is_none() />
    }
}
