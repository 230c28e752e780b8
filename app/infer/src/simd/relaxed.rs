//! WebAssembly relaxed SIMD.

use std::arch::wasm32::*;
use std::hint::black_box;

use super::{
    I16Accumulator, I16Strategy, Int8DotProduct, TileLayout, ZeroPointCorrection, define_entry_point,
};
use crate::kernels::gemm_i16::{self, BlockPlan};
use crate::kernels::packing::PackedWeights;
use crate::kernels::quantize::RowQuantization;

define_entry_point!(run_with_relaxed, Relaxed<false>, "simd128,relaxed-simd");
define_entry_point!(run_with_relaxed_split_sums, Relaxed<true>, "simd128,relaxed-simd");

/// Returns whether the runtime lowers the 32-bit dot product to two 16-bit sums, as on x86 without VNNI. Only that
/// lowering saturates on the operands of this probe.
#[target_feature(enable = "relaxed-simd")]
pub fn has_i16_intermediate_sums() -> bool {
    let sums =
        i32x4_relaxed_dot_i8x16_i7x16_add(black_box(i8x16_splat(127)), u8x16_splat(255), i32x4_splat(0));
    i32x4_extract_lane::<0>(sums) == 2 * i32::from(i16::MAX)
}

/// `SPLIT_SUMS` selects 16-bit accumulators, which are faster where [`has_i16_intermediate_sums`] is true.
pub struct Relaxed<const SPLIT_SUMS: bool>;

// SAFETY: a step is two 16-byte vectors of 4 columns by 4 inputs, and a store writes 4 sums. Every access is
// unaligned.
unsafe impl<const SPLIT_SUMS: bool> Int8DotProduct for Relaxed<SPLIT_SUMS> {
    type Vector = v128;
    const LAYOUT: TileLayout = TileLayout {
        lane_count: 4,
        step_depth: 4,
        vector_count: 2,
        i16_strategy: if SPLIT_SUMS { Some(I16Strategy::SplitSums) } else { None },
    };

    #[inline(always)]
    unsafe fn zero() -> v128 {
        i32x4_splat(0)
    }

    #[inline(always)]
    unsafe fn load_weights(step: *const u8, vector_index: usize) -> v128 {
        v128_load(step.cast::<v128>().add(vector_index))
    }

    #[inline(always)]
    unsafe fn broadcast_activations(activations: *const i8) -> v128 {
        v128_load32_splat(activations.cast())
    }

    #[inline(always)]
    unsafe fn accumulate_i32(sums: v128, weights: v128, activations: v128) -> v128 {
        i32x4_relaxed_dot_i8x16_i7x16_add(activations, weights, sums)
    }

    #[inline(always)]
    unsafe fn store_sums(sums: v128, output: *mut i32) {
        v128_store(output.cast(), sums)
    }

    #[inline(always)]
    unsafe fn multiply_i16(
        weights: &PackedWeights,
        plan: &BlockPlan,
        activations: &[i8],
        quantizations: &[RowQuantization],
    ) -> Vec<i32> {
        gemm_i16::multiply::<Relaxed<true>>(weights, plan, activations, quantizations)
    }
}

// SAFETY: a step is two vectors, and a flush writes 4 sums per row, which is half of the panel's 8 columns.
unsafe impl I16Accumulator for Relaxed<true> {
    #[inline(always)]
    unsafe fn splat(word: i32) -> v128 {
        i32x4_splat(word)
    }

    #[inline(always)]
    unsafe fn initialize_sums(correction: ZeroPointCorrection, weight_sums: v128) -> v128 {
        i16x8_add(Self::splat(correction.base), i16x8_mul(Self::splat(correction.factor), weight_sums))
    }

    #[inline(always)]
    unsafe fn accumulate_i16(sums: v128, weights: v128, activations: v128) -> v128 {
        i16x8_add(sums, i16x8_relaxed_dot_i8x16_i7x16(activations, weights))
    }

    #[inline(always)]
    unsafe fn flush_to_i32<const IS_FIRST_BLOCK: bool>(sums: [v128; 2], outputs: [*mut i32; 2]) {
        for (sums, output) in sums.into_iter().zip(outputs) {
            let previous_sums = if IS_FIRST_BLOCK { Self::zero() } else { v128_load(output.cast()) };
            Self::store_sums(i32x4_add(previous_sums, i32x4_extadd_pairwise_i16x8(sums)), output);
        }
    }
}
