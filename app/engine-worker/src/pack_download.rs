//! Downloads a pack through its cache. A part is cached only after its checksum is verified, and is verified again
//! whenever it is read.

use futures_util::future::{join, join_all};
use gloo_net::http::{Request, Response};
use margin_pack::{MANIFEST_FILE_NAME, Manifest, ManifestFile, Pack, Part};
use margin_types::protocol::DownloadProgress;
use margin_types::{Message, message};
use web_sys::{AbortSignal, RequestCache};

use crate::pack_cache::PackCache;
use crate::response_stream::{StreamError, append_body};

/// The timeout of the manifest request when a cached manifest is available as a fallback.
const MANIFEST_TIMEOUT_MILLISECONDS: u32 = 3000;

/// Selects the files of a pack by name.
pub type FileFilter = fn(&str) -> bool;

/// Why the pack's file `file` could not be downloaded.
#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error("the request for {file} got no response")]
    Unreachable { file: String },
    #[error("the request for {file} got HTTP status {status}")]
    HttpStatus { file: String, status: u16 },
    #[error("the download of {file} was interrupted")]
    Interrupted { file: String },
    #[error("{file} is larger than its manifest entry states")]
    TooLarge { file: String },
    #[error("{file} is corrupt: {detail}")]
    Corrupt { file: String, detail: String },
}

impl DownloadError {
    /// Returns the localizable description for the learner.
    pub fn to_message(&self) -> Message {
        match self {
            Self::Unreachable { file } => message!("download-offline", file),
            Self::HttpStatus { file, status } => {
                message!("download-refused", status = usize::from(*status), file)
            }
            Self::Interrupted { file } => message!("download-cut-off", file),
            Self::TooLarge { file } => message!("download-too-large", file),
            Self::Corrupt { file, detail } => message!("download-damaged", file, detail),
        }
    }
}

/// Downloads every file of the pack at `pack_url`, which ends with a slash.
pub async fn download_pack(
    pack_url: &str,
    on_progress: impl Fn(DownloadProgress),
) -> Result<Pack, DownloadError> {
    download_pack_files(pack_url, |_| true, on_progress).await
}

/// Loads the pack from the cache without any network request. Returns `None` if any part is missing.
pub async fn load_cached_pack(pack_url: &str) -> Option<Pack> {
    let source = PackSource::open(pack_url, |_| true).await;
    source.load_cached_files(&source.load_cached_manifest().await?).await
}

/// Downloads the files that `file_filter` selects. The cached pack is the fallback for any failure, and is evicted
/// only once a newer one is complete.
pub async fn download_pack_files(
    pack_url: &str,
    file_filter: FileFilter,
    on_progress: impl Fn(DownloadProgress),
) -> Result<Pack, DownloadError> {
    let source = PackSource::open(pack_url, file_filter).await;
    let cached_manifest = source.load_cached_manifest().await;
    let load_fallback = async || source.load_cached_files(cached_manifest.as_ref()?).await;
    // The site seldom has a newer pack, so the cached one is read while the manifest is requested.
    let manifest_json = match join(source.download_manifest(cached_manifest.is_some()), load_fallback()).await
    {
        (Ok(json), Some(pack)) if Some(&json) == cached_manifest.as_ref() => return Ok(pack),
        (Ok(json), _) => json,
        (Err(error), fallback) => return fallback.ok_or(error),
    };
    match source.update_pack(manifest_json, cached_manifest.is_some(), &on_progress).await {
        Ok(pack) => Ok(pack),
        Err(error) => load_fallback().await.ok_or(error),
    }
}

struct PackSource<'a> {
    pack_url: &'a str,
    cache: PackCache,
    file_filter: FileFilter,
}

impl<'a> PackSource<'a> {
    async fn open(pack_url: &'a str, file_filter: FileFilter) -> Self {
        Self { pack_url, cache: PackCache::open(pack_url).await, file_filter }
    }

    /// Returns the URL of `part`. It contains the checksum, so no HTTP cache can serve an older release's file.
    fn get_part_url(&self, part: &Part) -> String {
        format!("{}{}?sha256={}", self.pack_url, part.path, part.sha256)
    }

    fn get_manifest_url(&self) -> String {
        format!("{}{MANIFEST_FILE_NAME}", self.pack_url)
    }

    fn select_files<'m>(&self, manifest: &'m Manifest) -> impl Iterator<Item = &'m ManifestFile> {
        manifest.files.iter().filter(|file| (self.file_filter)(&file.name))
    }

    async fn load_cached_manifest(&self) -> Option<Vec<u8>> {
        self.cache.get(&self.get_manifest_url()).await?.binary().await.ok()
    }

    /// Loads the selected files from the cache. Returns `None` if any part is missing.
    async fn load_cached_files(&self, manifest_json: &[u8]) -> Option<Pack> {
        let manifest = Manifest::parse(manifest_json).ok()?;
        let load_file = async |file: &ManifestFile| {
            let mut content = Vec::with_capacity(file.size());
            for part in &file.parts {
                self.cache.append_part(&self.get_part_url(part), part, &mut content).await?;
            }
            Some((file.name.clone(), content.into()))
        };
        join_all(self.select_files(&manifest).map(load_file))
            .await
            .into_iter()
            .collect::<Option<_>>()
            .map(Pack)
    }

    async fn download_manifest(&self, has_cached_manifest: bool) -> Result<Vec<u8>, DownloadError> {
        let timeout =
            has_cached_manifest.then(|| AbortSignal::timeout_with_u32(MANIFEST_TIMEOUT_MILLISECONDS));
        let response = fetch_file(&self.get_manifest_url(), MANIFEST_FILE_NAME, timeout.as_ref()).await?;
        response.binary().await.map_err(|_| DownloadError::Interrupted { file: MANIFEST_FILE_NAME.into() })
    }

    /// Downloads the selected files of the manifest, and caches the manifest. An earlier cached manifest and its
    /// parts are replaced only if all files were selected.
    async fn update_pack(
        &self,
        mut manifest_json: Vec<u8>,
        has_cached_manifest: bool,
        on_progress: &impl Fn(DownloadProgress),
    ) -> Result<Pack, DownloadError> {
        let manifest = Manifest::parse(&manifest_json).map_err(|error| DownloadError::Corrupt {
            file: MANIFEST_FILE_NAME.into(),
            detail: error.to_string(),
        })?;
        let pack = self.download_files(&manifest, on_progress).await?;
        if !has_cached_manifest || pack.0.len() == manifest.files.len() {
            let manifest_url = self.get_manifest_url();
            self.cache.put(&manifest_url, &mut manifest_json).await;
            let part_urls = manifest.parts().map(|part| self.get_part_url(part));
            self.cache.retain_urls(part_urls.chain([manifest_url]).collect()).await;
        }
        Ok(pack)
    }

    /// Assembles the selected files, and downloads each part that is not cached.
    async fn download_files(
        &self,
        manifest: &Manifest,
        on_progress: &impl Fn(DownloadProgress),
    ) -> Result<Pack, DownloadError> {
        let total_bytes =
            self.select_files(manifest).flat_map(|file| &file.parts).map(|part| part.source().size).sum();
        let mut completed_bytes = 0;
        let mut pack = Pack::default();
        for file in self.select_files(manifest) {
            let mut content = Vec::with_capacity(file.size());
            for part in &file.parts {
                let url = self.get_part_url(part);
                let start = content.len();
                let served_part = part.source();
                if self.cache.append_part(&url, part, &mut content).await.is_none() {
                    let on_part_progress = |part_bytes| {
                        on_progress(DownloadProgress {
                            received_bytes: completed_bytes + part_bytes,
                            total_bytes,
                        })
                    };
                    let served_content = self.download_part(served_part, on_part_progress).await?;
                    part.append_verified(&served_content, &mut content).map_err(|error| {
                        DownloadError::Corrupt { file: served_part.path.clone(), detail: error.to_string() }
                    })?;
                    self.cache.put(&url, &mut content[start..]).await;
                }
                completed_bytes += served_part.size;
            }
            pack.0.insert(file.name.clone(), content.into());
        }
        Ok(pack)
    }

    /// Downloads `part`, and calls `on_progress` with the number of its bytes received so far.
    async fn download_part(
        &self,
        part: &Part,
        on_progress: impl Fn(usize),
    ) -> Result<Vec<u8>, DownloadError> {
        let response = fetch_file(&self.get_part_url(part), &part.path, None).await?;
        let mut content = Vec::new();
        let mut received_bytes = 0;
        let on_chunk = |chunk: &[u8]| {
            received_bytes += chunk.len();
            on_progress(received_bytes);
        };
        append_body(&response, part.size, &mut content, on_chunk).await.map_err(|error| match error {
            StreamError::Interrupted => DownloadError::Interrupted { file: part.path.clone() },
            StreamError::TooLarge => DownloadError::TooLarge { file: part.path.clone() },
        })?;
        Ok(content)
    }
}

/// Requests `url`. `file_name` identifies it in errors.
async fn fetch_file(
    url: &str,
    file_name: &str,
    timeout: Option<&AbortSignal>,
) -> Result<Response, DownloadError> {
    // The HTTP cache would store a corrupt response before its checksum is verified.
    let request = Request::get(url).cache(RequestCache::NoStore).abort_signal(timeout);
    let response = request.send().await.map_err(|_| DownloadError::Unreachable { file: file_name.into() })?;
    if !response.ok() {
        return Err(DownloadError::HttpStatus { file: file_name.into(), status: response.status() });
    }
    Ok(response)
}
