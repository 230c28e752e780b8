//! Streams an HTTP response body directly into wasm memory, so that a large body is never held twice.

#![expect(unsafe_code, reason = "copies each chunk into spare capacity")]

use gloo_net::http::Response;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{ReadableStreamDefaultReader, ReadableStreamReadResult};

pub enum StreamError {
    /// The body is missing, or reading it failed.
    Interrupted,
    /// The body is longer than `max_bytes`.
    TooLarge,
}

/// Appends the body of `response` to `buffer`, and calls `on_chunk` with each chunk as it arrives.
pub async fn append_body(
    response: &Response,
    max_bytes: usize,
    buffer: &mut Vec<u8>,
    mut on_chunk: impl FnMut(&[u8]),
) -> Result<(), StreamError> {
    let reader: ReadableStreamDefaultReader =
        response.body().ok_or(StreamError::Interrupted)?.get_reader().unchecked_into();
    let max_length = buffer.len() + max_bytes;
    buffer.reserve_exact(max_bytes);
    loop {
        let result: ReadableStreamReadResult =
            reader.read().await.map_err(|_| StreamError::Interrupted)?.unchecked_into();
        if result.get_done() == Some(true) {
            return Ok(());
        }
        let chunk: Uint8Array = result.get_value().unchecked_into();
        let chunk_length = chunk.length() as usize;
        let start = buffer.len();
        if start + chunk_length > max_length {
            return Err(StreamError::TooLarge);
        }
        chunk.copy_to_uninit(&mut buffer.spare_capacity_mut()[..chunk_length]);
        // SAFETY: slicing the spare capacity panics unless `start + chunk_length <= buffer.capacity()`, and
        // `copy_to_uninit` has initialized all `chunk_length` bytes that follow the first `start`.
        unsafe { buffer.set_len(start + chunk_length) };
        on_chunk(&buffer[start..]);
    }
}
