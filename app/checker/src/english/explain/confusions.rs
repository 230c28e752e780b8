//! Explains the substitution of a word that learners often confuse with another, by the meanings of both.

use margin_types::{Message, message};

use super::EditContext;
use crate::explanation::{Explanation, explain};

/// Sets of words that look or sound alike. The message `meaning-of` defines each word.
const SIMILAR_FORM_SETS: &str = "loose lose,weather whether,affect effect,quite quiet,were where,whole hole,know now,\
    though thought through,form from,of off,price prize,hear here,piece peace,accept except,feel fell,whose who's,\
    staff stuff,live leave,dessert desert,clothes cloth,sometime sometimes,specially especially,later late,hard hardly,\
    witch which,sit seat,write right,week weak,buy by,new knew";

/// Sets of words with related meanings. The message `meaning-of` defines each word.
const SIMILAR_MEANING_SETS: &str = "job work,trip travel journey,fun funny,lend borrow,come go,bring take,learn teach,\
    hope wish,watch see look,hear listen,live stay,win earn,remember remind,rob steal,lose miss,know meet,\
    opportunity possibility,convenient comfortable,economic economical,actual current,actually currently,\
    raise rise,house home,story history,tall high,last latest,sensible sensitive,wear use";

pub fn explain_confusion(edit: &EditContext) -> Option<Explanation> {
    let old = edit.old.to_lowercase();
    let new = edit.new.to_lowercase();
    let is_in_set =
        |set: &str| set.split(' ').any(|word| word == old) && set.split(' ').any(|word| word == new);
    let contrast = contrast_meanings(&old, &new);
    if is_in_set("their there they're") {
        Some(explain!("their-or-there", contrast))
    } else if is_in_set("its it's") {
        Some(explain!("its-or-it-is", contrast))
    } else if is_in_set("your you're") {
        Some(explain!("your-or-you-are", contrast))
    } else if is_in_set("to too two") {
        Some(explain!("to-or-too", contrast))
    } else if is_in_set("then than") {
        Some(explain!("then-or-than", contrast))
    } else {
        let (old, new) = find_lemmas_in_set(edit, SIMILAR_FORM_SETS)?;
        Some(explain!("similar-words", contrast = contrast_meanings(old, new)))
    }
}

pub fn explain_similar_meanings(edit: &EditContext) -> Option<Explanation> {
    let (old, new) = find_lemmas_in_set(edit, SIMILAR_MEANING_SETS)?;
    Some(explain!("similar-meanings", contrast = contrast_meanings(old, new)))
}

/// Returns the two entries of one of the comma-separated `sets` that the old and the new word are forms of.
fn find_lemmas_in_set(edit: &EditContext, sets: &'static str) -> Option<(&'static str, &'static str)> {
    let old = edit.old.to_lowercase();
    let new = edit.new.to_lowercase();
    // Two forms of one lemma differ in inflection, not in meaning.
    if edit.lexicon.is_unknown(&old) || edit.lexicon.get_lemmas(&old)[0] == edit.lexicon.get_lemmas(&new)[0] {
        return None;
    }
    sets.split(',').find_map(|set| {
        let find_entry = |word: &str| {
            let mut entries = set.split_whitespace();
            let exact_entry = entries.clone().find(|entry| *entry == word);
            exact_entry.or_else(|| entries.find(|entry| edit.lexicon.get_lemmas(word)[0] == *entry))
        };
        find_entry(&old).zip(find_entry(&new)).filter(|(old_entry, new_entry)| old_entry != new_entry)
    })
}

/// Returns the meanings of both words, which `meaning-of` must define.
pub fn contrast_meanings(old: &str, new: &str) -> Message {
    let describe_meaning = |word: &str| message!("meaning-of", word = word.replace('\'', "-"));
    message!("contrast", old, new, old_meaning = describe_meaning(old), new_meaning = describe_meaning(new))
}

#[cfg(test)]
mod tests {
    use margin_locale::Locale;

    use super::*;

    #[test]
    fn every_listed_word_has_a_meaning_in_every_locale() {
        let words =
            [SIMILAR_FORM_SETS, SIMILAR_MEANING_SETS].into_iter().flat_map(|sets| sets.split([',', ' ']));
        for word in words.filter(|word| !word.is_empty()) {
            for locale in Locale::all() {
                let format_meaning = |word: &str| locale.format_message(&message!("meaning-of", word));
                assert_ne!(format_meaning(&word.replace('\'', "-")), format_meaning("unlisted"), "{word}");
            }
        }
    }
}
