//! Resolves the scope and focus of negation in a clause.

use crate::term::{Term, TermRole};

/// Resolves the negation of the clause `terms[clause_start..]`. The focus is the nearest content word or number in
/// scope, or else the nearest term.
///
/// Only the first negator counts: learners' double negatives are negative concord, and do not cancel.
pub(super) fn resolve_scope(terms: &mut [Term], clause_start: usize) {
    let Some(negator_index) = (clause_start..terms.len()).find(|&index| terms[index].is_negator()) else {
        return;
    };
    // In order of distance from the negator.
    let scope: Vec<usize> = if terms[negator_index].role == TermRole::Negator {
        (negator_index + 1..terms.len()).collect()
    } else {
        (clause_start..negator_index).rev().collect()
    };
    if let Some(&focus_index) =
        scope.iter().find(|&&index| terms[index].is_content_or_number()).or(scope.first())
    {
        terms[focus_index].negator_index = Some(negator_index);
    }
    for index in scope {
        terms[index].is_negated = true;
    }
}
