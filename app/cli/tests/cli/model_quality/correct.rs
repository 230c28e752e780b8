//! The text that `margin correct` writes.

use crate::support::{TestDirectory, run_margin};

#[test]
fn line_endings_and_spacing_are_preserved() {
    run_margin("correct -", "She have a apple.\r\n\r\n  It is  fine.\nI dont know.")
        .success()
        .stdout("She has an apple.\r\n\r\n  It is  fine.\nI don't know.\n");
}

#[test]
fn each_line_is_corrected_in_its_detected_language() {
    run_margin("correct -", "我去学效上课。\r\n\nWe ate a egg.")
        .success()
        .stdout("我去学校上课。\r\n\nWe ate an egg.\n");
}

#[test]
fn tokenized_input_gives_tokenized_output() {
    run_margin("correct --tokenized --system detector -", "I dont know .\n\nIt 's a egg .\n")
        .success()
        .stdout("I do n't know .\n\nIt 's an egg .\n");
    run_margin("correct --tokenized -", "我 看 N B A 比 塞 。").success().stdout("我 看 N B A 比 赛 。\n");
}

#[test]
fn the_dialect_and_the_dictionary_apply() {
    TestDirectory::with_files(&[("words", b"Skool\r\n")])
        .run_margin("correct --dialect british --dictionary words -", "I like the color of my skool.")
        .stdout("I like the colour of my skool.\n");
}

#[test]
fn code_blocks_are_preserved_and_documents_are_converted_to_text() {
    let markdown = "She have a cat.\n\n```python\nprint(i,j)\nimport os,sys\n```\n";
    let corrected_markdown = markdown.replace("have", "has");
    let directory = TestDirectory::with_files(&[
        ("code.md", markdown.as_bytes()),
        ("code.txt", markdown.as_bytes()),
        ("page.html", b"<style>a,b{}</style><p>She <b>have</b> a cat.</p>"),
        ("essay.docx", &margin_files::build_docx("She have a cat.", &[]).unwrap()),
    ]);
    for (file_name, expected) in [
        ("code.md", corrected_markdown.as_str()),
        ("code.txt", corrected_markdown.as_str()),
        ("page.html", "She has a cat.\n"),
        ("essay.docx", "She has a cat.\n"),
    ] {
        directory
            .run_margin(&format!("correct --system detector {file_name}"), "")
            .success()
            .stdout(expected.to_string());
    }
}
