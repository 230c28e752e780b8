//! Tests of the checker's logic, with a stub tagger and no neural weights. Only the word lists come from the packs.

mod caching;
mod chinese;
mod english;
mod errors;
mod explanations;
mod fixtures;
mod jobs;
mod parity;
mod properties;
mod stub_taggers;
#[path = "../support/mod.rs"]
mod support;
mod tagging;
