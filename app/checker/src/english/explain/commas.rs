//! Explains the insertion or deletion of a comma.

use std::ops::Range;

use super::EditContext;
use super::prepositions::is_time_word;
use crate::english::syntax::{Relation, Tag, Token};
use crate::explanation::{Explanation, explain};

/// Words and phrases that link or comment on a whole sentence, separated by commas.
const LINKERS: &str = "however,therefore,moreover,furthermore,besides,nevertheless,nonetheless,meanwhile,otherwise,\
    consequently,additionally,finally,first,second,third,firstly,secondly,thirdly,lastly,next,also,anyway,actually,\
    unfortunately,fortunately,luckily,obviously,personally,honestly,overall,thus,hence,instead,indeed,similarly,\
    for example,for instance,in addition,in conclusion,in fact,in my opinion,in other words,in contrast,in short,\
    in summary,in general,on the other hand,on the one hand,on the contrary,as a result,of course,to sum up,\
    to conclude,first of all,all in all,by the way,what is more,to begin with,last but not least,\
    for this reason,for that reason,in particular,after all,above all,to be honest,as you know";
const MAX_LINKER_WORDS: usize = 4;
const MAX_LIST_ITEM_WORDS: usize = 5;
const GREETINGS: &str = "dear hi hello hey bye goodbye thanks sorry";
const LETTER_CLOSINGS: &str = "sincerely faithfully regards wishes";
const REPORTING_VERBS: &str = "say ask tell shout reply answer think cry add write";
const COORDINATORS: &str = "and but so or yet";

pub fn explain_comma(edit: &EditContext) -> Option<Explanation> {
    match edit.as_texts() {
        ("", ",") => Some(
            explain_insertion(edit)
                .unwrap_or_else(|| explain!("punctuation", "add-comma", phrase = edit.quote_context(2))),
        ),
        (",", "") => Some(
            explain_deletion(edit)
                .unwrap_or_else(|| explain!("punctuation", "drop-comma", phrase = edit.quote_context(2))),
        ),
        _ => None,
    }
}

fn explain_insertion(edit: &EditContext) -> Option<Explanation> {
    let previous = edit.previous()?;
    if let Some(explanation) = explain_address(edit, previous) {
        return Some(explanation);
    }
    let next = edit.next()?;
    if next.text() == "\""
        && edit.iter_preceding().take(3).any(|token| edit.is_verb_in(token, REPORTING_VERBS))
    {
        return Some(explain!("speech-punctuation", "comma"));
    }
    explain_linker(edit)
        .or_else(|| explain_opening(edit, previous))
        .or_else(|| explain_conjunction(next))
        .or_else(|| explain_extra_information(edit, previous, next))
        .or_else(|| explain_list(previous, next))
        .or_else(|| explain_unattached_clause(edit, next))
        .or_else(|| explain_comment(edit, next))
}

/// Explains a comma in a greeting or closing, or beside the name of the person who is addressed.
fn explain_address(edit: &EditContext, previous: Token) -> Option<Explanation> {
    if previous.is_in(LETTER_CLOSINGS) && edit.next().is_none_or(|next| next.tag() == Tag::ProperNoun) {
        return Some(explain!("comma-with-names", "closing"));
    }
    let first_word = edit.sentence.get_token(edit.find_sentence_start())?;
    if first_word.is_in("dear hi hello hey") && previous.tag() == Tag::ProperNoun {
        return Some(explain!("comma-with-names", "greeting").with_evidence([first_word.index]));
    }
    let is_addressed = |name: &Token| {
        let is_attached_loosely = matches!(name.relation(), Relation::NounAdverbial | Relation::Interjection)
            || name.index > previous.index && (previous.is_in(GREETINGS) || previous.is_in("you morning"));
        name.tag() == Tag::ProperNoun && is_attached_loosely && !is_time_word(*name)
    };
    let name = edit.next().into_iter().chain([previous]).find(is_addressed)?;
    Some(explain!("comma-with-names", name = name.text()).with_evidence([name.index]))
}

fn explain_linker(edit: &EditContext) -> Option<Explanation> {
    let is_linker = |range: &Range<usize>| {
        let phrase = edit.quote_range(range.clone()).to_lowercase();
        LINKERS.split(',').any(|linker| linker == phrase)
    };
    let lengths = (1..=MAX_LINKER_WORDS).rev();
    let before =
        lengths.clone().filter_map(|length| Some(edit.range.start.checked_sub(length)?..edit.range.start));
    let starts_phrase = |range: &Range<usize>| {
        let previous = range.start.checked_sub(1).and_then(|index| edit.sentence.get_token(index));
        range.len() > 1
            || previous.is_none_or(|token| token.is_punctuation() || token.is_in("and but so however"))
    };
    if let Some(range) = before.filter(is_linker).find(starts_phrase) {
        return Some(
            explain!("comma-after-linker", linker = edit.quote_range(range.clone())).with_evidence(range),
        );
    }
    let is_enclosed = |range: &Range<usize>| {
        range.len() > 1 || edit.sentence.get_token(range.end).is_some_and(Token::is_punctuation)
    };
    let range =
        lengths.map(|length| edit.range.end..edit.range.end + length).filter(is_linker).find(is_enclosed)?;
    Some(
        explain!("comma-after-linker", "middle", linker = edit.quote_range(range.clone()))
            .with_evidence(range),
    )
}

/// Explains a comma between an adverbial and the main clause that follows it.
fn explain_opening(edit: &EditContext, previous: Token) -> Option<Explanation> {
    let is_opening = |phrase: &Token| {
        use Relation::*;
        let precedes_clause = phrase.head().is_some_and(|verb| {
            verb.index > previous.index
                && verb.tag().is_verb()
                && verb.find_child(Subject).is_none_or(|subject| subject.index > previous.index)
        });
        precedes_clause
            && matches!(
                phrase.relation(),
                AdverbialClause | Preposition | NounAdverbial | AdverbModifier | Interjection
            )
    };
    let phrase = previous.iter_phrases_ending_here().find(is_opening)?;
    let range = phrase.find_subtree_range();
    let opening = edit.quote_range(range.clone());
    // In `as soon as`, the clause depends on an adverb.
    let clause = phrase.iter_subtree().find(|token| {
        token.relation() == Relation::AdverbialClause && (*token == phrase || phrase.tag() == Tag::Adverb)
    });
    Some(match clause.and_then(Token::find_subordinator) {
        Some(linker) => {
            explain!("comma-after-clause", linker = linker.lowercase(), opening).with_evidence([linker.index])
        }
        None => explain!("comma-after-opening", opening).with_evidence(range),
    })
}

/// Explains a comma between a subordinate clause and a subject, where the parse does not attach that clause.
fn explain_unattached_clause(edit: &EditContext, next: Token) -> Option<Explanation> {
    let starts_clause = next
        .iter_ancestry()
        .any(|token| token.relation() == Relation::Subject && token.find_subtree_range().start == next.index);
    let mut words = edit.iter_preceding().take_while(|token| !token.is_punctuation());
    let linker = words.find(|token| token.is_in("if when although while")).filter(|_| starts_clause)?;
    let opening = edit.quote_range(linker.index..edit.range.start);
    Some(explain!("comma-after-clause", linker = linker.lowercase(), opening).with_evidence([linker.index]))
}

/// Explains a comma before a final comment such as `I think`.
fn explain_comment(edit: &EditContext, next: Token) -> Option<Explanation> {
    let verb = next
        .next()
        .filter(|verb| next.lowercase() == "i" && verb.is_in("think believe suppose guess hope"))?;
    verb.next()
        .is_none_or(Token::is_punctuation)
        .then(|| explain!("comma-extra-information", start = edit.quote_span(next, verb)))
}

fn explain_conjunction(next: Token) -> Option<Explanation> {
    let linker = next.lowercase();
    if next.is_in("because although though while whereas as since") {
        return Some(explain!("punctuation", "comma-before-clause", linker).with_evidence([next.index]));
    }
    let phrase = next.next().filter(|_| next.is_in(COORDINATORS))?.find_phrase_starting_here();
    let starts_clause = phrase.is_full_clause() || phrase.relation() == Relation::Subject;
    let explanation = if starts_clause {
        explain!("comma-before-conjunction", linker)
    } else if next.is_in("but so yet") {
        explain!("comma-before-conjunction", "contrast", linker)
    } else if next.iter_preceding().skip(1).take(MAX_LIST_ITEM_WORDS).any(|token| token.text() == ",") {
        explain!("comma-in-list", "last", linker)
    } else {
        return None;
    };
    Some(explanation.with_evidence([next.index]))
}

fn explain_extra_information(edit: &EditContext, previous: Token, next: Token) -> Option<Explanation> {
    let phrase = next.find_phrase_starting_here();
    let starts_examples = next.is_in("like including especially particularly") && next.tag() != Tag::BaseVerb
        || next.lowercase() == "such" && next.next().is_some_and(|token| token.lowercase() == "as");
    let is_participle_clause = matches!(next.tag(), Tag::Gerund | Tag::Participle)
        && matches!(next.relation(), Relation::AdverbialClause | Relation::NounClause);
    if next.is_in("which who whose whom where")
        || starts_examples
        || is_participle_clause
        || phrase.relation() == Relation::Apposition
    {
        let words = next.iter_following().take(2).take_while(|token| !token.is_punctuation());
        let start = edit.quote_span(next, words.last().unwrap_or(next));
        return Some(explain!("comma-extra-information", start).with_evidence([next.index]));
    }
    let is_opened_by_comma = |phrase: &Token| {
        let opening =
            phrase.find_subtree_range().start.checked_sub(1).and_then(|index| edit.sentence.get_token(index));
        matches!(phrase.relation(), Relation::NounClause | Relation::Apposition | Relation::Preposition)
            && opening.is_some_and(|token| token.text() == ",")
    };
    let range = previous.iter_phrases_ending_here().find(is_opened_by_comma)?.find_subtree_range();
    Some(explain!("comma-extra-information", "end", phrase = edit.quote_range(range)))
}

fn explain_list(previous: Token, next: Token) -> Option<Explanation> {
    let phrase = next.find_phrase_starting_here();
    let is_list_item = phrase.relation() == Relation::Conjunct && !phrase.is_full_clause()
        || previous.tag().is_adjective() && next.tag().is_adjective()
        || next.is_in("etc etc.");
    is_list_item.then(|| explain!("comma-in-list"))
}

fn explain_deletion(edit: &EditContext) -> Option<Explanation> {
    let previous = edit.previous()?;
    let next = edit.next()?;
    if previous.lowercase() == "dear" {
        return Some(explain!("comma-with-names", "greeting"));
    }
    let precedes_its_verb =
        |phrase: &Token| phrase.get_head_by(Relation::Subject) == Some(next.find_main_verb());
    if let Some(subject) = previous.iter_phrases_ending_here().find(precedes_its_verb) {
        let range = subject.find_subtree_range();
        return Some(
            explain!(
                "no-comma-after-subject",
                subject = edit.quote_range(range),
                verb = edit.quote_span(next, next)
            )
            .with_evidence([subject.index, next.index]),
        );
    }
    let phrase = next.find_phrase_starting_here();
    let explanation = if previous.is_in("but and so because although though that if when") {
        explain!("no-comma-before-clause", "after-linker", linker = previous.lowercase())
            .with_evidence([previous.index])
    } else if phrase.relation() == Relation::NounClause
        && (next.tag() == Tag::WhPronoun || next.is_in("that where"))
    {
        explain!("no-comma-before-clause", "defining", word = next.lowercase()).with_evidence([next.index])
    } else if next.is_in("that what how why whether where") || phrase.relation() == Relation::ComplementClause
    {
        explain!("no-comma-before-clause", phrase = edit.quote_context(2)).with_evidence([next.index])
    } else if next.is_in("because if when") {
        explain!("no-comma-before-clause", "second-part", linker = next.lowercase())
            .with_evidence([next.index])
    } else if next.is_in("and or") {
        explain!("punctuation", "drop-comma-before-and", linker = next.lowercase())
            .with_evidence([next.index])
    } else {
        return None;
    };
    Some(explanation)
}
