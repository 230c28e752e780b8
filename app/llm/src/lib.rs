//! A client for OpenAI-compatible chat endpoints, and native-language identification on top of it. The browser and
//! the command line differ only in their [`Transport`].

mod client;
mod completion;
mod error;
mod http;
pub mod native_language;
mod prompt;

pub use client::{Client, Transport};
pub use completion::Completion;
pub use error::LlmError;
pub use http::{MAX_RESPONSE_BYTES, Request, Response, TIMEOUT_SECONDS};
pub use prompt::{Prompt, quote_as_json};
