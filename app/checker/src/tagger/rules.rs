//! The language-specific rules and the thresholds that govern how tags are applied.

use margin_text::english::Transform;

#[derive(Clone, Copy)]
pub struct TagThresholds {
    /// The probability from which a tag is applied.
    pub min_tag_probability: f32,
    /// The error probability from which a word without a correction is flagged.
    pub min_flag_probability: f32,
}

/// The form that a word must take because of the next word, such as `an` before a vowel.
pub struct RequiredForm {
    pub word: String,
    pub confidence: f32,
}

/// The rules of one language for applying tags. The defaults suit a language without case or inflection.
pub trait TagRules {
    /// Whether `replacement` may replace `original`, whatever the tag's probability. `original` is empty for an
    /// insertion.
    fn is_replacement_allowed(&self, original: &str, replacement: &[String]) -> bool;

    /// Returns the model's token type id for each of `words`.
    fn get_token_type_ids(&self, words: &[&str]) -> Vec<u8> {
        vec![0; words.len()]
    }

    /// Returns the results of `transform` on `word`, best first.
    fn apply_transform(&self, _transform: Transform, _word: &str) -> Vec<Vec<String>> {
        vec![]
    }

    /// Returns the thresholds for `word`, given those of the selected sensitivity.
    fn adjust_thresholds(&self, _word: &str, thresholds: TagThresholds) -> TagThresholds {
        thresholds
    }

    /// Whether `word` may be flagged without a correction.
    fn is_flaggable(&self, _word: &str) -> bool {
        true
    }

    /// Returns the form that `word` must take before `next_word`, if it differs from `word`.
    fn find_required_form(
        &self,
        _word: &str,
        _next_word: &str,
        _is_first_word: bool,
    ) -> Option<RequiredForm> {
        None
    }

    /// Whether `word` is flagged at `error_probability` when it has no correction.
    fn should_flag(&self, word: &str, error_probability: f32, thresholds: TagThresholds) -> bool {
        error_probability >= self.adjust_thresholds(word, thresholds).min_flag_probability
            && self.is_flaggable(word)
    }
}
