//! Parses a text into a `Document` for the English checker.

use margin_types::{Language, Settings};

use super::abbreviations::expand_abbreviations;
use super::capitals::{convert_to_sentence_case, find_span, is_all_caps_sentence};
use super::language_detection::LanguageCounts;
use super::protection::protect_words;
use super::sentences::split_sentences_with_names;
use super::word_classes::{WordClass, get_word_class};
use super::{Lexicon, names, split_words};
use crate::document::{Document, build_passages};
use crate::script::Script;
use crate::word::{Word, count_line_breaks};

/// Tokenizes `text`, splits it into passages, and protects the words that must not be edited.
pub fn parse_document(text: String, settings: &Settings, lexicon: &Lexicon) -> Document {
    let mut words = expand_abbreviations(dehyphenate_words(&text, split_words(&text), lexicon), lexicon);
    let sentences = split_sentences_with_names(&text, &words, |word| names::is_name(word, lexicon));
    let detect_language = |words: &[Word]| LanguageCounts::from_words(words, lexicon).detect_language();
    let passages = build_passages(&sentences, &words, Language::English, settings, detect_language);
    for sentence in &sentences {
        let sentence_words = &mut words[sentence.word_range.clone()];
        if is_all_caps_sentence(&text[find_span(sentence_words)]) {
            convert_to_sentence_case(sentence_words, lexicon);
        }
    }
    protect_words(&mut words, settings, lexicon);
    let apostrophe = if text.matches('’').count() > text.matches('\'').count() { "’" } else { "'" };
    Document { language: Language::English, text, words, passages, apostrophe, script: Script::default() }
}

/// Merges the parts of each word that was hyphenated at a line end: `inter-⏎esting` in a PDF, or `inter- esting` in
/// text copied from one.
fn dehyphenate_words(text: &str, words: Vec<Word>, lexicon: &Lexicon) -> Vec<Word> {
    let mut merged: Vec<Word> = Vec::with_capacity(words.len());
    for word in words {
        if let [.., head, hyphen] = merged.as_mut_slice()
            && hyphen.text == "-"
            && head.span.end == hyphen.span.start
            && is_hyphenation(&head.text, &text[hyphen.span.end..word.span.start], &word.text, lexicon)
        {
            head.text += &word.text;
            head.span.end = word.span.end;
            merged.pop();
        } else {
            merged.push(word);
        }
    }
    merged
}

/// Whether `head`, a hyphen, `gap` and `tail` are one word.
fn is_hyphenation(head: &str, gap: &str, tail: &str, lexicon: &Lexicon) -> bool {
    let is_same_case = !tail.starts_with(char::is_uppercase) || !head.contains(char::is_lowercase);
    let head = head.to_lowercase();
    let tail = tail.to_lowercase();
    // Before a function word, the hyphen is a dash or a suspended hyphen: `pre- and post-war`.
    let is_spaced_hyphenation = gap == " "
        && head.len() > 1
        && get_word_class(&tail).is_none_or(|class| class == WordClass::Auxiliary);
    is_same_case
        && (count_line_breaks(gap) == 1 || is_spaced_hyphenation)
        && lexicon.get_count(&(head + &tail)).is_some()
}
