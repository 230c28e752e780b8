//! Expands abbreviations that end in a period, which the models would take for the end of a sentence.

use super::casing::match_case;
use super::word_classes::get_word_class;
use super::{Lexicon, names};
use crate::word::{Attachment, Word, WordKind};

/// Whitespace-separated `abbreviation:expansion` pairs.
const EXPANSIONS: &str = "abbr:abbreviation addr:address adj:adjective adv:adverb approx:about appt:appointment \
    apt:apartment assn:association asst:assistant ave:avenue avg:average bldg:building blvd:boulevard \
    capt:Captain ch:chapter corp:corporation dept:department esp:especially est:established excl:excluding \
    ext:extension ft:feet govt:government hr:hour hrs:hours incl:including info:information intl:international \
    max:maximum min:minimum mins:minutes misc:various natl:national orig:original oz:ounces para:paragraph \
    pop:population qty:quantity rd:road ref:reference sec:second sgt:Sergeant sq:square tbsp:tablespoons \
    tel:telephone temp:temperature tsp:teaspoons univ:university wk:week yr:year yrs:years";
/// The maximum length of an abbreviation that is not in `EXPANSIONS`.
const MAX_UNLISTED_ABBREVIATION_BYTES: usize = 5;

/// Replaces the text of each abbreviation in `words` with its expansion, and protects it from edits. The period is
/// merged into the abbreviation's span, unless it also ends the sentence.
pub(super) fn expand_abbreviations(words: Vec<Word>, lexicon: &Lexicon) -> Vec<Word> {
    let mut expanded: Vec<Word> = Vec::with_capacity(words.len());
    let mut words = words.into_iter().peekable();
    while let Some(current) = words.next() {
        let Some(word) =
            expanded.last_mut().filter(|word| current.text == "." && word.span.end == current.span.start)
        else {
            expanded.push(current);
            continue;
        };
        let period = current;
        let next = words
            .peek()
            .filter(|next| next.span.start > period.span.end || next.attachment == Attachment::Left);
        let is_mid_sentence = next.is_some_and(|next| {
            next.text.starts_with(|first: char| {
                first.is_lowercase() || first.is_numeric() || ",;:".contains(first)
            })
        });
        let Some(expansion) = find_expansion(word, is_mid_sentence, lexicon) else {
            expanded.push(period);
            continue;
        };
        word.text = match_case(&word.text, &expansion);
        word.kind = WordKind::Foreign;
        if is_mid_sentence || next.is_some_and(|next| names::is_name(&next.text, lexicon)) {
            word.span.end = period.span.end;
        } else {
            expanded.push(period);
        }
    }
    expanded
}

/// Returns the expansion of `word`, which precedes a period. An unlisted abbreviation, or one that is also a word, is
/// expanded only if the sentence continues after the period (`is_mid_sentence`).
fn find_expansion(word: &Word, is_mid_sentence: bool, lexicon: &Lexicon) -> Option<String> {
    if word.kind != WordKind::Prose || word.text.len() < 2 {
        return None;
    }
    let lowercase = word.text.to_lowercase();
    let mut entries = EXPANSIONS.split_whitespace().filter_map(|entry| entry.split_once(':'));
    if let Some((_, expansion)) = entries.find(|(abbreviation, _)| *abbreviation == lowercase) {
        return (is_mid_sentence || lexicon.is_unknown(&lowercase)).then(|| expansion.into());
    }
    let is_candidate = is_mid_sentence
        && lowercase.len() <= MAX_UNLISTED_ABBREVIATION_BYTES
        && lowercase == word.text
        && lexicon.is_unknown(&lowercase)
        && get_word_class(&lowercase).is_none()
        && lexicon.speller.get_known_corrections(&lowercase).is_empty();
    let expansion = is_candidate.then(|| lexicon.speller.find_expansion(&lowercase))??;
    let lacks_vowels = !lowercase.chars().skip(1).any(|character| "aeiou".contains(character));
    (lacks_vowels || expansion.starts_with(&lowercase)).then(|| expansion.into())
}
