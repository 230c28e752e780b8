//! Floating-point functions in forms that vectorize: no branches, no library calls and no NaN handling.
//!
//! Constants pass through `black_box` before a loop, because V8 rebuilds a constant vector at every use.

use std::f32::consts::{LN_2, LOG2_E};
use std::hint::black_box;

const REDUCTION_LANES: usize = 16;
/// 1.5 × 2²³. Adding it rounds a small float to an integer, and leaves that integer in the low bits.
pub const ROUNDING_BIAS: f32 = 12_582_912.0;

#[inline(always)]
pub fn max(left: f32, right: f32) -> f32 {
    if left < right { right } else { left }
}

#[inline(always)]
pub fn min(left: f32, right: f32) -> f32 {
    if right < left { right } else { left }
}

/// Adds `terms` to `sums`, elementwise.
#[inline(always)]
pub fn add_assign(sums: &mut [f32], terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// Applies `map` to `values`, and combines the results in independent lanes. `identity` is that of `combine`.
#[inline(always)]
fn map_reduce(
    values: &[f32],
    identity: f32,
    map: impl Fn(f32) -> f32,
    combine: impl Fn(f32, f32) -> f32,
) -> f32 {
    let (chunks, remainder) = values.as_chunks::<REDUCTION_LANES>();
    let mut lanes = [identity; REDUCTION_LANES];
    for chunk in chunks {
        for lane in 0..REDUCTION_LANES {
            lanes[lane] = combine(lanes[lane], map(chunk[lane]));
        }
    }
    // Hides the scalar uses below, which would otherwise make the compiler keep each lane in a separate register.
    let lanes = black_box(lanes);
    let reduce_quarter = |lane: usize| {
        combine(combine(lanes[lane], lanes[lane + 4]), combine(lanes[lane + 8], lanes[lane + 12]))
    };
    let result =
        combine(combine(reduce_quarter(0), reduce_quarter(1)), combine(reduce_quarter(2), reduce_quarter(3)));
    remainder.iter().fold(result, |result, &value| combine(result, map(value)))
}

/// Returns the sum of `map` over `values`.
#[inline(always)]
pub fn sum_by(values: &[f32], map: impl Fn(f32) -> f32) -> f32 {
    map_reduce(values, 0.0, map, |left, right| left + right)
}

#[inline(always)]
pub fn find_max(values: &[f32]) -> f32 {
    map_reduce(values, f32::MIN, |value| value, max)
}

/// Evaluates a polynomial by Horner's method. `coefficients` start with that of the highest degree.
#[inline(always)]
fn evaluate_polynomial<const N: usize>(x: f32, coefficients: [f32; N]) -> f32 {
    let mut value = coefficients[0];
    for coefficient in &coefficients[1..] {
        value = value * x + coefficient;
    }
    value
}

/// Approximates eˣ for x ≤ 0. It saturates at e⁻⁵⁰, since products with smaller values would be slow subnormals.
pub struct Exp {
    min_input: f32,
    log2_e: f32,
    ln_2: f32,
    rounding_bias: f32,
    exponent_bias: u32,
    taylor_coefficients: [f32; 6],
}

impl Exp {
    #[inline(always)]
    pub fn new() -> Self {
        black_box(Self {
            min_input: -50.0,
            log2_e: LOG2_E,
            ln_2: LN_2,
            rounding_bias: ROUNDING_BIAS,
            exponent_bias: 127,
            taylor_coefficients: [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0],
        })
    }

    #[inline(always)]
    pub fn evaluate(&self, x: f32) -> f32 {
        let Self { min_input, log2_e, ln_2, rounding_bias, exponent_bias, taylor_coefficients } = *self;
        let x = max(x, min_input);
        let rounded_exponent = x * log2_e + rounding_bias;
        let power_of_two = f32::from_bits(rounded_exponent.to_bits().wrapping_add(exponent_bias) << 23);
        power_of_two * evaluate_polynomial(x - (rounded_exponent - rounding_bias) * ln_2, taylor_coefficients)
    }
}

/// Approximates GELU, x·Φ(x), with Φ as a minimax polynomial on [-4, 4]. The error is far below the quantization
/// step of the next layer.
pub struct Gelu {
    min_input: f32,
    max_input: f32,
    half: f32,
    /// Of (Φ(x) − ½) / x, as a polynomial in x².
    coefficients: [f32; 7],
}

impl Gelu {
    #[inline(always)]
    pub fn new() -> Self {
        let coefficients =
            [2.278062e-8, -1.598561e-6, 4.795471e-5, -8.140078e-4, 8.772352e-3, -6.457303e-2, 0.3978833];
        black_box(Self { min_input: -4.0, max_input: 4.0, half: 0.5, coefficients })
    }

    #[inline(always)]
    pub fn evaluate(&self, x: f32) -> f32 {
        let Self { min_input, max_input, half, coefficients } = *self;
        let x = max(x, min_input);
        let clamped_x = min(x, max_input);
        x * (half + clamped_x * evaluate_polynomial(clamped_x * clamped_x, coefficients))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exp_is_accurate_over_its_domain() {
        for x in (0..5000).map(|step| step as f32 / -100.0) {
            assert!((Exp::new().evaluate(x) / x.exp() - 1.0).abs() < 1e-5, "x = {x}");
        }
    }

    #[test]
    fn gelu_matches_its_definition() {
        let cases =
            [(-30.0, 0.0), (-3.0, -0.00405), (-1.0, -0.15866), (0.0, 0.0), (0.5, 0.34573), (2.0, 1.9545)];
        for (x, expected) in cases {
            assert!((Gelu::new().evaluate(x) - expected).abs() < 5e-4, "x = {x}");
        }
        assert!((Gelu::new().evaluate(100.0) - 100.0).abs() < 0.02);
    }
}
