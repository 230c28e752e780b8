//! The settings menu, and the switches beside it.

use leptos::prelude::*;
use margin_locale::Locale;
use margin_types::{Dialect, Language, Message, Sensitivity, message};

use super::native_language::NativeLanguageSetting;
use super::optional_model::CorrectorSwitch;
use crate::i18n::{localize, localize_reactive};
use crate::state::{CheckController, PreferencesController, SessionController};
use crate::storage::Preferences;

struct RadioOption<T> {
    value: T,
    label: Message,
    description: Message,
}

impl<T> RadioOption<T> {
    fn new(value: T, label: Message, description: Message) -> Self {
        Self { value, label, description }
    }
}

#[component]
pub fn Settings() -> impl IntoView {
    let session: SessionController = expect_context();
    let preferences: PreferencesController = expect_context();
    let checking: CheckController = expect_context();
    let dismissal_count = Memo::new(move |_| preferences.current.read().dismissals.len());
    let languages = [
        RadioOption::new(None, message!("language-recognised"), message!("language-recognised-detail")),
        RadioOption::new(Some(Language::English), Language::English.display_name(), Message::verbatim("")),
        RadioOption::new(
            Some(Language::Chinese),
            Language::Chinese.display_name(),
            message!("language-chinese-detail"),
        ),
    ];
    let sensitivities = [
        RadioOption::new(Sensitivity::Careful, message!("level-careful"), message!("level-careful-detail")),
        RadioOption::new(
            Sensitivity::Balanced,
            message!("level-balanced"),
            message!("level-balanced-detail"),
        ),
        RadioOption::new(
            Sensitivity::Thorough,
            message!("level-thorough"),
            message!("level-thorough-detail"),
        ),
    ];
    let dialects = [
        RadioOption::new(Dialect::Any, message!("dialect-any"), message!("dialect-any-detail")),
        RadioOption::new(
            Dialect::British,
            message!("dialect-british"),
            Message::verbatim("colour, centre, organise"),
        ),
        RadioOption::new(
            Dialect::American,
            message!("dialect-american"),
            Message::verbatim("color, center, organize"),
        ),
    ];
    let language_group = render_radio_group(
        message!("essay-language"),
        languages,
        |preferences| preferences.language,
        |preferences, language| preferences.language = language,
    );
    let sensitivity_group = render_radio_group(
        message!("how-much"),
        sensitivities,
        |preferences| preferences.sensitivity,
        |preferences, sensitivity| preferences.sensitivity = sensitivity,
    );
    let dialect_group = render_radio_group(
        message!("dialect"),
        dialects,
        |preferences| preferences.dialect,
        |preferences, dialect| preferences.dialect = dialect,
    );
    let set_locale =
        Callback::new(move |tag| checking.update_settings(|preferences| preferences.locale = Some(tag)));
    let is_language_assigned =
        move || session.assignment.read().as_ref().is_some_and(|assignment| assignment.language.is_some());
    view! {
        <div class="controls">
            <CorrectorSwitch />
            <label class="switch" hidden=move || session.is_hints_only()>
                <input
                    type="checkbox"
                    prop:checked=move || preferences.current.read().shows_hints
                    on:change=move |event| checking.update_settings(|preferences| preferences.shows_hints = event_target_checked(&event))
                />
                {t!("hints-first")}
            </label>
            <button popovertarget="settings">{t!("settings")}</button>
            <div id="settings" class="menu" popover="auto" role="dialog" aria-label=t!("settings")>
                <LocaleChoice locale=preferences.locale on_select=set_locale />
                <div hidden=is_language_assigned>{language_group}</div>
                {sensitivity_group}
                <div hidden=move || checking.is_chinese()>
                    {dialect_group}
                    <NativeLanguageSetting />
                </div>
                <Dictionary />
                <Show when=move || dismissal_count.get() != 0>
                    <button on:click=move |_| checking.update_settings(|preferences| preferences.dismissals.clear())>
                        {move || localize(&message!("bring-back", count = dismissal_count.get()))}
                    </button>
                </Show>
                <p class="keys">{t!("keys")}</p>
                <p class="terms">{t!("terms")}</p>
                <button popovertarget="settings" popovertargetaction="hide">{t!("close")}</button>
            </div>
        </div>
    }
}

/// The selector of the interface language. Its label is multilingual, since whoever needs it may be unable to read
/// the current language.
#[component]
pub fn LocaleChoice(
    locale: Memo<Locale>,
    /// Called with the selected language tag.
    on_select: Callback<String>,
) -> impl IntoView {
    let render_option = move |option: Locale| {
        view! { <option value=option.tag() lang=option.tag() prop:selected=move || locale.get() == option>{option.display_name()}</option> }
    };
    view! {
        <label class="field">
            <strong>{t!("interface-language")}</strong>
            <select on:change=move |event| on_select.run(event_target_value(&event))>
                {Locale::all().map(render_option).collect_view()}
            </select>
        </label>
    }
}

fn render_radio_group<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: Message,
    options: [RadioOption<T>; 3],
    get_value: fn(&Preferences) -> T,
    set_value: fn(&mut Preferences, T),
) -> impl IntoView {
    let preferences: PreferencesController = expect_context();
    let checking: CheckController = expect_context();
    let group_name = legend.id.to_string();
    let render_option = move |RadioOption { value, label, description }: RadioOption<T>| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group_name.clone()
                    prop:checked=move || get_value(&preferences.current.read()) == value
                    on:change=move |_| checking.update_settings(|preferences| set_value(preferences, value))
                />
                {localize_reactive(label)}" "<small>{localize_reactive(description)}</small>
            </label>
        }
    };
    view! { <fieldset><legend>{localize_reactive(legend)}</legend>{options.map(render_option)}</fieldset> }
}

/// The words of the learner's dictionary, each as a button that removes it.
#[component]
fn Dictionary() -> impl IntoView {
    let preferences: PreferencesController = expect_context();
    let checking: CheckController = expect_context();
    let render_entry = move |word: String| {
        let accessible_label = t!("remove-word", word);
        let label = format!("{word} ×");
        let remove_word =
            move |_| checking.update_settings(|preferences| _ = preferences.dictionary.remove(&word));
        view! { <button translate="no" aria-label=accessible_label on:click=remove_word>{label}</button> }
    };
    view! {
        <fieldset class="dictionary">
            <legend>{t!("my-dictionary")}</legend>
            <For each=move || preferences.current.read().dictionary.clone() key=String::clone children=render_entry />
            <Show when=move || preferences.current.read().dictionary.is_empty()>
                <small>{t!("dictionary-empty")}</small>
            </Show>
        </fieldset>
    }
}
