//! The client of one worker, for any service. It spawns the worker, matches updates to requests by id, enforces the
//! worker timeout and reports crashes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use js_sys::Array;
use margin_types::protocol::{
    Protocol, RequestEnvelope, RequestId, RequestUpdate, ResponseEnvelope, Service,
};
use margin_types::{Message, message};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, Worker};

use crate::host;
use crate::timer::Timer;

/// The default worker timeout: the maximum interval between updates on a pending request. A busy worker reports
/// every chunk of a download and every few sentences, so a longer interval means that it has stalled.
const WORKER_RESPONSE_TIMEOUT: Duration = Duration::from_secs(45);

thread_local! {
    static LAST_REQUEST_ID: Cell<u32> = const { Cell::new(0) };
}

pub enum WorkerEvent<Response> {
    /// An update on a pending request. `attachment` is the file that the response carries.
    Update { request_id: RequestId, update: RequestUpdate<Response>, attachment: Option<Blob> },
    /// The request got no update within its timeout, and is no longer pending.
    TimedOut { request_id: RequestId },
    /// The worker trapped, failed to load or sent an invalid message. It cannot be used again.
    Crashed { reason: Message },
}

pub struct RequestOptions<'a> {
    pub attachment: Option<&'a Blob>,
    /// The maximum interval between updates.
    pub timeout: Duration,
    /// Replaces `timeout` for a request that is sent before the worker's first message. The default is `None`, no
    /// limit, since the download of the worker's own wasm module reports no progress.
    pub startup_timeout: Option<Duration>,
}

impl Default for RequestOptions<'_> {
    fn default() -> Self {
        Self { attachment: None, timeout: WORKER_RESPONSE_TIMEOUT, startup_timeout: None }
    }
}

/// A running worker. Dropping the client terminates it, which is the only way to free wasm memory.
pub struct WorkerClient<P: Protocol> {
    worker: Worker,
    router: Rc<ResponseRouter<P>>,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_error: Closure<dyn Fn(web_sys::Event)>,
}

/// The state that the client shares with its listeners and timers.
struct ResponseRouter<P: Protocol> {
    pending_requests: RefCell<BTreeMap<RequestId, PendingRequest>>,
    has_responded: Cell<bool>,
    on_event: Box<dyn Fn(WorkerEvent<P::Response>)>,
}

struct PendingRequest {
    timeout: Duration,
    _timer: Option<Timer>,
}

impl<P: Protocol> WorkerClient<P> {
    /// Starts a worker. Fails if the browser does not allow workers.
    pub fn spawn(on_event: impl Fn(WorkerEvent<P::Response>) + 'static) -> Result<Self, Message> {
        // `worker.js` selects its wasm module by the worker's name.
        let worker_name = if P::SERVICE == Service::Files { "file-worker" } else { "engine" };
        let worker = host::start_worker(worker_name).map_err(|_| message!("no-workers"))?;
        let router = Rc::new(ResponseRouter::<P> {
            pending_requests: RefCell::default(),
            has_responded: Cell::new(false),
            on_event: Box::new(on_event),
        });
        let on_message = Closure::<dyn Fn(_)>::new({
            let router = router.clone();
            move |event: MessageEvent| router.route_message(event.data())
        });
        let on_error = Closure::<dyn Fn(_)>::new({
            let router = router.clone();
            move |event: web_sys::Event| {
                event.prevent_default();
                (router.on_event)(WorkerEvent::Crashed { reason: describe_error_event(&event) });
            }
        });
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Ok(Self { worker, router, _on_message: on_message, _on_error: on_error })
    }

    /// Sends `request` with the default options. Its events quote the returned id.
    pub fn send_request(&self, request: P::Request) -> RequestId {
        self.send_request_with_options(request, RequestOptions::default())
    }

    pub fn send_request_with_options(&self, request: P::Request, options: RequestOptions) -> RequestId {
        let request_id = self.post_request(request, options.attachment);
        let delay =
            if self.router.has_responded.get() { Some(options.timeout) } else { options.startup_timeout };
        self.router.await_update(request_id, delay, options.timeout);
        request_id
    }

    /// Sends `request` without a timeout, and ignores its updates.
    pub fn send_notification(&self, request: P::Request) {
        self.post_request(request, None);
    }

    fn post_request(&self, request: P::Request, attachment: Option<&Blob>) -> RequestId {
        LAST_REQUEST_ID.set(LAST_REQUEST_ID.get() + 1);
        let request_id = RequestId(LAST_REQUEST_ID.get());
        let envelope = RequestEnvelope { service: P::SERVICE, request_id, request };
        let json = JsValue::from(serde_json::to_string(&envelope).expect("a request must serialize to JSON"));
        let data = match attachment {
            Some(blob) => Array::of2(&json, blob).into(),
            None => json,
        };
        self.worker.post_message(&data).expect("postMessage must accept a string and a blob");
        request_id
    }
}

impl<P: Protocol> Drop for WorkerClient<P> {
    fn drop(&mut self) {
        self.router.pending_requests.take();
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl<P: Protocol> ResponseRouter<P> {
    /// Marks the request as pending. It times out after `delay`, and each update restarts the timer with `timeout`.
    fn await_update(self: &Rc<Self>, request_id: RequestId, delay: Option<Duration>, timeout: Duration) {
        let router = Rc::downgrade(self);
        let on_timeout = move || {
            if let Some(router) = router.upgrade() {
                router.pending_requests.borrow_mut().remove(&request_id);
                (router.on_event)(WorkerEvent::TimedOut { request_id });
            }
        };
        let timer = delay.map(|delay| Timer::start(delay, on_timeout));
        self.pending_requests.borrow_mut().insert(request_id, PendingRequest { timeout, _timer: timer });
    }

    /// Handles a message, which is the JSON of a `ResponseEnvelope`, or `[json, blob]`.
    fn route_message(self: &Rc<Self>, data: JsValue) {
        self.has_responded.set(true);
        let parts = data.dyn_into::<Array>().unwrap_or_else(|json| Array::of1(&json));
        let event = match serde_json::from_str(&parts.get(0).as_string().unwrap_or_default()) {
            Ok(ResponseEnvelope::Update { request_id, update }) => {
                let Some(request) = self.pending_requests.borrow_mut().remove(&request_id) else { return };
                if matches!(update, RequestUpdate::Heartbeat | RequestUpdate::Downloading(_)) {
                    self.await_update(request_id, Some(request.timeout), request.timeout);
                }
                WorkerEvent::Update { request_id, update, attachment: parts.get(1).dyn_into().ok() }
            }
            Ok(ResponseEnvelope::Crashed { reason }) => WorkerEvent::Crashed { reason },
            Err(error) => WorkerEvent::Crashed {
                reason: message!("program-error", detail = format!("invalid response: {error}")),
            },
        };
        (self.on_event)(event);
    }
}

/// Returns the cause of a worker's `error` event. The event has no message if the worker's script failed to load.
fn describe_error_event(event: &JsValue) -> Message {
    let detail = js_sys::Reflect::get(event, &"message".into()).ok().and_then(|value| value.as_string());
    detail.map_or(message!("engine-damaged"), |detail| message!("program-error", detail))
}
