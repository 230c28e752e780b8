//! The toolbar above the essay, and the dialogs that it opens.

mod drafts;
mod essays;
mod practice;
mod report;
mod storage;

use leptos::prelude::*;
use margin_locale::Locale;
use margin_types::{Message, message};
use wasm_bindgen::JsValue;

use super::Dialog;
use super::files::{ESSAY_FILE_EXTENSIONS, FileButton};
use crate::i18n::{localize, localize_reactive};
use crate::state::{
    CheckController, CheckStatus, EmbeddingMode, FileController, LibraryController, Panel, SessionController,
};

pub use essays::get_display_name;
pub use report::PrintedReport;

fn get_panel_title(panel: Panel) -> Message {
    match panel {
        Panel::Essays => message!("my-essays"),
        Panel::Drafts => message!("drafts"),
        Panel::Practice => message!("practice"),
        Panel::Storage => message!("storage"),
    }
}

#[component]
pub fn Toolbar(
    /// Whether the page around the frame can read the text, in which case no stored essay is offered.
    is_shared: bool,
    is_printing: RwSignal<bool>,
) -> impl IntoView {
    let mode: EmbeddingMode = expect_context();
    let session: SessionController = expect_context();
    let checking: CheckController = expect_context();
    let library: LibraryController = expect_context();
    let file_controller: FileController = expect_context();
    let render_panel_button = move |panel: Panel| {
        view! { <button popovertarget="more" popovertargetaction="hide" on:click=move |_| library.open_panel.set(Some(panel))>{localize_reactive(get_panel_title(panel))}</button> }
    };
    // A report that is made during a check would silently lack notes or the level.
    let is_check_pending = Memo::new(move |_| {
        !matches!(*checking.status.read(), CheckStatus::Checked(_) | CheckStatus::Failed(_))
            || checking.is_assessing.get()
    });
    let lists_essays = matches!(mode, EmbeddingMode::Page | EmbeddingMode::Frame) && !is_shared;
    let is_standalone = mode == EmbeddingMode::Page;
    let title = Memo::new(move |_| session.with_open_essay(|essay| essay.title.clone()));
    view! {
        <div class="toolbar">
            <input aria-label=t!("essay-title") placeholder=t!("essay-title") maxlength="200" autocomplete="off" spellcheck="false"
                hidden=!is_standalone prop:value=title on:input=move |event| session.update_session(|session| session.set_title(event_target_value(&event))) />
            <FileButton label=message!("open-file") accept=ESSAY_FILE_EXTENSIONS on_select=Callback::new(move |files| file_controller.import_files(files)) />
            {lists_essays.then(|| render_panel_button(Panel::Essays))}
            <button popovertarget="more">{t!("more")}</button>
            <div id="more" class="menu" popover="auto" role="dialog" aria-label=t!("more")>
                {[Panel::Drafts, Panel::Practice].map(render_panel_button)}
                <button popovertarget="more" popovertargetaction="hide" disabled=is_check_pending on:click=move |_| report::print_report(is_printing)>{t!("print-report")}</button>
                <button popovertarget="more" popovertargetaction="hide" disabled=is_check_pending on:click=move |_| file_controller.export_docx()>{t!("export-docx")}</button>
                {render_panel_button(Panel::Storage)}
                {is_standalone.then(|| view! { <a href="teacher.html">{t!("for-teachers")}</a> })}
            </div>
        </div>
    }
}

/// The dialog that shows the open panel.
#[component]
pub fn PanelDialog() -> impl IntoView {
    let library: LibraryController = expect_context();
    let panel = Memo::new(move |_| library.open_panel.get());
    let title = Signal::derive(move || panel.get().map(|panel| localize(&get_panel_title(panel))));
    view! {
        <Dialog title is_narrow=Signal::derive(move || panel.get() == Some(Panel::Practice)) on_close=move || library.open_panel.set(None)>
            {move || panel.get().map(|panel| match panel {
                Panel::Essays => view! { <essays::EssaysPanel /> }.into_any(),
                Panel::Drafts => view! { <drafts::DraftsPanel /> }.into_any(),
                Panel::Practice => view! { <practice::PracticePanel /> }.into_any(),
                Panel::Storage => view! { <storage::StoragePanel /> }.into_any(),
            })}
        </Dialog>
    }
}

/// Formats `timestamp`, in milliseconds since 1970, for the locale in context.
pub fn format_timestamp(timestamp: u64) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "short"}"#)
        .expect("the date format options must be valid JSON");
    let locale = expect_context::<Memo<Locale>>().get();
    js_sys::Date::new(&JsValue::from(timestamp as f64)).to_locale_string(locale.tag(), &options).into()
}

/// The button of a destructive action. A separate button confirms it, so that a double click cannot.
#[component]
fn ConfirmButton(label: Message, confirm_label: Message, on_confirm: Callback<()>) -> impl IntoView {
    let is_confirming = RwSignal::new(false);
    let confirm_label = localize_reactive(confirm_label);
    view! {
        <button aria-expanded=move || is_confirming.get().to_string() on:click=move |_| is_confirming.set(true)>{localize_reactive(label)}</button>
        <Show when=move || is_confirming.get()>
            <p class="confirmation">
                <button on:click=move |_| is_confirming.set(false)>{t!("cancel")}</button>
                <button class="danger" on:click=move |_| on_confirm.run(())>{confirm_label}</button>
            </p>
        </Show>
    }
}
