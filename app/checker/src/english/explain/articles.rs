//! Explains the insertion, deletion or substitution of an article.

use margin_text::english::word_classes::is_in_word_list;

use super::EditContext;
use super::prepositions::is_time_word;
use super::word_lists::{ARTICLES, UNCOUNTABLE_NOUNS};
use crate::english::syntax::{Relation, Tag, Token};
use crate::explanation::{Explanation, explain};

/// Phrases whose article, or lack of one, is fixed, as patterns for `EditContext::find_phrase`.
const FIXED_PHRASES: &str = "a lot of,a lot,a few,a little,a bit,a couple of,a number of,a variety of,as a result,\
    in a hurry,for a while,a long time,have|had|having|has a good|great|nice|wonderful time,\
    once|twice|times a day|week|month|year,at the moment|weekend,in the morning|afternoon|evening|end|meantime,\
    on the other|one hand,on the contrary|radio|phone|left|right|way,by the way,all the time,\
    to the cinema|theatre|theater|gym|doctor|dentist,play|plays|played|playing the piano|guitar|violin|drums|flute,\
    at night|home|work|school|university|first|last|least|present,to|from school|bed|work|university|college|church,\
    by car|bus|train|plane|bike|bicycle|taxi|boat|email,on foot|holiday|time|tv|television,\
    have|has|had|having|for|after|before breakfast|lunch|dinner|fun,watch|watches|watched|watching tv|television,\
    in fact|general|conclusion|addition|bed|prison|trouble|danger,for example,\
    play|plays|played|playing football|tennis|basketball|volleyball|chess|golf|soccer";
/// Nouns whose referent is normally known without an introduction.
const UNIQUE_NOUNS: &str = "sun moon world earth sky internet environment weather government police sea universe \
    planet atmosphere future past countryside economy media equator";
/// Adjectives that single out one referent.
const IDENTIFYING_ADJECTIVES: &str = "first second third last next same only main whole following";

pub fn explain_article(edit: &EditContext) -> Option<Explanation> {
    let (old, new) = edit.as_texts();
    let is_article = |word: &str| is_in_word_list(ARTICLES, word);
    let is_article_edit = match (old, new) {
        (_, "") => is_article(old),
        ("" | "one" | "some" | "any", _) => is_article(new),
        _ => is_article(old) && is_article(new),
    };
    let next = edit.next().filter(|_| is_article_edit)?;
    let explanation = match (old, new) {
        ("a", "an") if !next.is_punctuation() => {
            explain!("a-or-an", "vowel", next = next.text()).with_evidence([next.index])
        }
        ("an", "a") if !next.is_punctuation() => {
            explain!("a-or-an", "consonant", next = next.text()).with_evidence([next.index])
        }
        _ if let Some(range) = edit.find_phrase(FIXED_PHRASES) => {
            let phrase = edit.quote_range(range.clone());
            let explanation = if new.is_empty() {
                explain!("article-in-phrase", "none", phrase)
            } else {
                explain!("article-in-phrase", phrase)
            };
            explanation.with_evidence(range)
        }
        (_, "") => explain_deletion(edit, old, next)?,
        (_, "the") => explain_definite(edit, next)?,
        _ => explain_indefinite(edit, old, next)?,
    };
    Some(explanation)
}

fn explain_definite(edit: &EditContext, next: Token) -> Option<Explanation> {
    let article = edit.get_new_token()?;
    let noun = article.find_head_noun().or_else(|| next.find_head_noun());
    let last_word = noun.unwrap_or(next);
    let phrase = edit.quote_span(article, last_word);
    let mut modifiers = edit.sentence.iter_range(next.index..last_word.index + 1);
    if let Some(word) = modifiers.find(|token| {
        token.tag() == Tag::Superlative || token.is_in(IDENTIFYING_ADJECTIVES) && token.tag() != Tag::Noun
    }) {
        return Some(
            explain!("the-with-superlative", word = word.text(), phrase).with_evidence([word.index]),
        );
    }
    let noun = noun?;
    let is_postmodifier = |token: &Token| {
        token.index > noun.index && (token.lowercase() == "of" || token.relation() == Relation::NounClause)
    };
    let postmodifier = noun.iter_children().find(is_postmodifier).map(Token::find_subtree_range);
    let explanation = if noun.is_in(UNIQUE_NOUNS) && postmodifier.is_none() {
        explain!("the-for-unique-things", phrase)
    } else if noun.tag() == Tag::ProperNoun
        && !is_time_word(noun)
        && !(article.index == 0
            && noun == next
            && edit.lexicon.get_paradigms(noun.lowercase()).next().is_some())
    {
        explain!("article-with-names", phrase)
    } else if let Some(range) = postmodifier {
        explain!("the-for-known-things", "modifier", phrase, modifier = edit.quote_range(range))
    } else {
        explain!("the-for-known-things", phrase)
    };
    Some(explanation.with_evidence([noun.index]))
}

fn explain_indefinite(edit: &EditContext, old: &str, next: Token) -> Option<Explanation> {
    let article = edit.get_new_token()?;
    let noun = article
        .find_head_noun()
        .or_else(|| next.find_head_noun())
        .filter(|noun| noun.tag() != Tag::PluralNoun)?;
    let phrase = edit.quote_span(article, noun);
    let is_description = match (noun.relation(), noun.head()) {
        (Relation::Predicate, Some(verb)) => {
            verb.find_subject().is_none_or(|subject| subject.lowercase() != "there")
        }
        (Relation::PrepositionObject, Some(preposition)) => {
            preposition.lowercase() == "as"
                && preposition.iter_preceding().take(3).all(|token| token.lowercase() != "as")
        }
        _ => false,
    };
    let explanation = match old {
        "the" => explain!("a-for-new-things", phrase),
        "one" => explain!("a-with-singular", "not-one", phrase),
        _ if is_description => explain!("a-for-description", phrase),
        _ => explain!("a-with-singular", noun = noun.text(), phrase),
    };
    Some(explanation.with_evidence([noun.index]))
}

fn explain_deletion(edit: &EditContext, old: &str, next: Token) -> Option<Explanation> {
    let is_determiner = |token: &Token| {
        token.tag() == Tag::PossessiveDeterminer
            || token.is_in("this that these those some any each every another no a an the")
    };
    if let Some(determiner) = [next]
        .into_iter()
        .chain(edit.previous().filter(|token| token.lowercase() != "that"))
        .find(is_determiner)
    {
        return Some(
            explain!("article", "two-determiners", old, word = determiner.text())
                .with_evidence([determiner.index]),
        );
    }
    if old == "the" && next.is_in("last next") && next.next().is_some_and(is_time_word) {
        return Some(explain!("article-in-phrase", "none", phrase = edit.quote_span(next, next.next()?)));
    }
    if old == "the" && next.lowercase() == "one" && next.next().is_some_and(|token| token.lowercase() == "of")
    {
        return Some(explain!("article-in-phrase", "one-of"));
    }
    if old == "the" && next.lowercase() == "most" {
        return Some(explain!("no-article-general", "most").with_evidence([next.index]));
    }
    if next.tag() == Tag::Gerund && next.find_head_noun().is_none() {
        return Some(explain!("no-article-general", "activity", word = next.text()));
    }
    let Some(noun) = next.find_head_noun() else {
        let is_predicate = next
            .iter_ancestry()
            .take(2)
            .any(|token| token.tag().is_adjective() && token.relation() == Relation::Predicate);
        return is_predicate.then(|| explain!("no-a-with-uncountable", "adjective", old));
    };
    let phrase = edit.quote_span(next, noun);
    let has_named_owner =
        noun.find_child(Relation::Possessor).is_some_and(|owner| owner.tag() == Tag::ProperNoun);
    let explanation = match (old, noun.tag()) {
        ("the", _) if has_named_owner => explain!("article-with-names", "owner", phrase),
        _ if next.tag() == Tag::Number => return None,
        ("the", Tag::ProperNoun)
            if noun != next || edit.lexicon.get_paradigms(noun.lowercase()).next().is_none() =>
        {
            explain!("article-with-names", "none", phrase)
        }
        ("the", _) => explain!("no-article-general", phrase),
        (_, Tag::PluralNoun) => explain!("no-a-with-uncountable", "plural", old, noun = noun.text()),
        _ if noun.is_in(UNCOUNTABLE_NOUNS) => explain!("no-a-with-uncountable", old, noun = noun.text()),
        (_, Tag::Noun) => explain!("no-a-with-uncountable", "sense", old, noun = noun.text()),
        _ => return None,
    };
    Some(explanation.with_evidence([noun.index]))
}
