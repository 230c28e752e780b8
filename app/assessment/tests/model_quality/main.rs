//! Tests of whole-essay feedback with the committed packs. New weights may change their results.

mod levels;
mod observations;
mod remarks;
mod support;
mod word_levels;
