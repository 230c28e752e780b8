//! The list of the learner's essays, with backup and restore.

use leptos::prelude::*;
use margin_types::message;
use margin_types::statistics::count_words;

use super::{ConfirmButton, format_timestamp};
use crate::i18n::localize;
use crate::state::{FileController, LibraryController, SessionController};
use crate::storage::Essay;
use crate::views::files::FileButton;

pub fn get_display_name(essay: &Essay) -> String {
    Some(essay.display_name())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| localize(&message!("untitled")))
}

#[component]
pub fn EssaysPanel() -> impl IntoView {
    let session: SessionController = expect_context();
    let library: LibraryController = expect_context();
    let file_controller: FileController = expect_context();
    let render_row = move |essay: Essay| {
        let is_open = session.with_open_essay(|open_essay| open_essay.id == essay.id);
        let name = get_display_name(&essay);
        let word_count = localize(&message!("word-count", count = count_words(&essay.text)));
        let level = session.with_store(|store| store.get_history(&essay.id).level);
        let level = level.map(|range| format!(" · {range}")).unwrap_or_default();
        let details = format!("{} · {word_count}{level}", format_timestamp(essay.saved_time));
        let essay_id = essay.id.clone();
        let delete_essay = Callback::new(move |()| library.delete_essay(&essay_id));
        let open_essay = move |_| {
            library.open_panel.set(None);
            library.switch_essay(|session| session.open_essay(&essay.id));
        };
        view! {
            <li>
                <button class="entry" aria-current=is_open.then_some("true") on:click=open_essay><span translate="no">{name}</span><small>{details}</small></button>
                <ConfirmButton label=message!("delete") confirm_label=message!("delete-confirm") on_confirm=delete_essay />
            </li>
        }
    };
    let render_rows = move || {
        session.library_changed.track();
        let essays: Vec<Essay> = session.with_store(|store| {
            store.list_non_course_essays().into_iter().filter(|essay| store.has_content(essay)).collect()
        });
        essays.into_iter().map(render_row).collect_view()
    };
    let render_undo_offer = move || {
        session.library_changed.track();
        let name = session.with_session(|session| session.get_last_deleted().map(get_display_name))?;
        Some(view! {
            <p class="notice"><span>{t!("deleted", name)}</span><button on:click=move |_| library.undo_deletion()>{t!("undo")}</button></p>
        })
    };
    let create_essay = move |_| {
        library.open_panel.set(None);
        library.create_blank_essay();
    };
    let restore_backup = Callback::new(move |files| {
        library.open_panel.set(None);
        file_controller.import_files(files);
    });
    view! {
        <p class="buttons"><button class="primary" on:click=create_essay>{t!("new-essay")}</button></p>
        <div role="status">{render_undo_offer}</div>
        <ul class="entries">{render_rows}</ul>
        <p class="waiting">{t!("only-in-browser")}</p>
        <p class="buttons">
            <button on:click=move |_| file_controller.export_backup()>{t!("back-up")}</button>
            <FileButton label=message!("restore") accept=".json" on_select=restore_backup />
        </p>
    }
}
