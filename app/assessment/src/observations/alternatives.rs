//! Finds replacements for a word or phrase that fit its sentence, and adds them to an observation.

use std::ops::Range;
use std::sync::LazyLock;

use margin_checker::english::syntax::Tag;
use margin_text::english::articles::correct_article;
use margin_text::english::casing::{capitalize, match_case};
use margin_text::english::lexicon::Form;
use margin_text::english::word_classes::is_in_word_list;
use margin_text::english::{Lexicon, PartOfSpeech};
use margin_types::observation::{Genre, Observation, ObservationRule};
use margin_types::{Message, message, parse_tsv_rows};

use super::context::{Context, convert_script, create_observation};
use super::frames::Frame;
use super::occurrence::Occurrence;
use crate::linkers::parse_variant;
use crate::phrases::match_phrase;

const MAX_ALTERNATIVE_COUNT: usize = 3;
/// Only this many occurrences of a phrase are searched for alternatives, so that time stays linear.
const MAX_SEARCHED_OCCURRENCES: usize = 20;
/// Adjectives that cannot follow `GRADING_ADVERBS`.
const EXTREME_ADJECTIVES: &str = "excellent terrible awful dreadful wonderful delicious enormous huge tiny essential \
    vital crucial fascinating delighted gorgeous stunning outstanding superb fantastic marvellous major minor";
const GRADING_ADVERBS: &str = "very too quite rather fairly pretty bit little more most less extremely";

/// For each key, the first row that matches applies. A row without alternatives blocks the later rows.
static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let parse_row = |[key, continuation, frame, collocates, alternatives, informal_alternatives]: [&'static str;
                         6]| Row {
        key,
        continuation,
        frame: parse_variant(frame),
        collocates,
        alternatives,
        informal_alternatives,
    };
    parse_tsv_rows(include_str!("alternatives.tsv")).map(parse_row).collect()
});

struct Row {
    /// The reported phrase in lowercase, or the base form of a verb.
    key: &'static str,
    /// The words after the phrase that are replaced with it.
    continuation: &'static str,
    frame: Frame,
    collocates: &'static str,
    /// Separated by `|`.
    alternatives: &'static str,
    /// If not empty, they replace `alternatives` in an informal message or a story.
    informal_alternatives: &'static str,
}

/// Replacements for one byte range. There is at least one.
pub struct Alternatives {
    pub span: Range<usize>,
    pub texts: Vec<String>,
}

impl Alternatives {
    /// Creates a single alternative for `occurrence`, in its case.
    pub fn from_text(occurrence: Occurrence, text: &str) -> Self {
        Self { span: occurrence.span(), texts: vec![adapt_spelling(occurrence, text)] }
    }

    /// Moves `observation` to the span of the alternatives, and names them in its message.
    pub fn add_to(self, observation: Observation) -> Observation {
        let names = Vec::from_iter(self.texts.iter().map(|text| text.trim_end_matches(',')));
        let suggestion = match names[..] {
            [first] => message!("style-try-one", first),
            [first, second] => message!("style-try-two", first, second),
            _ => message!("style-try-three", first = names[0], second = names[1], third = names[2]),
        };
        let message = observation.message.append(suggestion);
        Observation { span: self.span, message, alternatives: self.texts, ..observation }
    }
}

/// Creates one observation for all `occurrences`, which are in order and not empty. It is on the first that has
/// alternatives, or else on the first, and the others are its related spans.
pub fn report_occurrences<'a>(
    rule: ObservationRule,
    occurrences: &[Occurrence<'a>],
    find_alternatives: impl Fn(Occurrence<'a>) -> Option<Alternatives>,
    build_message: impl FnOnce(Occurrence<'a>) -> Message,
) -> Observation {
    let mut candidates = occurrences.iter().take(MAX_SEARCHED_OCCURRENCES);
    let (reported, alternatives) = candidates
        .find_map(|&occurrence| Some((occurrence, Some(find_alternatives(occurrence)?))))
        .unwrap_or((occurrences[0], None));
    let mut observation = create_observation(rule, reported.span(), build_message(reported));
    if let Some(alternatives) = alternatives {
        observation = alternatives.add_to(observation);
    }
    let is_outside =
        |span: &Range<usize>| span.end <= observation.span.start || observation.span.end <= span.start;
    observation.related_spans =
        occurrences.iter().map(|occurrence| occurrence.span()).filter(is_outside).collect();
    observation
}

/// Looks up the alternatives for `occurrence`, which is a form of `key`. Their span may include adjacent words.
pub fn find_alternatives(context: &Context, key: &str, occurrence: Occurrence) -> Option<Alternatives> {
    let (row, mut replaced) = ROWS.iter().filter(|row| row.key == key).find_map(|row| {
        let replaced = if row.continuation.is_empty() {
            occurrence
        } else {
            occurrence.extend_over(row.continuation)?
        };
        row.frame.matches(replaced, row.collocates).then_some((row, replaced))
    })?;
    if row.frame == Frame::Opener {
        replaced = replaced.extend_over(",").unwrap_or(replaced);
    }
    let words = replaced.sentence.words;
    let is_usable = |text: &&str| {
        let is_in_sentence = (0..words.len()).any(|index| match_phrase(&words[index..], text).is_some());
        let is_graded_extreme =
            is_in_word_list(EXTREME_ADJECTIVES, text) && replaced.is_after(GRADING_ADVERBS);
        !is_graded_extreme && !is_in_sentence
    };
    let is_informal = matches!(context.genre, Some(Genre::InformalMessage | Genre::Story));
    let list = if is_informal && !row.informal_alternatives.is_empty() {
        row.informal_alternatives
    } else {
        row.alternatives
    };
    let texts = list.split_terminator('|').filter(is_usable);
    let texts =
        texts.filter_map(|text| Some(adapt_spelling(replaced, &inflect_like(occurrence, key, text)?)));
    let mut alternatives =
        Alternatives { span: replaced.span(), texts: texts.take(MAX_ALTERNATIVE_COUNT).collect() };
    if let Some(lexicon) = context.essay.checker.english_lexicon() {
        adapt_article(&mut alternatives, replaced, lexicon);
    }
    // A correction nearby may change the words that selected the row.
    let neighborhood = Occurrence {
        start: replaced.start.saturating_sub(1),
        end: words.len().min(replaced.end + 1),
        ..replaced
    };
    (!alternatives.texts.is_empty() && !context.has_word_finding(&neighborhood.span()))
        .then_some(alternatives)
}

/// Gives the first word of `text` the verb form that `occurrence` has, if that is an inflected form of `key`.
fn inflect_like(occurrence: Occurrence, key: &str, text: &str) -> Option<String> {
    if match_phrase(occurrence.words(), key).is_some() {
        return Some(text.into());
    }
    let token = occurrence.get_token()?;
    let form = match token.tag() {
        Tag::ThirdPersonVerb => Form::S,
        Tag::PastVerb => Form::Past,
        Tag::Participle => Form::Participle,
        Tag::Gerund => Form::Ing,
        _ => return None,
    };
    let (verb, complement) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let lexicon = occurrence.essay.checker.english_lexicon()?;
    Some(format!("{}{complement}", inflect_verb(verb, form, lexicon)?))
}

/// Returns `form` of the verb whose base form is `lemma`.
pub fn inflect_verb<'a>(lemma: &str, form: Form, lexicon: &'a Lexicon) -> Option<&'a str> {
    let paradigm = lexicon.get_paradigms(lemma).find(|paradigm| {
        paradigm.part_of_speech == PartOfSpeech::Verb && paradigm.get_form(Form::Base) == Some(lemma)
    })?;
    paradigm.get_form(form)
}

/// Writes `text` in the case of `replaced`, and with the document's apostrophe or in its Chinese script.
fn adapt_spelling(replaced: Occurrence, text: &str) -> String {
    let text = convert_script(replaced.essay, text).replace('\'', replaced.essay.document.apostrophe);
    // Unless the whole sentence is in capitals, those of `I` and of an abbreviation are not carried over.
    let has_own_capitals = replaced.sentence.text.contains(char::is_lowercase)
        && (replaced.first_word().text == "I" || !replaced.text().contains(char::is_lowercase));
    match (has_own_capitals, replaced.start) {
        (true, 0) => capitalize(&text),
        (true, _) => text,
        (false, _) => match_case(replaced.text(), &text),
    }
}

/// Extends `alternatives` over a preceding `a` or `an` if one of them needs the other article.
fn adapt_article(alternatives: &mut Alternatives, replaced: Occurrence, lexicon: &Lexicon) {
    let Some(article) = replaced.previous_word().filter(|_| replaced.is_after("a an")) else { return };
    let correct = |text: &str| correct_article(&article.text, text.split(' ').next()?, lexicon);
    if alternatives.texts.iter().any(|text| correct(text).is_some()) {
        alternatives.span.start = article.span.start;
        let original_text = &replaced.essay.document.text[alternatives.span.clone()];
        for text in &mut alternatives.texts {
            let article = correct(text).unwrap_or_else(|| article.text.clone());
            *text = match_case(original_text, &format!("{article} {text}"));
        }
    }
}
