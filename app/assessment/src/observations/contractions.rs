//! Recognizes English contractions, and writes them in full.

use margin_checker::english::syntax::Tag;
use margin_text::word::is_clitic;

use super::alternatives::Alternatives;
use super::occurrence::Occurrence;

/// Words after which `'s` is never the possessive suffix.
const NON_POSSESSORS: &str = "it he she that there here what who where how";

/// Returns the contraction that ends with `word`, including its stem.
pub fn match_contraction(word: Occurrence<'_>) -> Option<Occurrence<'_>> {
    let clitic = &word.first_word().text;
    let is_contraction =
        is_clitic(clitic) && (!clitic.eq_ignore_ascii_case("'s") || word.is_after(NON_POSSESSORS));
    is_contraction.then_some(Occurrence { start: word.start.checked_sub(1)?, ..word })
}

/// Returns `None` if the full form is ambiguous or needs another word order, as in a question.
pub fn expand_contraction(contraction: Occurrence) -> Option<Alternatives> {
    let stem = contraction.get_token()?;
    let clitic = stem.next()?;
    let next = clitic.iter_following().find(|token| token.tag() != Tag::Adverb)?;
    let is_inverted = contraction.sentence.text.ends_with('?') || next.is_in("i you he she we they");
    let full_form = match (stem.lowercase(), clitic.lowercase()) {
        (_, "n't") if is_inverted => return None,
        ("ai", _) => return None,
        ("ca", "n't") => "cannot".into(),
        ("wo", "n't") => "will not".into(),
        ("sha", "n't") => "shall not".into(),
        (_, clitic) => format!(
            "{} {}",
            stem.text(),
            match clitic {
                "n't" => "not",
                "'m" => "am",
                "'re" => "are",
                "'ve" => "have",
                "'ll" => "will",
                "'s" if next.is_in("been got") => "has",
                "'s" if !matches!(next.tag(), Tag::Participle | Tag::PastVerb) => "is",
                "'d" if next.is_in("been") || contraction.is_before("better") => "had",
                "'d" if next.tag() == Tag::BaseVerb => "would",
                _ => return None,
            }
        ),
    };
    Some(Alternatives::from_text(contraction, &full_form))
}
