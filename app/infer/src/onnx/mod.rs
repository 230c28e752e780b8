//! The ONNX importer.
//!
//! It supports only the operators that `margin-export` writes. tract's own importer supports all of ONNX, but it
//! would double the engine's size and slow its startup.

mod fusion;
mod graph_index;
mod import;

pub use import::import_graph;
