//! Arithmetic on embedding vectors and scores.

const LANES: usize = 16;

/// Returns the dot product, which is the cosine similarity if both vectors have unit length.
pub fn dot_product(left: &[f32], right: &[f32]) -> f32 {
    let (left_chunks, left_remainder) = left.as_chunks::<LANES>();
    let (right_chunks, right_remainder) = right.as_chunks::<LANES>();
    // Independent sums let the loop vectorize.
    let mut sums = [0.0; LANES];
    for (left_chunk, right_chunk) in left_chunks.iter().zip(right_chunks) {
        for lane in 0..LANES {
            sums[lane] += left_chunk[lane] * right_chunk[lane];
        }
    }
    let remainder_sum: f32 =
        left_remainder.iter().zip(right_remainder).map(|(left, right)| left * right).sum();
    sums.iter().sum::<f32>() + remainder_sum
}

/// Returns the elementwise sum of `vectors`, or an empty vector if there are none.
pub fn sum_vectors<'a>(vectors: impl IntoIterator<Item = &'a [f32]>) -> Vec<f32> {
    let mut total = Vec::new();
    for vector in vectors {
        total.resize(vector.len(), 0.0);
        for (component, value) in total.iter_mut().zip(vector) {
            *component += value;
        }
    }
    total
}

/// Returns the sum of `vectors`, scaled to unit length. A zero sum stays zero.
pub fn normalized_sum<'a>(vectors: impl IntoIterator<Item = &'a [f32]>) -> Vec<f32> {
    let mut total = sum_vectors(vectors);
    let norm = dot_product(&total, &total).sqrt().max(f32::MIN_POSITIVE);
    for component in &mut total {
        *component /= norm;
    }
    total
}

/// Returns the item with the highest score, and that score. The first item wins a tie.
pub fn max_by_score<T>(scored_items: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored_items.into_iter().reduce(|maximum, item| if item.1 > maximum.1 { item } else { maximum })
}

/// Returns the harmonic mean, or 0 unless both values are positive.
pub fn harmonic_mean(left: f32, right: f32) -> f32 {
    if left > 0.0 && right > 0.0 { 2.0 * left * right / (left + right) } else { 0.0 }
}

/// Converts `log_odds` to a probability.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
