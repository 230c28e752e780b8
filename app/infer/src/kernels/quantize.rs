//! Dynamic quantization of activations: asymmetric int8, with one scale and zero point per row.
//!
//! Weights are quantized ahead of time, by `margin-export` or in `margin-pack`'s `quantization.rs`.

use std::hint::black_box;

use super::vecmath::{ROUNDING_BIAS, max, min};
use crate::simd::map_to_bytes;

const STATISTICS_LANES: usize = 8;

/// The quantization parameters of one row. A quantized value `q` represents `mean + scale * (q - zero_point)`.
#[derive(Clone, Copy)]
pub struct RowQuantization {
    /// The row's mean, rounded to a representable value.
    pub mean: f32,
    pub scale: f32,
    /// The quantized value of `mean`. Centering on it keeps the accumulators small.
    pub zero_point: i32,
}

struct RowStatistics {
    min: f32,
    max: f32,
    sum: f32,
}

/// Maps the range of `row` onto -127..=127, and writes the result to the start of `quantized_row`.
#[inline(always)]
pub fn quantize_row(row: &[f32], quantized_row: &mut [i8]) -> RowQuantization {
    let statistics = compute_min_max_sum(row);
    let midpoint = (statistics.min + statistics.max) / 2.0;
    // The lower bound keeps the rounding error of `midpoint` from pushing a value of a near-constant row past 127.
    let scale = ((statistics.max - statistics.min) / 254.0).max(midpoint.abs() * 1e-6).max(f32::MIN_POSITIVE);
    let inverse_scale = 1.0 / scale;
    let rounding_bias = black_box(ROUNDING_BIAS);
    // The low byte of the result is the quantized value.
    let quantize_value = |value: f32| ((value - midpoint) * inverse_scale + rounding_bias).to_bits() as i32;
    map_to_bytes(row, quantized_row, quantize_value);
    let zero_point = quantize_value(statistics.sum / row.len() as f32) as i8;
    RowQuantization { mean: midpoint + scale * f32::from(zero_point), scale, zero_point: zero_point.into() }
}

#[inline(always)]
fn compute_min_max_sum(row: &[f32]) -> RowStatistics {
    let (chunks, remainder) = row.as_chunks::<STATISTICS_LANES>();
    let mut minima = [f32::MAX; STATISTICS_LANES];
    let mut maxima = [f32::MIN; STATISTICS_LANES];
    let mut sums = [0.0; STATISTICS_LANES];
    for chunk in chunks {
        for lane in 0..STATISTICS_LANES {
            minima[lane] = min(minima[lane], chunk[lane]);
            maxima[lane] = max(maxima[lane], chunk[lane]);
            sums[lane] += chunk[lane];
        }
    }
    let [minima, maxima, sums] = black_box([minima, maxima, sums]);
    RowStatistics {
        min: minima.iter().chain(remainder).copied().fold(f32::MAX, min),
        max: maxima.iter().chain(remainder).copied().fold(f32::MIN, max),
        sum: sums.iter().chain(remainder).sum(),
    }
}

/// Returns the sum of the first two of every four `values`, and the sum of the last two.
#[inline(always)]
pub fn sum_quantized_halves(values: &[i8]) -> [i32; 2] {
    let mut low_sum = 0;
    let mut high_sum = 0;
    for &bytes in values.as_chunks::<4>().0 {
        // Shifts separate the bytes faster than shuffles.
        let word: i32 = bytemuck::cast(bytes);
        low_sum += (word << 24 >> 24) + (word << 16 >> 24);
        high_sum += (word << 8 >> 24) + (word >> 24);
    }
    [low_sum, high_sum]
}

/// Returns the sum of `values`, whose length must be a multiple of four.
#[inline(always)]
pub fn sum_quantized(values: &[i8]) -> i32 {
    let [low_sum, high_sum] = sum_quantized_halves(values);
    low_sum + high_sum
}
