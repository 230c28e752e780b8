//! Int8 matrix multiplication (GEMM) with 32-bit accumulators.

use super::packing::{PackedWeights, WEIGHT_ZERO_POINT};
use super::quantize::sum_quantized;
use crate::simd::{Int8DotProduct, TileLayout};

const TILE_ROWS: usize = 4;
/// The largest [`TileLayout::vector_count`] of any instruction set.
const MAX_TILE_VECTORS: usize = 4;

/// Returns a row of `weights.width` sums for each row of `weights.depth` values in `activations`. The sums include
/// both zero points, which [`subtract_zero_points`] removes.
///
/// # Safety
/// The processor must support the instructions of `D`.
#[inline(always)]
pub unsafe fn multiply<D: Int8DotProduct>(weights: &PackedWeights, activations: &[i8]) -> Vec<i32> {
    let &PackedWeights { depth, width, .. } = weights;
    let row_count = activations.len() / depth;
    assert!(weights.tile_layout == D::LAYOUT);
    let mut sums = vec![0; row_count * width];
    for column in (0..width).step_by(D::LAYOUT.panel_width()) {
        for row in (0..row_count).step_by(TILE_ROWS) {
            // SAFETY: the caller guarantees the instructions. The weights were packed for `D::LAYOUT`, so `depth` is
            // a whole number of steps and `width` a whole number of panels. `activations` and `sums` both have
            // `row_count` rows, and a tile is given no more rows than remain.
            unsafe {
                let panel = weights.get_panel(column).as_ptr();
                let activations = activations.as_ptr().add(row * depth);
                let output = sums.as_mut_ptr().add(row * width + column);
                match row_count - row {
                    1 => multiply_tile::<D, 1>(panel, activations, depth, output, width),
                    2 => multiply_tile::<D, 2>(panel, activations, depth, output, width),
                    3 => multiply_tile::<D, 3>(panel, activations, depth, output, width),
                    _ => multiply_tile::<D, TILE_ROWS>(panel, activations, depth, output, width),
                }
            }
        }
    }
    sums
}

/// Corrects one row of `sums` to the product of `quantized_row - zero_point` and the weights without their zero point.
#[inline(always)]
pub fn subtract_zero_points(
    weights: &PackedWeights,
    quantized_row: &[i8],
    zero_point: i32,
    sums: &mut [i32],
) {
    let row_correction = sum_quantized(quantized_row) * i32::from(WEIGHT_ZERO_POINT);
    for (sum, column_sum) in sums.iter_mut().zip(&weights.column_sums) {
        *sum -= row_correction + zero_point * column_sum;
    }
}

/// Multiplies `ROWS` rows of activations by one panel, with every accumulator in a register.
///
/// # Safety
/// - The processor must support the instructions of `D`.
/// - `depth` must be a multiple of `D::LAYOUT.step_depth`.
/// - `panel` must be valid for reads of `depth * D::LAYOUT.panel_width()` bytes.
/// - `activations` must be valid for reads of `ROWS * depth` values.
/// - For each `row` in `0..ROWS`, `output + row * output_stride` must be valid for writes of
///   `D::LAYOUT.panel_width()` values.
#[inline(always)]
#[allow(clippy::needless_range_loop)]
unsafe fn multiply_tile<D: Int8DotProduct, const ROWS: usize>(
    mut panel: *const u8,
    activations: *const i8,
    depth: usize,
    output: *mut i32,
    output_stride: usize,
) {
    let TileLayout { lane_count, step_depth, vector_count, .. } = D::LAYOUT;
    // SAFETY: the loop runs `depth / step_depth` times. Each iteration reads one step of `panel` and `step_depth`
    // values of each row, and the stores cover one panel's width of each row, all within the caller's guarantees.
    unsafe {
        let mut sums = [[D::zero(); MAX_TILE_VECTORS]; ROWS];
        let mut weights = [D::zero(); MAX_TILE_VECTORS];
        // Pointers are advanced explicitly, since the wasm build disables loop strength reduction.
        let mut row_pointers = std::array::from_fn::<_, ROWS, _>(|row| activations.add(row * depth));
        let first_row_end = activations.add(depth);
        while row_pointers[0] != first_row_end {
            for vector in 0..vector_count {
                weights[vector] = D::load_weights(panel, vector);
            }
            panel = panel.add(step_depth * vector_count * lane_count);
            for row in 0..ROWS {
                let activations = D::broadcast_activations(row_pointers[row]);
                row_pointers[row] = row_pointers[row].add(step_depth);
                for vector in 0..vector_count {
                    sums[row][vector] = D::accumulate_i32(sums[row][vector], weights[vector], activations);
                }
            }
        }
        for row in 0..ROWS {
            for vector in 0..vector_count {
                D::store_sums(sums[row][vector], output.add(row * output_stride + vector * lane_count));
            }
        }
    }
}
