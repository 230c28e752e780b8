//! The iframe integration: resize requests, and messages to and from the one origin that the URL names.

use leptos::prelude::*;
use margin_types::assignment::get_fragment_setting;
use margin_types::validate_text_length;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, ResizeObserver, Url, Window};

use super::{to_js_value, watch_checks};
use crate::host::{self, add_event_listener};
use crate::state::{EditorState, LibraryController, Notifications};

fn get_parent_window() -> Option<Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}

fn post_to_parent(target_origin: &str, subject: &str, mut message: Value) {
    message["subject"] = subject.into();
    if let Some(parent) = get_parent_window() {
        parent.post_message(&to_js_value(&message), target_origin).ok();
    }
}

/// Returns the origin of the parent page, if the URL grants it access to the text. Such a frame opens no stored
/// data and shows who can read it, so a URL alone discloses nothing.
pub fn get_parent_origin() -> Option<String> {
    let origin = Url::new(&get_fragment_setting(&host::get_url_fragment(), "origin")?).ok()?.origin();
    get_parent_window().and(Some(origin)).filter(|origin| origin.starts_with("http"))
}

/// Asks the parent to resize the frame whenever the content's height changes. The request goes to any origin, since
/// the height is not confidential and a course page's origin is unknown.
pub fn report_height_changes() {
    let Some(body) = document().body() else { return };
    host::track_visible_area();
    let on_resize = Closure::<dyn Fn()>::new({
        let body = body.clone();
        move || post_to_parent("*", "lti.frameResize", json!({ "height": body.offset_height() + 2 }))
    });
    if let Ok(observer) = ResizeObserver::new(on_resize.into_js_value().unchecked_ref()) {
        observer.observe(&body);
    }
}

/// Posts the text and each finished check to the parent at `origin`, and accepts its `margin.set` messages.
pub fn connect_to_parent(origin: String) {
    let editor: EditorState = expect_context();
    let library: LibraryController = expect_context();
    let notifications: Notifications = expect_context();
    let origin = StoredValue::new(origin);
    let text = Memo::new(move |_| editor.annotated_text.read().text().to_string());
    Effect::watch(
        move || text.get(),
        move |text, _, _| post_to_parent(&origin.read_value(), "margin.input", json!({ "value": text })),
        false,
    );
    watch_checks(move |summary| post_to_parent(&origin.read_value(), "margin.checked", summary));
    post_to_parent(&origin.read_value(), "margin.ready", json!({}));
    add_event_listener(&window(), "message", move |event: MessageEvent| {
        let get_property = |name: &str| js_sys::Reflect::get(&event.data(), &name.into()).ok()?.as_string();
        let is_from_parent = event.origin() == *origin.read_value()
            && event.source().map(JsValue::from) == get_parent_window().map(JsValue::from);
        if is_from_parent
            && get_property("subject").as_deref() == Some("margin.set")
            && let Some(text) = get_property("value")
        {
            notifications.notice.set(validate_text_length(&text).err());
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            library.switch_essay(|session| session.edit_text(text, || None));
        }
    });
}
