//! Checks that a letter has a greeting and a closing, and that they suit its reader and each other.

use margin_text::english::word_classes::is_in_word_list;
use margin_types::observation::{Genre, Observation, ObservationRule};
use margin_types::{Dialect, Message, message};

use super::alternatives::Alternatives;
use super::context::{Context, convert_script, create_observation};
use super::genre::find_phrase;
use super::letter_parts::{Formula, LetterPart, TITLES};
use crate::essay::Sentence;

/// A shorter text may be a note or the start of a draft, which needs no greeting or closing.
const MIN_LETTER_WORDS: usize = 30;
/// A letter with no `FINAL_PHRASES` and no signature counts as finished from this length.
const MIN_FINISHED_WORDS: usize = 100;
/// A first or last line of up to this many words may be a greeting, a closing or a name that is not listed.
const MAX_FORMULA_WORDS: usize = 6;
const MAX_CHINESE_FORMULA_CHARACTERS: usize = 12;
/// Phrases that show that the writer has reached the end of a letter.
const FINAL_PHRASES: &str = "forward|hear from you|hearing from you|in advance|your reply|your answer|your attention|\
    your time|期待|盼|回复|回覆|谢谢|謝謝";
/// Phrases that end an informal message without a separate closing.
const FAREWELLS: &str = "see you|soon|bye|goodbye|take care|luck|love|wish|wishes|hope|let me know|thanks|thank you|\
    write|kiss|kisses|forward|wait|waiting|祝|见|見|回信";
/// Starts of the words in a closing, so that a misspelled one counts as present.
const CLOSING_PREFIXES: [&str; 10] =
    ["sincer", "sencer", "sinse", "sinec", "fait", "regard", "yours", "wish", "respect", "truly"];

pub fn check_letter_conventions(context: &Context) -> Vec<Observation> {
    let is_formal = match context.genre {
        Some(Genre::FormalLetter) => true,
        Some(Genre::InformalMessage) => false,
        _ => return vec![],
    };
    let greeting = match context.letter_parts.greeting {
        Some(greeting) => check_greeting(context, greeting, is_formal),
        None => report_missing_greeting(context, is_formal),
    };
    let closing = match context.letter_parts.closing {
        Some(closing) => check_closing(context, closing, is_formal),
        None => report_missing_closing(context, is_formal),
    };
    greeting.into_iter().chain(closing).collect()
}

fn check_greeting(context: &Context, greeting: LetterPart, is_formal: bool) -> Option<Observation> {
    let words = greeting.occurrence.text();
    let report =
        |message, alternative| report_part(ObservationRule::Greeting, greeting, message, alternative);
    if is_formal && greeting.formula == Formula::Informal {
        let alternative = match greeting.addressee {
            _ if context.is_chinese() => None,
            [title, ..] if is_in_word_list(TITLES, &title.text) => {
                Some(format!("Dear {}", context.get_text(title.span.start..greeting.occurrence.span().end)))
            }
            [name, ..] if name.text.starts_with(char::is_uppercase) => None,
            _ => greeting.occurrence.is_before(", :").then(|| "Dear Sir or Madam".into()),
        };
        let message = message!("style-informal-in-letter", words);
        let message =
            if alternative.is_some() { message } else { message.append(suggest_greeting(context, true)) };
        Some(report(message, alternative.as_deref()))
    } else {
        (!is_formal && greeting.formula.is_formal()).then(|| {
            report(message!("style-too-formal", words).append(suggest_greeting(context, false)), None)
        })
    }
}

fn check_closing(context: &Context, closing: LetterPart, is_formal: bool) -> Option<Observation> {
    let words = closing.occurrence.text();
    let greeting = context.letter_parts.greeting.map(|greeting| greeting.formula);
    let dialect = context.settings.dialect;
    let message = match (closing.formula, greeting) {
        (formula, _) if !is_formal && formula.is_formal() => message!("style-too-formal", words),
        _ if !is_formal => return None,
        (Formula::Informal, _) => message!("style-informal-in-letter", words),
        // `Yours faithfully` is itself British, so it is checked unless the learner has chosen American English.
        (Formula::FormalUnnamed, Some(Formula::FormalNamed)) if dialect != Dialect::American => {
            message!("style-closing-for-name")
        }
        (Formula::FormalNamed, Some(Formula::FormalUnnamed)) if dialect == Dialect::British => {
            message!("style-closing-for-no-name")
        }
        _ => return None,
    };
    // A closing that is punctuated as a sentence, such as `See you soon!`, cannot be replaced alone.
    let is_replaceable = !context.is_chinese() && !closing.occurrence.is_before("! ?");
    Some(if is_replaceable {
        report_part(ObservationRule::Closing, closing, message, Some(select_closing(context, is_formal)))
    } else {
        report_part(
            ObservationRule::Closing,
            closing,
            message.append(suggest_closing(context, is_formal)),
            None,
        )
    })
}

fn report_part(
    rule: ObservationRule,
    part: LetterPart,
    message: Message,
    alternative: Option<&str>,
) -> Observation {
    let observation = create_observation(rule, part.occurrence.span(), message);
    match alternative {
        Some(text) => Alternatives::from_text(part.occurrence, text).add_to(observation),
        None => observation,
    }
}

fn report_missing_greeting(context: &Context, is_formal: bool) -> Option<Observation> {
    let first = context.essay.sentences.first()?;
    let starts_with_name =
        first.words.iter().take(MAX_FORMULA_WORDS).any(|word| matches!(&*word.text, ":" | "："))
            || first.words.iter().take(3).any(|word| word.text == ",") && !is_formal;
    let may_have_greeting = starts_with_name || is_formula_line(context, first);
    (context.word_count >= MIN_LETTER_WORDS && !may_have_greeting).then(|| {
        let message = message!("style-no-greeting").append(suggest_greeting(context, is_formal));
        create_observation(ObservationRule::Greeting, first.span.clone(), message)
    })
}

fn report_missing_closing(context: &Context, is_formal: bool) -> Option<Observation> {
    let sentences = &context.essay.sentences;
    let body_end = sentences.iter().rposition(|sentence| !is_formula_line(context, sentence))? + 1;
    let (body, final_lines) = sentences.split_at(body_end);
    let last = body.last()?;
    let ending_start = body[body.len().saturating_sub(2)].span.start;
    let ending = context.get_text(ending_start..sentences.last()?.span.end).to_lowercase();
    let has_phrase = |phrases: &str| phrases.split('|').any(|phrase| find_phrase(&ending, phrase).is_some());
    let is_name = |line: &Sentence| {
        line.words.iter().all(|word| !word.text.starts_with(char::is_lowercase) && word.text != ",")
    };
    let has_unlisted_closing = ending
        .split(|character: char| !character.is_alphabetic())
        .rev()
        .take(2 * MAX_FORMULA_WORDS)
        .any(|word| CLOSING_PREFIXES.iter().any(|prefix| word.starts_with(prefix)))
        || !final_lines.iter().all(is_name)
        || !is_formal && (!final_lines.is_empty() || has_phrase(FAREWELLS));
    let is_finished = last.text.ends_with(['.', '!', '?', '。', '！', '？'])
        && context.word_count >= MIN_LETTER_WORDS
        && (!final_lines.is_empty() || has_phrase(FINAL_PHRASES) || context.word_count >= MIN_FINISHED_WORDS);
    (is_finished && !has_unlisted_closing).then(|| {
        let message = message!("style-no-closing").append(suggest_closing(context, is_formal));
        create_observation(ObservationRule::Closing, last.span.clone(), message)
    })
}

/// Whether `sentence` is a short line that is not punctuated as a statement.
fn is_formula_line(context: &Context, sentence: &Sentence) -> bool {
    let max_words = if context.is_chinese() { MAX_CHINESE_FORMULA_CHARACTERS } else { MAX_FORMULA_WORDS };
    let word_count = sentence.count_words();
    word_count <= max_words && (word_count <= 2 || !sentence.text.ends_with(['.', '?', '。', '？']))
}

fn select_closing(context: &Context, is_formal: bool) -> &'static str {
    let greeting = context.letter_parts.greeting.map(|greeting| greeting.formula);
    match (is_formal, context.settings.dialect, greeting) {
        (false, ..) => "Best wishes",
        (true, Dialect::American, _) => "Sincerely",
        (true, _, Some(Formula::FormalUnnamed)) => "Yours faithfully",
        (true, _, Some(Formula::FormalNamed)) => "Yours sincerely",
        (true, ..) => "Kind regards",
    }
}

fn suggest_closing(context: &Context, is_formal: bool) -> Message {
    let example = match (context.is_chinese(), is_formal) {
        (true, true) => "此致 敬礼",
        (true, false) => "祝好",
        (false, _) => select_closing(context, is_formal),
    };
    message!("style-closing-example", example = convert_script(context.essay, example))
}

fn suggest_greeting(context: &Context, is_formal: bool) -> Message {
    let example = match (context.is_chinese(), is_formal) {
        (true, true) => "尊敬的王经理：",
        (true, false) => "亲爱的小明：",
        (false, true) => "Dear Ms Lee",
        (false, false) => "Hi Sam",
    };
    message!("style-greeting-example", example = convert_script(context.essay, example))
}
