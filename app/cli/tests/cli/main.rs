//! End-to-end tests of the `margin` executable, in one program so that they link once.
//!
//! The tests in `model_quality` depend on what the weights predict. The others must pass with any weights.

mod assess;
mod check;
mod compare;
mod ensemble;
mod eval;
mod help;
mod model_quality;
mod safety;
mod support;
mod verify;
