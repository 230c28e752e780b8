//! Decides which handles of a pooled worker receive each of its events.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use margin_types::protocol::checker::CheckerResponse;
use margin_types::protocol::{DownloadProgress, RequestId, RequestUpdate};
use margin_types::{Message, message};

use crate::workers::client::WorkerEvent;

/// A change in the state of a pooled worker, or the failure of a request.
#[derive(Clone, Debug)]
pub enum WorkerStatusEvent {
    DetectorDownloading(DownloadProgress),
    DetectorLoaded,
    OptionalModelDownloading(DownloadProgress),
    OptionalModelLoaded,
    OptionalModelFailed(Message),
    /// The download of the optional model stalled. The worker cannot be used again.
    OptionalModelTimedOut,
    /// The detector failed to load, or a request of this handle failed.
    Failed(Message),
    /// Some request timed out. The worker cannot be used again.
    TimedOut,
    Crashed(Message),
}

#[derive(Clone)]
pub enum HandleEvent {
    Status(WorkerStatusEvent),
    /// The response to a request of this handle.
    Response {
        request_id: RequestId,
        response: CheckerResponse,
    },
}

pub type HandleId = u32;

/// Why a request was sent, which determines the recipients of its updates.
#[derive(Clone, Copy)]
pub enum RequestOrigin {
    DetectorLoad,
    OptionalModelLoad,
    Handle(HandleId),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum LoadState {
    #[default]
    NotLoaded,
    Loading,
    Loaded,
}

#[derive(Default)]
pub struct PooledWorkerState {
    pub listeners: BTreeMap<HandleId, Rc<dyn Fn(HandleEvent)>>,
    pub last_handle_id: HandleId,
    pub request_origins: BTreeMap<RequestId, RequestOrigin>,
    pub optional_model_subscribers: BTreeSet<HandleId>,
    pub is_detector_loaded: bool,
    pub optional_model: LoadState,
    /// Whether new handles must get a new worker.
    pub has_failed: bool,
}

/// The events to emit, each with its recipient.
pub type Deliveries = Vec<(HandleId, HandleEvent)>;

fn address_to_all<'a>(
    recipients: impl IntoIterator<Item = &'a HandleId>,
    event: &WorkerStatusEvent,
) -> Deliveries {
    recipients.into_iter().map(|&handle_id| (handle_id, HandleEvent::Status(event.clone()))).collect()
}

impl PooledWorkerState {
    /// Updates the state for `event`, and returns the events to emit.
    pub fn route_event(&mut self, event: WorkerEvent<CheckerResponse>) -> Deliveries {
        match event {
            WorkerEvent::Update { request_id, update, .. } => {
                let origin = match update {
                    RequestUpdate::Completed(_) | RequestUpdate::Failed(_) => {
                        self.request_origins.remove(&request_id)
                    }
                    _ => self.request_origins.get(&request_id).copied(),
                };
                match (origin, update) {
                    (Some(RequestOrigin::DetectorLoad), update) => self.route_detector_update(update),
                    (Some(RequestOrigin::OptionalModelLoad), update) => {
                        self.route_optional_model_update(update)
                    }
                    (Some(RequestOrigin::Handle(handle_id)), RequestUpdate::Completed(response)) => {
                        vec![(handle_id, HandleEvent::Response { request_id, response })]
                    }
                    (Some(RequestOrigin::Handle(handle_id)), RequestUpdate::Failed(reason)) => {
                        address_to_all([&handle_id], &WorkerStatusEvent::Failed(reason))
                    }
                    _ => vec![],
                }
            }
            WorkerEvent::TimedOut { request_id } => match self.request_origins.remove(&request_id) {
                Some(RequestOrigin::OptionalModelLoad) => self.route_optional_model_timeout(),
                _ => self.route_fatal_event(WorkerStatusEvent::TimedOut),
            },
            WorkerEvent::Crashed { reason } => self.route_fatal_event(WorkerStatusEvent::Crashed(reason)),
        }
    }

    fn route_detector_update(&mut self, update: RequestUpdate<CheckerResponse>) -> Deliveries {
        let event = match update {
            RequestUpdate::Heartbeat => return vec![],
            RequestUpdate::Downloading(progress) => WorkerStatusEvent::DetectorDownloading(progress),
            RequestUpdate::Completed(_) => {
                self.is_detector_loaded = true;
                WorkerStatusEvent::DetectorLoaded
            }
            RequestUpdate::Failed(reason) => {
                return self.route_fatal_event(WorkerStatusEvent::Failed(reason));
            }
        };
        address_to_all(self.listeners.keys(), &event)
    }

    fn route_optional_model_update(&mut self, update: RequestUpdate<CheckerResponse>) -> Deliveries {
        let event = match update {
            RequestUpdate::Heartbeat => return vec![],
            RequestUpdate::Downloading(progress) => WorkerStatusEvent::OptionalModelDownloading(progress),
            RequestUpdate::Completed(_) => {
                self.optional_model = LoadState::Loaded;
                WorkerStatusEvent::OptionalModelLoaded
            }
            RequestUpdate::Failed(reason) => {
                self.optional_model = LoadState::NotLoaded;
                WorkerStatusEvent::OptionalModelFailed(reason)
            }
        };
        address_to_all(&self.optional_model_subscribers, &event)
    }

    /// Reports the timeout to the optional model's subscribers. The other handles lose the worker too, so to them
    /// it is a crash.
    fn route_optional_model_timeout(&mut self) -> Deliveries {
        let mut deliveries = self.route_fatal_event(WorkerStatusEvent::Crashed(message!("download-stopped")));
        for (handle_id, event) in &mut deliveries {
            if self.optional_model_subscribers.contains(handle_id) {
                *event = HandleEvent::Status(WorkerStatusEvent::OptionalModelTimedOut);
            }
        }
        deliveries
    }

    fn route_fatal_event(&mut self, event: WorkerStatusEvent) -> Deliveries {
        self.has_failed = true;
        address_to_all(self.listeners.keys(), &event)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns a state with the handles 1 and 2, in which the request `n` has the origin `origins[n]`.
    fn create_state(origins: &[RequestOrigin]) -> PooledWorkerState {
        let mut state = PooledWorkerState::default();
        for handle_id in [1, 2] {
            state.listeners.insert(handle_id, Rc::new(drop));
        }
        state.request_origins.extend((0..).map(RequestId).zip(origins.iter().copied()));
        state
    }

    fn list_recipients(
        state: &mut PooledWorkerState,
        request_id: u32,
        update: RequestUpdate<CheckerResponse>,
    ) -> Vec<HandleId> {
        let event = WorkerEvent::Update { request_id: RequestId(request_id), update, attachment: None };
        state.route_event(event).into_iter().map(|(handle_id, _)| handle_id).collect()
    }

    #[test]
    fn responses_reach_their_senders_in_any_order() {
        let mut state = create_state(&[RequestOrigin::Handle(1), RequestOrigin::Handle(2)]);
        let completed = || RequestUpdate::Completed(CheckerResponse::Traced(None));
        assert!(list_recipients(&mut state, 0, RequestUpdate::Heartbeat).is_empty());
        assert_eq!(list_recipients(&mut state, 1, completed()), [2]);
        assert_eq!(list_recipients(&mut state, 0, completed()), [1]);
        assert!(state.request_origins.is_empty());
    }

    #[test]
    fn only_a_failed_detector_load_fails_the_worker() {
        let mut state = create_state(&[RequestOrigin::Handle(2), RequestOrigin::DetectorLoad]);
        let failed = || RequestUpdate::Failed(Message::verbatim("error"));
        assert_eq!(list_recipients(&mut state, 0, failed()), [2]);
        assert!(!state.has_failed);
        assert_eq!(list_recipients(&mut state, 1, failed()), [1, 2]);
        assert!(state.has_failed);
    }

    #[test]
    fn an_optional_model_timeout_is_a_crash_for_other_handles() {
        let mut state = create_state(&[RequestOrigin::OptionalModelLoad]);
        state.optional_model_subscribers.insert(2);
        let deliveries = state.route_event(WorkerEvent::TimedOut { request_id: RequestId(0) });
        assert!(matches!(
            deliveries[..],
            [
                (1, HandleEvent::Status(WorkerStatusEvent::Crashed(_))),
                (2, HandleEvent::Status(WorkerStatusEvent::OptionalModelTimedOut)),
            ]
        ));
    }
}
