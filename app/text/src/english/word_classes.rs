//! Membership of English words in closed classes and in word lists.

pub use crate::function_words::{WordClass, get_word_class};

/// Whether the whitespace-separated `list` contains `word`, ignoring ASCII case.
pub fn is_in_word_list(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|entry| entry.eq_ignore_ascii_case(word))
}
