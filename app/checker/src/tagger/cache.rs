//! Memoizes the forward passes for one passage.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;

use super::Tagger;
use super::network::InferenceMode;
use super::rules::TagRules;
use super::tags::SlotPrediction;

/// The prediction for each slot of a sentence.
pub type SlotPredictions<'a> = Rc<[SlotPrediction<'a>]>;

/// A tagger bound to one language's rules, which runs the model once for each distinct sentence.
///
/// It has no eviction: it lives for one passage, whose edited versions are requested many times.
pub struct CachedTagger<'a> {
    tagger: &'a dyn Tagger,
    pub rules: &'a dyn TagRules,
    inference_mode: InferenceMode,
    predictions_by_sentence: RefCell<HashMap<String, SlotPredictions<'a>>>,
}

impl<'a> CachedTagger<'a> {
    pub fn new(tagger: &'a dyn Tagger, rules: &'a dyn TagRules, inference_mode: InferenceMode) -> Self {
        Self { tagger, rules, inference_mode, predictions_by_sentence: RefCell::default() }
    }

    pub fn predict(&self, words: &[&str]) -> Result<SlotPredictions<'a>> {
        let sentence = words.join(" ");
        if let Some(slots) = self.predictions_by_sentence.borrow().get(&sentence) {
            return Ok(slots.clone());
        }
        let token_type_ids = self.rules.get_token_type_ids(words);
        let slots: SlotPredictions = self.tagger.predict(words, &token_type_ids, self.inference_mode)?.into();
        self.predictions_by_sentence.borrow_mut().insert(sentence, slots.clone());
        Ok(slots)
    }
}
