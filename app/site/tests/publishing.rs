//! Tests the workflow that deploys the site, and the script that installs its Rust toolchain.

use std::process::Command;

const REPOSITORY_ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[test]
fn the_site_is_deployed_only_after_the_tests() {
    let workflow = include_str!("../../../.github/workflows/pages.yml");
    let steps = ["  test-and-build:", "run: scripts/test", "upload-pages-artifact", "needs: test-and-build"];
    assert!(steps.map(|step| workflow.find(step).expect(step)).is_sorted());
}

/// Runs `scripts/install-rust` with `rustc` and `rustup` stubbed by shell functions, and returns the calls to rustup.
fn list_rustup_calls(rustc_version: &str) -> String {
    let script = format!(
        r#"rustc() {{ echo "rustc {rustc_version} (0000 2026-01-01)"; }}
        rustup() {{ echo "rustup $*" >&2; echo wasm32-unknown-unknown; }}
        source scripts/install-rust"#
    );
    let output = Command::new("bash").args(["-euc", &script]).current_dir(REPOSITORY_ROOT).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn only_an_old_toolchain_is_updated() {
    assert!(list_rustup_calls("1.99.0").contains("rustup update"));
    assert!(!list_rustup_calls(concat!(env!("CARGO_PKG_RUST_VERSION"), ".0")).contains("rustup update"));
}
