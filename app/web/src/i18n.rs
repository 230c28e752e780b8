//! Localizes messages for the views. The locale is reactive, because it can change while the page is open.

use leptos::prelude::*;
use margin_locale::Locale;
use margin_types::Message;

/// Takes the arguments of `message!`, and returns a signal of the localized text.
macro_rules! t {
    ($($arguments:tt)*) => { $crate::i18n::localize_reactive(margin_types::message!($($arguments)*)) };
}

/// Returns a signal of `message` in the current locale.
pub fn localize_reactive(message: Message) -> Signal<String> {
    let locale = expect_context::<Memo<Locale>>();
    Signal::derive(move || locale.get().format_message(&message))
}

/// Formats `message` in the current locale. Call it inside a reactive closure.
pub fn localize(message: &Message) -> String {
    expect_context::<Memo<Locale>>().get().format_message(message)
}

/// Returns the locale for `tag`, or else the first of the browser's languages that has one, or else English.
pub fn resolve_locale(tag: Option<&str>) -> Locale {
    let find_browser_locale =
        || window().navigator().languages().iter().find_map(|tag| Locale::from_tag(&tag.as_string()?));
    tag.and_then(Locale::from_tag).or_else(find_browser_locale).unwrap_or_default()
}
