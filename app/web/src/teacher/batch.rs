//! Reads and checks the files of a whole class.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;

use futures::future::{join, join_all};
use leptos::prelude::*;
use leptos::task::spawn_local;
use margin_types::level::LevelEstimate;
use margin_types::protocol::DownloadProgress;
use margin_types::protocol::checker::CheckResult;
use margin_types::protocol::files::FileEntry;
use margin_types::statistics::{ErrorCounts, EssaySummary};
use margin_types::{Finding, Language, Message, compute_percent, message};
use serde::{Deserialize, Serialize};
use web_sys::File;

use super::batch_check_client::BatchCheckClient;
use super::persistence::create_persistent_signal;
use super::stored_submission::StoredSubmission;
use crate::assessment_report::AssessmentReport;
use crate::host;
use crate::workers::files::FileWorkerClient;

/// Starting a worker takes about as long as checking this many essays.
const MIN_ESSAYS_PER_WORKER: usize = 4;

/// One student's file, with its findings.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredSubmission")]
pub struct Submission {
    /// If the essay was not checked, it has no error counts, and its notice is the reason.
    #[serde(rename = "row")]
    pub summary: EssaySummary,
    /// Empty if the file could not be read.
    pub text: String,
    pub findings: Vec<Finding>,
    /// `None` if the essay was not assessed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assessment: Option<AssessmentReport>,
}

/// An essay that has been read but not checked.
struct PendingEssay {
    file_path: String,
    student: String,
    text: String,
}

impl PendingEssay {
    fn new(entry: FileEntry, text: String) -> Self {
        Self { file_path: entry.path, student: entry.student, text }
    }
}

impl Submission {
    fn from_result(essay: PendingEssay, CheckResult { coverage, findings, assessment }: CheckResult) -> Self {
        let summary = EssaySummary {
            student: essay.student,
            file_path: essay.file_path,
            language: coverage.language,
            error_counts: Some(ErrorCounts::from_findings(&essay.text, &findings)),
            notice: coverage.notice(),
        };
        let assessment = assessment.map(|assessment| AssessmentReport {
            level: assessment.level,
            excludes_accepted_fixes: false,
            observations: assessment.observations,
        });
        Self { summary, text: essay.text, findings, assessment }
    }

    fn from_error(essay: PendingEssay, reason: Message) -> Self {
        let summary = EssaySummary {
            student: essay.student,
            file_path: essay.file_path,
            language: Language::Other,
            error_counts: None,
            notice: Some(reason),
        };
        Self { summary, text: essay.text, findings: vec![], assessment: None }
    }

    fn to_pending_essay(&self) -> PendingEssay {
        PendingEssay {
            file_path: self.summary.file_path.clone(),
            student: self.summary.student.clone(),
            text: self.text.clone(),
        }
    }

    /// Returns the cells of the range and of the number of observations. A cell is empty if there is no such result.
    pub fn format_assessment_cells(&self) -> [String; 2] {
        let Some(report) = &self.assessment else { return Default::default() };
        [
            report.level.as_ref().map(LevelEstimate::format_range).unwrap_or_default(),
            report.observations.len().to_string(),
        ]
    }

    pub fn is_checked(&self) -> bool {
        self.summary.error_counts.is_some()
    }

    pub fn can_retry(&self) -> bool {
        !self.is_checked() && !self.text.is_empty()
    }
}

/// The submissions of a class, and the queue of files that are still to be checked.
#[derive(Clone, Copy)]
pub struct Batch {
    /// Sorted by student.
    pub submissions: RwSignal<Vec<Submission>>,
    /// The name of each zip archive that could not be listed, with the reason.
    pub failed_archives: RwSignal<BTreeMap<String, Message>>,
    /// The current activity and its percentage, or `None` when idle.
    pub progress: RwSignal<Option<(Message, usize)>>,
    queued_files: StoredValue<Vec<File>, LocalStorage>,
    is_stopped: StoredValue<bool>,
}

impl Batch {
    /// Creates the batch with the submissions that this tab had before a reload.
    pub fn from_session_storage() -> Self {
        Self {
            submissions: create_persistent_signal("margin.teacher.class"),
            failed_archives: RwSignal::default(),
            progress: RwSignal::default(),
            queued_files: StoredValue::default(),
            is_stopped: StoredValue::default(),
        }
    }

    /// Queues `files` for checking. Files that are added during a run are checked after it.
    pub fn add_files(self, files: Vec<File>) {
        self.queued_files.write_value().extend(files);
        self.start_run(vec![]);
    }

    /// Checks the essays that were read but not checked.
    pub fn retry_unchecked(self) {
        let essays = self.submissions.with_untracked(|submissions| {
            submissions
                .iter()
                .filter(|submission| submission.can_retry())
                .map(Submission::to_pending_essay)
                .collect()
        });
        self.start_run(essays);
    }

    pub fn stop_run(self) {
        self.is_stopped.set_value(true);
        self.queued_files.write_value().clear();
    }

    pub fn clear_results(self) {
        self.submissions.write().clear();
        self.failed_archives.write().clear();
    }

    /// Checks `essays` and then the queued files, unless a run is in progress.
    fn start_run(self, essays: Vec<PendingEssay>) {
        self.is_stopped.set_value(false);
        if self.progress.read_untracked().is_some() {
            return;
        }
        self.progress.set(Some((message!("opening"), 0)));
        spawn_local(async move {
            self.check_essays(essays, vec![]).await;
            while !self.queued_files.read_value().is_empty() {
                let (essays, unreadable_submissions) = self.read_queued_files().await;
                self.check_essays(essays, unreadable_submissions).await;
            }
            self.progress.set(None);
        });
    }

    /// Returns the essays in the queued files, and a failed submission for each that could not be read.
    async fn read_queued_files(self) -> (Vec<PendingEssay>, Vec<Submission>) {
        let mut client = FileWorkerClient::default();
        let mut essays = Vec::new();
        let mut unreadable_submissions = Vec::new();
        let files = std::mem::take(&mut *self.queued_files.write_value());
        for file in files {
            self.failed_archives.write().remove(&file.name());
            let entries = client.list_entries(&file).await.unwrap_or_else(|reason| {
                self.failed_archives.write().insert(file.name(), reason);
                vec![]
            });
            for entry in entries {
                self.progress.set(Some((message!("reading-file", name = entry.path), 0)));
                let result = if self.is_stopped.get_value() {
                    Err(message!("stopped"))
                } else {
                    client.read_text(&file, entry.clone()).await
                };
                match result {
                    Ok(text) => essays.push(PendingEssay::new(entry, text)),
                    Err(reason) => unreadable_submissions
                        .push(Submission::from_error(PendingEssay::new(entry, String::new()), reason)),
                }
            }
        }
        (essays, unreadable_submissions)
    }

    /// Checks `essays` one language at a time, so that only one language's model is in memory.
    async fn check_essays(self, essays: Vec<PendingEssay>, unreadable_submissions: Vec<Submission>) {
        let run = BatchRun {
            batch: self,
            total_count: essays.len(),
            completed_count: Cell::new(0),
            submissions: RefCell::new(unreadable_submissions),
        };
        let mut queues = BTreeMap::<Language, EssayQueue>::new();
        for essay in essays {
            let language = Language::detect_by_script(&essay.text).unwrap_or_default();
            queues.entry(language).or_default().get_mut().push_back(essay);
        }
        for (language, queue) in queues {
            run.check_queue(language, &queue).await;
        }
        self.merge_submissions(run.submissions.into_inner());
    }

    /// Adds `new_submissions`. A new result replaces an earlier failure, and a file that is added twice counts once.
    fn merge_submissions(self, mut new_submissions: Vec<Submission>) {
        self.submissions.update(|submissions| {
            submissions.retain(|old| {
                old.is_checked()
                    || new_submissions.iter().all(|new| new.summary.file_path != old.summary.file_path)
            });
            new_submissions.retain(|new| {
                let is_duplicate_of = |old: &Submission| {
                    old.summary.file_path == new.summary.file_path
                        && (old.text == new.text || new.text.is_empty())
                };
                !submissions.iter().any(is_duplicate_of)
            });
            submissions.append(&mut new_submissions);
            submissions.sort_by_cached_key(|submission| {
                (submission.summary.student.to_lowercase(), submission.summary.file_path.clone())
            });
        });
    }
}

/// The essays of one language, shared by its workers.
type EssayQueue = RefCell<VecDeque<PendingEssay>>;

/// The progress and the results of checking one set of essays.
struct BatchRun {
    batch: Batch,
    total_count: usize,
    completed_count: Cell<usize>,
    submissions: RefCell<Vec<Submission>>,
}

impl BatchRun {
    async fn check_queue(&self, language: Language, queue: &EssayQueue) {
        let on_download_progress = |progress: DownloadProgress| {
            let activity = message!("downloading-checker", size = progress.total_megabytes());
            self.batch.progress.set(Some((activity, progress.percent())));
            if self.batch.is_stopped.get_value() {
                ControlFlow::Break(message!("stopped"))
            } else {
                ControlFlow::Continue(())
            }
        };
        let mut secondary_count =
            host::get_max_worker_count().min(queue.borrow().len() / MIN_ESSAYS_PER_WORKER).saturating_sub(1);
        while !queue.borrow().is_empty() {
            if self.batch.is_stopped.get_value() {
                return self.fail_remaining(queue, &message!("stopped"));
            }
            self.report_progress();
            match BatchCheckClient::start(language, false, on_download_progress).await {
                Ok(primary) => {
                    // A secondary worker loads only a cached pack, and leaves the essays to the others if it cannot.
                    let run_secondary = |_| async {
                        if let Ok(secondary) =
                            BatchCheckClient::start(language, true, on_download_progress).await
                        {
                            self.drain_queue(secondary, queue).await;
                        }
                    };
                    let secondaries = join_all((0..std::mem::take(&mut secondary_count)).map(run_secondary));
                    join(self.drain_queue(primary, queue), secondaries).await;
                }
                // A checker that failed to load is not retried for every essay.
                Err(reason) => self.fail_remaining(queue, &reason),
            }
        }
    }

    /// Checks essays until the queue is empty or the worker fails on one.
    async fn drain_queue(&self, mut client: BatchCheckClient, queue: &EssayQueue) {
        let take_next_essay = || queue.borrow_mut().pop_front();
        while let Some(essay) = take_next_essay() {
            self.report_progress();
            let result = client.check_text(&essay.text).await;
            self.completed_count.set(self.completed_count.get() + 1);
            match result {
                Ok(result) => self.submissions.borrow_mut().push(Submission::from_result(essay, result)),
                Err(reason) => {
                    return self.submissions.borrow_mut().push(Submission::from_error(essay, reason));
                }
            }
            if self.batch.is_stopped.get_value() {
                self.fail_remaining(queue, &message!("stopped"));
            }
        }
    }

    fn fail_remaining(&self, queue: &EssayQueue, reason: &Message) {
        let essays = queue.take();
        self.completed_count.set(self.completed_count.get() + essays.len());
        let failures = essays.into_iter().map(|essay| Submission::from_error(essay, reason.clone()));
        self.submissions.borrow_mut().extend(failures);
    }

    fn report_progress(&self) {
        let completed_count = self.completed_count.get();
        let activity = message!("checking-essay", number = completed_count + 1, total = self.total_count);
        self.batch.progress.set(Some((activity, compute_percent(completed_count, self.total_count))));
    }
}
