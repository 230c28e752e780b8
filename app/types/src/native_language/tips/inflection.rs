//! Recognizes the inflected forms of the English words in `vocabulary.tsv`. The page has no lexicon.

/// Each entry is a lemma followed by its irregular forms.
const IRREGULAR_FORMS: [&str; 26] = [
    "become became",
    "do did done",
    "dream dreamt",
    "drink drank drunk",
    "eat ate eaten",
    "foot feet",
    "get got gotten",
    "give gave given",
    "go went gone",
    "have has had",
    "hear heard",
    "learn learnt",
    "lend lent",
    "lose lost",
    "make made",
    "say said",
    "see saw seen",
    "sit sat",
    "speak spoke spoken",
    "take took taken",
    "teach taught",
    "tell told",
    "think thought",
    "throw threw thrown",
    "win won",
    "write wrote written",
];

/// Whether the lowercase `token` is `lemma`, an irregular form of it, or `lemma` with a regular suffix.
pub fn is_inflection_of(token: &str, lemma: &str) -> bool {
    let is_irregular_form = IRREGULAR_FORMS
        .iter()
        .filter_map(|entry| entry.split_once(' '))
        .any(|(entry_lemma, forms)| entry_lemma == lemma && forms.split(' ').any(|form| form == token));
    let is_stem = |stem: &str| {
        stem == lemma
            || lemma.strip_suffix('e') == Some(stem)
            || lemma.strip_suffix('y').is_some_and(|base| stem.strip_suffix('i') == Some(base))
            || stem.strip_prefix(lemma).is_some_and(|doubled| doubled.len() == 1 && lemma.ends_with(doubled))
    };
    token == lemma
        || token.strip_suffix('s') == Some(lemma)
        || is_irregular_form
        || ["es", "ed", "ing", "er", "est"]
            .into_iter()
            .filter_map(|suffix| token.strip_suffix(suffix))
            .any(is_stem)
}
