//! Explains misspellings, by the spelling rule that they break or else by the letters that differ.

use margin_text::english::spelling::compute_edit_distance;

use margin_text::english::word_classes::get_word_class;

use super::spelling_patterns::{LetterChange, explain_pattern, is_vowel};
use super::word_forms::is_listed_family;
use super::{EditContext, MIN_EXPLAINED_CONFIDENCE};
use crate::english::syntax::ErrorCategory;
use crate::explanation::{Explanation, explain};
use crate::tagger::tags::ErrorType;

/// The largest edit distance at which two words are explained by their letters.
const MAX_SPELLING_DISTANCE: usize = 3;
/// Two words of at most this length that differ by one letter are seldom of one family: `thing` and `think`.
const MAX_SHORT_WORD_LENGTH: usize = 5;
/// Pairs of endings that are pronounced alike.
const SIMILAR_ENDINGS: [(&str, &str); 11] = [
    ("able", "ible"),
    ("ability", "ibility"),
    ("ant", "ent"),
    ("antly", "ently"),
    ("ance", "ence"),
    ("tion", "sion"),
    ("er", "or"),
    ("er", "ar"),
    ("ary", "ery"),
    ("ary", "ory"),
    ("cial", "tial"),
];
const SUFFIXES: [&str; 11] = ["ing", "ed", "est", "er", "es", "s", "ly", "ment", "ness", "ful", "less"];

/// Returns the misspelled word and its correction, both in lower case.
fn get_misspelling<'a>(edit: &'a EditContext) -> Option<(&'a str, &'a str)> {
    let (old_word, token) = edit.as_substitution()?;
    // A misspelled stem of a contraction, as in `hasen't`, may also be another word.
    (edit.lexicon.is_unknown(old_word)
        && token.next().is_none_or(|next| next.lowercase() != "n't")
        && old_word.is_ascii()
        && token.text().is_ascii())
    .then(|| (old_word, token.lowercase()))
}

/// Explains a misspelling at the joint of a stem and a regular suffix.
pub fn explain_ending(edit: &EditContext) -> Option<Explanation> {
    let (old_word, new) = get_misspelling(edit)?;
    if let Some(base) = old_word.strip_suffix("ly").filter(|base| base.ends_with("le"))
        && base.strip_suffix('e') == new.strip_suffix('y')
    {
        return Some(explain!("ending-ly", "le", base, new));
    }
    if let Some(stem) = new.strip_suffix("ful")
        && old_word == format!("{stem}full")
    {
        return Some(explain!("ending-ful", new));
    }
    SUFFIXES.iter().find_map(|&ending| {
        let old_stem = old_word.strip_suffix(ending)?;
        let new_stem = new.strip_suffix(ending)?;
        list_bases(edit, new, new_stem, ending)
            .into_iter()
            .find_map(|base| explain_joint(&base, old_stem, new_stem, ending))
    })
}

/// Returns the words that `word` may be formed from with `ending`.
fn list_bases(edit: &EditContext, word: &str, stem: &str, ending: &str) -> Vec<String> {
    let lemmas = edit.lexicon.get_lemmas(word).into_iter().filter(|lemma| *lemma != word).map(String::from);
    let is_derivational = matches!(ending, "ly" | "ment" | "ness" | "ful" | "less");
    let derivation_bases = [Some(stem.to_string()), stem.strip_suffix('i').map(|start| format!("{start}y"))];
    let is_base = |base: &String| {
        is_derivational && base.len() > 2 && edit.lexicon.get_paradigms(base).next().is_some()
    };
    lemmas.chain(derivation_bases.into_iter().flatten().filter(is_base)).collect()
}

/// Explains that `base` becomes `new_stem`, not `old_stem`, before `ending`.
fn explain_joint(base: &str, old_stem: &str, new_stem: &str, ending: &str) -> Option<Explanation> {
    let last_letter = base.chars().next_back()?;
    let shortened = &base[..base.len() - last_letter.len_utf8()];
    let doubled = format!("{base}{last_letter}");
    let new = format!("{new_stem}{ending}");
    let is_vowel_ending = ending.starts_with(is_vowel);
    let follows_vowel = shortened.ends_with(is_vowel);
    let is_variant_stem = [shortened, base, &doubled].contains(&old_stem)
        || old_stem.strip_suffix(['i', 'e']) == Some(base)
        || old_stem.strip_suffix('i') == Some(shortened);
    if !is_variant_stem {
        return None;
    }
    Some(match last_letter {
        'y' if !follows_vowel
            && (new_stem == format!("{shortened}i") || new_stem == format!("{shortened}ie")) =>
        {
            explain!("y-before-ending", base, new)
        }
        'y' if new_stem == base && ending == "ing" => explain!("y-before-ending", "ing", base, new),
        'y' if new_stem == base && follows_vowel => explain!("y-before-ending", "vowel", base, new),
        'e' if new_stem == shortened && ending == "ing" => explain!("e-before-ending", base, new),
        'e' if new_stem == base && !is_vowel_ending && ending != "s" && old_stem == shortened => {
            explain!("e-before-ending", "keep", base, ending, new)
        }
        _ if new_stem == base && ending == "ly" => explain!("ending-ly", base, new),
        _ if new_stem == doubled && is_vowel_ending && last_letter == 'l' => {
            explain!("doubling-before-ending", "l", base, new)
        }
        _ if new_stem == doubled && is_vowel_ending => explain!("doubling-before-ending", base, ending, new),
        _ if new_stem == base && old_stem == doubled && is_vowel_ending => {
            explain!("doubling-before-ending", "single", base, ending, new)
        }
        _ => return None,
    })
}

/// Explains a listed word that differs from an unrelated one by a letter, or that the detector takes for a misspelling.
pub fn explain_typo(edit: &EditContext) -> Option<Explanation> {
    let (old_word, token) = edit.as_substitution()?;
    let new_word = token.lowercase();
    let distance = compute_edit_distance(old_word, new_word);
    let max_distance = if edit.error_type == ErrorType::Spell {
        (old_word.len() / 3).clamp(1, MAX_SPELLING_DISTANCE)
    } else {
        1
    };
    let is_related = is_listed_family(old_word, new_word)
        || !edit.lexicon.find_shared_paradigms(old_word, new_word).is_empty()
        || [old_word, new_word].iter().all(|word| get_word_class(word).is_some())
        || edit.is_predicted(ErrorCategory::PartOfSpeech) && old_word.len() > MAX_SHORT_WORD_LENGTH;
    (distance <= max_distance
        && !is_related
        && old_word.len() + new_word.len() > 2
        && !token.is_punctuation())
    .then(|| explain!("similar-words", "slip", old = edit.old, new = edit.new))
}

/// Explains a word that is in no list.
pub fn explain_misspelling(edit: &EditContext) -> Option<Explanation> {
    let (old_word, new_word) = get_misspelling(edit)?;
    let new = &edit.new;

    if let Some(explanation) = explain_double_letters(old_word, new_word, new)
        .or_else(|| explain_similar_ending(old_word, new_word, new))
    {
        return Some(explanation);
    }
    let change = LetterChange::new(old_word, new_word);
    let (old_letters, letters) = (change.old_letters, change.letters());
    let marked = change.mark_letters();
    Some(match (old_letters, letters) {
        ("ei", "ie") => explain!("ie-or-ei", new),
        _ if change.is_in_group("ei") && new_word.contains("cei") => explain!("ie-or-ei", "after-c", new),
        ("ie", "ei") => explain!("ie-or-ei", "exception", new),
        _ if letters.len().max(old_letters.len()) > MAX_SPELLING_DISTANCE => {
            explain!("spelling", old = edit.old, new)
        }
        _ if edit.confidence >= MIN_EXPLAINED_CONFIDENCE
            && let Some(explanation) = explain_pattern(&change, new, edit.lexicon) =>
        {
            explanation
        }
        ("", _) => explain!("spelling", "missing", new, letters, marked),
        (_, "") => explain!("spelling", "extra", new, letters = old_letters),
        _ => explain!("spelling", "letters", new, letters, old_letters, marked),
    })
}

/// Explains two spellings that differ only in which consonants are doubled.
fn explain_double_letters(old_word: &str, new_word: &str, new: &str) -> Option<Explanation> {
    let list_runs = |word| Vec::from_iter(str::as_bytes(word).chunk_by(|left, right| left == right));
    let (old_runs, new_runs) = (list_runs(old_word), list_runs(new_word));
    if !old_runs.iter().map(|run| run[0]).eq(new_runs.iter().map(|run| run[0])) {
        return None;
    }
    let changed_runs = new_runs.iter().zip(&old_runs).filter(|(new_run, old_run)| new_run != old_run);
    let letters: Vec<String> =
        changed_runs.map(|(run, _)| run.iter().map(|&byte| char::from(byte)).collect()).collect();
    Some(match &letters[..] {
        [letter] if letter.len() == 1 => explain!("double-letters", "single", new, letter),
        [letters] if letters.starts_with(is_vowel) => return None,
        [letters] => explain!("double-letters", new, letters),
        _ => explain!("double-letters", "several", new, letters = letters.join(" + ")),
    })
}

fn explain_similar_ending(old_word: &str, new_word: &str, new: &str) -> Option<Explanation> {
    let mut pairs = SIMILAR_ENDINGS.iter().flat_map(|&(first, second)| [(first, second), (second, first)]);
    let get_stem =
        |word: &str, ending: &str| Some(word.trim_end_matches('s').strip_suffix(ending)?.to_string());
    let (old_ending, ending) = pairs.find(|(old_ending, ending)| {
        get_stem(old_word, old_ending).is_some_and(|stem| Some(stem) == get_stem(new_word, ending))
    })?;
    Some(explain!("similar-endings", new, ending, old_ending))
}
