//! Int8 matrix multiplication (GEMM) with 16-bit accumulators, which halves the multiplications on some processors.
//!
//! The accumulators wrap, and are flushed to 32 bits after each block of inputs. Blocks are short enough that a sum
//! seldom ends outside 16 bits. Checksums detect the rows where one did, and the caller recomputes those in 32 bits.

mod checksum;
mod tile;

use std::sync::OnceLock;

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};

use checksum::Checksums;
use tile::{PackedActivations, PanelStep, TILE_ROWS, TILE_VECTORS, TileCursor, swap_step_bytes};

use super::packing::{CacheLine, DEPTH_ALIGNMENT, PackedWeights, WeightLayout};
use super::quantize::RowQuantization;
use crate::simd::I16Accumulator;

/// Target maximum of the sum of squared weights that one accumulator takes in a block. With the activations of
/// trained models, about one row in 500 then overflows.
const MAX_BLOCK_SQUARED_NORM: f32 = 19_000.0;
/// Distance between the weights from which their mean square is estimated.
const WEIGHT_SAMPLE_STRIDE: usize = 257;

/// The division of a matrix's inputs into blocks, and the data that is precomputed for it.
pub struct BlockPlan {
    /// Inputs per block: a multiple of [`DEPTH_ALIGNMENT`]. The last block may be shorter.
    block_depth: usize,
    pub checksums: Checksums,
    /// For each panel and block, the accumulators of a pair of rows whose activations are all 1.
    weight_sums: OnceLock<Vec<CacheLine>>,
}

impl BlockPlan {
    /// Plans the blocks of `weights`. Returns `None` unless they were packed for 16-bit accumulators.
    pub fn new(weights: &[i8], weight_layout: WeightLayout, packed_weights: &PackedWeights) -> Option<Self> {
        let products_per_input = packed_weights.tile_layout.i16_strategy?.products_per_input();
        let squares = weights.iter().step_by(WEIGHT_SAMPLE_STRIDE).map(|&weight| f32::from(weight).powi(2));
        let mean_square = squares.clone().sum::<f32>() / squares.len() as f32;
        let max_block_depth = (MAX_BLOCK_SQUARED_NORM / mean_square / products_per_input) as usize;
        let block_count =
            packed_weights.depth.div_ceil((max_block_depth / DEPTH_ALIGNMENT).max(1) * DEPTH_ALIGNMENT);
        Some(Self {
            block_depth: packed_weights.depth.div_ceil(block_count).next_multiple_of(DEPTH_ALIGNMENT),
            checksums: Checksums::new(weights, weight_layout, packed_weights),
            weight_sums: OnceLock::new(),
        })
    }

    /// Returns `self.weight_sums`, which the first call computes from `weights`.
    ///
    /// # Safety
    /// The processor must support the instructions of `A`.
    #[inline(always)]
    unsafe fn get_or_compute_weight_sums<A: I16Accumulator>(
        &self,
        weights: &PackedWeights,
    ) -> &[[PanelStep<A>; 2]] {
        // Not `get_or_init`, whose closure would be compiled without the target features of `A`.
        if self.weight_sums.get().is_none() {
            let entry_count =
                weights.width / A::LAYOUT.panel_width() * weights.depth.div_ceil(self.block_depth);
            let line_count = entry_count * size_of::<[PanelStep<A>; 2]>() / size_of::<CacheLine>();
            let mut cache_lines = vec![CacheLine::zeroed(); line_count];
            let mut entries = cast_slice_mut::<_, [PanelStep<A>; 2]>(&mut cache_lines).iter_mut();
            for column in (0..weights.width).step_by(A::LAYOUT.panel_width()) {
                let blocks =
                    get_panel_steps::<A>(weights, column).chunks(self.block_depth / A::LAYOUT.step_depth);
                for (block, entry) in blocks.zip(&mut entries) {
                    // SAFETY: the caller guarantees the instructions of `A`.
                    *entry = unsafe { sum_block_weights::<A>(block) };
                }
            }
            // If another thread has set it first, it set the same values.
            let _ = self.weight_sums.set(cache_lines);
        }
        cast_slice(self.weight_sums.wait())
    }
}

#[inline(always)]
fn get_panel_steps<A: I16Accumulator>(weights: &PackedWeights, first_column: usize) -> &[PanelStep<A>] {
    cast_slice(weights.get_panel(first_column))
}

/// Multiplies `block` by a pair of rows whose activations are all 1.
///
/// # Safety
/// The processor must support the instructions of `A`.
#[inline(always)]
unsafe fn sum_block_weights<A: I16Accumulator>(block: &[PanelStep<A>]) -> [PanelStep<A>; 2] {
    // SAFETY: these methods take no pointers, and the caller guarantees their instructions.
    unsafe {
        let mut pair_sums = [[A::zero(); TILE_VECTORS]; 2];
        let ones = A::splat(std::hint::black_box(A::ALL_ONES_WORD));
        for &step in block {
            for (sums, weights) in pair_sums.iter_mut().zip([step, swap_step_bytes::<A>(step)]) {
                *sums = [
                    A::accumulate_i16(sums[0], weights[0], ones),
                    A::accumulate_i16(sums[1], weights[1], ones),
                ];
            }
        }
        pair_sums
    }
}

/// Returns a row of `weights.width` sums for each row of `activations`. Unless an accumulator overflowed, they equal
/// the sums that [`super::gemm_i32::subtract_zero_points`] leaves.
///
/// # Safety
/// - The processor must support the instructions of `A`.
/// - `plan` must have been built from `weights`.
/// - `activations` must hold exactly `weights.depth` values for each of `quantizations`.
#[inline(always)]
pub unsafe fn multiply<A: I16Accumulator>(
    weights: &PackedWeights,
    plan: &BlockPlan,
    activations: &[i8],
    quantizations: &[RowQuantization],
) -> Vec<i32> {
    let &PackedWeights { depth, width, .. } = weights;
    let row_count = quantizations.len();
    assert!(weights.tile_layout == A::LAYOUT);
    let steps_per_block = plan.block_depth / A::LAYOUT.step_depth;
    let block_count = depth.div_ceil(plan.block_depth);
    let PackedActivations { words, corrections } =
        PackedActivations::new::<A>(activations, quantizations, plan.block_depth);
    let mut sums = Vec::<i32>::with_capacity(row_count.next_multiple_of(2) * width);
    let swapped_step_count = if A::USES_SWAPPED_WEIGHTS { depth / A::LAYOUT.step_depth } else { 0 };
    let mut swapped_panel = vec![PanelStep::<A>::zeroed(); swapped_step_count];
    let swapped_panel = swapped_panel.as_mut_ptr();
    // SAFETY: the caller guarantees the instructions of `A`.
    let all_weight_sums = unsafe { plan.get_or_compute_weight_sums::<A>(weights) };
    for (panel_index, weight_sums) in all_weight_sums.chunks_exact(block_count).enumerate() {
        let column = panel_index * A::LAYOUT.panel_width();
        let panel = get_panel_steps::<A>(weights, column);
        let mut cursor = TileCursor::<A> {
            panel,
            swapped_panel,
            weight_sums,
            words: words.as_ptr(),
            corrections: corrections.as_ptr(),
            steps_per_block,
            output: sums.as_mut_ptr().wrapping_add(column),
            output_stride: width,
        };
        // SAFETY: the caller guarantees the instructions. At most `row_count.div_ceil(TILE_ROWS)` tiles are
        // multiplied, and `words` and `corrections` were packed for that many, with the same `depth` and
        // `block_depth` as `panel` and `weight_sums`. `sums` has capacity for whole pairs of rows and whole panels.
        // `swapped_panel` is as long as `panel` if it is used.
        unsafe {
            // With swapped weights, rows are processed only in pairs, so three remaining rows take a full tile.
            let mut remaining_rows = row_count;
            if A::USES_SWAPPED_WEIGHTS && remaining_rows > 2 {
                cursor.multiply_next_tile::<4, true>();
                remaining_rows = remaining_rows.saturating_sub(TILE_ROWS);
            }
            while remaining_rows >= TILE_ROWS - usize::from(A::USES_SWAPPED_WEIGHTS) {
                cursor.multiply_next_tile::<4, false>();
                remaining_rows = remaining_rows.saturating_sub(TILE_ROWS);
            }
            match (remaining_rows, A::USES_SWAPPED_WEIGHTS) {
                (0, _) => (),
                (1, false) => cursor.multiply_next_tile::<1, false>(),
                (3, false) => cursor.multiply_next_tile::<3, false>(),
                _ => cursor.multiply_next_tile::<2, true>(),
            }
        }
    }
    // SAFETY: the length is within the capacity, and the tiles have initialized every panel of every row.
    unsafe { sums.set_len(row_count * width) };
    sums
}
