//! Finds the text that an essay copies from its task, verbatim or lightly edited.
//!
//! A copy of the prompt or of an instruction never answers it. A statement is different, since a learner can make it
//! in the same words, so it counts as copied only where its context shows that it was pasted.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use margin_text::english::Lexicon;
use margin_text::english::word_classes::{WordClass, get_word_class, is_in_word_list};
use margin_text::terms::is_negator_word;
use margin_types::is_han;

use super::approximate_search::{Occurrence, find_occurrences};
use super::instruction::{
    PointForm, is_first_person_word, is_performative_verb, is_question_word, is_reporting_verb,
};
use super::key_points::KeyPoint;
use super::tokens::{Token, list_words, split_tokens};
use crate::segmentation::find_sentence_spans;

/// A copy has at most one edit for this many tokens of its source.
const TOKENS_PER_EDIT: usize = 4;
/// Replaces `TOKENS_PER_EDIT` for an imperative, whose verb is additional evidence.
const IMPERATIVE_TOKENS_PER_EDIT: usize = 3;
/// A shorter sentence of the prompt, such as a title, can occur in the learner's own sentences.
const MIN_DISTINCTIVE_TOKENS: usize = 5;
/// A verbatim part of the prompt is a copy from this length.
const MIN_EXCERPT_WORDS: usize = 10;
const MIN_EXCERPT_CHINESE_CHARACTERS: usize = 16;
/// This many consecutive statements were pasted, even if the task has more.
const MIN_PASTED_STATEMENTS: usize = 3;
/// The number of tokens that a sentence may add to a copy and still be only that copy.
const MAX_ADDED_TOKENS: usize = 2;
const SECOND_PERSON_WORDS: &str = "you your yourself 你 您";
const CHINESE_QUESTION_CHARACTERS: &str = "什 哪 几 怎 谁 吗 呢 何";

/// Returns the parts of the `sentence_spans` of `essay` that are not copied from `prompt` or `key_points`, in order.
pub fn find_original_spans(
    essay: &str,
    sentence_spans: &[Range<usize>],
    prompt: &str,
    key_points: &[KeyPoint],
    lexicon: &Lexicon,
) -> Vec<Range<usize>> {
    let mut finder = CopyFinder::new(essay, sentence_spans);
    finder.add_prompt_excerpts(prompt);
    for span in find_sentence_spans(prompt) {
        finder.add_sentence_copies(&prompt[span], Source::Prompt, lexicon);
    }
    for key_point in key_points {
        let first_match_index = finder.matches.len();
        for span in find_sentence_spans(key_point.text) {
            finder.add_sentence_copies(&key_point.text[span], Source::KeyPoint, lexicon);
        }
        finder.add_line_part_copies(&key_point.line_parts, first_match_index);
    }
    let is_copied = finder.flag_copied_tokens();
    let mut original_spans = Vec::new();
    for (span, token_range) in sentence_spans.iter().zip(&finder.sentence_ranges) {
        let indices: Vec<usize> = token_range.clone().collect();
        for run in indices.chunk_by(|&left, &right| is_copied[left] == is_copied[right]) {
            let (first, last) = (run[0], run[run.len() - 1]);
            if !is_copied[first] {
                let start =
                    if first == token_range.start { span.start } else { finder.tokens[first].span.start };
                let end = if last + 1 == token_range.end { span.end } else { finder.tokens[last].span.end };
                original_spans.push(start..end);
            }
        }
    }
    original_spans
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Prompt,
    KeyPoint,
}

/// Tokens of the essay that resemble a part of the task.
struct TaskMatch {
    range: Range<usize>,
    is_verbatim: bool,
    /// Whether it is a copy in any context.
    is_certain: bool,
    /// Equal for the matches of one sentence of the task.
    source_id: usize,
}

struct CopyFinder<'a> {
    essay: &'a str,
    tokens: Vec<Token>,
    /// The token indices of each sentence.
    sentence_ranges: Vec<Range<usize>>,
    /// The id of each token's normalized word.
    word_ids: Vec<usize>,
    ids_by_word: HashMap<String, usize>,
    matches: Vec<TaskMatch>,
    /// The number of statements and notes among the key points.
    statement_count: usize,
    /// The `source_id` of the sentence that is being searched for.
    source_id: usize,
}

impl<'a> CopyFinder<'a> {
    fn new(essay: &'a str, sentence_spans: &[Range<usize>]) -> Self {
        let mut tokens = Vec::new();
        let mut sentence_ranges = Vec::new();
        for span in sentence_spans {
            let start = tokens.len();
            tokens.extend(split_tokens(essay, span.clone()));
            sentence_ranges.push(start..tokens.len());
        }
        let mut ids_by_word = HashMap::new();
        let intern_word = |token: &Token| {
            let next_id = ids_by_word.len();
            *ids_by_word.entry(normalize_word(&token.text).to_string()).or_insert(next_id)
        };
        let word_ids = tokens.iter().map(intern_word).collect();
        Self {
            essay,
            tokens,
            sentence_ranges,
            word_ids,
            ids_by_word,
            matches: Vec::new(),
            statement_count: 0,
            source_id: 0,
        }
    }

    fn find_words(&self, words: &[String], tokens_per_edit: usize) -> Vec<Occurrence> {
        let get_id = |word: &String| self.ids_by_word.get(normalize_word(word)).copied();
        let max_distance = words.len() / tokens_per_edit;
        if words.iter().filter(|word| get_id(word).is_none()).count() > max_distance {
            return Vec::new();
        }
        let pattern: Vec<usize> = words.iter().map(|word| get_id(word).unwrap_or(usize::MAX)).collect();
        find_occurrences(&pattern, &self.word_ids, max_distance)
    }

    fn get_words(&self, range: Range<usize>) -> Vec<&str> {
        self.tokens[range].iter().map(|token| token.text.as_str()).collect()
    }

    /// Returns the token indices of the sentence that has the token at `index`.
    fn find_sentence(&self, index: usize) -> &Range<usize> {
        &self.sentence_ranges[self.sentence_ranges.partition_point(|range| range.end <= index)]
    }

    /// Returns the text between the tokens at `index - 1` and at `index`. The essay's ends count as line breaks.
    fn get_gap_before(&self, index: usize) -> String {
        let previous_end = index.checked_sub(1).map(|previous| self.tokens[previous].span.end);
        let next_start = self.tokens.get(index).map(|token| token.span.start);
        let gap = &self.essay[previous_end.unwrap_or(0)..next_start.unwrap_or(self.essay.len())];
        if previous_end.and(next_start).is_some() { gap.into() } else { format!("{gap}\n") }
    }

    fn add_match(&mut self, occurrence: Occurrence, is_certain: bool) {
        let is_verbatim = occurrence.edit_distance == 0;
        self.matches.push(TaskMatch {
            range: occurrence.range,
            is_verbatim,
            is_certain,
            source_id: self.source_id,
        });
    }

    fn add_prompt_excerpts(&mut self, prompt: &str) {
        let length = if prompt.contains(is_han) { MIN_EXCERPT_CHINESE_CHARACTERS } else { MIN_EXCERPT_WORDS };
        let prompt_words = list_words(prompt);
        let prompt_words: Vec<&str> = prompt_words.iter().map(String::as_str).collect();
        let excerpts: HashSet<&[&str]> = prompt_words.windows(length).collect();
        let essay_words = self.get_words(0..self.tokens.len());
        let starts = essay_words.windows(length).enumerate().filter(|(_, words)| excerpts.contains(words));
        let starts: Vec<usize> = starts.map(|(start, _)| start).collect();
        for start in starts {
            self.add_match(Occurrence { range: start..start + length, edit_distance: 0 }, true);
        }
    }

    fn add_sentence_copies(&mut self, sentence: &str, source: Source, lexicon: &Lexicon) {
        let form = PointForm::detect(sentence, lexicon);
        let words = list_words(sentence);
        let is_imperative = matches!(form, PointForm::Imperative { .. });
        self.statement_count += usize::from(source == Source::KeyPoint && !form.is_instruction());
        self.source_id += 1;
        let tokens_per_edit = if is_imperative { IMPERATIVE_TOKENS_PER_EDIT } else { TOKENS_PER_EDIT };
        for occurrence in self.find_words(&words, tokens_per_edit) {
            let matched_words = self.get_words(occurrence.range.clone());
            let is_certain = if form.is_instruction() {
                if !self.is_instruction_copy(form, &words, &occurrence.range) {
                    continue;
                }
                // `your family` and `Why?` can be a part of the learner's sentence.
                is_imperative || words.len() > MAX_ADDED_TOKENS
            } else {
                if has_negator(&words) != has_negator(&matched_words) {
                    continue;
                }
                // The prompt's `You can travel in July` is a fact that the learner reports as `I can travel in July`.
                let is_reported = has_second_person(&words) && !has_second_person(&matched_words);
                source == Source::Prompt && words.len() >= MIN_DISTINCTIVE_TOKENS && !is_reported
            };
            self.add_match(occurrence, is_certain);
        }
    }

    /// Whether the tokens at `range`, which resemble the instruction `words`, are still an instruction. An answer
    /// reuses an instruction's words too, but not its verb or its question word.
    fn is_instruction_copy(&self, form: PointForm, words: &[String], range: &Range<usize>) -> bool {
        let sentence = self.find_sentence(range.start);
        let matched_words = self.get_words(range.clone());
        let marker = match form {
            PointForm::Imperative { verb, .. } if is_performative_verb(verb) => {
                let Some(offset) = matched_words.iter().position(|word| verb.eq_ignore_ascii_case(word))
                else {
                    return false;
                };
                return !self.is_performed(sentence, range.start + offset);
            }
            PointForm::Imperative { verb, .. } => list_words(verb),
            _ => match words.iter().find(|word| is_in_word_list(CHINESE_QUESTION_CHARACTERS, word)) {
                Some(character) => vec![character.clone()],
                None if is_question_word(&words[0]) => words[..1].to_vec(),
                None if is_in_word_list(SECOND_PERSON_WORDS, &words[0]) => {
                    return has_second_person(&matched_words);
                }
                None => words[..words.len().min(2)].to_vec(),
            },
        };
        let has_marker = matched_words.windows(marker.len()).any(|window| {
            window.iter().map(|word| normalize_word(word)).eq(marker.iter().map(|word| normalize_word(word)))
        });
        // `Say that …` gives the words of its answer.
        let is_bare_object = sentence.len() <= range.len() + MAX_ADDED_TOKENS
            && !words.iter().any(|word| word == "that")
            && (is_question_word(matched_words[0]) || has_second_person(&matched_words));
        has_marker || is_bare_object
    }

    /// Whether the writer performs the verb at `verb_index`, as in `I would like to ask` and `Thank you`.
    fn is_performed(&self, sentence: &Range<usize>, verb_index: usize) -> bool {
        const MAX_SUBJECT_DISTANCE: usize = 8;
        let preceding_words =
            self.get_words(sentence.start.max(verb_index.saturating_sub(MAX_SUBJECT_DISTANCE))..verb_index);
        let follows_subject = preceding_words.last().is_some_and(|word| {
            is_first_person_word(word)
                || get_word_class(word) == Some(WordClass::Auxiliary)
                || is_in_word_list("to also just", word)
                || word.ends_with("ly")
        });
        follows_subject && preceding_words.iter().any(|word| is_first_person_word(word))
            || self.tokens.get(verb_index + 1).is_some_and(|next| next.text == "you")
    }

    /// Adds the copies of a key point's examples and keyword lists. Such a part is a copy only after a separator, or
    /// verbatim after a match of its key point. Those matches start at `first_match_index`.
    fn add_line_part_copies(&mut self, line_parts: &[&str], first_match_index: usize) {
        for part in line_parts {
            let match_ends: HashSet<usize> =
                self.matches[first_match_index..].iter().map(|task_match| task_match.range.end).collect();
            for mut occurrence in self.find_words(&list_words(part), TOKENS_PER_EDIT) {
                let start = occurrence.range.start;
                let mut nearby_starts = (start.saturating_sub(occurrence.edit_distance)..=start).rev();
                if let Some(part_start) =
                    nearby_starts.find(|&index| self.get_gap_before(index).contains(['|', '｜']))
                {
                    occurrence.range.start = part_start;
                    self.add_match(occurrence, true);
                } else if occurrence.edit_distance == 0 && match_ends.contains(&start) {
                    self.add_match(occurrence, true);
                }
            }
        }
    }

    /// Returns whether each token is copied.
    fn flag_copied_tokens(&mut self) -> Vec<bool> {
        self.matches.sort_by_key(|task_match| task_match.range.start);
        self.matches.dedup_by(|next, previous| {
            let overlaps = next.range.start < previous.range.end;
            if overlaps {
                previous.range.end = previous.range.end.max(next.range.end);
                previous.is_certain |= next.is_certain;
                previous.is_verbatim |= next.is_verbatim;
            }
            overlaps
        });
        let mut is_copied = vec![false; self.tokens.len()];
        // An edit at the end of a copy lies outside its range, and a list may be numbered.
        let are_adjacent = |left: &TaskMatch, right: &TaskMatch| {
            let gap = &self.tokens[left.range.end..right.range.start];
            let edit_count = usize::from(!left.is_verbatim) + usize::from(!right.is_verbatim);
            gap.iter().filter(|token| !token.text.starts_with(char::is_numeric)).count() <= edit_count
        };
        for run in self.matches.chunk_by(are_adjacent) {
            if self.is_pasted_list(run) {
                is_copied[run[0].range.start..run[run.len() - 1].range.end].fill(true);
                continue;
            }
            let has_certain_copy = run.iter().any(|task_match| task_match.is_certain);
            for task_match in run {
                if task_match.is_certain || self.is_pasted_statement(task_match, has_certain_copy) {
                    is_copied[task_match.range.clone()].fill(true);
                }
            }
        }
        is_copied
    }

    /// Whether the adjacent matches in `run` reproduce a list of statements.
    fn is_pasted_list(&self, run: &[TaskMatch]) -> bool {
        let first = &run[0];
        let starts_item = first.is_certain
            || self.get_gap_before(first.range.end).contains('\n')
            || first.range.start
                <= self.find_sentence(first.range.start).start + usize::from(!first.is_verbatim)
            || self.essay[self.tokens[first.range.start].span.clone()].starts_with(char::is_uppercase);
        // Parallel clauses resemble one statement several times: `The room was bad and the food was bad`.
        let statements = || run.iter().filter(|task_match| !task_match.is_certain);
        let source_ids: HashSet<usize> = statements().map(|task_match| task_match.source_id).collect();
        let statement_count =
            source_ids.len().max(statements().filter(|task_match| task_match.is_verbatim).count());
        starts_item && statement_count >= self.statement_count.clamp(2, MIN_PASTED_STATEMENTS)
    }

    /// Whether a verbatim statement is a heading, the entire essay, or an entire sentence next to another copy.
    fn is_pasted_statement(&self, task_match: &TaskMatch, is_next_to_copy: bool) -> bool {
        let Range { start, end } = task_match.range;
        let is_heading = self.get_gap_before(start).contains('\n')
            && self.get_gap_before(end).trim_start_matches([' ', '\r', ':', '：']).starts_with('\n');
        let precedes_separator = self.get_gap_before(end).contains(['|', '｜']);
        let ends_sentence = self.find_sentence(end - 1).end == end;
        task_match.is_verbatim
            && (is_heading
                || precedes_separator
                || end - start == self.tokens.len()
                || is_next_to_copy && ends_sentence)
    }
}

/// Maps the words that a light edit exchanges to one word: first and second person, and the reporting verbs.
fn normalize_word(word: &str) -> &str {
    match word {
        "i" | "me" | "we" | "us" => "you",
        "my" | "our" => "your",
        "我" | "您" => "你",
        _ if is_reporting_verb(word) => "say",
        _ => word,
    }
}

fn has_negator(words: &[impl AsRef<str>]) -> bool {
    words.iter().any(|word| is_negator_word(word.as_ref()) || is_in_word_list("不 没", word.as_ref()))
}

fn has_second_person(words: &[impl AsRef<str>]) -> bool {
    words.iter().any(|word| is_in_word_list(SECOND_PERSON_WORDS, word.as_ref()))
}
