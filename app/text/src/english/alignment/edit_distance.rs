//! The minimum-cost alignment of two sentences, with the costs of Felice, Bryant and Briscoe (2016).

use std::ops::Range;

use super::token::Token;

const MAX_TRANSPOSITION_TOKENS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operation {
    Match,
    /// A permutation of two or more tokens.
    Transpose,
    Substitute,
    Insert,
    Delete,
}

/// One operation of an alignment, with the token indices that it covers.
#[derive(Clone)]
pub(super) struct AlignmentStep {
    pub operation: Operation,
    pub source_range: Range<usize>,
    pub target_range: Range<usize>,
}

/// The minimum cost of aligning two prefixes, and the last operation of that alignment.
#[derive(Clone, Copy)]
struct Cell {
    cost: f64,
    operation: Operation,
    /// The numbers of tokens that `operation` consumes.
    source_length: usize,
    target_length: usize,
}

const INITIAL_CELL: Cell =
    Cell { cost: 0.0, operation: Operation::Match, source_length: 0, target_length: 0 };

/// Returns the steps of a minimum-cost alignment of `source` with `target`, in sentence order.
pub(super) fn align_tokens(source: &[Token], target: &[Token]) -> Vec<AlignmentStep> {
    let mut table = vec![vec![INITIAL_CELL; target.len() + 1]; source.len() + 1];
    for row in 0..=source.len() {
        for column in 0..=target.len() {
            table[row][column] = compute_cell(&source[..row], &target[..column], &table);
        }
    }

    let mut steps = Vec::new();
    let mut row = source.len();
    let mut column = target.len();
    while row + column > 0 {
        let Cell { operation, source_length, target_length, .. } = table[row][column];
        steps.push(AlignmentStep {
            operation,
            source_range: row - source_length..row,
            target_range: column - target_length..column,
        });
        row -= source_length;
        column -= target_length;
    }
    steps.reverse();
    steps
}

/// Computes the cell for the prefixes `source` and `target`. `table` must have the cells of all shorter prefixes.
fn compute_cell(source: &[Token], target: &[Token], table: &[Vec<Cell>]) -> Cell {
    let build_cell = |operation, source_length: usize, target_length: usize, operation_cost: f64| Cell {
        cost: table[source.len() - source_length][target.len() - target_length].cost + operation_cost,
        operation,
        source_length,
        target_length,
    };
    match (source.last(), target.last()) {
        (None, None) => INITIAL_CELL,
        (None, Some(_)) => build_cell(Operation::Insert, 0, 1, 1.0),
        (Some(_), None) => build_cell(Operation::Delete, 1, 0, 1.0),
        (Some(source_token), Some(target_token)) if source_token.text == target_token.text => {
            build_cell(Operation::Match, 1, 1, 0.0)
        }
        (Some(source_token), Some(target_token)) => {
            let transposition = find_transposition_length(source, target, table)
                .map(|length| build_cell(Operation::Transpose, length, length, (length - 1) as f64));
            let single_token_cells = [
                build_cell(
                    Operation::Substitute,
                    1,
                    1,
                    compute_substitution_cost(source_token, target_token),
                ),
                build_cell(Operation::Insert, 0, 1, 1.0),
                build_cell(Operation::Delete, 1, 0, 1.0),
            ];
            // The first candidate wins a tie.
            let candidates = transposition.into_iter().chain(single_token_cells);
            candidates.min_by(|left, right| left.cost.total_cmp(&right.cost)).unwrap_or(INITIAL_CELL)
        }
    }
}

/// Returns the length of the shortest suffixes of `source` and `target` that are permutations of each other. The search
/// stops at the last match.
fn find_transposition_length(source: &[Token], target: &[Token], table: &[Vec<Cell>]) -> Option<usize> {
    let row = source.len();
    let column = target.len();
    let get_cost_before = |length: usize| table[row - length][column - length].cost;
    (2..=row.min(column).min(MAX_TRANSPOSITION_TOKENS))
        .take_while(|&length| get_cost_before(length - 1) != get_cost_before(length))
        .find(|length| sort_words(&source[row - length..]) == sort_words(&target[column - length..]))
}

fn sort_words<'a>(tokens: &'a [Token]) -> Vec<&'a str> {
    let mut words: Vec<_> = tokens.iter().map(|token| token.lowercase.as_str()).collect();
    words.sort_unstable();
    words
}

fn compute_substitution_cost(source: &Token, target: &Token) -> f64 {
    if source.lowercase == target.lowercase {
        return 0.0;
    }
    let lemma_cost = if source.lemma == target.lemma { 0.0 } else { 0.499 };
    let tag_cost = if source.tag == target.tag {
        0.0
    } else if source.is_content_word() && target.is_content_word() {
        0.25
    } else {
        0.5
    };
    lemma_cost + tag_cost + source.compute_character_distance(target)
}
