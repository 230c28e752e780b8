//! The learner's native language: selected from a list, or predicted by an LLM of their choice.

mod connection;
mod result;

use leptos::html;
use leptos::prelude::*;
use margin_types::llm::{MAX_SENT_CHARACTERS, MIN_ESSAY_WORDS, is_too_short};
use margin_types::message;
use margin_types::native_language::NativeLanguage;

use super::dialog::sync_dialog;
use crate::i18n::{localize, localize_reactive};
use crate::state::{EditorState, LlmStatus, NativeLanguageController, PreferencesController};

#[component]
pub fn NativeLanguageSetting() -> impl IntoView {
    let preferences: PreferencesController = expect_context();
    let controller: NativeLanguageController = expect_context();
    let mut languages: Vec<NativeLanguage> =
        NativeLanguage::all().filter(|language| language.has_tips()).collect();
    languages.sort_by_key(|language| language.name());
    let render_option = move |language: NativeLanguage| {
        let is_selected = move || preferences.current.read().native_language == Some(language);
        view! { <option value=language.code() prop:selected=is_selected>{localize_reactive(language.display_name())}</option> }
    };
    view! {
        <fieldset class="first-language">
            <legend>{t!("tips-legend")}</legend>
            <select aria-label=t!("my-first-language") on:change=move |event| controller.set_native_language(NativeLanguage::from_name(&event_target_value(&event)))>
                <option value="">{t!("no-tips")}</option>
                {languages.into_iter().map(render_option).collect_view()}
            </select>
            <button hidden=move || !controller.is_prediction_offered() popovertarget="settings" popovertargetaction="hide" on:click=move |_| controller.is_dialog_open.set(true)>
                {t!("let-guess")}
            </button>
        </fieldset>
    }
}

#[component]
pub fn PredictionDialog() -> impl IntoView {
    let controller: NativeLanguageController = expect_context();
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| controller.is_dialog_open.get());
    sync_dialog(dialog, move || is_open.get());
    view! {
        <dialog class="trace guess" node_ref=dialog aria-labelledby="guess-title" on:close=move |_| controller.close_dialog()>
            <Show when=move || is_open.get()>
                <header>
                    <h2 id="guess-title">{t!("guess-title")}</h2>
                    <button on:click=move |_| controller.close_dialog()>{t!("close")}</button>
                </header>
                <p>
                    {t!("guess-purpose")} " "
                    <strong>{t!("guess-warning")}</strong>
                    " " {t!("guess-consent")}
                </p>
                <connection::ConnectionForm />
                <RequestButtons />
                <result::PredictionResult />
            </Show>
        </dialog>
    }
}

/// The buttons that send a request. Each names the host that it sends to.
#[component]
fn RequestButtons() -> impl IntoView {
    let editor: EditorState = expect_context();
    let controller: NativeLanguageController = expect_context();
    let endpoint = Memo::new(move |_| controller.get_llm_settings().endpoint);
    let host = Memo::new(move |_| endpoint.read().parse_url().map(|url| url.host));
    let is_waiting = Memo::new(move |_| *controller.status.read() == LlmStatus::Waiting);
    let is_essay_too_short = Memo::new(move |_| is_too_short(editor.annotated_text.read().text()));
    let get_warning = move || match host.get() {
        Err(error) if !endpoint.read().base_url.is_empty() => Some(message!("to-go-on", cause = error)),
        _ if is_essay_too_short.get() => Some(message!("essay-too-short", words = MIN_ESSAY_WORDS)),
        _ if editor.annotated_text.read().text().chars().nth(MAX_SENT_CHARACTERS).is_some() => {
            Some(message!("only-start-sent"))
        }
        _ => None,
    };
    view! {
        <p class="waiting">{move || get_warning().as_ref().map(localize)}</p>
        <Show when=move || host.read().is_ok()>
            <div class="answer">
                <button class="fix" disabled=move || is_essay_too_short.get() || is_waiting.get() on:click=move |_| controller.predict_native_language(endpoint.get())>
                    {move || localize(&message!("send-essay", host = host.get().unwrap_or_default()))}
                </button>
                <button on:click=move |_| controller.test_connection(endpoint.get())>{move || localize(&message!("test-connection", host = host.get().unwrap_or_default()))}</button>
                <Show when=move || is_waiting.get()>
                    <button on:click=move |_| controller.cancel_request()>{t!("cancel")}</button>
                </Show>
            </div>
        </Show>
    }
}
