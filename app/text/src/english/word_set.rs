//! A set of words that is binary-searched directly in the text of its file, so that loading needs no parsing.

use std::cmp::Ordering;

/// One word per line, in byte order.
pub(super) struct WordSet(String);

impl WordSet {
    pub fn new(sorted_lines: String) -> Self {
        Self(sorted_lines)
    }

    pub fn contains(&self, word: &str) -> bool {
        let is_line_break = |byte: &u8| *byte == b'\n';
        let mut lines = self.0.as_bytes();
        while !lines.is_empty() {
            let middle = lines.len() / 2;
            let start = lines[..middle].iter().rposition(is_line_break).map_or(0, |index| index + 1);
            let end =
                lines[start..].iter().position(is_line_break).map_or(lines.len(), |index| start + index);
            lines = match word.as_bytes().cmp(&lines[start..end]) {
                Ordering::Equal => return true,
                Ordering::Less => &lines[..start],
                Ordering::Greater => &lines[lines.len().min(end + 1)..],
            };
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn membership_matches_a_btree_set() {
        let mut random = fastrand::Rng::with_seed(3);
        for word_count in 0..60 {
            let mut generate_word = || (0..random.usize(1..4)).map(|_| random.char('a'..='d')).collect();
            let words: BTreeSet<String> = (0..word_count).map(|_| generate_word()).collect();
            let set = WordSet::new(words.iter().map(|word| format!("{word}\n")).collect());
            for query in (0..50).map(|_| generate_word()) {
                assert_eq!(set.contains(&query), words.contains(&query), "{query:?} in {words:?}");
            }
        }
    }
}
