//! Posts the updates of one request to the page.

use js_sys::Date;
use margin_error_messages::error_to_message;
use margin_types::protocol::{DownloadProgress, Protocol, RequestId, RequestUpdate, ResponseEnvelope};

use crate::pack_download::DownloadError;

const HEARTBEAT_INTERVAL_MILLISECONDS: f64 = 1000.0;

#[derive(Clone, Copy)]
pub struct Responder {
    request_id: RequestId,
}

impl Responder {
    pub fn new(request_id: RequestId) -> Self {
        Self { request_id }
    }

    pub fn request_id(self) -> RequestId {
        self.request_id
    }

    pub fn send_progress(self, progress: DownloadProgress) {
        self.send_interim_update(RequestUpdate::Downloading(progress));
    }

    /// Returns a function to call often during a long computation. It sends rate-limited heartbeats, which prevent
    /// a worker timeout.
    pub fn create_heartbeat(self) -> impl FnMut() {
        let mut next_time = 0.0;
        move || {
            if Date::now() >= next_time {
                next_time = Date::now() + HEARTBEAT_INTERVAL_MILLISECONDS;
                self.send_interim_update(RequestUpdate::Heartbeat);
            }
        }
    }

    /// Sends the final update.
    pub fn send_result<P: Protocol>(self, result: anyhow::Result<P::Response>) {
        let update = match result {
            Ok(response) => RequestUpdate::Completed(response),
            Err(error) => RequestUpdate::Failed(match error.downcast_ref::<DownloadError>() {
                Some(download_error) => download_error.to_message(),
                None => error_to_message(&error),
            }),
        };
        post_json(serde_json::to_string(&ResponseEnvelope::Update { request_id: self.request_id, update }));
    }

    fn send_interim_update(self, update: RequestUpdate<()>) {
        post_json(serde_json::to_string(&ResponseEnvelope::Update { request_id: self.request_id, update }));
    }
}

fn post_json(json: serde_json::Result<String>) {
    let json = json.expect("a response must serialize to JSON");
    crate::get_global_scope().post_message(&json.into()).expect("postMessage must accept a string");
}
