//! Infers the genre from the task prompt, or else from the text.
//!
//! The purpose and the reader of a letter outweigh its register, so that a complaint in slang is a formal letter.

use std::sync::LazyLock;

use margin_checker::english::syntax::{Relation, Tag};
use margin_text::english::word_classes::is_in_word_list;
use margin_types::observation::Genre;
use margin_types::parse_tsv_rows;
use margin_types::statistics::count_words;
use serde::Deserialize;

use super::letter_parts::{Formula, LetterPart, LetterParts, TITLES};
use super::occurrence::Occurrence;
use crate::essay::Essay;
use crate::linkers::parse_variant;
use crate::phrases::PhraseTable;

/// The instruction that names the type of text ends within this many bytes after the verb `write`.
const MAX_INSTRUCTION_BYTES: usize = 90;
/// The score that a genre needs from the cues in the text.
const MIN_FORMAL_LETTER_SCORE: i32 = 3;
const MIN_INFORMAL_MESSAGE_SCORE: i32 = 2;
const MIN_ESSAY_SCORE: i32 = 4;
/// A long text needs a higher essay score, because it has some cues by chance.
const MAX_WORDS_PER_ESSAY_POINT: usize = 120;
const MIN_STORY_SCORE: i32 = 2;
/// A letter with no greeting or closing must state its purpose within this many sentences.
const MAX_OPENING_SENTENCES: usize = 3;
/// A text is a narrative if at least this fraction of its main verbs are in the past tense.
const MIN_NARRATIVE_PAST_RATIO: f32 = 0.6;
/// Words after `Hi` or `Hello` that address an audience, as a blog post or a talk does.
const AUDIENCES: &str = "everyone everybody all guys there readers people world friends";
const RELATIVES: &str =
    "mum mom mummy mother dad daddy father grandma grandpa granny aunt uncle friend 妈 爸 奶 爷";

/// The columns are a genre, a weight, and phrases separated by `|`.
static TEXT_CUES: LazyLock<PhraseTable<TextCue>> = LazyLock::new(|| {
    let parse_row = |[genre, weight, phrases]: [&'static str; 3]| {
        let (genre, weight) =
            (parse_variant(genre), weight.parse().expect("a cue's weight must be an integer"));
        phrases.split('|').map(move |phrase| (phrase, TextCue { phrase, genre, weight }))
    };
    parse_tsv_rows(include_str!("text_cues.tsv")).flat_map(parse_row).collect()
});

struct TextCue {
    phrase: &'static str,
    genre: Genre,
    weight: i32,
}

/// The first column of `prompt_cues.tsv`. The second has phrases separated by `|`, in both Chinese scripts.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum PromptCue {
    Instruction,
    FormalLetter,
    InformalMessage,
    /// A letter or a message whose register depends on its reader.
    Letter,
    Essay,
    Story,
    /// A type of text that has no `Genre`, such as a review.
    OtherText,
    FormalReader,
    InformalReader,
}

/// Returns `None` if neither `prompt` nor `essay` shows the genre clearly.
pub fn infer_genre(prompt: &str, essay: &Essay) -> Option<Genre> {
    use PromptCue::*;
    let prompt = prompt.to_lowercase();
    let cues = find_prompt_cues(&prompt);
    let is_text_type = |cue: &PromptCue| !matches!(cue, Instruction | FormalReader | InformalReader);
    // The last instruction is the task. Earlier sentences describe the situation.
    let instructions = cues.iter().enumerate().rev().filter(|(_, (_, cue))| *cue == Instruction);
    let instruction = instructions
        .map(|(index, &(start, _))| {
            let following =
                cues[index..].iter().take_while(|(offset, _)| *offset < start + MAX_INSTRUCTION_BYTES);
            Vec::from_iter(following.map(|&(_, cue)| cue))
        })
        .find(|cues| cues.iter().any(is_text_type))
        .unwrap_or_default();
    let all_cues = Vec::from_iter(cues.iter().map(|&(_, cue)| cue));
    match instruction.iter().chain(&all_cues).copied().find(is_text_type) {
        Some(FormalLetter) => Some(Genre::FormalLetter),
        Some(InformalMessage) => Some(Genre::InformalMessage),
        Some(Essay) => Some(Genre::Essay),
        Some(Story) => Some(Genre::Story),
        Some(OtherText) => None,
        Some(_) => {
            let get_genre = |cue: &PromptCue| match cue {
                FormalReader | FormalLetter => Some(Genre::FormalLetter),
                InformalReader | InformalMessage => Some(Genre::InformalMessage),
                _ => None,
            };
            let genres = Vec::from_iter(all_cues.iter().filter_map(get_genre));
            let unanimous_genre =
                genres.first().copied().filter(|first| genres.iter().all(|genre| genre == first));
            let reader_genre = instruction.iter().find_map(get_genre).or(unanimous_genre);
            reader_genre.or_else(|| infer_letter_genre(essay, &find_text_cues(essay)))
        }
        None => infer_from_text(essay),
    }
}

/// Returns the offset of the first use of `phrase` in `text` that is not part of a longer Latin word.
pub fn find_phrase(text: &str, phrase: &str) -> Option<usize> {
    iter_phrase_offsets(text, phrase).next()
}

fn iter_phrase_offsets(text: &str, phrase: &str) -> impl Iterator<Item = usize> {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    text.match_indices(phrase).map(|(offset, _)| offset).filter(move |&offset| {
        !phrase.is_ascii()
            || !text[..offset].ends_with(is_letter) && !text[offset + phrase.len()..].starts_with(is_letter)
    })
}

/// Returns the cues in the lowercase `prompt` by offset. At the same offset, they are in the order of the table.
fn find_prompt_cues(prompt: &str) -> Vec<(usize, PromptCue)> {
    let mut cues = Vec::new();
    for [cue, phrases] in parse_tsv_rows(include_str!("prompt_cues.tsv")) {
        let offsets = phrases.split('|').flat_map(|phrase| iter_phrase_offsets(prompt, phrase));
        cues.extend(offsets.map(|offset| (offset, parse_variant(cue))));
    }
    cues.sort_by_key(|&(offset, _)| offset);
    cues
}

/// Returns the distinct cues in `essay`.
fn find_text_cues(essay: &Essay) -> Vec<&'static TextCue> {
    let matches = Occurrence::iter_words(essay).filter_map(|word| word.iter_matches(&TEXT_CUES).next());
    let mut cues = Vec::from_iter(matches.map(|(_, cue)| cue));
    cues.sort_by_key(|cue| cue.phrase);
    cues.dedup_by_key(|cue| cue.phrase);
    cues
}

fn sum_weights(cues: &[&TextCue], genre: Genre) -> i32 {
    cues.iter().filter(|cue| cue.genre == genre).map(|cue| cue.weight).sum()
}

fn infer_from_text(essay: &Essay) -> Option<Genre> {
    let cues = find_text_cues(essay);
    infer_letter_genre(essay, &cues).or_else(|| {
        let is_narrative = is_narrative(essay);
        let min_essay_score =
            MIN_ESSAY_SCORE.max((count_words(&essay.document.text) / MAX_WORDS_PER_ESSAY_POINT) as i32);
        let story_score = sum_weights(&cues, Genre::Story) + i32::from(is_narrative);
        if LetterParts::find(essay).greeting.is_some() {
            None
        } else if !is_narrative && sum_weights(&cues, Genre::Essay) >= min_essay_score {
            Some(Genre::Essay)
        } else {
            let may_be_story = is_narrative || essay.checker.chinese_lexicon().is_some();
            (may_be_story && story_score >= MIN_STORY_SCORE).then_some(Genre::Story)
        }
    })
}

fn infer_letter_genre(essay: &Essay, cues: &[&TextCue]) -> Option<Genre> {
    let LetterParts { greeting, closing } = LetterParts::find(essay);
    if greeting.is_some_and(|greeting| greeting.formula.is_formal()) {
        return Some(Genre::FormalLetter);
    }
    let (greeting_formal_score, greeting_informal_score) = greeting.map_or((0, 0), score_greeting);
    let (closing_formal_score, closing_informal_score) = match closing.map(|closing| closing.formula) {
        Some(Formula::FormalUnnamed) => (3, 0),
        Some(Formula::FormalNamed | Formula::Formal) => (1, 0),
        Some(Formula::Informal) => (0, 1),
        Some(Formula::Neutral) | None => (0, 0),
    };
    let formal_score = sum_weights(cues, Genre::FormalLetter) + greeting_formal_score + closing_formal_score;
    let informal_score =
        sum_weights(cues, Genre::InformalMessage) + greeting_informal_score + closing_informal_score;
    let has_formal_purpose = cues.iter().any(|cue| cue.weight >= MIN_FORMAL_LETTER_SCORE);
    let has_letter_form = greeting.is_some() || closing.is_some();
    let is_formal = if has_formal_purpose && (has_letter_form || opens_with_purpose(essay)) {
        formal_score > informal_score || greeting_informal_score == 0
    } else {
        has_letter_form && formal_score >= MIN_FORMAL_LETTER_SCORE + informal_score
    };
    let is_informal = (greeting_informal_score > 0 || greeting.is_some() && closing.is_some())
        && informal_score >= MIN_INFORMAL_MESSAGE_SCORE.max(formal_score);
    if is_formal { Some(Genre::FormalLetter) } else { is_informal.then_some(Genre::InformalMessage) }
}

/// Whether one of the first sentences states the purpose of a formal letter.
fn opens_with_purpose(essay: &Essay) -> bool {
    let end = essay.sentences.get(MAX_OPENING_SENTENCES).map_or(usize::MAX, |sentence| sentence.span.start);
    let mut words = Occurrence::iter_words(essay).take_while(|word| word.span().start < end);
    words.any(|word| word.iter_matches(&TEXT_CUES).any(|(_, cue)| cue.weight >= MIN_FORMAL_LETTER_SCORE))
}

/// Returns the evidence that a `greeting` without a formal formula gives for a formal and for an informal letter.
fn score_greeting(greeting: LetterPart) -> (i32, i32) {
    let is_chinese = greeting.occurrence.essay.checker.chinese_lexicon().is_some();
    match greeting.addressee {
        [] => (0, 0),
        [first, ..] if is_in_word_list(AUDIENCES, &first.text) => (0, 0),
        [first, ..] if is_in_word_list(TITLES, &first.text) => (MIN_FORMAL_LETTER_SCORE, 0),
        [first, ..] if is_in_word_list(RELATIVES, &first.text) => (0, 2),
        // A full name.
        [_, _, ..] if !is_chinese && greeting.formula == Formula::Neutral => (2, 0),
        _ => (0, 1 + i32::from(greeting.formula == Formula::Informal)),
    }
}

fn is_narrative(essay: &Essay) -> bool {
    let tokens = essay.sentences.iter().flat_map(|sentence| sentence.iter_tokens());
    let roots = tokens.filter(|(_, token)| token.relation() == Relation::Root);
    let verbs = Vec::from_iter(roots.filter_map(|(_, root)| root.find_finite_verb()));
    let past_count = verbs.iter().filter(|verb| verb.tag() == Tag::PastVerb).count();
    past_count > 0 && past_count as f32 >= MIN_NARRATIVE_PAST_RATIO * verbs.len() as f32
}
