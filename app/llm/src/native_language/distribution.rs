//! Derives a probability distribution over languages from a completion, and combines several distributions.

use margin_types::native_language::NativeLanguage;

use super::template::{softmax, sum_weighted_rows};
use crate::completion::Completion;

/// The probability floor, which applies to each language that is not among the model's top tokens.
const MIN_LABEL_PROBABILITY: f32 = 1e-4;

/// The model's prediction for one prompt.
pub struct LabelDistribution {
    /// One probability per label.
    probabilities: Vec<f32>,
    /// Whether the server returned no log probability for the predicted label, which therefore has probability 1.
    is_one_hot: bool,
}

impl LabelDistribution {
    /// Returns the distribution over `labels` that the first token of the answer implies, or `None` if `completion`
    /// names none of `labels`.
    pub(super) fn from_completion(completion: &Completion, labels: &[NativeLanguage]) -> Option<Self> {
        let (answer, continuations) = match completion.find_string_values("language").next() {
            Some((offset, name)) => (name, completion.get_top_continuations(offset)),
            // Prose is accepted only if it is complete and names exactly one language.
            None if completion.is_truncated => return None,
            None => (completion.text.clone(), vec![]),
        };
        let predicted_label =
            NativeLanguage::from_name(&answer).or_else(|| NativeLanguage::find_unique_mention(&answer))?;
        let predicted_index = labels.iter().position(|label| *label == predicted_label)?;

        let mut probabilities = vec![0.0; labels.len()];
        for (prefix, probability) in continuations {
            let matching_indices = match_label_prefix(prefix, labels, predicted_label);
            for &index in &matching_indices {
                probabilities[index] += probability / matching_indices.len() as f32;
            }
        }
        let is_one_hot = probabilities[predicted_index] == 0.0;
        let total_probability: f32 = probabilities.iter().sum();
        for (index, probability) in probabilities.iter_mut().enumerate() {
            *probability = if is_one_hot {
                f32::from(index == predicted_index)
            } else {
                *probability / total_probability
            };
        }
        Some(Self { probabilities, is_one_hot })
    }

    /// Returns the floored log probability of each label. For one-hot distributions, a weighted sum of these ranks
    /// the labels as a weighted vote does.
    pub fn to_log_probabilities(&self) -> Vec<f32> {
        self.probabilities.iter().map(|probability| probability.max(MIN_LABEL_PROBABILITY).ln()).collect()
    }
}

/// Returns the probability of each label: the weighted vote if all `distributions` are one-hot, and otherwise the
/// softmax of their weighted log probabilities. `weights` must sum to 1.
pub fn combine_distributions(distributions: Vec<LabelDistribution>, weights: &[f32]) -> Vec<f32> {
    if distributions.iter().all(|distribution| distribution.is_one_hot) {
        let votes: Vec<_> =
            distributions.into_iter().map(|distribution| distribution.probabilities).collect();
        sum_weighted_rows(&votes, weights)
    } else {
        let rows: Vec<_> = distributions.iter().map(LabelDistribution::to_log_probabilities).collect();
        softmax(&sum_weighted_rows(&rows, weights))
    }
}

/// Returns the indices of the `labels` whose names start with `prefix`. If these include `predicted_label`, the
/// prefix counts for it alone, since that is how the model continued it.
fn match_label_prefix(
    prefix: &str,
    labels: &[NativeLanguage],
    predicted_label: NativeLanguage,
) -> Vec<usize> {
    let prefix = prefix.trim().to_lowercase();
    let is_match =
        |&index: &usize| !prefix.is_empty() && labels[index].name().to_lowercase().starts_with(&prefix);
    let mut indices: Vec<usize> = (0..labels.len()).filter(is_match).collect();
    if indices.iter().any(|&index| labels[index] == predicted_label) {
        indices.retain(|&index| labels[index] == predicted_label);
    }
    indices
}
