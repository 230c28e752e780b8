//! Tests the client and the native-language classifier against a mock transport, which simulates each error and each
//! unusual completion. The browser tests run them against a real server.

mod completions;
mod errors;
mod mock;
