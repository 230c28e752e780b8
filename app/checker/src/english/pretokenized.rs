//! English sentences as space-separated tokens, the input and output format of M2 scorers.
//!
//! A token is a unit of the corpus, and a word is a unit of this crate's tokenizer, which splits some tokens further.

use anyhow::Result;
use margin_text::document::{Passage, Sentence, split_into_passages};
use margin_text::edit::Edit;
use margin_text::english::capitals::{convert_to_sentence_case, is_all_caps_sentence};
use margin_text::english::protection::protect_words;
use margin_text::english::{Lexicon, is_clitic, split_words};
use margin_text::word::{Attachment, Word, WordKind};
use margin_types::{Language, Settings, validate_text_length};

use super::grouping::changes_only_case;
use super::spacing::is_space_missing_after;
use crate::document_range::DocumentRange;
use crate::passage::PassageInput;

/// One tokenized sentence, split into words.
pub struct TokenizedLine<'a> {
    line: &'a str,
    settings: &'a Settings,
    lexicon: &'a Lexicon,
    words: Vec<Word>,
    is_in_capitals: bool,
}

struct OutputWord {
    text: String,
    /// The index of the input word, if it is unedited.
    source_index: Option<usize>,
}

impl<'a> TokenizedLine<'a> {
    pub fn parse(line: &'a str, settings: &'a Settings, lexicon: &'a Lexicon) -> Result<Self> {
        validate_text_length(line)?;
        let mut words = split_tokenized_text(line);
        let is_in_capitals = is_all_caps_sentence(line);
        if is_in_capitals {
            convert_to_sentence_case(&mut words, lexicon);
        }
        protect_words(&mut words, settings, lexicon);
        Ok(Self { line, settings, lexicon, words, is_in_capitals })
    }

    /// Returns each passage of the line with its model input. Only a long line has more than one.
    pub fn iter_passages(&self) -> impl Iterator<Item = (Passage, PassageInput)> {
        let sentence = Sentence { word_range: 0..self.words.len(), is_fragment: false };
        split_into_passages(&sentence, &self.words, Language::English).into_iter().map(|passage| {
            let input = PassageInput::new(&self.words, &passage, self.settings);
            (passage, input)
        })
    }

    /// Returns the tokenized line with the edits of `correct_passage`, which are ordered and relative to the passage.
    pub fn apply_corrections(
        &self,
        correct_passage: impl Fn(&Passage, &PassageInput) -> Result<Vec<Edit>>,
    ) -> Result<String> {
        let copy_word = |index: usize| OutputWord {
            text: self.line[self.words[index].span.clone()].to_string(),
            source_index: Some(index),
        };
        let create_word = |text: String| OutputWord {
            text: if self.is_in_capitals { text.to_uppercase() } else { text },
            source_index: None,
        };
        let mut output_words = Vec::new();
        let mut next_index = 0;
        for (passage, input) in self.iter_passages() {
            for edit in correct_passage(&passage, &input)? {
                let word_range = DocumentRange::from_passage_range(&edit.word_range, &passage);
                if self.is_in_capitals
                    && changes_only_case(&self.words[word_range.indices()], &edit.replacement)
                {
                    continue;
                }
                output_words.extend((next_index..word_range.start).map(copy_word));
                output_words.extend(edit.replacement.into_iter().map(create_word));
                next_index = word_range.end;
            }
        }
        output_words.extend((next_index..self.words.len()).map(copy_word));
        Ok(self.join_tokens(output_words))
    }

    /// Joins `output_words` in the selected dialect, with no space inside an original token such as `and/or`.
    fn join_tokens(&self, output_words: Vec<OutputWord>) -> String {
        let mut corrected_line = String::new();
        let mut previous_index = None;
        for OutputWord { text, source_index } in output_words {
            let continues_token =
                previous_index.zip(source_index).is_some_and(|(left, right)| self.is_same_token(left, right));
            if !corrected_line.is_empty() && !continues_token {
                corrected_line.push(' ');
            }
            // Inside a sentence, a capital indicates a name, whose spelling is fixed: Pearl Harbor.
            let is_name = !corrected_line.is_empty() && text.starts_with(char::is_uppercase);
            let respelled_text =
                self.lexicon.dialects.convert_to_dialect(&text, self.settings.dialect).filter(|_| !is_name);
            corrected_line += &respelled_text.unwrap_or(text);
            previous_index = source_index;
        }
        corrected_line
    }

    /// Whether two words are consecutive parts of one token, and not two sentences with a missing space.
    fn is_same_token(&self, left_index: usize, right_index: usize) -> bool {
        let words = &self.words;
        left_index + 1 == right_index
            && !self.line[words[left_index].span.end..words[right_index].span.start]
                .contains(char::is_whitespace)
            && !is_space_missing_after(words, left_index, self.lexicon)
            && !is_space_missing_after(words, right_index, self.lexicon)
    }
}

/// Converts edits that index the tokens of `line` to edits that index its words.
pub fn convert_token_edits(line: &str, token_edits: &[Edit]) -> Vec<Edit> {
    let split = |text: &str| split_tokenized_text(text).into_iter().map(|word| word.text).collect::<Vec<_>>();
    let tokens: Vec<&str> = line.split_whitespace().collect();
    let to_word_index = |token_index: usize| split(&tokens[..token_index.min(tokens.len())].join(" ")).len();
    let to_word_edit = |edit: &Edit| Edit {
        word_range: to_word_index(edit.word_range.start)..to_word_index(edit.word_range.end),
        replacement: split(&edit.replacement.join(" ")),
    };
    token_edits.iter().map(to_word_edit).collect()
}

/// Converts edits that index the line's words to indices relative to `passage`, and omits those that start before it.
pub fn shift_to_passage(line_edits: &[Edit], passage: &Passage) -> impl Iterator<Item = Edit> {
    line_edits.iter().filter(|edit| edit.word_range.start >= passage.context_range.start).map(|edit| Edit {
        word_range: DocumentRange::new(edit.word_range.clone()).to_passage_range(passage),
        replacement: edit.replacement.clone(),
    })
}

/// Splits `text` like `split_words`, except that a token such as `'s` is one clitic, not a quote and a word.
fn split_tokenized_text(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for word in split_words(text) {
        let clitic = format!("'{}", word.text);
        match words.last_mut() {
            Some(previous)
                if previous.text == "'" && previous.span.end == word.span.start && is_clitic(&clitic) =>
            {
                *previous = Word {
                    text: clitic,
                    span: previous.span.start..word.span.end,
                    kind: WordKind::Prose,
                    attachment: Attachment::Left,
                };
            }
            _ => words.push(word),
        }
    }
    words
}
