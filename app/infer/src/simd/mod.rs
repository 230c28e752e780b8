//! The int8 dot product for each instruction set, which is the one operation that compilers do not vectorize well.
//!
//! Kernels are written once over [`Int8DotProduct`]. Their floating-point loops are auto-vectorized separately for
//! each instruction set.

#![allow(
    unsafe_op_in_unsafe_fn,
    reason = "each body is a few intrinsics, whose requirements are the `# Safety` section of its trait method"
)]

mod dot_product;
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "wasm32")), allow(dead_code))]
mod i16_accumulator;
mod instruction_set;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(not(target_arch = "wasm32"))]
mod portable;
#[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
mod relaxed;
mod shuffles;
#[cfg(all(target_arch = "wasm32", not(feature = "relaxed-simd")))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use dot_product::{Int8DotProduct, TileLayout};
pub use i16_accumulator::{I16Accumulator, I16Strategy, ZeroPointCorrection};
pub use instruction_set::InstructionSet;
pub use shuffles::{map_to_bytes, transpose_4x4};

/// Defines the function `$name`, which runs any kernel on `$dot_product`, compiled with the target `$features`.
macro_rules! define_entry_point {
    ($name:ident, $dot_product:ty, $features:literal) => {
        /// Runs `kernel` with this function's target features.
        ///
        /// # Safety
        #[doc = concat!("The processor must support `", $features, "`.")]
        #[target_feature(enable = $features)]
        pub unsafe fn $name<K: crate::kernels::Kernel>(
            kernel: &K,
            inputs: &[crate::kernels::MatrixView],
            output: &mut [f32],
        ) {
            kernel.run::<$dot_product>(inputs, output)
        }
    };
}
use define_entry_point;
