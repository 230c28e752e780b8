//! The contexts that restrict a row of a word list to one sense of its phrase.

use margin_checker::english::syntax::{Relation, Tag, Token};
use margin_text::english::word_classes::is_in_word_list;
use serde::Deserialize;

use super::occurrence::Occurrence;
use crate::linkers::precedes_clause;

/// A negation changes the sense of a word up to this many words later.
const NEGATION_SCOPE_WORDS: usize = 4;

/// A condition on an occurrence. Some take a whitespace-separated list of collocates.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Frame {
    Any,
    /// The previous word is a collocate.
    After,
    /// The next word is a collocate.
    Before,
    /// The sentence has a collocate.
    With,
    /// It is in lowercase and has a space on each side, unlike an initial or a variable.
    Lowercase,
    /// It has punctuation on each side.
    Interjection,
    /// Punctuation follows it.
    ClauseEnd,
    /// It starts a statement, and a clause follows it.
    Opener,
    /// It is inside a sentence, and a clause follows it.
    BeforeClause,
    /// It follows a comma, and a clause follows it.
    BetweenClauses,
    BeforeVerb,
    BeforeAdjective,
    BeforePlural,
    Noun,
    Verb,
    /// It is an adjective that is not negated and has no complement.
    Adjective,
    /// It is an `Adjective` that describes a collocate.
    Describes,
    /// It is an active verb whose direct object is a collocate.
    Object,
}

impl Frame {
    pub fn matches(self, occurrence: Occurrence, collocates: &str) -> bool {
        let (token, next) = (occurrence.get_token(), occurrence.get_next_token());
        let is_before_clause = || next.is_some_and(precedes_clause);
        match self {
            Self::Any => true,
            Self::After => occurrence.is_after(collocates),
            Self::Before => occurrence.is_before(collocates),
            Self::With => occurrence
                .sentence
                .get_parse()
                .is_none_or(|parse| parse.iter_tokens().any(|token| token.is_in(collocates))),
            Self::Lowercase => {
                let (text, span) = (&occurrence.essay.document.text, occurrence.span());
                !occurrence.text().contains(char::is_uppercase)
                    && text[..span.start].ends_with(' ')
                    && text[span.end..].starts_with([' ', ',', '!', '?'])
            }
            Self::Interjection => occurrence.is_after_punctuation() && occurrence.is_before_punctuation(),
            Self::ClauseEnd => occurrence.is_before_punctuation(),
            Self::Opener => {
                occurrence.start == 0 && occurrence.sentence.text.ends_with('.') && is_before_clause()
            }
            Self::BeforeClause => occurrence.start > 1 && !occurrence.is_before(",") && is_before_clause(),
            Self::BetweenClauses => {
                occurrence.is_after(",")
                    && occurrence.is_before("i we he she it they there the my")
                    && token.is_some_and(|token| token.iter_preceding().any(Token::is_full_clause))
                    && is_before_clause()
            }
            Self::BeforeVerb => {
                next.is_some_and(|next| matches!(next.tag(), Tag::BaseVerb | Tag::PresentVerb))
            }
            Self::BeforeAdjective => next.is_some_and(|next| next.tag() == Tag::Adjective),
            Self::BeforePlural => next.is_some_and(|next| {
                next.tag() == Tag::PluralNoun && next.relation() != Relation::NounModifier
            }),
            Self::Noun => token.is_some_and(|token| matches!(token.tag(), Tag::Noun | Tag::PluralNoun)),
            Self::Verb => token.is_some_and(|token| token.tag().is_verb()),
            Self::Adjective => find_plain_adjective(occurrence).is_some(),
            Self::Describes => find_plain_adjective(occurrence)
                .and_then(find_described_noun)
                .is_some_and(|noun| is_form_of(occurrence, noun, collocates)),
            Self::Object => token.zip(next).is_some_and(|(verb, next)| {
                let object = next.find_head_noun().filter(|noun| {
                    noun.get_head_by(Relation::Object) == Some(verb)
                        && noun.next().is_none_or(|after| !after.is_in("back out off up down to done"))
                });
                object.is_some_and(|noun| is_form_of(occurrence, noun, collocates))
            }),
        }
    }
}

/// Returns the last token of `occurrence` if it satisfies `Frame::Adjective`.
fn find_plain_adjective(occurrence: Occurrence<'_>) -> Option<Token<'_>> {
    let adjective = occurrence.sentence.get_parse()?.get_token(occurrence.end - 1)?;
    let mut preceding = adjective.iter_preceding().take(NEGATION_SCOPE_WORDS);
    let is_negated = preceding.any(|token| token.is_in("not n't never no nothing"));
    let has_complement = occurrence.is_before("at for to with about of on that than enough as -");
    let is_plain = adjective.tag() == Tag::Adjective && !is_negated && !has_complement;
    (is_plain && !occurrence.is_after("- as how")).then_some(adjective)
}

/// Returns the noun directly after `adjective`, or the subject whose predicate it is.
pub fn find_described_noun(adjective: Token<'_>) -> Option<Token<'_>> {
    match adjective.relation() {
        Relation::AdjectiveModifier => adjective.head().filter(|noun| noun.index == adjective.index + 1),
        Relation::Predicate => {
            adjective.head().filter(|verb| verb.is_in("is are was were be been 's 're am 'm"))?.find_subject()
        }
        _ => None,
    }
}

fn is_form_of(occurrence: Occurrence, noun: Token, lemma_list: &str) -> bool {
    let lemmas =
        occurrence.essay.checker.english_lexicon().map(|lexicon| lexicon.get_lemmas(noun.lowercase()));
    noun.is_in(lemma_list) || lemmas.into_iter().flatten().any(|lemma| is_in_word_list(lemma_list, lemma))
}
