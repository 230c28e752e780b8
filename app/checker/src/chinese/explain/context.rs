//! An edit within its corrected sentence, with queries on the surrounding words.

use std::ops::Range;

use margin_text::chinese::lexicon::{Lexicon, units_to_characters};
use margin_text::chinese::parts_of_speech::PartOfSpeech::{self, *};
use margin_text::chinese::parts_of_speech::tag_sentence;
use margin_text::chinese::script::Script;
use margin_text::chinese::tokenizer::EDITABLE_PUNCTUATION;
use margin_text::edit::{Edit, apply_edits};
use margin_types::{ErrorKind, MessageArgument, ToMessageArgument};

/// The uncorrected passage.
pub struct PassageText<'a> {
    /// The units in Simplified characters.
    pub units: &'a [&'a str],
    /// The units as the learner wrote them.
    pub original_units: Vec<String>,
    pub script: &'a Script,
    pub lexicon: &'a Lexicon,
}

/// Consecutive units. A reference to it is a message argument, and iterates over its indices as evidence.
#[derive(Clone)]
pub(super) struct Phrase {
    /// The indices in the corrected sentence.
    pub range: Range<usize>,
    /// The text in Simplified characters.
    pub text: String,
    /// The text in the learner's script.
    display_text: String,
    /// It is `Other` unless the phrase is one word.
    pub part_of_speech: PartOfSpeech,
}

impl Phrase {
    /// Whether the text is one of the space-separated `words`.
    pub fn is_any_of(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.text)
    }

    /// Whether the text is one of `characters`.
    pub fn is_character_in(&self, characters: &str) -> bool {
        self.text.chars().count() == 1 && characters.contains(&self.text)
    }

    pub fn has_tag(&self, tags: &[PartOfSpeech]) -> bool {
        tags.contains(&self.part_of_speech)
    }
}

impl ToMessageArgument for Phrase {
    fn to_message_argument(&self) -> MessageArgument {
        self.display_text.to_message_argument()
    }
}

impl IntoIterator for &Phrase {
    type Item = usize;
    type IntoIter = Range<usize>;

    fn into_iter(self) -> Range<usize> {
        self.range.clone()
    }
}

/// An edit, and its sentence with every correction applied.
pub struct EditContext<'a> {
    pub(super) kind: ErrorKind,
    /// The units that the edit removes. Its range is that of `target`.
    pub(super) source: Phrase,
    /// The units that the edit inserts.
    pub(super) target: Phrase,
    /// Whether the edit changes whole words, rather than part of a longer word such as 了解.
    pub(super) is_whole_word_edit: bool,
    /// The corrected sentence, with one Simplified character for each unit.
    pub(super) sentence: Vec<char>,
    pub(super) words: Vec<Phrase>,
    pub(super) lexicon: &'a Lexicon,
    /// The units of `sentence` in the learner's script.
    display_units: Vec<String>,
    /// The index in the passage of each unit of `sentence`. It is `None` for an inserted unit.
    unit_indices: Vec<Option<usize>>,
}

impl<'a> EditContext<'a> {
    /// Builds the context of `edit`. `context_edits` must not conflict with each other, and those that conflict with
    /// `edit` are ignored.
    pub fn new(passage: &PassageText<'a>, edit: &Edit, context_edits: &[&Edit]) -> Self {
        let &PassageText { units, ref original_units, script, lexicon } = passage;
        let mut edits: Vec<&Edit> =
            context_edits.iter().copied().filter(|other| !other.conflicts_with(edit)).chain([edit]).collect();
        edits.sort_by_key(|edit| edit.sort_key());
        let sentence = units_to_characters(&apply_edits(units, edits.iter().copied()));
        let mut unit_indices = Vec::new();
        let (mut copied_count, mut start) = (0, 0);
        for applied_edit in edits {
            unit_indices.extend((copied_count..applied_edit.word_range.start).map(Some));
            if std::ptr::eq(applied_edit, edit) {
                start = unit_indices.len();
            }
            // A unit that the edit only moves keeps its index, and so its original form.
            let find_unit =
                |unit: &String| applied_edit.word_range.clone().find(|&index| units[index] == unit);
            unit_indices.extend(applied_edit.replacement.iter().map(find_unit));
            copied_count = applied_edit.word_range.end;
        }
        unit_indices.extend((copied_count..units.len()).map(Some));
        let display_units: Vec<String> =
            std::iter::zip(&unit_indices, script.convert_from_simplified(&sentence, lexicon))
                .map(|(index, character)| {
                    index.map_or(character.into(), |index| original_units[index].clone())
                })
                .collect();

        let range = start..start + edit.replacement.len();
        let source_characters = units_to_characters(&units[edit.word_range.clone()]);
        let create_phrase = |(range, tag)| create_phrase(&sentence, &display_units, range, tag);
        // The segmentation of incorrect text is unreliable, so it is used only for a deletion, which has no target words.
        let deletes_whole_words = range.is_empty() && {
            let source_sentence = [&sentence[..start], &source_characters, &sentence[start..]].concat();
            let source_words = tag_sentence(&source_sentence, None, lexicon);
            is_word_aligned(
                source_words.iter().map(|(range, _)| range),
                &(start..start + source_characters.len()),
            )
        };
        let words: Vec<Phrase> = tag_sentence(&sentence, deletes_whole_words.then_some(start), lexicon)
            .into_iter()
            .map(create_phrase)
            .collect();
        let target_word = words.iter().find(|word| word.range == range);
        let target = target_word.cloned().unwrap_or_else(|| create_phrase((range.clone(), Other)));
        let source = Phrase {
            range: range.clone(),
            text: String::from_iter(&source_characters),
            display_text: original_units[edit.word_range.clone()].concat(),
            part_of_speech: Other,
        };
        let is_whole_word_edit = deletes_whole_words
            || !range.is_empty() && is_word_aligned(words.iter().map(|word| &word.range), &range);
        let kind = classify_edit(&source.text, &target.text);
        Self {
            kind,
            source,
            target,
            is_whole_word_edit,
            sentence,
            words,
            lexicon,
            display_units,
            unit_indices,
        }
    }

    /// Converts `index` in the corrected sentence to an index in the passage.
    pub(super) fn to_unit_index(&self, index: usize) -> Option<usize> {
        self.unit_indices[index]
    }

    /// Returns the source and the target text, in Simplified characters.
    pub(super) fn get_texts(&self) -> (&str, &str) {
        (&self.source.text, &self.target.text)
    }

    pub(super) fn create_phrase(&self, range: Range<usize>) -> Phrase {
        create_phrase(&self.sentence, &self.display_units, range, Other)
    }

    /// Returns the phrase that `words` form. Returns `None` if `words` is empty.
    pub(super) fn join_words(&self, words: &[Phrase]) -> Option<Phrase> {
        Some(self.create_phrase(words.first()?.range.start..words.last()?.range.end))
    }

    /// Returns the words of the sentence that precede the edit.
    pub(super) fn get_sentence_prefix(&self) -> &[Phrase] {
        &self.words[..self.words.partition_point(|word| word.range.end <= self.target.range.start)]
    }

    /// Returns the words of the sentence that follow the edit.
    pub(super) fn get_sentence_suffix(&self) -> &[Phrase] {
        &self.words[self.words.partition_point(|word| word.range.start < self.target.range.end)..]
    }

    /// Returns the words of the edit's clause that precede the edit.
    pub(super) fn get_clause_prefix(&self) -> &[Phrase] {
        self.get_sentence_prefix().rsplit(is_clause_boundary).next().unwrap_or_default()
    }

    /// Returns the words of the edit's clause that follow the edit.
    pub(super) fn get_clause_suffix(&self) -> &[Phrase] {
        self.get_sentence_suffix().split(is_clause_boundary).next().unwrap_or_default()
    }

    /// Returns the previous word of the clause if it has one of `tags`.
    pub(super) fn get_previous_word(&self, tags: &[PartOfSpeech]) -> Option<&Phrase> {
        self.get_clause_prefix().last().filter(|word| word.has_tag(tags))
    }

    /// Returns the next word of the clause if it has one of `tags`.
    pub(super) fn get_next_word(&self, tags: &[PartOfSpeech]) -> Option<&Phrase> {
        self.get_clause_suffix().first().filter(|word| word.has_tag(tags))
    }

    /// Returns the nearest of the space-separated `words` that precedes the edit in its clause.
    pub(super) fn find_preceding_word(&self, words: &str) -> Option<&Phrase> {
        self.get_clause_prefix().iter().rfind(|word| word.is_any_of(words))
    }

    /// Returns the first word after the edit that is not an adverb, if it has one of `tags`.
    pub(super) fn find_predicate(&self, tags: &[PartOfSpeech]) -> Option<&Phrase> {
        self.get_clause_suffix()
            .iter()
            .find(|word| !word.has_tag(&[Adverb]))
            .filter(|word| word.has_tag(tags))
    }

    /// Returns the noun or compound noun that directly follows the edit.
    pub(super) fn find_next_noun(&self) -> Option<Phrase> {
        let suffix = self.get_clause_suffix();
        self.join_words(&suffix[..suffix.iter().take_while(|word| word.has_tag(&[Noun])).count()])
    }

    /// Whether only sentence-final particles follow the edit in its clause.
    pub(super) fn is_clause_final(&self) -> bool {
        self.get_clause_suffix().iter().all(|word| word.is_character_in("吗呢吧啊呀”」"))
    }

    /// Returns the learner's text and the corrected text for the words that the edit affects.
    /// Returns `None` for a deletion between two words.
    pub(super) fn widen_to_words(&self) -> Option<(Phrase, Phrase)> {
        let Range { start, end } = self.target.range;
        let first_index = self.words.partition_point(|word| word.range.end <= start);
        let end_index = self.words.partition_point(|word| word.range.start < end);
        Some(self.widen_to_phrase(self.join_words(self.words.get(first_index..end_index)?)?))
    }

    /// Returns the learner's text for the range of `target`, which must contain the edit, and `target` itself.
    pub(super) fn widen_to_phrase(&self, target: Phrase) -> (Phrase, Phrase) {
        let Range { start, end } = self.target.range;
        let prefix = self.create_phrase(target.range.start..start);
        let suffix = self.create_phrase(end..target.range.end);
        let source = Phrase {
            text: prefix.text + &self.source.text + &suffix.text,
            display_text: prefix.display_text + &self.source.display_text + &suffix.display_text,
            ..target.clone()
        };
        (source, target)
    }
}

pub(super) fn is_clause_boundary(word: &Phrase) -> bool {
    word.is_character_in(EDITABLE_PUNCTUATION)
}

fn create_phrase(
    sentence: &[char],
    display_units: &[String],
    range: Range<usize>,
    part_of_speech: PartOfSpeech,
) -> Phrase {
    Phrase {
        text: String::from_iter(&sentence[range.clone()]),
        display_text: display_units[range.clone()].concat(),
        range,
        part_of_speech,
    }
}

/// Whether neither end of `range` is inside one of `word_ranges`.
fn is_word_aligned<'a>(
    mut word_ranges: impl Iterator<Item = &'a Range<usize>>,
    range: &Range<usize>,
) -> bool {
    word_ranges
        .all(|word| [range.start, range.end].iter().all(|&index| index <= word.start || word.end <= index))
}

fn classify_edit(source: &str, target: &str) -> ErrorKind {
    let sort_characters = |text: &str| {
        let mut sorted_characters: Vec<char> = text.chars().collect();
        sorted_characters.sort();
        sorted_characters
    };
    match (source, target) {
        ("", _) => ErrorKind::Missing,
        (_, "") => ErrorKind::Redundant,
        _ if sort_characters(source) == sort_characters(target) => ErrorKind::WordOrder,
        _ => ErrorKind::WrongWord,
    }
}
