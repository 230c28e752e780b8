//! Helpers and fixtures that several test modules share.

use std::fs;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

/// Three sentences: one with two edits, one with two annotators, and one with no error.
pub const GOLD_M2: &str = "S She have a apple .
A 1 2|||R:VERB:SVA|||has|||REQUIRED|||-NONE-|||0
A 2 3|||R:DET|||an|||REQUIRED|||-NONE-|||0

S It 's late , we left .
A 3 5|||R:PUNCT|||. We|||REQUIRED|||-NONE-|||0
A 2 3|||UNK|||late|||REQUIRED|||-NONE-|||0
A 3 4|||R:PUNCT|||;|||REQUIRED|||-NONE-|||1

S We like tea .
A -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0
";

/// A paraphrase, a negation and an unrelated pair.
pub const RATED_PAIRS_TSV: &str = "a\tb\tscore\n\
    The bus was late.\tThe bus was delayed.\t5\n\
    The bus was late.\tThe bus was not late.\t2\n\
    The bus was late.\tShe collects \"rare\" stamps.\t0\n";

/// A temporary working directory for the command.
pub struct TestDirectory(TempDir);

impl TestDirectory {
    /// Creates a directory with `files`, each a name and its content.
    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        let directory = TempDir::new().unwrap();
        for (file_name, content) in files {
            fs::write(directory.path().join(file_name), content).unwrap();
        }
        Self(directory)
    }

    /// Runs `margin` here, with `arguments` split at spaces.
    pub fn run_margin(&self, arguments: &str, stdin: &str) -> Assert {
        cargo_bin_cmd!("margin")
            .current_dir(self.0.path())
            .args(arguments.split(' '))
            .write_stdin(stdin)
            .assert()
    }

    pub fn read_file(&self, relative_path: &str) -> String {
        fs::read_to_string(self.0.path().join(relative_path)).unwrap()
    }
}

/// Runs `margin` in an empty directory.
pub fn run_margin(arguments: &str, stdin: &str) -> Assert {
    TestDirectory::with_files(&[]).run_margin(arguments, stdin)
}

/// Runs `margin` in an empty directory, asserts success, and returns its standard output.
pub fn capture_stdout(arguments: &str, stdin: &str) -> String {
    get_stdout(&run_margin(arguments, stdin).success()).into()
}

/// Runs a `margin compare` command, and parses its scores.
pub fn capture_scores(arguments: &str, stdin: &str) -> Vec<f32> {
    capture_stdout(arguments, stdin).lines().map(|line| line.parse().unwrap()).collect()
}

pub fn get_stdout(result: &Assert) -> &str {
    std::str::from_utf8(&result.get_output().stdout).unwrap()
}

pub fn get_stderr(result: &Assert) -> &str {
    std::str::from_utf8(&result.get_output().stderr).unwrap()
}

#[track_caller]
pub fn assert_stderr_contains(result: &Assert, expected: &str) {
    let stderr = get_stderr(result);
    assert!(stderr.contains(expected), "expected {expected:?} in {stderr:?}");
}

pub fn parse_json_lines(result: &Assert) -> Vec<Value> {
    get_stdout(result).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Splits standard output into rows of cells, without the header row.
pub fn parse_tsv_rows(result: &Assert) -> Vec<Vec<&str>> {
    get_stdout(result).lines().skip(1).map(|row| row.split('\t').collect()).collect()
}

/// Encodes `text` as little-endian UTF-16 with a byte order mark.
pub fn encode_utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Creates an English `source` and the system outputs `a`, `b` and `c`, with varied line endings and encodings.
pub fn create_english_ensemble_files() -> TestDirectory {
    TestDirectory::with_files(&[
        ("source", b"She have a apple .\nWe like  tea .\nHe go home .\n"),
        ("a", b"She has a apple .\r\nWe like tea .\r\nHe goes home .\r\n\r\n"),
        ("b", b"She has an apple .\nWe likes tea .\n\n"),
        ("c", b"\xef\xbb\xbfShe have an apples .\nWe like tea .\nHe go to home ."),
    ])
}

/// Creates a Chinese `source`, its `spaced` variant, and the system outputs `a`, `b` and `c`.
pub fn create_chinese_ensemble_files() -> TestDirectory {
    TestDirectory::with_files(&[
        ("source", "我每天在学效看 NBA 比塞。\n".as_bytes()),
        ("spaced", "我 每 天 在 学 效 看 NBA 比 塞 。\n".as_bytes()),
        ("a", "我每天在学校看NBA比塞。\n".as_bytes()),
        ("b", "我 每 天 在 学 校 看 NBA 比 赛 。\n".as_bytes()),
        ("c", "我每天再学效看NBA比赛。\n".as_bytes()),
    ])
}
