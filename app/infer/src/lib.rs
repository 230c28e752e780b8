//! Runs standard ONNX models on tract, with the expensive subgraphs replaced by fused int8 operators at load time.
//!
//! [`Model::load`] imports an ONNX file, and [`GraphBuilder`] assembles a model from weights. tract provides the
//! tensors and executes the plan. The arithmetic is in `kernels`, written once over the instruction sets in `simd`.

#![expect(unsafe_code, reason = "SIMD intrinsics and the raw-pointer GEMM tiles")]

mod error;
mod fused_op;
mod graph_builder;
mod kernels;
mod model;
mod onnx;
mod simd;

pub use error::ModelError;
pub use graph_builder::{GraphBuilder, Value};
pub use kernels::linear::Activation;
pub use model::{Input, Model, Output};
pub use simd::InstructionSet;
