//! The scalar fallback, for processors with none of the supported SIMD instruction sets.

use std::array::from_fn;

use super::{Int8DotProduct, TileLayout};

pub struct Portable;

// SAFETY: a step is two groups of 4 bytes, for 4 columns by 1 input each, and a store writes 4 sums. No access needs
// more than the alignment of its elements.
unsafe impl Int8DotProduct for Portable {
    type Vector = [i32; 4];
    const LAYOUT: TileLayout =
        TileLayout { lane_count: 4, step_depth: 1, vector_count: 2, i16_strategy: None };

    #[inline(always)]
    unsafe fn zero() -> Self::Vector {
        [0; 4]
    }

    #[inline(always)]
    unsafe fn load_weights(step: *const u8, vector_index: usize) -> Self::Vector {
        step.cast::<[u8; 4]>().add(vector_index).read().map(i32::from)
    }

    #[inline(always)]
    unsafe fn broadcast_activations(activations: *const i8) -> Self::Vector {
        [activations.read().into(); 4]
    }

    #[inline(always)]
    unsafe fn accumulate_i32(
        sums: Self::Vector,
        weights: Self::Vector,
        activations: Self::Vector,
    ) -> Self::Vector {
        from_fn(|lane| sums[lane] + weights[lane] * activations[lane])
    }

    #[inline(always)]
    unsafe fn store_sums(sums: Self::Vector, output: *mut i32) {
        output.cast::<[i32; 4]>().write(sums)
    }
}
