//! The form for the LLM endpoint, its API key, the candidate languages and the prompts.

use leptos::prelude::*;
use leptos::task::spawn_local;
use margin_types::llm::ENDPOINT_PRESETS;
use margin_types::{Message, message};
use web_sys::HtmlInputElement;

use crate::i18n::localize_reactive;
use crate::state::NativeLanguageController;
use crate::storage::LlmPreferences;

/// The size limit of a prompt set file, far above that of any valid one.
const MAX_PROMPT_FILE_BYTES: f64 = 1e5;

fn render_text_input(
    label: Message,
    placeholder: Message,
    get_field: fn(&mut LlmPreferences) -> &mut String,
) -> impl IntoView {
    let controller: NativeLanguageController = expect_context();
    view! {
        <label class="field">
            <span>{localize_reactive(label)}</span>
            <input placeholder=localize_reactive(placeholder) spellcheck="false" autocomplete="off" autocapitalize="off"
                prop:value=move || get_field(&mut controller.get_llm_settings()).clone()
                on:input=move |event| controller.update_llm_settings(|settings| *get_field(settings) = event_target_value(&event)) />
        </label>
    }
}

#[component]
pub fn ConnectionForm() -> impl IntoView {
    let controller: NativeLanguageController = expect_context();
    let base_url = Memo::new(move |_| controller.get_llm_settings().endpoint.base_url);
    let render_preset = move |(name, url): (&'static str, &'static str)| {
        view! { <option value=url prop:selected=move || *base_url.read() == url>{name}</option> }
    };
    let is_custom = move || ENDPOINT_PRESETS.iter().all(|(_, url)| *base_url.read() != *url);
    let import_file = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        spawn_local(async move {
            let text = if file.size() <= MAX_PROMPT_FILE_BYTES {
                file.text().await.ok().and_then(|text| text.as_string())
            } else {
                None
            };
            controller.import_prompt_set(&text.unwrap_or_default());
        });
    };
    let prompt_count =
        Memo::new(move |_| controller.get_llm_settings().prompts.map(|prompt_set| prompt_set.prompts.len()));
    view! {
        <div class="sides">
            <label class="field">
                <span>{t!("service")}</span>
                <select on:change=move |event| controller.update_llm_settings(|settings| settings.endpoint.base_url = event_target_value(&event))>
                    <option value="" prop:selected=is_custom>{t!("any-address")}</option>
                    {ENDPOINT_PRESETS.map(render_preset)}
                </select>
            </label>
            {render_text_input(message!("address"), Message::verbatim("https://…/v1"), |settings| &mut settings.endpoint.base_url)}
            {render_text_input(message!("model"), message!("model-hint"), |settings| &mut settings.endpoint.model)}
            <label class="field">
                <span>{t!("key")}</span>
                <input type="password" autocomplete="off" disabled=move || controller.get_llm_settings().endpoint.parse_url().is_err()
                    prop:value=move || controller.get_api_key() on:input=move |event| controller.set_api_key(event_target_value(&event)) />
            </label>
        </div>
        <label class="switch">
            <input type="checkbox" prop:checked=controller.is_key_persisted
                on:change=move |event| controller.set_key_persisted(event_target_checked(&event)) />
            {t!("keep-key")}
        </label>
        <details>
            <summary>{t!("languages-and-prompts")}</summary>
            <label class="switch">
                <input type="checkbox" prop:checked=move || controller.get_llm_settings().is_open_set
                    on:change=move |event| controller.update_llm_settings(|settings| settings.is_open_set = event_target_checked(&event)) />
                {t!("any-language")}
            </label>
            <div hidden=move || controller.get_llm_settings().is_open_set>
                {render_text_input(message!("languages-to-choose"), Message::verbatim("Arabic, Chinese, French, German, Hindi, Italian, Japanese, Korean, Spanish, Telugu, Turkish"), |settings| &mut settings.languages)}
            </div>
            <label class="field">
                <span>{t!("prompt-set")}</span>
                <input type="file" accept=".json,application/json" on:change=import_file />
            </label>
            {move || prompt_count.get().map(|count| view! {
                <p>{t!("prompts-loaded", count)}" "
                    <button class="quiet" on:click=move |_| controller.update_llm_settings(|settings| settings.prompts = None)>{t!("remove-prompts")}</button>
                </p>
            })}
        </details>
    }
}
