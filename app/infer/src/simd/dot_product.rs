//! The interface between the GEMM kernels and an instruction set.

use super::I16Strategy;
use crate::kernels::gemm_i16::BlockPlan;
use crate::kernels::packing::PackedWeights;
use crate::kernels::quantize::RowQuantization;

/// Vector operations that multiply signed 8-bit activations by weights in `0..=127`, with 32-bit accumulators.
///
/// # Safety
/// The kernels size their buffers from `LAYOUT`. An implementation must access no more memory than each method
/// documents for that layout, and must require no alignment beyond that of the pointer's element type.
pub unsafe trait Int8DotProduct {
    type Vector: Copy;
    const LAYOUT: TileLayout;

    /// Returns a vector of zero sums.
    ///
    /// # Safety
    /// The processor must support this instruction set.
    unsafe fn zero() -> Self::Vector;

    /// Loads the weights of vector `vector_index` from one step of a panel.
    ///
    /// # Safety
    /// The processor must support this instruction set. `step` must be valid for reads of
    /// `LAYOUT.panel_width() * LAYOUT.step_depth` bytes, and `vector_index` must be less than `LAYOUT.vector_count`.
    unsafe fn load_weights(step: *const u8, vector_index: usize) -> Self::Vector;

    /// Loads the activations of one step into every lane.
    ///
    /// # Safety
    /// The processor must support this instruction set. `activations` must be valid for reads of
    /// `LAYOUT.step_depth` values.
    unsafe fn broadcast_activations(activations: *const i8) -> Self::Vector;

    /// Adds the dot product of each lane's `weights` and `activations` to that lane of `sums`.
    ///
    /// # Safety
    /// The processor must support this instruction set.
    unsafe fn accumulate_i32(
        sums: Self::Vector,
        weights: Self::Vector,
        activations: Self::Vector,
    ) -> Self::Vector;

    /// Writes `sums` to `output`.
    ///
    /// # Safety
    /// The processor must support this instruction set. `output` must be valid for writes of `LAYOUT.lane_count`
    /// values.
    unsafe fn store_sums(sums: Self::Vector, output: *mut i32);

    /// Calls [`crate::kernels::gemm_i16::multiply`]. Must be overridden if `LAYOUT.i16_strategy` is `Some`.
    ///
    /// # Safety
    /// The same as for that function.
    unsafe fn multiply_i16(
        _weights: &PackedWeights,
        _plan: &BlockPlan,
        _activations: &[i8],
        _quantizations: &[RowQuantization],
    ) -> Vec<i32> {
        unreachable!("multiply_i16 requires a LAYOUT with an i16_strategy")
    }
}

/// The shape of an instruction set's GEMM tile, which determines how the weights are packed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileLayout {
    /// Output columns per vector.
    pub lane_count: usize,
    /// Inputs per step: the number of products that one instruction adds to each lane.
    pub step_depth: usize,
    /// Vectors per row of a tile: as many as fit in the registers.
    pub vector_count: usize,
    /// `Some` if 16-bit accumulators are faster on this instruction set.
    pub i16_strategy: Option<I16Strategy>,
}

impl TileLayout {
    /// Returns the number of output columns in a panel.
    pub const fn panel_width(self) -> usize {
        self.lane_count * self.vector_count
    }
}
