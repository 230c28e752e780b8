//! Softmax and log-softmax over the last axis.

use super::vecmath::{Exp, find_max, sum_by};
use super::{Kernel, MatrixView};
use crate::simd::Int8DotProduct;

pub struct Softmax {
    pub is_log_softmax: bool,
}

impl Kernel for Softmax {
    const NAME: &'static str = "MarginSoftmax";

    fn get_output_width(&self, input_width: usize) -> Option<usize> {
        Some(input_width)
    }

    #[inline(always)]
    unsafe fn run<D: Int8DotProduct>(&self, inputs: &[MatrixView], output: &mut [f32]) {
        let MatrixView { values, width, .. } = inputs[0];
        let exp = Exp::new();
        for (logits, output_row) in values.chunks_exact(width).zip(output.chunks_exact_mut(width)) {
            let max_logit = find_max(logits);
            for (numerator, logit) in output_row.iter_mut().zip(logits) {
                *numerator = exp.evaluate(logit - max_logit);
            }
            let denominator = sum_by(output_row, |numerator| numerator);
            if self.is_log_softmax {
                let log_sum_exp = max_logit + denominator.ln();
                for (log_probability, logit) in output_row.iter_mut().zip(logits) {
                    *log_probability = logit - log_sum_exp;
                }
            } else {
                let normalizer = 1.0 / denominator;
                for probability in output_row {
                    *probability *= normalizer;
                }
            }
        }
    }
}
