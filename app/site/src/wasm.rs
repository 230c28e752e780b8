//! Compiles the wasm modules, and generates their JavaScript bindings.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::get_repository_root;

const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Writes the engine worker, the file worker and the page to `output_directory`, each with its bindings.
pub fn build_wasm_modules(output_directory: &Path) -> Result<()> {
    build_engine_variants(output_directory)?;
    let file_worker_path = compile_package("margin-file-worker", "")?;
    run_wasm_bindgen(&file_worker_path, "file-worker", Bindgen::new().no_modules(true)?, output_directory)?;
    let page_path = compile_package("margin-web", "")?;
    run_wasm_bindgen(&page_path, "page", Bindgen::new().web(true)?, output_directory)
}

/// Builds the engine worker with and without relaxed SIMD, since a module that contains those instructions fails to
/// load in a browser that lacks them.
fn build_engine_variants(output_directory: &Path) -> Result<()> {
    for (output_name, features) in [("engine-simd128", ""), ("engine-relaxed", "relaxed-simd")] {
        let wasm_path = compile_package("margin-engine-worker", features)?;
        run_wasm_bindgen(&wasm_path, output_name, Bindgen::new().no_modules(true)?, output_directory)?;
    }
    Ok(())
}

/// Compiles `package`, and returns the path of its wasm module.
fn compile_package(package: &str, features: &str) -> Result<PathBuf> {
    let status = Command::new("cargo")
        .current_dir(get_repository_root())
        .args(["build", "--locked", "--profile", "wasm", "--target", WASM_TARGET, "--target-dir", "target"])
        .args(["--package", package, "--features", features])
        .status()?;
    ensure!(status.success(), "cargo build of {package} with features {features:?} failed ({status})");
    Ok(get_repository_root().join(format!("target/{WASM_TARGET}/wasm/{package}.wasm")))
}

fn run_wasm_bindgen(
    wasm_path: &Path,
    output_name: &str,
    bindgen: &mut Bindgen,
    output_directory: &Path,
) -> Result<()> {
    bindgen
        .input_path(wasm_path)
        .out_name(output_name)
        .typescript(false)
        .remove_name_section(true)
        .generate(output_directory)
}
