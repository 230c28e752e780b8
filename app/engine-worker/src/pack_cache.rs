//! Caches a pack's parts with the Cache API. If that is unavailable or full, the pack is only downloaded again.

use gloo_net::http::Response;
use js_sys::Array;
use margin_pack::Part;
use margin_types::course::remove_package_revision;
use wasm_bindgen::prelude::*;
use web_sys::Cache;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use crate::response_stream::append_body;

/// The header with a cached part's XXH3 checksum, which detects corruption many times faster than SHA-256.
const CHECKSUM_HEADER: &str = "Margin-XXH3";

/// The cache of one pack. Every method returns `None` on any failure.
pub struct PackCache(Option<Cache>);

impl PackCache {
    pub async fn open(pack_url: &str) -> Self {
        let caches = crate::get_global_scope().caches().ok().filter(|caches| !caches.is_undefined());
        let Some(caches) = caches else { return Self(None) };
        let cache_name = format!("margin {}", remove_package_revision(pack_url));
        Self(caches.open(&cache_name).await.ok().map(JsCast::unchecked_into))
    }

    pub async fn get(&self, url: &str) -> Option<Response> {
        let response = self.0.as_ref()?.match_with_str(&remove_package_revision(url)).await.ok()?;
        response.dyn_into::<web_sys::Response>().ok().map(Response::from)
    }

    /// Appends the cached `part` to `file_content`, which is left unchanged if the part is missing or corrupt.
    pub async fn append_part(&self, url: &str, part: &Part, file_content: &mut Vec<u8>) -> Option<()> {
        let response = self.get(url).await?;
        let start = file_content.len();
        let mut hasher = Xxh3Default::new();
        let is_complete =
            append_body(&response, part.size, file_content, |chunk| hasher.update(chunk)).await.is_ok();
        let has_valid_checksum = response.headers().get(CHECKSUM_HEADER) == Some(hasher.digest().to_string());
        if !is_complete || !has_valid_checksum && part.verify(&file_content[start..]).is_err() {
            file_content.truncate(start);
            return None;
        }
        if !has_valid_checksum {
            self.put(url, &mut file_content[start..]).await;
        }
        Some(())
    }

    pub async fn put(&self, url: &str, content: &mut [u8]) -> Option<()> {
        let cache = self.0.as_ref()?;
        let checksum = xxh3_64(content).to_string();
        let response = Response::builder().header(CHECKSUM_HEADER, &checksum).body(Some(content)).ok()?;
        cache.put_with_str(&remove_package_revision(url), &response.into()).await.ok().map(drop)
    }

    /// Deletes every entry whose URL is not in `urls`.
    pub async fn retain_urls(&self, urls: Vec<String>) -> Option<()> {
        let cache = self.0.as_ref()?;
        let retained_urls: Vec<String> = urls.iter().map(|url| remove_package_revision(url)).collect();
        for key in cache.keys().await.ok()?.unchecked_into::<Array>() {
            let url = key.unchecked_into::<web_sys::Request>().url();
            if !retained_urls.contains(&url) {
                cache.delete_with_str(&url).await.ok()?;
            }
        }
        Some(())
    }
}
