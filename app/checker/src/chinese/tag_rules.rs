//! The Chinese rules for applying tags.

use margin_text::chinese::lexicon::Lexicon;
use margin_text::chinese::tokenizer::{EDITABLE_PUNCTUATION, is_han_unit};

use crate::tagger::rules::TagRules;

impl TagRules for Lexicon {
    /// Allows only Chinese characters and Chinese punctuation.
    fn is_replacement_allowed(&self, _original: &str, replacement: &[String]) -> bool {
        replacement.iter().all(|unit| is_han_unit(unit) || EDITABLE_PUNCTUATION.contains(unit))
    }
}
