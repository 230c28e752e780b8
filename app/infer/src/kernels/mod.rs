//! The arithmetic of the fused operators.
//!
//! Everything that a kernel calls is `inline(always)`, so that it is compiled with the target features of the entry
//! point in `simd` that runs the kernel.

pub mod attention;
#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "wasm32")), allow(dead_code))]
pub mod gemm_i16;
mod gemm_i32;
pub mod linear;
pub mod norm;
pub mod packing;
pub mod quantize;
pub mod softmax;
mod vecmath;

use crate::simd::Int8DotProduct;

/// A batch of one or more row-major matrices, each of `row_count` by `width`.
#[derive(Clone, Copy)]
pub struct MatrixView<'a> {
    pub values: &'a [f32],
    pub row_count: usize,
    pub width: usize,
}

/// An operation that computes one output row for each row of its first input.
pub trait Kernel: Send + Sync + 'static {
    const NAME: &'static str;

    /// Returns the width of an output row, or `None` if the kernel does not accept `input_width`.
    fn get_output_width(&self, input_width: usize) -> Option<usize>;

    /// Returns whether the other inputs are compatible with the first. By default they must have its size and
    /// width: there is no broadcasting.
    fn accepts_inputs(&self, inputs: &[MatrixView]) -> bool {
        inputs
            .iter()
            .all(|input| input.values.len() == inputs[0].values.len() && input.width == inputs[0].width)
    }

    /// Overwrites all of `output`. May panic if the first input is empty, or if the two methods above reject `inputs`.
    ///
    /// # Safety
    /// The processor must support the instructions of `D`.
    unsafe fn run<D: Int8DotProduct>(&self, inputs: &[MatrixView], output: &mut [f32]);
}
