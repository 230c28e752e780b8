//! The protocol of the checker service.
//!
//! The page pulls results: the worker runs a job for one time slice, responds, and waits for `Continue`. A newer
//! text or a scroll therefore never waits behind outdated work.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Protocol, RequestId, Service};
use crate::assessment::{Assessment, AssessmentRequest};
use crate::suggestions::{RewriteResult, Trace, Verification};
use crate::{Coverage, Finding, Language, Settings};

pub struct CheckerProtocol;

impl Protocol for CheckerProtocol {
    const SERVICE: Service = Service::Checker;
    type Request = CheckerRequest;
    type Response = CheckerResponse;
}

/// A request to the checker. All but `LoadDetector` require that a `LoadDetector` has completed.
#[derive(Serialize, Deserialize)]
pub enum CheckerRequest {
    LoadDetector {
        pack_url: String,
        language: Language,
        /// Whether to fail, without any network request, if the pack is not in the cache.
        is_cache_only: bool,
    },
    /// Runs concurrently with other requests.
    LoadOptionalModel { pack_url: String },
    /// Starts a job, whose id is this request's id, and runs its first time slice.
    Check {
        text: String,
        settings: Settings,
        shard: Shard,
        /// The byte offset at which checking starts.
        first_visible_offset: usize,
    },
    /// Runs the next time slice of a job.
    Continue { job_id: RequestId, first_visible_offset: usize },
    /// Starts a job that assesses a checked text, whose id is this request's id, and runs its first time slice. It
    /// needs more than one only for passages that this worker has not checked.
    Assess(AssessmentRequest),
    /// Runs the next time slice of an assessment.
    ContinueAssessment { job_id: RequestId },
    /// Discards a job of either type. It has no effect if the job has finished.
    Cancel { job_id: RequestId },
    /// Checks and assesses a whole text in one request and caches nothing, for a text that will not be edited.
    CheckOnce { text: String, settings: Settings },
    /// Suggests rewrites of the selected bytes.
    Suggest(SelectionRequest),
    /// Traces the check of the sentence in which the selection starts.
    Trace(SelectionRequest),
    /// Verifies `answer` as the replacement of the selected bytes.
    Verify { selection: SelectionRequest, answer: String },
}

#[derive(Clone, Serialize, Deserialize)]
pub enum CheckerResponse {
    /// The response to `LoadDetector` and `LoadOptionalModel`.
    Loaded,
    /// The response to `Check` and `Continue`.
    Checked(CheckSlice),
    /// The response to `Assess` and `ContinueAssessment`. It is `None` if the job needs another time slice.
    Assessed(Option<Box<Assessment>>),
    Cancelled,
    CheckedOnce(CheckResult),
    Suggested(RewriteResult),
    /// `None` if the sentence is not checked.
    Traced(Option<Trace>),
    Verified(Verification),
}

/// The subset of a text's passages that one worker checks. A passage's shard depends on its words, not its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shard {
    All,
    First,
    Second,
}

/// The byte range `span` of `text`, with the settings to check it with.
#[derive(Serialize, Deserialize)]
pub struct SelectionRequest {
    pub text: String,
    pub span: Range<usize>,
    pub settings: Settings,
}

/// The output of one time slice of a job.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckSlice {
    /// Empty if the job is finished, or cannot proceed until the optional model is loaded.
    pub passages: Vec<PassageFindings>,
    pub coverage: Coverage,
    pub steps: StepCount,
}

/// The progress of a job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepCount {
    pub completed: usize,
    pub total: usize,
}

impl StepCount {
    pub fn is_complete(self) -> bool {
        self.completed >= self.total
    }
}

/// All findings of a text.
#[derive(Clone, Serialize, Deserialize)]
pub struct CheckResult {
    pub coverage: Coverage,
    pub findings: Vec<Finding>,
    /// `None` if the assessment failed.
    pub assessment: Option<Box<Assessment>>,
}

/// All findings that start in the byte range `span`. The spans of a text's passages partition it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassageFindings {
    pub span: Range<usize>,
    pub findings: Vec<Finding>,
    /// If false, `findings` holds only the high-confidence findings, and the passage will be sent again.
    pub is_final: bool,
}
