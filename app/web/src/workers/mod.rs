//! The page's side of the worker protocols.

pub mod async_client;
pub mod client;
pub mod files;
pub mod packs;
pub mod pool;
