//! Rules for pairs of linking words, such as 虽然…但是.

use super::context::{EditContext, Phrase, is_clause_boundary};
use crate::explanation::{Explanation, explain};
use margin_types::{ErrorKind, Message, message};

/// The maximum number of clauses, including the edit's own, that are searched for the other word of a pair.
const MAX_CLAUSE_COUNT: usize = 3;

struct CorrelativePair {
    openers: &'static str,
    closers: &'static str,
    relation: Message,
}

fn list_pairs() -> [CorrelativePair; 8] {
    [
        ("虽然 尽管 虽", "但是 可是 但 却 不过", message!("zh-relation-contrast")),
        ("因为 由于", "所以 因此", message!("zh-relation-cause")),
        ("不但 不仅 不只", "而且 还 也 并且", message!("zh-relation-addition")),
        ("除了", "还 也", message!("zh-relation-addition")),
        ("如果 要是 假如 只要 既然", "就 那么", message!("zh-relation-condition")),
        ("只有", "才", message!("zh-relation-necessary-condition")),
        ("无论 不管 不论", "都 也", message!("zh-relation-any-condition")),
        ("即使 哪怕 就算", "也", message!("zh-relation-any-condition")),
    ]
    .map(|(openers, closers, relation)| CorrelativePair { openers, closers, relation })
}

pub(super) fn explain_correlative(edit: &EditContext) -> Option<Explanation> {
    let new = &edit.target;
    list_pairs().into_iter().find_map(|CorrelativePair { openers, closers, relation }| {
        // The nearest word of the pair decides, since an opener that is already closed needs no other closer.
        let is_in_pair = |word: &&Phrase| word.is_any_of(openers) || word.is_any_of(closers);
        let (first, second) = if new.is_any_of(closers) {
            let clauses = edit.get_sentence_prefix().rsplit(is_clause_boundary).take(MAX_CLAUSE_COUNT);
            (clauses.flat_map(|clause| clause.iter().rev()).find(is_in_pair)?, new)
        } else {
            let clauses = edit.get_sentence_suffix().split(is_clause_boundary).take(MAX_CLAUSE_COUNT);
            (new, clauses.flatten().find(is_in_pair)?)
        };
        (first.is_any_of(openers) && second.is_any_of(closers)).then(|| {
            if edit.kind == ErrorKind::Missing {
                explain!("zh-missing-correlative", new, first, second, relation)
            } else {
                explain!("zh-correlative-choice", new, first, second, relation)
            }
            .with_evidence(first)
            .with_evidence(second)
        })
    })
}
