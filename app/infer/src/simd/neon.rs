//! AArch64 NEON with the dot product extension.

use std::arch::aarch64::*;
use std::arch::asm;

use super::{Int8DotProduct, TileLayout, define_entry_point};

define_entry_point!(run_with_neon_dot, NeonDot, "dotprod");

pub struct NeonDot;

// SAFETY: a step is four 16-byte vectors of 4 columns by 4 inputs, and a store writes 4 sums. No access needs more
// than the alignment of its elements.
unsafe impl Int8DotProduct for NeonDot {
    type Vector = int32x4_t;
    const LAYOUT: TileLayout =
        TileLayout { lane_count: 4, step_depth: 4, vector_count: 4, i16_strategy: None };

    #[inline(always)]
    unsafe fn zero() -> Self::Vector {
        vdupq_n_s32(0)
    }

    #[inline(always)]
    unsafe fn load_weights(step: *const u8, vector_index: usize) -> Self::Vector {
        vreinterpretq_s32_u8(vld1q_u8(step.add(16 * vector_index)))
    }

    #[inline(always)]
    unsafe fn broadcast_activations(activations: *const i8) -> Self::Vector {
        vdupq_n_s32(activations.cast::<i32>().read_unaligned())
    }

    #[inline(always)]
    unsafe fn accumulate_i32(
        sums: Self::Vector,
        weights: Self::Vector,
        activations: Self::Vector,
    ) -> Self::Vector {
        add_signed_dot_product(sums, weights, activations)
    }

    #[inline(always)]
    unsafe fn store_sums(sums: Self::Vector, output: *mut i32) {
        vst1q_s32(output, sums)
    }
}

/// Adds the dot product of four signed bytes to each lane of `sums`, as `vdotq_s32` does, which stable Rust lacks.
///
/// # Safety
/// The processor must support the `dotprod` feature.
#[inline]
#[target_feature(enable = "dotprod")]
unsafe fn add_signed_dot_product(mut sums: int32x4_t, left: int32x4_t, right: int32x4_t) -> int32x4_t {
    asm!(
        "sdot {sums:v}.4s, {left:v}.16b, {right:v}.16b",
        sums = inout(vreg) sums, left = in(vreg) left, right = in(vreg) right,
        options(pure, nomem, nostack),
    );
    sums
}
