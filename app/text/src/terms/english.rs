//! Assigns term roles to English words.

use std::ops::Range;

use super::TaggedWord;
use crate::english::Lexicon;
use crate::english::word_classes::{WordClass, get_word_class, is_in_word_list};
use crate::numbers;
use crate::term::TermRole;
use crate::word::{is_clitic, is_punctuation};

const NEGATORS: &str = "not n't no never none nobody nothing nowhere neither nor without cannot hardly barely \
    scarcely seldom rarely noone non dont doesnt didnt isnt arent wasnt werent cant couldnt wont wouldnt shouldnt \
    havent hasnt hadnt";
/// Lemmas that negate only before `to`.
const INFINITIVE_NEGATORS: [&str; 5] = ["fail", "refuse", "unable", "decline", "cease"];
/// A negator before one of these words is part of an idiom, and does not negate: `not only`, `no doubt`, `can't wait`.
const IDIOM_CONTINUATIONS: [&str; 8] = ["only", "just", "doubt", "matter", "wonder", "but", "wait", "sooner"];
/// Words outside the closed classes that are treated as function words.
const STOP_WORDS: &str = "very really quite too even ever yet longer just also there here at all so such more most \
    then able still actually particularly necessarily always";
const CLAUSE_PUNCTUATION: [char; 10] = [',', ';', ':', '(', ')', '.', '?', '!', '。', '、'];

/// Whether `word`, in any case, is an English negator.
pub fn is_negator_word(word: &str) -> bool {
    is_in_word_list(NEGATORS, word)
}

/// Tags `words[index]`, using its neighbors as context. `span` is copied to the result.
pub(super) fn tag_word(words: &[&str], index: usize, span: Range<usize>, lexicon: &Lexicon) -> TaggedWord {
    let get_lowercase = |index: usize| words.get(index).map(|word| word.to_lowercase()).unwrap_or_default();
    let lowercase = get_lowercase(index);
    let previous = get_lowercase(index.wrapping_sub(1));
    let next = get_lowercase(index + 1);
    let role = classify_role(&previous, &lowercase, &next, lexicon);
    TaggedWord { span, lowercase, role }
}

/// Returns the role of `word`. All three words are lowercase, and a missing neighbor is empty.
fn classify_role(previous: &str, word: &str, next: &str, lexicon: &Lexicon) -> TermRole {
    if is_punctuation(word) {
        return if word.contains(CLAUSE_PUNCTUATION) { TermRole::ClauseBoundary } else { TermRole::Function };
    }
    if is_negator_word(word) || next == "to" && INFINITIVE_NEGATORS.contains(&lexicon.get_lemmas(word)[0]) {
        let is_idiomatic = IDIOM_CONTINUATIONS.contains(&next)
            || word == "not" && previous == "or"
            || word == "no" && (is_punctuation(next) && next != "-" || next.starts_with(char::is_numeric));
        return if is_idiomatic { TermRole::Function } else { TermRole::Negator };
    }
    // `one` may be a pronoun, and `second` a unit of time.
    let is_numeral = match word {
        "one" => !is_in_word_list("no the this", previous),
        "second" => previous != "-" && numbers::parse_english_number(previous).is_none(),
        _ => true,
    };
    if is_numeral && let Some(value) = numbers::parse_english_number(word) {
        return TermRole::Number(value);
    }
    match get_word_class(word) {
        Some(WordClass::Conjunction) if !is_in_word_list("or than so", word) => TermRole::ClauseBoundary,
        Some(_) if is_in_word_list("which who", word) => TermRole::ClauseBoundary,
        None if !is_clitic(word) && !is_in_word_list(STOP_WORDS, word) && word != "one" => TermRole::Content,
        _ => TermRole::Function,
    }
}
