//! Builds and scores cases for key point coverage, and fits the coverage models to them.

use std::ops::Range;

use margin_types::semantics::KeyPointStatus;

const FIT_STEP_COUNT: usize = 3000;
const LEARNING_RATE: f32 = 2.0;
const MOMENTUM: f32 = 0.9;
const L2_PENALTY: f32 = 2e-4;

/// Returns `text` without the sentences at `sentence_spans` for which `is_removed` holds. Line breaks are kept.
pub fn remove_sentences(
    text: &str,
    sentence_spans: &[Range<usize>],
    is_removed: impl Fn(&str) -> bool,
) -> String {
    let mut result = String::new();
    let mut copied_end = 0;
    for span in sentence_spans.iter().filter(|&span| is_removed(&text[span.clone()])) {
        result.push_str(text[copied_end..span.start].trim_end_matches(' '));
        copied_end = span.end;
    }
    result + &text[copied_end..]
}

/// Counts verdicts against labels. A verdict is firm unless it is unsure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VerdictCounts {
    pub case_count: usize,
    pub unsure_count: usize,
    /// Covered or contradicted, although the essay omits the point.
    pub false_positive_count: usize,
    /// Missing or contradicted, although the essay covers the point.
    pub false_negative_count: usize,
}

impl VerdictCounts {
    pub fn add_verdict(&mut self, status: &KeyPointStatus, is_covered: bool) {
        self.case_count += 1;
        match (status, is_covered) {
            (KeyPointStatus::Unsure(_), _) => self.unsure_count += 1,
            (KeyPointStatus::Covered(_), true) | (KeyPointStatus::Missing(_), false) => {}
            (_, true) => self.false_negative_count += 1,
            (_, false) => self.false_positive_count += 1,
        }
    }

    pub fn compute_unsure_percent(&self) -> f32 {
        100.0 * self.unsure_count as f32 / self.case_count.max(1) as f32
    }

    /// Returns the percentage of the firm verdicts that are wrong.
    pub fn compute_error_percent(&self) -> f32 {
        let firm_count = self.case_count - self.unsure_count;
        100.0 * (self.false_positive_count + self.false_negative_count) as f32 / firm_count.max(1) as f32
    }
}

/// The features of each window of an essay for one key point, and whether the essay covers that point.
pub struct LabeledWindows<const N: usize> {
    pub windows: Vec<[f32; N]>,
    pub is_covered: bool,
}

/// Fits a logistic model in which an essay's log-odds are those of its best window. Feature 0 must be a constant 1,
/// and feature 1 a similarity, which selects the first windows.
pub fn fit_weights<const N: usize>(cases: &[LabeledWindows<N>]) -> [f32; N] {
    let mut weights = std::array::from_fn(|index| f32::from(index == 1));
    let mut velocity = [0.0; N];
    for _ in 0..FIT_STEP_COUNT {
        let mut gradient = weights.map(|weight| L2_PENALTY * weight);
        gradient[0] = 0.0;
        for case in cases {
            let scored_windows = case.windows.iter().map(|features| {
                (features, features.iter().zip(&weights).map(|(value, weight)| value * weight).sum::<f32>())
            });
            let Some((features, log_odds)) = scored_windows.max_by(|left, right| left.1.total_cmp(&right.1))
            else {
                continue;
            };
            let residual = 1.0 / (1.0 + (-log_odds).exp()) - f32::from(case.is_covered);
            for (component, value) in gradient.iter_mut().zip(features) {
                *component += residual * value / cases.len() as f32;
            }
        }
        for index in 0..N {
            velocity[index] = MOMENTUM * velocity[index] - LEARNING_RATE * gradient[index];
            weights[index] += velocity[index];
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use margin_types::semantics::EssaySentence;

    use super::*;

    #[test]
    fn removing_sentences_keeps_the_paragraphs() {
        let actual = remove_sentences("A. B. C.\n\nB.\n\nD.", &[0..2, 3..5, 6..8, 10..12, 14..16], |text| {
            text == "B."
        });
        assert_eq!(actual, "A. C.\n\n\n\nD.");
    }

    #[test]
    fn unsure_verdicts_are_excluded_from_the_error_rate() {
        let sentence = || EssaySentence { span: 0..1, text: "a".into() };
        let mut counts = VerdictCounts::default();
        counts.add_verdict(&KeyPointStatus::Covered(sentence()), true);
        counts.add_verdict(&KeyPointStatus::Contradicted(sentence(), None), true);
        counts.add_verdict(&KeyPointStatus::Unsure(sentence()), true);
        counts.add_verdict(&KeyPointStatus::Unsure(sentence()), false);
        assert_eq!((counts.compute_error_percent(), counts.compute_unsure_percent()), (50.0, 50.0));
    }

    #[test]
    fn the_fitted_model_separates_essays_by_their_best_window() {
        let build_case =
            |best, is_covered| LabeledWindows { windows: vec![[1.0, 0.1], [1.0, best]], is_covered };
        let [bias, weight] = fit_weights(&[build_case(0.8, true), build_case(0.3, false)]);
        assert!(bias + 0.8 * weight > 1.0 && bias + 0.3 * weight < -1.0, "{bias} {weight}");
    }
}
