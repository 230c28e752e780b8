//! Tells instructions from statements and notes, and rewrites an instruction in the words of its answer.

use margin_text::english::Lexicon;
use margin_text::english::lexicon::{Form, PartOfSpeech};
use margin_text::english::word_classes::{WordClass, get_word_class, is_in_word_list};
use margin_types::is_han;

/// Verbs that ask for content, and do not occur in the answer.
const REPORTING_VERBS: &str = "say tell explain describe mention state write give discuss talk comment list name \
    include outline summarise summarize express present introduce provide identify compare make add report define \
    inform";
/// Verbs that the answer may use in the first person: `I apologise for …`.
const PERFORMATIVE_VERBS: &str = "ask request enquire inquire thank apologise apologize suggest propose recommend \
    invite complain congratulate choose offer accept refuse decline advise warn remind promise agree greet";
/// Words that may precede the verb of an instruction: `Please remember to …`, `In your letter, you should …`.
const INSTRUCTION_PREFIXES: [&str; 17] = [
    "please",
    "also",
    "then",
    "first",
    "finally",
    "and",
    "briefly",
    "remember to",
    "don't forget to",
    "do not forget to",
    "you should",
    "you must",
    "you need to",
    "in your letter",
    "in your email",
    "in your essay",
    "请",
];
/// Longer entries precede their prefixes.
const CHINESE_VERBS: &str = "说一说 说一下 说说 说明 说出 谈一谈 谈一下 谈谈 写一写 写一下 写写 写出 写明 讲一讲 讲讲 讲述 \
    介绍一下 介绍 描述一下 描述 描写 解释一下 解释 列举 举例 简述 叙述 告诉 询问 问问 问一问 提出 给出 表达 表示 邀请";
const QUESTION_WORDS: &str = "what when where why how who which whether";
const FIRST_PERSON_WORDS: &str = "i me my we us our";
const MAX_NOTE_WORDS: usize = 7;
const MAX_CHINESE_NOTE_CHARACTERS: usize = 4;

/// The grammatical form of a key point, or of a sentence of the prompt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointForm<'a> {
    /// `Say when you can travel`. `object` is the text after `verb`.
    Imperative {
        verb: &'a str,
        object: &'a str,
    },
    /// `When can you travel?`, `why you like it` or `your hobbies`.
    Question,
    /// A phrase with no finite verb: `travel dates`.
    Note,
    Statement,
}

impl<'a> PointForm<'a> {
    pub fn detect(text: &'a str, lexicon: &Lexicon) -> Self {
        if let Some((verb, object)) = split_imperative(text) {
            return Self::Imperative { verb, object };
        }
        let words = split_lowercase_words(text);
        let is_unpunctuated = !text.ends_with(['.', '!', '。', '！']);
        let is_indirect_question = is_unpunctuated
            && !text.contains(',')
            && words
                .first()
                .is_some_and(|word| is_question_word(word) || word == "your" || word.starts_with('你'));
        // A question in the first person belongs to a model answer.
        let is_first_person = words.iter().any(|word| is_first_person_word(word));
        if (text.ends_with(['?', '？']) || is_indirect_question) && !is_first_person {
            return Self::Question;
        }
        let is_note = if text.contains(is_han) {
            text.chars().count() <= MAX_CHINESE_NOTE_CHARACTERS
        } else {
            words.len() <= MAX_NOTE_WORDS && !words.iter().skip(1).any(|word| is_finite_verb(word, lexicon))
        };
        if is_note && is_unpunctuated { Self::Note } else { Self::Statement }
    }

    /// An instruction has no truth value, so nothing contradicts it.
    pub fn is_instruction(self) -> bool {
        matches!(self, Self::Imperative { .. } | Self::Question)
    }

    /// Returns `text`, which has this form, as its answer would begin: `when I can travel`, `I ask about money`.
    pub fn rewrite_as_answer(self, text: &str) -> String {
        let text = match self {
            Self::Imperative { verb, object } if is_performative_verb(verb) => {
                format!("I {} {object}", verb.to_lowercase())
            }
            Self::Imperative { object, .. } if object.contains(char::is_alphanumeric) => object.into(),
            Self::Question => text.into(),
            _ => return text.into(),
        };
        let mut previous_word = "";
        let words = text.split_inclusive(|character: char| !character.is_alphabetic()).map(|token| {
            let word = token.trim_end_matches(|character: char| !character.is_alphabetic());
            let is_thanks = std::mem::replace(&mut previous_word, word) == "thank";
            let replacement = match word.to_lowercase().as_str() {
                "you" if !is_thanks => "I",
                "your" => "my",
                "yourself" => "myself",
                _ => word,
            };
            format!("{replacement}{}", &token[word.len()..])
        });
        words.collect::<String>().replace(['你', '您'], "我")
    }
}

pub fn is_reporting_verb(word: &str) -> bool {
    is_in_word_list(REPORTING_VERBS, word)
}

pub fn is_performative_verb(word: &str) -> bool {
    is_in_word_list(PERFORMATIVE_VERBS, word)
}

pub fn is_question_word(word: &str) -> bool {
    is_in_word_list(QUESTION_WORDS, word)
}

pub fn is_first_person_word(word: &str) -> bool {
    is_in_word_list(FIRST_PERSON_WORDS, word)
}

/// Returns the runs of alphanumeric characters in `text`.
pub fn split_lowercase_words(text: &str) -> Vec<String> {
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Returns the verb of an imperative `text`, and the text after it.
fn split_imperative(mut text: &str) -> Option<(&str, &str)> {
    while let Some(remainder) = INSTRUCTION_PREFIXES.iter().find_map(|prefix| strip_phrase(text, prefix)) {
        text = remainder;
    }
    let verbs =
        [REPORTING_VERBS, PERFORMATIVE_VERBS, CHINESE_VERBS].into_iter().flat_map(str::split_whitespace);
    let (verb, object) = verbs.into_iter().find_map(|verb| {
        let object = strip_phrase(text, verb)?;
        Some((&text[..verb.len()], object))
    })?;
    let words = split_lowercase_words(object);
    // In `State schools are free`, the first word is part of the subject.
    let first_function_word =
        words.iter().take(3).take_while(|word| !is_question_word(word)).find_map(|word| get_word_class(word));
    let is_subject = first_function_word == Some(WordClass::Auxiliary);
    let is_thanks = verb.eq_ignore_ascii_case("thank") && words.first().is_some_and(|word| word == "you");
    (!is_subject && !is_thanks).then_some((verb, object))
}

/// Returns `text` after its leading `phrase`, ignoring ASCII case. An English `phrase` must end a word.
fn strip_phrase<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let (head, remainder) = text.split_at_checked(phrase.len())?;
    let is_separator = |character: char| character.is_whitespace() || matches!(character, ',' | ':' | '：');
    (head.eq_ignore_ascii_case(phrase) && (!phrase.is_ascii() || remainder.starts_with(is_separator)))
        .then(|| remainder.trim_start_matches(is_separator))
}

/// Whether the most frequent analysis of the lowercase `word` is a verb that can have a subject.
fn is_finite_verb(word: &str, lexicon: &Lexicon) -> bool {
    get_word_class(word) == Some(WordClass::Auxiliary)
        || lexicon.get_paradigms(word).next().is_some_and(|paradigm| {
            paradigm.part_of_speech == PartOfSpeech::Verb && paradigm.get_form(Form::Ing) != Some(word)
        })
}
