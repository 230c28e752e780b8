//! Embeds the Fluent files of every directory in `messages`, so that adding a locale takes only a new directory.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn list_sorted_paths(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=messages");
    let mut entries = Vec::new();
    for directory in list_sorted_paths(&std::path::absolute("messages")?)?.iter().filter(|path| path.is_dir())
    {
        let tag = directory.file_name().expect("a directory entry has a name");
        let sources: Vec<String> = list_sorted_paths(directory)?
            .iter()
            .filter(|path| path.extension().is_some_and(|extension| extension == "ftl"))
            .map(|path| format!("include_str!({path:?}), \"\\n\""))
            .collect();
        entries.push(format!("({tag:?}, concat!({}))", sources.join(", ")));
    }
    let output_directory = env::var("OUT_DIR").expect("Cargo sets OUT_DIR for build scripts");
    fs::write(Path::new(&output_directory).join("files.rs"), format!("&[{}]", entries.join(", ")))
}
