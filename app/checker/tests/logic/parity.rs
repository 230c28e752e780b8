//! Parity of the word transforms with the Python reference. `margin-export parity` writes the fixture.

use std::collections::HashMap;

use margin_text::english::{Lexicon, Transform};
use margin_types::Language;
use serde::Deserialize;

use crate::fixtures::create_pack;
use crate::support::parse_json_lines;

#[derive(Deserialize)]
struct ReferenceTransforms {
    word: String,
    /// The best result of each transform tag, if it applies to `word`.
    #[serde(rename = "gives")]
    results_by_tag: HashMap<String, Option<Vec<String>>>,
}

#[test]
fn transforms_match_the_reference() {
    let lexicon = Lexicon::load(&mut create_pack(Language::English)).unwrap();
    let mut failures = Vec::new();
    for ReferenceTransforms { word, results_by_tag } in
        parse_json_lines(include_str!("../parity/transforms.jsonl"))
    {
        for (tag, expected) in results_by_tag {
            let actual = Transform::parse(&tag).unwrap().apply(&word, &lexicon).into_iter().next();
            if actual != expected {
                failures.push((tag, word.clone(), actual, expected));
            }
        }
    }
    assert_eq!(failures, []);
}
