//! Tests of the scheduler against simulated workers and a simulated timer.

use std::collections::{BTreeMap, BTreeSet};

use super::*;

const SHORT_TEXT_BYTES: usize = 100;
const PASSAGE_COUNT: usize = 4;
const DOWNLOAD_PROGRESS: DownloadProgress = DownloadProgress { received_bytes: 1, total_bytes: 2 };

/// A job whose passages are numbered from 0. The span of a result is `text_version..passage_index`.
struct SimulatedJob {
    text_version: usize,
    passage_indices: Vec<usize>,
    completed_count: usize,
    needs_optional_model: bool,
}

#[derive(Clone, Copy, Debug)]
enum SimulatedRequest {
    LoadDetector,
    RunSlice,
    /// The last of an assessment's two slices has the text's version as its word count.
    RunAssessmentSlice {
        is_last: bool,
    },
    Selection(SelectionRequestKind),
}

#[derive(Default)]
struct SimulatedWorker {
    request: Option<SimulatedRequest>,
    job: Option<SimulatedJob>,
    assessed_text_version: usize,
    is_loading_optional_model: bool,
    has_optional_model: bool,
}

struct Simulation {
    scheduler: CheckScheduler,
    selection: ModelSelection,
    workers: BTreeMap<WorkerRole, SimulatedWorker>,
    is_timer_running: bool,
    text_version: usize,
    /// The passages of the current text whose findings were applied.
    applied_passages: BTreeSet<usize>,
    /// Whether the last assessment of the current text succeeded, once it has finished.
    assessment_outcome: Option<bool>,
    primary_spawn_count: usize,
    answered_selections: Vec<SelectionRequestKind>,
}

impl Simulation {
    /// Opens an English essay of `byte_count` bytes, and runs until it is checked.
    fn start(byte_count: usize) -> Self {
        let mut simulation = Self::new(OptionalModelStatus::Disabled);
        simulation.open_essay(byte_count);
        simulation.run_until_idle();
        simulation
    }

    fn new(optional_model: OptionalModelStatus) -> Self {
        let is_optional_model_enabled = optional_model != OptionalModelStatus::Disabled;
        Self {
            scheduler: CheckScheduler::new(optional_model, 2),
            selection: ModelSelection { language: Some(Language::English), is_optional_model_enabled },
            workers: BTreeMap::new(),
            is_timer_running: false,
            text_version: 0,
            applied_passages: BTreeSet::new(),
            assessment_outcome: None,
            primary_spawn_count: 0,
            answered_selections: Vec::new(),
        }
    }

    fn send_event(&mut self, event: SchedulerEvent) {
        for command in self.scheduler.handle_event(event) {
            self.execute_command(command);
        }
    }

    fn execute_command(&mut self, command: SchedulerCommand) {
        match command {
            SchedulerCommand::StartDebounceTimer(_) => self.is_timer_running = true,
            SchedulerCommand::CancelDebounceTimer => self.is_timer_running = false,
            SchedulerCommand::StartWorker(role, _) => {
                self.primary_spawn_count += usize::from(role == WorkerRole::Primary);
                self.workers.insert(role, SimulatedWorker::default());
                self.send_request(role, SimulatedRequest::LoadDetector);
            }
            SchedulerCommand::StopWorker(role) => drop(self.workers.remove(&role)),
            SchedulerCommand::StartCheck(role, shard) => {
                let language = self.scheduler.language();
                let system = self.scheduler.optional_model().select_system(language);
                let is_in_shard =
                    |index: &usize| shard == Shard::All || (shard == Shard::First) == (*index < 2);
                self.get_worker(role).job = Some(SimulatedJob {
                    text_version: self.text_version,
                    passage_indices: (0..PASSAGE_COUNT).filter(is_in_shard).collect(),
                    completed_count: 0,
                    needs_optional_model: system.needs_optional_model(language.unwrap()),
                });
                self.send_request(role, SimulatedRequest::RunSlice);
            }
            SchedulerCommand::ContinueCheck(role) => self.send_request(role, SimulatedRequest::RunSlice),
            SchedulerCommand::StartAssessment => {
                assert_eq!(self.applied_passages.len(), PASSAGE_COUNT, "an unchecked text was assessed");
                self.get_worker(WorkerRole::Primary).assessed_text_version = self.text_version;
                self.send_request(
                    WorkerRole::Primary,
                    SimulatedRequest::RunAssessmentSlice { is_last: false },
                );
            }
            SchedulerCommand::ContinueAssessment => {
                self.send_request(WorkerRole::Primary, SimulatedRequest::RunAssessmentSlice { is_last: true })
            }
            SchedulerCommand::ApplyAssessment(result) => {
                self.assessment_outcome = Some(result.is_ok());
                if let Ok(assessment) = result {
                    assert_eq!(
                        assessment.word_count, self.text_version,
                        "an outdated assessment was applied"
                    );
                }
            }
            SchedulerCommand::SendSelectionRequest(kind) => {
                self.send_request(WorkerRole::Primary, SimulatedRequest::Selection(kind))
            }
            SchedulerCommand::LoadOptionalModel => {
                self.get_worker(WorkerRole::Primary).is_loading_optional_model = true
            }
            SchedulerCommand::ApplyFindings(passages) => {
                for passage in passages {
                    assert_eq!(
                        passage.span.start, self.text_version,
                        "findings of an outdated text were applied"
                    );
                    self.applied_passages.insert(passage.span.end);
                }
            }
            SchedulerCommand::NotifyCheckFinished => assert_eq!(self.applied_passages.len(), PASSAGE_COUNT),
            SchedulerCommand::ClearAnnotations => self.applied_passages.clear(),
            SchedulerCommand::ClearLoadingFlag
            | SchedulerCommand::SaveLastLanguage
            | SchedulerCommand::ClearSelectionRequests
            | SchedulerCommand::RefreshTrace => (),
        }
    }

    fn get_worker(&mut self, role: WorkerRole) -> &mut SimulatedWorker {
        self.workers.get_mut(&role).expect("a command addressed a worker that is not running")
    }

    fn send_request(&mut self, role: WorkerRole, request: SimulatedRequest) {
        let pending_request = self.get_worker(role).request.replace(request);
        assert!(pending_request.is_none(), "{role:?} got {request:?} during {pending_request:?}");
    }

    fn open_essay(&mut self, byte_count: usize) {
        self.send_event(SchedulerEvent::EssayOpened(self.selection));
        self.edit_text(byte_count, Some(Duration::ZERO));
    }

    fn edit_text(&mut self, byte_count: usize, debounce_delay: Option<Duration>) {
        self.text_version += 1;
        self.assessment_outcome = None;
        self.applied_passages.clear();
        let text_length = TextLength { byte_count, exceeds_limit: byte_count == usize::MAX };
        self.send_event(SchedulerEvent::InputChanged { text_length, debounce_delay });
    }

    fn toggle_optional_model(&mut self, is_enabled: bool) {
        self.selection.is_optional_model_enabled = is_enabled;
        self.send_event(SchedulerEvent::OptionalModelToggled { is_enabled, selection: self.selection });
    }

    /// Sends `event` if the worker is running.
    fn send_status(&mut self, role: WorkerRole, event: WorkerStatusEvent) {
        if let Some(worker) = self.workers.get_mut(&role) {
            worker.request.take_if(|_| matches!(event, WorkerStatusEvent::Failed(_)));
            self.send_event(SchedulerEvent::WorkerStatusChanged(role, event));
        }
    }

    fn crash_worker(&mut self, role: WorkerRole) {
        self.send_status(role, WorkerStatusEvent::Crashed(Message::verbatim("trap")));
    }

    /// Returns whether the timer was running.
    fn fire_timer(&mut self) -> bool {
        let was_running = std::mem::take(&mut self.is_timer_running);
        if was_running {
            self.send_event(SchedulerEvent::DebounceElapsed(self.selection));
        }
        was_running
    }

    /// Completes the worker's pending request. Returns whether it had one.
    fn complete_request(&mut self, role: WorkerRole) -> bool {
        let Some(worker) = self.workers.get_mut(&role) else { return false };
        let event = match worker.request.take() {
            None => return false,
            Some(SimulatedRequest::LoadDetector) => {
                SchedulerEvent::WorkerStatusChanged(role, WorkerStatusEvent::DetectorLoaded)
            }
            Some(SimulatedRequest::RunSlice) => SchedulerEvent::SliceReceived(role, worker.run_slice()),
            Some(SimulatedRequest::RunAssessmentSlice { is_last }) => {
                SchedulerEvent::AssessmentSliceReceived(is_last.then(|| worker.build_assessment()))
            }
            Some(SimulatedRequest::Selection(kind)) => {
                self.answered_selections.push(kind);
                SchedulerEvent::SelectionRequestFinished
            }
        };
        self.send_event(event);
        true
    }

    /// Sends `event` if the optional model is loading. Returns whether it was.
    fn update_optional_model(&mut self, event: WorkerStatusEvent) -> bool {
        let worker = self.workers.get_mut(&WorkerRole::Primary);
        let Some(worker) = worker.filter(|worker| worker.is_loading_optional_model) else { return false };
        worker.is_loading_optional_model = matches!(event, WorkerStatusEvent::OptionalModelDownloading(_));
        worker.has_optional_model = matches!(event, WorkerStatusEvent::OptionalModelLoaded);
        self.send_status(WorkerRole::Primary, event);
        true
    }

    /// Lets the timer and all requests complete without errors.
    fn run_until_idle(&mut self) {
        for _ in 0..1000 {
            let has_advanced = self.fire_timer()
                || self.complete_request(WorkerRole::Primary)
                || self.complete_request(WorkerRole::Secondary)
                || self.update_optional_model(WorkerStatusEvent::OptionalModelLoaded);
            if !has_advanced {
                return;
            }
        }
        panic!("the scheduler does not become idle: {:?}", self.scheduler);
    }

    fn perform_random_action(&mut self, random: &mut fastrand::Rng) {
        let role = if random.bool() { WorkerRole::Primary } else { WorkerRole::Secondary };
        let reason = Message::verbatim("error");
        match random.usize(..40) {
            0..4 => {
                let byte_counts =
                    [SHORT_TEXT_BYTES, MIN_SHARDED_TEXT_BYTES - 1, MIN_SHARDED_TEXT_BYTES, usize::MAX];
                let debounce_delay = (random.usize(..4) > 0).then_some(Duration::ZERO);
                self.edit_text(random.choice(byte_counts).unwrap(), debounce_delay);
            }
            4 => {
                self.selection.language = random.choice(Language::SUPPORTED);
                self.open_essay(MIN_SHARDED_TEXT_BYTES);
            }
            5 => self.toggle_optional_model(random.bool()),
            6 => self.send_event(SchedulerEvent::RecheckRequested),
            7 => self.send_event(SchedulerEvent::RetryRequested),
            8 => self.send_event(SchedulerEvent::SelectionRequested(SelectionRequestKind::Trace)),
            9 => self.send_event(SchedulerEvent::SelectionRequested(SelectionRequestKind::Rewrite)),
            10 => self.crash_worker(role),
            11 => self.send_status(
                role,
                random.choice([WorkerStatusEvent::TimedOut, WorkerStatusEvent::Failed(reason)]).unwrap(),
            ),
            12..15 => {
                let events = [
                    WorkerStatusEvent::OptionalModelDownloading(DOWNLOAD_PROGRESS),
                    WorkerStatusEvent::OptionalModelLoaded,
                    WorkerStatusEvent::OptionalModelFailed(reason),
                    WorkerStatusEvent::OptionalModelTimedOut,
                ];
                self.update_optional_model(random.choice(events).unwrap());
            }
            15 => self.send_event(SchedulerEvent::AssessmentRequested { is_retry: random.bool() }),
            16..22 => _ = self.fire_timer(),
            _ => _ = self.complete_request(role),
        }
    }

    fn is_checked(&self) -> bool {
        matches!(self.scheduler.get_status(), CheckStatus::Checked(_))
    }
}

impl SimulatedWorker {
    fn build_assessment(&self) -> Box<Assessment> {
        Box::new(Assessment {
            word_count: self.assessed_text_version,
            level: Err(Message::verbatim("")),
            strengths: vec![],
            next_steps: vec![],
            genre: None,
            observations: vec![],
            graded_words: vec![],
        })
    }

    /// Checks one passage, or none if the job needs the optional model and that is not loaded.
    fn run_slice(&mut self) -> CheckSlice {
        let job = self.job.as_mut().expect("ContinueCheck needs a job");
        let mut passages = Vec::new();
        if self.has_optional_model || !job.needs_optional_model {
            let span = job.text_version..job.passage_indices[job.completed_count];
            passages.push(PassageFindings { span, findings: vec![], is_final: true });
            job.completed_count += 1;
        }
        let steps = StepCount { completed: job.completed_count, total: job.passage_indices.len() };
        CheckSlice { passages, coverage: Coverage::default(), steps }
    }
}

#[test]
fn any_event_order_ends_checked_or_failed() {
    let mut checked_count = 0;
    let mut failed_count = 0;
    for seed in 0..3000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut simulation = Simulation::new(OptionalModelStatus::Disabled);
        simulation.open_essay(MIN_SHARDED_TEXT_BYTES);
        for _ in 0..random.usize(..120) {
            simulation.perform_random_action(&mut random);
        }
        if simulation.scheduler.is_composing() {
            simulation.edit_text(SHORT_TEXT_BYTES, Some(Duration::ZERO));
        }
        simulation.run_until_idle();
        match simulation.scheduler.get_status() {
            CheckStatus::Checked(_) => {
                let expected_count =
                    if simulation.scheduler.text_length.exceeds_limit { 0 } else { PASSAGE_COUNT };
                assert_eq!(simulation.applied_passages.len(), expected_count, "seed {seed}");
                assert!(!simulation.scheduler.optional_model().is_loading(), "seed {seed}");
                checked_count += 1;
            }
            CheckStatus::Failed(_) => {
                assert!(simulation.workers.is_empty(), "seed {seed}");
                failed_count += 1;
            }
            status => panic!("seed {seed} ends with {status:?}: {:?}", simulation.scheduler),
        }
    }
    assert!(checked_count > 1000 && failed_count > 100, "{checked_count} checked, {failed_count} failed");
}

#[test]
fn no_worker_starts_until_a_language_is_known() {
    let mut simulation = Simulation::new(OptionalModelStatus::Disabled);
    simulation.selection.language = None;
    simulation.open_essay(0);
    simulation.run_until_idle();
    assert!(simulation.is_checked());
    assert_eq!(simulation.primary_spawn_count, 0);
}

#[test]
fn a_refused_worker_is_a_failure() {
    let mut simulation = Simulation::new(OptionalModelStatus::Disabled);
    simulation.open_essay(SHORT_TEXT_BYTES);
    simulation.send_event(SchedulerEvent::SpawnFailed(WorkerRole::Primary));
    assert_eq!(simulation.scheduler.get_status(), CheckStatus::Failed(message!("checker-forbidden")));
}

#[test]
fn composition_suspends_checking() {
    let mut simulation = Simulation::start(SHORT_TEXT_BYTES);
    simulation.edit_text(SHORT_TEXT_BYTES, None);
    simulation.send_event(SchedulerEvent::RecheckRequested);
    simulation.run_until_idle();
    assert!(simulation.applied_passages.is_empty());
    assert!(!simulation.is_checked());
}

#[test]
fn repeated_crashes_fail_with_their_cause_until_a_retry() {
    let mut simulation = Simulation::start(SHORT_TEXT_BYTES);
    for _ in 0..=MAX_RESTART_COUNT {
        simulation.crash_worker(WorkerRole::Primary);
    }
    let expected_reason = message!("checker-keeps-stopping", reason = Message::verbatim("trap"));
    assert_eq!(simulation.scheduler.get_status(), CheckStatus::Failed(expected_reason));
    assert_eq!(simulation.primary_spawn_count, 3);

    simulation.send_event(SchedulerEvent::RetryRequested);
    simulation.run_until_idle();
    assert!(simulation.is_checked());
}

#[test]
fn a_crash_while_the_optional_model_loads_falls_back_to_the_detector() {
    let mut simulation = Simulation::start(SHORT_TEXT_BYTES);
    simulation.toggle_optional_model(true);
    simulation.crash_worker(WorkerRole::Primary);
    simulation.run_until_idle();
    assert!(simulation.is_checked());
    assert_eq!(
        *simulation.scheduler.optional_model(),
        OptionalModelStatus::Failed(Message::verbatim("trap"))
    );
}

#[test]
fn a_single_crash_keeps_a_loaded_optional_model() {
    let mut simulation = Simulation::start(SHORT_TEXT_BYTES);
    simulation.toggle_optional_model(true);
    simulation.run_until_idle();
    simulation.crash_worker(WorkerRole::Primary);
    simulation.run_until_idle();
    assert_eq!(*simulation.scheduler.optional_model(), OptionalModelStatus::Ready);
}

#[test]
fn an_optional_model_that_killed_the_tab_is_not_loaded_again() {
    let status = OptionalModelStatus::Failed(message!("closed-while-loading"));
    let mut simulation = Simulation::new(status.clone());
    simulation.open_essay(SHORT_TEXT_BYTES);
    simulation.run_until_idle();
    assert!(simulation.is_checked());
    assert_eq!(*simulation.scheduler.optional_model(), status);
}

#[test]
fn the_secondary_worker_starts_and_stops_with_hysteresis() {
    let mut simulation = Simulation::start(MIN_SHARDED_TEXT_BYTES - 1);
    let mut worker_counts = vec![simulation.workers.len()];
    for byte_count in [MIN_SHARDED_TEXT_BYTES, MIN_SHARDED_TEXT_BYTES / 2, MIN_SHARDED_TEXT_BYTES / 2 - 1] {
        simulation.edit_text(byte_count, Some(Duration::ZERO));
        simulation.run_until_idle();
        worker_counts.push(simulation.workers.len());
    }
    assert_eq!(worker_counts, [1, 2, 2, 1]);
}

#[test]
fn the_primary_worker_takes_over_the_shard_of_a_crashed_secondary_worker() {
    let mut simulation = Simulation::start(MIN_SHARDED_TEXT_BYTES);
    simulation.edit_text(MIN_SHARDED_TEXT_BYTES, Some(Duration::ZERO));
    simulation.fire_timer();
    simulation.crash_worker(WorkerRole::Secondary);
    simulation.run_until_idle();
    assert_eq!(simulation.applied_passages.len(), PASSAGE_COUNT);
    assert_eq!(simulation.workers.len(), 1);
}

#[test]
fn a_selection_request_precedes_the_next_slice_and_survives_a_restart() {
    let mut simulation = Simulation::start(SHORT_TEXT_BYTES);
    simulation.edit_text(SHORT_TEXT_BYTES, Some(Duration::ZERO));
    simulation.fire_timer();
    simulation.send_event(SchedulerEvent::SelectionRequested(SelectionRequestKind::Trace));
    simulation.complete_request(WorkerRole::Primary);
    assert_eq!(simulation.scheduler.primary, PrimaryState::HandlingSelection(SelectionRequestKind::Trace));

    simulation.crash_worker(WorkerRole::Primary);
    simulation.run_until_idle();
    assert_eq!(simulation.answered_selections, [SelectionRequestKind::Trace]);
}

#[test]
fn an_english_rewrite_waits_for_the_corrector() {
    let mut simulation = Simulation::start(SHORT_TEXT_BYTES);
    simulation.send_event(SchedulerEvent::SelectionRequested(SelectionRequestKind::Rewrite));
    simulation.run_until_idle();
    assert_eq!(simulation.answered_selections, []);

    simulation.toggle_optional_model(true);
    simulation.run_until_idle();
    assert_eq!(simulation.answered_selections, [SelectionRequestKind::Rewrite]);
}

/// Returns a simulation whose primary worker is running an assessment.
fn start_assessing() -> Simulation {
    let mut simulation = Simulation::start(SHORT_TEXT_BYTES);
    assert_eq!(simulation.assessment_outcome.take(), Some(true));
    simulation.send_event(SchedulerEvent::AssessmentRequested { is_retry: false });
    assert!(simulation.scheduler.is_assessing());
    simulation
}

#[test]
fn a_failed_assessment_leaves_the_check_and_its_worker() {
    let mut simulation = start_assessing();
    simulation.send_status(WorkerRole::Primary, WorkerStatusEvent::Failed(Message::verbatim("error")));
    assert!(simulation.is_checked() && !simulation.scheduler.is_assessing());
    assert_eq!((simulation.assessment_outcome, simulation.primary_spawn_count), (Some(false), 1));
}

#[test]
fn an_assessment_that_crashed_its_worker_is_not_repeated_until_it_is_retried() {
    let mut simulation = start_assessing();
    simulation.crash_worker(WorkerRole::Primary);
    simulation.edit_text(SHORT_TEXT_BYTES, Some(Duration::ZERO));
    simulation.run_until_idle();
    assert!(simulation.is_checked());
    assert_eq!(simulation.assessment_outcome, Some(false));

    simulation.send_event(SchedulerEvent::AssessmentRequested { is_retry: true });
    simulation.run_until_idle();
    assert_eq!((simulation.assessment_outcome, simulation.primary_spawn_count), (Some(true), 2));
}
