//! The HTTP messages that a transport carries, and the limits that it enforces.

/// Maximum duration of one request.
pub const TIMEOUT_SECONDS: u32 = 120;
/// Maximum size of a response body. It is far above the size of any completion that the client requests.
pub const MAX_RESPONSE_BYTES: usize = 16 << 20;

/// A POST request with a JSON body.
pub struct Request<'a> {
    pub url: &'a str,
    pub headers: &'a [(&'static str, String)],
    pub body: String,
}

pub struct Response {
    pub status: u16,
    /// The unparsed `Retry-After` header.
    pub retry_after: Option<String>,
    pub body: String,
}
