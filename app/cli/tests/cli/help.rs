//! Snapshots of every command's `--help`. clap derives flags from field names, so these catch a rename that
//! changes the command line. Run with `UPDATE_SNAPSHOTS=1` to rewrite them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;

/// Returns the names in the `Commands:` section of `help_text`, except clap's built-in `help`.
fn parse_subcommand_names(help_text: &str) -> Vec<&str> {
    help_text
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .map_while(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect()
}

/// Adds the help of the command at `command_path` and of all its subcommands, keyed by snapshot file name.
fn collect_help_texts(command_path: &[&str], help_texts: &mut BTreeMap<String, String>) {
    let result = cargo_bin_cmd!("margin").args(command_path).arg("--help").assert().success();
    let help_text = String::from_utf8(result.get_output().stdout.clone()).unwrap();
    for name in parse_subcommand_names(&help_text) {
        collect_help_texts(&[command_path, &[name]].concat(), help_texts);
    }
    let file_stem = [&["margin"], command_path].concat().join("-");
    help_texts.insert(format!("{file_stem}.txt"), help_text);
}

#[test]
fn help_of_every_command_matches_its_snapshot() {
    let snapshot_directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots/help");
    let mut help_texts = BTreeMap::new();
    collect_help_texts(&[], &mut help_texts);

    if std::env::var_os("UPDATE_SNAPSHOTS").is_some_and(|value| value == "1") {
        fs::remove_dir_all(&snapshot_directory).unwrap();
        fs::create_dir(&snapshot_directory).unwrap();
        for (file_name, help_text) in &help_texts {
            fs::write(snapshot_directory.join(file_name), help_text).unwrap();
        }
    }

    let mut snapshot_names: Vec<String> = fs::read_dir(&snapshot_directory)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    snapshot_names.sort();
    assert_eq!(Vec::from_iter(help_texts.keys().cloned()), snapshot_names, "the set of commands changed");
    for (file_name, actual) in &help_texts {
        let expected = fs::read_to_string(snapshot_directory.join(file_name)).unwrap();
        assert!(
            *actual == expected,
            "the help differs from {file_name}; if that is intended, run with UPDATE_SNAPSHOTS=1\n{actual}"
        );
    }
}
