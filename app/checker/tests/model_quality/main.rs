//! Tests that depend on the neural weights, in one program so that each model is loaded once.
//!
//! With `UPDATE_SNAPSHOTS=1`, the snapshot tests rewrite their files in `tests/prose`.

mod assertions;
mod catalogue;
mod chinese;
mod english;
mod reference;
#[path = "../support/mod.rs"]
mod support;

use margin_pack::Pack;

fn read_pack(pack_name: &str) -> Pack {
    Pack::read(&support::get_pack_directory(pack_name)).unwrap()
}
