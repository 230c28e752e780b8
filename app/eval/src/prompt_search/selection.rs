//! Ranks templates by their accuracy on labeled examples, and learns ensemble weights for them.

use margin_llm::native_language::template::{softmax, sum_weighted_rows};

/// The number of top labels kept per template. BERT has 29,000 labels, and an ensemble does not in practice
/// predict one that is outside every template's top k.
const TOP_LABEL_COUNT: usize = 24;
const OPTIMIZER_STEPS: usize = 200;
const LEARNING_RATE: f32 = 0.1;
/// Regularizes towards uniform weights, so that a few examples do not cause overfitting.
const WEIGHT_DECAY: f32 = 0.1;
/// Adam's 1 - β1.
const FIRST_MOMENT_UPDATE_RATE: f32 = 0.1;
const ADAM_EPSILON: f32 = 1e-6;

/// A model that completes templates: BERT for a fact's subject, or an LLM for an essay.
pub trait TemplateScorer {
    type Error;

    /// Returns the log probability of every label as `[Y]`, with `subject` as `[X]`.
    fn score_labels(&self, template: &str, subject: &str) -> Result<Vec<f32>, Self::Error>;
}

/// A way to predict a label from the scores of several templates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SelectionMethod {
    /// The first template alone.
    Manual,
    /// The template with the best training accuracy.
    Top1,
    /// The uniform ensemble of the best three templates.
    Top3,
    /// The uniform ensemble of the best five templates.
    Top5,
    /// The ensemble with learned weights.
    Learned,
    /// Correct if any single template is.
    Oracle,
}

impl SelectionMethod {
    pub const ALL: [Self; 6] =
        [Self::Manual, Self::Top1, Self::Top3, Self::Top5, Self::Learned, Self::Oracle];

    pub fn name(self) -> &'static str {
        match self {
            Self::Manual => "manual",
            Self::Top1 => "top-1",
            Self::Top3 => "top-3",
            Self::Top5 => "top-5",
            Self::Learned => "learned",
            Self::Oracle => "oracle",
        }
    }
}

/// Every template's scores for one labeled example.
pub struct TemplateScores {
    /// A row per template, with a column for the gold label and for each label in some template's top k.
    log_probabilities: Vec<Vec<f32>>,
    gold_column: usize,
    /// If false, the gold label's column is only for training, and no prediction counts as correct.
    is_gold_in_top_k: bool,
}

impl TemplateScores {
    /// Scores `subject` under each of `templates`. `gold_label` is an index into the scorer's output.
    pub fn compute<Scorer: TemplateScorer>(
        scorer: &Scorer,
        templates: &[String],
        subject: &str,
        gold_label: usize,
    ) -> Result<Self, Scorer::Error> {
        let rows: Vec<Vec<f32>> = templates
            .iter()
            .map(|template| scorer.score_labels(template, subject))
            .collect::<Result<_, _>>()?;
        let mut labels: Vec<usize> = rows.iter().flat_map(|row| select_top_labels(row)).collect();
        let is_gold_in_top_k = labels.contains(&gold_label);
        labels.push(gold_label);
        labels.sort_unstable();
        labels.dedup();
        Ok(Self {
            log_probabilities: rows
                .iter()
                .map(|row| labels.iter().map(|&label| row[label]).collect())
                .collect(),
            gold_column: labels.partition_point(|&label| label < gold_label),
            is_gold_in_top_k,
        })
    }

    /// Whether the gold label has the strictly highest of `label_scores`. A tie is incorrect.
    fn is_gold_argmax(&self, label_scores: &[f32]) -> bool {
        let gold_score = label_scores[self.gold_column];
        self.is_gold_in_top_k && label_scores.iter().filter(|score| **score >= gold_score).count() == 1
    }

    fn is_template_correct(&self, template_index: usize) -> bool {
        self.is_gold_argmax(&self.log_probabilities[template_index])
    }

    fn is_ensemble_correct(&self, weights: &[f32]) -> bool {
        self.is_gold_argmax(&sum_weighted_rows(&self.log_probabilities, weights))
    }
}

/// Returns the indices of the `TOP_LABEL_COUNT` highest `label_scores`, in no particular order.
fn select_top_labels(label_scores: &[f32]) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..label_scores.len()).collect();
    if labels.len() > TOP_LABEL_COUNT {
        labels.select_nth_unstable_by(TOP_LABEL_COUNT, |&a, &b| label_scores[b].total_cmp(&label_scores[a]));
        labels.truncate(TOP_LABEL_COUNT);
    }
    labels
}

/// The ranking and the ensemble weights of a list of templates.
pub struct TemplateSelection {
    /// Template indices by descending training accuracy.
    ranking: Vec<usize>,
    weights: Vec<f32>,
}

impl TemplateSelection {
    pub fn fit(template_count: usize, training_examples: &[TemplateScores]) -> Self {
        let mut ranking: Vec<usize> = (0..template_count).collect();
        ranking.sort_by_cached_key(|&index| {
            training_examples.iter().filter(|example| !example.is_template_correct(index)).count()
        });
        Self { ranking, weights: fit_weights(template_count, training_examples) }
    }

    /// The ensemble weight of each template. The weights sum to 1.
    pub fn weights(&self) -> &[f32] {
        &self.weights
    }

    /// Whether `method` predicts the gold label of `example`.
    pub fn is_correct(&self, method: SelectionMethod, example: &TemplateScores) -> bool {
        match method {
            SelectionMethod::Manual => example.is_template_correct(0),
            SelectionMethod::Top1 => example.is_ensemble_correct(&self.build_top_k_mask(1)),
            SelectionMethod::Top3 => example.is_ensemble_correct(&self.build_top_k_mask(3)),
            SelectionMethod::Top5 => example.is_ensemble_correct(&self.build_top_k_mask(5)),
            SelectionMethod::Learned => example.is_ensemble_correct(&self.weights),
            SelectionMethod::Oracle => self.ranking.iter().any(|&index| example.is_template_correct(index)),
        }
    }

    /// Returns weight 1 for the `k` most accurate templates, and 0 for the rest.
    fn build_top_k_mask(&self, k: usize) -> Vec<f32> {
        let mut mask = vec![0.0; self.ranking.len()];
        for &index in self.ranking.iter().take(k) {
            mask[index] = 1.0;
        }
        mask
    }

    /// Zeroes all but the `max_count` largest weights and renormalizes, because each template costs a request.
    pub fn prune_weights(&mut self, max_count: usize) {
        let mut indices: Vec<usize> = (0..self.weights.len()).collect();
        indices.sort_by(|&a, &b| self.weights[b].total_cmp(&self.weights[a]));
        for index in indices.into_iter().skip(max_count) {
            self.weights[index] = 0.0;
        }
        let weight_sum: f32 = self.weights.iter().sum();
        for weight in &mut self.weights {
            *weight /= weight_sum;
        }
    }
}

/// Maximizes the log likelihood of the gold labels with Adam. The weights are the softmax of the trained logits.
fn fit_weights(template_count: usize, training_examples: &[TemplateScores]) -> Vec<f32> {
    let mut logits = vec![0.0_f32; template_count];
    let mut first_moments = vec![0.0_f32; template_count];
    let mut second_moments = vec![0.0_f32; template_count];
    for step in 1..=OPTIMIZER_STEPS {
        let weights = softmax(&logits);
        let weight_gradients = compute_weight_gradients(&weights, training_examples);
        let mean_gradient: f32 =
            weight_gradients.iter().zip(&weights).map(|(gradient, weight)| gradient * weight).sum();
        for index in 0..template_count {
            let gradient =
                weights[index] * (weight_gradients[index] - mean_gradient) + WEIGHT_DECAY * logits[index];
            first_moments[index] += FIRST_MOMENT_UPDATE_RATE * (gradient - first_moments[index]);
            second_moments[index] += (gradient * gradient - second_moments[index]) / step as f32;
            logits[index] -=
                LEARNING_RATE * first_moments[index] / (second_moments[index].sqrt() + ADAM_EPSILON);
        }
    }
    softmax(&logits)
}

/// Returns the gradient of the summed cross-entropy loss with respect to `weights`.
fn compute_weight_gradients(weights: &[f32], examples: &[TemplateScores]) -> Vec<f32> {
    let mut gradients = vec![0.0; weights.len()];
    for example in examples {
        let probabilities = softmax(&sum_weighted_rows(&example.log_probabilities, weights));
        for (gradient, row) in gradients.iter_mut().zip(&example.log_probabilities) {
            let expectation: f32 =
                row.iter().zip(&probabilities).map(|(score, probability)| score * probability).sum();
            *gradient += expectation - row[example.gold_column];
        }
    }
    gradients
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;
    use std::ops::Range;

    use super::*;

    const LABEL_COUNT: usize = 60;

    /// Scores labels with seeded noise. Each template is a number, which is added to the gold label's logit.
    struct NoisyScorer;

    impl TemplateScorer for NoisyScorer {
        type Error = Infallible;

        fn score_labels(&self, template: &str, subject: &str) -> Result<Vec<f32>, Infallible> {
            let signal: f32 = template.parse().unwrap();
            let example_index: usize = subject.parse().unwrap();
            let mut rng = fastrand::Rng::with_seed(example_index as u64 * 1000 + (signal * 100.0) as u64);
            let logits: Vec<f32> = (0..LABEL_COUNT)
                .map(|label| 4.0 * rng.f32() + signal * f32::from(label == example_index % LABEL_COUNT))
                .collect();
            Ok(softmax(&logits).into_iter().map(f32::ln).collect())
        }
    }

    #[test]
    fn learned_weights_favor_informative_templates_and_outperform_top_k() {
        let templates = ["0.3", "0", "2", "0.01", "2.1", "0.02"].map(String::from);
        let score_examples = |indices: Range<usize>| -> Vec<TemplateScores> {
            indices
                .map(|index| {
                    TemplateScores::compute(&NoisyScorer, &templates, &index.to_string(), index % LABEL_COUNT)
                        .unwrap()
                })
                .collect()
        };
        let mut selection = TemplateSelection::fit(templates.len(), &score_examples(0..200));
        assert!(selection.weights[2].min(selection.weights[4]) > 0.35, "{:?}", selection.weights);

        let test_examples = score_examples(200..600);
        let count_correct =
            |method| test_examples.iter().filter(|example| selection.is_correct(method, example)).count();
        assert!(count_correct(SelectionMethod::Manual) < count_correct(SelectionMethod::Top1));
        assert!(count_correct(SelectionMethod::Top1) < count_correct(SelectionMethod::Learned));
        assert!(count_correct(SelectionMethod::Top5) < count_correct(SelectionMethod::Learned));
        assert!(count_correct(SelectionMethod::Top1) < count_correct(SelectionMethod::Oracle));

        selection.prune_weights(2);
        assert!((selection.weights[2] + selection.weights[4] - 1.0).abs() < 1e-6);
    }
}
