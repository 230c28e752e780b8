//! The additional operations that an instruction set provides for GEMM with 16-bit accumulators.

use bytemuck::{Pod, cast, cast_slice, pod_read_unaligned};

use super::Int8DotProduct;
use crate::kernels::packing::WEIGHT_ZERO_POINT;
use crate::kernels::quantize::sum_quantized_halves;

/// How an instruction set saves multiplications by limiting sums to 16 bits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "no single build constructs both variants")]
pub enum I16Strategy {
    /// For x86 without VNNI. Its byte multiplication gives each column two 16-bit sums, one for each half of a step's
    /// four inputs. They are accumulated as they are, since widening them costs as much as computing them.
    SplitSums,
    /// For WebAssembly SIMD without the relaxed instructions. Each 16-bit operand packs two bytes.
    PackedOperands,
}

impl I16Strategy {
    /// Returns the number of products per input that the fullest accumulator receives.
    pub fn products_per_input(self) -> f32 {
        match self {
            Self::SplitSums => 0.5,
            Self::PackedOperands => 2.0,
        }
    }
}

/// Cancels the zero points in one block of one row: its accumulators start at `base + factor * weight_sums`.
#[derive(Clone, Copy, Default)]
pub struct ZeroPointCorrection {
    pub base: i32,
    pub factor: i32,
}

/// Vector operations on 16-bit accumulators. They process a pair of rows, which contributes two 32-bit words of
/// activations to each step. The provided items implement [`I16Strategy::SplitSums`].
///
/// # Safety
/// One step of a panel must be exactly two `Vector`s, and `LAYOUT.step_depth` must be 2 or 4. `flush_to_i32` and
/// `finalize_outputs` must access only the values that they document. With `IS_FIRST_BLOCK`, `flush_to_i32` must
/// write all of them and read none, since they are uninitialized.
pub unsafe trait I16Accumulator: Int8DotProduct<Vector: Pod> {
    /// The word in which every activation is 1.
    const ALL_ONES_WORD: i32 = 0x0101_0101;
    /// Whether the second word of a pair is multiplied by byte-swapped weights.
    const USES_SWAPPED_WEIGHTS: bool = false;

    /// Packs four steps of a pair of rows. Returns the first word of each step, and the second.
    #[inline(always)]
    fn pack_words(first_row: &[i8], second_row: &[i8]) -> [[i32; 4]; 2] {
        [pod_read_unaligned(cast_slice(first_row)), pod_read_unaligned(cast_slice(second_row))]
    }

    /// Computes the corrections for one block of a pair of rows.
    #[inline(always)]
    fn compute_corrections(
        [first_row, second_row]: [&[i8]; 2],
        zero_points: [i32; 2],
    ) -> [ZeroPointCorrection; 2] {
        [
            compute_split_correction(first_row, zero_points[0]),
            compute_split_correction(second_row, zero_points[1]),
        ]
    }

    /// Swaps the bytes of each 16-bit lane if `USES_SWAPPED_WEIGHTS`, and otherwise returns `weights`.
    #[inline(always)]
    fn swap_bytes(weights: Self::Vector) -> Self::Vector {
        weights
    }

    /// Copies `word` to every 32-bit lane.
    ///
    /// # Safety
    /// The processor must support this instruction set.
    unsafe fn splat(word: i32) -> Self::Vector;

    /// Returns the initial accumulators of a block.
    ///
    /// # Safety
    /// The processor must support this instruction set.
    unsafe fn initialize_sums(correction: ZeroPointCorrection, weight_sums: Self::Vector) -> Self::Vector;

    /// Adds the products of `weights` and `activations` to `sums`, with wrapping.
    ///
    /// # Safety
    /// The processor must support this instruction set.
    unsafe fn accumulate_i16(
        sums: Self::Vector,
        weights: Self::Vector,
        activations: Self::Vector,
    ) -> Self::Vector;

    /// Adds the `sums` of one block to half a panel of each row's `outputs`. The first block overwrites them.
    ///
    /// # Safety
    /// The processor must support this instruction set. Both `outputs` must be valid for reads and writes of
    /// `LAYOUT.panel_width() / 2` values, which must be initialized unless `IS_FIRST_BLOCK`.
    unsafe fn flush_to_i32<const IS_FIRST_BLOCK: bool>(sums: [Self::Vector; 2], outputs: [*mut i32; 2]);

    /// Converts the flushed totals to the final sums, in place.
    ///
    /// # Safety
    /// The processor must support this instruction set. Both `outputs` must be valid for reads and writes of
    /// `LAYOUT.panel_width() / 2` initialized values.
    #[inline(always)]
    unsafe fn finalize_outputs(_outputs: [*mut i32; 2]) {}
}

/// Computes a correction whose fields each hold two 16-bit values, one for each half of a step.
#[inline(always)]
fn compute_split_correction(activations: &[i8], zero_point: i32) -> ZeroPointCorrection {
    let compute_base = |half_sum: i32| {
        ((zero_point * activations.len() as i32 / 2 - half_sum) * i32::from(WEIGHT_ZERO_POINT)) as i16
    };
    ZeroPointCorrection {
        base: cast(sum_quantized_halves(activations).map(compute_base)),
        factor: cast([-zero_point as i16; 2]),
    }
}
