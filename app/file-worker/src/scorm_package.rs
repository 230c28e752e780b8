//! Builds a SCORM package from the files that the site serves.

use gloo_net::http::Request;
use margin_files::{ArchiveWriter, build_scorm_manifest};
use margin_types::files::SiteFile;
use margin_types::protocol::DownloadProgress;
use margin_types::protocol::files::ScormPackageOptions;
use margin_types::{Message, message};
use sha2::{Digest, Sha256};
use web_sys::RequestCache;

/// The page that becomes the package's `index.html`.
const LAUNCH_PAGE: &str = "embed.html";
const SITE_MANIFEST: &str = "files.json";

/// Returns the package as a zip archive.
pub async fn build_package(
    options: &ScormPackageOptions,
    on_progress: impl Fn(DownloadProgress),
) -> Result<Vec<u8>, Message> {
    let manifest_json = download_file(&options.site_url, SITE_MANIFEST).await?;
    let mut files: Vec<SiteFile> =
        serde_json::from_slice(&manifest_json).map_err(|_| describe_corrupt_file(SITE_MANIFEST))?;
    files.retain(|file| is_packaged(&file.path, &options.pack_names));
    let mut archive = ArchiveWriter::default();
    let mut archived_paths = Vec::new();
    let mut progress =
        DownloadProgress { received_bytes: 0, total_bytes: files.iter().map(|file| file.size).sum() };
    for SiteFile { mut path, size, sha256 } in files {
        let mut content = download_file(&options.site_url, &path).await?;
        if path == LAUNCH_PAGE {
            content = configure_launch_page(&String::from_utf8_lossy(&content), options)?.into();
            path = "index.html".into();
        } else if hex::encode(Sha256::digest(&content)) != sha256 {
            return Err(describe_corrupt_file(&path));
        }
        archive.add_file(&path, &content)?;
        archived_paths.push(path);
        progress.received_bytes += size;
        on_progress(progress);
    }
    archive.add_file("imsmanifest.xml", build_scorm_manifest(&options.title, &archived_paths).as_bytes())?;
    archive.finish()
}

fn is_packaged(path: &str, pack_names: &[String]) -> bool {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["packs", pack_name, ..] => pack_names.iter().any(|name| name == pack_name),
        [directory, _, ..] => directory.starts_with("app-"),
        _ => [LAUNCH_PAGE, "icon.svg"].contains(&path),
    }
}

/// Adds the package's settings to the `<body>` tag of `html`.
fn configure_launch_page(html: &str, options: &ScormPackageOptions) -> Result<String, Message> {
    // The checksum cannot be used, since some hosts inject a script into every page.
    if !html.contains("<body data-view") {
        return Err(describe_corrupt_file(LAUNCH_PAGE));
    }
    // Of two attributes with one name, the first applies. In a fragment, only `&` is special to HTML.
    let body_tag_start = format!(
        r#"<body data-view="scorm" data-assignment="{}" data-packs="{}" "#,
        options.assignment_fragment.replace('&', "&amp;"),
        options.pack_names.join(" ")
    );
    Ok(html.replacen("<body ", &body_tag_start, 1))
}

async fn download_file(site_url: &str, file: &str) -> Result<Vec<u8>, Message> {
    let request = Request::get(&format!("{site_url}{file}")).cache(RequestCache::NoStore);
    let response = request.send().await.map_err(|_| message!("download-offline", file))?;
    if !response.ok() {
        return Err(message!("download-refused", status = usize::from(response.status()), file));
    }
    response.binary().await.map_err(|_| message!("download-cut-off", file))
}

fn describe_corrupt_file(file: &str) -> Message {
    message!("download-damaged", file, detail = "SHA-256")
}
