//! The JSON messages between the page and its workers.
//!
//! Each service has one request enum and one response enum, paired by a [`Protocol`]. A request travels in a
//! [`RequestEnvelope`], and every update on it quotes its `request_id`, so the order of arrival has no meaning.

pub mod checker;
pub mod files;
pub mod llm;
pub mod semantics;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Message;

pub use checker::{PassageFindings, Shard};

/// The request and response types of one service.
pub trait Protocol: 'static {
    const SERVICE: Service;
    type Request: Serialize + DeserializeOwned;
    type Response: Serialize + DeserializeOwned;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Service {
    Checker,
    Semantics,
    Llm,
    /// Runs in the file worker. The other services run in the engine worker.
    Files,
}

/// Identifies a request among all that one page sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RequestId(pub u32);

/// A message from the page to a worker.
#[derive(Serialize, Deserialize)]
pub struct RequestEnvelope<Request> {
    pub service: Service,
    pub request_id: RequestId,
    pub request: Request,
}

/// The fields of a [`RequestEnvelope`] that can be parsed before the type of its request is known.
#[derive(Deserialize)]
pub struct RequestHeader {
    pub service: Service,
    pub request_id: RequestId,
}

/// A message from a worker to the page.
#[derive(Serialize, Deserialize)]
pub enum ResponseEnvelope<Response> {
    Update {
        request_id: RequestId,
        update: RequestUpdate<Response>,
    },
    /// Sent by `worker.js` after a trap. The worker cannot be used again.
    Crashed {
        reason: Message,
    },
}

/// A change in the state of a request. `Completed` and `Failed` are final.
#[derive(Serialize, Deserialize)]
pub enum RequestUpdate<Response> {
    /// Resets the worker timeout during a long computation.
    Heartbeat,
    Downloading(DownloadProgress),
    Completed(Response),
    Failed(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DownloadProgress {
    pub received_bytes: usize,
    pub total_bytes: usize,
}

impl DownloadProgress {
    pub fn percent(self) -> usize {
        crate::compute_percent(self.received_bytes, self.total_bytes)
    }

    /// Returns `total_bytes` in megabytes, rounded up.
    pub fn total_megabytes(self) -> usize {
        self.total_bytes.div_ceil(1_000_000)
    }
}
