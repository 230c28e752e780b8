//! The syntax of one line of key points: `Say when you can travel | I can come in March. | keywords: June, July`.

/// Starts the part of a line that lists keywords. Case is ignored, and a colon must follow.
const KEYWORD_LABELS: [&str; 4] = ["keywords", "keyword", "key words", "关键词"];

/// A line that has a separator, which makes it exactly one key point.
#[derive(Debug, PartialEq)]
pub struct KeyPointLine<'a> {
    pub text: &'a str,
    /// The trimmed, non-empty parts after `text`.
    pub parts: Vec<&'a str>,
}

impl<'a> KeyPointLine<'a> {
    /// Returns `None` if `line` has no separator: `｜`, or `|` with whitespace before it and no character directly
    /// after it.
    pub fn parse(line: &'a str) -> Option<Self> {
        let is_separator = |&(offset, bar): &(usize, &str)| {
            bar == "｜"
                || line[..offset].ends_with(char::is_whitespace)
                    && line[offset + 1..].chars().next().is_none_or(char::is_whitespace)
        };
        let mut parts = Vec::new();
        let mut start = 0;
        for (offset, bar) in line.match_indices(['|', '｜']).filter(is_separator) {
            parts.push(line[start..offset].trim());
            start = offset + bar.len();
        }
        let text = *parts.first()?;
        let parts = parts[1..].iter().copied().chain([line[start..].trim()]);
        Some(Self { text, parts: parts.filter(|part| !part.is_empty()).collect() })
    }

    pub fn list_examples(&self) -> Vec<&'a str> {
        self.parts.iter().copied().filter(|part| strip_keyword_label(part).is_none()).collect()
    }

    pub fn list_keywords(&self) -> Vec<&'a str> {
        let lists = self.parts.iter().filter_map(|part| strip_keyword_label(part));
        let keywords = lists.flat_map(|list| list.split([',', ';', '，', '；', '、'])).map(str::trim);
        keywords.filter(|keyword| !keyword.is_empty()).collect()
    }
}

fn strip_keyword_label(part: &str) -> Option<&str> {
    let (label, list) = part.split_once([':', '：'])?;
    KEYWORD_LABELS.iter().any(|expected| expected.eq_ignore_ascii_case(label.trim())).then_some(list)
}

/// Returns `key_points` without examples and keywords, which is what a learner may see.
pub fn remove_examples_and_keywords(key_points: &str) -> String {
    let lines = key_points.lines().map(|line| KeyPointLine::parse(line).map_or(line, |parsed| parsed.text));
    lines.collect::<Vec<_>>().join("\n")
}

/// Returns the `Task::key_points` in which each of `points` is exactly one key point, whatever it contains.
pub fn join_key_points(points: &[impl AsRef<str>]) -> String {
    points.iter().map(|point| format!("{} |\n", point.as_ref().replace(['\r', '\n'], " "))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_splits_into_its_text_examples_and_keywords() {
        let line =
            KeyPointLine::parse("Say when | In May. | Keywords: June, next week | At 9: early |").unwrap();
        assert_eq!(line.text, "Say when");
        assert_eq!(line.list_examples(), ["In May.", "At 9: early"]);
        assert_eq!(line.list_keywords(), ["June", "next week"]);
        let line = KeyPointLine::parse("说说你的家乡｜关键词：城市、农村").unwrap();
        assert_eq!((line.text, line.list_keywords()), ("说说你的家乡", vec!["城市", "农村"]));
    }

    #[test]
    fn a_line_without_a_separator_is_unchanged() {
        let key_points = "either|or\nthe value |x| is small\nKeywords: why they matter";
        assert_eq!(remove_examples_and_keywords(key_points), key_points);
        assert_eq!(remove_examples_and_keywords("1. Say when | In May.\r\nprice"), "1. Say when\nprice");
    }

    #[test]
    fn each_joined_point_is_one_line_with_a_separator() {
        let mut random = fastrand::Rng::with_seed(20);
        for _ in 0..500 {
            let mut generate_point = || -> String {
                (0..random.usize(..8))
                    .filter_map(|_| random.choice("a学 |｜.\n\r".chars().collect::<Vec<_>>()))
                    .collect()
            };
            let joined = join_key_points(&[generate_point(), generate_point(), generate_point()]);
            let has_separators: Vec<bool> =
                joined.lines().map(|line| KeyPointLine::parse(line).is_some()).collect();
            assert_eq!(has_separators, [true; 3], "{joined:?}");
        }
    }
}
