//! Explains edits that split or join sentences.

use margin_text::english::word_classes::is_in_word_list;
use margin_text::word::is_punctuation;

use super::EditContext;
use crate::english::syntax::{Relation, Tag, Token};
use crate::explanation::{Explanation, explain};

const TERMINATORS: &str = ". ? ! ;";

pub fn explain_boundary(edit: &EditContext) -> Option<Explanation> {
    if let Some(explanation) = explain_added_conjunction(edit) {
        return Some(explanation);
    }
    let old_words = edit.iter_old().filter(|word| !is_punctuation(word));
    if !old_words.eq(edit.iter_new().filter(|token| !token.is_punctuation()).map(Token::lowercase)) {
        return None;
    }
    let had_terminator = edit.iter_old().any(|word| is_in_word_list(TERMINATORS, word));
    match edit.iter_new().find(|token| token.is_in(TERMINATORS)) {
        Some(terminator) if !had_terminator => explain_split(edit, terminator),
        None if edit.has_old_word(".") => {
            let next = edit.iter_new().chain(edit.next()).find(|token| token.text() != ",")?;
            (!next.is_punctuation()).then(|| explain!("sentence-fragment", word = next.text()))
        }
        _ => None,
    }
}

/// Explains a new `terminator`, unless it ends the passage.
fn explain_split(edit: &EditContext, terminator: Token) -> Option<Explanation> {
    let word = terminator.iter_following().find(|token| !token.is_punctuation())?.text();
    let is_in_sentence = |token: &Token| !token.is_in(TERMINATORS);
    let is_clause_verb = |token: Token| token.tag().is_finite() || token.tag() == Tag::BaseVerb;
    let splits_clauses = terminator.iter_preceding().take_while(is_in_sentence).any(is_clause_verb)
        && terminator.iter_following().take_while(is_in_sentence).any(is_clause_verb);
    let replaces_comma = edit.iter_old().find(|word| is_punctuation(word)) == Some(",")
        && edit.iter_old().position(is_punctuation) == Some(terminator.index - edit.range.start);
    let follows_punctuation = edit.iter_old().next().is_some_and(is_punctuation);
    Some(match (splits_clauses, replaces_comma, terminator.text()) {
        (true, true, ";") => explain!("comma-splice", "semicolon", word),
        (true, true, _) => explain!("comma-splice", word),
        (true, false, _) if !follows_punctuation => explain!("run-on-sentence", word),
        (_, _, ";") => explain!("sentence-boundary", "semicolon", word),
        _ => explain!("sentence-boundary", word),
    })
}

/// Explains a conjunction that joins two clauses which had only a comma between them.
fn explain_added_conjunction(edit: &EditContext) -> Option<Explanation> {
    let conjunction = edit.get_new_token().filter(|token| token.is_in("and but so"))?;
    let had_comma = match edit.as_texts().0 {
        "" => edit.previous()?.text() == ",",
        old_text => old_text == ",",
    };
    let subject = edit.next()?.find_phrase_starting_here();
    let starts_clause = subject.is_full_clause() || subject.relation() == Relation::Subject;
    let follows_clause = edit.iter_preceding().any(|token| token.tag().is_finite());
    (had_comma && starts_clause && follows_clause)
        .then(|| explain!("comma-splice", "conjunction", new = conjunction.text()))
}
