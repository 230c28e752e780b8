//! The pool of checker workers. All editors of a page share one worker per language and role, which terminates when
//! its last handle is dropped.

mod routing;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};
use std::time::Duration;

use leptos::prelude::set_timeout;
use margin_types::assessment::AssessmentRequest;
use margin_types::protocol::checker::{CheckerProtocol, CheckerRequest, CheckerResponse};
use margin_types::protocol::{RequestId, Shard};
use margin_types::{Language, Message, Settings};

use super::client::{WorkerClient, WorkerEvent};
use super::packs::{get_optional_model_pack, get_pack_url};
use routing::{HandleId, LoadState, PooledWorkerState, RequestOrigin};

pub use routing::{HandleEvent, WorkerStatusEvent};

thread_local! {
    static WORKERS: RefCell<BTreeMap<(Language, WorkerRole), Weak<PooledWorker>>> = RefCell::default();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WorkerRole {
    Primary,
    /// Checks the second shard of a long text. It loads the detector only from the cache.
    Secondary,
}

struct PooledWorker {
    client: WorkerClient<CheckerProtocol>,
    language: Language,
    state: RefCell<PooledWorkerState>,
}

/// One editor's access to a pooled worker. It has at most one job, which is a check or an assessment.
pub struct WorkerHandle {
    worker: Rc<PooledWorker>,
    id: HandleId,
    job_id: Cell<Option<RequestId>>,
}

impl WorkerHandle {
    /// Joins the worker for `language` and `role`, and spawns it if necessary. Requests may be sent once `on_event`
    /// has received `DetectorLoaded`. Fails if the browser does not allow workers.
    pub fn acquire(
        language: Language,
        role: WorkerRole,
        on_event: impl Fn(HandleEvent) + 'static,
    ) -> Result<Self, Message> {
        let running_worker = WORKERS.with_borrow(|workers| workers.get(&(language, role))?.upgrade());
        let worker = match running_worker.filter(|worker| !worker.state.borrow().has_failed) {
            Some(worker) => worker,
            None => PooledWorker::spawn(language, role)?,
        };
        let id = {
            let mut state = worker.state.borrow_mut();
            state.last_handle_id += 1;
            let id = state.last_handle_id;
            state.listeners.insert(id, Rc::new(on_event));
            id
        };
        let handle = Self { worker, id, job_id: Cell::new(None) };
        if handle.worker.state.borrow().is_detector_loaded {
            handle.emit_deferred(WorkerStatusEvent::DetectorLoaded);
        }
        Ok(handle)
    }

    pub fn send_request(&self, request: CheckerRequest) -> RequestId {
        self.worker.send_request(request, RequestOrigin::Handle(self.id))
    }

    /// Sends `request`, which starts a job, and cancels this handle's previous one.
    fn start_job(&self, request: CheckerRequest) {
        self.cancel_job();
        self.job_id.set(Some(self.send_request(request)));
    }

    pub fn start_check(&self, text: String, settings: Settings, shard: Shard, first_visible_offset: usize) {
        self.start_job(CheckerRequest::Check { text, settings, shard, first_visible_offset });
    }

    pub fn start_assessment(&self, request: AssessmentRequest) {
        self.start_job(CheckerRequest::Assess(request));
    }

    pub fn continue_assessment(&self) {
        if let Some(job_id) = self.job_id.get() {
            self.send_request(CheckerRequest::ContinueAssessment { job_id });
        }
    }

    pub fn continue_check(&self, first_visible_offset: usize) {
        if let Some(job_id) = self.job_id.get() {
            self.send_request(CheckerRequest::Continue { job_id, first_visible_offset });
        }
    }

    fn cancel_job(&self) {
        if let Some(job_id) = self.job_id.take() {
            self.worker.client.send_notification(CheckerRequest::Cancel { job_id });
        }
    }

    /// Subscribes to the optional model's events, and loads it unless another handle already has.
    pub fn load_optional_model(&self) {
        let worker = &self.worker;
        worker.state.borrow_mut().optional_model_subscribers.insert(self.id);
        let load_state = worker.state.borrow().optional_model;
        match load_state {
            LoadState::Loaded => self.emit_deferred(WorkerStatusEvent::OptionalModelLoaded),
            LoadState::Loading => (),
            LoadState::NotLoaded => {
                worker.state.borrow_mut().optional_model = LoadState::Loading;
                let pack_url = get_pack_url(get_optional_model_pack(worker.language));
                worker.send_request(
                    CheckerRequest::LoadOptionalModel { pack_url },
                    RequestOrigin::OptionalModelLoad,
                );
            }
        }
    }

    /// Emits `event` in a later task, so that a listener is never called from within a method of its handle.
    fn emit_deferred(&self, event: WorkerStatusEvent) {
        let worker = Rc::downgrade(&self.worker);
        let id = self.id;
        let emit = move || {
            if let Some(worker) = worker.upgrade() {
                worker.emit(id, HandleEvent::Status(event));
            }
        };
        set_timeout(emit, Duration::ZERO);
    }
}

impl Drop for WorkerHandle {
    fn drop(&mut self) {
        self.cancel_job();
        let mut state = self.worker.state.borrow_mut();
        state.listeners.remove(&self.id);
        state.optional_model_subscribers.remove(&self.id);
    }
}

impl PooledWorker {
    fn spawn(language: Language, role: WorkerRole) -> Result<Rc<Self>, Message> {
        // The client's listener needs the worker, which cannot be built without the client.
        let listener_target = Rc::new(RefCell::new(Weak::<Self>::new()));
        let client = WorkerClient::spawn({
            let listener_target = listener_target.clone();
            move |event| {
                if let Some(worker) = listener_target.borrow().upgrade() {
                    worker.dispatch_event(event);
                }
            }
        })?;
        let worker = Rc::new(Self { client, language, state: RefCell::default() });
        listener_target.replace(Rc::downgrade(&worker));
        WORKERS.with_borrow_mut(|workers| workers.insert((language, role), Rc::downgrade(&worker)));
        let request = CheckerRequest::LoadDetector {
            pack_url: get_pack_url(&language.detector_pack_name()),
            language,
            is_cache_only: role == WorkerRole::Secondary,
        };
        worker.send_request(request, RequestOrigin::DetectorLoad);
        Ok(worker)
    }

    fn send_request(&self, request: CheckerRequest, origin: RequestOrigin) -> RequestId {
        let request_id = self.client.send_request(request);
        self.state.borrow_mut().request_origins.insert(request_id, origin);
        request_id
    }

    fn emit(&self, handle_id: HandleId, event: HandleEvent) {
        let listener = self.state.borrow().listeners.get(&handle_id).cloned();
        if let Some(listener) = listener {
            listener(event);
        }
    }

    fn dispatch_event(&self, event: WorkerEvent<CheckerResponse>) {
        // Listeners acquire and drop handles, so the state is not borrowed while they run.
        let deliveries = self.state.borrow_mut().route_event(event);
        for (handle_id, event) in deliveries {
            self.emit(handle_id, event);
        }
    }
}
