//! Overflow detection by Freivalds' algorithm: a random linear combination of a row's sums must equal the product of
//! that row with the same combination of the weight columns.

use std::iter::zip;

use crate::kernels::packing::{PackedWeights, WeightLayout};

/// Two independent checksums of one weight matrix, in wrapping 32-bit arithmetic.
///
/// An overflow changes a sum by a multiple of 2¹⁶, so each checksum has 16 bits to detect it with. The coefficients
/// are odd, so a single overflow is always detected. Several in one row cancel in both checksums with a probability
/// of about 2⁻³⁰.
pub struct Checksums([Checksum; 2]);

struct Checksum {
    /// One random odd number per output.
    coefficients: Vec<i32>,
    /// The linear combination of the weight columns, deinterleaved: list `i` holds the inputs whose activations are
    /// byte `i` of a 32-bit word.
    combined_column: [Vec<i32>; 4],
    combined_column_sum: i32,
}

impl Checksum {
    fn new(coefficients: Vec<i16>, combined_column: Vec<i32>) -> Self {
        Self {
            coefficients: coefficients.into_iter().map(i32::from).collect(),
            combined_column: [0, 1, 2, 3]
                .map(|byte| combined_column[byte..].iter().step_by(4).copied().collect()),
            combined_column_sum: combined_column.into_iter().fold(0, i32::wrapping_add),
        }
    }
}

fn add_product(sum: &mut i32, weight: i8, coefficient: i16) {
    *sum = sum.wrapping_add(i32::from(weight) * i32::from(coefficient));
}

impl Checksums {
    /// Computes the checksums of `weights`. `packed_weights` gives their shape.
    pub fn new(weights: &[i8], weight_layout: WeightLayout, packed_weights: &PackedWeights) -> Self {
        let mut rng = fastrand::Rng::with_seed(1);
        let output_count = packed_weights.column_sums.len();
        let mut generate_coefficients = || Vec::from_iter((0..output_count).map(|_| rng.i16(..) | 1));
        let first_coefficients = generate_coefficients();
        let second_coefficients = generate_coefficients();
        let mut first_column = vec![0; packed_weights.depth];
        let mut second_column = vec![0; packed_weights.depth];
        match weight_layout {
            WeightLayout::InputMajor => {
                let entries = zip(&mut first_column, &mut second_column);
                for (row, (first_entry, second_entry)) in zip(weights.chunks_exact(output_count), entries) {
                    let mut first_sum = 0;
                    let mut second_sum = 0;
                    let coefficients = zip(&first_coefficients, &second_coefficients);
                    for (&weight, (&first_coefficient, &second_coefficient)) in zip(row, coefficients) {
                        add_product(&mut first_sum, weight, first_coefficient);
                        add_product(&mut second_sum, weight, second_coefficient);
                    }
                    *first_entry = first_sum;
                    *second_entry = second_sum;
                }
            }
            WeightLayout::OutputMajor => {
                let rows = weights.chunks_exact(weights.len() / output_count);
                let coefficients = zip(&first_coefficients, &second_coefficients);
                for (row, (&first_coefficient, &second_coefficient)) in zip(rows, coefficients) {
                    let entries = zip(&mut first_column, &mut second_column);
                    for (&weight, (first_entry, second_entry)) in zip(row, entries) {
                        add_product(first_entry, weight, first_coefficient);
                        add_product(second_entry, weight, second_coefficient);
                    }
                }
            }
        }
        Self([
            Checksum::new(first_coefficients, first_column),
            Checksum::new(second_coefficients, second_column),
        ])
    }

    /// Returns whether `sums` is the product of `quantized_row - zero_point` and the weights.
    #[inline(always)]
    pub fn verify(&self, quantized_row: &[i8], zero_point: i32, sums: &[i32]) -> bool {
        let [first, second] = &self.0;
        let words = quantized_row.as_chunks::<4>().0;
        let mut first_residual = zero_point.wrapping_mul(first.combined_column_sum);
        let mut second_residual = zero_point.wrapping_mul(second.combined_column_sum);
        for ((sum, first_coefficient), second_coefficient) in
            sums.iter().zip(&first.coefficients).zip(&second.coefficients)
        {
            first_residual = first_residual.wrapping_add(sum.wrapping_mul(*first_coefficient));
            second_residual = second_residual.wrapping_add(sum.wrapping_mul(*second_coefficient));
        }
        for byte in 0..4 {
            for ((&word, first_entry), second_entry) in
                words.iter().zip(&first.combined_column[byte]).zip(&second.combined_column[byte])
            {
                let activation = bytemuck::cast::<_, i32>(word) << (24 - 8 * byte) >> 24;
                first_residual = first_residual.wrapping_sub(activation.wrapping_mul(*first_entry));
                second_residual = second_residual.wrapping_sub(activation.wrapping_mul(*second_entry));
            }
        }
        (first_residual, second_residual) == (0, 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::InstructionSet;

    #[test]
    fn verify_accepts_the_exact_product_and_rejects_overflows() {
        let mut rng = fastrand::Rng::with_seed(4);
        for _ in 0..300 {
            let input_count = 16 * rng.usize(1..5);
            let output_count = rng.usize(8..60);
            let weights: Vec<i8> = (0..input_count * output_count).map(|_| rng.i8(-64..64)).collect();
            let quantized_row: Vec<i8> = (0..input_count).map(|_| rng.i8(-127..)).collect();
            let zero_point = rng.i32(-127..128);
            let compute_sum = |output_weights: &[i8]| {
                zip(output_weights, &quantized_row)
                    .map(|(&weight, &activation)| i32::from(weight) * (i32::from(activation) - zero_point))
                    .sum()
            };
            let mut sums: Vec<i32> = weights.chunks(input_count).map(compute_sum).collect();
            let tile_layout = InstructionSet::detect_fastest().tile_layout();
            let packed_weights =
                PackedWeights::new(&weights, WeightLayout::OutputMajor, output_count, tile_layout);
            let checksums = Checksums::new(&weights, WeightLayout::OutputMajor, &packed_weights);
            assert!(checksums.verify(&quantized_row, zero_point, &sums));

            let overflow_count = rng.usize(1..8);
            for column in rng.choose_multiple(0..output_count, overflow_count) {
                sums[column] += if rng.bool() { 1 << 16 } else { -1 << 16 };
            }
            assert!(!checksums.verify(&quantized_row, zero_point, &sums));
        }
    }
}
