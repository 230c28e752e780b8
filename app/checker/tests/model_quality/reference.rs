//! Compares a detector with the Python reference. `margin-export parity` writes the fixtures.

use std::collections::HashMap;

use margin_checker::tagger::detector::{Detector, EncodedSentence};
use margin_checker::tagger::network::{HeadProbabilities, InferenceMode};
use margin_infer::InstructionSet;
use serde::Deserialize;

use crate::read_pack;
use crate::support::parse_json_lines;

/// The reference probability from which a label counts as confident.
const CONFIDENT_PROBABILITY: f32 = 0.7;

#[derive(Deserialize)]
pub struct ReferenceSentence {
    pub text: String,
    pub words: Vec<String>,
    #[serde(flatten)]
    pub encoded: EncodedSentence,
    /// The most probable label and its probability, by head name and slot.
    #[serde(rename = "best")]
    top_labels: HashMap<String, Vec<(usize, f32)>>,
}

/// Returns the probabilities by head name, or `None` after an early exit.
fn copy_probabilities(heads: HeadProbabilities) -> anyhow::Result<Option<HashMap<&'static str, Vec<f32>>>> {
    Ok(heads.tags.map(|[edit, insert]| {
        HashMap::from([
            ("edit", edit.to_vec()),
            ("insert", insert.to_vec()),
            ("kind", heads.error_types.to_vec()),
        ])
    }))
}

/// Asserts that the detector in `pack_name` reproduces the probabilities in `fixtures` within quantization error, on
/// every instruction set, with and without early exit.
pub fn assert_probabilities_match(pack_name: &str, fixtures: &str) {
    for instruction_set in InstructionSet::detect_available() {
        let detector = Detector::load(&mut read_pack(pack_name), instruction_set).unwrap();
        for inference_mode in [InferenceMode::Full, InferenceMode::EarlyExit] {
            let mut absolute_errors = Vec::new();
            let mut confident_tag_count = 0;
            let mut exited_tag_count = 0;
            for ReferenceSentence { text, encoded, top_labels, .. } in parse_json_lines(fixtures) {
                let slots = detector.network.run(&encoded, inference_mode, copy_probabilities).unwrap();
                for (slot_index, heads) in slots.into_iter().enumerate() {
                    assert!(heads.is_some() || inference_mode == InferenceMode::EarlyExit);
                    for head_name in ["edit", "insert", "kind"] {
                        let (label, expected) = top_labels[head_name][slot_index];
                        let is_confident_tag = label > 0 && expected >= CONFIDENT_PROBABILITY;
                        confident_tag_count += usize::from(is_confident_tag);
                        exited_tag_count += usize::from(is_confident_tag && heads.is_none());
                        // After an early exit, each head predicts label 0.
                        let actual =
                            heads.as_ref().map_or(f32::from(label == 0), |heads| heads[head_name][label]);
                        assert!(
                            expected < CONFIDENT_PROBABILITY || actual > 0.5 || heads.is_none(),
                            "{instruction_set:?} predicts a different {head_name} label in {text:?}"
                        );
                        absolute_errors.push((actual - expected).abs());
                    }
                }
            }
            assert!(
                exited_tag_count * 30 < confident_tag_count,
                "{exited_tag_count} of {confident_tag_count} confident tags are at slots that exit early"
            );
            let mean_error = absolute_errors.iter().sum::<f32>() / absolute_errors.len() as f32;
            assert!(mean_error < 0.015, "{instruction_set:?}: {mean_error}");
        }
    }
}
