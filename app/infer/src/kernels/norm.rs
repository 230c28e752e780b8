//! Layer normalization and RMS normalization.

use super::vecmath::{add_assign, sum_by};
use super::{Kernel, MatrixView};
use crate::simd::Int8DotProduct;

/// Normalizes each row of the sum of its inputs.
pub struct Norm {
    pub weight: Vec<f32>,
    /// `Some` for layer normalization. `None` for RMS normalization, as in T5, which does not subtract the mean.
    pub bias: Option<Vec<f32>>,
    pub epsilon: f32,
}

impl Kernel for Norm {
    const NAME: &'static str = "MarginNorm";

    fn get_output_width(&self, input_width: usize) -> Option<usize> {
        let is_compatible = self.weight.len() == input_width
            && self.bias.as_ref().is_none_or(|bias| bias.len() == input_width);
        is_compatible.then_some(input_width)
    }

    #[inline(always)]
    unsafe fn run<D: Int8DotProduct>(&self, inputs: &[MatrixView], output: &mut [f32]) {
        let width = inputs[0].width;
        output.copy_from_slice(inputs[0].values);
        for residual in &inputs[1..] {
            add_assign(output, residual.values);
        }
        for row in output.chunks_exact_mut(width) {
            let mean = if self.bias.is_some() { sum_by(row, |value| value) / width as f32 } else { 0.0 };
            let variance = sum_by(row, |value| (value - mean) * (value - mean)) / width as f32;
            let scale = 1.0 / (variance + self.epsilon).sqrt();
            for (value, weight) in row.iter_mut().zip(&self.weight) {
                *value = (*value - mean) * scale * weight;
            }
            if let Some(bias) = &self.bias {
                add_assign(row, bias);
            }
        }
    }
}
