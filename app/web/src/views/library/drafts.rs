//! The table of the open essay's drafts and their error rates.

use leptos::prelude::*;
use margin_types::message;
use margin_types::statistics::{ErrorCounts, rank_error_kinds};

use super::format_timestamp;
use crate::i18n::{localize, localize_reactive};
use crate::state::{EditingController, EditorState, HistoryController, LibraryController};
use crate::storage::Draft;

/// The lower bound of the meters' maximum, in errors per word.
const MIN_METER_SCALE: f32 = 0.01;

fn compute_error_density(counts: &ErrorCounts) -> f32 {
    counts.total() as f32 / counts.word_count.max(1) as f32
}

#[component]
pub fn DraftsPanel() -> impl IntoView {
    let editor: EditorState = expect_context();
    let history: HistoryController = expect_context();
    let editing: EditingController = expect_context();
    let library: LibraryController = expect_context();
    let render_restore_button = move |draft_text: String| {
        let restore_draft = move |_| {
            library.open_panel.set(None);
            if !editor.annotated_text.read_untracked().text().is_empty() {
                history.save_draft(false);
            }
            // The editor is inert until the dialog has closed.
            let draft_text = draft_text.clone();
            request_animation_frame(move || editing.replace_text(&draft_text));
        };
        view! { <button class="quiet" on:click=restore_draft>{t!("go-back")}</button> }
    };
    let render_table = move || {
        let mut drafts = history.load_history().drafts;
        let saved_count = drafts.len();
        drafts.push(Draft::new(0, editor.annotated_text.read().text(), history.count_errors()));
        let ranked_kinds = rank_error_kinds(drafts.iter().map(|draft| &draft.error_counts));
        let max_density = drafts
            .iter()
            .map(|draft| compute_error_density(&draft.error_counts))
            .fold(MIN_METER_SCALE, f32::max);
        let render_row = |(index, draft): (usize, Draft)| {
            let is_saved = index < saved_count;
            let counts = draft.error_counts;
            let rate_cells = if draft.is_unchecked {
                view! { <td colspan=ranked_kinds.len() + 1>{t!("not-checked")}</td> }.into_any()
            } else {
                view! {
                    <td><meter aria-hidden="true" max=max_density value=compute_error_density(&counts) />" "{counts.format_rate(counts.total())}</td>
                    {ranked_kinds.iter().map(|(kind, _)| view! { <td>{counts.format_rate(counts.get_count(*kind))}</td> }).collect_view()}
                }
                .into_any()
            };
            let label = if is_saved { format_timestamp(draft.time) } else { localize(&message!("now")) };
            let restore_button = is_saved.then(|| render_restore_button(draft.text));
            view! {
                <tr>
                    <th scope="row">{label}</th>
                    <td>{counts.word_count}</td>
                    {rate_cells}
                    <td>{restore_button}</td>
                </tr>
            }
        };
        view! {
            <table>
                <thead><tr>
                    <th scope="col">{t!("draft")}</th><th scope="col">{t!("words")}</th><th scope="col">{t!("all-kinds")}</th>
                    {ranked_kinds.iter().map(|(kind, _)| view! { <th scope="col">{localize_reactive(kind.title())}</th> }).collect_view()}<td />
                </tr></thead>
                <tbody>{drafts.into_iter().enumerate().map(render_row).collect_view()}</tbody>
            </table>
        }
    };
    view! {
        <p>{t!("drafts-purpose")}</p>
        <div class="grid" tabindex="0" role="region" aria-label=t!("per-hundred")>{render_table}</div>
        <p class="buttons"><button on:click=move |_| history.save_draft(false)>{t!("keep-draft")}</button></p>
    }
}
