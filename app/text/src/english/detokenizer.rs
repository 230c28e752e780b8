//! Joins tokenized words into text.

use crate::word::is_clitic;

/// Joins `words` with spaces, except before a clitic or closing punctuation and after `(`. Empty words are omitted.
pub fn detokenize(words: &[impl AsRef<str>]) -> String {
    let mut text = String::new();
    for word in words.iter().map(AsRef::as_ref) {
        let attaches_left = is_clitic(word) || word.chars().all(|character| ".,;:!?)%".contains(character));
        if !attaches_left && !text.is_empty() && !text.ends_with('(') {
            text.push(' ');
        }
        text += word;
    }
    text
}
