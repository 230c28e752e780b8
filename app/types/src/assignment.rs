//! An assignment that a teacher creates. It is encoded in a link's fragment. It contains no URL, so a link cannot
//! cause the learner's text to be sent anywhere.

use serde::{Deserialize, Serialize};

use crate::observation::Genre;
use crate::semantics::{MAX_TASK_CHARACTERS, Task};
use crate::{Language, MAX_TEXT_CHARACTERS, Message, get_json_name, message};

/// A writing task with the teacher's constraints.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assignment {
    pub task: Task,
    /// The essay's language, or `None` to detect it.
    pub language: Option<Language>,
    #[serde(rename = "least_words")]
    pub min_words: Option<usize>,
    #[serde(rename = "most_words")]
    pub max_words: Option<usize>,
    /// Whether findings show hints and never corrections.
    pub is_hints_only: bool,
    /// Whether the learner is offered native language identification, through an LLM service of their choice.
    #[serde(rename = "allows_guess")]
    pub allows_native_language_prediction: bool,
}

impl Assignment {
    /// The setting names, which are both the keys of a link's fragment and the widget's attributes.
    pub const SETTING_NAMES: [&str; 8] =
        ["task", "points", "genre", "language", "min-words", "max-words", "feedback", "guess"];

    /// Parses the values that `get_setting` returns for `SETTING_NAMES`. Returns `None` if all are missing or
    /// empty.
    pub fn from_settings(get_setting: impl Fn(&str) -> Option<String>) -> Result<Option<Self>, Message> {
        let get_value = |name: &str| get_setting(name).filter(|value| !value.is_empty());
        if Self::SETTING_NAMES.into_iter().all(|name| get_value(name).is_none()) {
            return Ok(None);
        }
        let parse_word_count = |name: &str| {
            let parse = |value: String| value.trim().parse().map_err(|_| message!("bad-word-count", value));
            get_value(name).map(parse).transpose()
        };
        let parse_flag = |name: &str, off_value: &str, on_value: &str| match get_value(name) {
            None => Ok(false),
            Some(value) if value == off_value => Ok(false),
            Some(value) if value == on_value => Ok(true),
            Some(_) => Err(message!("bad-setting", name)),
        };
        let assignment = Self {
            task: Task {
                prompt: get_value("task").unwrap_or_default(),
                key_points: get_value("points").unwrap_or_default(),
                genre: get_value("genre")
                    .filter(|name| name != "auto")
                    .map(|name| {
                        Genre::from_name(&name).ok_or_else(|| message!("bad-setting", name = "genre"))
                    })
                    .transpose()?,
            },
            language: get_value("language")
                .filter(|code| code != "auto")
                .map(|code| {
                    Language::from_code(&code).ok_or_else(|| message!("bad-setting", name = "language"))
                })
                .transpose()?,
            min_words: parse_word_count("min-words")?,
            max_words: parse_word_count("max-words")?,
            is_hints_only: parse_flag("feedback", "answers", "hints")?,
            allows_native_language_prediction: parse_flag("guess", "off", "on")?,
        };
        assignment.validate()?;
        Ok(Some(assignment))
    }

    /// Checks the task's length and the word limits.
    pub fn validate(&self) -> Result<(), Message> {
        if [&self.task.prompt, &self.task.key_points]
            .iter()
            .any(|text| text.chars().count() > MAX_TASK_CHARACTERS)
        {
            Err(message!("task-too-long"))
        } else if self.max_words == Some(0) {
            Err(message!("zero-word-limit"))
        } else if self.min_words.unwrap_or(0) > self.max_words.unwrap_or(MAX_TEXT_CHARACTERS) {
            Err(message!("bad-word-range"))
        } else {
            Ok(())
        }
    }

    /// Returns the name and value of each non-empty setting. `feedback` is always included, so that
    /// `from_settings` recognizes a default assignment.
    pub fn to_settings(&self) -> impl Iterator<Item = (&'static str, String)> {
        let format_count = |count: Option<usize>| count.map(|count| count.to_string()).unwrap_or_default();
        let values = [
            self.task.prompt.clone(),
            self.task.key_points.clone(),
            self.task.genre.map(get_json_name).unwrap_or_default(),
            self.language.map_or("", Language::code).into(),
            format_count(self.min_words),
            format_count(self.max_words),
            if self.is_hints_only { "hints" } else { "answers" }.into(),
            if self.allows_native_language_prediction { "on" } else { "" }.into(),
        ];
        Self::SETTING_NAMES.into_iter().zip(values).filter(|(_, value)| !value.is_empty())
    }

    /// Encodes the settings as a URL fragment, without the leading `#`.
    pub fn to_fragment(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(self.to_settings()).finish()
    }

    /// Parses a URL fragment. Returns `None` if it contains no assignment setting.
    pub fn from_fragment(fragment: &str) -> Result<Option<Self>, Message> {
        Self::from_settings(|name| get_fragment_setting(fragment, name))
    }

    /// Returns whether `word_count` is within the word limits. The default minimum is 1.
    pub fn allows_word_count(&self, word_count: usize) -> bool {
        (self.min_words.unwrap_or(1)..=self.max_words.unwrap_or(usize::MAX)).contains(&word_count)
    }
}

/// Returns the value of the key `name` in the URL-encoded `fragment`, which may start with `#`.
pub fn get_fragment_setting(fragment: &str, name: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_assignment_round_trips_through_a_fragment_that_is_safe_in_markup() {
        let mut random = fastrand::Rng::with_seed(32);
        for _ in 0..300 {
            let genre = random.choice(Genre::ALL).filter(|_| random.bool());
            let mut generate_text = || {
                (0..random.usize(..9))
                    .filter_map(|_| random.choice(["a", " ", "&guess=on", "#", "%", "+", "\n", "写", "\"><"]))
                    .collect()
            };
            let assignment = Assignment {
                task: Task { prompt: generate_text(), key_points: generate_text(), genre },
                language: random.choice([None, Some(Language::Chinese)]).flatten(),
                min_words: random.bool().then_some(50),
                max_words: random.bool().then_some(80),
                is_hints_only: random.bool(),
                allows_native_language_prediction: random.bool(),
            };
            assert!(!assignment.to_fragment().contains(['"', '<', '\'', '#', ' ']));
            assert_eq!(Assignment::from_fragment(&assignment.to_fragment()), Ok(Some(assignment)));
        }
    }

    #[test]
    fn an_invalid_setting_is_named_in_the_error() {
        assert_eq!(Assignment::from_fragment("#section-2"), Ok(None));
        assert_eq!(
            Assignment::from_fragment("#feedback=hint"),
            Err(message!("bad-setting", name = "feedback"))
        );
        assert_eq!(Assignment::from_fragment("#min-words=9&max-words=3"), Err(message!("bad-word-range")));
        assert_eq!(Assignment::from_fragment("#genre=poem"), Err(message!("bad-setting", name = "genre")));
        assert_eq!(Assignment::from_fragment("#max-words=0"), Err(message!("zero-word-limit")));
        for value in ["-5", "30.5"] {
            let parsed = Assignment::from_fragment(&format!("#min-words={value}"));
            assert_eq!(parsed, Err(message!("bad-word-count", value)));
        }
    }
}
