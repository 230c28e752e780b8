//! Parity of the Chinese tokenizer and detector with the Python reference.

use margin_checker::tagger::detector::Detector;
use margin_infer::InstructionSet;
use margin_text::chinese::split_units;

use crate::read_pack;
use crate::reference::{ReferenceSentence, assert_probabilities_match};
use crate::support::parse_json_lines;

const FIXTURES: &str = include_str!("../../parity/zh-sentences.jsonl");

#[test]
fn units_and_token_ids_match_the_reference() {
    let detector = Detector::load(&mut read_pack("zh-detector"), InstructionSet::detect_fastest()).unwrap();
    for sentence in parse_json_lines::<ReferenceSentence>(FIXTURES) {
        let units: Vec<_> = split_units(&sentence.text).into_iter().map(|unit| unit.text).collect();
        assert_eq!(units, sentence.words);
        let encoded = detector.encode(units.iter().map(|unit| (unit.as_str(), 0))).unwrap();
        assert_eq!(encoded, sentence.encoded, "{}", sentence.text);
    }
}

#[test]
fn tag_probabilities_match_the_reference() {
    assert_probabilities_match("zh-detector", FIXTURES);
}
