//! An `async` interface to a `WorkerClient`, for callers that send one request at a time.

use std::ops::ControlFlow;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use margin_types::Message;
use margin_types::protocol::{DownloadProgress, Protocol, RequestUpdate};
use web_sys::Blob;

use super::client::{RequestOptions, WorkerClient, WorkerEvent};

pub struct AsyncWorkerClient<P: Protocol> {
    client: WorkerClient<P>,
    events: UnboundedReceiver<WorkerEvent<P::Response>>,
}

pub struct CompletedRequest<Response> {
    pub response: Response,
    pub attachment: Option<Blob>,
}

pub enum RequestError {
    /// The request failed, the worker crashed, or the caller stopped waiting.
    Failed(Message),
    TimedOut,
}

impl RequestError {
    /// Returns the reason for the learner, which is `timeout_reason` for a timeout.
    pub fn into_reason(self, timeout_reason: Message) -> Message {
        match self {
            Self::Failed(reason) => reason,
            Self::TimedOut => timeout_reason,
        }
    }
}

impl<P: Protocol> AsyncWorkerClient<P> {
    /// Starts a worker. Fails if the browser does not allow workers.
    pub fn spawn() -> Result<Self, Message> {
        let (sender, events) = unbounded();
        let client = WorkerClient::spawn(move |event| drop(sender.unbounded_send(event)))?;
        Ok(Self { client, events })
    }

    /// Sends `request` and waits for its response. `on_progress` can stop the wait by returning a reason. After
    /// any error, the client must be dropped.
    pub async fn run_request(
        &mut self,
        request: P::Request,
        options: RequestOptions<'_>,
        on_progress: impl Fn(DownloadProgress) -> ControlFlow<Message>,
    ) -> Result<CompletedRequest<P::Response>, RequestError> {
        self.client.send_request_with_options(request, options);
        loop {
            match self.events.next().await {
                Some(WorkerEvent::Update { update, attachment, .. }) => match update {
                    RequestUpdate::Heartbeat => (),
                    RequestUpdate::Downloading(progress) => {
                        if let ControlFlow::Break(reason) = on_progress(progress) {
                            return Err(RequestError::Failed(reason));
                        }
                    }
                    RequestUpdate::Completed(response) => {
                        return Ok(CompletedRequest { response, attachment });
                    }
                    RequestUpdate::Failed(reason) => return Err(RequestError::Failed(reason)),
                },
                Some(WorkerEvent::Crashed { reason }) => return Err(RequestError::Failed(reason)),
                Some(WorkerEvent::TimedOut { .. }) | None => return Err(RequestError::TimedOut),
            }
        }
    }
}
