//! Recognizes dialogue tags, such as "he said".

use super::word_classes::{WordClass, get_word_class, is_in_word_list};
use crate::word::is_punctuation;

const REPORTING_VERBS: &str = "said says asked asks replied replies answered answers added cried shouted shouts \
    whispered whispers explained explains muttered yelled called told exclaimed continued repeated sighed";
const MAX_SPEAKER_WORDS: usize = 3;

/// Returns the number of `words` up to and including a reporting verb, or `None` unless only a speaker precedes it.
pub fn count_dialogue_tag_words<'a>(words: impl Iterator<Item = &'a str>) -> Option<usize> {
    let is_speaker_or_verb = |word: &&str| {
        let class = get_word_class(&word.to_lowercase());
        !is_punctuation(word)
            && !matches!(class, Some(WordClass::Conjunction | WordClass::Auxiliary | WordClass::Preposition))
    };
    let mut candidates = words.take(MAX_SPEAKER_WORDS + 1).take_while(is_speaker_or_verb);
    candidates.position(|word| is_in_word_list(REPORTING_VERBS, word)).map(|index| index + 1)
}
