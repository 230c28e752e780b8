//! A parser for dependency trees in CoNLL-U.

use std::ops::Range;

use crate::EvalError;

const FIELD_COUNT: usize = 10;
const ID_FIELD: usize = 0;
const FORM_FIELD: usize = 1;
const HEAD_FIELD: usize = 6;

#[derive(Default)]
pub struct DependencyTree<'a> {
    pub tokens: Vec<&'a str>,
    /// The index of each token's head, or `None` for the root.
    heads: Vec<Option<usize>>,
}

/// Parses every non-empty sentence of `conllu_text`.
pub fn parse_trees(conllu_text: &str) -> Result<Vec<DependencyTree<'_>>, EvalError> {
    let numbered_lines: Vec<(usize, &str)> = (1..).zip(conllu_text.lines()).collect();
    let mut trees = Vec::new();
    for sentence_lines in numbered_lines.split(|(_, line)| line.trim().is_empty()) {
        let mut tree = DependencyTree::default();
        for &(line_number, line) in sentence_lines.iter().filter(|(_, line)| !line.starts_with('#')) {
            let fields: Vec<&str> = line.split('\t').collect();
            if fields.len() != FIELD_COUNT {
                return Err(EvalError::InvalidConlluFieldCount { line_number, field_count: fields.len() });
            }
            // An ID such as `1-2` is a multiword token, and one such as `1.1` is an empty node.
            if fields[ID_FIELD].contains(['-', '.']) {
                continue;
            }
            let head_id: usize = fields[HEAD_FIELD]
                .parse()
                .map_err(|_| EvalError::InvalidConlluHead { line_number, head: fields[HEAD_FIELD].into() })?;
            tree.tokens.push(fields[FORM_FIELD]);
            tree.heads.push(head_id.checked_sub(1));
        }
        if !tree.is_valid() {
            let (line_number, _) = sentence_lines[0];
            return Err(EvalError::InvalidDependencyTree { line_number });
        }
        if !tree.tokens.is_empty() {
            trees.push(tree);
        }
    }
    Ok(trees)
}

impl DependencyTree<'_> {
    /// Whether every head is in range and there is no cycle.
    fn is_valid(&self) -> bool {
        let token_count = self.tokens.len();
        self.heads.iter().flatten().all(|head| *head < token_count)
            && (0..token_count).all(|index| self.ancestors(index).nth(token_count).is_none())
    }

    /// Iterates from `token_index`, inclusive, to the root.
    fn ancestors(&self, token_index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(token_index), |&index| self.heads[index])
    }

    /// Returns the smallest token range that covers `subject`, `object` and the dependency path between them.
    pub fn find_path_span(&self, subject: &Range<usize>, object: &Range<usize>) -> Range<usize> {
        let subject_path: Vec<usize> = self.ancestors(subject.start).collect();
        let object_path: Vec<usize> = self.ancestors(object.start).collect();
        let common_count =
            subject_path.iter().rev().zip(object_path.iter().rev()).take_while(|(a, b)| a == b).count();
        // The lowest common ancestor is on the path.
        let excluded_count = common_count.saturating_sub(1);
        let indices = subject_path[..subject_path.len() - excluded_count]
            .iter()
            .chain(&object_path[..object_path.len() - excluded_count])
            .copied()
            .chain(subject.clone())
            .chain(object.clone());
        indices.clone().min().unwrap_or(0)..indices.max().map_or(0, |last| last + 1)
    }
}
