//! The teacher's page, which creates assignments and checks a class's essays.

mod assignment_form;
mod batch;
mod batch_check_client;
mod class_upload;
mod persistence;
mod results;
mod sharing;
mod stored_submission;

use leptos::prelude::*;
use margin_locale::Locale;
use margin_types::message;

use crate::host;
use crate::i18n::resolve_locale;
use crate::storage::{Preferences, Store};
use crate::views::files::listen_for_dropped_files;
use crate::views::settings::LocaleChoice;
use crate::views::sync_document_locale;
use batch::Batch;

#[component]
pub fn TeacherPage() -> impl IntoView {
    let locale_tag = RwSignal::new(Store::from_browser_storage().get_preferences().locale);
    let locale: Memo<Locale> = Memo::new(move |_| resolve_locale(locale_tag.read().as_deref()));
    provide_context(locale);
    sync_document_locale(locale, message!("teacher-title"));
    let select_locale = Callback::new(move |selected_tag: String| {
        let mut store = Store::from_browser_storage();
        store.put_preferences(&Preferences { locale: Some(selected_tag.clone()), ..store.get_preferences() });
        locale_tag.set(Some(selected_tag));
    });
    let batch = Batch::from_session_storage();
    let shows_class = persistence::create_persistent_signal::<bool>("margin.teacher.shows-class");
    host::confirm_unload_if(move || batch.progress.read_untracked().is_some());
    host::filter_accidental_clicks(&document());
    listen_for_dropped_files(move |files| {
        shows_class.set(true);
        batch.add_files(files);
    });
    view! {
        <header class="masthead">
            <div>
                <h1><a href="./">"Margin"</a></h1>
                <p>{t!("teacher-tagline")}</p>
            </div>
            <LocaleChoice locale on_select=select_locale />
        </header>
        <main class="teacher">
            <div class="faces">
                <button aria-pressed=move || (!shows_class.get()).to_string() on:click=move |_| shows_class.set(false)>{t!("make-assignment")}</button>
                <button aria-pressed=move || shows_class.get().to_string() on:click=move |_| shows_class.set(true)>{t!("check-class")}</button>
            </div>
            <div hidden=shows_class><assignment_form::AssignmentForm /></div>
            <div hidden=move || !shows_class.get()><class_upload::ClassUpload batch /></div>
        </main>
    }
}
