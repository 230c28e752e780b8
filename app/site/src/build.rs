//! Assembles `dist/` from the wasm modules, the scripts and stylesheets, `index.html` and `public/`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use margin_pack::{MANIFEST_FILE_NAME, Manifest, Pack, deflate};

use crate::file_manifest::{build_precache_manifest, hash_directory, list_files};
use crate::get_repository_root;
use crate::pages::write_pages;
use crate::wasm::build_wasm_modules;

/// Assets that are copied unchanged.
const STATIC_ASSETS: [&str; 4] =
    ["app/web/start.js", "app/web/style.css", "app/web/pages.css", "app/web/widget.css"];
/// The directory of `public/` that is served among the assets, so that lessons always match the rule catalogue, and
/// are in the precache and in SCORM packages.
const LESSON_DIRECTORY: &str = "lessons";
/// Prepended to every script that loads a wasm module.
const WASM_LOADER: &str = "app/engine-worker/wasm-loader.js";

/// Replaces `dist_directory` with the site, except for its pretrained packs and its file manifest.
pub fn build_site(dist_directory: &Path) -> Result<()> {
    let staging_directory = get_repository_root().join("target/site");
    stage_assets(&staging_directory)?;

    // The asset directory is named by its content hash, so that a browser never mixes files of two releases.
    let asset_directory_name = format!("app-{}", hash_directory(&staging_directory)?);
    recreate_directory(dist_directory)?;
    copy_public_files(dist_directory)?;
    copy_assets(&staging_directory, &dist_directory.join(&asset_directory_name))?;

    let read_with_asset_urls = |paths: &[&str]| {
        anyhow::Ok(concatenate_sources(paths)?.replace("\"app/", &format!("\"{asset_directory_name}/")))
    };
    write_pages(&read_with_asset_urls(&["index.html"])?, dist_directory)?;

    // The function scope keeps the widget's declarations out of the host page's globals.
    let widget_script = read_with_asset_urls(&["app/web/editors.js", "app/web/margin.js"])?;
    fs::write(dist_directory.join("margin.js"), format!("(() => {{\n{widget_script}}})();\n"))?;

    // The service worker is written last, since its precache manifest lists the files above.
    let service_worker_script = build_precache_manifest(dist_directory)?
        + &concatenate_sources(&[WASM_LOADER])?
        + &read_with_asset_urls(&["app/web/offline.js"])?;
    Ok(fs::write(dist_directory.join("offline.js"), service_worker_script)?)
}

/// Replaces `staging_directory` with the wasm modules, scripts, stylesheets and lessons.
fn stage_assets(staging_directory: &Path) -> Result<()> {
    recreate_directory(staging_directory)?;
    build_wasm_modules(staging_directory)?;
    for asset in STATIC_ASSETS {
        let source_path = get_repository_root().join(asset);
        let file_name = source_path.file_name().expect("each of STATIC_ASSETS ends in a file name");
        fs::copy(&source_path, staging_directory.join(file_name))
            .with_context(|| format!("cannot copy {asset}"))?;
    }
    copy_assets(
        &get_repository_root().join("public").join(LESSON_DIRECTORY),
        &staging_directory.join(LESSON_DIRECTORY),
    )?;
    // Scripts are concatenated, since each import would cost a request at every startup.
    let host_script = concatenate_sources(&[WASM_LOADER, "app/web/clicks.js", "app/web/host.js"])?;
    fs::write(staging_directory.join("host.js"), host_script)?;
    let worker_script = concatenate_sources(&[WASM_LOADER, "app/engine-worker/worker.js"])?;
    Ok(fs::write(staging_directory.join("worker.js"), worker_script)?)
}

/// Reads and concatenates text files. `paths` are relative to the repository root.
fn concatenate_sources(paths: &[&str]) -> Result<String> {
    let read_source = |path: &&str| {
        fs::read_to_string(get_repository_root().join(path)).with_context(|| format!("cannot read {path}"))
    };
    paths.iter().map(read_source).collect()
}

fn recreate_directory(directory: &Path) -> Result<()> {
    if directory.exists() {
        fs::remove_dir_all(directory)?;
    }
    Ok(fs::create_dir_all(directory)?)
}

/// Copies `public/` to `dist_directory`. Packs are verified and compressed on the way.
fn copy_public_files(dist_directory: &Path) -> Result<()> {
    let public_directory = get_repository_root().join("public");
    for source_path in list_files(&public_directory)? {
        let relative_path = source_path.strip_prefix(&public_directory)?;
        let output_path = dist_directory.join(relative_path);
        if relative_path.ends_with(MANIFEST_FILE_NAME) {
            let license = Manifest::parse(&fs::read(&source_path)?)?.license;
            Pack::read(&source_path.with_file_name(""))?
                .write_deflated(&output_path.with_file_name(""), &license)?;
        } else if !relative_path.starts_with("packs") && !relative_path.starts_with(LESSON_DIRECTORY) {
            fs::copy(&source_path, output_path)?;
        }
    }
    Ok(())
}

/// Copies a directory of assets, with each wasm module compressed. `wasm-loader.js` decompresses them.
fn copy_assets(source_directory: &Path, output_directory: &Path) -> Result<()> {
    for source_path in list_files(source_directory)? {
        let mut output_path = output_directory.join(source_path.strip_prefix(source_directory)?);
        let mut content = fs::read(&source_path)?;
        if source_path.extension().is_some_and(|extension| extension == "wasm") {
            output_path.add_extension("z");
            content = deflate(&content);
        }
        fs::create_dir_all(output_path.parent().expect("output_path is inside output_directory"))?;
        fs::write(output_path, content)?;
    }
    Ok(())
}
