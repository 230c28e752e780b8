//! A phonetic key similar to Metaphone. Words with similar pronunciations usually have the same key.

use compact_str::CompactString;

const SILENT_INITIAL_PREFIXES: [&str; 4] = ["gn", "kn", "ps", "wr"];
/// Stems whose `gh` is pronounced `f`. It is silent after any other vowel.
const STEMS_WITH_GH_AS_F: [&str; 5] = ["cou", "enou", "lau", "rou", "tou"];

/// Returns the consonant phonemes of the lowercase ASCII `word`, preceded by `A` if it starts with a vowel sound.
pub(super) fn compute_phonetic_key(word: &str) -> CompactString {
    let has_silent_initial = SILENT_INITIAL_PREFIXES.iter().any(|prefix| word.starts_with(prefix));
    let mut index = usize::from(has_silent_initial);
    let mut key = CompactString::default();
    while index < word.len() {
        let (character_count, phonemes) = match &word.as_bytes()[index..] {
            [b'g', b'h', ..] if STEMS_WITH_GH_AS_F.contains(&&word[..index]) => (2, "F"),
            [b'g', b'h', ..] if index > 0 => (2, ""),
            [b'p', b'h', ..] => (2, "F"),
            [b't', b'h', ..] => (2, "0"),
            [b't', b'c', b'h', ..] => (3, "X"),
            [b's', b'c', b'h', ..] => (3, "SK"),
            [b's', b's', b'i', b'o', ..] => (3, "X"),
            [b'c' | b's', b'h', ..] => (2, "X"),
            [b'c' | b's' | b't', b'i', b'a' | b'o', ..] if index > 1 => (2, "X"),
            [b'd', b'g', ..] => (2, "J"),
            [b'm', b'b'] => (2, "M"),
            [b'c', b'e' | b'i' | b'y', ..] | [b'z', ..] => (1, "S"),
            [b'g', b'e' | b'i' | b'y', ..] => (1, "J"),
            [b'c' | b'q', ..] => (1, "K"),
            [b'x', ..] => (1, "KS"),
            [b'a' | b'e' | b'i' | b'o' | b'u', ..] if key.is_empty() => (1, "A"),
            [b'w' | b'y', ..] if index == 0 => (1, &word[..1]),
            [b'a' | b'e' | b'i' | b'o' | b'u' | b'h' | b'w' | b'y', ..] => (1, ""),
            _ => (1, &word[index..=index]),
        };
        for phoneme in phonemes.chars().map(|phoneme| phoneme.to_ascii_uppercase()) {
            if !key.ends_with(phoneme) {
                key.push(phoneme);
            }
        }
        index += character_count;
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phonetic_spellings_share_a_key_and_other_words_do_not() {
        let pairs = [("enuf", "enough"), ("onest", "honest"), ("nolej", "knowledge"), ("stashun", "station")];
        for (misspelling, word) in pairs {
            assert_eq!(compute_phonetic_key(misspelling), compute_phonetic_key(word));
        }
        assert_ne!(compute_phonetic_key("elefant"), compute_phonetic_key("elegant"));
    }
}
