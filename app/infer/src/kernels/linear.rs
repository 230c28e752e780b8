//! The quantized linear layer: `activation(input · weights + bias)`, plus a residual if there is a second input.
//!
//! The weights are packed once. Each input row is quantized with its own scale, so a token's result does not depend
//! on the other rows of its batch.

use margin_pack::hadamard_transform;

use super::gemm_i16::BlockPlan;
use super::packing::{PackedWeights, WeightLayout};
use super::quantize::{RowQuantization, quantize_row};
use super::vecmath::{Gelu, add_assign, max};
use super::{Kernel, MatrixView, gemm_i32};
use crate::simd::Int8DotProduct;
use crate::{InstructionSet, ModelError};

/// The activation function that is fused into a linear layer.
#[derive(Clone, Copy)]
pub enum Activation {
    None,
    Gelu,
    Relu,
}

pub struct Linear {
    weights: PackedWeights,
    /// `Some` if the instruction set accumulates in 16 bits.
    block_plan: Option<BlockPlan>,
    input_count: usize,
    weight_scales: Vec<f32>,
    /// The sum of each output's dequantized weights, by which an input row's mean is multiplied.
    dequantized_weight_sums: Vec<f32>,
    bias: Vec<f32>,
    activation: Activation,
    /// Empty unless the weights were Hadamard-transformed.
    smoothing_scales: Vec<f32>,
}

impl Linear {
    /// Packs `weights`, which must be in -64..=63. `weight_scales` and `bias` have one entry per output.
    pub fn new(
        weights: &[i8],
        weight_layout: WeightLayout,
        weight_scales: Vec<f32>,
        bias: Option<Vec<f32>>,
        activation: Activation,
        instruction_set: InstructionSet,
    ) -> Result<Self, ModelError> {
        let output_count = weight_scales.len();
        let bias = bias.unwrap_or_else(|| vec![0.0; output_count]);
        if weights.is_empty() || !weights.len().is_multiple_of(output_count) || bias.len() != output_count {
            return Err(ModelError::LinearShapeMismatch {
                weight_count: weights.len(),
                output_count,
                bias_count: bias.len(),
            });
        }
        let input_count = weights.len() / output_count;
        let packed_weights =
            PackedWeights::new(weights, weight_layout, output_count, instruction_set.tile_layout());
        if !packed_weights.fits_in_seven_bits() {
            return Err(ModelError::WeightOutOfRange { input_count, output_count });
        }
        let block_plan = BlockPlan::new(weights, weight_layout, &packed_weights);
        let dequantized_weight_sums = packed_weights
            .column_sums
            .iter()
            .zip(&weight_scales)
            .map(|(sum, scale)| *sum as f32 * scale)
            .collect();
        Ok(Self {
            weights: packed_weights,
            block_plan,
            input_count,
            weight_scales,
            dequantized_weight_sums,
            bias,
            activation,
            smoothing_scales: Vec::new(),
        })
    }

    /// Makes the layer apply [`hadamard_transform`] with `smoothing_scales` to its input, unless they are empty.
    pub fn with_smoothing_scales(self, smoothing_scales: Vec<f32>) -> Self {
        Self { smoothing_scales, ..self }
    }

    /// Converts one row of zero-point-corrected `sums` to floats, and applies the bias and the activation.
    #[inline(always)]
    fn dequantize_row(&self, sums: &[i32], quantization: &RowQuantization, output: &mut [f32]) {
        // Slices of one length need no bounds checks in the loop.
        let width = output.len();
        let sums = &sums[..width];
        let weight_scales = &self.weight_scales[..width];
        let weight_sums = &self.dequantized_weight_sums[..width];
        let bias = &self.bias[..width];
        for column in 0..width {
            let product = sums[column] as f32 * quantization.scale * weight_scales[column];
            output[column] = product + quantization.mean * weight_sums[column] + bias[column];
        }
        match self.activation {
            Activation::None => (),
            Activation::Gelu => {
                let gelu = Gelu::new();
                for value in output {
                    *value = gelu.evaluate(*value);
                }
            }
            Activation::Relu => {
                for value in output {
                    *value = max(*value, 0.0);
                }
            }
        }
    }
}

impl Kernel for Linear {
    const NAME: &'static str = "MarginLinear";

    fn get_output_width(&self, input_width: usize) -> Option<usize> {
        (input_width == self.input_count).then_some(self.weight_scales.len())
    }

    fn accepts_inputs(&self, inputs: &[MatrixView]) -> bool {
        let output_count = self.weight_scales.len();
        let output_size = inputs[0].values.len() / self.input_count * output_count;
        inputs[1..]
            .iter()
            .all(|residual| residual.values.len() == output_size && residual.width == output_count)
    }

    #[inline(always)]
    unsafe fn run<D: Int8DotProduct>(&self, inputs: &[MatrixView], output: &mut [f32]) {
        let row_count = inputs[0].values.len() / self.input_count;
        let output_count = self.weight_scales.len();
        let PackedWeights { depth, width, .. } = self.weights;

        let mut activations = vec![0; row_count * depth];
        let mut quantizations = Vec::with_capacity(row_count);
        let mut transformed_row = vec![0.0; self.smoothing_scales.len()];
        let input_rows = inputs[0].values.chunks_exact(self.input_count);
        for (row, quantized_row) in input_rows.zip(activations.chunks_exact_mut(depth)) {
            hadamard_transform(row, &self.smoothing_scales, &mut transformed_row);
            let row = if transformed_row.is_empty() { row } else { &transformed_row };
            quantizations.push(quantize_row(row, quantized_row));
        }

        let block_plan =
            self.block_plan.as_ref().filter(|_| D::LAYOUT.i16_strategy.is_some() && row_count > 1);
        let mut sums = match block_plan {
            // SAFETY: the caller guarantees the instructions of `D`. `block_plan` was built from `self.weights`, and
            // `activations` has `depth` values for each of the two or more `quantizations`.
            Some(block_plan) => unsafe {
                D::multiply_i16(&self.weights, block_plan, &activations, &quantizations)
            },
            // SAFETY: the caller guarantees the instructions of `D`.
            None => unsafe { gemm_i32::multiply::<D>(&self.weights, &activations) },
        };

        // Each row is verified and dequantized in one visit, while it is in the L1 cache.
        for (row, (output_row, quantization)) in
            output.chunks_exact_mut(output_count).zip(&quantizations).enumerate()
        {
            let quantized_row = &activations[row * depth..][..depth];
            let row_sums = &mut sums[row * width..][..width];
            if block_plan
                .is_none_or(|plan| !plan.checksums.verify(quantized_row, quantization.zero_point, row_sums))
            {
                if block_plan.is_some() {
                    // A 16-bit accumulator overflowed, so the row is recomputed in 32 bits.
                    // SAFETY: the caller guarantees the instructions of `D`.
                    row_sums
                        .copy_from_slice(&unsafe { gemm_i32::multiply::<D>(&self.weights, quantized_row) });
                }
                gemm_i32::subtract_zero_points(
                    &self.weights,
                    quantized_row,
                    quantization.zero_point,
                    row_sums,
                );
            }
            self.dequantize_row(row_sums, quantization, output_row);
        }
        for residual in &inputs[1..] {
            add_assign(output, residual.values);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    /// Rows that span exactly -127..=127 quantize without loss, so the result must be the exact product.
    #[test]
    fn integer_inputs_multiply_exactly_for_all_shapes() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let row_count = rng.usize(1..12);
            let input_count = rng.usize(2..500);
            let output_count = rng.usize(1..70);
            // Extreme values overflow every 16-bit accumulator, and small weights give long blocks.
            let is_extreme = rng.u8(..4) == 0;
            let max_weight = rng.i8(1..=64);
            let mut weights: Vec<i8> = (0..input_count * output_count)
                .map(|_| if is_extreme { 63 } else { rng.i8(-max_weight..max_weight) })
                .collect();
            let input: Vec<f32> = (0..row_count * input_count)
                .map(|index| match index % input_count {
                    0 => -127.0,
                    column if column == 1 || is_extreme => 127.0,
                    _ => rng.i8(-127..).into(),
                })
                .collect();
            let compute_output = |index: usize| -> f32 {
                let row = &input[index / output_count * input_count..][..input_count];
                let column = weights[index % output_count..].iter().step_by(output_count);
                row.iter().zip(column).map(|(value, &weight)| value * f32::from(weight)).sum()
            };
            let expected: Vec<f32> = (0..row_count * output_count).map(compute_output).collect();

            let weight_layout = if rng.bool() { WeightLayout::InputMajor } else { WeightLayout::OutputMajor };
            if weight_layout == WeightLayout::OutputMajor {
                weights = (0..weights.len())
                    .map(|index| weights[index % input_count * output_count + index / input_count])
                    .collect();
            }
            for instruction_set in InstructionSet::detect_available() {
                let scales = vec![1.0; output_count];
                let linear =
                    Linear::new(&weights, weight_layout, scales, None, Activation::None, instruction_set)
                        .unwrap();
                let mut actual = vec![0.0; row_count * output_count];
                let inputs = [MatrixView { values: &input, row_count, width: input_count }];
                instruction_set.run_kernel(&linear, &inputs, &mut actual);
                assert_eq!(
                    actual, expected,
                    "{instruction_set:?}, {row_count} x {input_count} x {output_count}"
                );
            }
        }
    }

    fn build_single_output_layer(weights: &[i8], bias: Vec<f32>) -> Result<Linear, ModelError> {
        let instruction_set = InstructionSet::detect_fastest();
        Linear::new(
            weights,
            WeightLayout::OutputMajor,
            vec![0.5],
            Some(bias),
            Activation::None,
            instruction_set,
        )
    }

    #[test]
    fn weights_outside_seven_bits_are_rejected() {
        for weight in [i8::MIN, -65, 64, i8::MAX] {
            assert_matches!(
                build_single_output_layer(&[0, weight], vec![0.0]).err(),
                Some(ModelError::WeightOutOfRange { input_count: 2, output_count: 1 })
            );
        }
    }

    #[test]
    fn a_bias_of_the_wrong_length_is_rejected() {
        assert_matches!(
            build_single_output_layer(&[1, 2, 3], vec![0.0; 2]).err(),
            Some(ModelError::LinearShapeMismatch { weight_count: 3, output_count: 1, bias_count: 2 })
        );
    }

    #[test]
    fn constant_rows_quantize_without_loss() {
        let linear = build_single_output_layer(&[1, 2, 3], vec![1.0]).unwrap();
        let inputs = [MatrixView { values: &[0.0, 0.0, 0.0, 4.0, 4.0, 4.0], row_count: 2, width: 3 }];
        let mut output = [0.0; 2];
        InstructionSet::detect_fastest().run_kernel(&linear, &inputs, &mut output);
        assert_eq!(output, [1.0, 13.0]);
    }
}
