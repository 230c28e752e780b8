//! The placeholders of prompt templates, and the arithmetic that combines the label scores of several templates.

pub const SUBJECT_PLACEHOLDER: &str = "[X]";
pub const OBJECT_PLACEHOLDER: &str = "[Y]";

pub fn softmax(scores: &[f32]) -> Vec<f32> {
    let max_score = scores.iter().copied().fold(f32::MIN, f32::max);
    let normalizer: f32 = scores.iter().map(|score| (score - max_score).exp()).sum();
    scores.iter().map(|score| (score - max_score).exp() / normalizer).collect()
}

/// Returns the weighted sum of `rows`. Each row has the label scores of one template, and one entry in `weights`.
pub fn sum_weighted_rows(rows: &[Vec<f32>], weights: &[f32]) -> Vec<f32> {
    let mut sums = vec![0.0; rows.first().map_or(0, Vec::len)];
    for (row, weight) in rows.iter().zip(weights) {
        for (sum, score) in sums.iter_mut().zip(row) {
            *sum += weight * score;
        }
    }
    sums
}
