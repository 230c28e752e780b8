//! Implementations of `Tagger` that need no weights.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex};

use anyhow::Result;
use margin_checker::tagger::network::InferenceMode;
use margin_checker::tagger::tags::{EditTag, ErrorType, SlotPrediction};
use margin_checker::tagger::{MAX_INPUT_WORDS, Tagger};

/// The error probability of a slot without tags.
const BASE_ERROR_PROBABILITY: f32 = 0.01;
/// Stands for the end slot in a script.
const END_SLOT: &str = "$";

/// The prediction for one slot.
struct ScriptedSlot {
    edits: Vec<(EditTag, f32)>,
    insertions: Vec<(String, f32)>,
    error_probability: Option<f32>,
    error_type: ErrorType,
}

static CORRECT_SLOT: ScriptedSlot = ScriptedSlot::new();

impl ScriptedSlot {
    const fn new() -> Self {
        Self { edits: vec![], insertions: vec![], error_probability: None, error_type: ErrorType::Other }
    }

    /// Parses annotations in the syntax of `ScriptedTagger::new`.
    fn parse<'a>(annotations: impl Iterator<Item = &'a str>) -> Self {
        let mut slot = Self::new();
        for annotation in annotations {
            if let Some(type_name) = annotation.strip_prefix('#') {
                slot.error_type = serde_json::from_value(type_name.into()).unwrap();
            } else if let Some(probability) = annotation.strip_prefix('!') {
                slot.error_probability = Some(probability.parse().unwrap());
            } else {
                let (tag, probability) = annotation.split_once('@').unwrap_or((annotation, "0.95"));
                let probability = probability.parse().unwrap();
                match tag.strip_prefix('+') {
                    Some(phrase) => slot.insertions.push((phrase.replace('_', " "), probability)),
                    None => slot.edits.push((EditTag::parse(tag).unwrap(), probability)),
                }
            }
        }
        slot
    }

    fn to_prediction(&self) -> SlotPrediction<'_> {
        let edit_probability: f32 = self.edits.iter().map(|(_, probability)| probability).sum();
        let insertion_probability: f32 = self.insertions.iter().map(|(_, probability)| probability).sum();
        let total_probability = (edit_probability + insertion_probability).clamp(BASE_ERROR_PROBABILITY, 1.0);
        SlotPrediction {
            edits: self.edits.iter().map(|(tag, probability)| (tag, *probability)).collect(),
            insertions: self
                .insertions
                .iter()
                .map(|(phrase, probability)| (phrase.as_str(), *probability))
                .collect(),
            error_probability: self.error_probability.unwrap_or(total_probability),
            error_type: self.error_type,
            is_insertion_likely: insertion_probability > edit_probability,
        }
    }
}

/// One call of `Tagger::predict`.
#[derive(Debug, PartialEq)]
pub struct ForwardPass {
    /// The words, joined with spaces.
    pub sentence: String,
    pub inference_mode: InferenceMode,
}

/// The forward passes of a `ScriptedTagger`, which remain accessible after a checker takes ownership of it.
#[derive(Clone, Default)]
pub struct PassLog(Arc<Mutex<Vec<ForwardPass>>>);

impl PassLog {
    /// Removes and returns the passes since the previous call.
    pub fn take_passes(&self) -> Vec<ForwardPass> {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}

/// Returns scripted predictions for the listed sentences, and no error for any other sentence.
pub struct ScriptedTagger {
    slots_by_sentence: HashMap<String, Vec<ScriptedSlot>>,
    pub pass_log: PassLog,
}

impl ScriptedTagger {
    /// Parses `script`. Each entry is a sentence of space-separated words, optionally followed by `$` for its end
    /// slot. A word may have annotations, each after a `|`:
    ///
    /// - `=has`, `DELETE` or another edit tag, or `+a_lot` for an insertion, with an optional probability (`@0.4`,
    ///   by default 0.95);
    /// - `#VERB:SVA` for the error type;
    /// - `!0.9` for the error probability, which defaults to the sum of the tags' probabilities.
    pub fn new(script: &[&str]) -> Self {
        let mut slots_by_sentence = HashMap::new();
        for entry in script {
            let mut words = Vec::new();
            let mut slots = Vec::new();
            for annotated_word in entry.split(' ') {
                let mut parts = annotated_word.split('|');
                words.extend(parts.next().filter(|word| *word != END_SLOT));
                slots.push(ScriptedSlot::parse(parts));
            }
            slots_by_sentence.insert(words.join(" "), slots);
        }
        Self { slots_by_sentence, pass_log: PassLog::default() }
    }
}

impl Tagger for ScriptedTagger {
    fn predict(
        &self,
        words: &[&str],
        token_type_ids: &[u8],
        inference_mode: InferenceMode,
    ) -> Result<Vec<SlotPrediction<'_>>> {
        assert_valid_input(words, token_type_ids);
        let sentence = words.join(" ");
        let slots = self.slots_by_sentence.get(&sentence).map_or(&[][..], Vec::as_slice);
        self.pass_log.0.lock().unwrap().push(ForwardPass { sentence, inference_mode });
        Ok((0..=words.len()).map(|index| slots.get(index).unwrap_or(&CORRECT_SLOT).to_prediction()).collect())
    }

    fn embed(&self, words: &[&str]) -> Result<Vec<Vec<f32>>> {
        Ok(create_constant_embeddings(words))
    }
}

/// Returns pseudo-random predictions that are a function of the input, so that repeated passes agree.
pub struct RandomTagger {
    error_slots: Vec<ScriptedSlot>,
}

impl RandomTagger {
    /// One in this many slots has an error.
    const ERROR_INTERVAL: usize = 6;

    /// `annotations` lists the possible predictions for an error, separated by spaces, in the script syntax.
    pub fn new(annotations: &str) -> Self {
        Self {
            error_slots: annotations.split(' ').map(|slot| ScriptedSlot::parse(slot.split('|'))).collect(),
        }
    }
}

impl Tagger for RandomTagger {
    fn predict(
        &self,
        words: &[&str],
        token_type_ids: &[u8],
        _inference_mode: InferenceMode,
    ) -> Result<Vec<SlotPrediction<'_>>> {
        assert_valid_input(words, token_type_ids);
        // A prediction depends only on the word and its predecessor, so that iterative tagging often converges.
        let predict_slot = |index: usize| {
            let mut hasher = DefaultHasher::new();
            words[index.saturating_sub(1)..words.len().min(index + 1)].hash(&mut hasher);
            let choice = hasher.finish() as usize % (Self::ERROR_INTERVAL * self.error_slots.len());
            self.error_slots.get(choice).unwrap_or(&CORRECT_SLOT).to_prediction()
        };
        Ok((0..=words.len()).map(predict_slot).collect())
    }

    fn embed(&self, words: &[&str]) -> Result<Vec<Vec<f32>>> {
        Ok(create_constant_embeddings(words))
    }
}

fn assert_valid_input(words: &[&str], token_type_ids: &[u8]) {
    assert!(words.len() <= MAX_INPUT_WORDS, "words.len() ({}) exceeds MAX_INPUT_WORDS", words.len());
    assert_eq!(words.len(), token_type_ids.len());
}

/// All words get the same embedding, so only the rules of the semantic filter reject a replacement.
fn create_constant_embeddings(words: &[&str]) -> Vec<Vec<f32>> {
    vec![vec![1.0]; words.len()]
}
