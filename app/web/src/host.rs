//! Browser integration: bindings to `host.js`, page settings, downloads and event listeners.

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::convert::FromWasmAbi;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, EventTarget, HtmlElement, Worker};

const MAX_FILE_STEM_CHARACTERS: usize = 60;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// Returns the site's base URL, which ends with a slash.
    #[wasm_bindgen(js_name = getSiteUrl)]
    pub fn get_site_url() -> String;
    #[wasm_bindgen(catch, js_name = startWorker)]
    pub fn start_worker(worker_name: &str) -> Result<Worker, JsValue>;
    /// Returns the number of checker workers that this device can run concurrently.
    #[wasm_bindgen(js_name = getMaxWorkerCount)]
    pub fn get_max_worker_count() -> usize;
    /// Resolves to the text of the asset at `path`, or to the status of an error response.
    #[wasm_bindgen(js_name = fetchAssetText)]
    pub fn fetch_asset_text(path: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = saveFile)]
    fn download_blob(content: &Blob, file_name: &str);
    /// Returns the SCORM 1.2 API object of the enclosing LMS, or `undefined`.
    #[wasm_bindgen(js_name = findScormApi)]
    pub fn find_scorm_api() -> JsValue;
    /// Resolves to a JSON array of the name and byte size of each cache under `site_url`.
    #[wasm_bindgen(js_name = listCaches)]
    pub fn list_caches(site_url: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = removeCache)]
    pub fn remove_cache(cache_name: &str) -> js_sys::Promise;
    /// Suppresses accidental clicks within `root`, as `clicks.js` describes.
    #[wasm_bindgen(js_name = filterAccidentalClicks)]
    pub fn filter_accidental_clicks(root: &EventTarget);
    /// Keeps the on-screen part of this frame in the CSS properties `--visible-top` and `--visible-bottom`.
    #[wasm_bindgen(js_name = trackVisibleArea)]
    pub fn track_visible_area();
    #[wasm_bindgen(js_name = requestPersistentStorage)]
    pub fn request_persistent_storage();
    /// Resolves to whether the site's server responds.
    #[wasm_bindgen(js_name = isSiteReachable)]
    pub fn is_site_reachable() -> js_sys::Promise;
    /// Positions `mirror` exactly over the text of `textarea`.
    #[wasm_bindgen(js_name = positionOverlay)]
    pub fn position_overlay(mirror: &HtmlElement, textarea: &HtmlElement);
    /// Replaces the underlines of a rich-text `field`. Each item of `ranges` is a style name and a DOM range.
    #[wasm_bindgen(js_name = setHighlights)]
    pub fn set_highlights(field: &HtmlElement, ranges: &Array);
}

/// Returns the attribute `data-{setting_name}` of the document's body.
pub fn get_page_setting(setting_name: &str) -> Option<String> {
    document().body()?.get_attribute(&format!("data-{setting_name}"))
}

/// Returns the fragment of the page's URL, including the `#`.
pub fn get_url_fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Returns the time in milliseconds since the Unix epoch.
pub fn get_current_time() -> u64 {
    js_sys::Date::now() as u64
}

/// Returns the offset of the local time zone from UTC in minutes, positive in the east.
pub fn get_utc_offset_minutes() -> i64 {
    -js_sys::Date::new_0().get_timezone_offset() as i64
}

/// Downloads `content` as a file. `title` is user input, so only its alphanumeric characters are used in the file
/// name.
pub fn save_file(content: &Blob, title: &str, extension: &str) {
    let words: Vec<&str> =
        title.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join(" ").chars().take(MAX_FILE_STEM_CHARACTERS).collect();
    download_blob(content, &format!("{}.{extension}", if stem.is_empty() { "Margin" } else { stem.trim() }));
}

/// Adds an event listener that is removed when the current component is disposed. `target` may belong to another
/// window.
pub fn add_event_listener<E: FromWasmAbi + 'static>(
    target: &EventTarget,
    event_name: &'static str,
    handler: impl Fn(E) + 'static,
) {
    add_listener(target, event_name, Closure::new(handler), false);
}

/// Like `add_event_listener`, for the capture phase.
pub fn add_capture_listener<E: FromWasmAbi + 'static>(
    target: &EventTarget,
    event_name: &'static str,
    handler: impl Fn(E) + 'static,
) {
    add_listener(target, event_name, Closure::new(handler), true);
}

fn add_listener<E: 'static>(
    target: &EventTarget,
    event_name: &'static str,
    handler: Closure<dyn Fn(E)>,
    is_capturing: bool,
) {
    target
        .add_event_listener_with_callback_and_bool(event_name, handler.as_ref().unchecked_ref(), is_capturing)
        .ok();
    StoredValue::new_local(Listener { target: target.clone(), event_name, handler, is_capturing });
}

/// Makes the browser ask for confirmation before the page unloads while `has_unsaved_work` returns true.
pub fn confirm_unload_if(has_unsaved_work: impl Fn() -> bool + 'static) {
    add_event_listener(&window(), "beforeunload", move |event: web_sys::Event| {
        if has_unsaved_work() {
            event.prevent_default();
        }
    });
}

/// Removes its event listener when dropped.
struct Listener<E> {
    target: EventTarget,
    event_name: &'static str,
    is_capturing: bool,
    handler: Closure<dyn Fn(E)>,
}

impl<E> Drop for Listener<E> {
    fn drop(&mut self) {
        self.target
            .remove_event_listener_with_callback_and_bool(
                self.event_name,
                self.handler.as_ref().unchecked_ref(),
                self.is_capturing,
            )
            .ok();
    }
}
