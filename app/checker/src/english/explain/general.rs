//! The explanations that hold for any edit of a kind, for edits that match no specific rule.

use margin_text::english::lexicon::PartOfSpeech;
use margin_text::english::word_classes::{WordClass, get_word_class};
use margin_text::word::is_punctuation;
use margin_types::{ErrorKind, GrammarRule, Language, message};

use super::EditContext;
use crate::english::syntax::{Tag, Token};
use crate::explanation::{Explanation, explain};
use crate::tagger::tags::ErrorType;

/// Explains `edit` by the class of the words that change.
pub fn explain_generally(edit: &EditContext) -> Explanation {
    let (old, new) = (&edit.old, &edit.new);
    let phrase = edit.quote_context(2);
    let words = edit.iter_old().chain(edit.iter_new().map(Token::lowercase));
    let has_only = |classes: &[WordClass]| {
        words.clone().all(|word| get_word_class(word).is_some_and(|class| classes.contains(&class)))
    };
    let inflection = edit
        .find_inflection(PartOfSpeech::Verb)
        .filter(|inflection| words.clone().count() <= 3 && !inflection.token.tag().is_noun());
    let has_that = words.clone().any(|word| word == "that");
    let is_determiner = edit.iter_old().all(|word| {
        matches!(get_word_class(word), Some(WordClass::Article | WordClass::Determiner | WordClass::Pronoun))
    }) && edit.iter_new().any(|token| token.tag() == Tag::Determiner)
        && edit.next().is_some_and(|token| token.find_head_noun().is_some());
    if has_only(&[WordClass::Article]) {
        explain!("article", phrase)
    } else if has_only(&[WordClass::Article, WordClass::Determiner]) && !new.is_empty()
        || is_determiner && edit.as_substitution().is_some()
    {
        explain!("determiner", phrase)
    } else if has_only(&[WordClass::Preposition]) && edit.error_type != ErrorType::VerbForm {
        if new.is_empty() {
            explain!("preposition", "drop", old, phrase)
        } else {
            explain!("preposition", phrase)
        }
    } else if has_only(&[WordClass::Pronoun])
        && !(has_that && (old.is_empty() || new.is_empty()))
        && !new.is_empty()
    {
        explain!("pronoun", phrase)
    } else if has_only(&[WordClass::Conjunction]) {
        explain!("linking-word", phrase)
    } else if inflection.is_some()
        || has_only(&[WordClass::Auxiliary])
            && edit.error_type.is_verbal()
            && edit.error_type != ErrorType::Verb
            && !new.is_empty()
    {
        if edit.error_type == ErrorType::Tense {
            explain!("verb-tense", phrase)
        } else {
            explain!("verb-form", phrase)
        }
    } else if old.is_empty() {
        explain!("missing-word", new, phrase)
    } else if is_punctuation(new) {
        explain!("extra-word", old = old.trim_matches(|character: char| !character.is_alphanumeric()))
    } else {
        explain!("word-choice", old, new, phrase)
    }
}

/// Explains a span that is flagged without a correction.
pub fn explain_flagged_span(error_type: ErrorType, is_insertion_likely: bool) -> Explanation {
    let kind = match error_type {
        ErrorType::Conj => ErrorKind::LinkingWord,
        ErrorType::Det => ErrorKind::Determiner,
        ErrorType::Prep => ErrorKind::Preposition,
        ErrorType::Pron => ErrorKind::Pronoun,
        ErrorType::Punct => ErrorKind::Punctuation,
        _ if is_insertion_likely => ErrorKind::MissingWord,
        ErrorType::Morph => ErrorKind::WordForm,
        ErrorType::NounNumber => ErrorKind::NounNumber,
        ErrorType::Possessive => ErrorKind::Apostrophe,
        ErrorType::Orth | ErrorType::Spell => ErrorKind::Spelling,
        ErrorType::VerbForm => ErrorKind::VerbForm,
        ErrorType::Agreement => ErrorKind::Agreement,
        ErrorType::Tense => ErrorKind::VerbTense,
        ErrorType::WordOrder => ErrorKind::WordOrder,
        ErrorType::Verb | ErrorType::Other => ErrorKind::WordChoice,
    };
    let rule = GrammarRule::from_kind(Language::English, kind);
    let advice = match kind {
        ErrorKind::Punctuation if is_insertion_likely => message!("unsure-mark-missing"),
        _ if is_insertion_likely => message!("unsure-word-missing"),
        ErrorKind::WordChoice => message!("unsure-wording"),
        _ => rule.hint(),
    };
    Explanation::new(rule, message!("unsure").append(advice))
}
