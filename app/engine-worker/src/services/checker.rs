//! The checker service: loads one language's models, and runs checks and assessments in time slices.

use std::cell::RefCell;
use std::collections::BTreeMap;

use anyhow::Result;
use js_sys::Date;
use margin_assessment::Assessor;
use margin_checker::{Checker, Job, OptionalModel};
use margin_error_messages::error_to_message;
use margin_infer::InstructionSet;
use margin_types::assessment::{Assessment, AssessmentRequest};
use margin_types::protocol::checker::{
    CheckResult, CheckSlice, CheckerRequest, CheckerResponse, SelectionRequest, StepCount,
};
use margin_types::protocol::{RequestId, Shard};
use margin_types::{Language, Message, Settings};

use crate::pack_download::{download_pack, load_cached_pack};
use crate::responder::Responder;

/// The length of a time slice. It is short so that typing and scrolling redirect the work at once.
const SLICE_MILLISECONDS: f64 = 60.0;
/// Cached passages complete so fast that an unlimited slice could block the page while it applies them.
const MAX_PASSAGES_PER_SLICE: usize = 300;

#[derive(Debug, thiserror::Error)]
enum CheckerServiceError {
    #[error("the request needs the detector, but no LoadDetector request has completed")]
    DetectorNotLoaded,
    #[error("is_cache_only is set, but the cache has no complete pack for {pack_url}")]
    PackNotCached { pack_url: String },
    #[error("job_id ({}) names no unfinished job", job_id.0)]
    UnknownJob { job_id: RequestId },
}

struct CheckerService {
    checker: Checker,
    /// If it failed to load, only assessments fail.
    assessor: Result<Assessor, Message>,
    /// The unfinished checks, by the id of their `Check` request.
    jobs: BTreeMap<RequestId, Job>,
    /// The unfinished assessments, by the id of their `Assess` request.
    assessment_jobs: BTreeMap<RequestId, AssessmentRequest>,
    /// The worker's first finding ends its slice early, since the learner has already waited for the model.
    has_sent_finding: bool,
}

thread_local! {
    static SERVICE: RefCell<Option<CheckerService>> = const { RefCell::new(None) };
}

fn with_service<T>(operation: impl FnOnce(&mut CheckerService) -> Result<T>) -> Result<T> {
    SERVICE
        .with_borrow_mut(|service| operation(service.as_mut().ok_or(CheckerServiceError::DetectorNotLoaded)?))
}

pub async fn handle_request(request: CheckerRequest, responder: Responder) -> Result<CheckerResponse> {
    match request {
        CheckerRequest::LoadDetector { pack_url, language, is_cache_only } => {
            load_detector(pack_url, language, is_cache_only, responder).await?;
            Ok(CheckerResponse::Loaded)
        }
        CheckerRequest::LoadOptionalModel { pack_url } => {
            load_optional_model(&pack_url, responder).await?;
            Ok(CheckerResponse::Loaded)
        }
        CheckerRequest::Check { text, settings, shard, first_visible_offset } => with_service(|service| {
            let job_id = responder.request_id();
            service.jobs.insert(job_id, Job::new(&service.checker, text, settings, shard)?);
            service.run_slice(job_id, first_visible_offset).map(CheckerResponse::Checked)
        }),
        CheckerRequest::Continue { job_id, first_visible_offset } => {
            with_service(|service| service.run_slice(job_id, first_visible_offset))
                .map(CheckerResponse::Checked)
        }
        CheckerRequest::Assess(request) => with_service(|service| {
            service.run_assessment_slice(responder.request_id(), request).map(CheckerResponse::Assessed)
        }),
        CheckerRequest::ContinueAssessment { job_id } => with_service(|service| {
            let request =
                service.assessment_jobs.remove(&job_id).ok_or(CheckerServiceError::UnknownJob { job_id })?;
            service.run_assessment_slice(job_id, request).map(CheckerResponse::Assessed)
        }),
        CheckerRequest::Cancel { job_id } => with_service(|service| {
            service.jobs.remove(&job_id);
            service.assessment_jobs.remove(&job_id);
            Ok(CheckerResponse::Cancelled)
        }),
        CheckerRequest::CheckOnce { text, settings } => {
            with_service(|service| service.check_once(text, settings, responder))
                .map(CheckerResponse::CheckedOnce)
        }
        CheckerRequest::Suggest(SelectionRequest { text, span, settings }) => with_service(|service| {
            Ok(CheckerResponse::Suggested(service.checker.suggest_rewrites(&text, span, &settings)?))
        }),
        CheckerRequest::Trace(SelectionRequest { text, span, settings }) => with_service(|service| {
            Ok(CheckerResponse::Traced(service.checker.trace_passage(&text, span.start, &settings)?))
        }),
        CheckerRequest::Verify { selection: SelectionRequest { text, span, settings }, answer } => {
            with_service(|service| {
                Ok(CheckerResponse::Verified(service.checker.verify_answer(&text, span, &answer, &settings)?))
            })
        }
    }
}

async fn load_detector(
    pack_url: String,
    language: Language,
    is_cache_only: bool,
    responder: Responder,
) -> Result<()> {
    let mut pack = if is_cache_only {
        load_cached_pack(&pack_url).await.ok_or(CheckerServiceError::PackNotCached { pack_url })?
    } else {
        download_pack(&pack_url, |progress| responder.send_progress(progress)).await?
    };
    let assessor = Assessor::load(language, &mut pack).map_err(|error| error_to_message(&error));
    SERVICE.set(Some(CheckerService {
        checker: Checker::load(language, pack, InstructionSet::detect_fastest())?,
        assessor,
        jobs: BTreeMap::new(),
        assessment_jobs: BTreeMap::new(),
        has_sent_finding: false,
    }));
    Ok(())
}

async fn load_optional_model(pack_url: &str, responder: Responder) -> Result<()> {
    let language = with_service(|service| Ok(service.checker.language()))?;
    let pack = download_pack(pack_url, |progress| responder.send_progress(progress)).await?;
    let model = OptionalModel::load(language, pack, InstructionSet::detect_fastest())?;
    with_service(|service| service.checker.add_optional_model(model))
}

impl CheckerService {
    fn check_once(&self, text: String, settings: Settings, responder: Responder) -> Result<CheckResult> {
        let mut job = Job::new(&self.checker, text.clone(), settings.clone(), Shard::All)?;
        let mut findings = Vec::new();
        let mut send_heartbeat = responder.create_heartbeat();
        while let Some(passage) = job.check_next_passage(&self.checker, 0)? {
            findings.extend(passage.findings);
            send_heartbeat();
        }
        let request = AssessmentRequest {
            text,
            findings,
            unassisted_text: None,
            prompt: String::new(),
            genre: None,
            settings,
        };
        let assessment = self.assess_text(&request).ok();
        self.checker.clear_cache();
        Ok(CheckResult { coverage: job.coverage, findings: request.findings, assessment })
    }

    fn assess_text(&self, request: &AssessmentRequest) -> Result<Box<Assessment>> {
        let assessor = self.assessor.as_ref().map_err(Message::clone)?;
        assessor.assess(&self.checker, request).map(Box::new)
    }

    /// Annotates the passages of `request` that are not cached, for one time slice. Returns the assessment if none
    /// remain, and otherwise keeps the job.
    fn run_assessment_slice(
        &mut self,
        job_id: RequestId,
        request: AssessmentRequest,
    ) -> Result<Option<Box<Assessment>>> {
        for text in std::iter::once(&request.text).chain(&request.unassisted_text) {
            // The slice starts after the text is parsed, so that a long text still advances by a whole slice.
            let mut deadline = None;
            let should_stop =
                || Date::now() >= *deadline.get_or_insert_with(|| Date::now() + SLICE_MILLISECONDS);
            if !self.checker.prefetch_annotations(text, &request.settings, should_stop)? {
                self.assessment_jobs.insert(job_id, request);
                return Ok(None);
            }
        }
        self.assess_text(&request).map(Some)
    }

    /// Runs the job for one time slice, starting at `first_visible_offset`, and removes it if that finishes it.
    fn run_slice(&mut self, job_id: RequestId, first_visible_offset: usize) -> Result<CheckSlice> {
        let job = self.jobs.get_mut(&job_id).ok_or(CheckerServiceError::UnknownJob { job_id })?;
        let deadline = Date::now() + SLICE_MILLISECONDS;
        let mut passages = Vec::new();
        while let Some(passage) = job.check_next_passage(&self.checker, first_visible_offset)? {
            let has_first_finding =
                !passage.findings.is_empty() && !std::mem::replace(&mut self.has_sent_finding, true);
            passages.push(passage);
            if has_first_finding || passages.len() == MAX_PASSAGES_PER_SLICE || Date::now() >= deadline {
                break;
            }
        }
        let (completed, total) = job.progress();
        let slice = CheckSlice { passages, coverage: job.coverage, steps: StepCount { completed, total } };
        if slice.steps.is_complete() {
            self.jobs.remove(&job_id);
        }
        Ok(slice)
    }
}
