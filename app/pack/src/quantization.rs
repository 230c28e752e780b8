//! Weight quantization: symmetric int8 with one scale per row, after smoothing and a Hadamard transform.
//!
//! Activations are quantized at run time, in `margin-infer`'s `kernels/quantize.rs`.

use crate::PackError;

/// Linear weights get 7 bits: the relaxed SIMD and AVX2 dot products are exact only if one operand fits them.
const MAX_LINEAR_MAGNITUDE: f32 = 63.0;
const MAX_EMBEDDING_MAGNITUDE: f32 = 127.0;
/// Number of consecutive values that hold `HADAMARD_LANES` interleaved transforms.
const HADAMARD_BLOCK_SIZE: usize = 128;
const HADAMARD_LANES: usize = 4;

/// A row-major int8 matrix. Each weight is its quantized value times the scale of its row.
pub struct QuantizedMatrix {
    pub quantized_values: Vec<i8>,
    /// One per row.
    pub scales: Vec<f32>,
    /// One per column, or empty. If it is not empty, an input must go through [`hadamard_transform`] with these
    /// scales before it is multiplied by the matrix.
    pub smoothing_scales: Vec<f32>,
}

/// Writes `row * scales` to `output`, then applies an unnormalized 32-point Hadamard transform to each of the four
/// interleaved groups in every 128 values.
///
/// The transform spreads outliers, which would otherwise set the quantization scale of the whole row. Applying it to
/// both a layer's weights and its inputs preserves their product and halves the quantization error.
#[inline(always)]
pub fn hadamard_transform(row: &[f32], scales: &[f32], output: &mut [f32]) {
    for ((scaled_value, value), scale) in output.iter_mut().zip(row).zip(scales) {
        *scaled_value = value * scale;
    }
    for block in output.as_chunks_mut::<HADAMARD_BLOCK_SIZE>().0 {
        apply_butterflies::<HADAMARD_LANES>(block);
        apply_butterflies::<{ 2 * HADAMARD_LANES }>(block);
        apply_butterflies::<{ 4 * HADAMARD_LANES }>(block);
        apply_butterflies::<{ 8 * HADAMARD_LANES }>(block);
        apply_butterflies::<{ 16 * HADAMARD_LANES }>(block);
    }
}

/// Replaces each pair of values that are `STRIDE` apart with their sum and difference.
#[inline(always)]
fn apply_butterflies<const STRIDE: usize>(block: &mut [f32; HADAMARD_BLOCK_SIZE]) {
    for [left, right] in block.as_chunks_mut::<STRIDE>().0.as_chunks_mut::<2>().0 {
        for lane in 0..STRIDE {
            let sum = left[lane] + right[lane];
            let difference = left[lane] - right[lane];
            left[lane] = sum;
            right[lane] = difference;
        }
    }
}

impl QuantizedMatrix {
    /// Quantizes a linear layer's `weights`, which have one row per output, to 7 bits.
    ///
    /// Smoothing and the Hadamard transform apply only if the column count is a multiple of 128.
    pub fn from_linear_weights(weights: &[f32], row_count: usize) -> Result<Self, PackError> {
        let column_count = get_column_count(weights, row_count)?;
        if !column_count.is_multiple_of(HADAMARD_BLOCK_SIZE) {
            return Ok(Self::quantize_rows(weights, column_count, MAX_LINEAR_MAGNITUDE));
        }
        let smoothing_scales = compute_smoothing_scales(weights, row_count, column_count);
        // The weights absorb the normalization of both transforms, theirs and the input's.
        let normalization = HADAMARD_LANES as f32 / HADAMARD_BLOCK_SIZE as f32;
        let inverse_scales: Vec<f32> = smoothing_scales.iter().map(|scale| normalization / scale).collect();
        let mut transformed_weights = vec![0.0; weights.len()];
        let transformed_rows = transformed_weights.chunks_exact_mut(column_count);
        for (row, transformed_row) in weights.chunks_exact(column_count).zip(transformed_rows) {
            hadamard_transform(row, &inverse_scales, transformed_row);
        }
        Ok(Self {
            smoothing_scales,
            ..Self::quantize_rows(&transformed_weights, column_count, MAX_LINEAR_MAGNITUDE)
        })
    }

    /// Quantizes an embedding table to 8 bits.
    pub(crate) fn from_embeddings(embeddings: &[f32], row_count: usize) -> Result<Self, PackError> {
        Ok(Self::quantize_rows(embeddings, get_column_count(embeddings, row_count)?, MAX_EMBEDDING_MAGNITUDE))
    }

    /// Scales each row so that its largest absolute value becomes `max_magnitude`, and rounds.
    fn quantize_rows(values: &[f32], column_count: usize, max_magnitude: f32) -> Self {
        let mut quantized_values = Vec::with_capacity(values.len());
        let mut scales = Vec::new();
        for row in values.chunks_exact(column_count) {
            let scale = row.iter().fold(1e-8, |maximum: f32, value| maximum.max(value.abs())) / max_magnitude;
            quantized_values.extend(row.iter().map(|value| (value / scale).round() as i8));
            scales.push(scale);
        }
        Self { quantized_values, scales, smoothing_scales: Vec::new() }
    }

    /// Returns the row-major values as floats. The Hadamard transform, if any, is not undone.
    pub(crate) fn dequantize(&self) -> Result<Vec<f32>, PackError> {
        let column_count = get_column_count(&self.quantized_values, self.scales.len())?;
        let rows = self.quantized_values.chunks_exact(column_count).zip(&self.scales);
        Ok(rows.flat_map(|(row, scale)| row.iter().map(move |&value| f32::from(value) * scale)).collect())
    }

    /// Appends the rows of `next_matrix`, a layer that takes the same input.
    pub fn concat_rows(mut self, next_matrix: Self) -> Result<Self, PackError> {
        if self.smoothing_scales != next_matrix.smoothing_scales {
            return Err(PackError::SmoothingScalesMismatch {
                first_row_count: self.scales.len(),
                second_row_count: next_matrix.scales.len(),
            });
        }
        self.quantized_values.extend(next_matrix.quantized_values);
        self.scales.extend(next_matrix.scales);
        Ok(self)
    }
}

/// Returns the square root of each column's root mean square. An input with large weights is scaled up by this, and
/// its weights down.
///
/// A nearly square matrix gets all ones, because the query, key and value projections must have equal scales.
fn compute_smoothing_scales(weights: &[f32], row_count: usize, column_count: usize) -> Vec<f32> {
    if row_count.max(column_count) < 2 * row_count.min(column_count) {
        return vec![1.0; column_count];
    }
    let mut mean_squares = vec![1e-12_f32; column_count];
    for row in weights.chunks_exact(column_count) {
        for (mean_square, weight) in mean_squares.iter_mut().zip(row) {
            *mean_square += weight * weight / row_count as f32;
        }
    }
    mean_squares.into_iter().map(|mean_square| mean_square.sqrt().sqrt()).collect()
}

/// Returns the number of columns of the row-major matrix `values`.
fn get_column_count<T>(values: &[T], row_count: usize) -> Result<usize, PackError> {
    if values.is_empty() || !values.len().is_multiple_of(row_count) {
        return Err(PackError::InvalidMatrixShape { value_count: values.len(), row_count });
    }
    Ok(values.len() / row_count)
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    #[test]
    fn the_hadamard_transform_preserves_the_product_and_halves_the_error_from_outliers() {
        let mut rng = fastrand::Rng::with_seed(6);
        let row_count = 600;
        let column_count = 256;
        let weights: Vec<f32> = (0..row_count * column_count)
            .map(|index| (rng.f32() - 0.5) * if index % column_count == 7 { 20.0 } else { 1.0 })
            .collect();
        let input: Vec<f32> = (0..column_count).map(|_| rng.f32() - 0.5).collect();
        let compute_total_error = |matrix: QuantizedMatrix| -> f32 {
            let mut transformed_input = input.clone();
            if !matrix.smoothing_scales.is_empty() {
                hadamard_transform(&input, &matrix.smoothing_scales, &mut transformed_input);
            }
            let dequantized_weights = matrix.dequantize().unwrap();
            let compute_term_error = |index: usize| {
                let column = index % column_count;
                dequantized_weights[index] * transformed_input[column] - weights[index] * input[column]
            };
            let compute_row_error = |row: usize| -> f32 {
                (row * column_count..(row + 1) * column_count).map(compute_term_error).sum()
            };
            (0..row_count).map(compute_row_error).map(f32::abs).sum()
        };

        let baseline_error =
            compute_total_error(QuantizedMatrix::quantize_rows(&weights, column_count, MAX_LINEAR_MAGNITUDE));
        let actual_error =
            compute_total_error(QuantizedMatrix::from_linear_weights(&weights, row_count).unwrap());
        assert!(actual_error < baseline_error / 2.0, "error {actual_error}, baseline {baseline_error}");
    }

    #[test]
    fn values_that_do_not_fill_the_rows_are_rejected() {
        assert_matches!(
            QuantizedMatrix::from_linear_weights(&[1.0; 7], 2).err(),
            Some(PackError::InvalidMatrixShape { value_count: 7, row_count: 2 })
        );
    }
}
