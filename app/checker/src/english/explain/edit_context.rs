//! An edit in its parsed, corrected sentence: what the explanation rules match on.

use std::ops::Range;

use margin_text::english::lexicon::{Form, PartOfSpeech};
use margin_text::english::word_classes::{WordClass, get_word_class, is_in_word_list};
use margin_text::english::{Lexicon, is_clitic};
use margin_text::word::{Attachment, is_punctuation};

use crate::english::syntax::{EditPrediction, ErrorCategory, ParsedSentence, SentenceAnalysis, Token};
use crate::tagger::Correction;
use crate::tagger::tags::ErrorType;

/// The probability from which a rule may rely on the classifier's category.
const MIN_CATEGORY_PROBABILITY: f32 = 0.5;
const MIN_TRUSTED_CONFIDENCE: f32 = 0.5;
/// A longer quotation is shortened to its first and last words.
const MAX_QUOTED_WORDS: usize = 7;
const SHORTENED_QUOTE_SIDE_WORDS: usize = 2;

/// A passage with its ordered corrections, and the analysis of their result.
pub struct CorrectedPassage<'a> {
    pub original_words: Vec<&'a str>,
    pub corrections: &'a [Correction],
    pub analysis: &'a SentenceAnalysis,
    pub lexicon: &'a Lexicon,
}

impl CorrectedPassage<'_> {
    /// Maps an index of the corrected sentence to the original words. Returns `None` for an inserted word.
    pub fn find_original_index(&self, corrected_index: usize) -> Option<usize> {
        let mut edits = self.corrections.iter().zip(&self.analysis.predictions);
        let Some((correction, EditPrediction { range, .. })) =
            edits.rfind(|(_, prediction)| prediction.range.start <= corrected_index)
        else {
            return Some(corrected_index);
        };
        match corrected_index.checked_sub(range.end) {
            Some(distance) => Some(correction.word_range.end + distance),
            None => correction.word_range.clone().nth(corrected_index - range.start),
        }
    }
}

/// A word that an edit replaces with another form of the same lemma.
#[derive(Clone, Copy)]
pub struct Inflection<'a> {
    /// The original form, in lower case.
    pub old_word: &'a str,
    pub token: Token<'a>,
    pub lemma: &'a str,
}

/// Consecutive corrections and the words between them, as one edit.
#[derive(Clone)]
pub struct EditContext<'a> {
    /// The original text, as shown to the learner.
    pub old: String,
    /// The corrected text, as shown to the learner.
    pub new: String,
    original_words: &'a [&'a str],
    /// The original words in lower case, separated by spaces.
    old_text: String,
    /// The corrected words in lower case, separated by spaces.
    new_text: String,
    pub sentence: &'a ParsedSentence,
    /// The indices of the corrected words in `sentence`.
    pub range: Range<usize>,
    /// The detector's error type for the first correction.
    pub error_type: ErrorType,
    /// The lowest confidence of the corrections.
    pub confidence: f32,
    pub lexicon: &'a Lexicon,
    predictions: &'a [EditPrediction],
    /// The predictions for all corrections of the passage.
    passage_predictions: &'a [EditPrediction],
}

impl<'a> EditContext<'a> {
    /// Merges the corrections at `indices`, which must not be empty.
    pub fn new(passage: &'a CorrectedPassage<'a>, indices: Range<usize>) -> Self {
        let corrections = &passage.corrections[indices.clone()];
        let predictions = &passage.analysis.predictions[indices];
        let last_index = corrections.len() - 1;
        let original_range = corrections[0].word_range.start..corrections[last_index].word_range.end;
        let empty_edit = Self {
            old: String::new(),
            new: String::new(),
            original_words: &[],
            old_text: String::new(),
            new_text: String::new(),
            sentence: &passage.analysis.sentence,
            range: 0..0,
            error_type: corrections[0].error_type,
            confidence: corrections.iter().map(|correction| correction.confidence).fold(1.0, f32::min),
            lexicon: passage.lexicon,
            predictions,
            passage_predictions: &passage.analysis.predictions,
        };
        let range = predictions[0].range.start..predictions[last_index].range.end;
        empty_edit.with_words(&passage.original_words[original_range], range)
    }

    fn with_words(self, original_words: &'a [&'a str], range: Range<usize>) -> Self {
        let new_words: Vec<&str> = self.sentence.iter_range(range.clone()).map(Token::text).collect();
        Self {
            old: format_words(original_words),
            new: format_words(&new_words),
            original_words,
            old_text: original_words.join(" ").to_lowercase(),
            new_text: new_words.join(" ").to_lowercase(),
            range,
            ..self
        }
    }

    /// Removes the words at either end that change at most in case.
    pub fn trim(self) -> Self {
        let is_unchanged = |(old_word, token): &(&&str, Token)| old_word.to_lowercase() == token.lowercase();
        let is_only_expanded = |pair: &(&&str, Token)| {
            is_unchanged(pair)
                || self.original_words.len() > 1 && (*pair.0, pair.1.lowercase()) == ("'s", "is")
        };
        let prefix_length = self.original_words.iter().zip(self.iter_new()).take_while(is_unchanged).count();
        let words = &self.original_words[prefix_length..];
        let range = self.range.start + prefix_length..self.range.end;
        let suffix_length = words
            .iter()
            .rev()
            .zip(self.sentence.iter_range(range.clone()).rev())
            .take_while(is_only_expanded)
            .count();
        self.with_words(&words[..words.len() - suffix_length], range.start..range.end - suffix_length)
    }

    /// Iterates over the ways to split this edit into two edits of at most one word each. The substitution of one word
    /// splits only if it exchanges a word and a punctuation mark, or an article and a preposition.
    pub fn iter_splits(&self) -> impl Iterator<Item = [Self; 2]> {
        let Range { start, end } = self.range;
        let classes = (get_word_class(&self.old_text), get_word_class(&self.new_text));
        let split_points: &[(usize, usize)] = match (self.original_words.len(), self.range.len()) {
            (1, 1)
                if is_punctuation(&self.old) != is_punctuation(&self.new)
                    || classes == (Some(WordClass::Article), Some(WordClass::Preposition)) =>
            {
                &[(0, 1), (1, 0)]
            }
            (1, 2) => &[(0, 1), (1, 1)],
            (2, 1) => &[(1, 1), (1, 0)],
            (2, 2) => &[(1, 1)],
            _ => &[],
        };
        split_points.iter().map(move |&(old_count, new_count)| {
            let (first_words, second_words) = self.original_words.split_at(old_count);
            [
                self.clone().with_words(first_words, start..start + new_count),
                self.clone().with_words(second_words, start + new_count..end),
            ]
        })
    }

    /// Returns the original and the corrected words in lower case, each separated by spaces.
    pub fn as_texts(&self) -> (&str, &str) {
        (&self.old_text, &self.new_text)
    }

    /// Iterates over the original words in lower case.
    pub fn iter_old(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.old_text.split_whitespace()
    }

    pub fn iter_new(&self) -> impl DoubleEndedIterator<Item = Token<'a>> + Clone + use<'a> {
        self.sentence.iter_range(self.range.clone())
    }

    /// Returns the corrected word, if there is exactly one.
    pub fn get_new_token(&self) -> Option<Token<'a>> {
        self.iter_new().next().filter(|_| self.range.len() == 1)
    }

    /// Returns the original word in lower case and the corrected word, if one replaces the other.
    pub fn as_substitution(&self) -> Option<(&str, Token<'a>)> {
        (self.original_words.len() == 1).then_some((self.old_text.as_str(), self.get_new_token()?))
    }

    /// Returns the word that the edit inserts, if that is all that it does.
    pub fn as_insertion(&self) -> Option<Token<'a>> {
        self.get_new_token().filter(|_| self.old_text.is_empty())
    }

    /// Returns the word that the edit deletes, in lower case, if that is all that it does.
    pub fn as_deletion(&self) -> Option<&str> {
        (self.range.is_empty() && self.original_words.len() == 1).then_some(&self.old_text)
    }

    pub fn previous(&self) -> Option<Token<'a>> {
        self.iter_preceding().next()
    }

    pub fn next(&self) -> Option<Token<'a>> {
        self.sentence.get_token(self.range.end)
    }

    /// Iterates over the words before the edit, nearest first.
    pub fn iter_preceding(&self) -> impl Iterator<Item = Token<'a>> + Clone + use<'a> {
        self.sentence.iter_range(0..self.range.start).rev()
    }

    pub fn iter_following(&self) -> impl Iterator<Item = Token<'a>> + Clone + use<'a> {
        self.sentence.iter_range(self.range.end..usize::MAX)
    }

    pub fn contains(&self, token: Token) -> bool {
        self.range.contains(&token.index)
    }

    /// Whether `token` results from any correction of the passage, so that the learner did not write it.
    pub fn is_corrected(&self, token: Token) -> bool {
        self.passage_predictions.iter().any(|prediction| prediction.range.contains(&token.index))
    }

    /// Whether any original word is in the whitespace-separated `word_list`.
    pub fn has_old_word(&self, word_list: &str) -> bool {
        self.iter_old().any(|word| is_in_word_list(word_list, word))
    }

    /// Whether every original word is in `word_list`, which holds for an insertion.
    pub fn has_only_old_words(&self, word_list: &str) -> bool {
        self.iter_old().all(|word| is_in_word_list(word_list, word))
    }

    pub fn only_changes_case(&self) -> bool {
        self.old_text == self.new_text
    }

    /// Returns the index of the first word of the edit's sentence. Other edits may have split the passage.
    pub fn find_sentence_start(&self) -> usize {
        self.iter_preceding().find(|token| token.is_in(". ! ? ; :")).map_or(0, |token| token.index + 1)
    }

    /// Whether the edit's sentence ends with a question mark.
    pub fn is_in_question(&self) -> bool {
        self.iter_following().find(|token| token.is_in(". ! ?")).is_some_and(|token| token.text() == "?")
    }

    /// Whether the corrected words are probable enough to be taught as a pattern that no word list confirms.
    pub fn is_trusted(&self) -> bool {
        self.confidence >= MIN_TRUSTED_CONFIDENCE
    }

    /// Whether the classifier is confident that any correction of this edit has `category`.
    pub fn is_predicted(&self, category: ErrorCategory) -> bool {
        let mut probabilities =
            self.predictions.iter().flat_map(|prediction| &prediction.category_probabilities);
        probabilities
            .any(|&(candidate, probability)| candidate == category && probability >= MIN_CATEGORY_PROBABILITY)
    }

    /// Returns the last corrected word that is another form of an original word, in a paradigm of `part_of_speech`.
    pub fn find_inflection(&self, part_of_speech: PartOfSpeech) -> Option<Inflection<'_>> {
        self.iter_new().rev().find_map(|token| {
            self.iter_old().rev().filter(|old_word| *old_word != token.lowercase()).find_map(|old_word| {
                let paradigms = self
                    .lexicon
                    .find_shared_paradigms(expand_clitic(old_word), expand_clitic(token.lowercase()));
                let paradigm =
                    paradigms.into_iter().find(|paradigm| paradigm.part_of_speech == part_of_speech)?;
                Some(Inflection { old_word, token, lemma: paradigm.get_form(Form::Base)? })
            })
        })
    }

    /// Whether the lowercase `word` is the `form` of some lemma of `part_of_speech`.
    pub fn is_form(&self, word: &str, part_of_speech: PartOfSpeech, form: Form) -> bool {
        let mut paradigms = self.lexicon.get_paradigms(word);
        paradigms.any(|paradigm| {
            paradigm.part_of_speech == part_of_speech && paradigm.get_form(form) == Some(word)
        })
    }

    /// Returns the base form of the lowercase `word` as `part_of_speech`, or else `word`.
    pub fn get_lemma<'b>(&'b self, word: &'b str, part_of_speech: PartOfSpeech) -> &'b str {
        let word = expand_clitic(word);
        let paradigm =
            self.lexicon.get_paradigms(word).find(|paradigm| paradigm.part_of_speech == part_of_speech);
        paradigm.and_then(|paradigm| paradigm.get_form(Form::Base)).unwrap_or(word)
    }

    pub fn get_verb_lemma<'b>(&'b self, token: Token<'b>) -> &'b str {
        self.get_lemma(token.lowercase(), PartOfSpeech::Verb)
    }

    /// Whether `token` is a form of a verb in the whitespace-separated `lemma_list`.
    pub fn is_verb_in(&self, token: Token, lemma_list: &str) -> bool {
        token.tag().is_verb() && is_in_word_list(lemma_list, self.get_verb_lemma(token))
    }

    /// Returns the first of the comma-separated `patterns` that matches corrected words around the edit. A pattern
    /// has space-separated words, each with its alternatives separated by `|`.
    pub fn find_phrase(&self, patterns: &str) -> Option<Range<usize>> {
        patterns.split(',').find_map(|pattern| {
            let length = pattern.split_whitespace().count();
            // A deletion must lie between two of the phrase's words.
            let margin = usize::from(self.range.is_empty());
            let starts = (self.range.end + margin).saturating_sub(length)
                ..(self.range.start + 1).saturating_sub(margin);
            starts.map(|start| start..start + length).find(|range| {
                let matches_word =
                    |(words, token): (&str, Token)| words.split('|').any(|word| word == token.lowercase());
                // In `on the computer screen`, the noun only modifies another.
                let modifies_noun = |token: Token| {
                    token.find_head_noun().is_some_and(|noun| noun != token) && !token.is_in("few little")
                };
                range.end <= self.sentence.word_count()
                    && !self.sentence.get_token(range.end - 1).is_some_and(modifies_noun)
                    && pattern
                        .split_whitespace()
                        .zip(self.sentence.iter_range(range.clone()))
                        .all(matches_word)
            })
        })
    }

    /// Formats the corrected words at `range` for quotation.
    pub fn quote_range(&self, range: Range<usize>) -> String {
        let words: Vec<&str> = self.sentence.iter_range(range).map(Token::text).collect();
        if words.len() <= MAX_QUOTED_WORDS {
            return format_words(&words);
        }
        let last_words = &words[words.len() - SHORTENED_QUOTE_SIDE_WORDS..];
        format!("{} … {}", format_words(&words[..SHORTENED_QUOTE_SIDE_WORDS]), format_words(last_words))
    }

    /// Formats the corrected words from one token to another, in either order, with any contraction in full.
    pub fn quote_span(&self, first: Token, second: Token) -> String {
        let (first, last) = if first.index <= second.index { (first, second) } else { (second, first) };
        let start = first.index.saturating_sub(usize::from(is_clitic(first.text())));
        let end = last.index + 1 + usize::from(last.next().is_some_and(|token| token.lowercase() == "n't"));
        self.quote_range(start..end)
    }

    pub fn quote_noun_phrase(&self, noun: Token) -> String {
        self.quote_range(noun.find_noun_phrase())
    }

    /// Formats the edit with up to `word_count` words on each side, and stops at punctuation.
    pub fn quote_context(&self, word_count: usize) -> String {
        let is_word = |token: &Token| !token.is_punctuation() || token.text() == "-";
        let start = self.range.start - self.iter_preceding().take(word_count).take_while(is_word).count();
        let end = self.range.end + self.iter_following().take(word_count).take_while(is_word).count();
        match (
            self.sentence.get_token(start),
            end.checked_sub(1).and_then(|index| self.sentence.get_token(index)),
        ) {
            (Some(first), Some(last)) if start < end => self.quote_span(first, last),
            _ => self.new.clone(),
        }
    }
}

/// Returns the full form of an unambiguous lowercase clitic or contraction stem, or else `word`.
pub fn expand_clitic(word: &str) -> &str {
    match word {
        "ca" => "can",
        "wo" | "'ll" => "will",
        "'m" => "am",
        "'re" => "are",
        "'ve" => "have",
        _ => word,
    }
}

/// Joins `words` for quotation in an explanation.
fn format_words(words: &[&str]) -> String {
    if let [word @ ("ca" | "wo")] = words {
        return expand_clitic(word).into();
    }
    let mut text = String::new();
    for (index, word) in words.iter().enumerate() {
        if index > 0
            && *word != "'"
            && Attachment::is_spaced(Attachment::from_word(words[index - 1]), Attachment::from_word(word))
        {
            text.push(' ');
        }
        text += word;
    }
    text
}

/// Whether `text` has punctuation and nothing else.
pub fn is_only_punctuation(text: &str) -> bool {
    !text.is_empty() && is_punctuation(text)
}
