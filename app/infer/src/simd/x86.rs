//! The x86-64 instruction sets: AVX-512 VNNI, AVX-VNNI and AVX2.

use std::arch::x86_64::*;

use super::{
    I16Accumulator, I16Strategy, Int8DotProduct, TileLayout, ZeroPointCorrection, define_entry_point,
};
use crate::kernels::gemm_i16::{self, BlockPlan};
use crate::kernels::packing::PackedWeights;
use crate::kernels::quantize::RowQuantization;

define_entry_point!(run_with_avx512_vnni, Avx512Vnni, "avx512vnni,avx512bw");
define_entry_point!(run_with_avx_vnni, Avx2<true>, "avx2,avxvnni");
define_entry_point!(run_with_avx2, Avx2<false>, "avx2");

pub struct Avx512Vnni;

// SAFETY: a step is four 64-byte vectors of 16 columns by 4 inputs, and a store writes 16 sums. Every access is
// unaligned.
unsafe impl Int8DotProduct for Avx512Vnni {
    type Vector = __m512i;
    const LAYOUT: TileLayout =
        TileLayout { lane_count: 16, step_depth: 4, vector_count: 4, i16_strategy: None };

    #[inline(always)]
    unsafe fn zero() -> Self::Vector {
        _mm512_setzero_si512()
    }

    #[inline(always)]
    unsafe fn load_weights(step: *const u8, vector_index: usize) -> Self::Vector {
        _mm512_loadu_si512(step.add(64 * vector_index).cast())
    }

    #[inline(always)]
    unsafe fn broadcast_activations(activations: *const i8) -> Self::Vector {
        _mm512_set1_epi32(activations.cast::<i32>().read_unaligned())
    }

    #[inline(always)]
    unsafe fn accumulate_i32(
        sums: Self::Vector,
        weights: Self::Vector,
        activations: Self::Vector,
    ) -> Self::Vector {
        _mm512_dpbusd_epi32(sums, weights, activations)
    }

    #[inline(always)]
    unsafe fn store_sums(sums: Self::Vector, output: *mut i32) {
        _mm512_storeu_si512(output.cast(), sums)
    }
}

/// 256-bit vectors. Without AVX-VNNI there is no 32-bit byte dot product, so 16-bit accumulators are faster.
pub struct Avx2<const VNNI: bool>;

// SAFETY: a step is two 32-byte vectors of 8 columns by 4 inputs, and a store writes 8 sums. Every access is
// unaligned.
unsafe impl<const VNNI: bool> Int8DotProduct for Avx2<VNNI> {
    type Vector = __m256i;
    const LAYOUT: TileLayout = TileLayout {
        lane_count: 8,
        step_depth: 4,
        vector_count: 2,
        i16_strategy: if VNNI { None } else { Some(I16Strategy::SplitSums) },
    };

    #[inline(always)]
    unsafe fn zero() -> Self::Vector {
        _mm256_setzero_si256()
    }

    #[inline(always)]
    unsafe fn load_weights(step: *const u8, vector_index: usize) -> Self::Vector {
        _mm256_loadu_si256(step.add(32 * vector_index).cast())
    }

    #[inline(always)]
    unsafe fn broadcast_activations(activations: *const i8) -> Self::Vector {
        _mm256_set1_epi32(activations.cast::<i32>().read_unaligned())
    }

    #[inline(always)]
    unsafe fn accumulate_i32(
        sums: Self::Vector,
        weights: Self::Vector,
        activations: Self::Vector,
    ) -> Self::Vector {
        if VNNI {
            return _mm256_dpbusd_avx_epi32(sums, weights, activations);
        }
        // The sum of two products with 7-bit weights fits in 16 bits, so this never saturates.
        let pair_sums = _mm256_maddubs_epi16(weights, activations);
        _mm256_add_epi32(sums, _mm256_madd_epi16(pair_sums, _mm256_set1_epi16(1)))
    }

    #[inline(always)]
    unsafe fn store_sums(sums: Self::Vector, output: *mut i32) {
        _mm256_storeu_si256(output.cast(), sums)
    }

    #[inline(always)]
    unsafe fn multiply_i16(
        weights: &PackedWeights,
        plan: &BlockPlan,
        activations: &[i8],
        quantizations: &[RowQuantization],
    ) -> Vec<i32> {
        gemm_i16::multiply::<Avx2<false>>(weights, plan, activations, quantizations)
    }
}

// SAFETY: a step is two vectors, and a flush writes 8 sums per row, which is half of the panel's 16 columns.
unsafe impl I16Accumulator for Avx2<false> {
    #[inline(always)]
    unsafe fn splat(word: i32) -> Self::Vector {
        _mm256_set1_epi32(word)
    }

    #[inline(always)]
    unsafe fn initialize_sums(correction: ZeroPointCorrection, weight_sums: Self::Vector) -> Self::Vector {
        _mm256_add_epi16(
            Self::splat(correction.base),
            _mm256_mullo_epi16(Self::splat(correction.factor), weight_sums),
        )
    }

    #[inline(always)]
    unsafe fn accumulate_i16(
        sums: Self::Vector,
        weights: Self::Vector,
        activations: Self::Vector,
    ) -> Self::Vector {
        _mm256_add_epi16(sums, _mm256_maddubs_epi16(weights, activations))
    }

    #[inline(always)]
    unsafe fn flush_to_i32<const IS_FIRST_BLOCK: bool>(sums: [Self::Vector; 2], outputs: [*mut i32; 2]) {
        for (sums, output) in sums.into_iter().zip(outputs) {
            let widened_sums = _mm256_madd_epi16(sums, _mm256_set1_epi16(1));
            let previous_sums = if IS_FIRST_BLOCK { Self::zero() } else { _mm256_loadu_si256(output.cast()) };
            Self::store_sums(_mm256_add_epi32(previous_sums, widened_sums), output);
        }
    }
}
