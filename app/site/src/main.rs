//! Builds the static site into `dist/`, and serves it. It needs no tool but the Rust toolchain.

mod build;
mod file_manifest;
mod pages;
mod pretrained;
mod serve;
mod wasm;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo site")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Take pretrained models from this directory's subdirectories, and not from the Hugging Face hub
    #[arg(long = "models", global = true, value_name = "DIRECTORY")]
    models_directory: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Build the site into dist/
    Build {
        /// Build the site even if the hub does not give a model; the features that need it will not work
        #[arg(long)]
        allow_missing_packs: bool,
    },
    /// Build the site, then serve it on this computer
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
}

fn get_repository_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("CARGO_MANIFEST_DIR is <root>/app/site")
}

fn main() -> Result<()> {
    let Arguments { command, models_directory } = Arguments::parse();
    let dist_directory = get_repository_root().join("dist");
    let allow_missing_packs = match command {
        Command::Build { allow_missing_packs } => allow_missing_packs,
        Command::Serve { .. } => true,
    };
    build::build_site(&dist_directory)?;
    pretrained::add_pretrained_packs(&dist_directory, models_directory.as_deref(), allow_missing_packs)?;
    file_manifest::write_file_manifest(&dist_directory)?;
    match command {
        Command::Build { .. } => Ok(()),
        Command::Serve { port } => serve::serve_directory(&dist_directory, port),
    }
}
