//! The command does not overwrite its input, emit terminal escape sequences, or panic on a closed pipe.

use std::process::{Command, Stdio};

use crate::support::{TestDirectory, assert_stderr_contains, get_stderr, run_margin};

#[test]
fn an_output_path_that_is_an_input_is_rejected() {
    let directory = TestDirectory::with_files(&[("input", b"S Hello .\n")]);
    for arguments in
        ["eval input --save ./input", "prompts input --output input --endpoint llama.cpp --model m"]
    {
        assert_stderr_contains(
            &directory.run_margin(arguments, "").code(1),
            "would overwrite the input file",
        );
        assert_eq!(directory.read_file("input"), "S Hello .\n");
    }
}

#[test]
fn file_names_in_errors_contain_no_escape_sequences() {
    for command in ["check", "correct", "verify", "guess --endpoint llama.cpp --model m"] {
        let result = run_margin(&format!("{command} missing\u{1b}[2J.txt"), "").code(1);
        assert_stderr_contains(&result, "missing");
        assert!(!get_stderr(&result).contains('\u{1b}'), "{command}");
    }
}

#[test]
fn a_closed_standard_error_does_not_cause_a_panic() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = Command::new(env!("CARGO_BIN_EXE_margin"))
        .args(["check", "--system", "detector", "missing-1", "missing-2"])
        .stdout(Stdio::null())
        .stderr(writer)
        .status()
        .unwrap();
    assert_eq!(status.code(), Some(0));
}
