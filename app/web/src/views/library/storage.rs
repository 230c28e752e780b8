//! The data that this browser stores, with buttons to remove it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use margin_types::course::remove_package_revision;
use margin_types::message;

use super::ConfirmButton;
use crate::host;
use crate::i18n::localize_reactive;
use crate::state::SessionController;
use crate::storage::{EssaySession, Store};

/// Returns the name and the size in bytes of each of this site's caches.
async fn list_caches() -> Vec<(String, usize)> {
    let result = host::list_caches(&remove_package_revision(&host::get_site_url())).await;
    let json = result.ok().and_then(|json| json.as_string());
    json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

#[component]
pub fn StoragePanel() -> impl IntoView {
    let session: SessionController = expect_context();
    let caches = RwSignal::new(Vec::new());
    let refresh_caches = move || async move {
        caches.try_set(list_caches().await);
    };
    spawn_local(refresh_caches());
    let render_row = move |(cache_name, byte_count): (String, usize)| {
        let pack = cache_name.split_once("/packs/").map_or("program", |(_, pack)| pack.trim_end_matches('/'));
        let label = message!("stored-part", pack);
        let remove_cache = move |_| {
            let removal = host::remove_cache(&cache_name);
            spawn_local(async move {
                removal.await.ok();
                refresh_caches().await;
            });
        };
        view! {
            <li>
                <span class="entry">{localize_reactive(label.clone())}<small>{t!("megabytes", size = byte_count.div_ceil(1_000_000))}</small></span>
                <button aria-label=t!("remove-stored", part = label) on:click=remove_cache>{t!("remove")}</button>
            </li>
        }
    };
    let clear_all_data = Callback::new(move |()| session.update_session(EssaySession::clear_all_data));
    view! {
        <h3>{t!("your-writing")}</h3>
        <p>{t!("writing-size", size = session.with_store(Store::count_stored_bytes).div_ceil(1000))}</p>
        <div class="buttons">
            <ConfirmButton label=message!("wipe") confirm_label=message!("wipe-for-good") on_confirm=clear_all_data />
        </div>
        <h3>{t!("for-offline")}</h3>
        <p>{t!("offline-purpose")}</p>
        <ul class="entries">{move || caches.get().into_iter().map(render_row).collect_view()}</ul>
    }
}
