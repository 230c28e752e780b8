//! Parity of the English detector with the Python reference.

use margin_checker::tagger::detector::EncodedSentence;
use margin_checker::tagger::network::InferenceMode;
use margin_text::english::split_words;

use super::{DETECTOR, get_lexicon};
use crate::reference::{ReferenceSentence, assert_probabilities_match};
use crate::support::parse_json_lines;

const FIXTURES: &str = include_str!("../../parity/sentences.jsonl");

fn encode_words<'a>(words: impl Iterator<Item = &'a str>) -> EncodedSentence {
    DETECTOR.encode(words.map(|word| (word, get_lexicon().compute_token_type_id(word)))).unwrap()
}

#[test]
fn words_token_ids_and_token_type_ids_match_the_reference() {
    for sentence in parse_json_lines::<ReferenceSentence>(FIXTURES) {
        let words: Vec<_> = split_words(&sentence.text).into_iter().map(|word| word.text).collect();
        assert_eq!(words, sentence.words);
        assert_eq!(encode_words(words.iter().map(String::as_str)), sentence.encoded, "{}", sentence.text);
    }
}

#[test]
fn tag_probabilities_match_the_reference() {
    assert_probabilities_match("en-detector", FIXTURES);
}

#[test]
fn early_exit_passes_only_probable_errors_to_the_upper_layers() {
    let list_active_words = |text: &'static str| {
        let sentence = encode_words(text.split(' '));
        let active_flags = DETECTOR
            .network
            .run(&sentence, InferenceMode::EarlyExit, |heads| Ok(heads.tags.is_some()))
            .unwrap();
        text.split(' ')
            .zip(active_flags)
            .filter_map(|(word, is_active)| is_active.then_some(word))
            .collect::<Vec<_>>()
    };
    assert_eq!(list_active_words("Thank you for your letter ."), [""; 0]);
    let words = list_active_words("My brother have lived in this town for ten years .");
    assert!(words.contains(&"have") && words.len() < 4, "{words:?}");
}
