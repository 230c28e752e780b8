//! The form that creates an assignment.

use std::collections::BTreeMap;

use leptos::prelude::*;
use margin_types::assignment::Assignment;
use margin_types::observation::Genre;
use margin_types::{Language, Message, get_json_name, message};

use super::persistence::create_persistent_signal;
use super::sharing::Sharing;
use crate::i18n::{localize, localize_reactive};

#[component]
pub fn AssignmentForm() -> impl IntoView {
    // The raw input for each of `Assignment::SETTING_NAMES`.
    let form = create_persistent_signal::<BTreeMap<String, String>>("margin.teacher.form");
    let get_value = move |name: &str| form.read().get(name).cloned().unwrap_or_default();
    let set_value = move |name: &str, value: String| drop(form.write().insert(name.into(), value));
    let parse_result =
        Memo::new(move |_| Assignment::from_settings(|name| Some(get_value(name).trim().into())));
    let assignment = Memo::new(move |_| parse_result.get().ok().flatten().unwrap_or_default());
    let error = Memo::new(move |_| parse_result.get().err());

    let render_text_field = move |name: &'static str, label: Message, placeholder: Message| {
        view! {
            <label class="field">
                <span>{localize_reactive(label)}</span>
                <textarea rows="4" placeholder=localize_reactive(placeholder) prop:value=untrack(|| get_value(name))
                    on:input=move |event| set_value(name, event_target_value(&event)) />
            </label>
        }
    };
    // `<input type="number">` would report unparsable input as empty, which hides the error.
    let render_count_field = move |name: &'static str, label: Message| {
        view! {
            <label class="field">
                <span>{localize_reactive(label)}</span>
                <input inputmode="numeric" autocomplete="off" prop:value=untrack(|| get_value(name))
                    on:input=move |event| set_value(name, event_target_value(&event)) />
            </label>
        }
    };
    let render_switch = move |name: &'static str, on_value: &'static str, label: Message| {
        view! {
            <label class="switch">
                <input type="checkbox" prop:checked=move || get_value(name) == on_value
                    on:change=move |event| set_value(name, if event_target_checked(&event) { on_value } else { "" }.into()) />
                {localize_reactive(label)}
            </label>
        }
    };
    let render_language_option = move |language: Language| {
        view! { <option value=language.code() prop:selected=move || get_value("language") == language.code()>{localize_reactive(language.display_name())}</option> }
    };
    let render_genre_option = move |genre: Genre| {
        view! { <option value=get_json_name(genre) prop:selected=move || get_value("genre") == get_json_name(genre)>{localize_reactive(genre.title())}</option> }
    };
    view! {
        <div class="columns">
            <section aria-labelledby="maker-title">
                <h2 id="maker-title">{t!("the-assignment")}</h2>
                {render_text_field("task", message!("task"), message!("teacher-task-hint"))}
                {render_text_field("points", message!("key-points"), message!("teacher-points-hint"))}
                <p class="waiting">{t!("points-syntax")}</p>
                <label class="field">
                    <span>{t!("text-type")}</span>
                    <select on:change=move |event| set_value("genre", event_target_value(&event))>
                        <option value="">{t!("text-type-automatic")}</option>
                        {Genre::ALL.map(render_genre_option)}
                    </select>
                </label>
                <label class="field">
                    <span>{t!("essay-language")}</span>
                    <select on:change=move |event| set_value("language", event_target_value(&event))>
                        <option value="">{t!("language-recognised")}</option>
                        {Language::SUPPORTED.map(render_language_option)}
                    </select>
                </label>
                <div class="sides">
                    {render_count_field("min-words", message!("least-words"))}
                    {render_count_field("max-words", message!("most-words"))}
                </div>
                {render_switch("feedback", "hints", message!("hints-only"))}
                {render_switch("guess", "on", message!("allow-guess"))}
                <p class="waiting">{t!("allow-guess-detail")}</p>
                <p class="wrong" role="alert">{move || error.read().as_ref().map(localize)}</p>
            </section>
            <div hidden=move || error.read().is_some()><Sharing assignment /></div>
        </div>
    }
}
