//! Recognizes borrowed phrases, such as `ad hoc`, whose words would otherwise be reported as errors.

use unicode_normalization::UnicodeNormalization;

use crate::word::Word;

/// Latin, French and Italian phrases that English uses unchanged, in lowercase and without diacritics.
const BORROWED_PHRASES: &[&str] = &[
    "a cappella",
    "a fortiori",
    "a la carte",
    "a la mode",
    "a posteriori",
    "a priori",
    "ad hoc",
    "ad hominem",
    "ad infinitum",
    "ad lib",
    "ad nauseam",
    "al dente",
    "al fresco",
    "alma mater",
    "alter ego",
    "au gratin",
    "au pair",
    "au revoir",
    "avant garde",
    "bon appetit",
    "bon voyage",
    "bona fide",
    "c'est la vie",
    "carpe diem",
    "carte blanche",
    "caveat emptor",
    "ceteris paribus",
    "cordon bleu",
    "coup d'etat",
    "creme brulee",
    "cum laude",
    "curriculum vitae",
    "de facto",
    "de jure",
    "de rigueur",
    "deja vu",
    "deus ex machina",
    "dolce vita",
    "en bloc",
    "en masse",
    "en route",
    "en suite",
    "esprit de corps",
    "et al",
    "et cetera",
    "ex officio",
    "ex post",
    "fait accompli",
    "faux pas",
    "femme fatale",
    "film noir",
    "foie gras",
    "force majeure",
    "habeas corpus",
    "haute couture",
    "haute cuisine",
    "hors d'oeuvres",
    "in absentia",
    "in memoriam",
    "in situ",
    "in utero",
    "in vitro",
    "in vivo",
    "inter alia",
    "ipso facto",
    "je ne sais quoi",
    "joie de vivre",
    "laissez faire",
    "lingua franca",
    "magnum opus",
    "mea culpa",
    "modus operandi",
    "mutatis mutandis",
    "non sequitur",
    "nouveau riche",
    "par excellence",
    "per annum",
    "per capita",
    "per diem",
    "per se",
    "persona non grata",
    "post hoc",
    "post mortem",
    "prima donna",
    "prima facie",
    "pro bono",
    "pro forma",
    "pro rata",
    "quid pro quo",
    "raison d'etre",
    "rigor mortis",
    "savoir faire",
    "sine qua non",
    "status quo",
    "sui generis",
    "tabula rasa",
    "terra firma",
    "tour de force",
    "vice versa",
    "viva voce",
];

/// Returns the number of words, including hyphens, in a borrowed phrase at the start of the non-empty `words`. Case
/// and diacritics are ignored.
pub(super) fn match_borrowed_phrase(words: &[Word]) -> Option<usize> {
    let is_same_word = |actual: &str, expected: &str| {
        actual.eq_ignore_ascii_case(expected)
            || !actual.is_ascii() && actual.to_lowercase().nfd().filter(char::is_ascii).eq(expected.chars())
    };
    let first_byte = words[0].text.as_bytes()[0].to_ascii_lowercase();
    let mut phrases =
        BORROWED_PHRASES.iter().filter(|phrase| phrase.as_bytes()[0] == first_byte || !first_byte.is_ascii());
    phrases.find_map(|phrase| {
        let mut remaining_words = words.iter().enumerate().filter(|(_, word)| word.text != "-");
        phrase.split(' ').try_fold(0, |_, expected| {
            let (index, word) = remaining_words.next()?;
            is_same_word(&word.text, expected).then_some(index + 1)
        })
    })
}
