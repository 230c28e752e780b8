//! The kind of expression that an instruction's answer must contain.

use margin_text::english::word_classes::is_in_word_list;

use super::instruction::{PointForm, split_lowercase_words};

const TIME_WORDS: &str = "january february march april may june july august september october november december \
    monday tuesday wednesday thursday friday saturday sunday weekend weekends today tomorrow yesterday tonight \
    morning afternoon evening night noon midnight spring summer autumn winter christmas easter holiday holidays \
    minute minutes hour hours day days week weeks month months year years clock pm late early ago after before when";
const REQUEST_WORDS: &str = "ask asking know wonder wondering wondered please tell could would want grateful \
    request demand expect question questions information advice";
const CHINESE_TIME_CHARACTERS: &str = "年月日号天周期点时午晚早春夏秋冬假";
const CHINESE_REQUEST_CHARACTERS: &str = "吗呢问请想";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerType {
    Time,
    /// A question or a request.
    Request,
}

impl AnswerType {
    /// Returns the type that the key point `text`, which has the form `form`, asks for.
    pub fn detect(text: &str, form: PointForm) -> Option<Self> {
        let object = match form {
            PointForm::Imperative { verb, .. }
                if is_in_word_list("ask request enquire inquire 询问 问问 问一问", verb) =>
            {
                return Some(Self::Request);
            }
            PointForm::Imperative { object, .. } => object,
            PointForm::Question | PointForm::Note => text,
            PointForm::Statement => return None,
        };
        let words = split_lowercase_words(object);
        // A later `when` starts an adverbial clause: `Say what you did when it rained`.
        let asks_for_time = words.iter().take(2).any(|word| word == "when")
            || words.iter().take(3).any(|word| is_in_word_list("date dates month", word))
            || ["what time", "什么时候", "几点", "哪天"]
                .iter()
                .any(|phrase| object.to_lowercase().contains(phrase));
        asks_for_time.then_some(Self::Time)
    }

    /// Whether `sentence` has an expression of this type.
    pub fn occurs_in(self, sentence: &str) -> bool {
        let (word_list, characters, has_symbol) = match self {
            Self::Time => (TIME_WORDS, CHINESE_TIME_CHARACTERS, sentence.contains(char::is_numeric)),
            Self::Request => (REQUEST_WORDS, CHINESE_REQUEST_CHARACTERS, sentence.contains(['?', '？'])),
        };
        has_symbol
            || sentence.contains(|character| characters.contains(character))
            || split_lowercase_words(sentence).iter().any(|word| is_in_word_list(word_list, word))
    }
}
