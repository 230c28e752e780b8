//! Everything that a pipeline needs to process one passage.

use anyhow::Result;
use margin_types::{Settings, System};

use crate::cache::{CacheKey, PassageCache, Stage};
use crate::passage::PassageInput;
use crate::tagger::network::InferenceMode;
use crate::tagger::rules::TagRules;
use crate::tagger::{ErrorPrediction, Tagger};

/// A passage, with the settings and the shared resources that it is checked with.
#[derive(Clone, Copy)]
pub struct PassageContext<'a> {
    pub input: &'a PassageInput,
    pub settings: &'a Settings,
    pub inference_mode: InferenceMode,
    pub tagger: &'a dyn Tagger,
    pub cache: &'a PassageCache,
}

impl<'a> PassageContext<'a> {
    pub fn new(
        input: &'a PassageInput,
        settings: &'a Settings,
        tagger: &'a dyn Tagger,
        cache: &'a PassageCache,
    ) -> Self {
        // Relative to the corrector's run time, early exit saves too little to justify any loss of accuracy.
        let inference_mode =
            if settings.system == System::Detector { InferenceMode::EarlyExit } else { InferenceMode::Full };
        Self { input, settings, inference_mode, tagger, cache }
    }

    /// Returns the error prediction for each slot of the passage, from one uncached forward pass.
    pub fn predict_errors(&self, rules: &dyn TagRules) -> Result<Vec<ErrorPrediction>> {
        let words = self.input.to_model_words();
        let slots = self.tagger.predict(&words, &rules.get_token_type_ids(&words), self.inference_mode)?;
        Ok(slots.iter().map(ErrorPrediction::from_slot).collect())
    }

    pub fn create_tagging_key(&self) -> CacheKey {
        self.create_cache_key(Stage::Tagging)
    }

    pub fn create_correction_key(&self) -> CacheKey {
        self.create_cache_key(Stage::Correction {
            system: self.settings.system,
            has_semantic_filter: self.settings.uses_semantic_filter,
        })
    }

    pub fn create_cache_key(&self, stage: Stage) -> CacheKey {
        CacheKey { input: self.input.clone(), inference_mode: self.inference_mode, stage }
    }
}
