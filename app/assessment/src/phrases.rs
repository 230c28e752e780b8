//! Matches phrases of either language against tokenized words.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use margin_text::word::{Word, is_clitic};

/// Returns the number of leading `words` that spell `phrase`, ignoring ASCII case. `phrase` is written as in a text,
/// with straight apostrophes and Simplified characters.
pub fn match_phrase(words: &[Word], phrase: &str) -> Option<usize> {
    let mut remainder = phrase;
    for (index, word) in words.iter().enumerate() {
        let (prefix, suffix) = remainder.split_at_checked(word.text.len())?;
        if !prefix.eq_ignore_ascii_case(&word.text) {
            return None;
        }
        if suffix.is_empty() {
            return Some(index + 1);
        }
        let is_letter = |character: char| character.is_ascii_alphabetic();
        if prefix.ends_with(is_letter)
            && suffix.starts_with(is_letter)
            && !words.get(index + 1).is_some_and(|next| is_clitic(&next.text))
        {
            return None;
        }
        remainder = suffix.trim_start();
    }
    None
}

/// Returns the byte range of `words`, which must not be empty.
pub fn get_span(words: &[Word]) -> Range<usize> {
    words[0].span.start..words[words.len() - 1].span.end
}

/// Phrases with a value each, indexed by their first character.
pub struct PhraseTable<T>(HashMap<char, Vec<(&'static str, T)>>);

impl<T> FromIterator<(&'static str, T)> for PhraseTable<T> {
    fn from_iter<I: IntoIterator<Item = (&'static str, T)>>(entries: I) -> Self {
        let mut entries = Vec::from_iter(entries);
        entries.sort_by_key(|(phrase, _)| Reverse(phrase.len()));
        let mut buckets = HashMap::<_, Vec<_>>::new();
        for entry in entries {
            buckets.entry(get_bucket_key(entry.0)).or_default().push(entry);
        }
        Self(buckets)
    }
}

impl<T> PhraseTable<T> {
    /// Iterates over the entries that `words` start with, longest first, each with its word count.
    pub fn iter_matches(&self, words: &[Word]) -> impl Iterator<Item = (usize, &T)> {
        let bucket = words.first().and_then(|word| self.0.get(&get_bucket_key(&word.text)));
        bucket.into_iter().flatten().filter_map(|(phrase, value)| Some((match_phrase(words, phrase)?, value)))
    }
}

fn get_bucket_key(text: &str) -> char {
    text.chars().next().unwrap_or_default().to_ascii_lowercase()
}
