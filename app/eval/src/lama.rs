//! Sampling and accuracy for the LAMA probe, in which a masked language model predicts the object of a fact.

use std::collections::BTreeMap;

use crate::prompt_search::{Fact, SelectionMethod, TemplateScores, TemplateSelection};

/// A fact whose object is one token of the model's vocabulary.
#[derive(Clone, Copy)]
pub struct ClozeQuery<'a> {
    pub subject: &'a str,
    pub object_id: usize,
}

/// Returns up to `max_count` evenly spaced facts of `relation`. As in LAMA, a fact is skipped if its object is not
/// a single token, for which `get_token_id` returns `None`.
pub fn sample_queries<'a>(
    facts: &[Fact<'a>],
    relation: &str,
    max_count: usize,
    get_token_id: impl Fn(&str) -> Option<usize>,
) -> Vec<ClozeQuery<'a>> {
    let queries: Vec<ClozeQuery> = facts
        .iter()
        .filter(|fact| fact.relation == relation)
        .filter_map(|fact| Some(ClozeQuery { subject: fact.subject, object_id: get_token_id(fact.object)? }))
        .collect();
    let sample_size = max_count.min(queries.len());
    (0..sample_size).map(|index| queries[index * queries.len() / sample_size]).collect()
}

/// The accuracy of one selection method.
#[derive(Clone, Copy)]
pub struct Accuracy {
    /// The mean over facts.
    pub micro_average: f64,
    /// The mean over distinct objects, which does not reward predicting the most frequent one.
    pub macro_average: f64,
}

/// The result for one relation, or the summary of several.
pub struct RelationScore {
    pub template_count: usize,
    pub fact_count: usize,
    pub accuracies: BTreeMap<SelectionMethod, Accuracy>,
}

impl RelationScore {
    /// Evaluates every selection method on `queries`, whose scores are `query_scores` in the same order.
    pub fn compute(
        selection: &TemplateSelection,
        queries: &[ClozeQuery],
        query_scores: &[TemplateScores],
    ) -> Self {
        let compute_accuracy = |method| {
            let mut outcomes_by_object: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
            for (query, scores) in queries.iter().zip(query_scores) {
                let outcome = selection.is_correct(method, scores).into();
                outcomes_by_object.entry(query.object_id).or_default().push(outcome);
            }
            let object_accuracies =
                outcomes_by_object.values().map(|outcomes| compute_mean(outcomes.iter().copied()));
            Accuracy {
                micro_average: compute_mean(outcomes_by_object.values().flatten().copied()),
                macro_average: compute_mean(object_accuracies),
            }
        };
        Self {
            template_count: selection.weights().len(),
            fact_count: queries.len(),
            accuracies: SelectionMethod::ALL.map(|method| (method, compute_accuracy(method))).into(),
        }
    }

    /// Sums the counts of `relation_scores`, and averages their accuracies with equal weights.
    pub fn aggregate(relation_scores: &[Self]) -> Self {
        let compute_accuracy = |method| {
            let accuracies = relation_scores.iter().map(|score| score.accuracies[&method]);
            Accuracy {
                micro_average: compute_mean(accuracies.clone().map(|accuracy| accuracy.micro_average)),
                macro_average: compute_mean(accuracies.map(|accuracy| accuracy.macro_average)),
            }
        };
        Self {
            template_count: relation_scores.iter().map(|score| score.template_count).sum(),
            fact_count: relation_scores.iter().map(|score| score.fact_count).sum(),
            accuracies: SelectionMethod::ALL.map(|method| (method, compute_accuracy(method))).into(),
        }
    }
}

fn compute_mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}
