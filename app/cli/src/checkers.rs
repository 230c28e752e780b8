//! One checker per language, loaded only if an input needs it.

use std::collections::BTreeMap;
use std::mem::ManuallyDrop;

use anyhow::Result;
use margin_checker::Checker;
use margin_types::{Language, Settings};

use crate::options::CheckerOptions;

pub struct CheckerSet<'a> {
    options: &'a CheckerOptions,
    pub settings: Settings,
    /// Never dropped: the checkers live until the process exits, which frees them faster than their destructors.
    checkers: ManuallyDrop<BTreeMap<Language, Checker>>,
}

impl<'a> CheckerSet<'a> {
    pub fn new(options: &'a CheckerOptions) -> Result<Self> {
        Ok(Self { options, settings: options.load_settings()?, checkers: ManuallyDrop::default() })
    }

    /// Loads the checkers that `texts` need, and at least one.
    ///
    /// Loading lazily inside a parallel loop could deadlock: a rayon thread that waits during the load may steal a
    /// task that waits for the same load.
    pub fn load_for_texts<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) -> Result<()> {
        for text in texts {
            if let Some(language) = self.settings.language.or_else(|| Language::detect_by_script(text)) {
                self.load_language(language)?;
            }
        }
        if self.checkers.is_empty() {
            self.load_language(self.settings.resolve_language(""))?;
        }
        Ok(())
    }

    fn load_language(&mut self, language: Language) -> Result<()> {
        if !self.checkers.contains_key(&language) {
            self.checkers.insert(language, self.options.load_checker(language, &[self.settings.system])?);
        }
        Ok(())
    }

    pub fn clear_caches(&self) {
        self.checkers.values().for_each(Checker::clear_cache);
    }

    /// Returns the checker for `text`, which must have been passed to [`Self::load_for_texts`]. A text with no
    /// alphabetic characters gets any loaded checker.
    pub fn select_checker(&self, text: &str) -> &Checker {
        self.checkers
            .get(&self.settings.resolve_language(text))
            .or_else(|| self.checkers.values().next())
            .expect("load_for_texts loads at least one checker")
    }
}
