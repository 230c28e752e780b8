//! Changes the letter case of a word.

/// Converts the first character of `word` to uppercase, and leaves the rest unchanged.
pub fn capitalize(word: &str) -> String {
    let mut characters = word.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Converts `word` to uppercase if `template` is in all caps, or capitalizes it if `template` is capitalized. It never
/// converts to lowercase.
pub fn match_case(template: &str, word: &str) -> String {
    if !template.starts_with(char::is_uppercase) {
        word.into()
    } else if template.chars().count() > 1 && !template.chars().any(char::is_lowercase) {
        word.to_uppercase()
    } else {
        capitalize(word)
    }
}
