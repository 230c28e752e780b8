//! The controls that enable the optional model, and the progress of its download.

use leptos::prelude::*;
use margin_types::{Language, Message, message};

use crate::i18n::{localize, localize_reactive};
use crate::state::{CheckController, OptionalModelStatus, PreferencesController};
use crate::workers::packs::get_optional_model_megabytes;

/// The checkbox for the English corrector. It is hidden for Chinese, which has none.
#[component]
pub fn CorrectorSwitch() -> impl IntoView {
    let checking: CheckController = expect_context();
    let preferences: PreferencesController = expect_context();
    let describe_status = move || match *checking.optional_model.read() {
        OptionalModelStatus::Disabled => {
            message!("megabytes", size = get_optional_model_megabytes(Language::English))
        }
        OptionalModelStatus::Starting => message!("corrector-starting"),
        OptionalModelStatus::Downloading { percent } => message!("percent", percent),
        OptionalModelStatus::Ready => message!("corrector-on"),
        OptionalModelStatus::Failed(_) => message!("corrector-failed"),
    };
    view! {
        <label class="switch" title=t!("corrector-purpose") hidden=move || checking.is_chinese() || !checking.is_optional_model_available()>
            <input
                type="checkbox"
                prop:checked=move || preferences.current.read().is_corrector_enabled
                on:change=move |event| checking.set_optional_model_enabled(event_target_checked(&event))
            />
            {t!("better-corrections")}
            <small class="download">{move || localize(&describe_status())}</small>
        </label>
    }
}

pub fn get_model_name(checking: CheckController) -> Message {
    if checking.is_chinese() { message!("the-language-model") } else { message!("the-corrector") }
}

/// The placeholder of a feature that needs the optional model: a download button, and then the progress.
#[component]
pub fn OptionalModelOffer(purpose: Message) -> impl IntoView {
    let checking: CheckController = expect_context();
    let can_download = Memo::new(move |_| {
        matches!(
            *checking.optional_model.read(),
            OptionalModelStatus::Disabled | OptionalModelStatus::Failed(_)
        )
    });
    let describe_progress = move || match *checking.optional_model.read() {
        OptionalModelStatus::Downloading { percent } => {
            localize(&message!("second-downloading", model = get_model_name(checking), percent))
        }
        _ => localize(&message!("second-loading", model = get_model_name(checking))),
    };
    let get_megabytes = move || get_optional_model_megabytes(checking.language.get().unwrap_or_default());
    let offer = localize_reactive(purpose.append(message!("stays-on-device")));
    view! {
        <Show when=move || can_download.get() fallback=move || view! { <p class="waiting">{describe_progress}</p> }>
            <div class="offer">
                <p>{move || if checking.is_optional_model_available() { offer.get() } else { localize(&message!("not-in-package")) }}</p>
                <button hidden=move || !checking.is_optional_model_available() on:click=move |_| checking.set_optional_model_enabled(true)>
                    {move || localize(&message!("second-download", model = get_model_name(checking), size = get_megabytes()))}
                </button>
            </div>
        </Show>
    }
}
