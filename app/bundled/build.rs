//! Verifies the checksum of every part of every pack in `public/packs`, and generates the table that embeds them.

use std::path::Path;
use std::{env, fs};

use margin_pack::{MANIFEST_FILE_NAME, Manifest};

const PACKS_DIRECTORY: &str = "../../public/packs";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={PACKS_DIRECTORY}");
    let mut file_expressions = String::new();
    for entry in fs::read_dir(PACKS_DIRECTORY)? {
        let entry = entry?;
        let pack_directory = entry.path();
        let pack_name = entry.file_name();
        for file in Manifest::parse(&fs::read(pack_directory.join(MANIFEST_FILE_NAME))?)?.files {
            let mut part_expressions = String::new();
            for part in &file.parts {
                let path = std::path::absolute(pack_directory.join(&part.path))?;
                part.verify(&fs::read(&path)?)?;
                part_expressions += &format!("include_bytes!({path:?}),");
            }
            file_expressions += &format!(
                "EmbeddedFile {{ pack_name: {pack_name:?}, file_name: {:?}, parts: &[{part_expressions}] }},",
                file.name
            );
        }
    }
    let output_path = Path::new(&env::var("OUT_DIR")?).join("embedded_files.rs");
    Ok(fs::write(output_path, format!("&[{file_expressions}]"))?)
}
