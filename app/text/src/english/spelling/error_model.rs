//! The probability of a misspelling given the intended word: the substring error model of Brill and Moore (2000).
//! `margin-export spelling-edits` estimates its costs, which are negative log probabilities.

use foldhash::HashMap;
use margin_types::parse_tsv_rows;

use crate::error::{LexiconError, parse_numeric_cell};

const MAX_SUBSTRING_BYTES: usize = 3;
/// The cost of a single-character edit that is not in the table.
const DEFAULT_EDIT_COST: f32 = 8.5;
/// The cost of a transposition that is not in the table.
const DEFAULT_TRANSPOSITION_COST: f32 = 7.0;

pub(super) struct ErrorModel {
    /// Keyed by the packed intended and observed substrings. `^` and `$` denote the start and end of a word.
    costs: HashMap<(u32, u32), f32>,
}

fn pack_bytes(substring: &[u8]) -> u32 {
    substring.iter().fold(0, |packed, byte| packed << 8 | u32::from(*byte))
}

impl ErrorModel {
    /// Parses `table`. Each row has an intended substring, an observed substring and a cost.
    pub fn from_tsv(table: &str) -> Result<Self, LexiconError> {
        let parse_substring = |substring: &str| {
            if substring.len() > MAX_SUBSTRING_BYTES {
                return Err(LexiconError::SubstringTooLong {
                    substring: substring.into(),
                    max_bytes: MAX_SUBSTRING_BYTES,
                });
            }
            Ok(pack_bytes(substring.as_bytes()))
        };
        let parse_row = |[intended, observed, cost]: [&str; 3]| {
            let key = (parse_substring(intended)?, parse_substring(observed)?);
            Ok((key, parse_numeric_cell("spelling-edits.tsv", "cost", cost)?))
        };
        Ok(Self { costs: parse_tsv_rows(table).map(parse_row).collect::<Result<_, _>>()? })
    }

    /// Returns the minimum total cost of a sequence of substring edits from `intended` to `observed`.
    pub fn compute_cost(&self, intended: &str, observed: &str) -> f32 {
        let intended = format!("^{intended}$").into_bytes();
        let observed = format!("^{observed}$").into_bytes();
        let column_count = observed.len() + 1;
        let mut min_costs = vec![f32::INFINITY; (intended.len() + 1) * column_count];
        min_costs[0] = 0.0;
        for cell_index in 1..min_costs.len() {
            let row = cell_index / column_count;
            let column = cell_index % column_count;
            for start_row in row.saturating_sub(MAX_SUBSTRING_BYTES)..=row {
                for start_column in column.saturating_sub(MAX_SUBSTRING_BYTES)..=column {
                    let start_cost = min_costs[start_row * column_count + start_column];
                    if start_cost < min_costs[cell_index] {
                        let cost =
                            self.get_edit_cost(&intended[start_row..row], &observed[start_column..column]);
                        min_costs[cell_index] = min_costs[cell_index].min(start_cost + cost);
                    }
                }
            }
        }
        min_costs[min_costs.len() - 1]
    }

    fn get_edit_cost(&self, intended: &[u8], observed: &[u8]) -> f32 {
        let default_cost = match (intended, observed) {
            _ if intended == observed => return 0.0,
            ([] | [_], [] | [_]) => DEFAULT_EDIT_COST,
            ([first, second], [_, _]) if observed == [*second, *first] => DEFAULT_TRANSPOSITION_COST,
            _ => f32::INFINITY,
        };
        let listed_cost = self.costs.get(&(pack_bytes(intended), pack_bytes(observed)));
        listed_cost.map_or(default_cost, |cost| cost.min(default_cost))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn listed_edits_cost_less_than_the_defaults() {
        let model = ErrorModel::from_tsv("ph\tf\t2\ne$\t$\t3\n").unwrap();
        assert_eq!(model.compute_cost("phone", "phone"), 0.0);
        assert_eq!(model.compute_cost("phone", "fon"), 5.0);
        assert_eq!(model.compute_cost("phone", "phnoe"), DEFAULT_TRANSPOSITION_COST);
        assert_eq!(model.compute_cost("phone", "phoney"), DEFAULT_EDIT_COST);
    }

    #[test]
    fn a_substring_over_the_length_limit_is_rejected() {
        assert_eq!(
            ErrorModel::from_tsv("ough\tuf\t2\n").err(),
            Some(LexiconError::SubstringTooLong { substring: "ough".into(), max_bytes: 3 })
        );
    }
}
