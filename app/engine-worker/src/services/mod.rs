//! The request handlers, one module per protocol.

pub mod checker;
pub mod llm;
pub mod semantics;
