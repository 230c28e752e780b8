//! The supported languages, script detection, and how much of a text was checked.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{Message, message};

/// The language of a text, serialized as its BCP 47 code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
    /// Any unsupported language. Such text is detected only so that it can be skipped.
    #[serde(rename = "und")]
    Other,
}

/// Returns whether `character` is a CJK ideograph.
pub fn is_han(character: char) -> bool {
    matches!(character, '〇' | '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

/// Maps a CJK radical or compatibility ideograph to the unified ideograph that looks the same. Text extracted
/// from PDFs often contains them. Other characters are unchanged.
pub fn normalize_cjk_character(character: char) -> char {
    // NFKC does not map these radicals. The two strings are parallel.
    const RADICALS: &str = "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳";
    const IDEOGRAPHS: &str = "民西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟";
    match character {
        '\u{2e80}'..='\u{2fd5}' | '\u{f900}'..='\u{faff}' => {
            let mapping = RADICALS.chars().zip(IDEOGRAPHS.chars()).find(|(radical, _)| *radical == character);
            mapping.map(|(_, ideograph)| ideograph).or_else(|| character.nfkc().next()).unwrap_or(character)
        }
        _ => character,
    }
}

pub fn is_kana(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{30ff}')
}

impl Language {
    /// The languages that have a checker.
    pub const SUPPORTED: [Self; 2] = [Self::English, Self::Chinese];

    /// Selects the checker for `text` by script alone, because no lexicon is loaded yet. Returns `None` if `text`
    /// has no alphabetic character.
    pub fn detect_by_script(text: &str) -> Option<Self> {
        let han_count = text.chars().filter(|character| is_han(*character)).count();
        // A URL, or a term such as `B2`, counts as one word.
        let segments = text.split(|character: char| is_han(character) || character.is_whitespace());
        let non_han_word_count = segments.filter(|segment| segment.contains(char::is_alphabetic)).count();
        (han_count + non_han_word_count > 0).then_some(if han_count > non_han_word_count {
            Self::Chinese
        } else {
            Self::English
        })
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
            Self::Other => "und",
        }
    }

    /// Returns the supported language with this `code`.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::SUPPORTED.into_iter().find(|language| language.code() == code)
    }

    pub fn display_name(self) -> Message {
        message!("language", code = self.code())
    }

    /// Returns the directory name of this language's detector pack.
    pub fn detector_pack_name(self) -> String {
        format!("{}-detector", self.code())
    }
}

/// How much of a text was checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    /// The language of most of the text.
    pub language: Language,
    pub checker_language: Language,
    pub has_checked_text: bool,
    /// Whether any passage was skipped because it is not in `checker_language`.
    pub has_skipped_text: bool,
}

impl Coverage {
    /// Returns the message that explains why text was skipped, if any was.
    pub fn notice(self) -> Option<Message> {
        let checker_language = self.checker_language.display_name();
        match (self.has_skipped_text, self.has_checked_text, self.language) {
            (false, ..) => None,
            (_, true, _) => Some(message!("partly-foreign", checked = checker_language)),
            (_, _, Language::Other) => Some(message!("foreign")),
            (_, _, language) => Some(message!(
                "another-language",
                found = language.display_name(),
                checked = checker_language
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_words_in_the_other_script_do_not_change_the_language() {
        for text in
            ["我在YouTube上看NBA比赛。", "我喜欢Taylor Swift", "學校", "请看 https://example.org/a/b/c"]
        {
            assert_eq!(Language::detect_by_script(text), Some(Language::Chinese), "{text}");
        }
        for text in ["I love 寿司", "My name is 王小明 and I study here.", "a"] {
            assert_eq!(Language::detect_by_script(text), Some(Language::English), "{text}");
        }
        assert_eq!(Language::detect_by_script(" 12。🍣\n"), None);
    }
}
