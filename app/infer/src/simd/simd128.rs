//! WebAssembly SIMD without the relaxed instructions.
//!
//! It has no multiplication narrower than 16 bits, so each operand packs two bytes: activations of rows x and y, and
//! weights of columns v and w. Two multiplications then give all four products:
//!
//! ```text
//! first  = Σ (256x + y)(256v + w) =  65536 xv + 256 (xw + yv) + yw
//! second = Σ (x − 256y)(v + 256w) = −65536 yw + 256 (xw − yv) + xv
//! ```
//!
//! The high 16 bits of `first` are xv to within 128, and the low byte of `second` is the low byte of xv, which
//! determines it. yw is recovered in the same way.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{
    I16Accumulator, I16Strategy, Int8DotProduct, TileLayout, ZeroPointCorrection, define_entry_point,
};
use crate::kernels::gemm_i16::{self, BlockPlan};
use crate::kernels::packing::{PackedWeights, WEIGHT_ZERO_POINT};
use crate::kernels::quantize::{RowQuantization, sum_quantized};

define_entry_point!(run_with_simd128, Simd128, "simd128");

/// Added to a sum before a right shift by 16 bits, so that the shift rounds to nearest.
const ROUNDING_OFFSET: i32 = 1 << 15;

pub struct Simd128;

// SAFETY: a step is two 16-byte loads, each of 8 columns by 2 inputs and shared by two vectors, and a store writes 4
// sums. Every access is unaligned.
unsafe impl Int8DotProduct for Simd128 {
    type Vector = v128;
    const LAYOUT: TileLayout = TileLayout {
        lane_count: 4,
        step_depth: 2,
        vector_count: 4,
        i16_strategy: Some(I16Strategy::PackedOperands),
    };

    #[inline(always)]
    unsafe fn zero() -> v128 {
        i32x4_splat(0)
    }

    #[inline(always)]
    unsafe fn load_weights(step: *const u8, vector_index: usize) -> v128 {
        let column_pairs = v128_load(step.cast::<v128>().add(vector_index / 2));
        if vector_index.is_multiple_of(2) {
            u16x8_shr(column_pairs, 8)
        } else {
            v128_and(column_pairs, u16x8_splat(255))
        }
    }

    #[inline(always)]
    unsafe fn broadcast_activations(activations: *const i8) -> v128 {
        i16x8_extend_low_i8x16(v128_load16_splat(activations.cast()))
    }

    #[inline(always)]
    unsafe fn accumulate_i32(sums: v128, weights: v128, activations: v128) -> v128 {
        i32x4_add(sums, i32x4_dot_i16x8(activations, weights))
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
        gemm_i16::multiply::<Self>(weights, plan, activations, quantizations)
    }
}

/// Returns the activation operands of `first` and `second`.
#[inline(always)]
fn pack_operands(x: i32, y: i32) -> [i32; 2] {
    [256 * x + y, x - 256 * y]
}

/// Returns the addresses of the outputs xv, xw, yv and yw. Until `finalize_outputs`, the middle two hold the running
/// totals of `first` and `second`.
///
/// # Safety
/// Both pointers must have 8 values in bounds of their allocation.
#[inline(always)]
unsafe fn get_output_addresses([x, y]: [*mut i32; 2]) -> [*mut v128; 4] {
    [x.cast(), x.add(4).cast(), y.cast(), y.add(4).cast()]
}

/// Returns, in each lane, the number within 128 of `estimate` that has the same low byte as `low_byte_source`.
#[inline(always)]
fn refine_estimate(estimate: v128, low_byte_source: v128) -> v128 {
    i32x4_add(estimate, i32x4_shr(i32x4_shl(i32x4_sub(low_byte_source, estimate), 24), 24))
}

// SAFETY: a step is two 16-byte vectors, and a flush writes 8 sums per row, which is half of the panel's 16 columns.
// `finalize_outputs` accesses the same values.
unsafe impl I16Accumulator for Simd128 {
    const ALL_ONES_WORD: i32 = 0x0001_0001;
    const USES_SWAPPED_WEIGHTS: bool = true;

    #[inline(always)]
    fn pack_words(x: &[i8], y: &[i8]) -> [[i32; 4]; 2] {
        // SAFETY: the load reads 8 bytes with no alignment requirement, and the slicing checks that they exist.
        let [x, y] = [x, y].map(|row| unsafe { i16x8_load_extend_i8x8(row[..8].as_ptr()) });
        [cast(i16x8_add(i16x8_shl(x, 8), y)), cast(i16x8_sub(x, i16x8_shl(y, 8)))]
    }

    #[inline(always)]
    fn compute_corrections([x, y]: [&[i8]; 2], zero_points: [i32; 2]) -> [ZeroPointCorrection; 2] {
        let sums = pack_operands(sum_quantized(x), sum_quantized(y));
        let zero_points = pack_operands(zero_points[0], zero_points[1]);
        // Both bytes of a weight operand include the zero point.
        let packed_weight_zero_point = 257 * i32::from(WEIGHT_ZERO_POINT);
        [0, 1].map(|index| ZeroPointCorrection {
            base: (zero_points[index] * x.len() as i32 - sums[index]).wrapping_mul(packed_weight_zero_point),
            factor: -zero_points[index],
        })
    }

    #[inline(always)]
    fn swap_bytes(weights: v128) -> v128 {
        v128_or(i16x8_shl(weights, 8), u16x8_shr(weights, 8))
    }

    #[inline(always)]
    unsafe fn splat(word: i32) -> v128 {
        i32x4_splat(word)
    }

    #[inline(always)]
    unsafe fn initialize_sums(correction: ZeroPointCorrection, weight_sums: v128) -> v128 {
        i32x4_add(Self::splat(correction.base), i32x4_mul(Self::splat(correction.factor), weight_sums))
    }

    #[inline(always)]
    unsafe fn accumulate_i16(sums: v128, weights: v128, activations: v128) -> v128 {
        Self::accumulate_i32(sums, weights, activations)
    }

    #[inline(always)]
    unsafe fn flush_to_i32<const IS_FIRST_BLOCK: bool>([first, second]: [v128; 2], outputs: [*mut i32; 2]) {
        let rounding_offset = i32x4_splat(ROUNDING_OFFSET);
        let xv = refine_estimate(i32x4_shr(i32x4_add(rounding_offset, first), 16), second);
        let yw = refine_estimate(i32x4_shr(i32x4_sub(rounding_offset, second), 16), first);
        for (address, term) in get_output_addresses(outputs).into_iter().zip([xv, first, second, yw]) {
            v128_store(address, if IS_FIRST_BLOCK { term } else { i32x4_add(v128_load(address), term) });
        }
    }

    #[inline(always)]
    unsafe fn finalize_outputs(outputs: [*mut i32; 2]) {
        let addresses = get_output_addresses(outputs);
        let [xv, first, second, yw] = addresses.map(|address| v128_load(address));
        // 256 (xw + yv) and 256 (xw − yv).
        let sum = i32x4_sub(i32x4_sub(first, i32x4_shl(xv, 16)), yw);
        let difference = i32x4_sub(i32x4_add(second, i32x4_shl(yw, 16)), xv);
        v128_store(addresses[1], i32x4_shr(i32x4_add(sum, difference), 9));
        v128_store(addresses[2], i32x4_shr(i32x4_sub(sum, difference), 9));
    }
}
