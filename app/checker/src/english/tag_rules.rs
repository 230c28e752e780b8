//! The English rules for applying tags: casing, inflection, names and articles.

use margin_text::english::lexicon::Form;
use margin_text::english::{Lexicon, PartOfSpeech, Transform, articles, names};

use super::edit_filter;
use crate::tagger::rules::{RequiredForm, TagRules, TagThresholds};

/// Absence from the lexicon is independent evidence of an error, so both thresholds are lower by this amount.
const MISSPELLING_DISCOUNT: f32 = 0.2;

/// Whether the result of `transform` on the unlisted `word` must compete with the spelling candidates. Every short
/// adjective has generated forms in -er and -est, which many misspellings equal: `onest` is no form of `one`.
pub fn needs_spelling_ranker(transform: Transform, word: &str, lexicon: &Lexicon) -> bool {
    let is_adjective_form = || {
        lexicon
            .get_paradigms(&word.to_lowercase())
            .all(|paradigm| paradigm.part_of_speech == PartOfSpeech::Adjective)
    };
    transform == Transform::Spell || transform == Transform::Inflect(Form::Base) && is_adjective_form()
}

impl TagRules for Lexicon {
    fn is_replacement_allowed(&self, original: &str, replacement: &[String]) -> bool {
        edit_filter::is_replacement_allowed(original, replacement, self)
    }

    fn get_token_type_ids(&self, words: &[&str]) -> Vec<u8> {
        words.iter().map(|word| self.compute_token_type_id(word)).collect()
    }

    fn apply_transform(&self, transform: Transform, word: &str) -> Vec<Vec<String>> {
        // `SpellingRanker` corrects these words, in context.
        if self.is_unknown(word) && needs_spelling_ranker(transform, word, self) {
            return vec![];
        }
        transform.apply(word, self)
    }

    fn adjust_thresholds(&self, word: &str, thresholds: TagThresholds) -> TagThresholds {
        if !self.is_misspelled(word) || names::is_possible_name(word, self) {
            return thresholds;
        }
        TagThresholds {
            min_tag_probability: thresholds.min_tag_probability - MISSPELLING_DISCOUNT,
            min_flag_probability: thresholds.min_flag_probability - MISSPELLING_DISCOUNT,
        }
    }

    /// Excludes names and the spellings that are rare in the training data, for which the model overpredicts errors.
    fn is_flaggable(&self, word: &str) -> bool {
        !names::is_possible_name(word, self)
            && !edit_filter::is_compound(word, self)
            && !self.is_rare(word)
            && !self.dialects.has_variant(word)
    }

    fn find_required_form(&self, word: &str, next_word: &str, is_first_word: bool) -> Option<RequiredForm> {
        // Inside a sentence, a capital A is not an article: vitamin A.
        let article =
            articles::correct_article(word, next_word, self).filter(|_| is_first_word || word != "A")?;
        Some(RequiredForm { word: article, confidence: articles::CONFIDENCE })
    }
}
