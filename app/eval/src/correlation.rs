//! Rank statistics that compare a similarity measure's `scores` with gold `ratings` of the same text pairs.

/// Returns the indices that sort `values` in ascending order.
fn argsort(values: &[f32]) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..values.len()).collect();
    indices.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    indices
}

/// Returns fractional ranks: the highest value has rank 1, and tied values get the mean of their ranks.
pub fn compute_ranks(values: &[f32]) -> Vec<f64> {
    let mut ranks = vec![0.0; values.len()];
    let mut higher_count = 0;
    for tied_indices in argsort(values).chunk_by(|&a, &b| values[a] == values[b]).rev() {
        for &index in tied_indices {
            ranks[index] = higher_count as f64 + (tied_indices.len() + 1) as f64 / 2.0;
        }
        higher_count += tied_indices.len();
    }
    ranks
}

/// Returns Spearman's rank correlation, or 0 if `ratings` or `scores` is constant.
pub fn compute_spearman(ratings: &[f32], scores: &[f32]) -> f64 {
    let rating_ranks = compute_ranks(ratings);
    let score_ranks = compute_ranks(scores);
    let mean_rank = (ratings.len() + 1) as f64 / 2.0;
    let sum_centered_products = |left: &[f64], right: &[f64]| {
        left.iter().zip(right).map(|(x, y)| (x - mean_rank) * (y - mean_rank)).sum::<f64>()
    };
    let rating_variation = sum_centered_products(&rating_ranks, &rating_ranks);
    let score_variation = sum_centered_products(&score_ranks, &score_ranks);
    sum_centered_products(&rating_ranks, &score_ranks)
        / (rating_variation * score_variation).sqrt().max(f64::MIN_POSITIVE)
}

/// A multiset of ranks, which start at 1, with insertion and prefix counts in logarithmic time.
struct FenwickTree {
    nodes: Vec<usize>,
}

impl FenwickTree {
    fn new(max_rank: usize) -> Self {
        Self { nodes: vec![0; max_rank + 1] }
    }

    fn insert(&mut self, rank: usize) {
        let mut index = rank;
        while index < self.nodes.len() {
            self.nodes[index] += 1;
            index += index.isolate_lowest_one();
        }
    }

    fn compute_prefix_sum(&self, rank: usize) -> usize {
        let mut count = 0;
        let mut index = rank;
        while index > 0 {
            count += self.nodes[index];
            index -= index.isolate_lowest_one();
        }
        count
    }
}

/// Returns the concordance index: of all pairs of items with different ratings, the fraction that `scores` puts in
/// the same order. Tied scores count as one half.
pub fn compute_pairwise_accuracy(ratings: &[f32], scores: &[f32]) -> f64 {
    let score_ranks: Vec<usize> = compute_ranks(scores).into_iter().map(|rank| rank as usize).collect();
    let mut lower_rated_ranks = FenwickTree::new(scores.len());
    let mut lower_rated_count = 0;
    let mut concordant_count = 0.0;
    let mut comparison_count = 0.0;
    for tied_indices in argsort(ratings).chunk_by(|&a, &b| ratings[a] == ratings[b]) {
        for &index in tied_indices {
            let higher_count = lower_rated_ranks.compute_prefix_sum(score_ranks[index] - 1);
            let higher_or_tied_count = lower_rated_ranks.compute_prefix_sum(score_ranks[index]);
            concordant_count += lower_rated_count as f64 - (higher_or_tied_count + higher_count) as f64 / 2.0;
            comparison_count += lower_rated_count as f64;
        }
        for &index in tied_indices {
            lower_rated_ranks.insert(score_ranks[index]);
        }
        lower_rated_count += tied_indices.len();
    }
    concordant_count / comparison_count
}

/// Returns the lowest error rate of any threshold on `scores` as a classifier of `labels`, which are 0 or 1.
pub fn compute_best_threshold_error_rate(labels: &[f32], scores: &[f32]) -> f64 {
    let mut error_count = labels.iter().filter(|label| **label == 0.0).count() as isize;
    let mut min_error_count = error_count;
    for tied_indices in argsort(scores).chunk_by(|&a, &b| scores[a] == scores[b]) {
        error_count +=
            tied_indices.iter().map(|&index| if labels[index] == 0.0 { -1 } else { 1 }).sum::<isize>();
        min_error_count = min_error_count.min(error_count);
    }
    min_error_count as f64 / scores.len() as f64
}

/// Returns the fraction of consecutive triples in `scores` whose first score is not strictly the highest.
pub fn compute_choice_error_rate(scores: &[f32]) -> f64 {
    let (triples, _) = scores.as_chunks();
    let error_count = triples
        .iter()
        .filter(|[correct, first_distractor, second_distractor]| {
            *correct <= first_distractor.max(*second_distractor)
        })
        .count();
    error_count as f64 / triples.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample_values(rng: &mut fastrand::Rng, count: usize, upper_bound: u8) -> Vec<f32> {
        (0..count).map(|_| f32::from(rng.u8(..upper_bound))).collect()
    }

    #[test]
    fn spearman_with_ties_matches_scipy() {
        let actual = compute_spearman(&[1.0, 2.0, 3.0, 4.0, 5.0], &[5.0, 6.0, 7.0, 8.0, 7.0]);
        assert!((actual - 0.820_782_68).abs() < 1e-6, "{actual}");
    }

    #[test]
    fn pairwise_accuracy_matches_brute_force() {
        let mut rng = fastrand::Rng::with_seed(8);
        for _ in 0..200 {
            let count = rng.usize(2..30);
            let mut ratings = sample_values(&mut rng, count, 4);
            ratings[0] = 9.0;
            let scores = sample_values(&mut rng, count, 6);
            let concordances: Vec<f64> = (0..count * count)
                .map(|index| (index / count, index % count))
                .filter(|&(a, b)| ratings[a] > ratings[b])
                .map(|(a, b)| f64::from(scores[a].total_cmp(&scores[b]) as i8 + 1) / 2.0)
                .collect();
            let expected = concordances.iter().sum::<f64>() / concordances.len() as f64;
            assert!((compute_pairwise_accuracy(&ratings, &scores) - expected).abs() < 1e-9);
        }
    }

    #[test]
    fn best_threshold_error_rate_matches_brute_force() {
        let mut rng = fastrand::Rng::with_seed(8);
        for _ in 0..200 {
            let count = rng.usize(2..30);
            let labels = sample_values(&mut rng, count, 2);
            let scores = sample_values(&mut rng, count, 6);
            let count_errors = |threshold: u8| {
                (0..count)
                    .filter(|&index| (scores[index] >= threshold.into()) != (labels[index] == 1.0))
                    .count()
            };
            let expected = (0..=6).map(count_errors).min().unwrap() as f64 / count as f64;
            assert_eq!(compute_best_threshold_error_rate(&labels, &scores), expected);
        }
    }
}
