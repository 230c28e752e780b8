//! The drop zone for a class's files, with the progress of their check and the files that were skipped.

use leptos::prelude::*;
use margin_types::{Message, message};

use super::batch::{Batch, Submission};
use super::results::Results;
use crate::i18n::localize;
use crate::views::files::{ESSAY_FILE_EXTENSIONS, FileButton};

#[component]
pub fn ClassUpload(batch: Batch) -> impl IntoView {
    let is_busy = Memo::new(move |_| batch.progress.read().is_some());
    let has_essays = Memo::new(move |_| !batch.submissions.read().is_empty());
    let render_skipped_files = move || {
        let essays = batch.submissions.read();
        let unchecked_files = essays
            .iter()
            .filter(|essay| !essay.is_checked())
            .filter_map(|essay| Some((essay.summary.file_path.clone(), essay.summary.notice.clone()?)));
        let failures: Vec<(String, Message)> =
            batch.failed_archives.get().into_iter().chain(unchecked_files).collect();
        let can_retry = essays.iter().any(Submission::can_retry);
        let render_failure = |(file_name, reason)| view! { <li><b translate="no">{file_name}</b>" — "{localize(&reason)}</li> };
        (!failures.is_empty()).then(|| {
            view! {
                <div class="notice problem skipped">
                    <h2>{t!("skipped-files")}</h2>
                    <ul>{failures.into_iter().map(render_failure).collect_view()}</ul>
                    <button hidden=move || !can_retry || is_busy.get() on:click=move |_| batch.retry_unchecked()>{t!("try-again")}</button>
                </div>
            }
        })
    };
    view! {
        <section class="drop" aria-label=t!("check-class") data-busy=move || is_busy.get().to_string()>
            <p>{t!("drop-here")}</p>
            <p class="buttons">
                <FileButton class="primary" label=message!("choose-files") accept=format!("{ESSAY_FILE_EXTENSIONS},.zip") on_select=Callback::new(move |files| batch.add_files(files)) />
                <button hidden=move || !is_busy.get() on:click=move |_| batch.stop_run()>{t!("stop")}</button>
                <button hidden=move || is_busy.get() || !has_essays.get() && batch.failed_archives.read().is_empty() on:click=move |_| batch.clear_results()>{t!("clear-class")}</button>
            </p>
            <progress aria-label=t!("progress") max="100" hidden=move || !is_busy.get() value=move || batch.progress.read().as_ref().map_or(0, |(_, percent)| *percent) />
            <p class="waiting">{move || localize(&batch.progress.get().map_or(message!("class-stays-here"), |(status_message, _)| status_message))}</p>
        </section>
        <div role="status">{render_skipped_files}</div>
        <Show when=move || has_essays.get()><Results batch /></Show>
    }
}
