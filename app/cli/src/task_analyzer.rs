//! Analyzes essays against a task, as the page's Task tab does.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use margin_semantics::{AnalysisCache, Encoder, EssayInput, SimilarityScorer, select_encoder_pack};
use margin_text::english::Lexicon;
use margin_types::PretrainedPack;
use margin_types::semantics::{EssayAnalysis, Task};

use crate::packs::PackOptions;
use crate::pretrained::PretrainedOptions;

/// Loads an encoder only when an essay needs it. Threads can share it.
pub struct TaskAnalyzer<'a> {
    pretrained: &'a PretrainedOptions,
    lexicon: Lexicon,
    encoders: BTreeMap<PretrainedPack, Encoder>,
}

impl<'a> TaskAnalyzer<'a> {
    pub fn new(packs: &PackOptions, pretrained: &'a PretrainedOptions) -> Result<Self> {
        Ok(Self { pretrained, lexicon: packs.load_lexicon()?, encoders: BTreeMap::new() })
    }

    /// Loads the encoders that analyzing each of `essay_texts` against `task` needs.
    pub fn load_encoders(&mut self, essay_texts: &[&str], task: &Task) -> Result<()> {
        let encoder_packs = essay_texts.iter().map(|text| select_pack(text, task, &self.lexicon));
        let missing_packs = encoder_packs.filter(|pack| !self.encoders.contains_key(pack)).collect();
        self.encoders.extend(self.pretrained.load_encoders(missing_packs)?);
        Ok(())
    }

    /// Fails if `load_encoders` has not loaded the encoder that `text` and `task` need.
    pub fn analyze_essay(&self, text: &str, task: &Task) -> Result<EssayAnalysis> {
        let encoder_pack = select_pack(text, task, &self.lexicon);
        let encoder = (self.encoders.get(&encoder_pack))
            .with_context(|| format!("the pack {} is not loaded", encoder_pack.directory_name()))?;
        let scorer = SimilarityScorer { encoder, lexicon: &self.lexicon };
        scorer.analyze_essay(
            EssayInput { text, task, marks: &[] },
            None,
            &mut AnalysisCache::default(),
            || (),
        )
    }
}

fn select_pack(text: &str, task: &Task, lexicon: &Lexicon) -> PretrainedPack {
    select_encoder_pack(&[text, &task.prompt, &task.key_points], lexicon)
}
